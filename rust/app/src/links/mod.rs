//! Games that travel in a link, and games that are played by sending links back and forth.

pub(crate) mod link;
pub(crate) mod slow_game;
