//! Games of Jieqi, and games under the national rules.

use xiangqi_records::{Loss, MoveError, Notation, Record, Target, WarningKind};
use xiangqi_rules::{Deal, Game, Refusal, RuleSet, Variant};

use crate::{kinds, main_line, read, read_clean};

const START: &str =
    "xxxxkxxxx/9/1x5x1/x1x1x1x1x/9/9/X1X1X1X1X/1X5X1/9/XXXXKXXXX w R2A2C2P5N2B2r2a2c2p5n2b2 0 1";

#[test]
fn a_game_of_jieqi_comes_back_with_its_reveals_and_every_move_has_one_name() {
    let mut random = fastrand::Rng::with_seed(1);
    for seed in 0..20 {
        let mut game = Game::new(Variant::Jieqi.start(), RuleSet::JIEQI);
        while let Some(mv) = random.choice(game.legal_moves()) {
            for &notation in Notation::ALL {
                let name = notation.name(game.position(), mv);
                assert_eq!(
                    notation.read(RuleSet::JIEQI, game.position(), &name),
                    Ok(mv),
                    "{name} in {}",
                    game.position()
                );
            }
            game.play(Deal(seed).reveal(game.position(), mv)).unwrap();
        }
        let record = Record::from(&game);
        for &notation in Notation::ALL {
            assert_eq!(read_clean(record.write(Target::Pgn(notation)).bytes), record);
        }
        assert_eq!(main_line(&read_clean(record.move_list(Notation::Wxf))), main_line(&record));
    }
}

#[test]
fn jieqi_is_known_by_its_tag_or_its_covered_pieces() {
    let moves = "b2b9Cn a9b9p e0e1";
    for text in [
        "[Variant \"揭棋\"]\n\n1. b2b9Cn a9b9p 2. e0e1 *".to_owned(),
        format!("[FEN \"{START}\"]\n[Rules \"Chinese\"]\n\n1. B2-B9Cn A9-B9p 2. E0-E1 *"),
        format!("position fen {START} moves {moves}"),
        format!("{START}\n1. b2b9Cn a9b9p 2. e0e1"),
        format!("https://example.org/?fen={}", START.replace(' ', "%20"))
            + "\n1. b2b9Cn a9b9p 2. e0e1",
    ] {
        let record = read_clean(text);
        assert_eq!((record.rules(), main_line(&record).as_str()), (RuleSet::JIEQI, moves));
    }
}

#[test]
fn a_reveal_is_never_guessed_or_dropped_in_silence() {
    let untold = read("[Variant \"Jieqi\"]\n\n1. 炮二平五 *");
    let square = "h2".parse().unwrap();
    assert_eq!(
        kinds(&untold),
        [WarningKind::BadMove(MoveError::Illegal(Refusal::NotTurned { square }))]
    );
    let misplaced = read("[Event \"Xiangqi\"]\n\n1. h2e2R *");
    assert_eq!(
        kinds(&misplaced),
        [WarningKind::BadMove(MoveError::Illegal(Refusal::NotCovered { square }))]
    );

    let record = read_clean("[Variant \"Jieqi\"]\n\n1. b2b9Cn *");
    let (start, first) = (Variant::Jieqi.start(), "b2b9Cn".parse().unwrap());
    assert_eq!(Notation::SimplifiedChinese.name(&start, first), "炮八进七=炮×马");
    for target in [Target::Xqf, Target::DhtmlXq] {
        assert_eq!(record.write(target).losses[0], Loss::Jieqi);
    }
}

#[test]
fn the_national_rules_are_saved_with_a_game() {
    let record = Record::from(&Game::new(Default::default(), RuleSet::CHINESE));
    assert_eq!(
        read_clean(record.write(Target::Pgn(Notation::Wxf)).bytes).rules(),
        RuleSet::CHINESE
    );
}
