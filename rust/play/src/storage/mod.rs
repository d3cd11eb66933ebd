//! What the app keeps between runs, and how it reaches the disk.

mod backlog;
mod document;
pub(crate) mod files;
pub(crate) mod names;
pub(crate) mod notice;
mod progress;
mod progressing;
mod settings;
mod slot;
pub(crate) mod store;
mod trial;
mod writer;
