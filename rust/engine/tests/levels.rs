//! The levels. Their strengths are measured by matches, as docs/engine.md describes.

use std::collections::HashSet;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use xiangqi_engine::{BuiltIn, Clock, Engine, Level, Limits, Report};
use xiangqi_rules::{Game, Move, RuleSet};

fn answer(level: u8, seed: u64, game: &Game, limits: &Limits) -> Report {
    let level = Level::new(level).unwrap();
    let mut engine = BuiltIn::new().with_table_megabytes(1).with_level(level).with_seed(seed);
    engine.search(game, limits, &AtomicBool::new(false), &mut |_| {}).unwrap()
}

fn choices(level: u8, seeds: u64, game: &Game) -> Vec<Move> {
    (0..seeds).map(|seed| answer(level, seed, game, &Limits::default()).best).collect()
}

#[test]
fn there_are_twelve() {
    assert_eq!(Level::all().map(Level::number).collect::<Vec<_>>(), Vec::from_iter(1..=12));
    assert_eq!((Level::new(0), Level::new(13)), (None, None));
}

#[test]
fn openings_vary_with_the_seed_alone() {
    for level in [1, 6, 10] {
        let first_moves = choices(level, 16, &Game::default());
        assert!(first_moves.iter().collect::<HashSet<_>>().len() >= 3, "level {level}");
        assert_eq!(first_moves, choices(level, 16, &Game::default()));
    }
}

#[test]
fn a_weak_level_takes_the_bait_that_a_strong_one_leaves() {
    // The horse on e6 is guarded from afar by the chariot on a6.
    let game =
        Game::new("3aka3/9/4b4/r3n4/9/9/4R4/9/4A4/3AK4 w".parse().unwrap(), RuleSet::Standard);
    let bites =
        |level| choices(level, 40, &game).iter().filter(|it| it.to_string() == "e3e6").count();
    assert!(bites(1) >= 4, "{}", bites(1));
    assert_eq!(bites(10), 0);
}

#[test]
fn even_the_weakest_mostly_takes_a_free_chariot() {
    let game = Game::new("3aka3/9/9/9/9/r8/9/R8/4A4/3AK4 w".parse().unwrap(), RuleSet::Standard);
    let takes = choices(1, 40, &game).iter().filter(|it| it.to_string() == "a2a4").count();
    assert!(takes >= 30, "{takes}");
}

#[test]
fn a_level_hurries_when_its_clock_is_out() {
    let clock = Clock { remaining: Duration::from_millis(1), increment: Duration::ZERO };
    assert_eq!(answer(12, 1, &Game::default(), &Limits::default().clocks(clock, clock)).depth, 1);
}
