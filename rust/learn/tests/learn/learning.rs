//! Lessons and puzzles, played on a board by taps.

use std::time::{Duration, Instant};

use xiangqi_coach::{Pattern, Voice};
use xiangqi_play::{Attempt, Board, Goal, Input, Layout, Lesson, Puzzle, Remark, Tutor, Verdict};
use xiangqi_rules::{Bitboard, Move};

const LATER: Duration = Duration::from_secs(2);

fn tap(board: &mut Board, mv: Move) {
    let layout = Layout::new([930.0, 1070.0], false);
    for point in [mv.from, mv.to].map(|square| layout.point(square)) {
        board.input(Input::Press(point), &layout, Instant::now());
        board.input(Input::Release(point), &layout, Instant::now());
    }
}

fn pass(tutor: &mut Tutor, board: &mut Board) {
    tutor.show_hint(board);
    if let Some(&mv) = board.marks().arrows.first() {
        assert!(!tutor.is_passed() && !tutor.next_step(board, Instant::now()));
        tap(board, mv);
        tutor.advance(board, Instant::now());
    }
    assert!(tutor.is_passed(), "{} step {}", tutor.lesson().id, tutor.step());
}

fn at_step(id: &str, step: usize) -> (Tutor, Board) {
    let mut tutor = Tutor::new(Lesson::built_in().iter().find(|it| it.id == id).unwrap());
    let mut board = Board::default();
    tutor.begin(&mut board, Instant::now());
    for _ in 0..step {
        pass(&mut tutor, &mut board);
        tutor.next_step(&mut board, Instant::now());
    }
    (tutor, board)
}

#[test]
fn every_lesson_is_finished_by_its_hints() {
    assert_eq!(Lesson::built_in().len(), 30);
    for lesson in Lesson::built_in() {
        let (mut tutor, mut board) = at_step(&lesson.id, lesson.step_count() - 1);
        pass(&mut tutor, &mut board);
        assert!(tutor.is_finished() && !tutor.next_step(&mut board, Instant::now()));
    }
}

#[test]
fn a_wrong_move_stays_a_moment_and_is_taken_back() {
    let ((mut tutor, mut board), now) = (at_step("lesson-chariot", 0), Instant::now());
    let rings = board.marks().highlights;
    tap(&mut board, "b1b2".parse().unwrap());
    tutor.advance(&mut board, now);
    tutor.advance(&mut board, now);
    assert!(tutor.is_busy() && board.table().is_begun());
    tutor.advance(&mut board, now + LATER);
    assert!(!tutor.is_busy() && !board.table().is_begun());
    assert_eq!((tutor.remark(), board.marks().highlights), (Remark::Missed, rings));
}

#[test]
fn only_the_refusal_asked_for_passes_and_the_board_then_rests() {
    let (mut tutor, mut board) = at_step("lesson-chariot", 2);
    tap(&mut board, "c1d2".parse().unwrap());
    tutor.advance(&mut board, Instant::now());
    assert!(matches!(tutor.remark(), Remark::Refused(_)));
    tutor.begin(&mut board, Instant::now());
    pass(&mut tutor, &mut board);
    assert!(matches!(tutor.remark(), Remark::Shown(_)) && board.marks().refusal.is_some());
    tap(&mut board, "c1c2".parse().unwrap());
    assert!(!board.table().is_begun());
}

#[test]
fn a_checkmate_is_not_the_stalemate_that_was_asked_for() {
    let (mut tutor, mut board) = at_step("lesson-mate", 2);
    tap(&mut board, "a1d1".parse().unwrap());
    tutor.advance(&mut board, Instant::now());
    assert!(board.table().outcome().is_some() && tutor.remark() == Remark::MatedInstead);
}

fn verdict(attempt: &mut Attempt, board: &mut Board) -> Verdict {
    assert!(attempt.is_judging(board));
    let mut now = Instant::now();
    loop {
        if let Some(verdict) = attempt.advance(board, now) {
            return verdict;
        }
        now = (now + LATER).min(Instant::now() + 10 * LATER);
        std::thread::yield_now();
    }
}

#[test]
fn a_puzzle_takes_back_a_wrong_move_and_answers_a_right_one() {
    let puzzle =
        Puzzle::built_in().iter().find(|it| it.goal == Goal::Mate && it.moves() == 2).unwrap();
    let (mut attempt, mut board, now) =
        (Attempt::new(puzzle.clone()), Board::default(), Instant::now());
    attempt.begin(&mut board, now);
    let wrong = board.legal_moves().into_iter().find(|&mv| mv != puzzle.line[0]).unwrap();
    tap(&mut board, wrong);
    let defence = board.legal_moves()[0];
    tap(&mut board, defence);
    assert!(matches!(verdict(&mut attempt, &mut board), Verdict::Wrong | Verdict::Slow));
    attempt.advance(&mut board, now + 1000 * LATER);
    assert_eq!(board.table().game(), &puzzle.game);

    attempt.show_hint(&mut board, now);
    assert_eq!(
        (board.marks().highlights, board.marks().arrows.len()),
        (Bitboard::of(puzzle.line[0].from), 0)
    );
    attempt.show_hint(&mut board, now);
    assert_eq!(board.marks().arrows, puzzle.line[..1]);
    tap(&mut board, puzzle.line[0]);
    assert_eq!(verdict(&mut attempt, &mut board), Verdict::Right(puzzle.line[1]));
    tap(&mut board, puzzle.line[2]);
    assert_eq!(verdict(&mut attempt, &mut board), Verdict::Solved(None));
    assert!(!attempt.is_judging(&board) && board.table().game().moves() == puzzle.line);
}

#[test]
fn each_lesson_on_a_mate_ends_in_that_mate_and_no_lesson_beyond_the_rules_has_rings() {
    for lesson in Lesson::built_in().iter().filter(|it| it.course != "rules") {
        for step in 0..lesson.step_count() {
            let (mut tutor, mut board) = at_step(&lesson.id, step);
            assert!(board.marks().highlights.is_empty());
            pass(&mut tutor, &mut board);
            let patterns = Pattern::of(board.table().game().positions());
            let is_named = patterns.iter().any(|&it| Voice::ENGLISH.pattern(it) == lesson.title);
            assert_eq!(is_named, lesson.course == "mates", "{} {step}: {patterns:?}", lesson.id);
        }
    }
}
