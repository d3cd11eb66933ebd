//! Why a move is not allowed.

use crate::{Bitboard, Kind, Move, Piece, Position, Side, Square, attacks};

/// The reason for refusing a move, with the points that cause it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message documents its variant")]
pub enum Refusal {
    #[error("the game is over")]
    GameOver,
    #[error("there is no piece on {square}")]
    NoPiece { square: Square },
    #[error("it is {turn}'s turn")]
    WrongTurn { turn: Side },
    #[error("{square} holds a piece of the same side")]
    OwnPiece { square: Square },
    #[error("the {kind} does not move that way")]
    WrongPattern { kind: Kind },
    #[error("the {kind} is blocked on {square}")]
    PathBlocked { kind: Kind, square: Square },
    #[error("the horse's leg is blocked on {square}")]
    LegBlocked { square: Square },
    #[error("the elephant's eye is blocked on {square}")]
    EyeBlocked { square: Square },
    #[error("a cannon captures only over a screen, and there is none")]
    NoScreen,
    #[error("a cannon captures over exactly one screen, and there are {}", screens.len())]
    TooManyScreens { screens: Bitboard },
    #[error("the {kind} may not leave the palace")]
    LeavesPalace { kind: Kind },
    #[error("an elephant may not cross the river")]
    CrossesRiver,
    #[error("a soldier never moves back")]
    SoldierRetreats,
    #[error("a soldier moves sideways only after crossing the river")]
    SoldierNotAcross,
    #[error("the general stays in check from {}", list(*by))]
    IgnoresCheck { by: Bitboard },
    #[error("the general would be in check from {}", list(*by))]
    ExposesGeneral { by: Bitboard },
    #[error("the generals would face each other on {red} and {black}")]
    GeneralsFace { red: Square, black: Square },
    #[error("the move does not say what the covered piece on {square} is")]
    NotTurned { square: Square },
    #[error("there is no covered piece on {square}")]
    NotCovered { square: Square },
    #[error("{piece} cannot be under a cover: all of its kind have been seen")]
    NoneLeft { piece: Piece },
}

fn list(squares: Bitboard) -> String {
    squares.map(|square| square.to_string()).collect::<Vec<_>>().join(" and ")
}

impl Position {
    /// Accepts a move that [`Self::is_legal`], or says why it is not.
    pub fn check_move(&self, mv: Move) -> Result<(), Refusal> {
        self.check_reach(mv)?;
        if self.is_safe_for(self.turn(), mv) { Ok(()) } else { Err(self.why_unsafe(mv)) }
    }

    /// Accepts a move that the piece can make, whatever becomes of its general.
    pub(crate) fn check_reach(&self, mv: Move) -> Result<(), Refusal> {
        let piece = self.piece_at(mv.from).ok_or(Refusal::NoPiece { square: mv.from })?;
        if piece.side != self.turn() {
            return Err(Refusal::WrongTurn { turn: self.turn() });
        }
        if self.by_side(piece.side).contains(mv.to) {
            return Err(Refusal::OwnPiece { square: mv.to });
        }
        if !self.reach(mv.from).contains(mv.to) {
            return Err(self.why_out_of_reach(piece, mv));
        }
        Ok(())
    }

    fn why_out_of_reach(
        &self,
        Piece { side, kind }: Piece,
        Move { from, to, .. }: Move,
    ) -> Refusal {
        let step = (from.file().abs_diff(to.file()), from.rank().abs_diff(to.rank()));
        let retreats = to.relative_to(side).rank() < from.relative_to(side).rank();
        match (kind, step) {
            (Kind::General, (0, 1) | (1, 0)) | (Kind::Advisor, (1, 1)) => {
                Refusal::LeavesPalace { kind }
            }
            (Kind::Elephant, (2, 2)) if !to.is_home_of(side) && self.covers().is_none() => {
                Refusal::CrossesRiver
            }
            (Kind::Elephant, (2, 2)) => {
                Refusal::EyeBlocked { square: Square::at(from.index().midpoint(to.index())) }
            }
            (Kind::Horse, (1, 2) | (2, 1)) => {
                Refusal::LegBlocked { square: attacks::horse_leg(from, to) }
            }
            (Kind::Chariot | Kind::Cannon, (0, _) | (_, 0)) => {
                self.why_line_is_shut(kind, from, to)
            }
            (Kind::Soldier, _) if retreats => Refusal::SoldierRetreats,
            (Kind::Soldier, (1, 0)) => Refusal::SoldierNotAcross,
            _ => Refusal::WrongPattern { kind },
        }
    }

    fn why_line_is_shut(&self, kind: Kind, from: Square, to: Square) -> Refusal {
        let screens = attacks::between(from, to) & self.occupied();
        match (screens & attacks::chariot(from, self.occupancy())).first() {
            None => Refusal::NoScreen,
            Some(_) if kind == Kind::Cannon && self.occupied().contains(to) => {
                Refusal::TooManyScreens { screens }
            }
            Some(square) => Refusal::PathBlocked { kind, square },
        }
    }

    fn why_unsafe(&self, mv: Move) -> Refusal {
        let next = self.after(mv);
        let by = next.checkers_of(self.turn()) & !next.by_kind(Kind::General);
        if by.is_empty() {
            Refusal::GeneralsFace { red: next.general(Side::Red), black: next.general(Side::Black) }
        } else if by.intersects(self.checkers()) {
            Refusal::IgnoresCheck { by }
        } else {
            Refusal::ExposesGeneral { by }
        }
    }
}
