//! XQF, the format of 象棋演播室: a header of 1,024 bytes, then the moves in tree order.

mod header;
mod keys;
mod read;
mod write;

pub(super) use header::{has_header, is_xqf};
pub(super) use read::read;
pub(crate) use write::write;
