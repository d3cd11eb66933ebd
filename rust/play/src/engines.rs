//! Which engine to run, and running it in the background.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, channel};

use xiangqi_engine::{
    BuiltIn, Endgames, Engine, EngineError, EngineOption, Launch, Level, Limits, Report,
};
use xiangqi_rules::Game;

use crate::job::Job;

/// An outside UCI or UCCI program with its settings.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Program {
    /// The executable.
    pub path: PathBuf,
    /// Values for its options, by name.
    pub options: BTreeMap<String, String>,
}

/// Which engine an [`EngineRunner`] runs.
#[derive(Clone)]
pub enum EngineChoice {
    /// The built-in one at a level, with its opening book.
    Level(Level),
    /// The built-in one at its best.
    FullStrength,
    /// Full strength, with these tables.
    Exact(Endgames),
    /// A UCI or UCCI program.
    Outside(Program),
}

type Started = Result<Box<dyn Engine>, EngineError>;

impl EngineChoice {
    fn start(self, cancel: &AtomicBool) -> Started {
        Ok(match self {
            Self::Level(level) => Box::new(BuiltIn::new().with_level(level).with_book()),
            Self::FullStrength => Box::new(BuiltIn::new()),
            Self::Exact(endgames) => Box::new(BuiltIn::new().with_endgames(endgames)),
            Self::Outside(Program { path, options }) => {
                let mut launch = Launch::new(path);
                for (name, value) in &options {
                    launch = launch.option(name, value);
                }
                Box::new(launch.connect(cancel)?)
            }
        })
    }
}

/// What an [`EngineRunner`] has to tell.
pub enum EngineEvent {
    /// The engine has started.
    Ready {
        /// What it calls itself.
        name: String,
        /// What can be set in it.
        options: Vec<EngineOption>,
    },
    /// The search has gone deeper.
    Progress(Report),
    /// The search is over.
    Done(Report),
    /// The engine could not start, or has crashed.
    Failed(EngineError),
}

enum State {
    Stopped,
    Starting(Job<Started>),
    Resting(Box<dyn Engine>),
    Searching(Job<(Box<dyn Engine>, Result<Report, EngineError>)>),
}

/// An engine that is lent to one job after another. One that failed is started afresh.
pub struct EngineRunner {
    choice: EngineChoice,
    state: State,
    /// Only dropping the runner gives up a start, which the next search would have to repeat.
    closing: Arc<AtomicBool>,
    waiting: Option<(Game, Limits)>,
    /// There while the running search is still wanted.
    progress: Option<Receiver<Report>>,
    is_new_game: bool,
}

impl EngineRunner {
    /// The engine starts with the first search.
    pub fn new(choice: EngineChoice) -> Self {
        let (state, closing) = (State::Stopped, Arc::default());
        Self { choice, state, closing, waiting: None, progress: None, is_new_game: false }
    }

    /// Starts the engine ahead of its first search.
    pub fn start(&mut self) {
        let (choice, closing) = (self.choice.clone(), Arc::clone(&self.closing));
        self.state = State::Starting(Job::start(move |_| choice.start(&closing)));
    }

    /// Cancels the present search and asks for another.
    pub fn search(&mut self, game: Game, limits: Limits) {
        self.cancel();
        self.waiting = Some((game, limits));
        self.begin_waiting_search();
    }

    /// Nothing more is heard of the present search.
    pub fn cancel(&mut self) {
        (self.waiting, self.progress) = (None, None);
        if let State::Searching(job) = &self.state {
            job.stop();
        }
    }

    pub(crate) fn new_game(&mut self) {
        self.cancel();
        self.is_new_game = true;
    }

    /// Whether [`Self::poll`] has anything to wait for.
    pub fn is_busy(&self) -> bool {
        matches!(self.state, State::Starting(_))
            || self.waiting.is_some()
            || self.progress.is_some()
    }

    /// The next event, if one is waiting.
    pub fn poll(&mut self) -> Option<EngineEvent> {
        let latest = self.progress.as_ref().and_then(|reports| reports.try_iter().last());
        let step = latest.map(EngineEvent::Progress).or_else(|| self.take_back_engine());
        if matches!(step, Some(EngineEvent::Failed(_))) {
            self.cancel();
        }
        self.begin_waiting_search();
        step
    }

    fn take_back_engine(&mut self) -> Option<EngineEvent> {
        let (state, step) = match std::mem::replace(&mut self.state, State::Stopped) {
            State::Starting(job) if job.is_finished() => {
                match job.finish().unwrap_or_else(|| Err(lost_thread())) {
                    Ok(engine) => {
                        let (name, options) = (engine.name().to_owned(), engine.options().to_vec());
                        (State::Resting(engine), Some(EngineEvent::Ready { name, options }))
                    }
                    Err(error) => (State::Stopped, Some(EngineEvent::Failed(error))),
                }
            }
            State::Searching(job) if job.is_finished() => {
                let (state, step) = match job.finish() {
                    Some((engine, Ok(report))) => {
                        (State::Resting(engine), EngineEvent::Done(report))
                    }
                    Some((_, Err(error))) => (State::Stopped, EngineEvent::Failed(error)),
                    None => (State::Stopped, EngineEvent::Failed(lost_thread())),
                };
                (state, self.progress.take().map(|_| step))
            }
            busy => (busy, None),
        };
        self.state = state;
        step
    }

    fn begin_waiting_search(&mut self) {
        let Some((game, limits)) = self.waiting.take() else { return };
        match std::mem::replace(&mut self.state, State::Stopped) {
            State::Resting(mut engine) => {
                let (sender, progress) = channel();
                let is_new_game = std::mem::take(&mut self.is_new_game);
                self.progress = Some(progress);
                self.state = State::Searching(Job::start(move |watch| {
                    let mut tell = |report: &Report| _ = sender.send(report.clone());
                    let result = (if is_new_game { engine.new_game() } else { Ok(()) })
                        .and_then(|()| engine.search(&game, &limits, watch.stop_flag(), &mut tell));
                    (engine, result)
                }));
                return;
            }
            State::Stopped => self.start(),
            busy => self.state = busy,
        }
        self.waiting = Some((game, limits));
    }
}

impl Drop for EngineRunner {
    fn drop(&mut self) {
        self.closing.store(true, Ordering::Relaxed);
        // An outside engine takes a while to quit.
        let state = std::mem::replace(&mut self.state, State::Stopped);
        if !matches!(state, State::Stopped) {
            drop(Job::start(move |_| drop(state)));
        }
    }
}

fn lost_thread() -> EngineError {
    EngineError::Crashed { engine: "the engine".into(), reason: "its thread did not run".into() }
}
