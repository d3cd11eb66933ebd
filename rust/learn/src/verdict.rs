//! What an exercise says about the pupil's move.

use xiangqi_coach::Explanation;
use xiangqi_rules::{Move, Refusal};

/// The word on the pupil's last try.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Verdict {
    /// Nothing has been tried yet.
    #[default]
    #[strum(serialize = "task")]
    Untried,
    /// The move is right.
    Right,
    /// The move solves the puzzle.
    Solved,
    /// The defender's reply ends the puzzle against the solver.
    Lost,
    /// The move is not good enough, or not in the repertoire. It is taken back.
    Wrong,
    /// The move mates, but not in the number of moves asked for. It is taken back.
    Slow,
    /// The work of judging the move failed. It is taken back, and counts for nothing.
    Unjudged,
    /// The master played another move, which is no better.
    AsGood,
    /// The master played a better move.
    Worse,
    /// The move does not do what the lesson asked. It is taken back.
    Missed(Miss),
    /// The rules refuse a move in a lesson.
    Refused(Refusal),
    /// This refusal is what the lesson set out to show.
    Shown(Refusal),
}

impl Verdict {
    /// Whether the pupil did well.
    pub fn is_good(self) -> bool {
        matches!(self, Self::Right | Self::Solved | Self::AsGood | Self::Shown(_))
    }
}

/// How a legal move fails a lesson's step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Miss {
    /// The piece could be taken where it went.
    Exposed,
    /// It is check, where checkmate was asked for.
    OnlyCheck,
    /// It is checkmate, where stalemate was asked for.
    MatedInstead,
    /// It is stalemate, where checkmate was asked for.
    StalematedInstead,
    /// It is just another move.
    Other,
}

/// A verdict, with what follows from it.
#[derive(Default)]
pub(crate) struct Ruling {
    pub(crate) verdict: Verdict,
    /// What is played from the position before the pupil's move. Empty takes that move back.
    pub(crate) moves: Vec<Move>,
    pub(crate) ends_round: bool,
    /// The play that is expected after `moves`.
    pub(crate) line: Vec<Move>,
    /// The reply to a wrong move, which is shown on the board before both are taken back.
    pub(crate) punishment: Option<Move>,
    /// What a wrong move allows. Its first reply serves as the punishment.
    pub(crate) refutation: Option<Explanation>,
    /// Drawn on the board, to show what the move does.
    pub(crate) arrows: Vec<Move>,
}

impl Ruling {
    pub(crate) fn take_back(verdict: Verdict) -> Self {
        Self { verdict, ..Self::default() }
    }

    pub(crate) fn play(verdict: Verdict, moves: Vec<Move>, ends_round: bool) -> Self {
        Self { verdict, moves, ends_round, ..Self::default() }
    }
}
