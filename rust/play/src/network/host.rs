//! The host's part: it admits one guest, keeps the ledger, and its clock decides.

use std::time::Instant;

use serde::{Deserialize, Serialize};

use super::advert;
use super::door::Door;
use super::keys::{Keys, PublicKey};
use super::ledger::Ledger;
use super::packet::{Packet, Unreadable};
use super::protocol::{Act, Deposit, Message, Terms, Trouble, Wish, plain_name};
use super::role::Role;
use super::stopwatch::{LAG_ALLOWANCE, Stopwatch};

const MOST_DECLINED: usize = 32;

/// What the transport is to do.
#[derive(Clone, Debug, PartialEq, Eq)]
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
    /// From a restart until the other device is heard. What was saved may be behind what was played,
    /// so until then nothing may be built on it.
    pub(super) may_be_behind: bool,
    /// Whether there is something to say that cannot wait for the next heartbeat.
    pub(super) has_news: bool,
}

/// A guest who asks for the seat.
struct Knock {
    peer: i64,
    name: String,
    key: PublicKey,
    pieces: String,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Host {
    pub(super) terms: Terms,
    pub(super) code: u8,
    #[serde(default)]
    pub(super) keys: Keys,
    /// The key that holds the guest's seat.
    guest: Option<PublicKey>,
    /// What held it under protocol 1, for a game that was begun then.
    token: Option<String>,
    #[serde(default)]
    pieces: String,
    /// The latest that the guest has sent.
    deposit: Option<Box<Deposit>>,
    #[serde(skip)]
    has_guest_forgotten: bool,
    #[serde(skip)]
    seated: Option<i64>,
    #[serde(skip)]
    door: Door,
    #[serde(skip)]
    knocks: Vec<Knock>,
    #[serde(skip)]
    declined: Vec<PublicKey>,
}

impl Host {
    pub(super) fn new(terms: Terms, code: u8) -> Self {
        Self {
            terms,
            code,
            keys: Keys::default(),
            guest: None,
            token: None,
            pieces: String::new(),
            deposit: None,
            has_guest_forgotten: false,
            seated: None,
            door: Door::default(),
            knocks: Vec::new(),
            declined: Vec::new(),
        }
    }

    pub(super) fn knocking(&self) -> Option<&str> {
        self.knocks.first().map(|knock| knock.name.as_str())
    }

    pub(super) fn pieces(&self) -> &str {
        self.knocks.first().map_or(&self.pieces, |knock| &knock.pieces)
    }

    pub(super) fn admit(&mut self, is_welcome: bool, common: &mut Common, now: Instant) {
        if self.knocks.is_empty() {
            return;
        }
        let Knock { peer, name, key, pieces } = self.knocks.remove(0);
        if !is_welcome {
            self.declined.truncate(MOST_DECLINED - 1);
            self.declined.insert(0, key);
            return self.refuse(peer, Trouble::Declined, common);
        }
        self.terms.names[1] = name;
        (self.guest, self.seated, self.pieces) = (Some(key), Some(peer), pieces);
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
        self.knocks.retain(|knock| knock.peer != peer);
        self.seated.take_if(|seated| *seated == peer);
    }

    pub(super) fn receive(&mut self, peer: i64, bytes: &[u8], common: &mut Common, now: Instant) {
        if self.seated != Some(peer) && !self.connect(peer, common, now) {
            return;
        }
        if !self.door.count(peer, now) {
            return self.close(peer, common);
        }
        match Packet::read(bytes) {
            Ok(Packet::Greeting(greeting)) => {
                let (secrets, is_free) =
                    ((&self.keys, self.token.as_deref()), common.ledger.is_none());
                let reply =
                    self.door.answer(peer, greeting, secrets, is_free, now).map(Packet::Reply);
                common.outbox.extend(reply.map(|reply| Outgoing::Send(peer, reply.into_bytes())));
            }
            Ok(Packet::Confirmation(confirmation)) => self.door.confirm(peer, &confirmation),
            Ok(Packet::Encrypted(number, encrypted)) => {
                let Some(channel) = self.door.channel(peer) else { return };
                if let Some(Message::Hello { name, code, deposit }) =
                    channel.decrypt(number, &encrypted)
                {
                    let (key, pieces) = (channel.other, channel.pieces.clone());
                    let knock = Knock { peer, name: plain_name(&name), key, pieces };
                    self.greet(knock, code, deposit, common, now);
                }
            }
            // Anyone can send the rest in the guest's name, so it must not cost the guest anything.
            _ if self.seated == Some(peer) => {}
            Err(Unreadable::Version(_)) => {
                common.outbox.push(Outgoing::Send(peer, Packet::Version.into_bytes()));
                self.close(peer, common);
            }
            _ => self.close(peer, common),
        }
    }

    fn greet(
        &mut self,
        knock: Knock,
        code: Option<u8>,
        deposit: Option<Box<Deposit>>,
        common: &mut Common,
        now: Instant,
    ) {
        let peer = knock.peer;
        // With a token, only the guest of protocol 1 can have come through the handshake.
        let is_former_guest = self.token.is_some() && self.guest.is_none();
        if self.guest == Some(knock.key) || is_former_guest {
            // A guest that has not heard of its seat shows the pieces of its latest handshake.
            if is_former_guest || deposit.is_none() {
                (self.guest, self.pieces) = (Some(knock.key), knock.pieces);
            }
            common.has_news |= self.seated.replace(peer) != Some(peer);
            common.stopwatch.hear(now);
            let wish = deposit.and_then(|deposit| self.take_deposit(deposit, common, now));
            common.may_be_behind = false;
            return hear_guest(wish, common, now);
        }
        self.seated.take_if(|seated| *seated == peer);
        match code {
            Some(code) if code != self.code => self.refuse(peer, Trouble::WrongCode, common),
            _ if common.ledger.is_some() || deposit.is_some() => {
                self.refuse(peer, Trouble::Taken, common)
            }
            _ if self.declined.contains(&knock.key) => self.refuse(peer, Trouble::Declined, common),
            _ => {
                // Neither a name nor a key can change while the host looks at it.
                match self
                    .knocks
                    .iter_mut()
                    .find(|known| known.peer == peer || known.key == knock.key)
                {
                    Some(known) if known.key == knock.key => {
                        (known.peer, known.pieces) = (peer, knock.pieces)
                    }
                    Some(_) => return self.close(peer, common),
                    None => self.knocks.push(knock),
                }
                self.send(peer, &Message::Wait { name: self.terms.names[0].clone() }, common);
            }
        }
    }

    /// Catches up with a later sheet that bears the host's own seal. Gives the guest's wish.
    fn take_deposit(
        &mut self,
        deposit: Box<Deposit>,
        common: &mut Common,
        now: Instant,
    ) -> Option<Wish> {
        let (memory, revision) = (&deposit.memory, common.ledger.as_ref()?.sheet.revision);
        if memory.sheet.revision > revision {
            let seal = memory.hosts_seal?;
            let later =
                Some(memory.sheet.clone()).filter(|sheet| self.keys.has_sealed(sheet, &seal));
            common.ledger = Some(Ledger::read(later?)?);
            common.stopwatch.restart(now);
        }
        let wish = memory.wishes.front().cloned();
        self.has_guest_forgotten =
            self.deposit.as_ref().is_some_and(|held| held.memory.age() > memory.age());
        if !self.has_guest_forgotten {
            self.deposit = Some(deposit);
        }
        wish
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
        for peer in self.door.silent(now) {
            self.close(peer, common);
        }
        if let Some((peer, ledger)) = self.seated.zip(common.ledger.as_ref()) {
            let state = Message::State {
                seal: self.keys.seal(&ledger.sheet),
                sheet: Box::new(ledger.sheet.clone()),
                spent: common.stopwatch.read(now).try_into().unwrap_or(u32::MAX),
                deposit: self.deposit.clone().filter(|_| self.has_guest_forgotten),
            };
            // On a new channel the guest may have restarted, or be someone else. Its hello tells.
            if self
                .door
                .channel(peer)
                .is_some_and(|channel| channel.is_heard() && Some(channel.other) == self.guest)
            {
                self.send(peer, &state, common);
            }
        }
    }

    pub(super) fn advertise(&self, query: &[u8], port: u16, common: &Common) -> Option<Vec<u8>> {
        advert::answer(query, &self.terms, common.ledger.is_none(), port)
    }

    fn send(&mut self, peer: i64, message: &Message, common: &mut Common) {
        let packet = self.door.channel(peer).and_then(|channel| channel.encrypt(message));
        common.outbox.extend(packet.map(|packet| Outgoing::Send(peer, packet.into_bytes())));
    }

    fn refuse(&mut self, peer: i64, why: Trouble, common: &mut Common) {
        self.send(peer, &Message::Refuse { why }, common);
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
        let wish = wish.filter(|wish| wish.number > ledger.sheet.heard);
        let is_current = |wish: &&Wish| {
            let is_bound = !matches!(wish.act, Act::Resign | Act::Leave);
            wish.act == Act::Leave
                || wish.round == ledger.sheet.round && (!is_bound || wish.turn == ledger.sheet.turn)
        };
        let act = wish.as_ref().filter(is_current).map(|wish| &wish.act);
        let least = elapsed.saturating_sub(LAG_ALLOWANCE);
        let spent = match (ledger.mover(), act) {
            (Role::Host, _) => elapsed,
            (Role::Guest, Some(Act::Move(_, claimed) | Act::Lift(_, claimed))) => {
                u64::from(*claimed).clamp(least, elapsed)
            }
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
