//! The results of a class, side by side.

use std::collections::{BTreeMap, HashMap};

use xiangqi_records::{NodeId, Notation, Record};

use crate::{Homework, HomeworkError};

/// PGN's glyph for a mistake, `?`.
const MISTAKE: u8 = 2;

/// Why a result is not counted.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "each message documents its variant")]
pub enum Refusal {
    #[error(transparent)]
    Unreadable(HomeworkError),
    #[error("this is the homework itself, and not a pupil's result")]
    Unsigned,
    #[error("this result of {0} is here already")]
    Repeated(String),
    #[error("this is a result of other homework, called {0:?}")]
    Foreign(String),
}

/// Results of one set of problems.
#[derive(Clone, Debug, Default)]
pub struct Marks {
    results: Vec<Homework>,
}

impl Marks {
    /// Takes in results, and says of each whether it counts. The first ones decide which homework is
    /// marked: that which most of them are for. Different results under one name all count.
    pub fn add(&mut self, texts: &[impl AsRef<str>]) -> Vec<Result<(), Refusal>> {
        let read = |text: &str| match Homework::read(text) {
            Ok(homework) if homework.pupil().is_empty() => Err(Refusal::Unsigned),
            other => other.map_err(Refusal::Unreadable),
        };
        let offered: Vec<_> = texts.iter().map(|text| read(text.as_ref())).collect();
        let Some(set) = self.results.first().or_else(|| commonest(&offered)).cloned() else {
            return offered.into_iter().map(|refused| refused.map(drop)).collect();
        };
        let verdicts = offered.into_iter().map(|result| self.take(result?, &set)).collect();
        self.results.sort_by_cached_key(|result| result.pupil().to_lowercase());
        verdicts
    }

    /// The results, by name.
    pub fn results(&self) -> &[Homework] {
        &self.results
    }

    /// The wrong moves in the problem at `index`, the commonest first, each with who tried it.
    pub fn wrong_moves(&self, index: usize, notation: Notation) -> Vec<(String, Vec<&str>)> {
        let mut pupils: BTreeMap<String, Vec<&str>> = BTreeMap::new();
        for result in &self.results {
            let problem = result.problems().get(index);
            for name in problem.map(|problem| problem.wrong_moves(notation)).unwrap_or_default() {
                pupils.entry(name).or_default().push(result.pupil());
            }
        }
        let mut moves = Vec::from_iter(pupils);
        moves.sort_by_key(|(_, pupils)| std::cmp::Reverse(pupils.len()));
        moves
    }

    /// The problem at `index` with its solution, and each wrong move as a variation whose comment
    /// names those who tried it.
    pub fn to_record(&self, index: usize) -> Option<Record> {
        let problem = self.results.first()?.problems().get(index)?;
        let mut record = problem.to_record();
        record.tags_mut().set("Title", &problem.title);
        let mut pupils: HashMap<NodeId, Vec<&str>> = HashMap::new();
        for result in &self.results {
            for line in result.problems().get(index)?.wrong_lines() {
                let end = record.merge(NodeId::ROOT, &line).ok()?;
                pupils.entry(end).or_default().push(result.pupil());
            }
        }
        for (node, names) in pupils {
            record.set_glyphs(node, &[MISTAKE]);
            // In a comment, `[%` would begin a command, such as an arrow or a score.
            record.set_comment(node, format!("× {}", names.join(", ").replace("[%", "[ %")));
        }
        Some(record)
    }

    /// A row for each pupil, with the number solved and a cell for each problem. A cell has `✓` if it
    /// is solved, and `×` before each wrong move. `headings` are those of the first two columns.
    pub fn to_csv(&self, headings: [&str; 2], notation: Notation) -> String {
        let problems = self.results.first().map_or(&[][..], Homework::problems);
        let titles =
            problems.iter().zip(1..).map(|(one, number)| format!("#{number} {}", one.title));
        // Without the byte order mark, Excel takes the file for the system's old encoding.
        let mut csv =
            String::from('\u{feff}') + &row(headings.map(String::from).into_iter().chain(titles));
        for result in &self.results {
            let cells = result.problems().iter().map(|problem| {
                let wrong =
                    problem.wrong_moves(notation).into_iter().map(|name| format!("× {name}"));
                wrong.chain(problem.is_solved.then(|| "✓".into())).collect::<Vec<_>>().join("  ")
            });
            csv += &row([result.pupil().to_owned(), result.solved().to_string()]
                .into_iter()
                .chain(cells));
        }
        csv
    }

    fn take(&mut self, result: Homework, set: &Homework) -> Result<(), Refusal> {
        if !result.is_same_set(set) {
            return Err(Refusal::Foreign(result.title().into()));
        }
        if self.results.contains(&result) {
            return Err(Refusal::Repeated(result.pupil().into()));
        }
        self.results.push(result);
        Ok(())
    }
}

/// Of sets that are as common, the first.
fn commonest(offered: &[Result<Homework, Refusal>]) -> Option<&Homework> {
    let count =
        |set: &&Homework| offered.iter().flatten().filter(|one| one.is_same_set(set)).count();
    offered.iter().flatten().rev().max_by_key(count)
}

fn row(cells: impl Iterator<Item = String>) -> String {
    let quote = |cell: String| {
        // A spreadsheet would run such a name as a formula.
        let is_formula = cell.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
        format!("\"{}{}\"", if is_formula { "'" } else { "" }, cell.trim().replace('"', "\"\""))
    };
    cells.map(quote).collect::<Vec<_>>().join(",") + "\r\n"
}
