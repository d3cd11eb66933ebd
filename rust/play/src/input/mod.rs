//! From touches and keys to moves and edits, and from positions to stones on show.

pub(crate) mod diagram;
pub(crate) mod hand;
pub(crate) mod layout;
pub(crate) mod lineup;
