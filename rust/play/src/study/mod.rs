//! Looking into a game: its tree, live analysis and the review.

pub(crate) mod analyst;
pub(crate) mod cursor;
pub(crate) mod review;
pub(crate) mod tablebase;
