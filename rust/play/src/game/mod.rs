//! A game being played: the table with its clocks, the opponents, and the board that joins them.

pub(crate) mod board;
pub(crate) mod clock;
pub(crate) mod handicap;
pub(crate) mod id;
pub(crate) mod opponents;
pub(crate) mod rematch;
pub(crate) mod saved_game;
mod secrets;
pub(crate) mod table;
