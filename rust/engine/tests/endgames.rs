//! The endgame tables, checked by the rules' own moves.

use std::fs;
use std::sync::atomic::AtomicBool;

use xiangqi_engine::{BuiltIn, Endgames, Engine, Exact, Limits, Report, Score};
use xiangqi_rules::{Ending, Game, Piece, Position, RuleSet, Setup, Side};

const TEXTBOOK_DRAW: &str = "2b1ka3/4a4/4b4/9/9/R8/9/9/9/4K4 w";
const HORSE_AGAINST_ADVISOR: &str = "4k4/4a4/9/9/9/9/9/9/9/1N1K5 w";

fn built(endgames: &Endgames, fen: &str) -> (Position, Option<Exact>) {
    let position = fen.parse().unwrap();
    (position, endgames.build(&position, &AtomicBool::new(false), &mut |_| {}))
}

fn search(endgames: &Endgames, position: Position, lines: usize) -> Report {
    let (game, limits) =
        (Game::new(position, RuleSet::STANDARD), Limits::default().depth(4).lines(lines));
    let mut engine = BuiltIn::new().with_endgames(endgames.clone());
    engine.search(&game, &limits, &AtomicBool::new(false), &mut |_| {}).unwrap()
}

#[test]
fn every_value_follows_from_those_of_its_moves() {
    let (endgames, mut random) = (Endgames::default(), fastrand::Rng::with_seed(3));
    let starts = [
        "3k5/4a4/9/9/9/9/2P6/9/C8/4K4 w",
        "4k4/9/3n5/9/9/9/9/4B4/4A4/3K5 b",
        "4k4/4a4/9/9/9/9/9/9/C8/3AK4 w",
    ];
    let mut seen = [0; 3];
    for fen in starts.repeat(30) {
        let (mut position, _) = built(&endgames, fen);
        for _ in 0..60 {
            let moves = position.legal_moves();
            let after: Vec<_> =
                moves.iter().map(|&mv| endgames.probe(&position.after(mv)).unwrap()).collect();
            let wins = after
                .iter()
                .filter_map(|it| if let Exact::Loss(plies) = it { Some(plies + 1) } else { None });
            let losses = after
                .iter()
                .filter_map(|it| if let Exact::Win(plies) = it { Some(plies + 1) } else { None });
            let (kind, expected) = match wins.min() {
                Some(plies) => (0, Exact::Win(plies)),
                None if after.contains(&Exact::Draw) => (1, Exact::Draw),
                None => (2, Exact::Loss(losses.max().unwrap_or(0))),
            };
            assert_eq!(endgames.probe(&position), Some(expected), "{position}");
            seen[kind] += 1;
            let Some(mv) = random.choice(moves) else { break };
            position.play(mv);
        }
    }
    assert!(seen.iter().all(|&count| count > 200), "{seen:?}");
}

#[test]
fn the_attacker_can_be_the_one_without_a_move() {
    assert_eq!(
        built(&Endgames::default(), "4k4/9/9/9/9/9/9/9/4N4/3AKA3 w").1,
        Some(Exact::Loss(0))
    );
}

#[test]
fn the_engine_calls_a_draw_a_draw_and_keeps_its_chariot() {
    let endgames = Endgames::default();
    let (position, exact) = built(&endgames, TEXTBOOK_DRAW);
    let report = search(&endgames, position, 3);
    assert_eq!(exact, Some(Exact::Draw));
    assert!(
        report.lines.len() == 3 && report.lines.iter().all(|it| it.score == Score::Centipawns(0))
    );
    let after = position.after(report.best);
    assert!(after.legal_moves().iter().all(|mv| after.piece_at(mv.to).is_none()));
}

#[test]
fn the_engine_shows_the_whole_mate_and_sees_it_behind_a_capture() {
    let endgames = Endgames::default();
    let (position, exact) = built(&endgames, HORSE_AGAINST_ADVISOR);
    let line = search(&endgames, position, 1).lines.remove(0);
    let mut game = Game::new(position, RuleSet::STANDARD);
    line.moves.iter().for_each(|&mv| game.play(mv).unwrap());
    assert_eq!(exact, Some(Exact::Win(line.moves.len() as u32)));
    assert!(matches!(game.outcome().unwrap().ending, Ending::Checkmate | Ending::Stalemate));
    assert_eq!(endgames.mating_line(&position), line.moves);

    let earlier = search(&endgames, "4k4/4a4/9/9/9/9/9/2p6/9/1N1K5 w".parse().unwrap(), 1);
    assert!(matches!(earlier.score(), Some(Score::Mate(6..))), "{earlier:?}");
}

#[test]
fn a_cached_table_is_used_and_a_damaged_one_is_built_again() {
    let folder = tempfile::tempdir().unwrap();
    let (position, exact) = built(&Endgames::cached_in(folder.path()), HORSE_AGAINST_ADVISOR);
    let score = || search(&Endgames::cached_in(folder.path()), position, 1).score();
    assert_eq!(score(), exact.map(Exact::score));
    let path = folder.path().join("KN-KA.table");
    let whole = fs::read(&path).unwrap();
    let mut flipped = whole.clone();
    flipped[whole.len() / 2] ^= 4;
    let other = fs::read(folder.path().join("KN-K.table")).unwrap();
    for damaged in [&whole[..whole.len() - 40], &flipped, &other, &[]] {
        fs::write(&path, damaged).unwrap();
        assert!(matches!(score(), Some(Score::Centipawns(_))));
        assert_eq!(built(&Endgames::cached_in(folder.path()), HORSE_AGAINST_ADVISOR).1, exact);
        assert!(fs::read(&path).unwrap() == whole);
    }
}

#[test]
fn what_is_too_large_is_unknown_and_a_build_can_be_stopped() {
    for fen in ["2bakab2/9/9/9/9/9/9/9/RR7/3K5 w", "3k5/9/9/p1p6/9/9/9/9/RR7/4K4 w"] {
        assert!(!Endgames::covers(&fen.parse().unwrap()));
        assert_eq!(built(&Endgames::default(), fen).1, None);
    }
    let stopped = Endgames::default().build(
        &TEXTBOOK_DRAW.parse().unwrap(),
        &AtomicBool::new(true),
        &mut |_| {},
    );
    assert_eq!(stopped, None);
}

/// Random legal positions of the pieces.
fn scattered(pieces: &str, seed: u64) -> impl Iterator<Item = Position> {
    let mut random = fastrand::Rng::with_seed(seed);
    let scatter = move || {
        let mut setup = Setup { turn: Side::ALL[random.usize(..2)], ..Setup::EMPTY };
        for piece in pieces.chars().filter_map(Piece::from_letter) {
            let free = piece.possible_points().filter(|&point| setup.piece_at(point).is_none());
            setup.set(random.choice(Vec::from_iter(free)).unwrap(), Some(piece));
        }
        setup.position().ok()
    };
    std::iter::repeat_with(scatter).flatten()
}

#[test]
fn an_armed_value_follows_from_its_moves_and_a_win_by_rule_is_won_before_the_arbiter() {
    let (endgames, mut random, mut by_rule) = (Endgames::default(), fastrand::Rng::with_seed(1), 0);
    for pieces in ["KRkc", "KNkr", "KRkr", "KCApk", "KRkna"] {
        for position in scattered(pieces, 5).take(6000) {
            let exact = endgames.build(&position, &AtomicBool::new(false), &mut |_| {}).unwrap();
            let best = endgames.ranked_moves(&position).first().map_or(Exact::Loss(0), |it| it.1);
            assert_eq!(exact, best, "{position}");
            if matches!(exact, Exact::WinByRule | Exact::LossByRule) && by_rule < 200 {
                by_rule += 1;
                let winner = if exact.is_win() { position.turn() } else { !position.turn() };
                let mut game = Game::new(position, RuleSet::STANDARD);
                while game.outcome().is_none() {
                    let mut moves = endgames.ranked_moves(game.position());
                    moves.truncate(if game.position().turn() == winner { 1 } else { 2 });
                    game.play(random.choice(moves).unwrap().0).unwrap();
                }
                assert_eq!(game.outcome().unwrap().winner, Some(winner), "{position}");
            }
        }
    }
    assert!(by_rule >= 20, "{by_rule}");
}

#[test]
fn the_engine_plays_the_line_that_it_gave_for_a_win_by_rule() {
    let (endgames, stop) = (Endgames::default(), AtomicBool::new(false));
    let (position, exact) = built(&endgames, "4k4/9/9/9/R8/9/6n2/9/5K3/9 w");
    assert_eq!(exact, Some(Exact::WinByRule));
    let mut engine = BuiltIn::new().with_endgames(endgames);
    let mut game = Game::new(position, RuleSet::STANDARD);
    let mut line_in = |game: &Game| {
        let report = engine.search(game, &Limits::default().depth(1), &stop, &mut |_| {});
        report.unwrap().lines.remove(0).moves
    };
    let line = line_in(&game);
    for (ply, &mv) in line.iter().enumerate() {
        assert_eq!(line_in(&game), line[ply..], "after {ply} plies");
        game.play(mv).unwrap();
    }
    assert!(!game.position().has_legal_move());
}

#[test]
fn the_folder_is_capped_and_keeps_what_is_needed_or_not_its_own() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("league.table"), "mine").unwrap();
    let endgames = Endgames::cached_in(folder.path()).with_cache_limit(1);
    built(&endgames, HORSE_AGAINST_ADVISOR);
    let (position, exact) = built(&endgames, "3k5/9/9/p8/9/9/9/9/8R/4K4 w");
    let files = fs::read_dir(folder.path()).unwrap().map(|it| it.unwrap().file_name());
    let mut files = Vec::from_iter(files);
    files.sort();
    assert_eq!(files, ["KP-K.table", "KR-K.table", "KR-KP.table", "league.table"]);
    let again = Endgames::cached_in(folder.path());
    assert_eq!(again.work_for(&position), 0);
    assert_eq!(again.build(&position, &AtomicBool::new(true), &mut |_| {}), exact);
}

#[test]
fn a_table_of_version_1_opens() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("KP-K.table"), include_bytes!("fixtures/v1/KP-K.table")).unwrap();
    let (saved, fresh) = (Endgames::cached_in(folder.path()), Endgames::default());
    for position in scattered("KPk", 2).take(500) {
        // A build that is stopped can only read.
        let read = saved.build(&position, &AtomicBool::new(true), &mut |_| {});
        assert!(read.is_some());
        assert_eq!(read, fresh.build(&position, &AtomicBool::new(false), &mut |_| {}));
    }
}
