//! Who comes out of a line with more, and by taking what.

use xiangqi_rules::{Kind, Move, Piece, Position, Side};

use crate::exchange::{LEAST_GAIN, lead, settled, worth, worth_at};
use crate::tactic::Tactic;

/// A capture that comes later is no longer the move's doing.
const LONGEST_LINE: usize = 8;

/// Material won by force.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Gain {
    /// The most valuable piece won.
    pub victim: Piece,
    /// The piece that takes it.
    pub taker: Piece,
    /// The move that takes it.
    pub capture: Move,
    /// Whether that is the winner's first move.
    pub is_at_once: bool,
    /// What the winner comes out ahead, where a soldier is 100 and a chariot 900.
    pub net: i32,
    /// The device that wins it, if it is one that has a name.
    pub tactic: Option<Tactic>,
    /// The capture's place in the line, from 0.
    pub(crate) ply: usize,
    /// The number of the line's moves that show it.
    pub(crate) plies: usize,
    /// Whether the loser gets a piece back in those, and more than a soldier.
    pub(crate) is_partly_paid: bool,
}

impl Gain {
    /// What `winner` wins along `line`, which either side may begin, if it keeps it.
    pub fn along(start: &Position, line: &[Move], winner: Side) -> Option<Self> {
        Self::after_captures(start, line, winner, 0)
    }

    /// The piece that the reply to `mv` wins, even if soldiers can then be taken for it.
    pub(crate) fn piece_at_once(start: &Position, mv: Move, sequel: &[Move]) -> Option<Self> {
        let gain = Self::after_captures(start, &[mv, *sequel.first()?], !start.turn(), LEAST_GAIN)?;
        (gain.is_a_piece() && !is_traded(&start.after(mv), sequel)).then_some(gain)
    }

    /// Like [`Self::along`], foreseeing only the captures of victims worth `least` or more.
    fn after_captures(start: &Position, line: &[Move], winner: Side, least: i32) -> Option<Self> {
        let line = &line[..line.len().min(LONGEST_LINE)];
        let mut positions = vec![*start];
        for &mv in line.iter() {
            positions.push(positions[positions.len() - 1].after(mv));
        }
        let net = |plies: usize| settled(&positions[plies], winner, least) - lead(start, winner);
        let taken = |ply: usize| positions[ply].piece_at(line[ply].to);
        let class = |ply: usize| taken(ply).map(|piece| worth(piece.kind) / 100);
        // An even trade is not the gain, even if that is sure to follow it.
        let is_won = |&ply: &usize| {
            taken(ply).is_some_and(|piece| piece.side != winner)
                && !is_traded(&positions[ply], &line[ply..])
                && net(ply + 1) >= LEAST_GAIN
        };
        let end = (0..line.len()).find(is_won)? + 1;
        let is_mate = !positions[line.len()].has_legal_move();
        if net(line.len()) < LEAST_GAIN / 2 && !is_mate {
            return None;
        }

        // Pieces that were traded for their equals are not what was won.
        let (mut won, lost): (Vec<_>, Vec<_>) = (0..end)
            .filter(|&ply| taken(ply).is_some())
            .partition(|&ply| positions[ply].turn() == winner);
        for given in lost {
            won.iter().position(|&ply| class(ply) == class(given)).map(|at| won.remove(at));
        }
        let ply = won.into_iter().rev().max_by_key(|&ply| class(ply))?;
        let first = usize::from(start.turn() != winner);
        let is_retaken = line.get(end).is_some_and(|next| next.to == line[end - 1].to);
        let plies = end + usize::from(is_retaken);
        let pays = |piece: Piece| piece.side == winner && worth(piece.kind) >= LEAST_GAIN;
        Some(Self {
            victim: taken(ply)?,
            taker: positions[ply].piece_at(line[ply].from)?,
            capture: line[ply],
            is_at_once: ply == first,
            net: net(end).min(net(line.len()).max(LEAST_GAIN)),
            tactic: Tactic::behind(&positions[..=ply], &line[..=ply], first),
            ply,
            plies,
            is_partly_paid: (0..plies).filter_map(taken).any(pays),
        })
    }

    /// Whether a chariot, horse or cannon is won, even if a guard is given for it.
    pub(crate) fn is_a_piece(&self) -> bool {
        worth(self.victim.kind) >= worth(Kind::Horse)
    }
}

/// Whether the piece that makes the first capture of `line` is as dear as its victim, and is taken in
/// turn, at once or after a move in between.
fn is_traded(position: &Position, line: &[Move]) -> bool {
    let class = |square| worth_at(position, square) / 100;
    let capture = line[0];
    let is_on_point = |ply: usize| line.get(ply).is_some_and(|mv| mv.to == capture.to);
    let stays = line.get(2).is_some_and(|mv| mv.from != capture.to);
    class(capture.from) == class(capture.to) && (is_on_point(1) || stays && is_on_point(3))
}
