//! Mines puzzles from self-play: a quick search proposes, and a deep one must agree.

mod candidates;
mod collection;
mod examine;
mod proof;
mod puzzle;
mod rating;

use std::collections::HashSet;
use std::io::{Write, stdout};
use std::path::PathBuf;

use anyhow::{Context, Result};
use indicatif::ProgressBar;

use crate::games;
use collection::Collection;
use examine::Examiner;
use proof::Prover;
use puzzle::{Goal, Puzzle};
use rating::Panel;

const QUICK_NODES: u64 = 4_000;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// Files of games
    #[arg(required_unless_present = "rate_again")]
    games: Vec<PathBuf>,
    /// The table to add to. It is written again after every few finds
    #[arg(long)]
    out: PathBuf,
    /// A tenth of the puzzles that the table should hold
    #[arg(long, default_value_t = 40, value_parser = clap::value_parser!(u16).range(1..))]
    each: u16,
    /// The fewest forks, pins, screens, trapped pieces and defences that it should hold, of each
    #[arg(long, default_value_t = 0)]
    each_theme: usize,
    /// Measure the difficulty of the table's puzzles again, as a change to the levels calls for
    #[arg(long)]
    rate_again: bool,
    /// The nodes of the deep search, for each of the solver's moves
    #[arg(long, default_value_t = 100_000)]
    nodes: u64,
}

pub(crate) fn run(arguments: &Arguments) -> Result<()> {
    let (records, out) = (games::read_all(&arguments.games)?, &arguments.out);
    let mut collection = Collection::read(out, arguments.each.into(), arguments.each_theme)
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
        let candidates = candidates::in_game(&record, &collection);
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
                collection.add(Puzzle { rating: panel.rate(&puzzle)?, ..puzzle });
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
