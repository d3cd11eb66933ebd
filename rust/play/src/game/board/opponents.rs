//! The passing of time on a board: clocks, engines, scripts and hints.

use std::time::{Duration, Instant};

use xiangqi_engine::{Clock, Level, Limits};
use xiangqi_rules::{Ending, Outcome, Side};

use super::{Board, Event};
use crate::engines::{Choice, Program};
use crate::game::table::Player;
use crate::game::thinker::{Thinker, accepts_draw};

const HINT_NODES: u64 = 200_000;
/// What an outside engine gets when there is no clock.
const OUTSIDE_MOVE_TIME: Duration = Duration::from_secs(1);
/// With less time than this, an engine moves as soon as it can.
const HURRY: Duration = Duration::from_secs(20);

impl Board {
    /// The outside engine that plays for [`Player::Engine`].
    pub fn set_program(&mut self, program: Program) {
        self.program = program;
        self.stop_thinking();
    }

    /// The least time an engine takes over a move, so that people can follow the game.
    pub fn set_reply_delay(&mut self, delay: Duration) {
        self.reply_delay = delay;
    }

    /// Whether [`Self::tick`] has anything to wait for.
    pub fn needs_ticks(&self) -> bool {
        self.table.running_clock().is_some()
            || self.adviser.is_thinking()
            || self.awaited().is_some()
    }

    /// Whether an engine is working on a move or a hint.
    pub fn is_thinking(&self) -> bool {
        self.adviser.is_thinking() || self.awaited().is_some_and(Player::is_machine)
    }

    /// Lets time pass: a flag falls, engines are asked and answer.
    pub fn tick(&mut self, now: Instant) {
        self.check_flag(now);
        match self.adviser.poll(now) {
            Some(Ok(mv)) => {
                self.marks.arrows = vec![mv];
                self.events.push_back(Event::Hint(mv));
            }
            Some(Err(error)) => self.events.push_back(Event::EngineFailed(error)),
            None => {}
        }
        match self.awaited() {
            Some(Player::Script) => {
                self.script_was_asked = true;
                self.events.push_back(Event::MoveWanted(self.table.turn()));
            }
            Some(_) => self.run_opponent(now),
            None => {}
        }
    }

    /// Starts looking for a good move, which arrives as an arrow and an [`Event::Hint`].
    pub fn request_hint(&mut self, now: Instant) -> bool {
        let is_open = self.diagram.is_none() && self.table.outcome().is_none();
        if is_open {
            self.viewed = None;
            let limits = Limits::default().nodes(HINT_NODES);
            self.adviser.ask(Choice::FullStrength, &self.table.game, limits, now);
        }
        is_open
    }

    /// Ends the game as a draw, unless an engine at the board declines.
    pub fn offer_draw(&mut self, now: Instant) -> bool {
        let agrees = |side: Side| {
            !self.table.seats.players[side.index()].is_machine()
                || accepts_draw(self.opponents[side.index()].score(), &self.table.game, side)
        };
        Side::ALL.into_iter().all(agrees) && self.declare(Outcome::draw(Ending::Agreement), now)
    }

    pub(super) fn stop_thinking(&mut self) {
        self.opponents.iter_mut().chain([&mut self.adviser]).for_each(Thinker::cancel);
    }

    /// The engine or script that the board must still ask, or hear from.
    fn awaited(&self) -> Option<Player> {
        let mover = self.table.mover();
        let is_owed = mover.is_machine() || mover == Player::Script && !self.script_was_asked;
        (is_owed && !self.is_held() && self.table.outcome().is_none()).then_some(mover)
    }

    fn run_opponent(&mut self, now: Instant) {
        let side = self.table.turn().index();
        if !self.opponents[side].is_thinking() {
            self.ask_opponent(now);
        }
        match self.opponents[side].poll(now) {
            Some(Ok(mv)) => _ = self.play(mv, now),
            Some(Err(error)) => {
                // If the built-in engine fails too, a person can still finish the game.
                let is_outside = self.table.mover() == Player::Engine;
                self.table.seats.players[side] =
                    if is_outside { Player::Computer } else { Player::Person };
                self.table.seats.level = Level::STRONGEST;
                self.refund_turn(now);
                self.events.extend([Event::EngineFailed(error), Event::Changed]);
            }
            None => {}
        }
    }

    /// Gives back the time that a failed engine used.
    fn refund_turn(&mut self, now: Instant) {
        if let (Some(clock), Some(&times)) =
            (&mut self.table.clock, self.table.clock_history.last())
        {
            clock.set(times);
        }
        self.table.run_clock(self.is_held(), now);
    }

    fn ask_opponent(&mut self, now: Instant) {
        let turn = self.table.turn();
        let is_outside = self.table.mover() == Player::Engine;
        let (mut limits, mut delay) = (Limits::default(), self.reply_delay);
        if let (Some(times), Some(control)) = (self.table.time_left(now), self.table.time_control())
        {
            let increment = Duration::from_secs(control.increment.into());
            let clock = |side: Side| Clock { remaining: times[side.index()], increment };
            limits = limits.clocks(clock(turn), clock(!turn));
            if times[turn.index()] < HURRY {
                delay = Duration::ZERO;
            }
        } else if is_outside {
            limits = limits.move_time(OUTSIDE_MOVE_TIME);
        }
        let choice = match is_outside {
            true => Choice::Outside(self.program.clone()),
            false => Choice::Level(self.table.seats.level),
        };
        self.opponents[turn.index()].ask(choice, &self.table.game, limits, now + delay);
    }
}
