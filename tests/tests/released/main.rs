//! What version 0.1.0 (commit 3e99b78) promised: its Rust items, its Godot classes, its command's
//! flags and the folder that it saved; and the folder that release 2397978 saved. The saved folders
//! are never edited.

mod command;
mod facts;
mod folder;
mod godot_api;
#[rustfmt::skip]
mod rust_api;
mod second_folder;
