//! The review of a game.

use std::sync::atomic::AtomicBool;

use xiangqi_app::{Review, Study, own_side};
use xiangqi_coach::{Coach, Lapse, Praise, Topic, Voice};
use xiangqi_engine::Endgames;
use xiangqi_play::Watch;
use xiangqi_records::{Notation, Record};
use xiangqi_rules::{Game, Side};

#[test]
fn a_review_finds_the_blunder_and_keeps_the_records_own_notes() {
    let mut game = Game::default();
    for mv in "h2e2 h9g7 h0g2 i9h9 i0h0 c6c5 h0h7 h9h7".split(' ') {
        game.play_on(mv.parse().unwrap()).unwrap();
    }
    let review = Review::run(&game, Coach::new().with_nodes(20_000), &Watch::default()).unwrap();
    assert!(review.moves()[..6].iter().all(|it| it.lapse < Some(Lapse::Mistake)));
    assert_eq!(review.moves()[6].lapse, Some(Lapse::Blunder));
    assert!(review.accuracy(Side::Red) < review.accuracy(Side::Black));
    assert!(review.red_chances().last() < Some(0.3));
    let retries = review.retries(Side::Red);
    assert_eq!(retries.iter().map(|it| it.game.moves().len()).collect::<Vec<_>>(), [6]);

    let mut record = Record::from(&game);
    let blunder = record.main_line().nth(6).unwrap();
    record.set_comment(blunder, "Bold.");
    review.annotate(&mut record, &Voice::new(str::to_owned, Notation::Wxf));
    let comment = record.comment(blunder);
    assert!(
        comment.starts_with("Bold. A bad trade") && comment.contains(". Blunder: "),
        "{comment}"
    );
    assert!(comment.contains("chariot") && comment.contains("[%eval -"), "{comment}");
    assert_eq!(
        (record.glyphs(blunder), record.children(record.parent(blunder).unwrap()).count()),
        (&[4][..], 2)
    );
}

fn game(moves: &str) -> Game {
    let mut game = Game::default();
    for text in moves.split(' ') {
        game.play_on(Notation::Wxf.read(game.rules(), game.position(), text).unwrap()).unwrap();
    }
    game
}

#[test]
fn a_review_taken_up_from_its_record_is_the_same_review() {
    let mut study = Study::new(Record::from(&game("C2.5 H8+7 C5+4 H7+5 H2+3 R9.8 R1.2")));
    let review =
        |study: &Study| Review::resume(study, Endgames::default(), &Watch::default()).unwrap();
    let first = review(&study);
    assert!(study.annotate(&first, &Voice::ENGLISH));
    assert_eq!(review(&study), first);
    assert!(!study.annotate(&first, &Voice::ENGLISH));

    let (red, black) = (first.summary(Side::Red), first.summary(Side::Black));
    assert_eq!((red.moments[0], red.topics[0]), (3, Topic::LoosePieces));
    assert!(matches!(black.praise[..], [Praise::WonPiece(_, 2)]) && black.moments.contains(&3));
}

#[test]
fn the_live_coach_and_the_review_give_one_verdict() {
    let moves = "C2.5 C8.5 C8+7 C5+4 C5+4 C5-1 P9+1 C5-1 H2+3 R1.2 R1.2 C2+6 R2+9 R9.8 P9+1";
    let mut game = game(moves);
    let review = Review::run(&game, Coach::new(), &Watch::default()).unwrap();
    for reviewed in review.moves().iter().rev().take(3) {
        let mv = game.undo().unwrap();
        let live = Coach::new().judge(&game, mv, &AtomicBool::new(false)).unwrap();
        assert_eq!(live.lapse, reviewed.lapse, "{mv}");
        assert!(live.lapse.is_none() || live == reviewed.explanation, "{mv}");
    }
}

#[test]
fn the_players_side_is_told_from_the_tags() {
    let side = |tags: &[(&str, &str)], name| {
        let mut record = Record::default();
        tags.iter().for_each(|&(tag, value)| record.tags_mut().set(tag, value));
        own_side(&record, name)
    };
    assert_eq!(side(&[("Red", "Computer, level 1"), ("Black", "Player")], ""), Some(Side::Black));
    assert_eq!(side(&[("Red", "Red"), ("Black", "Black")], ""), None);
    assert_eq!(side(&[("Red", "Hu Ronghua "), ("Black", "")], "hu ronghua"), Some(Side::Red));
    assert_eq!(side(&[("Red", "Hu"), ("Black", "")], ""), None);
}
