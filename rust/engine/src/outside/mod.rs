//! A client for engines that speak UCI or UCCI.

mod dialect;
mod launch;
mod process;
mod replies;
mod search;

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use xiangqi_rules::{Game, Position, START_FEN};

use crate::{Engine, EngineError, EngineOption, Limits, OptionKind, Report};
use dialect::Dialect;
pub use dialect::Protocol;
pub use launch::Launch;
use process::Process;

/// How often a stop flag is looked at.
const POLL: Duration = Duration::from_millis(5);
/// The longest wait that no stop flag can end. An answer that takes longer is collected later.
const MOMENT: Duration = Duration::from_millis(200);

/// An engine in another program, started by [`Launch`]. Dropping it kills the program.
pub struct Outside {
    process: Process,
    program: String,
    name: String,
    options: Vec<EngineOption>,
    dialect: Dialect,
    patience: Duration,
    lines_option: Option<EngineOption>,
    lines: usize,
    /// The option for the engine's opening book, if the user wants that used.
    book_option: Option<String>,
    is_book_closed: bool,
    /// Whether the first search, which shows how ranks are numbered, is still to come.
    owes_ranks: bool,
    /// The `readyok`s and the `bestmove` that are still to come.
    owes_ready: usize,
    owes_move: bool,
    answer: Option<String>,
    /// A crash or a hang is final.
    failure: Option<EngineError>,
}

fn is_book(option: &EngineOption) -> bool {
    option.kind == OptionKind::Check
        && ["usebook", "OwnBook"].iter().any(|name| name.eq_ignore_ascii_case(&option.name))
}

impl Outside {
    fn new(
        process: Process,
        program: String,
        name: String,
        options: Vec<EngineOption>,
        dialect: Dialect,
        patience: Duration,
    ) -> Self {
        let is_open = |option: &&EngineOption| {
            is_book(option) && matches!(option.default.as_str(), "true" | "on")
        };
        let book_option = options.iter().find(is_open).map(|option| option.name.clone());
        Self {
            process,
            program,
            name,
            options,
            dialect,
            patience,
            lines_option: None,
            lines: 0,
            book_option,
            is_book_closed: false,
            owes_ranks: true,
            owes_ready: 0,
            owes_move: false,
            answer: None,
            failure: None,
        }
    }

    /// The language that the engine was found to speak.
    pub fn protocol(&self) -> Protocol {
        self.dialect.protocol
    }

    fn fail(&mut self, error: EngineError) -> EngineError {
        self.process.kill();
        self.failure.insert(error).clone()
    }

    fn hung(&mut self, command: &str) -> EngineError {
        self.fail(EngineError::Unresponsive {
            engine: self.name.clone(),
            command: command.to_owned(),
        })
    }

    fn ask_ready(&mut self) {
        self.process.send("isready");
        self.owes_ready += 1;
    }

    fn tell_option(&mut self, name: &str, value: &str) -> Result<(), EngineError> {
        let (option, value) = EngineOption::checked(&self.options, name, value)?;
        let is_cleared = value.is_empty() && option.kind == OptionKind::Text;
        self.process.send(
            &self.dialect.set_option(&option.name, if is_cleared { "<empty>" } else { &value }),
        );
        if is_book(option) {
            self.book_option = (value == "true").then(|| option.name.clone());
            self.is_book_closed = false;
        }
        Ok(())
    }

    /// Waits briefly for a line, and notes the debts that it pays.
    fn listen(&mut self) -> Result<Option<String>, EngineError> {
        self.failure.clone().map_or(Ok(()), Err)?;
        let heard = self.process.receive(POLL);
        let line = heard.map_err(|reason| {
            self.fail(EngineError::Crashed { engine: self.name.clone(), reason })
        })?;
        let mut words = line.as_deref().unwrap_or_default().split_whitespace();
        match words.next() {
            Some("readyok") => self.owes_ready = self.owes_ready.saturating_sub(1),
            Some(word @ ("bestmove" | "nobestmove")) => {
                (self.owes_move, self.answer) =
                    (false, Some(words.next().unwrap_or(word).to_owned()));
            }
            _ => {}
        }
        Ok(line)
    }

    /// Whether the engine paid its debts before `wait` was over or `stop` was set.
    fn settle(&mut self, wait: Duration, stop: &AtomicBool) -> Result<bool, EngineError> {
        self.failure.clone().map_or(Ok(()), Err)?;
        let started = Instant::now();
        while self.owes_ready > 0 || self.owes_move {
            if started.elapsed() > wait || stop.load(Ordering::Relaxed) {
                return Ok(false);
            }
            self.listen()?;
        }
        Ok(true)
    }

    fn synchronise(&mut self) -> Result<(), EngineError> {
        self.ask_ready();
        self.settle(MOMENT, &AtomicBool::new(false)).map(drop)
    }

    /// No first move is legal with ranks from 0 and also with ranks from 1. Returns false if `stop`
    /// was set before the answer came.
    fn learn_ranks(&mut self, stop: &AtomicBool) -> Result<bool, EngineError> {
        if !self.owes_move && self.answer.is_none() {
            self.ask_ready();
            self.process.send(&format!("position fen {START_FEN}"));
            self.process.send("go depth 1");
            self.owes_move = true;
        }
        if !self.settle(self.patience, stop)? {
            return if stop.load(Ordering::Relaxed) {
                Ok(false)
            } else {
                Err(self.hung("go depth 1"))
            };
        }
        let answer = self.answer.take().unwrap_or_default();
        let reads = |dialect: &Dialect| {
            dialect.parse_move(&answer).is_some_and(|mv| Position::default().is_legal(mv))
        };
        let dialects = [0, 1].map(|first_rank| Dialect { first_rank, ..self.dialect });
        let Some(dialect) = dialects.into_iter().find(reads) else {
            let (program, reason) =
                (self.program.clone(), format!("it opens a game with {answer:?}"));
            return Err(self.fail(EngineError::NotAnEngine { program, reason }));
        };
        (self.dialect, self.owes_ranks) = (dialect, false);
        self.new_game().map(|()| true)
    }
}

impl Engine for Outside {
    fn name(&self) -> &str {
        &self.name
    }

    fn new_game(&mut self) -> Result<(), EngineError> {
        match self.dialect.protocol {
            Protocol::Uci => self.process.send("ucinewgame"),
            Protocol::Ucci => self.process.send("setoption newgame"),
        }
        self.synchronise()
    }

    fn search(
        &mut self,
        game: &Game,
        limits: &Limits,
        stop: &AtomicBool,
        progress: &mut dyn FnMut(&Report),
    ) -> Result<Report, EngineError> {
        self.best_move(game, limits, stop, progress)
    }

    fn options(&self) -> &[EngineOption] {
        &self.options
    }

    fn set_option(&mut self, name: &str, value: &str) -> Result<(), EngineError> {
        self.tell_option(name, value)?;
        self.synchronise()
    }
}
