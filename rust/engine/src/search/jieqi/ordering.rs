//! The order in which a node's moves are tried.

use arrayvec::ArrayVec;
use xiangqi_rules::{Bitboard, Move, Position, Square};

use super::veil::Veil;

const REMEMBERED: i32 = 4_000_000;
const GOOD_CAPTURE: i32 = 2_000_000;
const KILLER: i32 = 1_000_000;
const BAD_CAPTURE: i32 = -2_000_000;
const HISTORY_LIMIT: i32 = 16_384;
/// A piece, covered or not, and the point that it goes to.
const SLOTS: usize = 2 * 14 * Square::COUNT;

/// How well quiet moves have done: by themselves, and in reply to the move before.
pub(super) struct History {
    by_points: Vec<i16>,
    by_reply: Vec<i16>,
}

fn slot(position: &Position, mv: Move) -> usize {
    let piece = position.piece_at(mv.from).map_or(0, |piece| piece.index());
    (usize::from(position.is_covered(mv.from)) * 14 + piece) * Square::COUNT + mv.to.index()
}

impl History {
    pub(super) fn new() -> Self {
        let by_points = vec![0; 2 * Square::COUNT * Square::COUNT];
        Self { by_points, by_reply: vec![0; Square::COUNT * SLOTS] }
    }

    fn places(position: &Position, last: Option<Move>, mv: Move) -> [usize; 2] {
        let from = position.turn().index() * Square::COUNT + mv.from.index();
        let last = last.map_or(0, |last| last.to.index());
        [from * Square::COUNT + mv.to.index(), last * SLOTS + slot(position, mv)]
    }

    pub(super) fn merit(&self, position: &Position, last: Option<Move>, mv: Move) -> i32 {
        let [points, reply] = Self::places(position, last, mv);
        i32::from(self.by_points[points]) + i32::from(self.by_reply[reply])
    }

    pub(super) fn reward(&mut self, position: &Position, last: Option<Move>, mv: Move, bonus: i32) {
        let [points, reply] = Self::places(position, last, mv);
        for merit in [&mut self.by_points[points], &mut self.by_reply[reply]] {
            *merit += (bonus - i32::from(*merit) * bonus.abs() / HISTORY_LIMIT) as i16;
        }
    }
}

/// A node's legal moves, each with its rank.
pub(super) struct Queue(ArrayVec<(i32, Move), 176>);

impl Queue {
    /// The moves to `targets`. `merit` ranks the quiet ones.
    #[inline]
    pub(super) fn new(
        position: &Position,
        veil: &Veil,
        targets: Bitboard,
        [remembered, killer]: [Option<Move>; 2],
        merit: impl Fn(Move) -> i32,
    ) -> Self {
        let mut moves = ArrayVec::new();
        position.for_each_legal(targets, |from, targets| {
            if !veil.unknown.contains(from) {
                moves.extend(targets.map(|to| (0, Move::new(from, to))));
            }
        });
        for (rank, mv) in &mut moves {
            let prize = 8 * veil.worth_at(position, mv.to);
            *rank = match Some(*mv) {
                known if known == remembered => REMEMBERED,
                _ if prize > 0 && veil.exchange_wins(position, *mv, -60) => {
                    GOOD_CAPTURE + prize - veil.worth_at(position, mv.from).min(1_100)
                }
                _ if prize > 0 => BAD_CAPTURE + prize,
                known if known == killer => KILLER,
                _ => merit(*mv),
            };
        }
        Self(moves)
    }

    /// The best move that is left, and whether it is a capture that loses material.
    #[inline]
    pub(super) fn next(&mut self) -> Option<(Move, bool)> {
        let best = (0..self.0.len()).max_by_key(|&index| self.0[index].0)?;
        let (rank, mv) = self.0.swap_remove(best);
        Some((mv, rank < BAD_CAPTURE / 2))
    }

    /// Drops the quiet moves.
    pub(super) fn keep_captures(&mut self) {
        self.0.retain(|&mut (rank, _)| rank.abs() > KILLER);
    }
}
