//! The board: [`GameMain`] keeps the game and takes the input, a [`Stone`](stone::Stone) shows one
//! piece, and a [`BoardTheme`](theme::BoardTheme) is their look. Nothing here knows of files,
//! studies or lessons.

mod game_main;
mod stone;
mod theme;

pub(crate) use game_main::GameMain;
