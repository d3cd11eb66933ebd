//! The built-in lessons.

use xiangqi_coach::{Pattern, Topic, Voice};
use xiangqi_learn::{Exercise, Lesson, Miss, Progress, Puzzle, Tally, Verdict};

use crate::pupil::{Pupil, mv};

fn pass(pupil: &mut Pupil) {
    if let Some(hint) = pupil.hint() {
        assert!(!pupil.exercise.is_passed() && !pupil.next_step());
        assert!(pupil.play(hint).is_good(), "{hint}");
    }
    assert!(pupil.exercise.is_passed());
}

fn at_step(id: &str, step: usize) -> Pupil {
    let lesson = Lesson::built_in().iter().find(|lesson| lesson.id == id).unwrap();
    let mut pupil = Pupil::at(Exercise::lesson(lesson));
    for _ in 0..step {
        pass(&mut pupil);
        assert!(pupil.next_step());
    }
    pupil
}

#[test]
fn every_lesson_is_finished_by_its_hints_and_is_done_only_then() {
    assert_eq!(Lesson::built_in().len(), 34);
    for lesson in Lesson::built_in() {
        let mut pupil = at_step(&lesson.id, lesson.step_count() - 1);
        assert!(!pupil.progress.is_done(&lesson.id));
        pass(&mut pupil);
        assert!(pupil.progress.is_done(&lesson.id) && !pupil.next_step(), "{}", lesson.id);
    }
}

#[test]
fn the_next_lesson_is_the_first_that_is_not_done() {
    let mut pupil = at_step("lesson-board", 1);
    pass(&mut pupil);
    pupil.progress.mark_done("lesson-horse");
    let tally = pupil.progress.tally(Lesson::built_in().iter().map(|lesson| lesson.id.as_str()));
    assert_eq!(tally, Tally { done: 2, total: 34, next: Some(1) });
    assert_eq!(Lesson::built_in().iter().filter(|lesson| lesson.ends_course()).count(), 5);
}

#[test]
fn a_wrong_move_is_judged_at_once_stays_a_moment_and_is_taken_back() {
    let mut pupil = at_step("lesson-chariot", 0);
    let rings = pupil.board.marks().highlights;
    pupil.tap(mv("b1b2"));
    assert_eq!(pupil.advance(0), Some(Verdict::Missed(Miss::Other)));
    pupil.advance(100);
    assert!(pupil.exercise.is_taking_back() && pupil.moves() == "b1b2");
    pupil.advance(1000);
    assert!(!pupil.exercise.is_busy(&pupil.board) && pupil.moves().is_empty());
    assert_eq!((rings.len(), pupil.board.marks().highlights), (2, rings));
}

#[test]
fn only_the_refusal_asked_for_passes_and_the_board_then_rests() {
    let mut pupil = at_step("lesson-chariot", 2);
    assert!(matches!(pupil.play(mv("c1d2")), Verdict::Refused(_)));
    pupil.begin();
    pass(&mut pupil);
    assert!(matches!(pupil.exercise.verdict(), Verdict::Shown(_)));
    assert!(pupil.board.marks().refusal.is_some());
    pupil.tap(mv("c1c2"));
    assert_eq!(pupil.moves(), "");
}

#[test]
fn a_checkmate_is_not_the_stalemate_that_was_asked_for() {
    let mut pupil = at_step("lesson-mate", 2);
    assert_eq!(pupil.try_move(mv("a1d1")), Verdict::Missed(Miss::MatedInstead));
    assert!(pupil.board.table().outcome().is_some());
}

#[test]
fn each_lesson_on_a_mate_ends_in_that_mate_and_no_lesson_beyond_the_rules_has_rings() {
    let teaches_rules = |lesson: &Lesson| ["rules", "jieqi"].contains(&lesson.course.as_str());
    for lesson in Lesson::built_in().iter().filter(|lesson| !teaches_rules(lesson)) {
        for step in 0..lesson.step_count() {
            let mut pupil = at_step(&lesson.id, step);
            assert!(pupil.board.marks().highlights.is_empty());
            pass(&mut pupil);
            let patterns = Pattern::of(pupil.board.table().game().positions());
            let is_named = patterns.iter().any(|&it| Voice::ENGLISH.pattern(it) == lesson.title);
            assert_eq!(is_named, lesson.course == "mates", "{} {step}: {patterns:?}", lesson.id);
        }
    }
}

#[test]
fn a_stalemate_is_not_the_checkmate_that_was_asked_for() {
    let mut pupil = at_step("lesson-mate", 0);
    assert_eq!(pupil.try_move(mv("b1f1")), Verdict::Missed(Miss::StalematedInstead));
}

#[test]
fn a_lesson_goes_on_from_its_step_until_it_is_done() {
    let lesson = &Lesson::built_in()[1];
    let mut pupil = Pupil::with(Exercise::lesson(lesson), at_step(&lesson.id, 2).progress);
    assert_eq!(pupil.exercise.score(), (2, 3));
    pass(&mut pupil);
    assert_eq!(Pupil::with(Exercise::lesson(lesson), pupil.progress).exercise.score(), (0, 3));
}

#[test]
fn the_lessons_begin_where_the_player_was_placed() {
    let next =
        |progress: &Progress| Lesson::built_in()[progress.next_lesson().unwrap()].id.as_str();
    let mut progress = Progress::default();
    assert_eq!(next(&progress), "lesson-board");
    progress.mark_beaten(2);
    assert_eq!(next(&progress), "lesson-values");
    progress.place_at("tactics");
    assert_eq!(next(&progress), "lesson-fork");
}

#[test]
fn every_topic_of_the_coach_leads_to_a_lesson_and_puzzles_that_exist() {
    for topic in Topic::all() {
        let is_lesson = |id| Lesson::built_in().iter().any(|lesson| lesson.id == id);
        let is_theme = |theme| Puzzle::tally(&Progress::default(), theme).total > 0;
        assert!(topic.lesson().is_none_or(is_lesson) && topic.theme().is_none_or(is_theme));
        assert_eq!(topic.lesson().or(topic.theme()).is_none(), topic == Topic::Endings);
    }
}

#[test]
fn a_lesson_loses_a_star_for_each_step_with_help_and_keeps_its_best() {
    let lesson = Lesson::built_in().iter().find(|lesson| lesson.id == "lesson-chariot").unwrap();
    let (mut pupil, mut answers) = (Pupil::at(Exercise::lesson(lesson)), Vec::new());
    for _ in 0..lesson.step_count() {
        answers.push(pupil.hint());
        pass(&mut pupil);
        pupil.next_step();
    }
    assert_eq!(pupil.progress.stars(&lesson.id), 1);
    for (slips, earned, best) in [(true, 2, 2), (false, 3, 3), (true, 2, 3)] {
        pupil = Pupil::with(Exercise::lesson(lesson), pupil.progress);
        if slips {
            let wrong = pupil.board.legal_moves().into_iter().find(|&it| Some(it) != answers[0]);
            assert!(!pupil.play(wrong.unwrap()).is_good());
        }
        for answer in &answers {
            assert!(answer.is_none_or(|answer| pupil.play(answer).is_good()));
            pupil.next_step();
        }
        assert_eq!((pupil.exercise.stars(), pupil.progress.stars(&lesson.id)), (earned, best));
    }
}
