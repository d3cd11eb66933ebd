//! Mines puzzles from self-play: a quick search proposes, and a deep one must agree.

mod examine;
mod proof;
mod puzzle;
mod rating;

use std::collections::HashSet;
use std::io::{Write, stdout};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use indicatif::ProgressBar;
use xiangqi_rules::{Position, Setup};

use crate::games::{self, MATE, PlayedGame};
use examine::{Examiner, lead};
use proof::Prover;
use puzzle::{Goal, HEADER, Puzzle};
use rating::Panel;

const QUICK_NODES: u64 = 4_000;
/// By then a game no longer shows its random opening.
const FIRST_PLY: usize = 24;
const FEWEST_PIECES: u32 = 14;
/// In hundredths of `--each`: the mates and the gains to find, by the solver's moves.
const SHARES: [[usize; 5]; 2] = [[170, 210, 200, 70, 10], [220, 100, 20, 0, 0]];

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// Files of games
    #[arg(required = true)]
    games: Vec<PathBuf>,
    /// The table to add to. It is written again after every few finds
    #[arg(long)]
    out: PathBuf,
    /// A tenth of the puzzles that the table should hold
    #[arg(long, default_value_t = 40, value_parser = clap::value_parser!(u16).range(1..))]
    each: u16,
    /// Measure the difficulty of the table's puzzles again, as a change to the levels calls for
    #[arg(long)]
    rate_again: bool,
    /// The nodes of the deep search, for each of the solver's moves
    #[arg(long, default_value_t = 100_000)]
    nodes: u64,
}

struct Collection {
    puzzles: Vec<Puzzle>,
    each: usize,
}

impl Collection {
    fn read(path: &Path, each: usize) -> Result<Self> {
        let text = if path.exists() { std::fs::read_to_string(path)? } else { String::new() };
        let rows = text.lines().zip(1..).skip(1);
        let puzzles =
            rows.map(|(row, at)| Puzzle::from_row(row).with_context(|| format!("line {at}")));
        Ok(Self { puzzles: puzzles.collect::<Result<_>>()?, each })
    }

    fn wanted(&self, goal: Goal, moves: usize) -> usize {
        let have = self
            .puzzles
            .iter()
            .filter(|puzzle| puzzle.goal == goal && puzzle.moves() == moves)
            .count();
        (SHARES[goal as usize][moves - 1] * self.each).div_ceil(100).saturating_sub(have)
    }

    fn wants(&self, new: &Puzzle) -> bool {
        self.wanted(new.goal, new.moves()) > 0 && !new.hides_its_point()
    }

    fn missing(&self) -> usize {
        (1..=5).map(|moves| self.wanted(Goal::Mate, moves) + self.wanted(Goal::Gain, moves)).sum()
    }

    fn write(&mut self, path: &Path) -> Result<()> {
        self.puzzles.sort_by_key(|puzzle| (puzzle.rating, puzzle.line.len(), puzzle.start.key()));
        let rows: String = self.puzzles.iter().map(|puzzle| format!("{puzzle}\n")).collect();
        crate::files::replace(path, format!("{HEADER}\n{rows}").as_bytes())
    }
}

pub(crate) fn run(arguments: &Arguments) -> Result<()> {
    let (records, out) = (games::read_all(&arguments.games)?, &arguments.out);
    let mut collection = Collection::read(out, arguments.each.into())
        .with_context(|| format!("cannot read {}", out.display()))?;
    let (mut quick, mut deep) = (Examiner::new(QUICK_NODES), Examiner::new(arguments.nodes));
    let mut panel = Panel::new();
    for puzzle in
        collection.puzzles.iter_mut().filter(|puzzle| puzzle.rating == 0 || arguments.rate_again)
    {
        puzzle.rating = panel.rate(puzzle)?;
    }
    let known: HashSet<_> = collection.puzzles.iter().map(|puzzle| puzzle.start.key()).collect();
    let (bar, mut seen) = (ProgressBar::new(collection.missing() as u64), HashSet::new());
    for record in records {
        if collection.missing() == 0 {
            break;
        }
        let candidates = candidates(&record);
        // One puzzle a game, so that none is the tail of another.
        if candidates.iter().any(|position| known.contains(&position.key())) {
            continue;
        }
        for position in candidates.into_iter().filter(|position| seen.insert(position.key())) {
            if !quick.examine(&position)?.is_some_and(|puzzle| collection.wants(&puzzle)) {
                continue;
            }
            let checked = deep.examine(&position)?.filter(|puzzle| collection.wants(puzzle));
            if let Some(puzzle) = checked.and_then(proven) {
                collection.puzzles.push(Puzzle { rating: panel.rate(&puzzle)?, ..puzzle });
                if collection.puzzles.len().is_multiple_of(25) {
                    collection.write(out)?;
                }
                bar.inc(1);
                break;
            }
        }
    }
    collection.write(out)?;
    bar.finish_and_clear();
    let found = collection.puzzles.len();
    writeln!(stdout(), "{found} puzzles of {}", found + collection.missing())?;
    Ok(())
}

fn proven(puzzle: Puzzle) -> Option<Puzzle> {
    if puzzle.goal != Goal::Mate {
        return Some(puzzle);
    }
    let line =
        Prover::default().shortest_mate(&puzzle.start, puzzle.line.len().div_ceil(2) as u32)?;
    Some(Puzzle { line, ..puzzle })
}

/// Positions with level material, shortly before a mate or a leap in the mover's score.
fn candidates(record: &PlayedGame) -> Vec<Position> {
    let replay: Vec<_> = record.replay().collect();
    let score =
        |ply: usize| replay.get(ply).and_then(|(_, played)| played.score).map_or(0, i32::from);
    let is_candidate = |&ply: &usize| {
        let position = &replay[ply].0;
        let (soon, material) = (score(ply).max(score(ply + 2)), lead(position, position.turn()));
        let mates = soon >= i32::from(MATE) - 5 && material <= 500;
        let takes_the_last_mover = replay[ply].1.mv.to == replay[ply - 1].1.mv.to;
        let is_recapture = takes_the_last_mover && position.quiet_plies() == 0;
        let gains = !is_recapture && material.abs() <= 250 && score(ply - 2) < 200 && soon >= 380;
        (mates || gains) && !position.is_check() && position.occupied().len() >= FEWEST_PIECES
    };
    let fresh = |ply: usize| {
        Setup { quiet_plies: 0, move_number: 1, ..replay[ply].0.setup() }.position().ok()
    };
    (FIRST_PLY..replay.len()).filter(is_candidate).filter_map(fresh).collect()
}
