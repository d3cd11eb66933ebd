//! Puzzles: how the engine judges them, and what they add to the progress.

use xiangqi_coach::Solve;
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
    Puzzle::retry(game, blunder, mv("h0g2")).remember(&mut progress);
    let tomorrow = Progress::now() + 86_400_000;
    let [retry] = Puzzle::due(&progress, tomorrow).try_into().unwrap();

    let mut pupil = Pupil::at(Exercise::puzzle(retry.clone(), 0));
    assert_eq!((pupil.try_move(blunder), pupil.moves()), (Verdict::Wrong, "e2e6 g7e6".into()));
    pupil.tap(mv("a3a4"));
    assert_eq!(pupil.moves(), "e2e6 g7e6");
    pupil.settle();
    assert_eq!((pupil.moves(), pupil.exercise.solve()), (String::new(), Solve::Failed));

    let mut pupil = Pupil::with(Exercise::puzzle(retry, 0), progress);
    assert_eq!(pupil.play(mv("h0g2")), Verdict::Solved);
    // The journal has the mistake and its recall, but that is no solved puzzle.
    assert_eq!((pupil.progress.journal().lines().count(), pupil.progress.done().count()), (2, 0));
}
