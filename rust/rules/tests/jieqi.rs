//! Jieqi's moves, positions and deals.

use xiangqi_rules::{
    Deal, Fault, FenError, Game, Kind, Move, Position, Refusal, RuleSet, Setup, Side, Square,
    Variant,
};

fn game(fen: &str) -> Game {
    Game::new(Variant::Jieqi.position(&fen.parse().unwrap()).unwrap(), RuleSet::JIEQI)
}

fn start() -> Game {
    Game::new(Variant::Jieqi.start(), RuleSet::JIEQI)
}

fn mv(text: &str) -> Move {
    text.parse().unwrap()
}

fn goes(game: &Game, from: &str) -> String {
    format!("{:?}", game.destinations(from.parse().unwrap()))
}

#[test]
fn a_covered_piece_moves_as_its_point_says_and_then_as_what_it_is() {
    let mut game = start();
    assert_eq!([goes(&game, "d0"), goes(&game, "a3")], ["{e1}", "{a4}"]);
    for text in ["a3a4B", "b9a7a", "a4c6p"] {
        game.play(mv(text)).unwrap();
    }
    assert_eq!(goes(&game, "a7"), "{b6, b8}");
    let fen =
        "x1xxkxxxx/9/ax5x1/x1B1x1x1x/9/9/2X1X1X1X/1X5X1/9/XXXXKXXXX b R2A2C2P5N2B1r2a1c2p4n2b2 0 2";
    assert_eq!(game.position().to_string(), fen);
    assert_eq!(Variant::Jieqi.position(&fen.parse().unwrap()), Ok(*game.position()));
}

#[test]
fn a_move_must_name_what_it_turns_over_and_nothing_that_cannot_be() {
    let mut game = start();
    assert!(matches!(game.play(mv("a3a4")), Err(Refusal::NotTurned { .. })));
    assert!(matches!(game.play(mv("e0e1R")), Err(Refusal::NotCovered { .. })));
    assert!(matches!(Game::default().play(mv("a3a4R")), Err(Refusal::NotCovered { .. })));
    for text in ["a3a4R", "a6a5p", "c3c4R", "c6c5p"] {
        game.play(mv(text)).unwrap();
    }
    assert!(matches!(game.play(mv("e3e4R")), Err(Refusal::NoneLeft { .. })));
    assert_eq!(mv("b2b9nC").to_string(), "b2b9Cn");
    assert!(["b2b9K", "b2b9CR", "b2b9x"].iter().all(|text| text.parse::<Move>().is_err()));
}

#[test]
fn a_wrong_fen_is_refused_with_its_cause() {
    let read = |fen: &str| Variant::Jieqi.position(&fen.parse()?).map_err(FenError::Impossible);
    let fen = |rank: &str, pool: &str| format!("3k5/9/9/9/9/9/9/9/9/{rank} w {pool} 0 1");
    assert!(matches!(read(&fen("x3K4", "r1")), Err(FenError::MisplacedCover { .. })));
    assert!(matches!(read(&fen("X3K4", "R3")), Err(FenError::Pool { .. })));
    assert!(matches!(read(&fen("X3K4", "Q1")), Err(FenError::Pool { .. })));
    assert_eq!(read(&fen("XX2K4", "R1")), Err(Fault::PoolTooSmall { side: Side::Red }.into()));
    assert!(matches!(read(&fen("XR2K4", "R2")), Err(FenError::Impossible(Fault::TooMany { .. }))));
    assert_eq!(fen("X3K4", "R1").parse::<Position>(), Err(Fault::Jieqi.into()));
    // Without a pool, a covered piece may be any that is not in sight.
    let guessed: Setup = fen("XR2K4", "-").parse().unwrap();
    assert!(guessed.to_string().contains(" w R1A2C2P5N2B2r2a2c2p5n2b2 "));
}

#[test]
fn guards_can_mate_and_a_reveal_does_not_restart_the_move_limit() {
    let mut guards = game("3k5/9/4A4/9/9/9/9/9/9/4K4 w - 0 1");
    assert_eq!(guards.outcome(), None);
    guards.play(mv("e7d8")).unwrap();
    assert_eq!(guards.outcome(), None, "the general can take it");
    let mut late = game("3k5/9/9/9/9/9/X8/9/9/4K4 w R1 79 60");
    late.play(mv("a3a4R")).unwrap();
    assert_eq!(late.outcome().unwrap().to_string(), "draw move-limit");
}

#[test]
fn the_quick_generator_agrees_with_trying_every_move_and_views_hide_captures() {
    let (mut random, mut guard_checks, mut hidden) = (fastrand::Rng::with_seed(1), 0, 0);
    for seed in 0..150 {
        let mut game = start();
        while game.outcome().is_none() {
            let position = *game.position();
            let is_safe = |mv: &Move| {
                let after = position.after(*mv);
                let general = after.general(position.turn());
                let mut enemies = after.by_side(after.turn());
                let facing = xiangqi_rules::attacks::chariot(general, after.occupancy());
                !facing.contains(after.general(after.turn()))
                    && enemies.all(|from| !after.reach(from).contains(general))
            };
            let own = position.by_side(position.turn());
            let all = own.flat_map(|from| position.reach(from).map(move |to| Move::new(from, to)));
            let (tried, mut quick) = (Vec::from_iter(all.filter(is_safe)), position.legal_moves());
            quick.sort();
            assert_eq!(quick[..], tried[..], "{position}");
            let guards = position.by_kind(Kind::Advisor) | position.by_kind(Kind::Elephant);
            guard_checks += usize::from(position.checkers().intersects(guards));
            game.play(Deal(seed).reveal(&position, random.choice(quick).unwrap())).unwrap();
        }
        let seen = game.seen_by(Some(Side::Red));
        for ((before, whole), shown) in game.positions().iter().zip(game.moves()).zip(seen.moves())
        {
            let is_secret = before.turn() == Side::Black && before.is_covered(whole.to);
            assert_eq!(whole != shown, is_secret);
            hidden += usize::from(is_secret);
        }
    }
    assert!(guard_checks > 20 && hidden > 100, "{guard_checks}, {hidden}");
}

#[test]
fn a_deal_is_even_and_never_changes() {
    let (start, mut chariots) = (Variant::Jieqi.start(), 0);
    for seed in 0..3_000 {
        let turned = Deal(seed).reveal(&start, mv("a3a4")).revealed(Side::Red).unwrap();
        chariots += usize::from(turned.kind == Kind::Chariot);
    }
    assert!((340..460).contains(&chariots), "{chariots} of 3000, for two in fifteen");
    // Saved games hold only the number.
    let soldiers = ["a3", "c3", "e3", "g3", "i3"].map(|name| name.parse::<Square>().unwrap());
    let pushes =
        soldiers.map(|from| Deal(7).reveal(&start, Move::new(from, from.offset(0, 1).unwrap())));
    assert_eq!(format!("{pushes:?}"), "[a3a4P, c3c4R, e3e4P, g3g4A, i3i4R]");
}
