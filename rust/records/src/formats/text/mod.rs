//! PGN and its looser relatives: pasted move lists, WXF files and FEN lists. People mix them
//! freely, so one reader takes them all, line by line.

mod ahead;
mod bracket;
mod comment;
mod count;
mod drawing;
mod escape;
mod header;
mod kind;
mod link;
mod moves;
mod number;
mod numbered;
mod prose;
mod reader;
mod reference;
mod rules_tag;
mod strays;
mod title;
mod token;
mod unused;
mod write;

pub(crate) use kind::{classify, quotes_what_follows};
pub(crate) use reader::read;
pub(crate) use unused::find_unused;
pub(crate) use write::{write_gbk_pgn, write_move_list, write_pgn};
