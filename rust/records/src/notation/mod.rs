//! The ways to write a move.
//!
//! Reading has two steps. [`Written::scan`] needs no position, and [`Written::legal_moves`] finds
//! what the text can mean in one, given a [`Dialect`].

mod algebraic;
mod chinese;
mod dialect;
mod relative;
mod spelled;
mod vietnamese;
mod written;
mod wxf;

use xiangqi_rules::{Move, Position, RuleSet};

use self::relative::Relative;
use crate::scanner::{Scanner, trim};
pub(crate) use chinese::{chinese_digit, kind as chinese_kind};
pub(crate) use dialect::{Candidates, Dialect};
pub use written::MoveError;
pub(crate) use written::Written;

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
    /// `P2-5 M8.7`
    Vietnamese,
}

impl Notation {
    /// Every notation that can be written.
    pub const ALL: &[Self] = &[
        Self::SimplifiedChinese,
        Self::TraditionalChinese,
        Self::Wxf,
        Self::Iccs,
        Self::Vietnamese,
    ];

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
            Some((relative, _)) if self == Self::Vietnamese => {
                vietnamese::write(out, relative.counted_along_file(position, mv));
            }
            Some((relative, side)) => {
                chinese::write(out, relative, side, self == Self::TraditionalChinese);
            }
            None => out.extend([mv.from, mv.to].into_iter().flat_map(|square| {
                [char::from(b'a' + square.file()), char::from(b'0' + square.rank())]
            })),
        }
    }

    /// Reads one move that is legal under `rules`, in any notation: these five, coordinates with
    /// ranks 1 to 10, or chess-like algebraic. Where notations clash, this one is tried first: `P5.4`
    /// is a soldier's move in WXF and a cannon's in Vietnamese.
    pub fn read(self, rules: RuleSet, position: &Position, text: &str) -> Result<Move, MoveError> {
        let mut dialects = Dialect::ALL;
        dialects.rotate_right(usize::from(self == Self::Vietnamese));
        let mut scanner = Scanner::new(trim(text));
        let written = Written::scan(&mut scanner).ok_or(MoveError::Unreadable)?;
        scanner.take_while(|c| matches!(c, '!' | '?' | '+' | '#' | ' '));
        if !scanner.rest.is_empty() {
            return Err(MoveError::Unreadable);
        }
        let mut error = MoveError::Unreadable;
        for dialect in dialects {
            match written.legal_moves(position, rules, dialect).as_deref() {
                Ok(&[mv]) => return Ok(mv),
                Ok(&[first, second, ..]) => return Err(MoveError::Ambiguous(first, second)),
                Err(&cause) if error == MoveError::Unreadable => error = cause,
                _ => {}
            }
        }
        Err(error)
    }
}
