//! One board, with scripts and another device as opponents.

mod jieqi;
mod network;
mod scripts;
