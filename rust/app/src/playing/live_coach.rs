//! The coach during a game: it holds the reply after a blunder, and gives a hint in three steps.

use xiangqi_coach::{Advice, Coach, Explanation, Lapse};
use xiangqi_engine::Endgames;
use xiangqi_play::{Board, Job, Player, Table};
use xiangqi_rules::{Bitboard, Game};

/// How far a hint has gone.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hint<'a> {
    /// The search for it is under way.
    Coming,
    /// Only its idea is told.
    Idea(&'a Advice),
    /// The piece to move is ringed.
    Piece,
    /// The move is drawn.
    Move,
}

#[derive(Default)]
enum State {
    #[default]
    Silent,
    Weighing(Job<Option<Explanation>>),
    Warning(Box<Explanation>),
    Advising(Job<Option<Advice>>),
    Hinting {
        advice: Advice,
        times_asked: u32,
    },
}

/// Follows one board. A warning or a hint makes its game unrated.
#[derive(Default)]
pub struct LiveCoach {
    state: State,
}

impl LiveCoach {
    /// Drops any warning or hint, as when the game has changed or the player plays on.
    pub fn forget(&mut self) {
        self.state = State::Silent;
    }

    /// Looks at the move that has just been made, if it was the player's and the game goes on.
    pub fn weigh_last_move(&mut self, table: &Table, endgames: Endgames) {
        let mut game = table.game().clone();
        if let Some(mv) = game.undo()
            && table.own_side() == Some(game.position().turn())
            && table.outcome().is_none()
            && !table.is_jieqi()
        {
            self.state = State::Weighing(Job::start(move |watch| {
                Coach::new().with_endgames(endgames).judge(&game, mv, watch.stop_flag()).ok()
            }));
        }
    }

    /// Gives the idea of a good move, then the piece, and then the move itself.
    pub fn ask_for_hint(&mut self, board: &mut Board, endgames: Endgames) {
        if board.table().mover() != Player::Person || !board.allow_help() {
            return;
        }
        board.view(usize::MAX);
        // The coach knows only Xiangqi, so in Jieqi the board draws the engine's move.
        if board.table().is_jieqi() {
            board.request_hint();
            return;
        }
        if let State::Hinting { advice, times_asked } = &mut self.state {
            *times_asked = times_asked.saturating_add(1);
            board.marks_mut().highlights = Bitboard::of(advice.mv.from);
            if *times_asked > 2 {
                board.marks_mut().arrows = vec![advice.mv];
            }
        } else {
            self.state = State::Advising(advise(board.table().game().clone(), endgames));
        }
    }

    /// Whether a search is under way.
    pub fn is_busy(&self) -> bool {
        matches!(self.state, State::Weighing(_) | State::Advising(_))
    }

    /// Whether that search has ended.
    pub fn has_answer(&self) -> bool {
        match &self.state {
            State::Weighing(job) => job.is_finished(),
            State::Advising(job) => job.is_finished(),
            _ => false,
        }
    }

    /// Turns its answer into a warning or a hint, once it [`Self::has_answer`].
    pub fn take_answer(&mut self, board: &mut Board) {
        self.state = match std::mem::take(&mut self.state) {
            State::Weighing(job) => match job.finish().flatten() {
                // A blunder that the coach cannot explain is left for the review.
                Some(explanation)
                    if explanation.lapse == Some(Lapse::Blunder)
                        && !explanation.findings.is_empty() =>
                {
                    board.allow_help();
                    State::Warning(Box::new(explanation))
                }
                _ => State::Silent,
            },
            State::Advising(job) => match job.finish().flatten() {
                Some(advice) => State::Hinting { advice, times_asked: 1 },
                None => State::Silent,
            },
            unchanged => unchanged,
        };
    }

    /// Whether the opponent has to wait.
    pub fn is_holding(&self) -> bool {
        matches!(self.state, State::Weighing(_) | State::Warning(_))
    }

    /// What is wrong with the player's last move, if it was a blunder.
    pub fn warning(&self) -> Option<&Explanation> {
        if let State::Warning(explanation) = &self.state { Some(explanation) } else { None }
    }

    /// The hint, if one was asked for.
    pub fn hint(&self) -> Option<Hint<'_>> {
        match &self.state {
            State::Advising(_) => Some(Hint::Coming),
            State::Hinting { advice, times_asked: 1 } => Some(Hint::Idea(advice)),
            State::Hinting { times_asked: 2, .. } => Some(Hint::Piece),
            State::Hinting { .. } => Some(Hint::Move),
            _ => None,
        }
    }
}

/// Looks for a good move and its idea. It is the move that the coach measures the others by.
pub fn advise(game: Game, endgames: Endgames) -> Job<Option<Advice>> {
    Job::start(move |watch| Coach::new().with_endgames(endgames).advise(&game, watch.stop_flag()))
}
