//! A client for engines that speak UCI or UCCI.

mod dialect;
mod launch;
mod process;
mod replies;

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use xiangqi_rules::{Game, Move};

use crate::choices::Choices;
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
    name: String,
    options: Vec<EngineOption>,
    dialect: Dialect,
    patience: Duration,
    lines_option: Option<EngineOption>,
    lines: usize,
    /// The `readyok`s and the `bestmove` that are still to come.
    owes_ready: usize,
    owes_move: bool,
    answer: Option<String>,
    /// A crash or a hang is final.
    failure: Option<EngineError>,
}

impl Outside {
    fn new(
        process: Process,
        name: String,
        options: Vec<EngineOption>,
        dialect: Dialect,
        patience: Duration,
    ) -> Self {
        Self {
            process,
            name,
            options,
            dialect,
            patience,
            lines_option: None,
            lines: 0,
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

    fn ask_for_lines(&mut self, wanted: usize) {
        let Some(EngineOption { name, kind: OptionKind::Spin { max, .. }, .. }) =
            &self.lines_option
        else {
            self.lines = 1;
            return;
        };
        let lines = wanted.min(usize::try_from(*max).unwrap_or(1)).max(1);
        if std::mem::replace(&mut self.lines, lines) != lines {
            self.process.send(&self.dialect.set_option(name, &lines.to_string()));
        }
    }

    /// Follows a search until its answer, or until a moment after `stop` is set.
    fn follow(
        &mut self,
        time: Option<Duration>,
        stop: &AtomicBool,
        mut on_info: impl FnMut(&[&str]),
    ) -> Result<(), EngineError> {
        let started = Instant::now();
        let (mut heard, mut stopped, mut cancelled) = (started, None::<Instant>, None);
        while self.owes_move {
            if let Some(line) = self.listen()? {
                heard = Instant::now();
                if let ["info", words @ ..] = &line.split_whitespace().collect::<Vec<_>>()[..] {
                    on_info(words);
                }
            }
            if stop.load(Ordering::Relaxed)
                && cancelled.get_or_insert_with(Instant::now).elapsed() > MOMENT
            {
                break;
            }
            let must_stop =
                cancelled.is_some() || time.is_some_and(|time| started.elapsed() >= time);
            match stopped {
                _ if !self.owes_move => {}
                None if must_stop => {
                    self.process.send("stop");
                    // A UCCI engine that had just finished says `nobestmove`. This collects it.
                    self.ask_ready();
                    stopped = Some(Instant::now());
                }
                Some(since) if since.elapsed() > self.patience => return Err(self.hung("stop")),
                // A long search may be silent, but a living engine still answers `isready`.
                _ if heard.elapsed() / 2 > self.patience && self.owes_ready > 0 => {
                    return Err(self.hung("go"));
                }
                None if heard.elapsed() > self.patience && self.owes_ready == 0 => self.ask_ready(),
                _ => {}
            }
        }
        Ok(())
    }

    fn checked_move(
        &self,
        answer: String,
        game: &Game,
        allowed: &[Move],
    ) -> Result<Move, EngineError> {
        let reason = match self.dialect.parse_move(&answer) {
            Some(mv) if allowed.contains(&mv) => return Ok(mv),
            Some(mv) => match game.position().check_move(mv) {
                Ok(()) => "it was told to choose among other moves".to_owned(),
                Err(refusal) => refusal.to_string(),
            },
            None => "it does not name two points".to_owned(),
        };
        Err(EngineError::IllegalMove { engine: self.name.clone(), answer, reason })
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
        let allowed = match Choices::of(game, limits)? {
            Choices::Open(moves) => moves,
            Choices::Decided(report) => return Ok(report),
        };
        let (started, mut report) = (Instant::now(), Report::new(allowed[0], Vec::new()));
        if !self.settle(self.patience, stop)? {
            let command = if self.owes_move { "stop" } else { "isready" };
            return if stop.load(Ordering::Relaxed) { Ok(report) } else { Err(self.hung(command)) };
        }
        self.ask_for_lines(limits.lines);
        let (dialect, lines) = (self.dialect, self.lines.min(allowed.len()));
        let (commands, time) = dialect.go(game, limits, &allowed);
        self.process.send(&dialect.position(game));
        commands.iter().for_each(|command| self.process.send(command));
        (self.owes_move, self.answer) = (true, None);
        self.follow(time, stop, |words| {
            let line = replies::info(words, dialect, game.position(), &mut report);
            report.lines.truncate(lines);
            if line == Some(lines) {
                report.time = started.elapsed();
                progress(&report);
            }
        })?;
        report.best = match self.answer.take() {
            Some(answer) => self.checked_move(answer, game, &allowed)?,
            None => Some(report.best).filter(|mv| allowed.contains(mv)).unwrap_or(allowed[0]),
        };
        report.time = started.elapsed();
        Ok(report)
    }

    fn options(&self) -> &[EngineOption] {
        &self.options
    }

    fn set_option(&mut self, name: &str, value: &str) -> Result<(), EngineError> {
        self.tell_option(name, value)?;
        self.synchronise()
    }
}
