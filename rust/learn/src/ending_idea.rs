//! What a table's move in an ending is for.

use xiangqi_engine::{Endgames, Exact};
use xiangqi_rules::{Kind, Move, Piece, Position, Square, attacks};

/// The pupil's moves within which a capture counts as a move's purpose.
const NEAR_MOVES: usize = 4;
const CENTRE_FILE: u8 = 4;

/// The idea behind a hint in an ending.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EndingIdea {
    /// It is checkmate.
    Mate,
    /// It leaves the opponent without a move, though not in check.
    Stalemate,
    /// It takes this piece.
    Take(Kind),
    /// It answers a check.
    Escape,
    /// The opponent would do better to pass, and may not.
    Zugzwang,
    /// It threatens to mate with the next move.
    ThreatenMate,
    /// The piece that moves attacks this one.
    Attack(Kind),
    /// A soldier steps nearer to the enemy general.
    CloseIn,
    /// It is quiet, but against the best defence this piece falls within a few moves.
    Hunt(Kind),
    /// The general steps onto an open file, which the other general then cannot enter.
    TakeFile,
    /// The general steps onto the centre file, behind a piece.
    TakeCentre,
    /// It gives check.
    Drive,
    /// It leaves the enemy general fewer steps.
    Confine,
    /// It is quiet, but against the best defence this piece, which moves, gives the next check.
    Deploy(Kind),
    /// None of those. Mate is this many moves off after it, if the table knows how many.
    Regroup(Option<u32>),
    /// It stops a mate in one.
    StopMate,
    /// The defender would lose this piece by passing, and the game with it.
    Save(Kind),
    /// The defender would lose by passing, but not at once.
    Parry,
    /// The defender could pass, and needs only a move that spoils nothing.
    Wait,
}

impl EndingIdea {
    /// None unless the tables in memory say that `mv` wins or draws.
    pub fn of(endgames: &Endgames, position: &Position, mv: Move) -> Option<Self> {
        let after = position.after(mv);
        let value = endgames.probe(&after).filter(|value| !value.is_win())?;
        Some(match position.piece_at(mv.to) {
            _ if !after.has_legal_move() && after.is_check() => Self::Mate,
            _ if !after.has_legal_move() => Self::Stalemate,
            Some(piece) => Self::Take(piece.kind),
            None if position.is_check() => Self::Escape,
            None if value == Exact::Draw => Self::of_defence(endgames, position),
            None => Self::of_attack(endgames, position, mv)?,
        })
    }

    fn of_defence(endgames: &Endgames, position: &Position) -> Self {
        let threat =
            passed(position).and_then(|passed| endgames.ranked_moves(&passed).first().copied());
        match threat {
            Some((_, Exact::Win(1))) => Self::StopMate,
            Some((mv, value)) if value.is_win() => {
                position.piece_at(mv.to).map_or(Self::Parry, |piece| Self::Save(piece.kind))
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
        let general_sidesteps = mover == Kind::General && mv.from.file() != mv.to.file();
        // What the move does on the board comes before what it leads to.
        Some(if after.is_check() {
            Self::Drive
        } else if by_passing == Some(Exact::Win(1)) {
            Self::ThreatenMate
        } else if general_sidesteps && file_is_open() {
            Self::TakeFile
        } else if let Some(kind) = newly_attacked(position, mv) {
            Self::Attack(kind)
        } else if generals_steps(&after) < steps_before {
            Self::Confine
        } else if mover == Kind::Soldier && is_closing_in(&after, mv) {
            Self::CloseIn
        } else if general_sidesteps && mv.to.file() == CENTRE_FILE {
            Self::TakeCentre
        } else if is_zugzwang {
            Self::Zugzwang
        } else {
            Self::of_sequel(endgames, &after, mv.to)?
        })
    }

    /// What the quiet move to `arrival` leads to, against the best defence.
    fn of_sequel(endgames: &Endgames, after: &Position, arrival: Square) -> Option<Self> {
        let sequel = endgames.mating_line(after);
        Some(if let Some(kind) = first_to_fall(after, &sequel) {
            Self::Hunt(kind)
        } else if gives_next_check(after, &sequel, arrival) {
            Self::Deploy(after.piece_at(arrival)?.kind)
        } else if let Exact::Loss(plies) = endgames.probe(after)? {
            Self::Regroup(Some(plies / 2))
        } else {
            Self::Regroup(None)
        })
    }
}

/// A piece that the mover could take next, and could not take from where it stood.
fn newly_attacked(position: &Position, mv: Move) -> Option<Kind> {
    let again = passed(&position.after(mv))?;
    let mut targets = again.reach(mv.to) & again.occupied() & !position.reach(mv.from);
    let target = targets.find(|&target| again.is_legal(Move::new(mv.to, target)))?;
    again.piece_at(target).map(|piece| piece.kind)
}

/// The same position with the other side to move. None in check.
fn passed(position: &Position) -> Option<Position> {
    let mut passed = (!position.is_check()).then_some(*position)?;
    passed.pass();
    Some(passed)
}

fn is_closing_in(after: &Position, mv: Move) -> bool {
    let general = after.general(after.turn());
    let steps =
        |from: Square| from.file().abs_diff(general.file()) + from.rank().abs_diff(general.rank());
    steps(mv.to) < steps(mv.from)
}

fn generals_steps(position: &Position) -> usize {
    let general = position.general(position.turn());
    position.legal_moves().iter().filter(|mv| mv.from == general).count()
}

/// The piece that the side to move soon loses, if it takes nothing first.
fn first_to_fall(lost: &Position, best_line: &[Move]) -> Option<Kind> {
    let mut position = *lost;
    for &mv in best_line.iter().take(2 * NEAR_MOVES) {
        if let Some(piece) = position.piece_at(mv.to) {
            return (piece.side == lost.turn()).then_some(piece.kind);
        }
        position.play(mv);
    }
    None
}

/// Whether the winner's piece on `square` gives the first check along the best line.
fn gives_next_check(lost: &Position, best_line: &[Move], mut square: Square) -> bool {
    let mut position = *lost;
    for &mv in best_line {
        if mv.to == square {
            return false;
        }
        if mv.from == square {
            square = mv.to;
        }
        position.play(mv);
        if position.turn() == lost.turn() && position.is_check() {
            return position.checkers().contains(square);
        }
    }
    false
}
