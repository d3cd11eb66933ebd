//! The guest's part: it asks, and believes only a ledger that follows from the last one.

use std::collections::VecDeque;
use std::time::Instant;

use serde::{Deserialize, Serialize};

use super::host::{Common, Outgoing};
use super::ledger::Ledger;
use super::protocol::{Act, Message, Role, Sheet, Trouble, Unreadable, Wish, plain_name};
use super::stopwatch::LAG_ALLOWANCE;

/// Godot's number for the server.
const HOST: i64 = 1;

#[derive(Serialize, Deserialize)]
pub(super) struct Guest {
    name: String,
    token: String,
    code: Option<u8>,
    /// Only the first is sent. The last number outlasts them.
    wishes: VecDeque<Wish>,
    last_number: u32,
    #[serde(skip)]
    pub(super) trouble: Option<Trouble>,
    /// Known once the host has answered.
    #[serde(skip)]
    pub(super) host_name: Option<String>,
}

impl Guest {
    pub(super) fn new(name: String, token: String, code: Option<u8>) -> Self {
        Self {
            name,
            token,
            code,
            wishes: VecDeque::new(),
            last_number: 0,
            trouble: None,
            host_name: None,
        }
    }

    /// Changes with each wish that is made or settled.
    pub(super) fn revision(&self) -> (u32, usize) {
        (self.last_number, self.wishes.len())
    }

    /// The ledger as it will be if the host grants the wishes that it can still grant.
    pub(super) fn expected(&self, agreed: &Ledger) -> Ledger {
        let mut ledger = agreed.clone();
        for wish in &self.wishes {
            let is_current = (wish.round, wish.turn) == (ledger.sheet.round, ledger.sheet.turn);
            match wish.act {
                Act::Move(_, spent) if is_current => {
                    ledger.apply(Role::Guest, &wish.act, spent.into())
                }
                Act::Offer(_) | Act::Answer(..) if is_current => {
                    // What the two agree on happens only when the host says so.
                    let mut tried = ledger.clone();
                    let is_allowed = tried.apply(Role::Guest, &wish.act, 0);
                    is_allowed.map(|()| {
                        (ledger.sheet.offer, ledger.sheet.was_accepted) = (tried.sheet.offer, false)
                    })
                }
                Act::Resign if wish.round == ledger.sheet.round => {
                    ledger.apply(Role::Guest, &wish.act, 0)
                }
                Act::Leave => ledger.apply(Role::Guest, &wish.act, 0),
                _ => None,
            };
        }
        ledger
    }

    pub(super) fn act(&mut self, act: Act, common: &Common) -> bool {
        let Some(mut ledger) = common.ledger.as_ref().map(|it| self.expected(it)) else {
            return false;
        };
        let (round, turn) = (ledger.sheet.round, ledger.sheet.turn);
        let is_allowed = self.trouble.is_none() && ledger.apply(Role::Guest, &act, 0).is_some();
        if is_allowed {
            self.last_number = self.last_number.saturating_add(1);
            self.wishes.push_back(Wish { number: self.last_number, round, turn, act });
        }
        is_allowed
    }

    pub(super) fn speak(&self, common: &mut Common) {
        let hello = Message::Hello {
            name: self.name.clone(),
            token: self.token.clone(),
            code: self.code,
            game: common.ledger.as_ref().map(|it| it.sheet.terms.id.clone()),
            wish: self.wishes.front().cloned(),
        };
        if self.trouble.is_none() {
            common.outbox.push(Outgoing::Send(HOST, hello.to_bytes()));
        }
    }

    pub(super) fn receive(&mut self, peer: i64, bytes: &[u8], common: &mut Common, now: Instant) {
        if peer != HOST || self.trouble.is_some() {
            return;
        }
        let is_seated = common.ledger.is_some();
        match Message::read(bytes) {
            Ok(Message::State { sheet, spent }) => self.take_in(*sheet, spent.into(), common, now),
            Ok(Message::Wait { name }) if !is_seated => self.host_name = Some(plain_name(&name)),
            // Once seated, a refusal comes from another game that has taken the host's address.
            Ok(Message::Refuse { why }) if !is_seated => self.trouble = Some(why),
            Err(Unreadable::Version(why)) => self.trouble = Some(why),
            _ => {}
        }
    }

    fn take_in(&mut self, sheet: Sheet, spent: u64, common: &mut Common, now: Instant) {
        let known = common.ledger.as_ref();
        if known.is_some_and(|it| sheet.revision < it.sheet.revision) {
            return;
        }
        common.stopwatch.hear(now);
        if known.is_none_or(|it| it.sheet != sheet) {
            let wish = self.wishes.front().filter(|it| it.number <= sheet.heard).map(|it| &it.act);
            let is_believed = |next: &Ledger| match known {
                Some(known) => known.can_become(next, wish),
                None => Ledger::begin(next.sheet.terms.clone())
                    .is_some_and(|it| it.can_become(next, None)),
            };
            let is_heard_of =
                sheet.heard <= self.wishes.front().map_or(self.last_number, |it| it.number);
            let Some(next) = Ledger::read(sheet).filter(|it| is_heard_of && is_believed(it)) else {
                self.trouble = Some(Trouble::Inconsistent);
                return;
            };
            if known.is_none_or(|it| it.sheet.turn != next.sheet.turn) {
                common.stopwatch.restart(now);
            }
            self.wishes.retain(|it| it.number > next.sheet.heard);
            common.ledger = Some(next);
        }
        // Its own turn began when it heard of it, but the host allows only so much for that.
        let is_own = common.ledger.as_ref().is_some_and(|it| it.mover() == Role::Guest);
        let least = if is_own { spent.saturating_sub(LAG_ALLOWANCE) } else { spent };
        common.stopwatch.banked = common.stopwatch.banked.clamp(least, spent + LAG_ALLOWANCE);
    }
}
