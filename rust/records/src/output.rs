//! A written record, and what its format could not hold.

use xiangqi_rules::RuleSet;

use crate::{NodeId, Record, limits, without_marks};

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
    #[error("the format has no evaluations, arrows or other commands, which {0} comment(s) have")]
    Marks(usize),
    #[error("the format has no place for {0} piece(s) beyond a full set")]
    Pieces(usize),
    #[error("the format cannot say that Black is to move in a position without moves")]
    SideToMove,
    #[error("the format has no place for the move counters of the start position")]
    MoveCounters,
    #[error("the format knows only the standard rules")]
    Rules,
    #[error("the format cannot hold Jieqi, so the position and the moves are left out")]
    Jieqi,
    #[error("variations nest deeper than the {} levels that can be read back", limits::NESTING)]
    Nesting,
}

/// What only PGN can hold.
pub(crate) fn losses_outside_pgn(record: &Record) -> Vec<Loss> {
    let glyphs =
        record.subtree(NodeId::ROOT).filter(|&node| !record.glyphs(node).is_empty()).count();
    let has_marks = |&node: &NodeId| without_marks(record.comment(node)) != record.comment(node);
    let marks = record.subtree(NodeId::ROOT).filter(has_marks).count();
    let losses = [
        (record.rules() != RuleSet::STANDARD, Loss::Rules),
        ((record.start().quiet_plies, record.start().move_number) != (0, 1), Loss::MoveCounters),
        (glyphs > 0, Loss::Glyphs(glyphs)),
        (marks > 0, Loss::Marks(marks)),
    ];
    losses.into_iter().filter_map(|(applies, loss)| applies.then_some(loss)).collect()
}
