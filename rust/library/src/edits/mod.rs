//! The player's edits. Each edited game has a revision: a PGN file beside the original, which is
//! never rewritten.

mod editor;
mod merge;
pub(crate) mod revision;

pub use editor::{Editor, Edits};
