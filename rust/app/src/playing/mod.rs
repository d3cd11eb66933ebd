//! The game being played: its terms, what it counts for, and the coach beside it.

pub(crate) mod live_coach;
pub(crate) mod rating;
pub(crate) mod terms;
