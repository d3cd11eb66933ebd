//! A checked arrangement of pieces and the side to move.

use std::sync::LazyLock;

use crate::attacks::{self, Occupancy};
use crate::{Bitboard, Covers, Kind, Move, Piece, Setup, Side, Square, zobrist};

/// A position that can arise in a game. It reads and writes itself as FEN.
///
/// ```
/// use xiangqi_rules::Position;
///
/// let position: Position = "3k5/9/9/9/9/9/9/9/R8/4K4 r".parse().unwrap();
/// assert!(position.after("a1a8".parse().unwrap()).legal_moves().is_empty());
/// ```
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Position {
    kinds: [Bitboard; 7],
    sides: [Bitboard; 2],
    key: u64,
    occupancy: Occupancy,
    board: [PackedPiece; Square::COUNT],
    generals: [Square; 2],
    turn: Side,
    quiet_plies: u32,
    move_number: u32,
    covers: Option<Covers>,
}

/// `Option<Piece>` in one byte, because a search copies the position for every move.
#[derive(Clone, Copy, PartialEq, Eq)]
struct PackedPiece(u8);

impl PackedPiece {
    const NONE: Self = Self(7);

    #[inline]
    fn new(piece: Piece) -> Self {
        Self((piece.side as u8) << 3 | piece.kind as u8)
    }

    #[inline]
    fn get(self) -> Option<Piece> {
        let kind = *Kind::ALL.get(usize::from(self.0 & 7))?;
        Some(Piece::new(if self.0 < 8 { Side::Red } else { Side::Black }, kind))
    }
}

impl Default for Position {
    /// The standard start.
    fn default() -> Self {
        static START: LazyLock<Position> =
            LazyLock::new(|| Position::from_checked(&Setup::default()));
        *START
    }
}

impl Position {
    pub(crate) fn from_checked(setup: &Setup) -> Self {
        let mut position = Self {
            kinds: Default::default(),
            sides: Default::default(),
            key: if setup.turn == Side::Black { zobrist::BLACK_TO_MOVE } else { 0 },
            occupancy: Occupancy::default(),
            board: [PackedPiece::NONE; Square::COUNT],
            generals: [Square::at(0); 2],
            turn: setup.turn,
            quiet_plies: setup.quiet_plies,
            move_number: setup.move_number,
            covers: setup.covers,
        };
        for (square, piece) in setup.pieces() {
            position.put(piece, square);
            if position.is_covered(square) {
                position.key ^= zobrist::cover(square);
            }
        }
        position
    }

    /// The same arrangement, open to editing.
    pub fn setup(&self) -> Setup {
        Setup {
            board: self.board.map(PackedPiece::get),
            turn: self.turn,
            quiet_plies: self.quiet_plies,
            move_number: self.move_number,
            covers: self.covers,
        }
    }

    /// The same position with left and right exchanged.
    #[must_use]
    pub fn mirrored(&self) -> Self {
        Self::from_checked(&self.setup().mirrored())
    }

    /// The side to move.
    #[inline]
    pub fn turn(&self) -> Side {
        self.turn
    }

    /// Plies since the last capture.
    #[inline]
    pub fn quiet_plies(&self) -> u32 {
        self.quiet_plies
    }

    /// The number of the move being played, from 1.
    #[inline]
    pub fn move_number(&self) -> u32 {
        self.move_number
    }

    /// What is face down. Every position of Jieqi has this, and no other has.
    #[inline]
    pub fn covers(&self) -> Option<Covers> {
        self.covers
    }

    /// Whether the piece on `square` is face down. [`Self::piece_at`] then gives what it moves as.
    #[inline]
    pub fn is_covered(&self, square: Square) -> bool {
        self.covers.is_some_and(|covers| covers.contains(square))
    }

    /// Whether `mv` turns over or takes a covered piece.
    #[inline]
    pub fn is_revealing(&self, mv: Move) -> bool {
        self.is_covered(mv.from) || self.is_covered(mv.to)
    }

    /// A hash of the placement and the side to move.
    #[inline]
    pub fn key(&self) -> u64 {
        self.key
    }

    /// The key of [`Self::after`], without making the move, which must reveal nothing.
    #[inline]
    pub fn key_after(&self, mv: Move) -> u64 {
        let Some(piece) = self.piece_at(mv.from) else { return self.key };
        let captured = self.piece_at(mv.to).map_or(0, |victim| zobrist::piece(victim, mv.to));
        let moved = zobrist::piece(piece, mv.from) ^ zobrist::piece(piece, mv.to);
        self.key ^ moved ^ captured ^ zobrist::BLACK_TO_MOVE
    }

    /// Whether placement and side to move are the same, whatever the move counters say.
    #[inline]
    pub fn repeats(&self, other: &Self) -> bool {
        self.key == other.key && self.board == other.board && self.turn == other.turn
    }

    /// The piece on `square`.
    #[inline]
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        self.board[square.index()].get()
    }

    /// The points of `side`'s pieces of one kind.
    #[inline]
    pub fn pieces(&self, side: Side, kind: Kind) -> Bitboard {
        self.by_side(side) & self.by_kind(kind)
    }

    /// The points of all `side`'s pieces.
    #[inline]
    pub fn by_side(&self, side: Side) -> Bitboard {
        self.sides[side.index()]
    }

    /// The points of both sides' pieces of one kind.
    #[inline]
    pub fn by_kind(&self, kind: Kind) -> Bitboard {
        self.kinds[kind.index()]
    }

    /// The points of all pieces.
    #[inline]
    pub fn occupied(&self) -> Bitboard {
        self.sides[0] | self.sides[1]
    }

    /// The held points in the form that [`attacks`] takes.
    #[inline]
    pub fn occupancy(&self) -> &Occupancy {
        &self.occupancy
    }

    /// Where `side`'s general stands or, under the capture rules, fell.
    #[inline]
    pub fn general(&self, side: Side) -> Square {
        self.generals[side.index()]
    }

    /// Whether the side to move has lost its general, as it can under the capture rules.
    pub(crate) fn is_general_taken(&self) -> bool {
        self.pieces(self.turn, Kind::General).is_empty()
    }

    /// Whether neither side has a chariot, horse, cannon or soldier.
    #[inline]
    pub fn is_insufficient_material(&self) -> bool {
        self.occupied()
            == self.by_kind(Kind::General)
                | self.by_kind(Kind::Advisor)
                | self.by_kind(Kind::Elephant)
    }

    /// The pieces of both sides that attack `square` when `occupancy` is held. Pins are ignored,
    /// and pieces that `occupancy` leaves out are for the caller to discard.
    #[inline]
    pub fn attackers(&self, square: Square, occupancy: &Occupancy) -> Bitboard {
        let soldiers =
            |side| attacks::soldier_origins(side, square) & self.pieces(side, Kind::Soldier);
        let guards = if self.covers.is_some() {
            self.free_guard_attackers(square, occupancy)
        } else {
            attacks::elephant(square, occupancy) & self.by_kind(Kind::Elephant)
                | attacks::advisor(square) & self.by_kind(Kind::Advisor)
        };
        attacks::chariot(square, occupancy) & self.by_kind(Kind::Chariot)
            | attacks::cannon(square, occupancy) & self.by_kind(Kind::Cannon)
            | attacks::horse_origins(square, occupancy) & self.by_kind(Kind::Horse)
            | guards
            | attacks::general(square) & self.by_kind(Kind::General)
            | soldiers(Side::Red)
            | soldiers(Side::Black)
    }

    /// Makes a move without asking whether it is legal; [`Self::check_move`] asks. From an empty
    /// point it does nothing.
    #[inline]
    pub fn play(&mut self, mv: Move) {
        if let Some(covers) = self.covers {
            self.turn_over(covers, mv);
        }
        let Some(piece) = self.take(mv.from) else { return };
        let captured = self.take(mv.to);
        self.put(piece, mv.to);
        self.quiet_plies = if captured.is_some() { 0 } else { self.quiet_plies.saturating_add(1) };
        self.move_number = self.move_number.saturating_add(u32::from(self.turn == Side::Black));
        self.pass();
    }

    /// Takes the covers off both ends of `mv`. A piece that the move does not name stays in the pool.
    #[cold]
    fn turn_over(&mut self, mut covers: Covers, mv: Move) {
        for (side, square) in [(self.turn, mv.from), (!self.turn, mv.to)] {
            if !covers.contains(square) {
                continue;
            }
            covers.set_covered(square, false);
            self.key ^= zobrist::cover(square);
            if let Some(piece) = mv.revealed(side) {
                covers.set_unseen(piece, covers.unseen(piece).saturating_sub(1));
                self.take(square);
                self.put(piece, square);
            }
        }
        self.covers = Some(covers);
    }

    /// The position after [`Self::play`].
    #[inline]
    #[must_use]
    pub fn after(&self, mv: Move) -> Self {
        let mut next = *self;
        next.play(mv);
        next
    }

    /// Hands the turn over without a move, as a search does to look for threats.
    #[inline]
    pub fn pass(&mut self) {
        self.turn = !self.turn;
        self.key ^= zobrist::BLACK_TO_MOVE;
    }

    #[inline]
    fn put(&mut self, piece: Piece, square: Square) {
        self.toggle(piece, square);
        self.board[square.index()] = PackedPiece::new(piece);
        self.occupancy.insert(square);
        if piece.kind == Kind::General {
            self.generals[piece.side.index()] = square;
        }
    }

    #[inline]
    fn take(&mut self, square: Square) -> Option<Piece> {
        let piece = self.piece_at(square)?;
        self.toggle(piece, square);
        self.board[square.index()] = PackedPiece::NONE;
        self.occupancy.remove(square);
        Some(piece)
    }

    #[inline]
    fn toggle(&mut self, piece: Piece, square: Square) {
        self.kinds[piece.kind.index()] ^= Bitboard::of(square);
        self.sides[piece.side.index()] ^= Bitboard::of(square);
        self.key ^= zobrist::piece(piece, square);
    }
}
