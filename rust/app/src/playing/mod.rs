//! The game being played: how it starts, what it counts for, where it goes, and the coach beside it.

pub(crate) mod filing;
pub(crate) mod live_coach;
pub(crate) mod next_game;
pub(crate) mod rating;
mod terms;
