//! The built-in engine at full strength.

use std::sync::atomic::{AtomicBool, Ordering};

use xiangqi_engine::{BuiltIn, Engine, EngineError, Level, Limits, Report, Score};
use xiangqi_rules::{Game, Move, RuleSet, START_FEN, Setup};

fn game_under(rules: RuleSet, fen: &str, moves: &str) -> Game {
    let mut game =
        Game::new(rules.variant().position(&fen.parse::<Setup>().unwrap()).unwrap(), rules);
    moves.split_whitespace().for_each(|name| game.play_on(mv(name)).unwrap());
    game
}

fn game(fen: &str, moves: &str) -> Game {
    game_under(RuleSet::STANDARD, fen, moves)
}

fn mv(name: &str) -> Move {
    name.parse().unwrap()
}

fn small() -> BuiltIn {
    BuiltIn::new().with_table_megabytes(1)
}

fn try_search(mut engine: BuiltIn, game: &Game, limits: Limits) -> Result<Report, EngineError> {
    engine.search(game, &limits, &AtomicBool::new(false), &mut |_| {})
}

fn search(game: &Game, limits: Limits) -> Report {
    try_search(small(), game, limits).unwrap()
}

fn depth(depth: u32) -> Limits {
    Limits::default().depth(depth)
}

#[test]
fn announces_mates_with_lines_that_mate() {
    for (fen, moves) in [
        ("3k5/9/9/9/9/9/9/9/R8/4K4 w", 1),
        ("3ak4/9/4b4/p2P1C1N1/2R6/c3r1p2/7p1/4B4/4Ar3/3AK1B2 w", 2),
        ("3akab2/9/2R1b4/6P1C/p3p4/3N3N1/P3P3P/cr1A5/4K4/1c7 b", 3),
        ("3ak1b2/4a1R2/3rb4/9/8p/P5B2/3nR3P/3N5/2r1A4/2BK1A3 b", 4),
        ("4kab2/4a4/4b4/1r7/p1p3N1p/4C4/P3r3P/4B2c1/7R1/2BAKA3 w", 5),
    ] {
        let mut game = game(fen, "");
        let report = search(&game, Limits::default().nodes(60_000));
        assert_eq!(report.score(), Some(Score::Mate(moves)), "{fen}");
        report.lines[0].moves.iter().for_each(|&mv| game.play(mv).unwrap());
        assert_eq!(game.outcome().and_then(|it| it.winner), Some(game.start().turn()), "{fen}");
    }
}

#[test]
fn finds_a_mate_that_begins_with_a_quiet_threat() {
    let mut game = game("2bak4/4a4/9/5P3/3P5/2N6/5p3/3AB4/6nc1/2B2K3 b", "");
    let report = search(&game, Limits::default().nodes(30_000));
    assert_eq!(report.score(), Some(Score::Mate(4)));
    report.lines[0].moves.iter().for_each(|&mv| game.play(mv).unwrap());
    assert_eq!(game.outcome().and_then(|it| it.winner), Some(game.start().turn()));
}

#[test]
fn finds_a_mate_by_the_long_march_of_a_horse() {
    let game = game("3N1k3/4P4/b8/p4n3/2b6/9/9/9/4p4/5KB2 w", "");
    assert_eq!(search(&game, Limits::default().nodes(200_000)).score(), Some(Score::Mate(6)));
}

#[test]
fn sees_that_it_is_mated() {
    let game = game("3ak4/9/4b4/p2P1C1N1/2R6/c3r1p2/7p1/4B4/4Ar3/3AK1B2 w", "h6f7");
    assert_eq!(search(&game, depth(6)).score(), Some(Score::Mate(-1)));
}

#[test]
fn sees_a_mate_on_a_point_that_only_a_pinned_piece_guards() {
    let moves = "b2e2 b9c7 c3c4 b7a7 a0a1 c9e7 b0c2 g6g5 c2d4 a9b9 d4e6 c7e6 e2e6 d9e8 h2h6 b9b5 \
        e6e4 h9g7 g0e2 i6i5 a1d1 i9i6 d1d6 g7f5 d6c6 b5e5 h0f1 g5g4 h6f6 g4f4 e4d4 f4f3 g3g4 f3f2 \
        f1d2 e5e3 d4e4";
    let report = search(&game(START_FEN, moves), depth(4).root_moves([mv("f5d4")]));
    assert_eq!(report.score(), Some(Score::Mate(-1)));
}

#[test]
fn no_level_forfeits_while_it_has_another_move() {
    // The last move of each cycle is the victim's, so the forfeit lies one reply ahead.
    let checks = ("3k5/R8/9/9/9/9/9/9/9/5K3 w", "a8a9 d9d8 a9a8 d8d9 a8a9 d9d8", "a9a8");
    let chases = ("4k4/9/c8/9/9/9/9/9/1R7/3K5 w", "b1a1 a7b7 a1b1 b7a7 b1a1 a7b7", "a1b1");
    let at_once = ("3k5/R8/9/9/9/9/9/9/9/5K3 w", "a8a9 d9d8 a9a8 d8d9 a8a9 d9d8 a9a8 d8d9", "a8a9");
    for (fen, moves, losing) in [checks, chases, at_once] {
        let game = game(fen, moves);
        let general = game.position().general(game.position().turn());
        let other =
            game.position().legal_moves().into_iter().find(|it| it.from == general).unwrap();
        let engines = Level::all().map(|level| small().with_level(level).with_seed(1));
        for engine in engines.chain([small()]) {
            let limits = depth(1).root_moves([mv(losing), other]).lines(2);
            let report = try_search(engine, &game, limits).unwrap();
            assert_eq!((report.best, report.lines.len()), (other, 1), "{moves}");
        }
        assert_eq!(search(&game, depth(2).root_moves([mv(losing)])).best, mv(losing));
    }
}

#[test]
fn completes_the_opponents_forfeit() {
    let game = game("4k4/9/c8/9/9/9/9/9/1R7/3K5 w", "b1a1 a7b7 a1b1 b7a7 b1a1 a7b7 a1b1");
    let report = search(&game, depth(3));
    assert_eq!(report.best, mv("b7a7"));
    assert_eq!(report.score(), Some(Score::FORFEIT));
}

#[test]
fn sees_that_the_only_defence_is_a_perpetual_chase() {
    let cycle = ["g1c1", "c5g5", "c1g1", "g5c5"].repeat(2);
    for plies in 3..=5 {
        let game = game("3aka3/4n4/9/9/2C6/9/9/9/6r2/3AKA3 b", &cycle[..plies].join(" "));
        let expected = if plies % 2 == 0 { "loses by forfeit" } else { "wins by forfeit" };
        for plies_ahead in [12, 18] {
            let score = search(&game, depth(plies_ahead)).score().unwrap();
            assert_eq!(score.to_string(), expected, "after {plies} plies, at depth {plies_ahead}");
        }
    }
}

/// As above, but with Red's general open to checks. Checks mixed with chases are allowed.
#[test]
fn sees_that_checks_between_the_chases_hold_the_draw() {
    let (fen, chases) = ("3aka3/4n4/9/9/2C6/9/9/9/6r2/3AK4 b", "g1c1 c5g5 c1g1 g5c5");
    assert_eq!(search(&game(fen, chases), depth(18)).score(), Some(Score::Centipawns(0)));
    for rest in ["e1e0", "e1e2 g1c1 c5g5 c1c2 e2e1 c2g2 g5c5 g2g1 e1e0"] {
        let outcome = game(fen, &format!("{chases} g1g0 e0e1 g0g1 {rest}")).outcome().unwrap();
        assert_eq!(outcome.winner, None, "{rest}");
    }
}

#[test]
fn knows_the_drawn_endings() {
    let near_the_limit = game("3aka3/9/9/9/9/9/9/R8/R8/3K5 w - - 99 80", "");
    assert_eq!(search(&near_the_limit, depth(4)).score(), Some(Score::Centipawns(0)));
    let bare = game("3aka3/9/9/9/9/9/9/4B4/9/3K5 w", "");
    assert_eq!(search(&bare, depth(4)).score(), Some(Score::Centipawns(0)));
}

#[test]
fn answers_past_the_end_of_a_game_but_not_without_a_move() {
    let repeated = game(START_FEN, &"b0c2 b9c7 c2b0 c7b9 ".repeat(3));
    assert!(repeated.outcome().is_some());
    assert!(repeated.position().is_legal(search(&repeated, depth(4)).best));
    let stalemated = game("3k5/9/9/9/9/9/9/9/R8/4K4 w", "a1a8");
    assert_eq!(try_search(small(), &stalemated, depth(1)), Err(EngineError::NoLegalMove));
    let illegal_only = depth(1).root_moves([mv("a0a9")]);
    assert_eq!(try_search(small(), &Game::default(), illegal_only), Err(EngineError::NoLegalMove));
}

#[test]
fn plays_by_the_capture_rules() {
    let facing = game_under(RuleSet::CAPTURE, "3k5/9/9/9/9/9/9/9/R8/4K4 b", "d9e9");
    assert_eq!(search(&facing, depth(3)).best, mv("e0e9"));
    let mut cornered = game_under(RuleSet::CAPTURE, "3k5/9/9/9/9/9/9/9/R8/4K4 w", "a1a8");
    cornered.play(search(&cornered, depth(3)).best).unwrap();
}

#[test]
fn lines_are_distinct_legal_and_ranked() {
    let mut random = fastrand::Rng::with_seed(4);
    let mut game = Game::default();
    while game.outcome().is_none() && game.moves().len() < 120 {
        let report = search(&game, Limits::default().nodes(random.u64(..3000)).lines(4));
        assert_eq!(report.lines.len(), game.legal_moves().len().min(4));
        assert_eq!(report.best, report.lines[0].moves[0]);
        assert!(report.lines.is_sorted_by(|a, b| a.score >= b.score), "{report:?}");
        for (index, line) in report.lines.iter().enumerate() {
            assert!(report.lines[..index].iter().all(|it| it.moves[0] != line.moves[0]));
            let mut trial = game.clone();
            line.moves.iter().for_each(|&mv| trial.play_on(mv).unwrap());
        }
        game.play(random.choice(game.legal_moves()).unwrap()).unwrap();
    }
    assert!(game.moves().len() > 40);
}

#[test]
fn the_line_is_whole_wherever_the_search_is_cut_off() {
    let game = game(START_FEN, "h2e2 h9g7 h0g2 i9h9 i0h0 b9c7 h0h6 c6c5");
    for nodes in (2_000..12_000).step_by(250) {
        let line = search(&game, Limits::default().nodes(nodes)).lines.remove(0).moves;
        assert!(line.len() >= 3, "{nodes} nodes: {line:?}");
        let mut game = game.clone();
        line.into_iter().for_each(|mv| game.play_on(mv).unwrap());
    }
}

#[test]
fn keeps_to_a_node_limit_and_repeats_itself() {
    let [first, second] = [(); 2].map(|()| search(&Game::default(), Limits::default().nodes(5000)));
    assert_eq!(first.nodes, 5000);
    assert_eq!(first.lines, second.lines);
}

#[test]
fn stops_on_request_with_any_number_of_threads() {
    for threads in [1, 3] {
        let stop = AtomicBool::new(false);
        let mut watch = |report: &Report| stop.store(report.depth >= 6, Ordering::Relaxed);
        let mut engine = small();
        engine.set_option("Threads", &threads.to_string()).unwrap();
        let report = engine.search(&Game::default(), &Limits::default(), &stop, &mut watch);
        assert_eq!(report.unwrap().depth, 6);
    }
}

#[test]
fn refuses_bad_options_by_name() {
    let not_a_network = concat!(env!("CARGO_MANIFEST_DIR"), "/Cargo.toml");
    for (name, value, message) in [
        ("Hush", "1", "there is no option \"Hush\""),
        ("hash", "0", "option Hash cannot be \"0\": it takes a whole number from 1 to"),
        ("Level", "13", "from 0 to 12"),
        ("SIMD", "mmx", "it takes one of scalar"),
        ("EvalFile", not_a_network, "it is not a network"),
    ] {
        let error = small().set_option(name, value).unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn shortens_a_mate_by_quiet_moves() {
    let game = game("5k3/3P5/3a1a3/9/9/9/p3r3p/C6R1/5K3/9 w", "");
    assert_eq!(search(&game, Limits::default().nodes(100_000)).score(), Some(Score::Mate(6)));
}
