//! The rules of Xiangqi, with no I/O.
//!
//! A [`Position`] knows its legal moves and holds no history. A [`Game`] adds the history, undo
//! and the verdict. Its [`RuleSet`] has two parts: the [`Variant`] says which moves are legal, and
//! the [`Arbiter`] judges repetitions and sets the move limit.
//!
//! ```
//! use xiangqi_rules::{Ending, Game, Side};
//!
//! let mut game = Game::default();
//! for name in "h2e2 a6a5 e2e6 i6i5 b2b4 i5i4 b4e4".split(' ') {
//!     game.play(name.parse()?)?;
//! }
//! let outcome = game.outcome().unwrap();
//! assert_eq!((outcome.winner, outcome.ending), (Some(Side::Red), Ending::Checkmate));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod arbiter;
pub mod attacks;
mod bitboard;
mod covers;
mod fen;
mod game;
mod movegen;
mod moves;
mod outcome;
mod piece;
mod position;
mod refusal;
mod rule_set;
mod setup;
mod square;
mod variant;
mod zobrist;

pub use arbiter::{Arbiter, Attack, Conduct, Forfeit, Label, MoveLimit, Offence};
pub use bitboard::Bitboard;
pub use covers::Covers;
pub use fen::{FenError, START_FEN};
pub use game::Game;
pub use moves::{Move, MoveList, ParseMoveError};
pub use outcome::{Ending, Outcome};
pub use piece::{Kind, Piece, Side};
pub use position::Position;
pub use refusal::Refusal;
pub use rule_set::{RuleSet, UnknownRules};
pub use setup::{Fault, Setup};
pub use square::{ParseSquareError, Square};
pub use variant::Variant;
pub use variant::jieqi::Deal;
