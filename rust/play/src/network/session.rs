//! One device's side of a game with another.

use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};
use xiangqi_records::Record;
use xiangqi_rules::{Move, Side};

use super::cards::Lock;
use super::guest::Guest;
pub use super::host::Outgoing;
use super::host::{Common, Host};
use super::ledger::Ledger;
use super::mirror::{Mirror, table_of, taken_by};
use super::protocol::{Act, Offer, Sheet, Terms, Trouble, plain_name};
use super::role::Role;
use super::stopwatch::Stopwatch;
use crate::game::board::Board;
use crate::game::table::Table;

/// Version 1 has a token in place of keys, and is read as it is.
const SAVE_VERSION: u32 = 2;
const RETRY: Duration = Duration::from_secs(2);
const HEARTBEAT: Duration = Duration::from_millis(500);
/// A running clock is saved in steps of so many milliseconds.
const SAVED_TIME_STEP: u64 = 2000;

/// How far a session has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Phase {
    /// The host waits for a guest.
    Hosting,
    /// The guest has not heard from the host.
    Joining,
    /// The host has yet to accept the guest.
    Asking,
    /// Both are at the board.
    Playing,
    /// The other device is not heard, and the clocks stand still.
    Lost,
    /// One of the players has left for good.
    Left,
    /// See [`Session::trouble`].
    Failed,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Part {
    Host(Box<Host>),
    Guest(Box<Guest>),
}

#[derive(Serialize, Deserialize)]
struct Saved<P> {
    version: u32,
    part: P,
    sheet: Sheet,
    spent: u32,
    route: String,
}

/// Feed it packets and the time, save it when it asks, and then send what it gives.
pub struct Session {
    part: Part,
    common: Common,
    mirror: Mirror,
    /// How the transport finds the other device again.
    route: String,
    spoken: Option<(Instant, Revision)>,
    saved: Option<(Revision, u64, String)>,
    /// When the last save failed, if it did.
    unsaved_since: Option<Instant>,
}

type Revision = (u32, (u32, usize));

impl Session {
    /// Hosts a game like `table`'s, on its person's side or else Red's. `id` is a fresh name of letters
    /// and digits, and `code` the secret in the host's [`Address`](crate::Address). None unless the
    /// game is from the usual start or a handicap.
    pub fn host(table: &Table, name: &str, id: &str, code: u8) -> Option<Self> {
        let terms = Terms {
            id: id.into(),
            names: [plain_name(name), String::new()],
            start: table.game().start().to_string(),
            rules: table.game().rules().name().into(),
            clock: table.time_control().map(|control| (control.base, control.increment)),
            host_is_red: table.own_side() != Some(Side::Black),
        };
        Ledger::begin(terms.clone())?;
        Some(Self::new(Part::Host(Box::new(Host::new(terms, code)))))
    }

    /// Asks for a seat, with the secret of the host's code if that was typed.
    pub fn join(name: &str, code: Option<u8>) -> Self {
        Self::new(Part::Guest(Box::new(Guest::new(plain_name(name), code))))
    }

    fn new(part: Part) -> Self {
        let (common, mirror, route) = Default::default();
        Self { part, common, mirror, route, spoken: None, saved: None, unsaved_since: None }
    }

    /// Takes up what [`Self::take_save`] gave, or says what is wrong with it.
    pub fn resume(bytes: &[u8]) -> Result<Self, String> {
        let saved: Saved<Part> =
            serde_json::from_slice(bytes).map_err(|error| error.to_string())?;
        if !(1..=SAVE_VERSION).contains(&saved.version) {
            return Err(format!(
                "it is of version {}, and this app reads version {SAVE_VERSION}",
                saved.version
            ));
        }
        let ledger = Some(Ledger::read(saved.sheet).ok_or("its game is impossible")?);
        let common = Common {
            ledger,
            stopwatch: Stopwatch::resuming(saved.spent.into()),
            may_be_behind: true,
            ..Common::default()
        };
        Ok(Self { common, route: saved.route, ..Self::new(saved.part) })
    }

    /// The session as a file, if it has a game and has changed. Keep it before sending anything, and
    /// tell [`Self::note_save`] how that went.
    pub fn take_save(&mut self, now: Instant) -> Option<Vec<u8>> {
        let (ledger, banked) = (self.common.ledger.as_ref()?, self.common.stopwatch.banked);
        let time = ledger.time_to_move().map_or(0, |_| banked / SAVED_TIME_STEP);
        let state = (self.revision(), time, self.pieces().to_owned());
        let is_retry =
            self.unsaved_since.is_some_and(|since| now.saturating_duration_since(since) >= RETRY);
        if !is_retry && self.saved.as_ref() == Some(&state) {
            return None;
        }
        self.saved = Some(state);
        let (sheet, spent) = (ledger.sheet.clone(), banked.try_into().unwrap_or(u32::MAX));
        let route = self.route.clone();
        serde_json::to_vec(&Saved { version: SAVE_VERSION, part: &self.part, sheet, spent, route })
            .ok()
    }

    /// A save that failed is offered again every two seconds. Says whether this failure is the first
    /// since one worked, and so worth telling of.
    pub fn note_save(&mut self, is_kept: bool, now: Instant) -> bool {
        let earlier = std::mem::replace(&mut self.unsaved_since, (!is_kept).then_some(now));
        !is_kept && earlier.is_none()
    }

    /// What the transport has asked to have saved with the game, such as an address.
    pub fn route(&self) -> &str {
        &self.route
    }

    /// Sets [`Self::route`].
    pub fn set_route(&mut self, route: &str) {
        (self.route, self.saved) = (route.into(), None);
    }

    /// A peer has connected.
    pub fn connect(&mut self, peer: i64, now: Instant) {
        self.spoken = None;
        match &mut self.part {
            Part::Host(host) => _ = host.connect(peer, &mut self.common, now),
            Part::Guest(guest) => guest.hang_up_on(peer),
        }
    }

    /// A peer's connection has closed.
    pub fn disconnect(&mut self, peer: i64) {
        match &mut self.part {
            Part::Host(host) => host.disconnect(peer),
            Part::Guest(guest) => guest.hang_up_on(peer),
        }
    }

    /// Takes in a packet. The host is peer 1.
    pub fn receive(&mut self, peer: i64, bytes: &[u8], now: Instant) {
        match &mut self.part {
            Part::Host(host) => host.receive(peer, bytes, &mut self.common, now),
            Part::Guest(guest) => guest.receive(peer, bytes, &mut self.common, now),
        }
        self.do_deck_chore(now);
    }

    /// What is to be sent now. Call it several times a second.
    pub fn take_outgoing(&mut self, now: Instant) -> Vec<Outgoing> {
        self.do_deck_chore(now);
        let revision = self.revision();
        let is_due = |(at, said): (Instant, _)| {
            said != revision || now.saturating_duration_since(at) >= HEARTBEAT
        };
        if std::mem::take(&mut self.common.has_news) || self.spoken.is_none_or(is_due) {
            self.spoken = Some((now, revision));
            match &mut self.part {
                Part::Host(host) => host.speak(&mut self.common, now),
                Part::Guest(guest) => guest.speak(&mut self.common, now),
            }
        }
        std::mem::take(&mut self.common.outbox)
    }

    /// The host's answer to a [`Seeker::query`](crate::Seeker::query), if it has one.
    pub fn advertise(&self, query: &[u8], port: u16) -> Option<Vec<u8>> {
        let Part::Host(host) = &self.part else { return None };
        host.advertise(query, port, &self.common)
    }

    /// Accepts or declines the guest that [`Self::other_name`] names while [`Phase::Hosting`].
    pub fn admit(&mut self, is_welcome: bool, now: Instant) {
        if let Part::Host(host) = &mut self.part {
            host.admit(is_welcome, &mut self.common, now);
        }
    }

    /// Passes on what the person has done at `board`, and shows the game there.
    pub fn sync(&mut self, board: &mut Board, now: Instant) {
        let Some(ledger) = self.expected() else { return };
        for act in self.mirror.read(board, &ledger, self.role(), self.common.stopwatch.read(now)) {
            self.act(act, now);
        }
        if let Some(mv) = board.take_lifted() {
            self.play(mv, now);
        }
        let Some(ledger) = self.expected() else { return };
        let is_behind = self.mirror.is_behind(board, &ledger);
        let is_waiting =
            self.common.ledger.as_ref().is_some_and(|known| known.sheet.turn != ledger.sheet.turn);
        let spent = if is_waiting { 0 } else { self.common.stopwatch.read(now) };
        let runs = !is_waiting && self.phase(now) == Phase::Playing;
        self.mirror.write(board, &ledger, self.role(), (spent, runs), now);
        if is_behind && ledger.sheet.deck.is_some() {
            board.show_taken(taken_by(&ledger, self.role(), &self.lock(&ledger)));
        }
    }

    /// Makes the player's move, without a board. False if it is not allowed.
    pub fn play(&mut self, mv: Move, now: Instant) -> bool {
        let spent = self.common.stopwatch.read(now).try_into().unwrap_or(u32::MAX);
        let Some(ledger) = self.expected() else { return false };
        let (position, lock) = (ledger.game.position(), self.lock(&ledger));
        match ledger.sheet.deck.as_ref().filter(|_| position.is_revealing(mv)) {
            Some(deck) => deck
                .lift(position, mv, &lock)
                .is_some_and(|lift| self.act(Act::Lift(lift, spent), now)),
            None => self.act(Act::Move(mv.to_string(), spent), now),
        }
    }

    /// This device's lock on the cards of the present game. It needs no saving of its own.
    fn lock(&self, ledger: &Ledger) -> Lock {
        let keys = match &self.part {
            Part::Host(host) => &host.keys,
            Part::Guest(guest) => &guest.keys,
        };
        Lock::from_secret(&keys.seal(&("deck", &ledger.sheet.terms.id, ledger.sheet.round)))
    }

    fn do_deck_chore(&mut self, now: Instant) {
        if let Some(act) = self.deck_chore() {
            self.act(act, now);
        }
    }

    /// What this device owes a game of Jieqi without asking its player: its shuffle, or its half of a
    /// piece that the other has lifted.
    fn deck_chore(&self) -> Option<Act> {
        self.common.ledger.as_ref().filter(|agreed| !agreed.sheet.is_ready())?;
        let ledger = self.expected()?;
        let (deck, lock) = (ledger.sheet.deck.as_ref()?, self.lock(&ledger));
        if deck.shuffler() == Some(self.role()) {
            return deck.shuffled_by(&lock).map(Act::Shuffle);
        }
        let is_owed = ledger.mover() != self.role() && ledger.outcome().is_none();
        is_owed.then(|| deck.show(ledger.game.position(), &lock)).flatten().map(Act::Show)
    }

    /// Asks the other player. False if that makes no sense now, or another offer is open.
    pub fn offer(&mut self, offer: Offer, now: Instant) -> bool {
        self.act(Act::Offer(offer), now)
    }

    /// Takes back this player's own offer. False if there is none. The other may have accepted it
    /// already.
    pub fn withdraw(&mut self, now: Instant) -> bool {
        self.open_offer().is_some_and(|(offer, _)| self.act(Act::Withdraw(offer), now))
    }

    /// Answers the other player's offer, if there is one.
    pub fn answer(&mut self, is_accepted: bool, now: Instant) -> bool {
        self.open_offer().is_some_and(|(offer, _)| self.act(Act::Answer(offer, is_accepted), now))
    }

    /// Gives the game up.
    pub fn resign(&mut self, now: Instant) -> bool {
        self.act(Act::Resign, now)
    }

    /// Leaves for good. A game that is not over stays unfinished.
    pub fn leave(&mut self, now: Instant) -> bool {
        self.act(Act::Leave, now)
    }

    fn act(&mut self, act: Act, now: Instant) -> bool {
        match &mut self.part {
            _ if self.common.may_be_behind && act != Act::Leave => false,
            Part::Host(host) => host.act(&act, &mut self.common, now),
            Part::Guest(guest) => guest.act(act, &self.common),
        }
    }

    /// How far it has come.
    pub fn phase(&self, now: Instant) -> Phase {
        match (&self.common.ledger, &self.part) {
            _ if self.trouble().is_some() => Phase::Failed,
            (Some(ledger), _) if ledger.sheet.left.is_some() => Phase::Left,
            (Some(_), _) if self.common.stopwatch.is_connected(now) => Phase::Playing,
            (Some(_), _) => Phase::Lost,
            (None, Part::Host(_)) => Phase::Hosting,
            (None, Part::Guest(guest)) if guest.host_name.is_some() => Phase::Asking,
            (None, Part::Guest(_)) => Phase::Joining,
        }
    }

    /// Why a guest has [`Phase::Failed`].
    pub fn trouble(&self) -> Option<Trouble> {
        let Part::Guest(guest) = &self.part else { return None };
        guest.trouble
    }

    /// The secret of a host's code. A guest has none.
    pub fn code(&self) -> Option<u8> {
        let Part::Host(host) = &self.part else { return None };
        Some(host.code)
    }

    /// The game's id and its number among the rematches, once there is a game.
    pub fn game_id(&self) -> Option<(&str, u32)> {
        self.common
            .ledger
            .as_ref()
            .map(|ledger| (ledger.sheet.terms.id.as_str(), ledger.sheet.round))
    }

    /// The other player or, before the game, whoever is asking or being asked.
    pub fn other_name(&self) -> Option<&str> {
        match (&self.common.ledger, &self.part) {
            (Some(ledger), _) => Some(&ledger.sheet.terms.names[self.role().other() as usize]),
            (None, Part::Host(host)) => host.knocking(),
            (None, Part::Guest(guest)) => guest.host_name.as_deref(),
        }
    }

    /// Five pieces as FEN letters, once the devices have met. They are the same on both unless a third
    /// is between them.
    pub fn pieces(&self) -> &str {
        match &self.part {
            Part::Host(host) => host.pieces(),
            Part::Guest(guest) => &guest.pieces,
        }
    }

    /// Whether the first game is under way, and has yet to see a move by each player.
    pub fn is_fresh(&self) -> bool {
        self.expected().is_some_and(|ledger| {
            // A move that reveals a piece changes the ledger twice.
            let turns = if ledger.sheet.deck.is_some() { 3 } else { 2 };
            ledger.sheet.turn < turns && ledger.sheet.round == 1 && ledger.outcome().is_none()
        })
    }

    /// This player's side in the present game.
    pub fn own_side(&self) -> Option<Side> {
        self.common.ledger.as_ref().map(|ledger| ledger.side(self.role()))
    }

    /// The offer that waits for an answer, and whether it is this player's own.
    pub fn open_offer(&self) -> Option<(Offer, bool)> {
        self.expected()?.sheet.offer.map(|(offer, by)| (offer, by == self.role()))
    }

    /// The game as the host has confirmed it, with its clocks at the start of the turn.
    pub fn table(&self) -> Option<Table> {
        let ledger = self.common.ledger.as_ref()?;
        let mut table = table_of(ledger, self.role());
        table.secrets.taken = taken_by(ledger, self.role(), &self.lock(ledger));
        Some(table)
    }

    /// The same as a record, with the players' names.
    pub fn to_record(&self) -> Option<Record> {
        let (ledger, mut record) = (self.common.ledger.as_ref()?, self.table()?.to_record());
        for (role, name) in [Role::Host, Role::Guest].into_iter().zip(&ledger.sheet.terms.names) {
            let side = ledger.side(role).to_string();
            record.tags_mut().set(&side, if name.is_empty() { &side } else { name });
        }
        Some(record)
    }

    /// The name under which the present game is filed, once it has a move. It begins with a digit.
    pub fn file_name(&self) -> Option<String> {
        self.common.ledger.as_ref()?.game.moves().first()?;
        let ((id, round), side) = (self.game_id()?, self.own_side()?);
        Some(format!("0{id}-{round}-{}", side.to_string().to_lowercase()))
    }

    fn role(&self) -> Role {
        if matches!(self.part, Part::Host(_)) { Role::Host } else { Role::Guest }
    }

    fn expected(&self) -> Option<Ledger> {
        let agreed = self.common.ledger.as_ref()?;
        Some(if let Part::Guest(guest) = &self.part {
            guest.expected(agreed)
        } else {
            agreed.clone()
        })
    }

    fn revision(&self) -> Revision {
        let wishes = if let Part::Guest(guest) = &self.part { guest.revision() } else { (0, 0) };
        (self.common.ledger.as_ref().map_or(0, |ledger| ledger.sheet.revision), wishes)
    }
}
