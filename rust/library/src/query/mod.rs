//! Asking the library.

mod collections;
mod explore;
mod filter;
mod find;
mod games;
mod scan;

pub use collections::CollectionSummary;
pub use explore::Continuation;
pub use filter::Filter;
pub use find::{Found, Order};
pub use games::Summary;
