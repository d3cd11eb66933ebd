//! Looking into a game: its tree, live analysis and the review.

pub(crate) mod analyst;
mod annotation;
pub(crate) mod bare;
pub(crate) mod cursor;
pub(crate) mod habits;
pub(crate) mod merging;
mod notes;
pub(crate) mod outline;
pub(crate) mod own_side;
pub(crate) mod review;
pub(crate) mod tablebase;
