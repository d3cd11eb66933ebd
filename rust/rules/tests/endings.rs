//! The arbiter's verdicts.

use xiangqi_rules::{Bitboard, Game, Offence, RuleSet, START_FEN, Side};

fn played(rules: RuleSet, fen: &str, line: &str) -> Game {
    let mut game = Game::new(fen.parse().unwrap(), rules);
    for name in line.split_whitespace() {
        game.play(name.parse().unwrap()).unwrap_or_else(|why| panic!("{fen}: {name}: {why}"));
    }
    game
}

fn verdict(game: &Game) -> String {
    game.outcome().map_or("ongoing".into(), |outcome| outcome.to_string())
}

fn twice(fen: &str, cycle: &str) -> Game {
    played(RuleSet::STANDARD, fen, &format!("{cycle} {cycle}"))
}

#[test]
fn games_end_by_the_standard_rules() {
    let cases = [
        (START_FEN, "h2e2 a6a5 e2e6 i6i5 b2b4 i5i4 b4e4", "red-wins checkmate"),
        ("3k5/9/9/9/9/9/9/9/R8/4K4 w", "a1a8", "red-wins stalemate"),
        ("3k5/9/9/9/9/9/9/9/R8/4K4 w - - 99 60", "a1a8", "red-wins stalemate"),
        ("3k5/9/9/9/9/9/9/9/R8/4K4 w - - 99 60", "a1a2", "draw move-limit"),
        ("3k5/9/9/9/9/9/P8/9/9/4K4 w - - 99 60", "a3a4", "draw move-limit"),
        ("3k5/9/9/9/9/9/p8/9/R8/4K4 w - - 99 60", "a1a3", "ongoing"),
        ("3k5/9/9/9/9/9/9/9/4p4/4KA3 w", "f0e1", "draw insufficient-material"),
        ("3k5/9/9/9/9/9/P8/9/4p4/4KA3 w", "f0e1", "ongoing"),
        (
            "3ak3C/4a2R1/9/4p3p/2r1rcR2/4C4/1n2P3P/B3B4/4A4/1c2KA3 w",
            "g5g9 f5f9 g9g5 f9f5 h8h9 e8f9 h9h6 f9e8 g5g9 f5f9 g9g7 f9f3 g7g9 f3f9 g9g8 f9f1 g8g9 f1f9",
            "black-wins perpetual-check",
        ),
    ];
    for (fen, line, expected) in cases {
        assert_eq!(verdict(&played(RuleSet::STANDARD, fen, line)), expected, "{fen}: {line}");
    }
}

#[test]
fn games_end_by_the_capture_rules() {
    let cases = [
        (START_FEN, "h2e2 d9e8 e2e6 a6a5 e6e9", "red-wins general-captured"),
        ("3k5/9/9/9/9/9/9/9/9/4K4 w", "e0d0 d9d0", "black-wins general-captured"),
        ("3k5/9/9/9/9/9/9/9/R8/4K4 w", "a1a8", "ongoing"),
        (START_FEN, "a0a1 a9a8 a1a0 a8a9 a0a1 a9a8 a1a0 a8a9", "ongoing"),
    ];
    for (fen, line, expected) in cases {
        assert_eq!(verdict(&played(RuleSet::CAPTURE, fen, line)), expected, "{line}");
    }
}

#[test]
fn repetitions_are_judged_by_what_each_move_threatens() {
    const CHASE: &str = "black-wins perpetual-chase";
    const DRAW: &str = "draw repetition";
    let along_ranks = "a6a7 h7h6 a7a6 h6h7";
    let cases = [
        ("idle moves", START_FEN, "a0a1 a9a8 a1a0 a8a9", DRAW),
        (
            "checks",
            "3k5/R8/9/9/9/9/9/9/9/5K3 w",
            "a8a9 d9d8 a9a8 d8d9",
            "black-wins perpetual-check",
        ),
        ("a loose cannon", "3k5/9/7c1/R8/9/9/9/9/9/5K3 w", along_ranks, CHASE),
        ("a true root", "3k3r1/9/7c1/R8/9/9/9/9/9/5K3 w", along_ranks, DRAW),
        ("a false root", "3k3rR/9/7c1/R8/9/9/9/9/9/5K3 w", along_ranks, CHASE),
        ("an offer to exchange", "3k5/9/7r1/R8/9/9/9/9/9/5K3 w", along_ranks, DRAW),
        ("a root on one move only", "3k2b2/9/8c/R8/9/9/9/9/9/5K3 w", "a6a7 i7i6 a7a6 i6i7", DRAW),
        ("a soldier's pursuit", "3k5/9/1c7/P8/9/9/9/9/9/5K3 w", "a6b6 b7a7 b6a6 a7b7", DRAW),
        ("two pieces in turn", "3k5/9/7c1/R6n1/9/9/9/9/9/5K3 w", "a6a7 d9d8 a7a6 d8d9", DRAW),
        ("sliding along a threat", "3k5/9/R6c1/9/9/9/9/9/9/5K3 w", "a7b7 d9d8 b7a7 d8d9", DRAW),
        (
            "a soldier across the river",
            "3k5/9/9/9/9/7p1/9/9/9/5K2R w",
            "i0h0 h4i4 h0i0 i4h4",
            CHASE,
        ),
        (
            "a cannon on a rooted chariot",
            "r1rk5/9/9/9/PP7/9/9/9/9/1C3K3 w",
            "b0a0 a9b9 a0b0 b9a9",
            CHASE,
        ),
    ];
    for (name, fen, cycle, expected) in cases {
        assert_eq!(verdict(&twice(fen, cycle)), expected, "{name}");
    }
}

#[test]
fn a_forfeit_is_foreseen_one_cycle_ahead_and_carries_its_evidence() {
    let (fen, cycle) = ("3k5/9/7c1/R8/9/9/9/9/9/5K3 w", "a6a7 h7h6 a7a6 h6h7");
    assert_eq!(played(RuleSet::STANDARD, fen, "a6a7 h7h6 a7a6").looming_forfeit(), None);
    let warned = played(RuleSet::STANDARD, fen, cycle);
    assert_eq!((warned.outcome(), warned.forfeit()), (None, None));

    for (forfeit, attacks) in
        [(warned.looming_forfeit().map(|due| due.0), 2), (twice(fen, cycle).forfeit(), 4)]
    {
        let forfeit = forfeit.unwrap();
        assert_eq!((forfeit.offender, forfeit.offence), (Side::Red, Offence::PerpetualChase));
        assert_eq!(forfeit.attackers, Bitboard::of("a6".parse().unwrap()));
        assert_eq!(forfeit.target.to_string(), "h7");
        assert_eq!(forfeit.attacks.len(), attacks);
    }
}

/// Extends the game to `plies` with no capture or repetition, Red checking on every move.
fn check_on(game: &mut Game, plies: usize) -> bool {
    game.moves().len() == plies
        || game.legal_moves().into_iter().any(|mv| {
            let next = game.position().after(mv);
            let fits = next.quiet_plies() > 0
                && (next.turn() == Side::Red || next.is_check())
                && !game.positions().iter().any(|earlier| earlier.repeats(&next));
            fits && game.play(mv).is_ok() && (check_on(game, plies) || game.undo().is_none())
        })
}

#[test]
fn only_ten_checks_count_toward_the_move_limit() {
    let mut game = played(RuleSet::STANDARD, "4k4/9/9/9/9/9/9/9/RR7/3K5 w - - 79 50", "");
    assert!(check_on(&mut game, 30));
    assert_eq!((game.position().quiet_plies(), game.move_limit().counted()), (109, 99));
    assert_eq!(game.outcome(), None);
}

#[test]
fn play_can_go_on_past_a_verdict() {
    let mut game = twice(START_FEN, "a0a1 a9a8 a1a0 a8a9");
    let mv = "h2e2".parse().unwrap();
    assert!(game.play(mv).is_err());
    game.play_on(mv).unwrap();
    assert_eq!(game.outcome(), None);
}

#[test]
fn names_read_back() {
    use xiangqi_rules::Ending;

    assert_eq!("insufficient-material".parse(), Ok(Ending::InsufficientMaterial));
    assert_eq!([RuleSet::STANDARD, RuleSet::CAPTURE].map(RuleSet::name), ["standard", "capture"]);
    assert_eq!("capture".parse(), Ok(RuleSet::CAPTURE));
}
