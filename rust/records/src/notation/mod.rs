//! The ways to write a move.
//!
//! Reading has two steps. [`Written::scan`] needs no position, and [`Written::legal_moves`] finds
//! what the text can mean in one, given a [`Dialect`].

mod algebraic;
mod chinese;
mod relative;
mod vietnamese;
mod wxf;

use arrayvec::ArrayVec;
use xiangqi_rules::{Move, Position, Refusal, RuleSet, Side};

use self::algebraic::Algebraic;
use self::relative::Relative;
use crate::record::check_move;
use crate::scanner::{Scanner, trim};
pub(crate) use chinese::chinese_digit;

/// A way to write moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Notation {
    /// `炮二平五 马８进７`
    #[default]
    SimplifiedChinese,
    /// `炮二平五 馬８進７`
    TraditionalChinese,
    /// `C2.5 H8+7`
    Wxf,
    /// `h2e2 h9g7`
    Iccs,
}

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

impl Notation {
    /// Every notation that can be written.
    pub const ALL: &[Self] =
        &[Self::SimplifiedChinese, Self::TraditionalChinese, Self::Wxf, Self::Iccs];

    /// The name of a legal move, which no other move of the position shares. A move from an empty
    /// point has only its ICCS name.
    ///
    /// ```
    /// # use xiangqi_records::Notation;
    /// let (start, mv) = (xiangqi_rules::Position::default(), "h2e2".parse().unwrap());
    /// assert_eq!(Notation::SimplifiedChinese.name(&start, mv), "炮二平五");
    /// ```
    pub fn name(self, position: &Position, mv: Move) -> String {
        let mut name = String::new();
        self.push_name(&mut name, position, mv);
        name
    }

    pub(crate) fn push_name(self, out: &mut String, position: &Position, mv: Move) {
        let described = (self != Self::Iccs).then(|| Relative::describe(position, mv)).flatten();
        match described {
            Some((relative, _)) if self == Self::Wxf => wxf::write(out, relative),
            Some((relative, side)) => {
                chinese::write(out, relative, side, self == Self::TraditionalChinese);
            }
            None => out.extend([mv.from, mv.to].into_iter().flat_map(|square| {
                [char::from(b'a' + square.file()), char::from(b'0' + square.rank())]
            })),
        }
    }

    /// Reads one move in any notation: these four, Vietnamese, coordinates with ranks 1 to 10, or
    /// chess-like algebraic. Where notations clash, the first in that order to give a legal move
    /// is taken.
    pub fn read(position: &Position, text: &str) -> Result<Move, MoveError> {
        let mut scanner = Scanner::new(trim(text));
        let written = Written::scan(&mut scanner).ok_or(MoveError::Unreadable)?;
        scanner.take_while(|c| matches!(c, '!' | '?' | '+' | '#' | ' '));
        if !scanner.rest.is_empty() {
            return Err(MoveError::Unreadable);
        }
        let mut error = MoveError::Unreadable;
        for dialect in Dialect::ALL {
            match written.legal_moves(position, RuleSet::Standard, dialect).as_deref() {
                Ok(&[mv]) => return Ok(mv),
                Ok(&[first, second, ..]) => return Err(MoveError::Ambiguous(first, second)),
                Err(&cause) if error == MoveError::Unreadable => error = cause,
                _ => {}
            }
        }
        Err(error)
    }
}

/// How to take text that means different things to different programs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Dialect {
    /// WXF letters, and ranks 0 to 9.
    Standard,
    RanksFromOne,
    Vietnamese,
}

impl Dialect {
    pub(crate) const ALL: [Self; 3] = [Self::Standard, Self::RanksFromOne, Self::Vietnamese];
}

/// The moves that one text can mean, the front piece's first. No side has more than five of a kind.
pub(crate) type Candidates = ArrayVec<Move, 5>;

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
    Algebraic(Algebraic),
    Unreadable,
}

impl Written {
    /// Takes one move, in any notation, from the front of the text.
    pub(crate) fn scan(scanner: &mut Scanner<'_>) -> Option<Self> {
        if let Some((relative, side)) = scanner.attempt(chinese::scan) {
            return Some(Self::Chinese { relative, side });
        }
        let (start, mut other) = (*scanner, *scanner);
        let (wxf, vietnamese) = (scanner.attempt(wxf::scan), other.attempt(vietnamese::scan));
        if wxf.is_none() {
            *scanner = other;
        }
        if wxf.is_none() && vietnamese.is_none() {
            return scanner.attempt(Algebraic::scan).map(Self::Algebraic);
        }
        let is_upper = scanner.since(start).contains(char::is_uppercase);
        Some(Self::Lettered {
            wxf,
            vietnamese,
            side: if is_upper { Side::Red } else { Side::Black },
        })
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
            Self::Exact(_) | Self::Chinese { .. } => true,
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
        let mut moves = match *self {
            Self::Exact(mv) => Some([mv].into_iter().collect()),
            Self::Chinese { relative, .. } => Some(relative.candidates(position)),
            Self::Lettered { wxf, vietnamese, .. } => {
                let relative = if dialect == Dialect::Vietnamese { vietnamese } else { wxf };
                relative.map(|relative| relative.candidates(position))
            }
            Self::Algebraic(algebraic) => algebraic.candidates(position, dialect),
            Self::Unreadable => None,
        }
        .ok_or(MoveError::Unreadable)?;
        let mut refusal = None;
        moves.retain(|&mut mv| {
            check_move(position, rules, mv).map_err(|why| *refusal.get_or_insert(why)).is_ok()
        });
        if moves.is_empty() {
            return Err(refusal.map_or(MoveError::NoSuchPiece(position.turn()), MoveError::Illegal));
        }
        Ok(moves)
    }
}
