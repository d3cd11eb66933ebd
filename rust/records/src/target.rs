//! Writing a record.

use xiangqi_rules::Setup;

use crate::formats::{dhtmlxq, text, xqf};
use crate::{Loss, Notation, Output, Record};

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
    /// PGN in GBK, for older Chinese programs. Other characters are written as `&#7899;`.
    PgnGbk(Notation),
}

impl Record {
    /// The record as a file.
    pub fn write(&self, target: Target) -> Output {
        match target {
            Target::DhtmlXq | Target::Xqf if self.is_jieqi() => {
                let mut tags_alone = Self::new(Setup::EMPTY);
                *tags_alone.tags_mut() = self.tags().clone();
                let mut output = tags_alone.write(target);
                output.losses.insert(0, Loss::Jieqi);
                output
            }
            Target::Pgn(notation) => text::write_pgn(self, notation),
            Target::PgnGbk(notation) => text::write_gbk_pgn(self, notation),
            Target::DhtmlXq => dhtmlxq::write(self),
            Target::Xqf => xqf::write(self),
        }
    }

    /// The main line as numbered moves for a clipboard, after the FEN if the start is unusual.
    pub fn move_list(&self, notation: Notation) -> String {
        text::write_move_list(self, notation)
    }
}
