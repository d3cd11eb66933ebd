//! The review of a game.

use xiangqi_app::Review;
use xiangqi_coach::{Lapse, Voice};
use xiangqi_play::Watch;
use xiangqi_records::{Notation, Record};
use xiangqi_rules::{Game, Side};

#[test]
fn a_review_finds_the_blunder_and_keeps_the_records_own_notes() {
    let mut game = Game::default();
    for mv in "h2e2 h9g7 h0g2 i9h9 i0h0 c6c5 h0h7 h9h7".split(' ') {
        game.play_on(mv.parse().unwrap()).unwrap();
    }
    let review = Review::run(&game, 20_000, &Watch::default()).unwrap();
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
    assert!(comment.starts_with("Bold. Blunder"), "{comment}");
    assert!(comment.contains("chariot") && comment.contains("[%eval -"), "{comment}");
    assert_eq!(
        (record.glyphs(blunder), record.children(record.parent(blunder).unwrap()).count()),
        (&[4][..], 2)
    );
}
