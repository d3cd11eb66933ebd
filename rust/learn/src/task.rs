//! What one kind of exercise adds to the loop that they all share.

use std::time::Duration;

use xiangqi_coach::Solve;
use xiangqi_engine::Endgames;
use xiangqi_play::Job;
use xiangqi_rules::{Bitboard, Game, Move, Refusal};

use crate::ending_idea::EndingIdea;
use crate::progress::Progress;
use crate::verdict::{Ruling, Verdict};

/// What one kind of exercise decides. It never touches the board. Each `game` ends at the pupil's turn.
pub(crate) trait Task: Send {
    fn manner(&self) -> Manner {
        Manner::USUAL
    }

    /// The start of a round.
    fn set_out(&mut self, progress: &Progress) -> Work<Round>;

    fn judge(&self, game: &Game, mv: Move) -> Work<Ruling>;

    /// Takes note of a ruling as the pupil hears it. `solve` is how the round has gone so far.
    fn record(&mut self, game: &Game, ruling: &Ruling, solve: Solve, progress: &mut Progress);

    /// A move that would be right. Without one, the board's engine is asked.
    fn hint(&mut self, game: &Game, progress: &mut Progress) -> Option<Move>;

    /// What the hinted move is for, if the task can tell.
    fn idea(&self, _: &Game, _: Move) -> Option<EndingIdea> {
        None
    }

    /// See [`Exercise::score`](crate::Exercise::score).
    fn score(&self) -> (usize, usize);

    /// See [`Exercise::stars`](crate::Exercise::stars).
    fn stars(&self) -> u8 {
        0
    }

    /// The play that solves it from the present position, for a task that has any.
    fn solution(&self) -> Option<&[Move]> {
        None
    }

    /// For a task that has the engine judge moves.
    fn use_endgames(&mut self, _: Endgames) {}

    /// The word on a move that the rules refuse, if the task has one.
    fn judge_refusal(&self, _: Move, _: Refusal) -> Option<Verdict> {
        None
    }

    /// Moves on to the next step, if the task has steps and there is another.
    fn next_step(&mut self) -> bool {
        false
    }
}

/// How a task is presented.
pub(crate) struct Manner {
    /// The least time between a move and its verdict, and between one reply and the next.
    pub(crate) pause: Duration,
    /// How long a wrong move stays on the board after its verdict.
    pub(crate) wrong_move_stays: Duration,
    /// Whether the first hint only rings the piece.
    pub(crate) hints_piece_first: bool,
    /// Whether a restart wipes out earlier hints and wrong moves.
    pub(crate) forgives_on_restart: bool,
    /// Whether play goes on past a repetition, the move limit or bare material.
    pub(crate) plays_on: bool,
}

impl Manner {
    pub(crate) const USUAL: Self = Self {
        pause: Duration::from_millis(550),
        wrong_move_stays: Duration::ZERO,
        hints_piece_first: false,
        forgives_on_restart: true,
        plays_on: true,
    };
}

/// What is on the board when the pupil starts. The pupil has the side to move.
#[derive(Default)]
pub(crate) struct Round {
    pub(crate) game: Game,
    pub(crate) rings: Bitboard,
    /// Whether there is only something to read, and no move to make.
    pub(crate) is_passed: bool,
}

impl Round {
    pub(crate) fn of(game: Game) -> Self {
        Self { game, ..Self::default() }
    }
}

/// An answer that is ready at once, or that a job is working out. `None` means that the work failed.
pub(crate) enum Work<T> {
    Done(Option<T>),
    Running(Job<Option<T>>),
}

impl<T> Work<T> {
    pub(crate) fn is_finished(&self) -> bool {
        match self {
            Self::Done(_) => true,
            Self::Running(job) => job.is_finished(),
        }
    }

    /// It would wait for a job, so ask [`Self::is_finished`] first.
    pub(crate) fn finish(self) -> Option<T> {
        match self {
            Self::Done(answer) => answer,
            Self::Running(job) => job.finish().flatten(),
        }
    }
}
