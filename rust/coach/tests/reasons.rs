//! The coach's reasons, each on a position from play.

use std::sync::atomic::AtomicBool;

use xiangqi_coach::{Aim, Caption, Coach, Explanation, Lapse, Purpose, Voice};
use xiangqi_rules::{Game, Move, Position, RuleSet, START_FEN, Side};

fn moves(line: &str) -> Vec<Move> {
    line.split_whitespace().map(|mv| mv.parse().unwrap()).collect()
}

fn game(fen: &str, line: &str) -> Game {
    let mut game = Game::new(fen.parse().unwrap(), RuleSet::STANDARD);
    for mv in moves(line) {
        game.play(mv).unwrap();
    }
    game
}

fn judge_last(coach: &mut Coach, fen: &str, line: &str) -> Explanation {
    let mut game = game(fen, line);
    let mv = game.undo().unwrap();
    coach.judge(&game, mv, &AtomicBool::new(false)).unwrap()
}

#[test]
fn a_lapse_is_named_with_the_piece_that_it_is_about() {
    for (kind, fen, line, point) in [
        (
            "defender-left",
            "1rbakabnr/9/2nc3c1/p3p1p1p/2p6/8P/P1P1P1P2/4BC1C1/4A4/RNBAK2NR w",
            "a0a1",
            "b0",
        ),
        ("ignored-threat", "5ab1C/3k5/4R4/9/2p4r1/P8/8P/3A5/c8/3AK1B2 w", "i9f9", "e7"),
        (
            "bad-trade",
            "1nbak2r1/r3a4/2c1b1nc1/p1p1p1p1p/9/6P2/P1P1P3P/2N2CN1C/9/R1BAKABR1 w",
            "h0h7",
            "h0",
        ),
        ("lost-soldier", "4k1b2/4a4/b2a5/1P6P/9/2P6/9/BC3K3/4A3c/3A2B2 w", "g0i2", "i6"),
        (
            "develop-chariot",
            "rnbakab1r/9/1c4n2/p1p1p3p/6p2/2P6/P3P1P1P/1C1cB1N1C/9/RN1AKAB1R w",
            "a3a4",
            "i0",
        ),
        (
            "develop-horse",
            "1nbaka3/7c1/r2cb1n1r/p1R1p1p1p/2p6/4P4/P1P3P1P/C1N1B1NC1/9/2BAKA2R b",
            "d9e8",
            "b9",
        ),
        ("hollow-cannon", START_FEN, "h2e2 a6a5", "e9"),
        ("heart-horse", START_FEN, "h2e2 h9g7 h0g2 g7e8", "g7"),
        ("wandering-general", START_FEN, "h2e2 h9g7 e0e1", "e0"),
        ("same-piece", START_FEN, "h2e2 h9g7 e2d2 i9h9 d2f2 b9c7 f2g2", "f2"),
    ] {
        let why = judge_last(&mut Coach::new(), fen, line);
        assert!(why.kinds().any(|found| found == kind), "{kind}: {why:?}");
        assert_eq!(Vec::from_iter(why.pieces), [point.parse().unwrap()], "{kind}");
        assert_eq!(why.captions().len(), why.line().len());
    }
}

#[test]
fn a_hung_piece_is_told_before_a_like_one_that_could_have_been_won() {
    let line = "h2e2 h9g7 h0g2 i9h9 i0h0 b9c7 c3c4 g6g5 h0h6 c9e7 e2e6";
    let why = judge_last(&mut Coach::new(), START_FEN, line);
    assert_eq!(why.findings[0].kind(), "loses-material", "{why:?}");
}

#[test]
fn a_verdict_does_not_depend_on_what_was_asked_before() {
    let (mut coach, line) = (Coach::new(), "h2e2 h9g7 h0g2 g7e8");
    judge_last(&mut coach, START_FEN, "h2e2 h9g7 e2e6");
    assert_eq!(
        judge_last(&mut coach, START_FEN, line),
        judge_last(&mut Coach::new(), START_FEN, line)
    );
}

#[test]
fn allowing_a_longer_mate_in_a_lost_game_is_at_least_a_mistake() {
    let fen = "1nbk1a3/9/4b2c1/p7p/3Pp4/P2r5/1rc1P3P/8N/4A4/4KA1R1 w";
    let why = judge_last(&mut Coach::new(), fen, "e1d0");
    assert!(why.kinds().eq(["allows-mate"]) && why.lapse != Some(Lapse::Inaccuracy), "{why:?}");
}

#[test]
fn a_small_ending_is_judged_by_its_table_without_being_asked() {
    let why = judge_last(&mut Coach::new(), "9/1P2k4/9/9/9/9/9/9/9/5K3 w", "b8b9");
    assert!(why.kinds().eq(["spoils-win"]), "{why:?}");
}

#[test]
fn a_quiet_hint_says_what_its_move_is_for_and_is_never_blamed() {
    let (game, stop) = (game(START_FEN, "h2e2 h9g7 h0g2"), AtomicBool::new(false));
    let advice = Coach::new().advise(&game, &stop).unwrap();
    let text = Voice::ENGLISH.to(Some(Side::Black)).idea(&advice.idea);
    // Masters play both here.
    let aims = ["bring out a chariot that is still at home", "open a road for your horse"];
    assert!(aims.map(|aim| format!("Look for a way to {aim}.")).contains(&text), "{text}");
    assert_eq!(Coach::new().judge(&game, advice.mv, &stop).unwrap().lapse, None);
}

#[test]
fn aims_are_read_from_the_board() {
    for (purpose, line) in [
        (Purpose::CentreCannon, "h2e2"),
        (Purpose::GuardCentre, "h2e2 h9g7"),
        (Purpose::FreeHorse, "h0g2 h9g7 g3g4"),
        (Purpose::LinkGuards, "c0e2"),
        (Purpose::OpenFile, "i0i1 a6a5 i1d1"),
        (Purpose::RiverBank, "h2h4"),
        (Purpose::CrossRiver, "c3c4 a6a5 e3e4 e6e5 e4e5"),
        (Purpose::MateThreat, "h2e2 a6a5 e2e6 i6i5 b2b4"),
    ] {
        let mut game = game(START_FEN, line);
        let mv = game.undo().unwrap();
        let aims = Aim::all(game.position(), mv);
        assert!(aims.iter().any(|aim| aim.purpose == purpose), "{line}: {aims:?}");
    }
    assert_eq!(Aim::all(&Position::default(), moves("i3i4")[0]), []);
}

#[test]
fn each_move_of_a_line_has_its_caption() {
    let captions = Caption::along(&Position::default(), &moves("h2e2 h9g7 e2e6 g7e6 i3i4"));
    assert_eq!(
        Vec::from_iter(captions[1..].iter().map(|caption| Voice::ENGLISH.caption(caption))),
        [
            "Black plays to bring out a horse that is still at home.",
            "Red's cannon takes Black's soldier.",
            "Black's horse takes Red's cannon in return.",
            "Red's soldier goes forward.",
        ]
    );
}

#[test]
fn any_move_of_a_random_game_can_be_judged_and_worded() {
    let (mut random, stop) = (fastrand::Rng::with_seed(25), AtomicBool::new(false));
    let (mut coach, mut game) = (Coach::new().with_nodes(100), Game::default());
    while let Some(mv) = random.choice(game.legal_moves()).filter(|_| game.moves().len() < 160) {
        let why = coach.explain(&game, mv, &stop).unwrap();
        assert_eq!(why.pieces & game.position().occupied(), why.pieces, "{why:?}");
        assert_eq!(why.captions().len(), why.line().len());
        assert!(Voice::ENGLISH.explanation(&why).ends_with('.'), "{why:?}");
        game.play(mv).unwrap();
    }
}
