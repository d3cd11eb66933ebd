//! A person at another device, as an opponent. A session carries the mail both ways.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use xiangqi_rules::Move;

use super::{Consent, Opponent, Proposal, Reply, Situation};

#[derive(Default)]
pub(crate) struct Mail {
    /// From the other device.
    pub(crate) mv: Option<Move>,
    /// To it.
    pub(crate) proposal: Option<Proposal>,
    /// The person's move, which cannot be made until the other device has helped to reveal a piece.
    pub(crate) lifted: Option<Move>,
}

#[derive(Clone, Default)]
pub(crate) struct Mailbox(Arc<Mutex<Mail>>);

impl Mailbox {
    pub(crate) fn open(&self) -> MutexGuard<'_, Mail> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub(crate) struct Remote(pub(crate) Mailbox);

impl Opponent for Remote {
    fn reply(&mut self, _: &Situation) -> Option<Reply> {
        self.0.open().mv.take().map(Reply::Move)
    }

    fn owes_reply(&self) -> bool {
        self.0.open().mv.is_some()
    }

    fn consent(&mut self, proposal: Proposal, _: &Situation) -> Consent {
        self.0.open().proposal = Some(proposal);
        Consent::Deferred
    }

    fn end_turn(&mut self) {
        *self.0.open() = Mail::default();
    }
}
