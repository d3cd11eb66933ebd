//! One board, with scripts and another device as opponents.

mod network;
mod scripts;
