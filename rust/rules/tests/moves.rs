//! Legal moves and the reasons for refusing the others.

use xiangqi_rules::{
    Bitboard, Game, Kind, Move, Position, Refusal, RuleSet, START_FEN, Side, Square, Variant,
    attacks,
};

fn at(name: &str) -> Square {
    name.parse().unwrap()
}

fn points(names: &str) -> Bitboard {
    names.split(' ').map(at).collect()
}

#[test]
fn every_refusal_names_its_cause() {
    use Refusal::*;
    let cases = [
        (START_FEN, "e4e5", NoPiece { square: at("e4") }),
        (START_FEN, "a6a5", WrongTurn { turn: Side::Red }),
        (START_FEN, "a0b0", OwnPiece { square: at("b0") }),
        (START_FEN, "a0b1", WrongPattern { kind: Kind::Chariot }),
        (START_FEN, "a0a8", PathBlocked { kind: Kind::Chariot, square: at("a3") }),
        (START_FEN, "h2e2 a9a4", PathBlocked { kind: Kind::Chariot, square: at("a6") }),
        (START_FEN, "b2b8", PathBlocked { kind: Kind::Cannon, square: at("b7") }),
        (START_FEN, "b0d1", LegBlocked { square: at("c0") }),
        (START_FEN, "b2b1 a6a5 c0a2", EyeBlocked { square: at("b1") }),
        (START_FEN, "b2b7", NoScreen),
        (START_FEN, "a0a1 a6a5 a1b1 b7b0", TooManyScreens { screens: points("b1 b2") }),
        (START_FEN, "d0c1", LeavesPalace { kind: Kind::Advisor }),
        ("4k4/9/9/9/9/9/9/3K5/9/R8 w", "d2d3", LeavesPalace { kind: Kind::General }),
        ("4k4/9/9/9/9/2B6/9/9/9/R2K5 w", "c4e6", CrossesRiver),
        (START_FEN, "a3a2", SoldierRetreats),
        (START_FEN, "a3b3", SoldierNotAcross),
        (START_FEN, "h2e2 d9e8 e2e6 a6a5", IgnoresCheck { by: points("e6") }),
        (START_FEN, "h2e2 a6a5 e2e6 d9e8", ExposesGeneral { by: points("e6") }),
        ("4k4/9/9/9/4P4/9/9/9/9/4K4 w", "e5d5", GeneralsFace { red: at("e0"), black: at("e9") }),
        (START_FEN, "h2e2 a6a5 e2e6 i6i5 b2b4 i5i4 b4e4 a5a4", GameOver),
    ];
    for (fen, line, refusal) in cases {
        let mut game = Game::new(fen.parse().unwrap(), RuleSet::STANDARD);
        let moves: Vec<Move> = line.split(' ').map(|name| name.parse().unwrap()).collect();
        let (last, earlier) = moves.split_last().unwrap();
        earlier.iter().for_each(|&mv| game.play(mv).unwrap());
        let before = game.clone();
        assert_eq!(game.play(*last), Err(refusal), "{line}");
        assert_eq!(game, before);
    }
}

#[test]
fn generation_checking_fen_and_undo_agree_in_random_games() {
    let mut random = fastrand::Rng::with_seed(2);
    for _ in 0..8 {
        let mut game = Game::default();
        while let Some(mv) = random.choice(game.legal_moves()) {
            let position = *game.position();
            let legal = position.legal_moves();
            for from in position.occupied() {
                for tried in Square::all().map(|to| Move::new(from, to)) {
                    assert_eq!(position.check_move(tried).is_ok(), legal.contains(&tried));
                    assert_eq!(position.is_legal(tried), legal.contains(&tried));
                }
            }
            assert_eq!(position.to_string().parse::<Position>(), Ok(position));
            game.play(mv).unwrap();
        }
        while game.undo().is_some() {}
        assert_eq!(game, Game::default());
    }
}

#[test]
fn capture_games_always_end_without_a_general_or_a_move() {
    let mut random = fastrand::Rng::with_seed(3);
    for _ in 0..20 {
        let mut game = Game::new(Position::default(), RuleSet::CAPTURE);
        while let Some(mv) = random.choice(game.legal_moves()) {
            game.play(mv).unwrap();
        }
        let winner = game.outcome().unwrap().winner.unwrap();
        assert!(game.position().pieces(!winner, Kind::General).is_empty());
    }
}

#[test]
fn malformed_moves_are_errors() {
    for text in ["", "h2", "h2e", "h2e2x", "j2e2", "h2--e2", "炮二平五", "h炮"] {
        assert!(text.parse::<Move>().is_err(), "{text}");
    }
}

#[test]
fn a_cannon_covers_the_points_where_it_could_take() {
    let mut random = fastrand::Rng::with_seed(4);
    for _ in 0..40 {
        let mut occupancy = attacks::Occupancy::default();
        Square::all().filter(|_| random.u8(..4) == 0).for_each(|it| occupancy.insert(it));
        for from in Square::all() {
            let could_take = |&target: &Square| {
                let mut occupancy = occupancy;
                occupancy.insert(target);
                attacks::cannon(from, &occupancy).contains(target)
            };
            let expected = Square::all().filter(could_take).collect();
            assert_eq!(attacks::beyond_screens(from, &occupancy), expected, "{from}");
        }
    }
}

#[test]
fn perft_counts_the_moves_of_its_variant() {
    // Red's general has three steps. One of them faces Black's, which has two steps of its own.
    let position: Position = "3k5/9/9/9/9/9/9/9/9/4K4 w".parse().unwrap();
    assert_eq!([1, 2].map(|depth| Variant::Xiangqi.perft(&position, depth)), [2, 3]);
    assert_eq!([1, 2].map(|depth| Variant::Capture.perft(&position, depth)), [3, 7]);
    let taken = position.after("e0d0".parse().unwrap()).after("d9d0".parse().unwrap());
    assert_eq!(Variant::Capture.perft(&taken, 1), 0);
}
