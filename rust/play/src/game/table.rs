//! A game being played: who sits where, the clocks, undo and redo, and how it ended.

use std::time::{Duration, Instant};

use xiangqi_engine::Level;
use xiangqi_rules::{Deal, Ending, Game, Move, Outcome, Piece, Refusal, Side, Square};

use super::clock::{Clock, TimeControl};
use super::id::PlayedGameId;

/// Who makes a side's moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Player {
    /// Someone at the board.
    #[default]
    Person,
    /// The built-in engine.
    Computer,
    /// An outside engine.
    Engine,
    /// The program that embeds the board.
    Script,
    /// Someone at another device. Clocks, results and undo are then a session's business.
    #[strum(disabled)]
    Remote,
}

impl Player {
    /// The name used in saved games and in scripts.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Person => "person",
            Self::Computer => "computer",
            Self::Engine => "engine",
            Self::Script => "script",
            Self::Remote => "remote",
        }
    }

    /// The inverse of [`Self::name`], except that only a session can seat a remote player.
    pub fn from_name(name: &str) -> Option<Self> {
        name.parse().ok()
    }

    /// Whether an engine plays, built in or not.
    pub const fn is_machine(self) -> bool {
        matches!(self, Self::Computer | Self::Engine)
    }
}

/// Who plays each side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seats {
    /// Red's player, then Black's.
    pub players: [Player; 2],
    /// The built-in engine's strength.
    pub level: Level,
}

impl Default for Seats {
    fn default() -> Self {
        Self { players: Default::default(), level: Level::WEAKEST }
    }
}

/// What a table of Jieqi knows and does not show.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Secrets {
    /// It decides nothing in a game with another device.
    pub(crate) deal: Deal,
    /// Each by the point where it lay.
    pub(crate) taken: Vec<(Square, Piece)>,
}

/// A game with everything about it that is saved.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Table {
    pub(crate) id: PlayedGameId,
    pub(crate) game: Game,
    pub(crate) seats: Seats,
    /// Moves taken back, the next to redo last.
    pub(crate) undone: Vec<Move>,
    /// A result that the position does not show: a resignation, a timeout or an agreed draw.
    pub(crate) declared: Option<Outcome>,
    pub(crate) clock: Option<Clock>,
    /// Both clocks when each move's turn began, for undo.
    pub(crate) clock_history: Vec<[Duration; 2]>,
    pub(crate) plays_on: bool,
    pub(crate) consults_scripts: bool,
    /// The moves that came with the game when its players sat down to it. They cannot be undone.
    pub(crate) given_plies: usize,
    /// Whether a hint, an undo or the engine has been used, so that it is not rated.
    pub(crate) is_assisted: bool,
    /// The day on which a resumed game was begun.
    pub(crate) date: Option<String>,
    pub(crate) secrets: Secrets,
}

impl Table {
    /// Sits down to `game`, with or without a clock.
    pub fn new(game: Game, seats: Seats, control: Option<TimeControl>) -> Self {
        let mut table = Self { game, seats, ..Self::default() };
        table.set_time_control(control);
        if table.is_jieqi() {
            table.secrets.deal = Deal(fastrand::u64(..));
        }
        table
    }

    /// Like [`Self::new`], for players who take over from the moves so far.
    pub fn taking_over(game: Game, seats: Seats, control: Option<TimeControl>) -> Self {
        Self { given_plies: game.moves().len(), ..Self::new(game, seats, control) }
    }

    /// The same game after `side` has resigned, unless it was over before.
    #[must_use]
    pub fn resigned_by(mut self, side: Side) -> Self {
        self.declare(Outcome::win(!side, Ending::Resignation));
        self
    }

    /// Whether its players have made a move.
    pub fn is_begun(&self) -> bool {
        self.game.moves().len() > self.given_plies
    }

    /// Whether the game is begun and not over.
    pub fn is_under_way(&self) -> bool {
        self.is_begun() && self.outcome().is_none()
    }

    /// Whether its players took over from moves that others had made.
    pub fn was_taken_over(&self) -> bool {
        self.given_plies > 0
    }

    /// Whether a hint, an undo or the engine has been used.
    pub fn is_assisted(&self) -> bool {
        self.is_assisted
    }

    /// What the game is known by, from its first move to its last.
    pub fn id(&self) -> PlayedGameId {
        self.id
    }

    /// The side that is played on another device.
    pub(crate) fn remote_side(&self) -> Option<Side> {
        Side::ALL.into_iter().find(|side| self.seats.players[side.index()] == Player::Remote)
    }

    /// The side of the person at the board, unless there are two or none.
    pub fn own_side(&self) -> Option<Side> {
        let is_person = |side: Side| self.seats.players[side.index()] == Player::Person;
        Side::ALL.into_iter().find(|&side| is_person(side) && !is_person(!side))
    }

    pub(crate) fn is_script_out_of_turn(&self) -> bool {
        if let Some(remote) = self.remote_side() {
            return self.turn() == remote && self.outcome().is_none();
        }
        self.consults_scripts
            && self.seats.players.contains(&Player::Script)
            && self.mover() != Player::Script
            && self.outcome().is_none()
    }

    /// An undo back to this turn brings the new time back. Leaves the clock stopped.
    pub(crate) fn set_time_left(&mut self, side: Side, time: Duration, now: Instant) -> bool {
        let Some((clock, turn)) = self.clock.as_mut().zip(self.clock_history.last_mut()) else {
            return false;
        };
        let mut times = clock.read(now);
        (times[side.index()], turn[side.index()]) = (time, time);
        clock.set(times);
        true
    }

    /// Gives both sides these times, before their first move.
    pub fn set_starting_times(&mut self, times: [Duration; 2]) {
        self.clock_history.fill(times);
        self.refund_turn();
    }

    /// Puts the clocks back to the start of this turn, and leaves them stopped.
    pub(crate) fn refund_turn(&mut self) {
        if let (Some(clock), Some(&times)) = (&mut self.clock, self.clock_history.last()) {
            clock.set(times);
        }
    }

    pub(crate) fn set_time_control(&mut self, control: Option<TimeControl>) {
        self.clock = control.map(Clock::new);
        let full = control.map(|control| [Duration::from_secs(control.base.into()); 2]);
        self.clock_history =
            full.map_or_else(Vec::new, |times| vec![times; self.game.moves().len() + 1]);
    }

    /// The moves and positions, as an onlooker has seen them.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Who plays each side.
    pub fn seats(&self) -> Seats {
        self.seats
    }

    /// Who is to move.
    pub fn mover(&self) -> Player {
        self.seats.players[self.turn().index()]
    }

    pub(crate) fn turn(&self) -> Side {
        self.game.position().turn()
    }

    /// The clock's settings, if there is a clock.
    pub fn time_control(&self) -> Option<TimeControl> {
        self.clock.as_ref().map(|clock| clock.control)
    }

    /// Red's and Black's time, if there is a clock.
    pub fn time_left(&self, now: Instant) -> Option<[Duration; 2]> {
        self.clock.as_ref().map(|clock| clock.read(now))
    }

    /// Whose clock is running.
    pub fn running_clock(&self) -> Option<Side> {
        self.clock.as_ref()?.running()
    }

    /// The result, once there is one.
    pub fn outcome(&self) -> Option<Outcome> {
        let is_final = |outcome: &Outcome| {
            matches!(
                outcome.ending,
                Ending::Checkmate | Ending::Stalemate | Ending::GeneralCaptured
            )
        };
        // An arbiter rules after a move, so a position that was set up can always be played once.
        let is_judged = !self.plays_on && self.is_begun();
        self.declared
            .or_else(|| self.game.outcome().filter(|outcome| is_judged || is_final(outcome)))
    }

    /// Whether [`Self::undo`] would change anything. In Jieqi a move that has revealed a piece stays,
    /// and so does the end of the game, which reveals the captures.
    pub fn can_undo(&self) -> bool {
        if self.remote_side().is_some() || self.is_jieqi() {
            self.outcome().is_none() && self.undo_target().is_some()
        } else {
            self.declared.is_some() || self.undo_target().is_some()
        }
    }

    /// Whether [`Self::undo`] is refused only because a move has revealed a piece.
    pub fn is_undo_barred_by_reveal(&self) -> bool {
        let has_move = self.resting_ply_since(self.given_plies).is_some();
        self.outcome().is_none() && has_move && self.undo_target().is_none()
    }

    /// Whether there is a move to play again.
    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty() && self.outcome().is_none()
    }

    /// Runs the mover's clock from the first move to the last, unless play is `held`.
    pub(crate) fn run_clock(&mut self, held: bool, now: Instant) {
        let runs = !held && self.is_begun() && self.outcome().is_none();
        let side = runs.then(|| self.turn());
        if let Some(clock) = &mut self.clock {
            clock.run(side, now);
        }
    }

    /// Ends the game if the running clock has run out.
    pub(crate) fn check_flag(&mut self, now: Instant) -> bool {
        let is_out =
            |side: &Side| self.time_left(now).is_some_and(|times| times[side.index()].is_zero());
        let loser = self.running_clock().filter(is_out).filter(|_| self.remote_side().is_none());
        loser.is_some_and(|loser| self.declare(Outcome::win(!loser, Ending::Timeout)))
    }

    pub(crate) fn declare(&mut self, outcome: Outcome) -> bool {
        let is_open = self.outcome().is_none();
        if is_open {
            self.declared = Some(outcome);
        }
        is_open
    }

    /// Gives the move as everybody has seen it. Leaves the clock stopped.
    pub(crate) fn play(&mut self, mv: Move, now: Instant) -> Result<Move, Refusal> {
        if self.outcome().is_some() {
            return Err(Refusal::GameOver);
        }
        let mover = self.turn();
        let mv = self.deal_and_play(mv)?;
        if self.undone.pop() != Some(mv) {
            self.undone.clear();
        }
        if let Some(clock) = &mut self.clock {
            clock.run(None, now);
            clock.add_increment(mover);
            self.clock_history.push(clock.read(now));
        }
        Ok(mv)
    }

    /// Withdraws a resignation or an agreed draw. Otherwise takes back a move, or against an engine
    /// goes back to the person's own turn. The clocks go back too.
    pub(crate) fn undo(&mut self) -> bool {
        let was_over = self.outcome().is_some();
        if was_over && self.is_jieqi() {
            return false;
        }
        let declared = self.declared.take();
        let plies = match (declared, self.undo_target()) {
            (Some(_), _) => self.game.moves().len(),
            (None, Some(plies)) => plies,
            (None, None) => return false,
        };
        while self.game.moves().len() > plies {
            self.undone.extend(self.game.undo());
        }
        // The finished game is in the library, and this one may go another way.
        if was_over {
            self.id = PlayedGameId::default();
        }
        self.is_assisted = true;
        self.clock_history.truncate(plies + 1);
        self.refund_turn();
        true
    }

    fn undo_target(&self) -> Option<usize> {
        self.resting_ply_since(self.given_plies.max(self.game.revealing_plies()))
    }

    fn resting_ply_since(&self, settled: usize) -> Option<usize> {
        let mut earlier = (settled..self.game.moves().len()).rev();
        earlier.find(|&ply| self.is_resting_point(self.game.positions()[ply].turn()))
    }

    /// Plays again what one undo took back.
    pub(crate) fn redo(&mut self, now: Instant) -> bool {
        let could = self.can_redo();
        while let Some(&mv) = self.undone.last() {
            if self.play(mv, now).is_err() || self.is_resting_point(self.turn()) {
                break;
            }
        }
        could
    }

    /// Undo and redo stop only where no opponent would move at once, unless no person plays.
    fn is_resting_point(&self, turn: Side) -> bool {
        let is_opponent = |side: Side| match self.seats.players[side.index()] {
            Player::Script => self.consults_scripts,
            player => player != Player::Person,
        };
        !is_opponent(turn) || is_opponent(!turn)
    }
}
