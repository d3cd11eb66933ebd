//! The numbers of a material's positions, and how a quiet move changes them.

use xiangqi_rules::{Bitboard, Kind, Move, Piece, Side, Square, attacks};

use super::camp::Camp;
use super::material::Material;
use super::state::State;

/// A number's digits are the side to move, Black's camp, Red's camp and each attacker's point. A
/// position in which Black's camp is the mirror image of another's shares its number.
pub(super) struct Numbering {
    pub(super) material: Material,
    camps: [Vec<usize>; 2],
    /// What one step in each camp's digit is worth.
    strides: [usize; 2],
    slots: Vec<Slot>,
    /// The count of numbers with one side to move.
    half: usize,
}

/// An attacker's digit.
struct Slot {
    piece: Piece,
    points: Vec<Square>,
    range: Bitboard,
    /// What each point adds to the number.
    offsets: [usize; Square::COUNT],
}

impl Numbering {
    pub(super) fn new(material: Material) -> Self {
        let camps: [Vec<usize>; 2] = [0, 1].map(|side| {
            let fits = |camp: &Camp| {
                camp.guards == material.guards[side] && (side == 0 || camp.folded_rank.is_some())
            };
            (0..Camp::all().len()).filter(|&place| fits(&Camp::all()[place])).collect()
        });
        let pieces = Vec::from_iter(Side::ALL.into_iter().flat_map(|it| material.attackers(it)));
        let (mut slots, mut stride) = (Vec::new(), 1);
        for &piece in pieces.iter().rev() {
            let can_stand = |square: &Square| {
                let rank = square.relative_to(piece.side).rank();
                piece.kind != Kind::Soldier
                    || rank >= 5
                    || rank >= 3 && square.file().is_multiple_of(2)
            };
            let (points, mut offsets) = (Vec::from_iter(Square::all().filter(can_stand)), [0; _]);
            for (place, square) in points.iter().enumerate() {
                offsets[square.index()] = place * stride;
            }
            stride *= points.len();
            slots.insert(
                0,
                Slot { piece, range: points.iter().copied().collect(), points, offsets },
            );
        }
        let strides = [stride, stride * camps[0].len()];
        Self { material, half: strides[1] * camps[1].len(), camps, strides, slots }
    }

    /// The count of numbers, with either side to move.
    pub(super) fn len(&self) -> usize {
        2 * self.half
    }

    /// None if a soldier stands where none can.
    #[inline]
    pub(super) fn number(&self, state: &State) -> Option<usize> {
        if self.slots.iter().zip(&state.attackers).any(|(slot, it)| !slot.range.contains(it.1)) {
            return None;
        }
        let black = state.camp(Side::Black);
        let is_mirrored = black.folded_rank.is_none();
        let rest = self.last_digits(state, is_mirrored);
        Some(state.turn.index() * self.half + black.shared_rank * self.strides[1] + rest)
    }

    /// What Red's camp and the attackers add.
    #[inline]
    fn last_digits(&self, state: &State, is_mirrored: bool) -> usize {
        let red = state.camp(Side::Red);
        let rank = if is_mirrored { Camp::all()[red.mirror].rank } else { red.rank };
        let offset = |(slot, &(_, square)): (&Slot, &(Piece, Square))| {
            slot.offsets[if is_mirrored { square.mirrored() } else { square }.index()]
        };
        rank * self.strides[0] + self.slots.iter().zip(&state.attackers).map(offset).sum::<usize>()
    }

    #[inline]
    pub(super) fn state(&self, number: usize) -> State {
        let (turn, mut rest) = match number.checked_sub(self.half) {
            Some(rest) => (Side::Black, rest as u32),
            None => (Side::Red, number as u32),
        };
        let mut digit = |base: usize| {
            let digit = rest % base as u32;
            rest /= base as u32;
            digit as usize
        };
        let mut attackers: arrayvec::ArrayVec<_, 3> =
            self.slots.iter().map(|slot| (slot.piece, slot.points[0])).collect();
        for (slot, attacker) in self.slots.iter().zip(&mut attackers).rev() {
            attacker.1 = slot.points[digit(slot.points.len())];
        }
        let red = self.camps[0][digit(self.camps[0].len())];
        State { turn, camps: [red, self.camps[1][rest as usize]], attackers }
    }

    /// Shows `visit` each quiet move from position `number`, which is `state`, with the number that
    /// it leads to, legal or not, until it says no. Says whether it got through them all.
    #[inline]
    pub(super) fn all_quiet_moves(
        &self,
        (number, state): (usize, &State),
        visit: impl FnMut(Move, usize) -> bool,
    ) -> bool {
        self.all_neighbours::<false>(number, state, visit)
    }

    /// Shows `visit` each position, legal or not, from which a quiet move leads to `number`.
    #[inline]
    pub(super) fn for_each_origin(&self, number: usize, mut visit: impl FnMut(usize)) {
        self.all_neighbours::<true>(number, &self.state(number), |_, origin| {
            visit(origin);
            true
        });
    }

    #[inline]
    fn all_neighbours<const BACKWARDS: bool>(
        &self,
        number: usize,
        state: &State,
        mut visit: impl FnMut(Move, usize) -> bool,
    ) -> bool {
        let side = if BACKWARDS { !state.turn } else { state.turn };
        let (camp, occupied) = (state.camp(side), state.occupied());
        let passed = if state.turn == Side::Red { number + self.half } else { number - self.half };
        let rank = if side == Side::Red { camp.rank } else { camp.shared_rank };
        let without_camp = passed - rank * self.strides[side.index()];
        let mut in_mirror = None;
        for step in &camp.steps {
            if step.path[side.index()].intersects(occupied) {
                continue;
            }
            let mv = Move::new(step.from.relative_to(side), step.to.relative_to(side));
            let next = &Camp::all()[step.next];
            if side == Side::Red {
                if !visit(mv, without_camp + next.rank * self.strides[0]) {
                    return false;
                }
                continue;
            }
            let digit = next.shared_rank * self.strides[1];
            if next.folded_rank.is_some() && !visit(mv, without_camp + digit) {
                return false;
            }
            // From a camp that is its own mirror image, a position and its twin both lead here.
            if next.folded_rank.is_none() || BACKWARDS && next.mirror == step.next {
                let rest = *in_mirror.get_or_insert_with(|| self.last_digits(state, true));
                if !visit(mv, (!state.turn).index() * self.half + digit + rest) {
                    return false;
                }
            }
        }
        for (slot, &(piece, from)) in self.slots.iter().zip(&state.attackers) {
            let reach = match piece.kind {
                _ if piece.side != side => continue,
                Kind::Chariot | Kind::Cannon => attacks::chariot(from, &state.occupancy()),
                Kind::Horse if BACKWARDS => attacks::horse_origins(from, &state.occupancy()),
                Kind::Horse => attacks::horse(from, &state.occupancy()),
                _ if BACKWARDS => attacks::soldier_origins(side, from) & slot.range,
                _ => attacks::soldier(side, from),
            };
            let lifted = passed - slot.offsets[from.index()];
            for to in reach & !occupied {
                if !visit(Move::new(from, to), lifted + slot.offsets[to.index()]) {
                    return false;
                }
            }
        }
        true
    }
}
