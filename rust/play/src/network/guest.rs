//! The guest's part: it asks, and believes only a ledger that follows from the last one.

use std::collections::VecDeque;
use std::time::Instant;

use serde::{Deserialize, Serialize};

use super::host::{Common, Outgoing};
use super::keys::{Keys, PublicKey, Seal};
use super::ledger::Ledger;
use super::line::Line;
use super::packet::{Packet, Unreadable};
use super::protocol::{Act, Deposit, Memory, Message, Sheet, Trouble, Wish, plain_name};
use super::role::Role;
use super::stopwatch::LAG_ALLOWANCE;

/// Godot's number for the server.
const HOST: i64 = 1;
/// They all travel in each packet.
const MOST_WISHES: usize = 16;

#[derive(Serialize, Deserialize)]
pub(super) struct Guest {
    name: String,
    code: Option<u8>,
    #[serde(default)]
    pub(super) keys: Keys,
    /// The key of the first host that answered, which no other can replace.
    host: Option<PublicKey>,
    /// What held the seat under protocol 1, for a game that was begun then.
    token: Option<String>,
    #[serde(default)]
    pub(super) pieces: String,
    /// The host's seal on the ledger.
    hosts_seal: Option<Seal>,
    /// Only the first is sent. The last number outlasts them.
    wishes: VecDeque<Wish>,
    last_number: u32,
    #[serde(skip)]
    pub(super) trouble: Option<Trouble>,
    /// Known once the host has answered.
    #[serde(skip)]
    pub(super) host_name: Option<String>,
    #[serde(skip)]
    line: Line,
}

impl Guest {
    pub(super) fn new(name: String, code: Option<u8>) -> Self {
        Self {
            name,
            code,
            keys: Keys::default(),
            host: None,
            token: None,
            pieces: String::new(),
            hosts_seal: None,
            wishes: VecDeque::new(),
            last_number: 0,
            trouble: None,
            host_name: None,
            line: Line::default(),
        }
    }

    /// For when its connection has opened or closed, since the host knows no channel on a new one.
    pub(super) fn hang_up_on(&mut self, peer: i64) {
        if peer == HOST {
            (self.line, self.host_name) = (Line::default(), None);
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
                Act::Move(_, spent) | Act::Lift(_, spent) if is_current => {
                    ledger.apply(Role::Guest, &wish.act, spent.into())
                }
                Act::Shuffle(_) | Act::Show(_) if is_current => {
                    ledger.apply(Role::Guest, &wish.act, 0)
                }
                Act::Offer(_) | Act::Withdraw(_) | Act::Answer(..) if is_current => {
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
        let Some(mut ledger) = common.ledger.as_ref().map(|agreed| self.expected(agreed)) else {
            return false;
        };
        let (round, turn) = (ledger.sheet.round, ledger.sheet.turn);
        let is_allowed = self.trouble.is_none()
            && (self.wishes.len() < MOST_WISHES || act == Act::Leave)
            && ledger.apply(Role::Guest, &act, 0).is_some();
        if is_allowed {
            self.last_number = self.last_number.saturating_add(1);
            self.wishes.push_back(Wish { number: self.last_number, round, turn, act });
        }
        is_allowed
    }

    pub(super) fn speak(&mut self, common: &mut Common, now: Instant) {
        if self.trouble.is_some() {
            return;
        }
        let deposit = common.ledger.as_ref().map(|ledger| {
            let memory = Memory {
                sheet: ledger.sheet.clone(),
                hosts_seal: self.hosts_seal,
                wishes: self.wishes.clone(),
                last_number: self.last_number,
            };
            Box::new(Deposit { seal: self.keys.seal(&memory), memory })
        });
        let hello = Message::Hello { name: self.name.clone(), code: self.code, deposit };
        let packets = self.line.speak(&hello, (&self.keys, self.token.as_deref()), now);
        common
            .outbox
            .extend(packets.into_iter().map(|packet| Outgoing::Send(HOST, packet.into_bytes())));
    }

    pub(super) fn receive(&mut self, peer: i64, bytes: &[u8], common: &mut Common, now: Instant) {
        if peer != HOST || self.trouble.is_some() {
            return;
        }
        let is_seated = common.ledger.is_some();
        match Packet::read(bytes) {
            Ok(Packet::Reply(reply)) => {
                let Some(channel) = self.line.hear_reply(&reply, self.host, now) else { return };
                if !is_seated || self.host.is_none() {
                    (self.host, self.pieces) = (Some(channel.other), channel.pieces.clone());
                }
                common.has_news = true;
            }
            Ok(Packet::Encrypted(number, encrypted)) => {
                match self.line.decrypt(number, &encrypted, now) {
                    Some(Message::State { sheet, seal, spent, deposit }) => {
                        if let Some(deposit) = deposit {
                            self.remember(*deposit, common);
                        }
                        self.take_in(*sheet, seal, spent.into(), common, now);
                    }
                    Some(Message::Wait { name }) if !is_seated => {
                        self.host_name = Some(plain_name(&name))
                    }
                    Some(Message::Refuse { why }) if !is_seated => self.trouble = Some(why),
                    _ => {}
                }
            }
            // Anyone can send this, so it is believed only before there is a host.
            Err(Unreadable::Version(why)) if !is_seated && self.host.is_none() => {
                self.trouble = Some(why)
            }
            _ => {}
        }
    }

    /// Catches up with a later memory that bears the guest's own seal.
    fn remember(&mut self, Deposit { memory, seal }: Deposit, common: &mut Common) {
        let revision = common.ledger.as_ref().map_or(0, |ledger| ledger.sheet.revision);
        if memory.age() > (revision, self.last_number)
            && self.keys.has_sealed(&memory, &seal)
            && let Some(ledger) = Ledger::read(memory.sheet)
        {
            common.ledger = Some(ledger);
            (self.hosts_seal, self.wishes) = (memory.hosts_seal, memory.wishes);
            self.last_number = memory.last_number;
        }
    }

    fn take_in(&mut self, sheet: Sheet, seal: Seal, spent: u64, common: &mut Common, now: Instant) {
        let known = common.ledger.as_ref();
        if known.is_some_and(|known| sheet.revision < known.sheet.revision) {
            return;
        }
        common.stopwatch.hear(now);
        if known.is_none_or(|known| known.sheet != sheet) {
            let wish = self.wishes.front().filter(|wish| wish.number <= sheet.heard);
            let is_believed = |next: &Ledger| match known {
                Some(known) => {
                    known.can_become(next, wish.map(|wish| &wish.act))
                        && wish.is_none_or(|wish| !known.has_ignored_lift(next, wish))
                }
                None => Ledger::begin(next.sheet.terms.clone())
                    .is_some_and(|expected| expected.can_become(next, None)),
            };
            let is_heard_of =
                sheet.heard <= self.wishes.front().map_or(self.last_number, |wish| wish.number);
            let Some(next) = Ledger::read(sheet).filter(|next| is_heard_of && is_believed(next))
            else {
                self.trouble = Some(Trouble::Inconsistent);
                return;
            };
            if known.is_none_or(|known| known.sheet.turn != next.sheet.turn) {
                common.stopwatch.restart(now);
            }
            self.wishes.retain(|wish| wish.number > next.sheet.heard);
            common.ledger = Some(next);
        }
        (self.hosts_seal, common.may_be_behind) = (Some(seal), false);
        // Its own turn began when it heard of it, but the host allows only so much for that.
        let is_own = common.ledger.as_ref().is_some_and(|ledger| ledger.mover() == Role::Guest);
        let least = if is_own { spent.saturating_sub(LAG_ALLOWANCE) } else { spent };
        common.stopwatch.banked = common.stopwatch.banked.clamp(least, spent + LAG_ALLOWANCE);
    }
}
