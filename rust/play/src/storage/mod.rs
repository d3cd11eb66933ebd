//! What the app keeps between runs, and how it reaches the disk.

mod backlog;
mod document;
pub(crate) mod files;
mod games;
pub(crate) mod names;
pub(crate) mod notice;
mod opening;
mod progress;
mod progressing;
mod settings;
mod slot;
pub(crate) mod store;
pub(crate) mod studies;
mod writer;
