//! Asking the library.

mod collections;
mod explore;
mod filter;
mod find;
mod games;
mod locating;
mod scan;
mod summary;

pub use collections::CollectionSummary;
pub use explore::Continuation;
pub use filter::Filter;
pub use find::{Found, Order};
pub use games::Unfinished;
pub use summary::Summary;
