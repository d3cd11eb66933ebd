//! What a table's move in an ending is for.

use xiangqi_engine::{Endgames, Exact};
use xiangqi_rules::{Kind, Move, Piece, Position, attacks};

/// The pupil's moves within which a capture counts as a move's purpose.
const NEAR_MOVES: usize = 4;

/// The idea behind a hint in an ending.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EndingIdea {
    /// It leaves the opponent without a move.
    Finish,
    /// It takes this piece.
    Take(Kind),
    /// It answers a check.
    Escape,
    /// The opponent would do better to pass, and may not.
    Zugzwang,
    /// Against the best defence, this piece falls within a few moves.
    Hunt(Kind),
    /// The general steps onto an open file, which the other general then cannot enter.
    TakeFile,
    /// It gives check.
    Drive,
    /// It leaves the enemy general fewer steps.
    Confine,
    /// None of those: this piece goes where the win needs it.
    Regroup(Kind),
    /// The defender would lose by passing, and this many moves hold.
    Parry(usize),
    /// The defender could pass, and needs only a move that spoils nothing.
    Wait,
}

impl EndingIdea {
    /// None unless the tables in memory say that `mv` wins or draws.
    pub fn of(endgames: &Endgames, position: &Position, mv: Move) -> Option<Self> {
        let after = position.after(mv);
        let value = endgames.probe(&after).filter(|value| !value.is_win())?;
        Some(match position.piece_at(mv.to) {
            _ if !after.has_legal_move() => Self::Finish,
            Some(piece) => Self::Take(piece.kind),
            None if position.is_check() => Self::Escape,
            None if value == Exact::Draw => Self::of_defence(endgames, position),
            None => Self::of_attack(endgames, position, mv)?,
        })
    }

    fn of_defence(endgames: &Endgames, position: &Position) -> Self {
        let moves = endgames.ranked_moves(position);
        match passed(position).and_then(|passed| endgames.probe(&passed)) {
            Some(value) if value.is_win() => {
                Self::Parry(moves.iter().filter(|(_, value)| !value.is_loss()).count())
            }
            _ => Self::Wait,
        }
    }

    fn of_attack(endgames: &Endgames, position: &Position, mv: Move) -> Option<Self> {
        let (after, mover) = (position.after(mv), position.piece_at(mv.from)?.kind);
        let by_passing = passed(&after).and_then(|passed| endgames.probe(&passed));
        let is_zugzwang = match (endgames.probe(&after)?, by_passing) {
            (Exact::Loss(plies), Some(Exact::Win(after_pass))) => after_pass > plies,
            (_, by_passing) => by_passing.is_some_and(|value| !value.is_win()),
        };
        let file_is_open = || {
            let ahead = attacks::chariot(mv.to, after.occupancy()) & !after.occupied();
            ahead.intersects(Piece::new(after.turn(), Kind::General).possible_points())
        };
        let steps_before = passed(position).map_or(0, |passed| generals_steps(&passed));
        Some(match first_to_fall(endgames, &after) {
            Some(kind) => Self::Hunt(kind),
            None if after.is_check() => Self::Drive,
            None if mover == Kind::General && mv.from.file() != mv.to.file() && file_is_open() => {
                Self::TakeFile
            }
            None if generals_steps(&after) < steps_before => Self::Confine,
            None if is_zugzwang => Self::Zugzwang,
            None => Self::Regroup(mover),
        })
    }
}

/// The same position with the other side to move. None in check.
fn passed(position: &Position) -> Option<Position> {
    let mut passed = (!position.is_check()).then_some(*position)?;
    passed.pass();
    Some(passed)
}

fn generals_steps(position: &Position) -> usize {
    let general = position.general(position.turn());
    position.legal_moves().iter().filter(|mv| mv.from == general).count()
}

/// The piece that the side to move soon loses, if it takes nothing first.
fn first_to_fall(endgames: &Endgames, lost: &Position) -> Option<Kind> {
    let mut position = *lost;
    for mv in endgames.mating_line(lost).into_iter().take(2 * NEAR_MOVES) {
        if let Some(piece) = position.piece_at(mv.to) {
            return (piece.side == lost.turn()).then_some(piece.kind);
        }
        position.play(mv);
    }
    None
}
