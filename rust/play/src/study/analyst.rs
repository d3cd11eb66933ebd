//! Live analysis of whatever position is on the board.

use std::time::Duration;

use xiangqi_engine::{EngineError, EngineOption, Event, Limits, Report, SearchThread};
use xiangqi_rules::{Game, Position};

use crate::engines::{Choice, Program};

/// A position left on the board must not drain the battery.
const LONGEST_LOOK: Duration = Duration::from_secs(20);
const LINES: usize = 3;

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
    thread: SearchThread,
    is_outside: bool,
    identity: Option<(String, Vec<EngineOption>)>,
    is_starting: bool,
    game: Option<Game>,
    report: Option<Report>,
}

impl Analyst {
    /// Starts an outside program, or without one the built-in engine.
    pub fn new(program: Option<Program>) -> Self {
        let is_outside = program.is_some();
        let thread = program.map_or(Choice::FullStrength, Choice::Outside).spawn();
        Self { thread, is_outside, identity: None, is_starting: true, game: None, report: None }
    }

    /// Turns to the game's present position, or rests.
    pub fn look_at(&mut self, game: Option<Game>) {
        self.game = game.filter(has_moves);
        self.report = None;
        match &self.game {
            Some(game) => {
                self.thread
                    .search(game.clone(), Limits::default().lines(LINES).move_time(LONGEST_LOOK));
            }
            None => self.thread.cancel(),
        }
    }

    /// Whether there is news still to come.
    pub fn is_busy(&self) -> bool {
        self.is_starting || self.thread.is_searching()
    }

    /// The next news, if any is waiting.
    pub fn poll(&mut self) -> Option<News> {
        match self.thread.poll()? {
            Event::Ready { name, options, .. } => {
                (self.identity, self.is_starting) = (Some((name, options)), false);
                Some(News::Ready)
            }
            Event::Progress(report) | Event::Done(report) => {
                self.report = Some(report);
                Some(News::Lines)
            }
            Event::Failed(error) => {
                self.is_starting = false;
                if self.is_outside {
                    let game = self.game.take();
                    *self = Self::new(None);
                    self.look_at(game);
                }
                Some(News::Failed(error))
            }
            _ => None,
        }
    }

    /// The latest findings and the position that they are about.
    pub fn findings(&self) -> Option<(&Report, &Position)> {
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

fn has_moves(game: &Game) -> bool {
    !game.legal_moves().is_empty()
        || !game.rules().lets_generals_fall() && game.position().has_legal_move()
}
