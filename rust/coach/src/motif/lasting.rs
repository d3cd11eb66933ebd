//! Which of a move's aims the play after it bears out.

use xiangqi_rules::Kind;

use super::aim::{Aim, Purpose};
use super::board;
use crate::exchange::worth;
use crate::variation::Variation;

/// How far a line is followed to see that an aim lasts.
pub(crate) const LASTING: usize = 4;

/// The aims of the move at `ply` that the rest of its line does not undo.
pub(crate) fn borne_out(line: &Variation, ply: usize) -> Vec<Aim> {
    let Some(mv) = line.get(ply) else { return Vec::new() };
    let side = line.at(ply).turn();
    let later = line.at(ply + LASTING);
    let now_on = |square| line.follow(line.origin(square, ply), ply + LASTING);
    let is_retaken = line.get(ply + 1).is_some_and(|reply| reply.to == mv.to);
    let holds = |aim: &Aim| match aim.purpose {
        Purpose::Trade | Purpose::TradeWhenAhead => is_retaken,
        // Taking back what was just taken is no gain, nor is a piece that is paid for at once.
        Purpose::Capture => {
            let paid = |ply| line.taken(ply).map_or(0, |piece| worth(piece.kind));
            paid(ply) > paid(ply + 1) + ply.checked_sub(1).map_or(0, paid)
        }
        _ if is_retaken => false,
        Purpose::HollowCannon => board::hollow_cannon(line.at(ply + 2), side).is_some(),
        Purpose::Pin => {
            let is_held = board::pinned(line.at(ply + 2), !side).contains(aim.square);
            is_held || now_on(aim.square).is_none()
        }
        // The reply has to see to it, or else the piece is taken.
        Purpose::Tempo => {
            let has_fled = line.get(ply + 1).is_some_and(|reply| reply.from == aim.square);
            let is_covered =
                line.taken(ply + 1).is_none() && board::danger(line.at(ply + 2), aim.square) == 0;
            has_fled || is_covered || now_on(aim.square).is_none()
        }
        Purpose::Check => line.checks_by(side, ply + 6) >= 2,
        Purpose::BlockHorse | Purpose::Restrict => {
            now_on(aim.square).is_none_or(|square| board::freedom(later, square) <= 4)
        }
        // A piece that merely steps off a horse's leg has freed nothing unless the horse then goes.
        Purpose::FreeHorse => {
            line.at(ply).by_kind(Kind::Soldier).contains(mv.from)
                || now_on(aim.square).is_some_and(|square| square != aim.square)
        }
        Purpose::MateThreat | Purpose::DevelopChariot => true,
        _ => now_on(aim.square).is_some(),
    };
    Aim::all(line.at(ply), mv).into_iter().filter(holds).collect()
}
