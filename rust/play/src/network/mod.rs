//! A game between two devices, as a state machine with no sockets in it.
//!
//! The host keeps the one true ledger, and sends all of it at every change and twice a second. The
//! guest repeats one numbered wish until a ledger acknowledges it. So any message may be lost,
//! late or doubled, and either side may restart from what it saved before it last sent.

pub(crate) mod address;
mod door;
mod guest;
mod host;
mod ledger;
mod mirror;
pub(crate) mod protocol;
pub(crate) mod session;
mod stopwatch;
