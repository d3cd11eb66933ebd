//! The files of the app's folder, and how changes reach them.

pub(crate) mod backlog;
pub(crate) mod document;
pub(crate) mod files;
pub(crate) mod names;
pub(crate) mod notice;
pub(crate) mod players;
pub(crate) mod progress_file;
pub(crate) mod saved_game;
pub(crate) mod session_file;
pub(crate) mod slot;
pub(crate) mod writer;
