//! Guessing a master's moves. The game goes on as it was played, whatever the guess.

use xiangqi_rules::{Game, Move, Side};

use super::{Feedback, Partner, Ruling};
use crate::goal::Goal;
use crate::judge::Judge;
use crate::progress::Progress;
use xiangqi_play::Job;

pub(super) struct Guess {
    played: Game,
    first_ply: usize,
    weighing: Option<Job<bool>>,
    is_hinted: bool,
    score: (usize, usize),
}

impl Guess {
    pub(super) fn new(played: Game, ply: usize, side: Side) -> Option<Self> {
        let first_ply =
            (ply..played.moves().len()).find(|&ply| played.positions()[ply].turn() == side)?;
        Some(Self { played, first_ply, weighing: None, is_hinted: false, score: (0, 0) })
    }
}

impl Partner for Guess {
    fn set_out(&mut self, _: &Progress) -> Option<Game> {
        (self.weighing, self.is_hinted, self.score) = (None, false, (0, 0));
        let mut game = self.played.clone();
        while game.moves().len() > self.first_ply {
            game.undo();
        }
        Some(game)
    }

    fn judge(&mut self, game: &Game, mv: Move, _: &mut Progress) -> Option<Ruling> {
        let rest = &self.played.moves()[game.moves().len()..];
        let actual = *rest.first()?;
        let feedback = if mv == actual {
            Feedback::Right
        } else {
            let game = game.clone();
            self.weighing.get_or_insert_with(|| {
                Job::start(move |watch| {
                    Judge {
                        goal: Goal::Improve,
                        game: &game,
                        line: &[actual],
                        moves_left: 1,
                        watch,
                    }
                    .is_as_good(mv)
                })
            });
            let is_as_good = self.weighing.take_if(|it| it.is_finished())?.finish();
            match is_as_good {
                Some(true) => Feedback::AsGood,
                Some(false) => Feedback::Worse,
                // The work failed, which says nothing of the move. It is taken back.
                None => {
                    return Some(Ruling {
                        feedback: Feedback::Task,
                        moves: Vec::new(),
                        is_last: false,
                    });
                }
            }
        };
        let counts = !std::mem::take(&mut self.is_hinted) && feedback != Feedback::Worse;
        self.score = (self.score.0 + usize::from(counts), self.score.1 + 1);
        Some(Ruling {
            feedback,
            moves: rest.iter().copied().take(2).collect(),
            is_last: rest.len() <= 2,
        })
    }

    fn hint(&mut self, game: &Game, _: &mut Progress) -> Option<Move> {
        self.is_hinted = true;
        self.played.moves().get(game.moves().len()).copied()
    }

    fn score(&self) -> (usize, usize) {
        self.score
    }
}
