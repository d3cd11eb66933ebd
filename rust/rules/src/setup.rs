//! An unchecked arrangement of pieces, and what can be wrong with one.

use crate::{Bitboard, Covers, Kind, Piece, Position, Side, Square};

/// Any arrangement of pieces, possible or not. It reads and writes itself as FEN.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    /// The piece on each point, by [`Square::index`].
    pub board: [Option<Piece>; Square::COUNT],
    /// The side to move.
    pub turn: Side,
    /// Plies since the last capture.
    pub quiet_plies: u32,
    /// The number of the move being played, from 1.
    pub move_number: u32,
    /// In Jieqi, what is face down. The board has each covered piece as the kind that it moves as.
    pub covers: Option<Covers>,
}

/// Why a [`Setup`] cannot arise in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message documents its variant")]
pub enum Fault {
    #[error("{piece} cannot stand on {square}")]
    Misplaced { piece: Piece, square: Square },
    #[error("{piece} on {square} is one too many: a side has {}", piece.kind.starting_count())]
    TooMany { piece: Piece, square: Square },
    #[error("{side} has no general")]
    NoGeneral { side: Side },
    #[error("the generals on {red} and {black} face each other")]
    GeneralsFace { red: Square, black: Square },
    #[error("{piece} on {square} gives check, but it is {}'s turn", piece.side)]
    WaitingSideInCheck { piece: Piece, square: Square },
    #[error("this is a position of Jieqi, not of Xiangqi")]
    Jieqi,
    #[error("{side} has more covered pieces than the pool has pieces")]
    PoolTooSmall { side: Side },
}

impl Setup {
    /// No pieces, and Red to move.
    pub const EMPTY: Self = Self {
        board: [None; Square::COUNT],
        turn: Side::Red,
        quiet_plies: 0,
        move_number: 1,
        covers: None,
    };

    /// The piece on `square`.
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        self.board[square.index()]
    }

    /// Whether the piece on `square` is face down.
    pub fn is_covered(&self, square: Square) -> bool {
        self.covers.is_some_and(|covers| covers.contains(square))
    }

    /// The FEN letter of the piece on `square`, which is `X` or `x` for a covered one.
    pub fn letter_at(&self, square: Square) -> Option<char> {
        let piece = self.piece_at(square)?;
        Some(if self.is_covered(square) { piece.side.cover_letter() } else { piece.letter() })
    }

    /// Puts `piece` on `square`, face up, or clears it.
    pub fn set(&mut self, square: Square, piece: Option<Piece>) {
        self.board[square.index()] = piece;
        if let Some(covers) = &mut self.covers {
            covers.set_covered(square, false);
        }
    }

    /// Every piece with its point, from a0 to i9.
    pub fn pieces(&self) -> impl Iterator<Item = (Square, Piece)> {
        Square::all().filter_map(|square| Some((square, self.piece_at(square)?)))
    }

    /// The same arrangement with left and right exchanged.
    #[must_use]
    pub fn mirrored(&self) -> Self {
        let board = std::array::from_fn(|at| self.piece_at(Square::at(at).mirrored()));
        Self { board, covers: self.covers.map(Covers::mirrored), ..*self }
    }

    /// The position, if it can arise in ordinary Xiangqi.
    pub fn position(&self) -> Result<Position, Fault> {
        self.check_ordinary(|_| true)?;
        self.playable()
    }

    /// Like [`Self::position`], but a soldier may stand anywhere, as in some printed diagrams.
    pub fn diagram_position(&self) -> Result<Position, Fault> {
        self.check_ordinary(|kind| kind != Kind::Soldier)?;
        self.playable()
    }

    pub(crate) fn playable(&self) -> Result<Position, Fault> {
        self.check_armies()?;
        let position = Position::from_checked(self);
        match position.checkers_of(!self.turn).first() {
            None => Ok(position),
            Some(square) => Err(match self.piece_at(square) {
                Some(piece) if piece.kind != Kind::General => {
                    Fault::WaitingSideInCheck { piece, square }
                }
                _ => Fault::GeneralsFace {
                    red: position.general(Side::Red),
                    black: position.general(Side::Black),
                },
            }),
        }
    }

    /// Like [`Self::check_points`], for a game that has no covers.
    pub(crate) fn check_ordinary(&self, is_bound: fn(Kind) -> bool) -> Result<(), Fault> {
        if self.covers.is_some() { Err(Fault::Jieqi) } else { self.check_points(is_bound) }
    }

    /// Checks that each piece of a kind that `is_bound` stands where it could in a game.
    pub(crate) fn check_points(&self, is_bound: fn(Kind) -> bool) -> Result<(), Fault> {
        match self.pieces().find(|&(at, piece)| is_bound(piece.kind) && !can_stand(piece, at)) {
            Some((square, piece)) => Err(Fault::Misplaced { piece, square }),
            None => Ok(()),
        }
    }

    pub(crate) fn check_armies(&self) -> Result<(), Fault> {
        let mut counts = [0; 14];
        for (square, piece) in self.pieces().filter(|&(square, _)| !self.is_covered(square)) {
            counts[piece.index()] += 1;
            let unseen = self.covers.map_or(0, |covers| covers.unseen(piece));
            if counts[piece.index()] + unseen > piece.kind.starting_count() {
                return Err(Fault::TooMany { piece, square });
            }
        }
        for side in Side::ALL {
            if counts[Piece::new(side, Kind::General).index()] == 0 {
                return Err(Fault::NoGeneral { side });
            }
        }
        Ok(())
    }
}

impl Default for Setup {
    /// The standard start.
    fn default() -> Self {
        crate::START_FEN.parse().expect("the start is valid FEN")
    }
}

impl Piece {
    /// Every point that this piece can reach in some game.
    pub fn possible_points(self) -> Bitboard {
        Square::all().filter(|&square| can_stand(self, square)).collect()
    }
}

fn can_stand(piece: Piece, square: Square) -> bool {
    let place = (square.file(), square.relative_to(piece.side).rank());
    match piece.kind {
        Kind::General => square.is_in_palace_of(piece.side),
        Kind::Advisor => matches!(place, (3 | 5, 0 | 2) | (4, 1)),
        Kind::Elephant => matches!(place, (2 | 6, 0 | 4) | (0 | 4 | 8, 2)),
        Kind::Soldier => matches!(place, (0 | 2 | 4 | 6 | 8, 3 | 4) | (_, 5..)),
        Kind::Horse | Kind::Chariot | Kind::Cannon => true,
    }
}
