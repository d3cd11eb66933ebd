//! Mines puzzles from self-play: a quick search proposes, and a deep one must agree.

mod examine;
mod proof;
mod puzzle;

use std::collections::HashSet;
use std::path::PathBuf;

use anyhow::Result;
use indicatif::ProgressBar;
use xiangqi_rules::{Position, Setup};

use crate::games::{self, MATE, Record};
use examine::{Examiner, lead};
use proof::Prover;
use puzzle::{GRADES, Goal, HEADER, Puzzle};

const QUICK_NODES: u64 = 4_000;
/// By then a game no longer shows its random opening.
const FIRST_PLY: usize = 24;
const FEWEST_PIECES: u32 = 14;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// Files of games
    #[arg(required = true)]
    games: Vec<PathBuf>,
    /// The table to write, after every find
    #[arg(long)]
    out: PathBuf,
    /// How many mates and how many gains to find of each of the five grades
    #[arg(long, default_value_t = 40, value_parser = clap::value_parser!(u16).range(1..))]
    each: u16,
    /// The nodes of the deep search, for each of the solver's moves
    #[arg(long, default_value_t = 100_000)]
    nodes: u64,
}

struct Collection {
    puzzles: Vec<Puzzle>,
    each: usize,
}

impl Collection {
    /// For variety, at most half of a goal and grade start with the same kind of piece.
    fn wants(&self, new: &Puzzle) -> bool {
        let alike =
            self.puzzles.iter().filter(|it| it.goal == new.goal && it.grade() == new.grade());
        alike.clone().count() < self.each
            && alike.filter(|it| it.first_piece() == new.first_piece()).count()
                < self.each.div_ceil(2)
    }

    fn table(&mut self) -> String {
        self.puzzles.sort_by_cached_key(|it| (it.difficulty(), it.start.key()));
        self.puzzles.iter().fold(format!("{HEADER}\n"), |text, puzzle| format!("{text}{puzzle}\n"))
    }
}

pub(crate) fn run(arguments: &Arguments) -> Result<()> {
    let mut collection = Collection { puzzles: Vec::new(), each: arguments.each.into() };
    let (mut quick, mut deep) = (Examiner::new(QUICK_NODES), Examiner::new(arguments.nodes));
    let (wanted, mut seen) = (2 * GRADES * collection.each, HashSet::new());
    let bar = ProgressBar::new(wanted as u64);
    for record in games::read_all(&arguments.games)? {
        for position in candidates(&record).into_iter().filter(|it| seen.insert(it.key())) {
            if !quick.examine(&position)?.is_some_and(|it| collection.wants(&it)) {
                continue;
            }
            let checked = deep.examine(&position)?.and_then(proven);
            if let Some(puzzle) = checked.filter(|it| collection.wants(it)) {
                collection.puzzles.push(puzzle);
                crate::files::replace(&arguments.out, collection.table().as_bytes())?;
                bar.inc(1);
                // One puzzle a game, so that none is the tail of another.
                break;
            }
        }
        if collection.puzzles.len() == wanted {
            break;
        }
    }
    bar.finish_and_clear();
    println!("{} puzzles of {wanted}", collection.puzzles.len());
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
fn candidates(record: &Record) -> Vec<Position> {
    let replay: Vec<_> = record.replay().collect();
    let score = |ply: usize| replay.get(ply).and_then(|it| it.1.score).map_or(0, i32::from);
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
