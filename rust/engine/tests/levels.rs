//! The levels. Their strengths are measured by matches, as docs/engine.md describes.

use std::collections::HashSet;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use xiangqi_engine::{BuiltIn, Clock, Engine, Level, Limits, Report, masters};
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
        Game::new("3aka3/9/4b4/r3n4/9/9/4R4/9/4A4/3AK4 w".parse().unwrap(), RuleSet::STANDARD);
    let bites =
        |level| choices(level, 40, &game).iter().filter(|it| it.to_string() == "e3e6").count();
    assert!(bites(1) >= 4, "{}", bites(1));
    assert_eq!(bites(10), 0);
}

#[test]
fn even_the_weakest_mostly_takes_a_free_chariot() {
    let game = Game::new("3aka3/9/9/9/9/r8/9/R8/4A4/3AK4 w".parse().unwrap(), RuleSet::STANDARD);
    let takes = choices(1, 40, &game).iter().filter(|it| it.to_string() == "a2a4").count();
    assert!(takes >= 30, "{takes}");
}

#[test]
fn a_level_hurries_when_its_clock_is_out() {
    let clock = Clock { remaining: Duration::from_millis(1), increment: Duration::ZERO };
    assert_eq!(answer(12, 1, &Game::default(), &Limits::default().clocks(clock, clock)).depth, 1);
}

fn with_book(engine: BuiltIn, seed: u64, game: &Game, limits: &Limits) -> Report {
    let mut engine = engine.with_table_megabytes(1).with_seed(seed).with_book();
    engine.search(game, limits, &AtomicBool::new(false), &mut |_| {}).unwrap()
}

#[test]
fn with_a_book_a_level_opens_as_often_as_masters_do() {
    let (game, known) = (Game::default(), masters(&Default::default()));
    let weakest = || BuiltIn::new().with_level(Level::WEAKEST);
    let moves = (0..400).map(|seed| with_book(weakest(), seed, &game, &Limits::default()).best);
    let moves: Vec<Move> = moves.collect();
    assert!(moves.iter().all(|&mv| known.iter().any(|it| it.mv == mv)));
    let games: u32 = known.iter().map(|it| it.games()).sum();
    for favourite in &known[..3] {
        let share = moves.iter().filter(|&&mv| mv == favourite.mv).count() as f64 / 400.0;
        assert!((share - f64::from(favourite.games()) / f64::from(games)).abs() < 0.08);
    }
}

#[test]
fn a_weak_level_leaves_the_book_sooner() {
    let mut game = Game::default();
    (0..8).for_each(|_| game.play(masters(game.position())[0].mv).unwrap());
    let nodes =
        |level| with_book(BuiltIn::new().with_level(level), 1, &game, &Limits::default()).nodes;
    assert!(nodes(Level::WEAKEST) > 0);
    assert_eq!(nodes(Level::STRONGEST), 0);
}

#[test]
fn the_book_yields_to_an_analysis_and_to_banned_moves() {
    let (game, limits) = (Game::default(), Limits::default().depth(2));
    let answer = |limits: &Limits| with_book(BuiltIn::new(), 1, &game, limits);
    assert_eq!(answer(&limits).nodes, 0);
    assert_eq!(answer(&limits.clone().lines(2)).lines.len(), 2);
    let odd: Move = "e0e1".parse().unwrap();
    assert_eq!(answer(&limits.root_moves([odd])).best, odd);
}

#[test]
fn master_statistics_are_small_and_the_same_in_a_mirror() {
    assert!(include_bytes!("../masters.bin").len() <= 1_500_000);
    let position = Game::default().position().after("h2e2".parse().unwrap());
    let (own, mirrored) = (masters(&position), masters(&position.mirrored()));
    assert_eq!((own[0].mv.to_string(), own.len()), ("h9g7".to_owned(), mirrored.len()));
    assert!(own.iter().zip(&mirrored).all(|(a, b)| a.mv == b.mv.mirrored() && a.red == b.red));
    assert!(masters(&"3k5/9/9/9/9/9/9/9/R8/4K4 w".parse().unwrap()).is_empty());
}

#[test]
fn a_strength_between_levels_is_named_and_ordered() {
    let names = ["1", "7", "7.5", "8", "12", "full"];
    let levels: Vec<Level> = names.iter().map(|name| name.parse().unwrap()).collect();
    assert!(levels.is_sorted());
    assert_eq!(levels.iter().map(Level::to_string).collect::<Vec<_>>(), names);
    assert_eq!(levels.iter().map(|it| it.number()).collect::<Vec<_>>(), [1, 7, 7, 8, 12, 12]);
    for name in ["0.9", "12.1", "13", "NaN", "inf", ""] {
        assert!(name.parse::<Level>().is_err(), "{name}");
    }
}

#[test]
fn a_strength_between_levels_works_harder_than_the_one_below() {
    let work = |level: &str| -> u64 {
        let mut engine = BuiltIn::new().with_level(level.parse().unwrap()).with_seed(1);
        let (mut game, stop) = (Game::default(), AtomicBool::new(false));
        let mut turn = |_| {
            let report = engine.search(&game, &Limits::default(), &stop, &mut |_| {}).unwrap();
            game.play(report.best).unwrap();
            report.nodes
        };
        (0..30).map(&mut turn).sum()
    };
    assert!(["9", "9.5", "10"].map(work).is_sorted_by(|less, more| less < more));
}

#[test]
fn full_strength_goes_past_level_twelve_and_keeps_to_its_clock() {
    let search = |limits| {
        let mut engine = BuiltIn::new().with_level(Level::FULL);
        engine.search(&Game::default(), &limits, &AtomicBool::new(false), &mut |_| {}).unwrap()
    };
    assert!(search(Limits::default().nodes(400_000)).nodes >= 400_000);
    let clock = Clock { remaining: Duration::from_millis(1), increment: Duration::ZERO };
    assert_eq!(search(Limits::default().clocks(clock, clock)).depth, 1);
}
