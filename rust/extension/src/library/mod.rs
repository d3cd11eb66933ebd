//! The game database.

pub(crate) mod database;
mod filter;
pub(crate) mod games;
pub(crate) mod results;
