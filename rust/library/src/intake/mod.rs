//! Reading files into the index: those that lie in the library, and those brought to it.

mod archive;

mod import;
mod markers;
mod print;
mod purge;
mod reading;
mod refresh;
mod report;
mod sources;

pub use report::Report;
pub use sources::Source;
