//! Looking into a game: its record, live analysis, the review and the coach.

// First, because gdext must expand a class's primary `#[godot_api]` block before any other.
mod record;

mod analyst;
mod animation;
mod bench;
pub(crate) mod coach;
mod editing;
mod habits;
mod outline;
pub(crate) mod printer;
pub(crate) mod repetition;
mod review;
mod sheet;
mod summary;

pub(crate) use record::XiangqiStudy;
