//! Reading positions from pictures.

mod board;
mod picture;
