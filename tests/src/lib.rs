//! What the end-to-end tests share: the programs under test and the optional corpus.

mod corpus;
mod files;
mod manual;
mod namespace;
mod programs;
mod relay;
mod release;
mod sandbox;
mod saves;
mod window;

/// A module for each page of the manual, so that its Rust examples run as doc tests.
#[cfg(doctest)]
mod pages {
    include!(concat!(env!("OUT_DIR"), "/pages.rs"));
}

pub use corpus::{corpus, corpus_table};
pub use files::copy_folder;
pub use manual::{Block, Page, Span};
pub use namespace::Namespace;
pub use programs::{
    Run, built_program, cargo, fairy_stockfish, repository, run, succeed, xiangqi, xiangqi_path,
};
pub use relay::Relay;
pub use release::{Release, exported_linux_release, lock_checkout};
pub use sandbox::{Running, Sandbox, godot, wait_for};
pub use window::{Window, open_from_the_command_line, play_kill_and_resume};
