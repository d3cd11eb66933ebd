//! What a search knows of the covered pieces at one step of its line.

use xiangqi_rules::{Bitboard, Covers, Kind, Move, Piece, Position, Side, Square};

/// For exchanges and for ordering moves, in centipawns. Guards are worth more here, as they can attack.
const WORTH: [i32; 7] = [10_000, 240, 200, 400, 1_000, 450, 150];

pub(super) fn worth(kind: Kind) -> i32 {
    WORTH[kind.index()]
}

#[derive(Clone, Copy)]
pub(super) struct Veil {
    pub(super) covered: Bitboard,
    /// Pieces that the line has turned over without asking what they are, to save a branch for each
    /// kind. They count as the average of the pool, and neither move nor attack.
    pub(super) unknown: Bitboard,
    pool: [[u8; 7]; 2],
    /// By side, what an unseen piece is worth on average.
    means: [i32; 2],
    /// What the position's own key lacks: the pool and the unknown pieces.
    pub(super) key: u64,
}

fn scrambled(number: usize) -> u64 {
    fastrand::Rng::with_seed(number as u64).u64(..)
}

impl Veil {
    pub(super) fn of(position: &Position) -> Self {
        let covers = position.covers().unwrap_or(Covers::NONE);
        let (covered, unknown) = (covers.points(), Bitboard::EMPTY);
        let mut veil = Self { covered, unknown, pool: [[0; 7]; 2], means: [0; 2], key: 0 };
        for piece in Side::ALL.into_iter().flat_map(|side| covers.pool(side)) {
            veil.recount(piece, 1);
        }
        veil
    }

    fn recount(&mut self, piece: Piece, change: i8) {
        let pool = &mut self.pool[piece.side.index()];
        let count = &mut pool[piece.kind.index()];
        self.key ^= scrambled(piece.index() * 8 + usize::from(*count));
        *count = count.saturating_add_signed(change);
        self.key ^= scrambled(piece.index() * 8 + usize::from(*count));
        let total: i32 =
            pool.iter().zip(WORTH).map(|(&count, worth)| i32::from(count) * worth).sum();
        self.means[piece.side.index()] = total / i32::from(pool.iter().sum::<u8>().max(1));
    }

    /// Each kind that a covered piece of `side` may be, with its chance.
    #[inline]
    pub(super) fn chances(&self, side: Side) -> impl Iterator<Item = (Kind, f32)> + use<> {
        let pool = self.pool[side.index()];
        let share = 1.0 / f32::from(pool.iter().sum::<u8>().max(1));
        let kinds = Kind::ALL.into_iter().zip(pool).filter(|&(_, count)| count > 0);
        kinds.map(move |(kind, count)| (kind, f32::from(count) * share))
    }

    /// The worth of what stands on `square`.
    #[inline]
    pub(super) fn worth_at(&self, position: &Position, square: Square) -> i32 {
        match position.piece_at(square) {
            Some(piece) if (self.covered | self.unknown).contains(square) => {
                self.means[piece.side.index()]
            }
            Some(piece) => worth(piece.kind),
            None => 0,
        }
    }

    /// The veil after `side` has played `mv`. A covered piece that it does not name becomes unknown.
    #[inline]
    pub(super) fn after(mut self, side: Side, mv: Move) -> Self {
        if self.unknown.contains(mv.to) {
            self.toggle_unknown(mv.to);
        }
        if self.covered.contains(mv.from) {
            match mv.revealed(side) {
                Some(piece) => self.recount(piece, -1),
                None => self.toggle_unknown(mv.to),
            }
        }
        self.covered &= !(Bitboard::of(mv.from) | Bitboard::of(mv.to));
        self
    }

    fn toggle_unknown(&mut self, square: Square) {
        self.unknown ^= Bitboard::of(square);
        self.key ^= scrambled(1_000 + square.index());
    }

    /// Whether `mv` and the captures that follow on its point win at least `threshold` centipawns.
    pub(super) fn exchange_wins(&self, position: &Position, mv: Move, threshold: i32) -> bool {
        let mut balance = self.worth_at(position, mv.to) - threshold;
        if balance < 0 {
            return false;
        }
        balance -= self.worth_at(position, mv.from);
        let (mut occupancy, mut side) = (*position.occupancy(), !position.turn());
        occupancy.remove(mv.from);
        occupancy.insert(mv.to);
        let mut standing = !(Bitboard::of(mv.from) | Bitboard::of(mv.to) | self.unknown);
        while balance < 0 {
            let attackers =
                position.attackers(mv.to, &occupancy) & standing & position.by_side(side);
            let Some(from) = attackers.min_by_key(|&from| self.worth_at(position, from)) else {
                break;
            };
            occupancy.remove(from);
            standing ^= Bitboard::of(from);
            side = !side;
            balance = -balance - 1 - self.worth_at(position, from);
        }
        side != position.turn()
    }
}
