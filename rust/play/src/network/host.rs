//! The host's part: it admits one guest, keeps the ledger, and its clock decides.

use std::time::Instant;

use serde::{Deserialize, Serialize};

use super::door::Door;
use super::ledger::Ledger;
use super::protocol::{
    Act, Advert, Message, Role, Terms, Trouble, Unreadable, Wish, is_id, plain_name,
};
use super::stopwatch::{LAG_ALLOWANCE, Stopwatch};

const MOST_DECLINED: usize = 32;

/// What the transport is to do.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outgoing {
    /// Send a packet to a peer.
    Send(i64, Vec<u8>),
    /// Close a peer's connection, once what was sent to it has gone out.
    Close(i64),
}

/// All that both parts have.
#[derive(Default)]
pub(super) struct Common {
    /// None until the guest is accepted.
    pub(super) ledger: Option<Ledger>,
    pub(super) stopwatch: Stopwatch,
    pub(super) outbox: Vec<Outgoing>,
}

struct Knock {
    peer: i64,
    name: String,
    token: String,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Host {
    pub(super) terms: Terms,
    pub(super) code: u8,
    /// What only the accepted guest knows.
    token: Option<String>,
    #[serde(skip)]
    seated: Option<i64>,
    #[serde(skip)]
    door: Door,
    #[serde(skip)]
    knocks: Vec<Knock>,
    #[serde(skip)]
    declined: Vec<String>,
}

impl Host {
    pub(super) fn new(terms: Terms, code: u8) -> Self {
        let (knocks, declined) = (Vec::new(), Vec::new());
        Self { terms, code, token: None, seated: None, door: Door::default(), knocks, declined }
    }

    pub(super) fn knocking(&self) -> Option<&str> {
        self.knocks.first().map(|it| it.name.as_str())
    }

    pub(super) fn admit(&mut self, is_welcome: bool, common: &mut Common, now: Instant) {
        if self.knocks.is_empty() {
            return;
        }
        let Knock { peer, name, token } = self.knocks.remove(0);
        if !is_welcome {
            self.declined.truncate(MOST_DECLINED - 1);
            self.declined.insert(0, token);
            return self.refuse(peer, Trouble::Declined, common);
        }
        self.terms.names[1] = name;
        (self.token, self.seated) = (Some(token), Some(peer));
        common.ledger = Ledger::begin(self.terms.clone());
        common.stopwatch.hear(now);
        for other in std::mem::take(&mut self.knocks) {
            self.refuse(other.peer, Trouble::Taken, common);
        }
    }

    pub(super) fn connect(&mut self, peer: i64, common: &mut Common, now: Instant) -> bool {
        let has_room = self.door.enter(peer, self.seated, now);
        if !has_room {
            common.outbox.push(Outgoing::Close(peer));
        }
        has_room
    }

    pub(super) fn disconnect(&mut self, peer: i64) {
        self.door.leave(peer);
        self.knocks.retain(|it| it.peer != peer);
        self.seated.take_if(|it| *it == peer);
    }

    pub(super) fn receive(&mut self, peer: i64, bytes: &[u8], common: &mut Common, now: Instant) {
        if self.seated == Some(peer) {
            self.door.enter(peer, None, now);
        } else if !self.connect(peer, common, now) {
            return;
        }
        match self.door.count(peer, now).then(|| Message::read(bytes)) {
            Some(Ok(Message::Hello { name, token, code, game, wish })) if is_id(&token) => {
                let knock = Knock { peer, name: plain_name(&name), token };
                self.greet(knock, code, game.is_some(), wish, common, now);
            }
            // Whatever it is told, the answer's version tells it the rest.
            Some(Err(Unreadable::Version(why))) => self.refuse(peer, why, common),
            _ => self.close(peer, common),
        }
    }

    fn greet(
        &mut self,
        knock: Knock,
        code: Option<u8>,
        has_seat: bool,
        wish: Option<Wish>,
        common: &mut Common,
        now: Instant,
    ) {
        let peer = knock.peer;
        if self.token.as_ref() == Some(&knock.token) {
            self.seated = Some(peer);
            common.stopwatch.hear(now);
            return hear_guest(wish, common, now);
        }
        match code {
            Some(code) if code != self.code => self.refuse(peer, Trouble::WrongCode, common),
            _ if self.token.is_some() || has_seat => self.refuse(peer, Trouble::Taken, common),
            _ if self.declined.contains(&knock.token) => {
                self.refuse(peer, Trouble::Declined, common)
            }
            _ => {
                // A name cannot change while the host looks at it.
                match self.knocks.iter_mut().find(|it| it.peer == peer || it.token == knock.token) {
                    Some(known) => known.peer = peer,
                    None => self.knocks.push(knock),
                }
                let wait = Message::Wait { name: self.terms.names[0].clone() };
                common.outbox.push(Outgoing::Send(peer, wait.to_bytes()));
            }
        }
    }

    pub(super) fn act(&mut self, act: &Act, common: &mut Common, now: Instant) -> bool {
        let spent = common.stopwatch.read(now);
        change(common, now, |ledger| {
            if ledger.mover() == Role::Host {
                ledger.check_flag(spent);
            }
            ledger.apply(Role::Host, act, spent).is_some()
        })
    }

    pub(super) fn speak(&mut self, common: &mut Common, now: Instant) {
        self.door.silent(now).into_iter().for_each(|peer| self.close(peer, common));
        if let Some((peer, ledger)) = self.seated.zip(common.ledger.as_ref()) {
            let spent = common.stopwatch.read(now).try_into().unwrap_or(u32::MAX);
            let state = Message::State { sheet: Box::new(ledger.sheet.clone()), spent };
            common.outbox.push(Outgoing::Send(peer, state.to_bytes()));
        }
    }

    /// A game under way answers only the guest that names it.
    pub(super) fn advertise(&self, query: &[u8], port: u16) -> Option<Vec<u8>> {
        let Ok(Message::Seek { game }) = Message::read(query) else { return None };
        let Terms { id, names: [name, _], clock, .. } = self.terms.clone();
        (self.token.is_none() || game.as_ref() == Some(&id))
            .then(|| Message::Advert(Advert { id, name, port, clock }).to_bytes())
    }

    fn refuse(&mut self, peer: i64, why: Trouble, common: &mut Common) {
        common.outbox.push(Outgoing::Send(peer, Message::Refuse { why }.to_bytes()));
        self.close(peer, common);
    }

    fn close(&mut self, peer: i64, common: &mut Common) {
        self.disconnect(peer);
        common.outbox.push(Outgoing::Close(peer));
    }
}

/// A flag falls only when the guest is heard, so a lost connection never loses a game.
fn hear_guest(wish: Option<Wish>, common: &mut Common, now: Instant) {
    let elapsed = common.stopwatch.banked;
    change(common, now, |ledger| {
        let wish = wish.filter(|it| it.number > ledger.sheet.heard);
        let is_current = |it: &&Wish| {
            let is_bound = !matches!(it.act, Act::Resign | Act::Leave);
            it.act == Act::Leave
                || it.round == ledger.sheet.round && (!is_bound || it.turn == ledger.sheet.turn)
        };
        let act = wish.as_ref().filter(is_current).map(|it| &it.act);
        let least = elapsed.saturating_sub(LAG_ALLOWANCE);
        let spent = match (ledger.mover(), act) {
            (Role::Host, _) => elapsed,
            (Role::Guest, Some(Act::Move(_, claimed))) => u64::from(*claimed).clamp(least, elapsed),
            (Role::Guest, _) => least,
        };
        ledger.check_flag(spent);
        act.and_then(|act| ledger.apply(Role::Guest, act, spent));
        if let Some(wish) = wish {
            ledger.sheet.heard = wish.number;
            ledger.sheet.revision = ledger.sheet.revision.saturating_add(1);
        }
        true
    });
}

fn change(common: &mut Common, now: Instant, change: impl FnOnce(&mut Ledger) -> bool) -> bool {
    let Some(ledger) = &mut common.ledger else { return false };
    let turn = ledger.sheet.turn;
    let is_done = change(ledger);
    if ledger.sheet.turn != turn {
        common.stopwatch.restart(now);
    }
    is_done
}
