//! Games between two devices. The add-on's scripts carry the packets.

mod host_search;
mod session;
mod session_file;
