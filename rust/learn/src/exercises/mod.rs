//! Practice against a partner that judges each move: a repertoire, a master's game, or an ending.

mod drill;
mod ending;
mod guess;

use std::collections::VecDeque;
use std::time::Instant;

pub use ending::Ending;
use xiangqi_engine::Endgames;
use xiangqi_records::Record;
use xiangqi_rules::{Game, Move, Position, Side};

use super::solving::PAUSE;
use crate::progress::Progress;
use xiangqi_play::Board;
use xiangqi_play::{Player, Seats, Table};

/// What an exercise says about the pupil's last move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Feedback {
    /// It is not ready yet.
    Preparing,
    /// No move has been made.
    Task,
    /// The move is right.
    Right,
    /// The repertoire has another move. It is taken back.
    Unrecorded,
    /// The master played another move, which is no better.
    AsGood,
    /// The master played a better move.
    Worse,
    /// The move turns a win into a draw, or a draw into a loss. It is taken back.
    Spoils,
}

struct Ruling {
    feedback: Feedback,
    /// What is played from the position before the pupil's move.
    moves: Vec<Move>,
    is_last: bool,
}

trait Partner: Send {
    /// The game at the pupil's first turn of a new round; none until it is ready.
    fn set_out(&mut self, progress: &Progress) -> Option<Game>;

    /// Called until it gives its ruling.
    fn judge(&mut self, game: &Game, mv: Move, progress: &mut Progress) -> Option<Ruling>;

    fn hint(&mut self, game: &Game, progress: &mut Progress) -> Option<Move>;

    /// So many of so many.
    fn score(&self) -> (usize, usize);

    /// How far [`Self::set_out`] has come, from 0 to 1.
    fn readiness(&self) -> f32 {
        1.0
    }
}

/// A pupil and a partner at one board.
pub struct Exercise {
    partner: Box<dyn Partner>,
    side: Side,
    /// All that is settled; none between rounds.
    game: Option<Game>,
    /// The end of `game` that the board has yet to show.
    unshown: VecDeque<Move>,
    since: Option<Instant>,
    feedback: Feedback,
    answer: Option<(Position, Move)>,
    is_finished: bool,
}

impl Exercise {
    /// The pupil plays `side`'s recorded moves, and the partner the other's. None if there are none.
    pub fn drill(record: Record, side: Side) -> Option<Self> {
        Some(Self::with(drill::Drill::new(record, side)?, side))
    }

    /// The pupil guesses `side`'s moves of `game`, from `ply` on. None if there are none.
    pub fn guess(game: Game, ply: usize, side: Side) -> Option<Self> {
        Some(Self::with(guess::Guess::new(game, ply, side)?, side))
    }

    /// The pupil plays Red against perfect play, from a fresh position each round.
    pub fn ending(ending: &'static Ending, endgames: Endgames) -> Self {
        Self::with(ending::Sparring::new(ending, endgames), Side::Red)
    }

    fn with(partner: impl Partner + 'static, side: Side) -> Self {
        let (partner, feedback) = (Box::new(partner), Feedback::Preparing);
        Self {
            partner,
            side,
            game: None,
            unshown: VecDeque::new(),
            since: None,
            feedback,
            answer: None,
            is_finished: false,
        }
    }

    /// The pupil's side.
    pub fn side(&self) -> Side {
        self.side
    }

    /// The word on the last move.
    pub fn feedback(&self) -> Feedback {
        self.feedback
    }

    /// The move that was played for the pupil's last one, with the position before it.
    pub fn answer(&self) -> Option<(Position, Move)> {
        self.answer
    }

    /// Whether the round is over.
    pub fn is_finished(&self) -> bool {
        self.is_finished && self.unshown.is_empty()
    }

    /// The repertoire's moves that are known, the guesses as good as the master's, or the moves that
    /// an ending has been held for; and of how many.
    pub fn score(&self) -> (usize, usize) {
        self.partner.score()
    }

    /// From 0 to 1, while it is [`Feedback::Preparing`].
    pub fn readiness(&self) -> f32 {
        self.partner.readiness()
    }

    /// Has [`Self::advance`] set out a new round.
    pub fn next_round(&mut self) {
        (self.game, self.since, self.is_finished) = (None, None, false);
        self.feedback = Feedback::Preparing;
        self.unshown.clear();
    }

    /// Whether [`Self::advance`] has anything to do.
    pub fn is_busy(&self, board: &Board) -> bool {
        self.game.as_ref().is_none_or(|it| it.moves() != board.table().game().moves())
    }

    /// Judges the pupil's move and replies, each after a pause. Says whether there is new feedback.
    pub fn advance(&mut self, board: &mut Board, progress: &mut Progress, now: Instant) -> bool {
        let has_waited = now.saturating_duration_since(*self.since.get_or_insert(now)) >= PAUSE;
        let has_news = match &self.game {
            None => self.set_out(board, progress, now),
            _ if !self.is_busy(board) => {
                self.since = None;
                false
            }
            _ if !has_waited => false,
            _ if self.unshown.is_empty() => self.judge(board, progress, now),
            _ => self.show_next(board, now),
        };
        board.set_locked(self.is_finished || self.is_busy(board));
        has_news
    }

    /// Draws a move that would be right.
    pub fn show_hint(&mut self, board: &mut Board, progress: &mut Progress) {
        if let Some(game) = self.game.as_ref().filter(|_| !self.is_finished && !self.is_busy(board))
        {
            board.marks_mut().arrows = self.partner.hint(game, progress).into_iter().collect();
        }
    }

    fn set_out(&mut self, board: &mut Board, progress: &Progress, now: Instant) -> bool {
        let Some(game) = self.partner.set_out(progress) else { return false };
        let mut seats = Seats { players: [Player::Script; 2], ..board.table().seats() };
        seats.players[self.side.index()] = Player::Person;
        board.set_plays_on(true, now);
        board.start(Table::taking_over(game.clone(), seats, None), now);
        (self.game, self.since, self.feedback) = (Some(game), None, Feedback::Task);
        true
    }

    fn judge(&mut self, board: &mut Board, progress: &mut Progress, now: Instant) -> bool {
        let (Some(game), Some(&mv)) = (&mut self.game, board.table().game().moves().last()) else {
            return false;
        };
        let Some(ruling) = self.partner.judge(game, mv, progress) else { return false };
        self.answer = ruling.moves.first().map(|&mv| (*game.position(), mv));
        _ = ruling.moves.iter().try_for_each(|&mv| game.play_on(mv));
        (self.feedback, self.is_finished) = (ruling.feedback, ruling.is_last);
        self.unshown = ruling.moves.into();
        if self.unshown.pop_front_if(|it| *it == mv).is_some() {
            self.show_next(board, now);
        } else {
            board.take_back(now);
            self.since = None;
        }
        true
    }

    /// Says whether that ends the round.
    fn show_next(&mut self, board: &mut Board, now: Instant) -> bool {
        self.unshown.pop_front().inspect(|&mv| _ = board.make_move(mv, now));
        self.since = None;
        self.is_finished()
    }
}
