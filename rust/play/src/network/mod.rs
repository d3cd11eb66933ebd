//! A game between two devices, as a state machine with no sockets in it.
//!
//! The host keeps the one true ledger, and sends all of it at every change and twice a second. The
//! guest repeats one numbered wish until a ledger acknowledges it. So any message may be lost,
//! late or doubled, and either side may restart from what it saved. Each also holds a sealed copy of
//! what the other knows, so one whose disk has failed catches up without having to trust the other.

pub(crate) mod address;
pub(crate) mod advert;
mod cards;
mod channel;
mod deck;
mod door;
mod guest;
mod host;
mod keys;
mod ledger;
mod line;
mod mirror;
mod packet;
pub(crate) mod protocol;
mod role;
pub(crate) mod session;
mod stopwatch;
