//! What the app keeps between runs, and how it reaches the disk.

pub(crate) mod disk;
pub(crate) mod names;
mod settings;
mod slot;
pub(crate) mod store;
pub(crate) mod writer;
