//! Guessing a master's moves. The game goes on as it was played, whatever the guess.

use xiangqi_coach::Solve;
use xiangqi_engine::Endgames;
use xiangqi_play::Job;
use xiangqi_rules::{Game, Move, Side};

use crate::judge::Judge;
use crate::task::{Round, Task, Work};
use crate::verdict::{Ruling, Verdict};
use crate::{Exercise, Goal, Progress};

struct Guessing {
    played: Game,
    first_ply: usize,
    /// Whether the present move has been shown, so that guessing it does not count.
    is_hinted: bool,
    good_guesses: usize,
    guesses: usize,
    endgames: Endgames,
}

impl Exercise {
    /// The pupil guesses `side`'s moves of the game `played`, from `ply` on. None if there are none.
    pub fn guess(played: Game, ply: usize, side: Side) -> Option<Self> {
        // Nobody can guess what a move of Jieqi turns over.
        if played.start().covers().is_some() {
            return None;
        }
        let first_ply =
            (ply..played.moves().len()).find(|&ply| played.positions()[ply].turn() == side)?;
        let task = Guessing {
            played,
            first_ply,
            is_hinted: false,
            good_guesses: 0,
            guesses: 0,
            endgames: Endgames::default(),
        };
        Some(Self::of(task, side))
    }
}

impl Task for Guessing {
    fn set_out(&mut self, _: &Progress) -> Work<Round> {
        (self.is_hinted, self.good_guesses, self.guesses) = (false, 0, 0);
        let mut game = self.played.clone();
        while game.moves().len() > self.first_ply {
            game.undo();
        }
        Work::Done(Some(Round::of(game)))
    }

    fn use_endgames(&mut self, endgames: Endgames) {
        self.endgames = endgames;
    }

    fn judge(&self, game: &Game, mv: Move) -> Work<Ruling> {
        let rest = &self.played.moves()[game.moves().len()..];
        let move_and_reply = rest.iter().copied().take(2).collect();
        let ruling = Ruling::play(Verdict::Right, move_and_reply, rest.len() <= 2);
        if rest.first() == Some(&mv) {
            return Work::Done(Some(ruling));
        }
        let (game, endgames) = (game.clone(), self.endgames.clone());
        Work::Running(Job::start(move |watch| {
            let judge = Judge {
                goal: Goal::Improve,
                game: &game,
                line: &ruling.moves,
                moves_left: 1,
                endgames,
                watch,
            };
            let verdict = if judge.is_as_good(mv) { Verdict::AsGood } else { Verdict::Worse };
            Some(Ruling { verdict, ..ruling })
        }))
    }

    fn record(&mut self, _: &Game, ruling: &Ruling, _: Solve, _: &mut Progress) {
        if ruling.verdict == Verdict::Unjudged {
            return;
        }
        self.guesses += 1;
        if ruling.verdict.is_good() && !self.is_hinted {
            self.good_guesses += 1;
        }
        self.is_hinted = false;
    }

    fn hint(&mut self, game: &Game, _: &mut Progress) -> Option<Move> {
        self.is_hinted = true;
        self.played.moves().get(game.moves().len()).copied()
    }

    fn score(&self) -> (usize, usize) {
        (self.good_guesses, self.guesses)
    }
}
