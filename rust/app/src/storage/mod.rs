//! What the app keeps between runs, and how it reaches the disk.

pub(crate) mod backlog;
pub(crate) mod document;
pub(crate) mod files;
pub(crate) mod names;
pub(crate) mod notice;
mod opening;
mod progress;
mod progress_file;
pub(crate) mod session_file;
mod slot;
pub(crate) mod store;
pub(crate) mod studies;
pub(crate) mod writer;
