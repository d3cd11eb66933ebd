//! Asking the library.

mod collections;
mod explore;
mod filter;
mod find;
mod games;
mod locating;
mod performance;
mod scan;
mod summary;

pub use collections::CollectionSummary;
pub use explore::Continuation;
pub use filter::Filter;
pub use find::{Found, Order, Sorting};
pub use games::Unfinished;
pub use performance::{Performance, Results};
pub use summary::Summary;
