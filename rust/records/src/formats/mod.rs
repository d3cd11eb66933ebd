//! The record formats, one module each.

mod binary;
mod board;
mod cbf;
mod cbl;
mod cbr;
mod content;
mod cursor;
pub(crate) mod dhtmlxq;
mod old_cbl;
mod pfc;
pub(crate) mod text;
mod tree_order;
pub(crate) mod xqf;

pub(crate) use content::Content;
pub(crate) use cursor::Cursor;
