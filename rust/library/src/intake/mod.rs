//! Reading files into the index: those that lie in the library, and those brought to it.

mod archive;
mod encodings;
mod import;
mod incoming;
mod reading;
mod refresh;
mod report;
mod sources;
mod welcome;

pub(crate) use reading::open_in;
pub use report::Report;
pub use sources::Source;
