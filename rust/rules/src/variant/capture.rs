//! The children's game, in which check may be ignored and a general can be taken.

use crate::{Fault, Move, Position, Refusal, Setup, attacks};

pub(super) fn position(setup: &Setup) -> Result<Position, Fault> {
    setup.check_ordinary(|_| true)?;
    setup.check_armies()?;
    Ok(Position::from_checked(setup))
}

pub(super) fn check_move(position: &Position, mv: Move) -> Result<(), Refusal> {
    if position.is_general_taken() {
        return Err(Refusal::GameOver);
    }
    if is_flying_general(position, mv) { Ok(()) } else { position.check_reach(mv) }
}

fn is_flying_general(position: &Position, mv: Move) -> bool {
    let side = position.turn();
    mv.points() == Move::new(position.general(side), position.general(!side))
        && attacks::chariot(mv.from, position.occupancy()).contains(mv.to)
}
