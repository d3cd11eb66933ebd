//! Sharing a game as a link, and playing by link.

mod link;
mod slow_game;
