//! Puzzles: how the engine judges them, and what they add to the progress.

use xiangqi_coach::{Solve, Topic};
use xiangqi_learn::{Exercise, Goal, Progress, Puzzle, Verdict};
use xiangqi_rules::{Bitboard, Game, RuleSet};

use crate::pupil::{Pupil, mv};

fn verdict(goal: Goal, fen: &str, line: &str, tried: &str) -> Verdict {
    let game = Game::new(fen.parse().unwrap(), RuleSet::STANDARD);
    let line = line.split_whitespace().map(mv).collect();
    Pupil::at(Exercise::puzzle(Puzzle { goal, game, line, ..Puzzle::default() }, 0)).play(mv(tried))
}

#[test]
fn any_mate_as_short_as_the_known_one_is_accepted() {
    let (in_one, in_two) = ("4k4/R8/9/9/9/9/9/9/1R7/3K5 w", "4k4/9/9/9/9/9/9/R8/1R7/5K3 w");
    assert_eq!(verdict(Goal::Mate, in_one, "b1b9", "b1b9"), Verdict::Solved);
    assert_eq!(verdict(Goal::Mate, in_one, "b1b9", "a8a7"), Verdict::Slow);
    assert_eq!(verdict(Goal::Mate, in_two, "a2a8 e9d9 b1b9", "b1b8"), Verdict::Right);
}

#[test]
fn any_move_that_gains_as_much_is_accepted() {
    let two_takers = "rnbakab2/9/1c5c1/p1p1p1p1p/9/R3r3R/2P1P1P2/1C5C1/9/1NBAKABN1 w";
    assert_eq!(verdict(Goal::Gain, two_takers, "a4e4", "i4e4"), Verdict::Solved);
    assert_eq!(verdict(Goal::Gain, two_takers, "a4e4", "a4a6"), Verdict::Wrong);
}

#[test]
fn a_composition_refuses_a_move_that_throws_the_win_away() {
    let race = "4k4/R8/9/9/9/9/9/8r/1R5r1/3K5 w";
    assert_eq!(verdict(Goal::Win, race, "", "b1b2"), Verdict::Wrong);
    assert_eq!(verdict(Goal::Win, race, "", "b1b9"), Verdict::Solved);
}

#[test]
fn a_puzzle_takes_back_a_wrong_move_and_answers_a_right_one() {
    let mut puzzles = (0..).map_while(Puzzle::built_in);
    let puzzle = puzzles.find(|puzzle| puzzle.goal == Goal::Mate && puzzle.moves() == 2).unwrap();
    let mut pupil = Pupil::at(Exercise::puzzle(puzzle.clone(), 0));
    let wrong = pupil.board.legal_moves().into_iter().find(|&mv| mv != puzzle.line[0]).unwrap();
    pupil.tap(wrong);
    // The solver cannot move for the defender.
    assert!(matches!(pupil.play(pupil.board.legal_moves()[0]), Verdict::Wrong | Verdict::Slow));
    assert_eq!(pupil.board.table().game(), &puzzle.game);

    assert_eq!(pupil.hint(), None);
    assert_eq!(pupil.board.marks().highlights, Bitboard::of(puzzle.line[0].from));
    assert_eq!(pupil.hint(), Some(puzzle.line[0]));
    assert_eq!((pupil.play(puzzle.line[0]), pupil.exercise.score()), (Verdict::Right, (1, 2)));
    assert_eq!(pupil.play(puzzle.line[2]), Verdict::Solved);
    assert!(pupil.exercise.is_passed() && pupil.board.table().game().moves() == puzzle.line);
}

#[test]
fn a_restart_does_not_undo_a_hint_and_the_daily_puzzle_makes_a_streak() {
    let (day, puzzle) = (20_000, Puzzle::of_day(20_000).unwrap());
    let mut pupil = Pupil::at(Exercise::puzzle(puzzle.clone(), day));
    pupil.hint();
    for _ in 0..2 {
        pupil.begin();
        for &mv in puzzle.line.iter().step_by(2) {
            assert!(pupil.play(mv).is_good());
        }
    }
    let journal = pupil.progress.journal();
    assert_eq!((journal.solve(&puzzle.id), journal.streak(day)), (Some(Solve::Hinted), 1));
    assert_eq!((journal.lines().count(), Puzzle::tally(&pupil.progress, "").done), (2, 1));
}

#[test]
fn a_mistake_comes_back_and_is_refuted_on_the_board_when_it_is_made_again() {
    let fen = "rnbakab1r/9/1c4nc1/p1p1p1p1p/9/9/P1P1P1P1P/1C2C4/9/RNBAKABNR w";
    let (mut progress, blunder) = (Progress::default(), mv("e2e6"));
    let game = Game::new(fen.parse().unwrap(), RuleSet::STANDARD);
    Puzzle::retry(game, blunder, mv("h0g2")).remember(Some(Topic::LoosePieces), &mut progress);
    let tomorrow = Progress::now() + 86_400_000;
    let [retry] = Puzzle::due(&progress, tomorrow).try_into().unwrap();
    assert_eq!(Puzzle::mistakes(&progress, Topic::LoosePieces), std::slice::from_ref(&retry));
    assert!(Puzzle::mistakes(&progress, Topic::Forks).is_empty());

    let mut pupil = Pupil::at(Exercise::puzzle(retry.clone(), 0));
    assert_eq!((pupil.try_move(blunder), pupil.moves()), (Verdict::Wrong, "e2e6 g7e6".into()));
    pupil.tap(mv("a3a4"));
    assert_eq!(pupil.moves(), "e2e6 g7e6");
    pupil.settle();
    assert_eq!((pupil.moves(), pupil.exercise.solve()), (String::new(), Solve::Failed));

    let mut pupil = Pupil::with(Exercise::puzzle(retry, 0), progress);
    assert_eq!(pupil.play(mv("h0g2")), Verdict::Solved);
    // The journal has the mistake, its topic and its recall, but that is no solved puzzle.
    assert_eq!((pupil.progress.journal().lines().count(), pupil.progress.done().count()), (3, 0));
}

#[test]
fn a_retry_takes_any_sound_move_and_says_what_is_wrong_with_a_bad_one() {
    let fen = "rnbakab1r/9/1c4nc1/p1p1p1p1p/9/9/P1P1P1P1P/1C2C4/9/RNBAKABNR w";
    let game = Game::new(fen.parse().unwrap(), RuleSet::STANDARD);
    let mut pupil = Pupil::at(Exercise::puzzle(Puzzle::retry(game, mv("e2e6"), mv("h0g2")), 0));
    assert_eq!(pupil.play(mv("b2b9")), Verdict::Wrong);
    assert!(!pupil.exercise.refutation().unwrap().findings.is_empty());
    pupil.hint();
    assert_eq!((pupil.exercise.verdict(), pupil.exercise.refutation()), (Verdict::Untried, None));
    assert_eq!(pupil.play(mv("g3g4")), Verdict::Solved);
}

#[test]
fn the_first_puzzles_take_one_move() {
    let mut progress = Progress::default();
    for _ in 0..8 {
        let puzzle = Puzzle::next(&progress, "", "").unwrap();
        assert_eq!(puzzle.moves(), 1, "{}", puzzle.id);
        progress.mark_done(&puzzle.id);
    }
    assert_eq!(Puzzle::next(&Progress::default(), "mate-in-2", "").unwrap().moves(), 2);
}

#[test]
fn a_puzzle_whose_solution_is_shown_is_listed_as_failed_until_it_is_solved_alone() {
    let puzzle = Puzzle::built_in(0).unwrap();
    let mut pupil = Pupil::at(Exercise::puzzle(puzzle.clone(), 0));
    let shown = pupil.exercise.reveal(&mut pupil.progress);
    assert_eq!(shown, Some((*puzzle.game.position(), puzzle.line.clone())));
    assert_eq!(pupil.play(puzzle.line[0]), Verdict::Solved);
    assert_eq!(Puzzle::failed(&pupil.progress), std::slice::from_ref(&puzzle));

    let mut pupil = Pupil::with(Exercise::puzzle(puzzle.clone(), 0), pupil.progress);
    pupil.play(puzzle.line[0]);
    assert!(Puzzle::failed(&pupil.progress).is_empty());
}

#[test]
fn any_practice_keeps_the_streak_and_is_noted_once_a_day() {
    let mut progress = Progress::default();
    for day in [7, 8, 8] {
        progress.note_practice(day);
    }
    let journal = progress.journal();
    assert_eq!((journal.streak(9), journal.lines().count()), (2, 2));
    assert!(!journal.has_solved_daily(8));
}

#[test]
fn a_failed_composition_is_marked_and_comes_back_without_its_book() {
    let text = "[FEN \"4k4/R8/9/9/9/9/9/8r/1R5r1/3K5 w\"]\n[Result \"1-0\"]\n1. b1b9 1-0";
    let book = xiangqi_records::Collection::open(text.as_bytes()).unwrap();
    let puzzle = Puzzle::from_record(&book.games().next().unwrap().unwrap().record).unwrap();
    let mut pupil = Pupil::at(Exercise::puzzle(puzzle.clone(), 0));
    assert_eq!(["b1b2", "b1b9"].map(|it| pupil.play(mv(it))), [Verdict::Wrong, Verdict::Solved]);

    let mut saved = Progress::default();
    saved.merge(Default::default(), pupil.progress.journal().lines().map(String::from).collect());
    assert_eq!(Puzzle::due(&saved, Progress::now()), []);
    let due = Puzzle::due(&saved, Progress::now() + 86_400_000);
    assert_eq!([&due[..], &Puzzle::failed(&saved)], [std::slice::from_ref(&puzzle); 2]);
    assert_eq!(saved.journal().puzzles().rating(), None);

    let mut pupil = Pupil::with(Exercise::puzzle(due[0].clone(), 0), saved);
    pupil.play(mv("b1b9"));
    assert!(!pupil.progress.has_failed(&puzzle.id));
}

#[test]
fn there_are_enough_of_each_tactic_and_a_defence_must_stop_the_mate() {
    for theme in ["fork", "pin", "cannon-screen", "trapped-piece", "defence"] {
        assert!(Puzzle::tally(&Progress::default(), theme).total >= 150, "{theme}");
    }
    let mut puzzles = (0..).map_while(Puzzle::built_in);
    let puzzle = puzzles.find(|puzzle| puzzle.goal == Goal::Defend).unwrap();
    let mut pupil = Pupil::at(Exercise::puzzle(puzzle.clone(), 0));
    let wrong = pupil.board.legal_moves().into_iter().find(|&mv| mv != puzzle.line[0]).unwrap();
    assert_eq!([wrong, puzzle.line[0]].map(|it| pupil.play(it)), [Verdict::Wrong, Verdict::Solved]);
}
