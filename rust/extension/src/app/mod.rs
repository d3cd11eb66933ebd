//! The app's folder and its settings, and the game that is being played.

mod backup;
mod game;
mod live_coach;
mod players;
mod settings;
pub(crate) mod storage;
