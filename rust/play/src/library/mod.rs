//! The library of games for a front end, which must never wait for it.

mod game_list;
mod librarian;
mod rows;

pub use game_list::GameList;
pub use librarian::{Fetched, Librarian, Opened};
pub use rows::{Finished, Library, Listing};
