//! What a teacher sees on the board: the aims of a move, its flaws, and how it loses a piece.

mod aim;
pub(crate) mod board;
mod cause;
mod flaw;
mod lasting;

pub use aim::{Aim, Purpose};
pub use cause::Cause;
pub use flaw::Flaw;
pub(crate) use lasting::{LASTING, borne_out};
