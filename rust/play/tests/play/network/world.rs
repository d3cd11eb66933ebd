//! Two devices and the network between them. The tests and the fuzzer share it.

use std::time::{Duration, Instant};

use fastrand::Rng;
use xiangqi_play::{Offer, Outgoing, Phase, Seats, Seeker, Session, Table, TimeControl};
use xiangqi_rules::{Game, Move, Outcome};

pub(crate) const HOST: usize = 0;
pub(crate) const GUEST: usize = 1;
/// What the transport calls each of them.
pub(crate) const PEERS: [i64; 2] = [1, 7];
pub(crate) const CODE: u8 = 42;
const TICK: Duration = Duration::from_millis(50);

pub(crate) struct World {
    pub(crate) sessions: [Session; 2],
    pub(crate) now: Instant,
    pub(crate) rng: Rng,
    /// The shares of the packets that are lost and doubled.
    pub(crate) loss: f32,
    pub(crate) doubling: f32,
    /// The least and the most milliseconds that a packet takes.
    pub(crate) lag: (u64, u64),
    /// When each packet arrives, and where.
    flying: Vec<(Instant, usize, Vec<u8>)>,
    pub(crate) disks: [Option<Vec<u8>>; 2],
    /// Whether each disk refuses to be written.
    pub(crate) is_full: [bool; 2],
    /// Every packet that was ever sent, and where to.
    pub(crate) capture: Vec<(usize, Vec<u8>)>,
}

pub(crate) fn host(clock: Option<TimeControl>) -> Session {
    let table = Table::new(Game::default(), Seats::default(), clock);
    Session::host(&table, "Ann", "game1", CODE).unwrap()
}

impl World {
    /// The host has Red, and has accepted the guest.
    pub(crate) fn seated(seed: u64, clock: Option<TimeControl>) -> Self {
        let mut world = Self::between([host(clock), Session::join("Bo", Some(CODE))], seed);
        world.wait(200);
        assert_eq!(world.sessions[HOST].other_name(), Some("Bo"));
        world.sessions[HOST].admit(true, world.now);
        world.wait(200);
        assert_eq!(world.phases(), [Phase::Playing; 2]);
        world
    }

    pub(crate) fn between(sessions: [Session; 2], seed: u64) -> Self {
        Self {
            sessions,
            now: Instant::now(),
            rng: Rng::with_seed(seed),
            loss: 0.0,
            doubling: 0.0,
            lag: (0, 0),
            flying: Vec::new(),
            disks: [None, None],
            is_full: [false; 2],
            capture: Vec::new(),
        }
    }

    pub(crate) fn phases(&self) -> [Phase; 2] {
        self.sessions.each_ref().map(|it| it.phase(self.now))
    }

    pub(crate) fn games(&self) -> [(Vec<Move>, Option<Outcome>); 2] {
        let tables = self.sessions.each_ref().map(|it| it.table().unwrap());
        tables.map(|it| (it.game().moves().to_vec(), it.outcome()))
    }

    pub(crate) fn wait(&mut self, milliseconds: u128) {
        for _ in 0..milliseconds / TICK.as_millis() {
            self.now += TICK;
            [HOST, GUEST].into_iter().for_each(|device| self.send(device));
            self.flying.sort_by_key(|it| it.0);
            for (_, to, bytes) in self.flying.extract_if(.., |it| it.0 <= self.now) {
                self.sessions[to].receive(PEERS[1 - to], &bytes, self.now);
            }
        }
    }

    fn send(&mut self, device: usize) {
        let outgoing = self.sessions[device].take_outgoing(self.now);
        if let Some(saved) = self.sessions[device].take_save(self.now) {
            self.sessions[device].note_save(!self.is_full[device], self.now);
            if !self.is_full[device] {
                self.disks[device] = Some(saved);
            }
        }
        for item in outgoing {
            let Outgoing::Send(peer, bytes) = item else { continue };
            self.capture.push((1 - device, bytes.clone()));
            for _ in 0..1 + usize::from(self.rng.f32() < self.doubling) {
                let lag = Duration::from_millis(self.rng.u64(self.lag.0..=self.lag.1));
                if peer == PEERS[1 - device] && self.rng.f32() >= self.loss {
                    self.flying.push((self.now + lag, 1 - device, bytes.clone()));
                }
            }
        }
    }

    /// Kills the app, and starts it from its file.
    pub(crate) fn restart(&mut self, device: usize) {
        self.sessions[device] = Session::resume(self.disks[device].as_ref().unwrap()).unwrap();
    }

    /// One of the players does anything at all, allowed or not.
    pub(crate) fn act(&mut self) {
        let (session, rng, now) =
            (&mut self.sessions[self.rng.usize(..2)], &mut self.rng, self.now);
        let moves = session.table().unwrap().game().position().legal_moves();
        match rng.u8(..60) {
            0 => session.resign(now),
            1 => session.offer(Offer::Draw, now),
            2..6 => session.offer(Offer::Undo, now),
            6..12 => session.offer(Offer::Rematch, now),
            12..14 => session.withdraw(now),
            14..24 => session.answer(rng.bool(), now),
            _ => rng.choice(moves).is_some_and(|mv| session.play(mv, now)),
        };
    }

    /// Someone on the network sends an earlier packet again, to either device, perhaps altered.
    pub(crate) fn replay(&mut self) {
        let (mut to, mut bytes) = self.capture[self.rng.usize(..self.capture.len())].clone();
        match self.rng.u8(..6) {
            0 => to = 1 - to,
            1 => damage(&mut bytes, &mut self.rng),
            2 => bytes = format!(r#"{{"xiangqi":{}}}"#, self.rng.u8(..4)).into(),
            _ => {}
        }
        self.sessions[to].receive(PEERS[1 - to], &bytes, self.now);
    }

    /// Gives a damaged copy of a packet in flight to every reader there is. A stranger's must leave
    /// the game as it was.
    pub(crate) fn inject_damage(&mut self) {
        let Some((_, to, mut bytes)) = self.rng.choice(&self.flying).cloned() else { return };
        (0..self.rng.u8(1..4)).for_each(|_| damage(&mut bytes, &mut self.rng));
        let before = self.games();
        _ = (Seeker::default().read(&bytes), self.sessions[HOST].advertise(&bytes, 1));
        let mut stranger = Session::join("", None);
        stranger.take_outgoing(self.now);
        stranger.receive(PEERS[HOST], &bytes, self.now);
        _ = (stranger.to_record(), stranger.take_save(self.now));
        self.sessions[GUEST].receive(99, &bytes, self.now);
        assert_eq!(self.games(), before);
        self.sessions[to].receive(PEERS[1 - to], &bytes, self.now);

        let mut file = self.disks[to].clone().unwrap();
        damage(&mut file, &mut self.rng);
        if let Ok(mut session) = Session::resume(&file) {
            session.receive(PEERS[1 - to], &bytes, self.now);
            _ = (session.take_outgoing(self.now), session.to_record());
        }
    }
}

fn damage(bytes: &mut Vec<u8>, rng: &mut Rng) {
    const SPLINTERS: [&str; 9] =
        ["4294967295", "18446744073709551615", "-1", "null", "\"", "[", "h2e2 ", "host", "\\u202e"];
    let digits = (0..bytes.len()).filter(|&at| bytes[at].is_ascii_digit());
    let at = match rng.choice(digits.collect::<Vec<_>>()) {
        Some(digit) if rng.bool() => digit,
        _ => rng.usize(..=bytes.len()),
    };
    let end = (at + rng.usize(..3)).min(bytes.len());
    let insert = match rng.u8(..4) {
        0 => vec![],
        1 => vec![rng.u8(..)],
        2 => vec![rng.u8(b'0'..=b'9')],
        _ => SPLINTERS[rng.usize(..SPLINTERS.len())].into(),
    };
    bytes.splice(at..end, insert);
}

/// A short game in which many packets are damaged.
pub(crate) fn play_with_damage(seed: u64) {
    let mut world = World::seated(seed, Some(TimeControl { base: 20, increment: 1 }));
    world.lag = (100, 300);
    for _ in 0..40 {
        world.act();
        world.wait(100);
        world.inject_damage();
        world.replay();
        assert_eq!(world.sessions[GUEST].trouble(), None);
        if world.rng.u8(..20) == 0 {
            let device = world.rng.usize(..2);
            world.restart(device);
        }
    }
}
