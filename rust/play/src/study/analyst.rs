//! Live analysis of whatever position is on the board.

use std::time::Duration;

use xiangqi_engine::{EngineError, EngineOption, Limits, Report};
use xiangqi_rules::{Game, Position};

use crate::engines::{Choice, Program, Runner, Step};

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
    runner: Runner,
    is_outside: bool,
    identity: Option<(String, Vec<EngineOption>)>,
    game: Option<Game>,
    report: Option<Report>,
}

impl Analyst {
    /// Starts an outside program, or without one the built-in engine.
    pub fn new(program: Option<Program>) -> Self {
        let is_outside = program.is_some();
        let mut runner = Runner::new(program.map_or(Choice::FullStrength, Choice::Outside));
        runner.start();
        Self { runner, is_outside, identity: None, game: None, report: None }
    }

    /// Turns to the game's present position, or rests.
    pub fn look_at(&mut self, game: Option<Game>) {
        self.game = game.filter(has_moves);
        self.report = None;
        match &self.game {
            Some(game) => {
                self.runner
                    .search(game.clone(), Limits::default().lines(LINES).move_time(LONGEST_LOOK));
            }
            None => self.runner.cancel(),
        }
    }

    /// Whether there is news still to come.
    pub fn is_busy(&self) -> bool {
        self.runner.is_busy()
    }

    /// The next news, if any is waiting.
    pub fn poll(&mut self) -> Option<News> {
        match self.runner.poll()? {
            Step::Ready { name, options } => {
                self.identity = Some((name, options));
                Some(News::Ready)
            }
            Step::Progress(report) | Step::Done(report) => {
                self.report = Some(report);
                Some(News::Lines)
            }
            Step::Failed(error) => {
                if self.is_outside {
                    let game = self.game.take();
                    *self = Self::new(None);
                    self.look_at(game);
                }
                Some(News::Failed(error))
            }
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
