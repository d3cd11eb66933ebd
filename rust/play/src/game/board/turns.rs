//! The passing of time on a board: clocks, opponents' moves and hints.

use std::time::{Duration, Instant};

use xiangqi_engine::{EngineError, Level, Limits};
use xiangqi_rules::Side;

use super::{Board, Event};
use crate::engines::{EngineChoice, EngineEvent, EngineRunner, Program};
use crate::game::opponents::{Machine, Mailbox, Opponent, Remote, Reply, Script, Situation};
use crate::game::table::Player;

const HINT_NODES: u64 = 200_000;

/// Who an opponent is. While that stays the same, so does the opponent, with all that it knows.
#[derive(PartialEq)]
enum Identity {
    Computer(Level),
    Engine(Program),
    Script,
    Remote,
}

pub(super) struct Seated {
    identity: Identity,
    pub(super) opponent: Box<dyn Opponent>,
}

impl Seated {
    fn new(identity: Identity, mailbox: &Mailbox) -> Self {
        let opponent: Box<dyn Opponent> = match &identity {
            Identity::Computer(level) => Box::new(Machine::new(EngineChoice::Level(*level))),
            Identity::Engine(program) => {
                Box::new(Machine::new(EngineChoice::Outside(program.clone())))
            }
            Identity::Script => Box::<Script>::default(),
            Identity::Remote => Box::new(Remote(mailbox.clone())),
        };
        Self { identity, opponent }
    }
}

impl Board {
    /// The outside engine that plays for [`Player::Engine`].
    pub fn set_program(&mut self, program: Program) {
        self.program = program;
        self.seat_opponents();
    }

    /// The least time an engine takes over a move, so that people can follow the game.
    pub fn set_reply_delay(&mut self, delay: Duration) {
        self.reply_delay = delay;
    }

    /// Whether [`Self::tick`] has anything to wait for.
    pub fn needs_ticks(&self) -> bool {
        self.table.running_clock().is_some() || self.is_advising() || self.awaits_opponent()
    }

    /// Whether an engine is working on a move or a hint.
    pub fn is_thinking(&self) -> bool {
        self.is_advising() || self.awaits_opponent() && self.table.mover().is_machine()
    }

    /// Lets time pass: a flag falls, engines are asked and answer.
    pub fn tick(&mut self, now: Instant) {
        self.check_flag(now);
        self.hear_adviser();
        if self.awaits_opponent() {
            self.hear_opponent(now);
        }
    }

    /// Starts looking for a good move, which arrives as an arrow and an [`Event::Hint`].
    pub fn request_hint(&mut self) -> bool {
        let is_open = self.allow_help();
        if is_open {
            (self.viewed, self.marks.refusal) = (None, None);
            let adviser =
                self.adviser.get_or_insert_with(|| EngineRunner::new(EngineChoice::FullStrength));
            let game = self.table.game_seen_by(None);
            adviser.search(game, Limits::default().nodes(HINT_NODES));
        }
        is_open
    }

    /// Whether a hint may be given now. If so, the game is no longer rated.
    pub fn allow_help(&mut self) -> bool {
        let is_open = self.diagram.is_none() && self.table.outcome().is_none();
        let is_allowed = is_open && self.table.remote_side().is_none();
        self.table.is_assisted |= is_allowed;
        is_allowed
    }

    pub(super) fn seat_opponents(&mut self) {
        let seats = self.table.seats;
        for (seated, player) in self.opponents.iter_mut().zip(seats.players) {
            let identity = match player {
                Player::Person => None,
                Player::Computer => Some(Identity::Computer(seats.level)),
                Player::Engine => Some(Identity::Engine(self.program.clone())),
                Player::Remote => Some(Identity::Remote),
                Player::Script => Some(Identity::Script),
            };
            if seated.as_ref().map(|seated| &seated.identity) != identity.as_ref() {
                *seated = identity.map(|identity| Seated::new(identity, &self.mailbox));
            }
        }
    }

    pub(super) fn tell_opponents(&mut self, news: fn(&mut dyn Opponent)) {
        for seated in self.opponents.iter_mut().flatten() {
            news(&mut *seated.opponent);
        }
    }

    /// Puts a question to whoever plays `side`, unless that is a person.
    pub(super) fn ask<T>(
        &mut self,
        side: Side,
        now: Instant,
        question: impl FnOnce(&mut dyn Opponent, &Situation) -> T,
    ) -> Option<T> {
        let situation = Situation { table: &self.table, side, now, delay: self.reply_delay };
        Some(question(&mut *self.opponents[side.index()].as_mut()?.opponent, &situation))
    }

    pub(super) fn cancel_hint(&mut self) {
        if let Some(adviser) = &mut self.adviser {
            adviser.cancel();
        }
    }

    fn is_advising(&self) -> bool {
        self.adviser.as_ref().is_some_and(EngineRunner::is_busy)
    }

    fn awaits_opponent(&self) -> bool {
        let mover = self.opponents[self.table.turn().index()].as_ref();
        mover.is_some_and(|seated| seated.opponent.owes_reply())
            && !self.is_held()
            && self.table.outcome().is_none()
    }

    fn hear_adviser(&mut self) {
        while let Some(step) = self.adviser.as_mut().and_then(EngineRunner::poll) {
            match step {
                EngineEvent::Done(report) => {
                    self.marks.arrows = vec![report.best];
                    self.events.push_back(Event::Hint(report.best));
                }
                EngineEvent::Failed(error) => self.events.push_back(Event::EngineFailed(error)),
                EngineEvent::Ready { .. } | EngineEvent::Progress(_) => {}
            }
        }
    }

    fn hear_opponent(&mut self, now: Instant) {
        let side = self.table.turn();
        match self.ask(side, now, |opponent, situation| opponent.reply(situation)).flatten() {
            Some(Reply::Move(mv)) => _ = self.make_move(mv, now),
            Some(Reply::Deferred) => self.events.push_back(Event::MoveWanted(side)),
            Some(Reply::Failed(error)) => self.replace_failed_mover(error, now),
            None => {}
        }
    }

    /// If the built-in engine fails too, a person can still finish the game.
    fn replace_failed_mover(&mut self, error: EngineError, now: Instant) {
        let is_outside = self.table.mover() == Player::Engine;
        self.table.seats.players[self.table.turn().index()] =
            if is_outside { Player::Computer } else { Player::Person };
        self.table.seats.level = Level::STRONGEST;
        self.seat_opponents();
        self.table.refund_turn();
        self.table.run_clock(self.is_held(), now);
        self.events.extend([Event::EngineFailed(error), Event::Changed]);
    }
}
