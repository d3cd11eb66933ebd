//! DhtmlXQ, the forum code of 东萍: pairs of `[DhtmlXQ_name]value[/DhtmlXQ_name]`.

mod branches;
mod html;
mod markup;
mod read;
mod script;
mod write;

pub(super) use html::is_page;
pub(super) use markup::{FIELDS, find, has_moves};
pub(super) use read::{find_content, has_words, read};
pub(crate) use write::write;
