//! The engine as a judge of puzzles and of whole games.

use xiangqi_learn::{Attempt, Goal, Puzzle, Verdict};
use xiangqi_rules::{Game, Move, RuleSet};

fn moves(line: &str) -> Vec<Move> {
    line.split_whitespace().map(|name| name.parse().unwrap()).collect()
}

fn game(fen: &str, line: &str) -> Game {
    let mut game = Game::new(fen.parse().unwrap(), RuleSet::STANDARD);
    moves(line).into_iter().for_each(|mv| game.play(mv).unwrap());
    game
}

fn verdict(goal: Goal, fen: &str, line: &str, tried: &str) -> Verdict {
    let mut attempt = Attempt::new(Puzzle {
        id: String::new(),
        goal,
        grade: 0,
        game: game(fen, ""),
        played: None,
        line: moves(line),
    });
    attempt.submit(tried.parse().unwrap());
    loop {
        match attempt.poll() {
            Some(verdict) => return verdict,
            None => std::thread::sleep(std::time::Duration::from_millis(1)),
        }
    }
}

#[test]
fn any_mate_as_short_as_the_known_one_is_accepted() {
    let (in_one, in_two) = ("4k4/R8/9/9/9/9/9/9/1R7/3K5 w", "4k4/9/9/9/9/9/9/R8/1R7/5K3 w");
    assert_eq!(verdict(Goal::Mate, in_one, "b1b9", "b1b9"), Verdict::Solved(None));
    assert_eq!(verdict(Goal::Mate, in_one, "b1b9", "a8a7"), Verdict::Slow);
    assert!(matches!(verdict(Goal::Mate, in_two, "a2a8 e9d9 b1b9", "b1b8"), Verdict::Right(_)));
}

#[test]
fn any_move_that_gains_as_much_is_accepted() {
    let two_takers = "rnbakab2/9/1c5c1/p1p1p1p1p/9/R3r3R/2P1P1P2/1C5C1/9/1NBAKABN1 w";
    assert_eq!(verdict(Goal::Gain, two_takers, "a4e4", "i4e4"), Verdict::Solved(None));
    assert_eq!(verdict(Goal::Gain, two_takers, "a4e4", "a4a6"), Verdict::Wrong);
}

#[test]
fn a_composition_refuses_a_move_that_throws_the_win_away() {
    let race = "4k4/R8/9/9/9/9/9/8r/1R5r1/3K5 w";
    assert_eq!(verdict(Goal::Win, race, "", "b1b2"), Verdict::Wrong);
    assert_eq!(verdict(Goal::Win, race, "", "b1b9"), Verdict::Solved(None));
}
