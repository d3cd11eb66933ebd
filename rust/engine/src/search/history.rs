//! What a thread has learnt about moves and about the errors of the evaluation.

use xiangqi_rules::{Kind, Move, Position, Side, Square};

const PLACES: usize = 14 * Square::COUNT;
const LIMIT: i32 = 16_384;
const CORRECTIONS: usize = 1 << 14;

/// A piece and the point it moves to, or [`NO_PLACE`].
pub(super) type Place = usize;
pub(super) const NO_PLACE: Place = PLACES;

#[inline]
pub(super) fn place(position: &Position, mv: Move) -> Place {
    position.piece_at(mv.from).map_or(0, |piece| piece.index() * Square::COUNT + mv.to.index())
}

pub(super) struct History {
    /// By side, origin and destination.
    quiet: Vec<i16>,
    /// By the place of a move one or two plies back, and that of this move.
    continuation: Vec<i16>,
    /// By place and victim.
    capture: Vec<i16>,
    correction: Vec<i16>,
}

/// Moves `entry` by `bonus`, and by less the nearer it is to the limit.
fn nudge(entry: &mut i16, bonus: i32) {
    let old = i32::from(*entry);
    *entry = (old + bonus - old * bonus.abs() / LIMIT) as i16;
}

impl History {
    pub(super) fn new() -> Self {
        Self {
            quiet: vec![0; 2 * Square::COUNT * Square::COUNT],
            continuation: vec![0; (PLACES + 1) * PLACES],
            capture: vec![0; PLACES * Kind::ALL.len()],
            correction: vec![0; 5 * CORRECTIONS],
        }
    }

    pub(super) fn clear(&mut self) {
        for table in
            [&mut self.quiet, &mut self.continuation, &mut self.capture, &mut self.correction]
        {
            table.fill(0);
        }
    }

    #[inline(always)]
    pub(super) fn quiet(&self, position: &Position, earlier: [Place; 2], mv: Move) -> i32 {
        let place = place(position, mv);
        let after = |earlier: Place| i32::from(self.continuation[earlier * PLACES + place]);
        i32::from(self.quiet[quiet_index(position, mv)]) + after(earlier[0]) + after(earlier[1])
    }

    pub(super) fn reward_quiet(
        &mut self,
        position: &Position,
        earlier: [Place; 2],
        mv: Move,
        bonus: i32,
    ) {
        nudge(&mut self.quiet[quiet_index(position, mv)], bonus);
        for earlier in earlier.into_iter().filter(|&earlier| earlier != NO_PLACE) {
            nudge(&mut self.continuation[earlier * PLACES + place(position, mv)], bonus);
        }
    }

    #[inline]
    pub(super) fn capture(&self, position: &Position, mv: Move) -> i32 {
        self.capture[capture_index(position, mv)].into()
    }

    pub(super) fn reward_capture(&mut self, position: &Position, mv: Move, bonus: i32) {
        nudge(&mut self.capture[capture_index(position, mv)], bonus);
    }

    /// How much searches have differed from the evaluation in positions like this one, and after
    /// the same moves.
    #[inline]
    pub(super) fn correction(&self, position: &Position, earlier: [Place; 2]) -> i32 {
        let sum = |indices: &[usize]| -> i32 {
            indices.iter().map(|&index| i32::from(self.correction[index])).sum()
        };
        (sum(&by_pieces(position)) * 3 + sum(&by_moves(earlier)) * 12) / 2048
    }

    pub(super) fn correct(
        &mut self,
        position: &Position,
        earlier: [Place; 2],
        error: i32,
        depth: i32,
    ) {
        for index in by_pieces(position).into_iter().chain(by_moves(earlier)) {
            nudge(&mut self.correction[index], (error * depth * 2).clamp(-LIMIT / 4, LIMIT / 4));
        }
    }
}

#[inline]
fn quiet_index(position: &Position, mv: Move) -> usize {
    (position.turn().index() * Square::COUNT + mv.from.index()) * Square::COUNT + mv.to.index()
}

#[inline]
fn capture_index(position: &Position, mv: Move) -> usize {
    place(position, mv) * Kind::ALL.len()
        + position.piece_at(mv.to).map_or(0, |victim| victim.kind.index())
}

/// Positions are alike when their slow pieces, or one side's fast pieces, stand alike.
#[inline]
fn by_pieces(position: &Position) -> [usize; 3] {
    let fast = crate::cover::majors(position);
    let groups = [
        position.occupied() ^ fast,
        fast & position.by_side(Side::Red),
        fast & position.by_side(Side::Black),
    ];
    std::array::from_fn(|group| {
        let bits = groups[group].bits();
        let folded = bits as u64 ^ ((bits >> 64) as u64).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let hash = (folded ^ folded >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40;
        group * CORRECTIONS + (hash as usize * 2 + position.turn().index()) % CORRECTIONS
    })
}

/// The corrections for the last move, and for the last two.
#[inline]
fn by_moves([last, before]: [Place; 2]) -> [usize; 2] {
    [3 * CORRECTIONS + last, 4 * CORRECTIONS + (before * 2749 + last) % CORRECTIONS]
}
