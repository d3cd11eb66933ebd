//! A move as text gives it, and what it can mean in a position.

use xiangqi_rules::{Move, Position, Refusal, RuleSet, Side};

use super::algebraic::Algebraic;
use super::dialect::{Candidates, Dialect};
use super::relative::Relative;
use super::{chinese, digits, reveals, spelled, vietnamese, wxf};
use crate::scanner::{Scanner, trim};

/// Why text is not one legal move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message documents its variant")]
pub enum MoveError {
    #[error("this is not a move in any known notation")]
    Unreadable,
    #[error("the move is illegal: no piece of {0} fits it")]
    NoSuchPiece(Side),
    #[error("the move is illegal: {0}")]
    Illegal(Refusal),
    #[error("the move is ambiguous: it could be {0} or {1}")]
    Ambiguous(Move, Move),
}

/// A move as a record gives it, before it meets a position.
#[derive(Clone, Copy)]
pub(crate) enum Written {
    Exact(Move),
    /// `side` is what the numerals suggest.
    Chinese {
        relative: Relative,
        side: Side,
    },
    /// `side` is what the letter case suggests.
    Lettered {
        wxf: Option<Relative>,
        vietnamese: Option<Relative>,
        side: Side,
    },
    /// Vietnamese in words, or a move typed in digits.
    Spelled(Relative),
    Algebraic(Algebraic),
    Unreadable,
}

impl Written {
    /// Takes one move, in any notation, from the front of the text.
    pub(crate) fn scan(scanner: &mut Scanner<'_>) -> Option<Self> {
        if let Some((relative, side)) = scanner.attempt(chinese::scan) {
            return Some(Self::Chinese { relative, side });
        }
        if let Some(mv) = scanner.attempt(reveals::scan) {
            return Some(Self::Exact(mv));
        }
        let (start, mut other) = (*scanner, *scanner);
        let (wxf, vietnamese) = (scanner.attempt(wxf::scan), other.attempt(vietnamese::scan));
        if wxf.is_none() {
            *scanner = other;
        }
        if wxf.is_none() && vietnamese.is_none() {
            let algebraic = scanner.attempt(Algebraic::scan).map(Self::Algebraic);
            return algebraic.or_else(|| scanner.attempt(spelled::scan).map(Self::Spelled));
        }
        let is_upper = scanner.since(start).contains(char::is_uppercase);
        Some(Self::Lettered {
            wxf,
            vietnamese,
            side: if is_upper { Side::Red } else { Side::Black },
        })
    }

    /// Takes a move that is typed in digits. Records never have them, so [`Self::scan`] does not.
    pub(crate) fn scan_digits(scanner: &mut Scanner<'_>) -> Option<Self> {
        digits::scan(scanner).map(Self::Spelled)
    }

    /// Text that is one move and perhaps its signs, such as `!`.
    pub(crate) fn read(text: &str) -> Self {
        let mut scanner = Scanner::new(trim(text));
        let written = Self::scan(&mut scanner);
        scanner.take_while(|c| matches!(c, '!' | '?' | '+' | '#' | ' '));
        written.filter(|_| scanner.rest.is_empty()).unwrap_or(Self::Unreadable)
    }

    /// Whether its meaning can depend on the dialect.
    pub(crate) fn has_dialects(&self) -> bool {
        matches!(self, Self::Lettered { .. } | Self::Algebraic(_))
    }

    /// The side that the style of writing suggests, which many records do not keep to.
    pub(crate) fn suggested_side(&self) -> Option<Side> {
        match *self {
            Self::Chinese { side, .. } | Self::Lettered { side, .. } => Some(side),
            _ => None,
        }
    }

    /// Whether the text means anything in `dialect`.
    pub(crate) fn exists_in(&self, dialect: Dialect) -> bool {
        match self {
            Self::Exact(_) | Self::Chinese { .. } | Self::Spelled(_) => true,
            Self::Lettered { vietnamese, .. } if dialect == Dialect::Vietnamese => {
                vietnamese.is_some()
            }
            Self::Lettered { wxf, .. } => wxf.is_some(),
            Self::Algebraic(algebraic) => algebraic.exists_in(dialect),
            Self::Unreadable => false,
        }
    }

    /// At least one legal move, or why there is none.
    pub(crate) fn legal_moves(
        &self,
        position: &Position,
        rules: RuleSet,
        dialect: Dialect,
    ) -> Result<Candidates, MoveError> {
        self.moves_passing(position, dialect, |mv| rules.variant().check_move(position, mv))
    }

    /// At least one move that passes `check`, or why there is none.
    pub(super) fn moves_passing(
        &self,
        position: &Position,
        dialect: Dialect,
        check: impl Fn(Move) -> Result<(), Refusal>,
    ) -> Result<Candidates, MoveError> {
        let mut moves = match *self {
            Self::Exact(mv) => Some([mv].into_iter().collect()),
            Self::Chinese { relative, .. } | Self::Spelled(relative) => {
                Some(relative.candidates(position))
            }
            Self::Lettered { wxf, vietnamese, .. } => {
                let relative = if dialect == Dialect::Vietnamese { vietnamese } else { wxf };
                relative.map(|relative| relative.candidates(position))
            }
            Self::Algebraic(algebraic) => algebraic.candidates(position, dialect),
            Self::Unreadable => None,
        }
        .ok_or(MoveError::Unreadable)?;
        let mut refusal = None;
        moves.retain(|&mut mv| check(mv).map_err(|why| *refusal.get_or_insert(why)).is_ok());
        if moves.is_empty() {
            return Err(refusal.map_or(MoveError::NoSuchPiece(position.turn()), MoveError::Illegal));
        }
        Ok(moves)
    }
}
