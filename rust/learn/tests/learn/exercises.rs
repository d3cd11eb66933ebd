//! Endings against the tables, repertoire drills, and guessing a master's moves.

use xiangqi_engine::{Endgames, Exact};
use xiangqi_learn::{EndgameLesson, Exercise, Progress, Verdict};
use xiangqi_records::{Collection, Record};
use xiangqi_rules::{Game, Side};

use crate::pupil::{Pupil, mv};

fn record(text: &str) -> Record {
    Collection::open(text.as_bytes()).unwrap().games().next().unwrap().unwrap().record
}

#[test]
fn every_ending_is_won_or_held_by_its_hints() {
    let endgames = Endgames::default();
    assert!(EndgameLesson::built_in().len() >= 32);
    for ending in EndgameLesson::built_in() {
        let mut pupil = Pupil::at(Exercise::ending(ending, endgames.clone()));
        while !pupil.exercise.is_passed() {
            assert!(pupil.board.table().game().moves().len() < 100, "{}", pupil.moves());
            let hint = pupil.hint().unwrap();
            assert_eq!(pupil.hint(), Some(hint), "a hint must not change its mind");
            assert!(pupil.exercise.idea(&pupil.board).is_some(), "{}", ending.id);
            assert_eq!(pupil.play(hint), Verdict::Right, "{}", ending.id);
            assert_eq!(pupil.exercise.idea(&pupil.board), None);
        }
        assert_eq!(pupil.board.table().game().position().has_legal_move(), ending.is_defence);
        assert!(!pupil.progress.is_done(&ending.id), "hints earn no tick");
    }
}

#[test]
fn a_move_that_spoils_an_ending_is_taken_back_and_a_clean_round_is_ticked() {
    let endgames = Endgames::default();
    let ending = EndgameLesson::built_in().iter().find(|it| it.pieces == "Na").unwrap();
    let mut pupil = Pupil::at(Exercise::ending(ending, endgames.clone()));
    let ranked = |pupil: &Pupil| {
        let position = *pupil.board.table().game().position();
        let value = |mv| endgames.probe(&position.after(mv)).unwrap();
        let mut moves =
            Vec::from_iter(position.legal_moves().into_iter().map(|mv| (mv, value(mv))));
        moves.sort_by_key(|it| it.1.score());
        moves
    };
    let mut spoiled = 0;
    while spoiled == 0 || !pupil.exercise.is_passed() {
        if pupil.exercise.is_passed() {
            pupil.begin();
        }
        if let Some(&(mv, Exact::Draw)) = ranked(&pupil).last() {
            let before = pupil.moves();
            assert_eq!((pupil.play(mv), pupil.moves()), (Verdict::Wrong, before));
            let (position, reply) = pupil.exercise.punishment().unwrap();
            assert_eq!(endgames.probe(&position.after(reply)), Some(Exact::Draw));
            spoiled += 1;
        }
        pupil.play(ranked(&pupil)[0].0);
    }
    pupil.begin();
    while !pupil.exercise.is_passed() {
        pupil.play(ranked(&pupil)[0].0);
    }
    assert!(pupil.progress.is_done(&ending.id));
}

#[test]
fn a_drill_accepts_only_recorded_moves_and_comes_back_to_a_miss() {
    let repertoire = record("1. h2e2 (1. c3c4 b7c7) h9g7 2. h0g2 i9h9");
    let mut pupil = Pupil::at(Exercise::drill(repertoire.clone(), Side::Black, None).unwrap());
    assert_eq!((pupil.play(mv("h7e7")), pupil.moves()), (Verdict::Wrong, "h2e2".into()));
    for (moves, known) in [(&["h9g7", "i9h9"][..], 1), (&["h9g7", "i9h9"], 2), (&["b7c7"], 3)] {
        moves.iter().for_each(|it| assert_eq!(pupil.play(mv(it)), Verdict::Right));
        assert!(pupil.exercise.is_passed() && pupil.exercise.score() == (known, 3));
        pupil.begin();
    }
    let later =
        Pupil::with(Exercise::drill(repertoire, Side::Black, None).unwrap(), pupil.progress);
    assert!(later.exercise.score().0 >= 2);
}

#[test]
fn a_guess_is_weighed_and_the_game_goes_on_as_it_was_played() {
    let mut game = Game::default();
    let played = "h2e2 h9g7 h0g2 i9h9 i0h0";
    played.split(' ').for_each(|it| game.play(mv(it)).unwrap());
    let mut pupil = Pupil::at(Exercise::guess(game, 0, Side::Red).unwrap());
    let verdicts = ["b2e2", "h0g2", "b2b9"].map(|it| pupil.play(mv(it)));
    assert_eq!(verdicts, [Verdict::AsGood, Verdict::Right, Verdict::Worse]);
    assert_eq!((pupil.moves().as_str(), pupil.exercise.score()), (played, (2, 3)));
}

#[test]
fn a_repertoire_comes_due_for_the_moves_that_it_still_has() {
    let drill = |text| Exercise::drill(record(text), Side::Red, Some("mine".into())).unwrap();
    let mut pupil = Pupil::at(drill("1. h2e2 h9g7 2. h0g2"));
    assert_eq!(["h2e2", "h0g2"].map(|it| pupil.play(mv(it))), [Verdict::Right; 2]);
    let (now, next_week) = (Progress::now(), Progress::now() + 7 * 86_400_000);
    assert_eq!(pupil.progress.journal().due_repertoires(now), []);
    assert_eq!(pupil.progress.journal().due_repertoires(next_week), [("mine", "red", 2)]);

    let mut pupil = Pupil::with(drill("1. h2e2"), pupil.progress);
    pupil.play(mv("h2e2"));
    assert_eq!(pupil.progress.journal().due_repertoires(next_week), [("mine", "red", 1)]);
}

#[test]
fn a_hint_in_an_ending_has_an_idea() {
    use xiangqi_learn::EndingIdea;
    let cases = [
        ("3k5/9/9/9/9/9/9/9/R8/4K4 w", "a1d1", EndingIdea::Mate),
        ("3k5/9/9/9/9/9/9/9/R8/4K4 w", "a1a8", EndingIdea::Stalemate),
        ("9/3k5/5n3/9/9/9/9/4R4/9/5K3 w", "f0e0", EndingIdea::TakeCentre),
        ("3k5/9/9/p8/9/9/9/9/R8/4K4 w", "a1a6", EndingIdea::Take(xiangqi_rules::Kind::Soldier)),
        ("3k5/9/9/9/9/4P4/9/9/9/5K3 w", "f0f1", EndingIdea::Zugzwang),
        ("3k5/9/9/9/P8/9/9/9/9/5K3 w", "f0e0", EndingIdea::TakeFile),
        ("4k4/9/9/9/9/p8/9/4B4/9/3K5 w", "d0d1", EndingIdea::Wait),
        ("3k5/9/9/p8/9/9/9/1R7/9/4K4 w", "b2b6", EndingIdea::ThreatenMate),
        ("9/9/4k4/9/9/8C/9/9/4A4/4K4 w", "i4i0", EndingIdea::Deploy(xiangqi_rules::Kind::Cannon)),
        ("3k5/9/9/9/P8/9/9/9/9/4K4 w", "a5b5", EndingIdea::CloseIn),
        ("4k4/9/9/p8/9/9/9/1R7/9/3K5 w", "b2b6", EndingIdea::Attack(xiangqi_rules::Kind::Soldier)),
    ];
    let endgames = Endgames::default();
    for (fen, mv, idea) in cases {
        let position = fen.parse().unwrap();
        endgames.build(&position, &false.into(), &mut |_| {});
        assert_eq!(EndingIdea::of(&endgames, &position, mv.parse().unwrap()), Some(idea), "{fen}");
    }
}
