//! The library of games for a front end, which must never wait for it.

mod game_list;
mod home;
mod librarian;

pub use game_list::GameList;
pub use home::StudyHome;
pub use librarian::{Book, Fetched, Librarian, Opened};
