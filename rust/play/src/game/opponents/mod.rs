//! Whoever plays a side other than by touching the board.

mod machine;
mod remote;
mod script;

use std::time::{Duration, Instant};

pub(crate) use machine::Machine;
pub(crate) use remote::{Mailbox, Remote};
pub(crate) use script::Script;
use xiangqi_engine::EngineError;
use xiangqi_rules::{Move, Side};

use super::table::Table;

/// Something that needs the other player's consent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Proposal {
    /// To end the game as a draw.
    Draw,
    /// To take a move back.
    Undo,
}

pub(crate) enum Consent {
    Given,
    Refused,
    /// The program that embeds the board, or another device, is to be asked, and answers later.
    Deferred,
}

pub(crate) enum Reply {
    Move(Move),
    /// The program that embeds the board is to be asked for the move.
    Deferred,
    Failed(EngineError),
}

/// What an opponent is shown when it is asked something.
pub(crate) struct Situation<'a> {
    pub(crate) table: &'a Table,
    /// The opponent's own side.
    pub(crate) side: Side,
    pub(crate) now: Instant,
    /// The least time to take over a move, so that people can follow the game.
    pub(crate) delay: Duration,
}

pub(crate) trait Opponent: Send {
    /// Called again and again during the opponent's turn, while it [`Self::owes_reply`].
    fn reply(&mut self, situation: &Situation) -> Option<Reply>;

    fn owes_reply(&self) -> bool {
        true
    }

    fn consent(&mut self, proposal: Proposal, situation: &Situation) -> Consent;

    /// The game is held up, or its terms have changed. It is still the same turn.
    fn interrupt(&mut self) {}

    /// The position has changed, so an answer on its way is of no use.
    fn end_turn(&mut self);

    fn new_game(&mut self) {}
}
