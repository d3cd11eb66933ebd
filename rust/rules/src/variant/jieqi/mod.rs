//! Jieqi (揭棋, cờ úp): all but the generals start face down, and are turned over by their first move.
//!
//! A [`Position`] keeps a covered piece as the kind that starts on its point, which is how it moves.
//! Once it has [`Covers`], its advisors and elephants go anywhere.

mod deal;
mod guards;

pub use deal::Deal;

use crate::{Covers, Fault, Kind, Move, Piece, Position, Refusal, Setup, Side};

pub(super) const START_FEN: &str =
    "xxxxkxxxx/9/1x5x1/x1x1x1x1x/9/9/X1X1X1X1X/1X5X1/9/XXXXKXXXX w R2A2C2P5N2B2r2a2c2p5n2b2 0 1";
/// The plies without a capture that draw a game. Turning a piece over does not start them afresh.
pub(crate) const MOVE_LIMIT: u8 = 80;

pub(super) fn position(setup: &Setup) -> Result<Position, Fault> {
    let covers = setup.covers.unwrap_or(Covers::NONE);
    let setup = Setup { covers: Some(covers), ..*setup };
    setup.check_points(|kind| kind == Kind::General)?;
    for side in Side::ALL {
        let covered = covers.points().filter(|square| square.is_home_of(side)).count();
        if covers.pool(side).count() < covered {
            return Err(Fault::PoolTooSmall { side });
        }
    }
    setup.playable()
}

/// Accepts a move that names what it turns over, and names nothing that cannot be there. What it
/// takes may stay unknown.
pub(super) fn check_reveals(position: &Position, mv: Move) -> Result<(), Refusal> {
    let (covers, side) = (position.covers().unwrap_or(Covers::NONE), position.turn());
    if covers.contains(mv.from) && mv.revealed(side).is_none() {
        return Err(Refusal::NotTurned { square: mv.from });
    }
    for (owner, square) in [(side, mv.from), (!side, mv.to)] {
        match mv.revealed(owner) {
            Some(_) if !covers.contains(square) => return Err(Refusal::NotCovered { square }),
            Some(piece) if covers.unseen(piece) == 0 => return Err(Refusal::NoneLeft { piece }),
            _ => {}
        }
    }
    Ok(())
}

/// A covered piece's move counts once for each kind that it may be, except on the last ply.
pub(super) fn perft(position: &Position, depth: u8) -> u64 {
    if depth < 2 {
        return position.perft(depth);
    }
    let covers = position.covers().unwrap_or(Covers::NONE);
    let pieces = Covers::KINDS.map(|kind| Piece::new(position.turn(), kind));
    let mut total = 0;
    for mv in position.legal_moves() {
        if covers.contains(mv.from) {
            for piece in pieces.into_iter().filter(|&piece| covers.unseen(piece) > 0) {
                total += perft(&position.after(mv.revealing(piece)), depth - 1);
            }
        } else {
            total += perft(&position.after(mv), depth - 1);
        }
    }
    total
}
