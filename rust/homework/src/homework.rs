//! A set of problems, and what one pupil has made of them.

use serde::{Deserialize, Serialize};
use xiangqi_records::{NodeId, Notation, Record};
use xiangqi_rules::{Move, Position, Setup};

use crate::text::{self, Flaw};

/// The most problems in one homework.
pub const MOST_PROBLEMS: usize = 100;
const LONGEST_NAME: usize = 100;
/// These two keep a result well within what can be read back.
const MOST_PLIES: usize = 100;
const MOST_WRONG_MOVES: usize = 10;

/// Why there is no homework.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "each message documents its variant")]
pub enum HomeworkError {
    #[error("this is not homework")]
    NotHomework,
    #[error("the homework is cut short or damaged")]
    Damaged,
    #[error("the homework is from a later version of the app")]
    LaterVersion,
    #[error("homework has from 1 to {MOST_PROBLEMS} problems")]
    Count,
    #[error("no move can be played in problem {0}")]
    Unplayable(usize),
}

/// One position to solve, and the pupil's tries at it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Problem {
    /// Its name, which may be empty.
    pub title: String,
    fen: String,
    /// The teacher's solution, in ICCS.
    solution: String,
    /// Whether the pupil has solved it, at whichever try.
    pub is_solved: bool,
    /// The lines from the start that ended in a wrong move, in ICCS.
    wrong: Vec<String>,
}

impl Problem {
    /// The position, with the teacher's solution as its main line.
    pub fn to_record(&self) -> Record {
        self.replay(&self.solution).unwrap_or_default()
    }

    /// Whether the pupil has made a wrong move in it.
    pub fn has_wrong_moves(&self) -> bool {
        !self.wrong.is_empty()
    }

    /// Those moves, each after the number of the pupil's move that it was, like `2. R1+3`.
    pub fn wrong_moves(&self, notation: Notation) -> Vec<String> {
        let name = |line: &String| {
            let record = self.replay(line)?;
            let last = record.main_line().last()?;
            let before = record.position(record.parent(last)?)?;
            let number = record.ply(last)?.div_ceil(2);
            Some(format!("{number}. {}", notation.name(&before, record.move_at(last)?)))
        };
        self.wrong.iter().filter_map(name).collect()
    }

    /// Each line from the start that ended in a wrong move.
    pub(crate) fn wrong_lines(&self) -> impl Iterator<Item = Record> {
        self.wrong.iter().filter_map(|line| self.replay(line))
    }

    /// Nothing unless the start can be played and every move is legal.
    fn replay(&self, line: &str) -> Option<Record> {
        let mut record =
            Record::new(self.fen.parse::<Setup>().ok().filter(|it| it.covers.is_none())?);
        record.start_position().ok().filter(Position::has_legal_move)?;
        let mut node = NodeId::ROOT;
        for (ply, mv) in line.split_whitespace().enumerate() {
            node = record.add_move(node, mv.parse().ok().filter(|_| ply < MOST_PLIES)?).ok()?;
        }
        Some(record)
    }

    fn is_sound(&self) -> bool {
        self.wrong.len() <= MOST_WRONG_MOVES
            && self.wrong.iter().chain([&self.solution]).all(|line| self.replay(line).is_some())
    }
}

/// Problems on their way to a pupil, in a pupil's hands, or on their way back as a result.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Homework {
    title: String,
    /// Empty until it is handed in.
    pupil: String,
    problems: Vec<Problem>,
}

impl Homework {
    /// A problem for each record's start, with its main line as the solution. Notes are not sent.
    pub fn of(title: &str, records: &[Record]) -> Result<Self, HomeworkError> {
        if !(1..=MOST_PROBLEMS).contains(&records.len()) {
            return Err(HomeworkError::Count);
        }
        let problem = |(record, number): (&Record, usize)| {
            let line = record.main_line().take(MOST_PLIES).filter_map(|node| record.move_at(node));
            let problem = Problem {
                title: one_line(title_of(record)),
                fen: record.start().to_string(),
                solution: in_iccs(line),
                is_solved: false,
                wrong: Vec::new(),
            };
            if problem.is_sound() { Ok(problem) } else { Err(HomeworkError::Unplayable(number)) }
        };
        let problems = records.iter().zip(1..).map(problem).collect::<Result<_, _>>()?;
        Ok(Self { title: one_line(title), pupil: String::new(), problems })
    }

    /// Finds homework anywhere in `text`, such as a whole message.
    pub fn read(text: &str) -> Result<Self, HomeworkError> {
        let bytes = text::unpack(text).map_err(|flaw| match flaw {
            Flaw::Absent => HomeworkError::NotHomework,
            Flaw::Damaged => HomeworkError::Damaged,
            Flaw::LaterVersion => HomeworkError::LaterVersion,
        })?;
        let mut homework: Self =
            serde_json::from_slice(&bytes).map_err(|_| HomeworkError::Damaged)?;
        let problems = &mut homework.problems;
        if !(1..=MOST_PROBLEMS).contains(&problems.len()) || !problems.iter().all(Problem::is_sound)
        {
            return Err(HomeworkError::Damaged);
        }
        let titles = problems.iter_mut().map(|problem| &mut problem.title);
        for name in titles.chain([&mut homework.title, &mut homework.pupil]) {
            *name = one_line(name);
        }
        Ok(homework)
    }

    /// One word, for a file or a message.
    pub fn to_text(&self) -> String {
        text::pack(&serde_json::to_vec(self).expect("it has only strings, lists and flags"))
    }

    /// What the teacher called it.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// Whose result it is. It is empty unless this has been handed in.
    pub fn pupil(&self) -> &str {
        &self.pupil
    }

    /// The problems in order.
    pub fn problems(&self) -> &[Problem] {
        &self.problems
    }

    /// How many are solved.
    pub fn solved(&self) -> usize {
        self.problems.iter().filter(|problem| problem.is_solved).count()
    }

    /// Whether both are the same set of problems, whatever has been done with them.
    pub fn is_same_set(&self, other: &Self) -> bool {
        let is_same = |(own, theirs): (&Problem, &Problem)| {
            own.fen == theirs.fen && own.solution == theirs.solution
        };
        self.title == other.title
            && self.problems.len() == other.problems.len()
            && self.problems.iter().zip(&other.problems).all(is_same)
    }

    /// Notes that the problem at `index` is solved.
    pub fn note_solved(&mut self, index: usize) {
        if let Some(problem) = self.problems.get_mut(index) {
            problem.is_solved = true;
        }
    }

    /// Notes a `line` from the problem's start, in which the pupil's last move was wrong. A reply to that
    /// move is left out. Once a problem is solved, further tries at it do not count.
    pub fn note_wrong(&mut self, index: usize, line: &[Move]) {
        let Some(problem) = self.problems.get_mut(index) else { return };
        let has_reply = line.len().is_multiple_of(2);
        let line = in_iccs(line.iter().copied().take(line.len().saturating_sub(has_reply.into())));
        let has_room = problem.wrong.len() < MOST_WRONG_MOVES && !problem.wrong.contains(&line);
        if has_room && !problem.is_solved && !line.is_empty() && problem.replay(&line).is_some() {
            problem.wrong.push(line);
        }
    }

    /// The result to hand in.
    #[must_use]
    pub fn signed(&self, pupil: &str) -> Self {
        let pupil = one_line(pupil);
        Self { pupil: if pupil.is_empty() { "?".into() } else { pupil }, ..self.clone() }
    }
}

fn in_iccs(line: impl Iterator<Item = Move>) -> String {
    line.map(|mv| mv.to_string()).collect::<Vec<_>>().join(" ")
}

fn one_line(text: &str) -> String {
    let shown = text.trim().chars().map(|c| if c.is_control() { ' ' } else { c });
    shown.take(LONGEST_NAME).collect::<String>().trim().to_owned()
}

/// PGN has no tag of its own for a title, so a book of problems often uses the event's.
fn title_of(record: &Record) -> &str {
    let mut names = ["Title", "Event"].into_iter().filter_map(|tag| record.tags().get(tag));
    names.find(|name| !matches!(name.trim(), "" | "?")).unwrap_or_default()
}
