//! Writing a record, and what a format cannot hold of it.

use xiangqi_rules::RuleSet;

use crate::formats::{dhtmlxq, text, xqf};
use crate::{NodeId, Notation, Record, limits};

/// A format that can be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Target {
    /// PGN in UTF-8, which holds everything. Games may be joined end to end.
    Pgn(Notation),
    /// DhtmlXQ in UTF-8. Games may be joined end to end.
    DhtmlXq,
    /// XQF of version 10, one game a file.
    Xqf,
}

/// A written record.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Output {
    /// The content of the file.
    pub bytes: Vec<u8>,
    /// What would not come back on reading it.
    pub losses: Vec<Loss>,
}

/// Something that a format cannot hold.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message documents its variant")]
pub enum Loss {
    #[error("the format has no place for the tag {0:?}")]
    Tag(String),
    #[error("the tag {0:?} is shortened or altered to fit the format")]
    TagAltered(String),
    #[error("the format cannot hold some characters of {0} comment(s)")]
    CommentsAltered(usize),
    #[error("the format has no glyphs such as ! and ?, which {0} move(s) have")]
    Glyphs(usize),
    #[error("the format has no place for {0} piece(s) beyond a full set")]
    Pieces(usize),
    #[error("the format cannot say that Black is to move in a position without moves")]
    SideToMove,
    #[error("the format has no place for the move counters of the start position")]
    MoveCounters,
    #[error("the format knows only the standard rules")]
    Rules,
    #[error("variations nest deeper than the {} levels that can be read back", limits::NESTING)]
    Nesting,
}

impl Record {
    /// The record as a file.
    pub fn write(&self, target: Target) -> Output {
        match target {
            Target::Pgn(notation) => text::write_pgn(self, notation),
            Target::DhtmlXq => dhtmlxq::write(self),
            Target::Xqf => xqf::write(self),
        }
    }

    /// The main line as numbered moves for a clipboard, after the FEN if the start is unusual.
    pub fn move_list(&self, notation: Notation) -> String {
        text::write_move_list(self, notation)
    }
}

/// What only PGN can hold.
pub(crate) fn losses_outside_pgn(record: &Record) -> Vec<Loss> {
    let glyphs =
        record.subtree(NodeId::ROOT).filter(|&node| !record.glyphs(node).is_empty()).count();
    let losses = [
        (record.rules() != RuleSet::Standard, Loss::Rules),
        ((record.start().quiet_plies, record.start().move_number) != (0, 1), Loss::MoveCounters),
        (glyphs > 0, Loss::Glyphs(glyphs)),
    ];
    losses.into_iter().filter_map(|(applies, loss)| applies.then_some(loss)).collect()
}
