//! The board without a screen: input and time go in, events and things to draw come out.

mod consent;
mod remote;
mod showing;
mod turns;

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use xiangqi_engine::EngineError;
use xiangqi_rules::{Bitboard, Ending, Move, Outcome, Refusal, Side, Square};

use super::clock::TimeControl;
use super::opponents::{Mailbox, Proposal};
use super::table::{Player, Seats, Table};
use crate::engines::{EngineRunner, Program};
use crate::input::diagram::Diagram;
use crate::input::hand::{Hand, Input, Intent};
use crate::input::layout::Layout;

/// Something that happened on the board.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// A move was made.
    Moved(Move),
    /// A move was refused.
    Refused(Move, Refusal),
    /// The game has just ended.
    Ended(Outcome),
    /// The game or the diagram is no longer what it was.
    Changed,
    /// It is the turn of a side that a script plays.
    MoveWanted(Side),
    /// The hint has arrived.
    Hint(Move),
    /// An engine failed. The built-in one takes an outside engine's place.
    EngineFailed(EngineError),
    /// The script that plays this side is asked to agree; see [`Board::answer`].
    ConsentWanted(Side, Proposal),
    /// Such a proposal was accepted, or else declined or overtaken by a move.
    Answered(Proposal, bool),
}

/// Marks that last until the position changes.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Marks {
    /// Moves drawn as arrows, the most important first.
    pub arrows: Vec<Move>,
    /// Points drawn with a ring.
    pub highlights: Bitboard,
    /// The last refused move, until the selection changes.
    pub refusal: Option<(Move, Refusal)>,
}

/// A game or a diagram, with the people and engines working on it.
#[derive(Default)]
pub struct Board {
    table: Table,
    /// While there is one, it is shown in place of the game.
    diagram: Option<Diagram>,
    /// The number of moves shown, when looking back.
    viewed: Option<usize>,
    hand: Hand,
    marks: Marks,
    paused: bool,
    suspended: bool,
    locked: bool,
    program: Program,
    reply_delay: Duration,
    opponents: [Option<turns::Seated>; 2],
    adviser: Option<EngineRunner>,
    pending: Option<consent::Pending>,
    mailbox: Mailbox,
    events: VecDeque<Event>,
}

impl Board {
    /// The oldest event not yet taken.
    pub fn next_event(&mut self) -> Option<Event> {
        self.events.pop_front()
    }

    /// Whether [`Self::next_event`] has one to give.
    pub fn has_events(&self) -> bool {
        !self.events.is_empty()
    }

    /// Replaces the game. One with a running clock waits, paused, for its players.
    pub fn start(&mut self, table: Table, now: Instant) {
        self.table = Table {
            plays_on: self.table.plays_on,
            consults_scripts: self.table.consults_scripts,
            ..table
        };
        self.diagram = None;
        self.paused = self.table.is_under_way()
            && self.table.clock.is_some()
            && self.table.remote_side().is_none();
        self.tell_opponents(|opponent| opponent.new_game());
        self.position_changed(now);
    }

    /// Shows a diagram in place of the game, which waits.
    pub fn edit(&mut self, diagram: Diagram, now: Instant) {
        self.diagram = Some(diagram);
        self.position_changed(now);
    }

    /// Makes a move for the side to move, whoever plays it, unless [`Self::set_consults_scripts`]
    /// keeps a script to its own side.
    pub fn play(&mut self, mv: Move, now: Instant) -> Result<(), Refusal> {
        if self.table.is_script_out_of_turn() {
            let refusal = Refusal::WrongTurn { turn: self.table.turn() };
            self.events.push_back(Event::Refused(mv, refusal));
            return Err(refusal);
        }
        self.attempt(mv, now)
    }

    /// Makes a move that comes from this device, or leaves it to the session if it reveals a piece.
    fn attempt(&mut self, mv: Move, now: Instant) -> Result<(), Refusal> {
        let position = self.table.game.position();
        let is_open = self.diagram.is_none() && self.table.outcome().is_none();
        let needs_both = self.table.remote_side().is_some() && position.is_revealing(mv);
        if is_open && needs_both && position.is_legal(mv) {
            self.mailbox.open().lifted = Some(mv.points());
            self.hand.clear();
            return Ok(());
        }
        self.make_move(mv, now)
    }

    /// Makes a move for the side to move, whoever plays it.
    pub fn make_move(&mut self, mv: Move, now: Instant) -> Result<(), Refusal> {
        self.check_flag(now);
        let played = match self.diagram {
            Some(_) => Err(Refusal::GameOver),
            None => self.table.play(mv, now),
        };
        match played {
            Ok(mv) => {
                // An engine's move does not interrupt someone who is looking back.
                let mover = self.table.seats.players[(!self.table.turn()).index()];
                let viewed = self.viewed.filter(|_| mover.is_machine() || mover == Player::Remote);
                self.paused = false;
                self.events.push_back(Event::Moved(mv));
                self.position_changed(now);
                self.viewed = viewed;
                self.events.extend(self.table.outcome().map(Event::Ended));
            }
            Err(refusal) => {
                self.marks.refusal = Some((mv, refusal));
                self.events.push_back(Event::Refused(mv, refusal));
            }
        }
        played.map(drop)
    }

    /// Plays again what one undo took back.
    pub fn redo(&mut self, now: Instant) -> bool {
        self.check_flag(now);
        let redone = self.diagram.is_none() && self.table.redo(now);
        if redone {
            self.position_changed(now);
            self.events.extend(self.table.outcome().map(Event::Ended));
        }
        redone
    }

    /// Ends the game as a loss for `side`, unless it is over.
    pub fn resign(&mut self, side: Side, now: Instant) -> bool {
        self.table.remote_side() != Some(side)
            && self.declare(Outcome::win(!side, Ending::Resignation), now)
    }

    fn declare(&mut self, outcome: Outcome, now: Instant) -> bool {
        self.check_flag(now);
        let declared = self.diagram.is_none() && self.table.declare(outcome);
        if declared {
            self.ended(now);
        }
        declared
    }

    /// Shows the position after so many moves, without changing the game.
    pub fn view(&mut self, plies: usize) {
        self.viewed = Some(plies).filter(|&plies| plies < self.table.game.moves().len());
        self.clear_marks();
    }

    /// Acts on what a person does.
    pub fn input(&mut self, input: Input, layout: &Layout, now: Instant) {
        let selected = self.hand.selected();
        let intent = self.hand.handle(input, layout, self.movable());
        if self.hand.selected() != selected {
            self.marks.refusal = None;
        }
        match (intent.filter(|_| !self.locked), &mut self.diagram) {
            (None, _) => {}
            (Some(intent), Some(diagram)) => {
                diagram.apply(intent);
                self.position_changed(now);
            }
            (Some(Intent::Move(mv)), None) => _ = self.attempt(mv, now),
            (Some(Intent::Touch(_)), None) if self.viewed.is_some() => self.view(usize::MAX),
            (Some(Intent::Touch(square)), None) => self.explain_touch(square),
        }
    }

    /// Says why a stone would not lift, though no move was tried.
    fn explain_touch(&mut self, square: Square) {
        let turn = self.table.turn();
        let is_waiting_side = self.position().by_side(!turn).contains(square);
        self.marks.refusal = (is_waiting_side && !self.movable().is_empty())
            .then_some((Move::new(square, square), Refusal::WrongTurn { turn }));
    }

    fn movable(&self) -> Bitboard {
        let is_persons_turn =
            || self.table.mover() == Player::Person && self.table.outcome().is_none();
        match &self.diagram {
            _ if self.locked => Bitboard::EMPTY,
            Some(diagram) => diagram.movable(),
            None if self.viewed.is_none() && is_persons_turn() => {
                self.position().by_side(self.table.turn())
            }
            None => Bitboard::EMPTY,
        }
    }

    /// Stops or restarts clocks and engines at the players' wish. A move also ends a pause.
    pub fn set_paused(&mut self, paused: bool, now: Instant) {
        self.paused = paused && self.table.remote_side().is_none();
        self.hold_changed(now);
    }

    /// Stops or restarts clocks and engines while the board is out of sight.
    pub fn set_suspended(&mut self, suspended: bool, now: Instant) {
        self.suspended = suspended;
        self.hold_changed(now);
    }

    /// Whether the board ignores what people do.
    pub fn set_locked(&mut self, locked: bool) {
        self.locked = locked;
        if locked {
            self.hand.clear();
        }
    }

    /// Whether play goes on past a repetition, the move limit or bare material.
    pub fn set_plays_on(&mut self, plays_on: bool, now: Instant) {
        let was_open = self.table.outcome().is_none();
        if std::mem::replace(&mut self.table.plays_on, plays_on) != plays_on {
            self.terms_changed(now);
            self.events.extend(self.table.outcome().filter(|_| was_open).map(Event::Ended));
        }
    }

    /// Changes who plays, from this move on.
    pub fn set_seats(&mut self, seats: Seats, now: Instant) {
        if std::mem::replace(&mut self.table.seats, seats) != seats {
            self.terms_changed(now);
        }
    }

    /// Changes the time control, which gives both sides a full clock, or takes the clock away.
    pub fn set_time_control(&mut self, control: Option<TimeControl>, now: Instant) {
        if self.table.time_control() != control {
            self.table.set_time_control(control);
            self.terms_changed(now);
        }
    }

    /// Sets one side's clock, as a time handicap or a remote arbiter needs. False without a clock.
    pub fn set_time_left(&mut self, side: Side, time: Duration, now: Instant) -> bool {
        let has_clock = self.table.set_time_left(side, time, now);
        if has_clock {
            self.table.run_clock(self.is_held(), now);
            self.events.push_back(Event::Changed);
            self.check_flag(now);
        }
        has_clock
    }

    fn is_held(&self) -> bool {
        self.table.remote_side().is_none() && (self.paused || self.suspended)
            || self.diagram.is_some()
    }

    fn hold_changed(&mut self, now: Instant) {
        self.check_flag(now);
        self.table.run_clock(self.is_held(), now);
        if self.is_held() {
            self.tell_opponents(|opponent| opponent.interrupt());
            self.cancel_hint();
        }
    }

    fn check_flag(&mut self, now: Instant) {
        if self.table.check_flag(now) {
            self.ended(now);
        }
    }

    fn ended(&mut self, now: Instant) {
        self.position_changed(now);
        self.events.extend(self.table.outcome().map(Event::Ended));
    }

    /// The turn is the same one, so a script that was asked for its move is not asked again.
    fn terms_changed(&mut self, now: Instant) {
        self.viewed = None;
        self.drop_proposal();
        self.clear_marks();
        self.seat_opponents();
        self.tell_opponents(|opponent| opponent.interrupt());
        self.table.run_clock(self.is_held(), now);
        self.events.push_back(Event::Changed);
    }

    /// Every change to the game passes through here, so no stale selection or search survives one.
    fn position_changed(&mut self, now: Instant) {
        self.tell_opponents(|opponent| opponent.end_turn());
        self.terms_changed(now);
    }

    fn clear_marks(&mut self) {
        self.hand.clear();
        self.marks = Marks::default();
        self.cancel_hint();
    }
}
