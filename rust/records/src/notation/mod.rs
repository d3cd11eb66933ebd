//! The ways to write a move.
//!
//! Reading has two steps. [`Written::scan`] needs no position, and [`Written::legal_moves`] finds
//! what the text can mean in one, given a [`Dialect`].

mod algebraic;
mod chinese;
mod dialect;
mod digits;
mod relative;
mod reveals;
mod spelled;
mod spellings;
mod vietnamese;
mod written;
mod wxf;

use xiangqi_rules::{Move, Position, RuleSet, Side};

use self::relative::Relative;
pub(crate) use chinese::{chinese_digit, kind as chinese_kind};
pub(crate) use dialect::{Candidates, Dialect};
pub(crate) use spellings::Spelling;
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
            Some((relative, side)) if self == Self::Vietnamese => {
                self.push_relative(out, relative.counted_along_file(position, mv), side);
            }
            Some((relative, side)) => self.push_relative(out, relative, side),
            None if mv != mv.points() => out.push_str(&mv.to_string()),
            None => out.extend([mv.from, mv.to].into_iter().flat_map(|square| {
                [char::from(b'a' + square.file()), char::from(b'0' + square.rank())]
            })),
        }
        if let Some((_, side)) = described {
            reveals::write(out, self, mv, side);
        }
    }

    /// ICCS cannot be written without a position, so WXF stands in for it.
    fn push_relative(self, out: &mut String, relative: Relative, side: Side) {
        match self {
            Self::Wxf | Self::Iccs => wxf::write(out, relative),
            Self::Vietnamese => vietnamese::write(out, relative),
            Self::SimplifiedChinese => chinese::write(out, relative, side, false),
            Self::TraditionalChinese => chinese::write(out, relative, side, true),
        }
    }

    /// A move that was typed in digits, as this notation writes it for `side`.
    pub(crate) fn respell(self, written: Written, side: Side) -> String {
        let mut text = String::new();
        if let Written::Spelled(relative) = written {
            self.push_relative(&mut text, relative, side);
        }
        text
    }

    /// The dialect in which its own names are read.
    pub(crate) fn dialect(self) -> Dialect {
        if self == Self::Vietnamese { Dialect::Vietnamese } else { Dialect::Standard }
    }

    /// Reads one move that is legal under `rules`, in any notation: these five, coordinates with
    /// ranks 1 to 10, or chess-like algebraic. Where notations clash, this one is tried first: `P5.4`
    /// is a soldier's move in WXF and a cannon's in Vietnamese. In Jieqi it need not say what it reveals.
    pub fn read(self, rules: RuleSet, position: &Position, text: &str) -> Result<Move, MoveError> {
        let mut dialects = Dialect::ALL;
        dialects.rotate_right(usize::from(self == Self::Vietnamese));
        let written = Written::read(text);
        let mut error = MoveError::Unreadable;
        for dialect in dialects {
            let check = |mv: Move| match mv == mv.points() {
                true => rules.variant().check_points(position, mv),
                false => rules.variant().check_move(position, mv),
            };
            match written.moves_passing(position, dialect, check).as_deref() {
                Ok(&[mv]) => return Ok(mv),
                Ok(&[first, second, ..]) => return Err(MoveError::Ambiguous(first, second)),
                Err(&cause) if error == MoveError::Unreadable => error = cause,
                _ => {}
            }
        }
        Err(error)
    }
}
