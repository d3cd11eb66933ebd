//! Live analysis of whatever position is on the board.

use std::collections::VecDeque;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::time::Duration;

use xiangqi_engine::{Endgames, EngineError, EngineOption, Limits, Report};
use xiangqi_rules::{Game, Move, Position};

use super::tablebase::{EndgameValue, Tablebase};
use xiangqi_play::{EngineChoice, EngineEvent, EngineRunner, Program};

/// A position left on the board must not drain the battery.
const LONGEST_LOOK: Duration = Duration::from_secs(20);
const LINES: usize = 3;
const POSITIONS_REMEMBERED: usize = 2_000;

/// What an [`Analyst`] has to tell.
#[derive(Clone, Debug, PartialEq)]
pub enum News {
    /// The engine has started, and [`Analyst::name`] and [`Analyst::options`] are known.
    Ready,
    /// There are new lines.
    Lines,
    /// The engine failed. The built-in one takes an outside engine's place.
    Failed(EngineError),
}

/// An engine that looks at one position after another.
pub struct Analyst {
    runner: EngineRunner,
    is_outside: bool,
    identity: Option<(String, Vec<EngineOption>)>,
    game: Option<Game>,
    report: Option<Report>,
    /// The deepest report on each position that has been left, by its [`situation`], the latest last.
    remembered: VecDeque<(u64, Report)>,
    tablebase: Option<Tablebase>,
    is_endless: bool,
}

impl Analyst {
    /// Starts an outside program, or without one the built-in engine.
    pub fn new(program: Option<Program>) -> Self {
        let is_outside = program.is_some();
        let mut runner =
            EngineRunner::new(program.map_or(EngineChoice::FullStrength, EngineChoice::Outside));
        runner.start();
        Self {
            runner,
            is_outside,
            identity: None,
            game: None,
            report: None,
            remembered: VecDeque::new(),
            tablebase: None,
            is_endless: false,
        }
    }

    /// Builds endgame tables as their positions come up, and has the built-in engine use them.
    pub fn use_endgames(&mut self, endgames: Endgames) {
        if !self.is_outside {
            self.runner = EngineRunner::new(EngineChoice::Exact(endgames.clone()));
            self.runner.start();
        }
        self.tablebase = Some(Tablebase::new(endgames));
        self.look_again();
    }

    /// Looks at the present position for as long as it stays on the board.
    pub fn go_on(&mut self) {
        self.is_endless = true;
        self.look_again();
    }

    /// Stops searching, and keeps the lines.
    pub fn pause(&mut self) {
        self.is_endless = false;
        self.runner.cancel();
    }

    /// Whether it is searching without a limit.
    pub fn is_going_on(&self) -> bool {
        self.is_endless && self.runner.is_busy()
    }

    /// Each move with its value to the side that makes it, the best first, if a table covers the
    /// present position.
    pub fn endgame_moves(&self) -> Vec<(Move, EndgameValue)> {
        let both = self.tablebase.as_ref().zip(self.game.as_ref());
        both.map(|(tablebase, game)| tablebase.moves(game)).unwrap_or_default()
    }

    /// What the endgame tables say of the present position.
    pub fn endgame(&self) -> Option<EndgameValue> {
        self.tablebase.as_ref()?.value(self.game.as_ref()?)
    }

    /// What they say of one of its moves, for the side that makes it.
    pub fn endgame_move(&self, mv: Move) -> Option<EndgameValue> {
        self.tablebase.as_ref()?.value_of(self.game.as_ref()?, mv)
    }

    /// From now on a table that takes long is only [`EndgameValue::Offered`].
    pub fn ask_before_long_builds(&mut self) {
        self.tablebase.iter_mut().for_each(|tablebase| tablebase.asks_first = true);
    }

    /// Starts on the table that is offered.
    pub fn build_endgame(&mut self) {
        if let (Some(tablebase), Some(game)) = (&mut self.tablebase, &self.game) {
            tablebase.build(*game.position());
        }
    }

    /// Turns to the game's present position, or rests. What was found there before is reported at
    /// once, and stands until the search is as deep again.
    pub fn look_at(&mut self, game: Option<Game>) {
        self.remembered.extend(self.game.as_ref().map(situation).zip(self.report.take()));
        if self.remembered.len() > POSITIONS_REMEMBERED {
            self.remembered.pop_front();
        }
        (self.game, self.is_endless) = (game.filter(has_moves), false);
        let wanted = self.game.as_ref().map(situation);
        let place = self.remembered.iter().position(|(known, _)| Some(*known) == wanted);
        self.report =
            place.and_then(|place| self.remembered.remove(place)).map(|(_, report)| report);
        if let Some(tablebase) = &mut self.tablebase {
            tablebase.look_at(self.game.as_ref());
        }
        self.look_again();
    }

    fn look_again(&mut self) {
        let mut limits = Limits::default().lines(LINES);
        limits.move_time = (!self.is_endless).then_some(LONGEST_LOOK);
        match &self.game {
            Some(game) => self.runner.search(game.clone(), limits),
            None => self.runner.cancel(),
        }
    }

    /// Whether there is news still to come.
    pub fn is_busy(&self) -> bool {
        self.runner.is_busy() || self.tablebase.as_ref().is_some_and(Tablebase::is_building)
    }

    /// The next news, if any is waiting.
    pub fn poll(&mut self) -> Option<News> {
        if self.tablebase.as_mut().is_some_and(Tablebase::poll) {
            // The new table overrules any search, however deep.
            self.remembered.clear();
            self.report = None;
            self.look_again();
            return Some(News::Lines);
        }
        match self.runner.poll()? {
            EngineEvent::Ready { name, options } => {
                self.identity = Some((name, options));
                Some(News::Ready)
            }
            // Going on or coming back searches afresh, and says nothing new until it is as deep as before.
            EngineEvent::Progress(report) | EngineEvent::Done(report)
                if self.report.as_ref().is_some_and(|known| known.depth > report.depth) =>
            {
                self.poll()
            }
            EngineEvent::Progress(report) | EngineEvent::Done(report) => {
                self.report = Some(report);
                Some(News::Lines)
            }
            EngineEvent::Failed(error) => {
                if self.is_outside {
                    let (game, tablebase) = (self.game.take(), self.tablebase.take());
                    *self = Self::new(None);
                    if let Some(tablebase) = tablebase {
                        self.use_endgames(tablebase.endgames.clone());
                        self.tablebase = Some(tablebase);
                    }
                    self.look_at(game);
                }
                Some(News::Failed(error))
            }
        }
    }

    /// The latest report, and the position that it is about.
    pub fn report(&self) -> Option<(&Report, &Position)> {
        Some((self.report.as_ref()?, self.game.as_ref()?.position()))
    }

    /// The engine's name, once it has started.
    pub fn name(&self) -> &str {
        self.identity.as_ref().map_or("", |(name, _)| name)
    }

    /// The engine's options, once it has started.
    pub fn options(&self) -> &[EngineOption] {
        self.identity.as_ref().map_or(&[], |(_, options)| options)
    }
}

/// Tells games apart by all that a search depends on: the rules, and the positions that can recur.
fn situation(game: &Game) -> u64 {
    let mut hasher = DefaultHasher::new();
    let quiet_plies = game.position().quiet_plies();
    (game.rules().name(), quiet_plies, game.position().covers()).hash(&mut hasher);
    for position in game.positions().iter().rev().take(quiet_plies as usize + 1) {
        position.key().hash(&mut hasher);
    }
    hasher.finish()
}

/// A draw can be played on, but a line from a position that is lost by repetition would mislead.
fn has_moves(game: &Game) -> bool {
    !game.legal_moves().is_empty()
        || game.rules().arbiter().is_some()
            && game.forfeit().is_none()
            && game.position().has_legal_move()
}
