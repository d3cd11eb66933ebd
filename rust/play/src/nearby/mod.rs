//! Looking for hosts on the local network. What a query and its answer hold is up to the caller.

pub(crate) mod interfaces;
pub(crate) mod search;
mod sweep;
