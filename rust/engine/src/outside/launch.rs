//! Starts an outside engine and finds out how it speaks.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use super::dialect::{Dialect, Protocol};
use super::process::Process;
use super::{Outside, POLL, replies};
use crate::{EngineError, EngineOption, OptionKind};

/// How to start an [`Outside`] engine.
///
/// ```no_run
/// let launch = xiangqi_engine::Launch::new("engines/pikafish").option("Threads", "2");
/// let engine = launch.start(&Default::default())?;
/// # Ok::<(), xiangqi_engine::EngineError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Launch {
    program: PathBuf,
    arguments: Vec<OsString>,
    protocol: Option<Protocol>,
    options: Vec<(String, String)>,
    patience: Duration,
}

impl Launch {
    /// For the program at this path, or of this name on the search path.
    pub fn new(program: impl Into<PathBuf>) -> Self {
        let (program, patience) = (program.into(), Duration::from_secs(10));
        Self { program, arguments: Vec::new(), protocol: None, options: Vec::new(), patience }
    }

    /// Adds a command-line argument.
    #[must_use]
    pub fn argument(mut self, argument: impl Into<OsString>) -> Self {
        self.arguments.push(argument.into());
        self
    }

    /// Speaks only `protocol`, instead of trying UCI and then UCCI.
    #[must_use]
    pub fn protocol(self, protocol: Protocol) -> Self {
        Self { protocol: Some(protocol), ..self }
    }

    /// Sets an option straight after the greeting, before any search.
    #[must_use]
    pub fn option(mut self, name: &str, value: &str) -> Self {
        self.options.push((name.to_owned(), value.to_owned()));
        self
    }

    /// How long an overdue answer is awaited before the engine counts as hung: 10 s unless set.
    #[must_use]
    pub fn patience(self, patience: Duration) -> Self {
        Self { patience, ..self }
    }

    /// Starts the program, greets it and learns how it numbers ranks. Setting `cancel` gives up.
    pub fn start(&self, cancel: &AtomicBool) -> Result<Outside, EngineError> {
        let mut engine = self.connect(cancel)?;
        if engine.learn_ranks(cancel)? { Ok(engine) } else { Err(self.cannot_start("cancelled")) }
    }

    /// Like [`Self::start`], but asks for no search. An engine that cannot search until one of its
    /// options is set can thus list them and have them set. Its first search then does the rest,
    /// and may find that the program is no Xiangqi engine.
    pub fn connect(&self, cancel: &AtomicBool) -> Result<Outside, EngineError> {
        let mut engine = match self.protocol {
            Some(protocol) => self.greet(protocol, self.patience, cancel)?,
            None => self.greet_in_either(cancel)?,
        };
        self.configure(&mut engine)?;
        Ok(engine)
    }

    fn not_an_engine(&self, reason: String) -> EngineError {
        EngineError::NotAnEngine { program: self.program.display().to_string(), reason }
    }

    fn cannot_start(&self, reason: impl ToString) -> EngineError {
        EngineError::Start {
            program: self.program.display().to_string(),
            reason: reason.to_string(),
        }
    }

    /// The first try is short, so that a UCCI engine starts soon, and the last is for a UCI engine
    /// that loads slowly. Each gets a fresh process, because some engines quit at a wrong greeting.
    fn greet_in_either(&self, cancel: &AtomicBool) -> Result<Outside, EngineError> {
        let tries = [
            (Protocol::Uci, self.patience / 4),
            (Protocol::Ucci, self.patience / 2),
            (Protocol::Uci, self.patience),
        ];
        let mut reasons = Vec::new();
        for (protocol, wait) in tries {
            match self.greet(protocol, wait, cancel) {
                Err(EngineError::NotAnEngine { reason, .. }) if reasons.contains(&reason) => {}
                Err(EngineError::NotAnEngine { reason, .. }) => reasons.push(reason),
                greeted => return greeted,
            }
        }
        Err(self.not_an_engine(reasons.join("; ")))
    }

    /// An engine that has begun to introduce itself gets the full patience instead of `wait`.
    fn greet(
        &self,
        protocol: Protocol,
        mut wait: Duration,
        cancel: &AtomicBool,
    ) -> Result<Outside, EngineError> {
        let greeting = if protocol == Protocol::Uci { "uci" } else { "ucci" };
        let mut process = Process::spawn(&self.program, &self.arguments)
            .map_err(|error| self.cannot_start(error))?;
        process.send(greeting);
        let (mut introduction, started) = (Vec::new(), Instant::now());
        while started.elapsed() < wait {
            if cancel.load(Ordering::Relaxed) {
                return Err(self.cannot_start("cancelled"));
            }
            let ended = |how| self.not_an_engine(format!("it ended at `{greeting}` ({how})"));
            let Some((line, bytes)) = process.receive_with_bytes(POLL).map_err(ended)? else {
                continue;
            };
            match &line.split_whitespace().collect::<Vec<_>>()[..] {
                ["id", "name", _, ..] => {
                    introduction.extend(bytes);
                    wait = self.patience;
                }
                ["id", "author", ..] | ["option", ..] => introduction.extend(bytes),
                // Some engines answer either greeting in their own language.
                [word @ ("uciok" | "ucciok")] => {
                    let protocol = if *word == "uciok" { Protocol::Uci } else { Protocol::Ucci };
                    let (name, options) =
                        self.read_introduction(&process.decode_introduction(&introduction));
                    let dialect = Dialect { protocol, first_rank: 0, reads_clocks: false };
                    return Ok(Outside::new(
                        process,
                        self.program.display().to_string(),
                        name,
                        options,
                        dialect,
                        self.patience,
                    ));
                }
                _ => {}
            }
        }
        Err(self.not_an_engine(format!("it did not answer `{greeting}`")))
    }

    /// The engine's name and its options.
    fn read_introduction(&self, text: &str) -> (String, Vec<EngineOption>) {
        let mut name = self.program.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let mut options = Vec::new();
        for line in text.lines() {
            match &line.split_whitespace().collect::<Vec<_>>()[..] {
                ["id", "name", words @ ..] => name = words.join(" "),
                ["option", words @ ..] => options.extend(replies::option(words)),
                _ => {}
            }
        }
        (name, options)
    }

    /// Sets what the client depends on, hides it from the user, and sets the user's options.
    fn configure(&self, engine: &mut Outside) -> Result<(), EngineError> {
        let offered = |name| EngineOption::find(&engine.options, name).cloned();
        let (variant, milliseconds) = (offered("UCI_Variant"), offered("usemillisec"));
        engine.lines_option =
            offered("MultiPV").filter(|option| matches!(option.kind, OptionKind::Spin { .. }));
        if variant.is_some() {
            let refused = |_| self.not_an_engine("xiangqi is not among its variants".into());
            engine.tell_option("UCI_Variant", "xiangqi").map_err(refused)?;
        }
        engine.dialect.reads_clocks =
            milliseconds.is_some() && engine.tell_option("usemillisec", "true").is_ok();
        let is_ours = |name: &str| {
            ["UCI_Variant", "usemillisec", "MultiPV", "Protocol"]
                .iter()
                .any(|known| known.eq_ignore_ascii_case(name))
        };
        engine.options.retain(|option| !is_ours(&option.name));
        self.find_network(engine)?;
        self.options.iter().try_for_each(|(name, value)| engine.tell_option(name, value))
    }

    /// Pikafish is released with its network in the folder above it, where it does not look.
    fn find_network(&self, engine: &mut Outside) -> Result<(), EngineError> {
        let folder = self.program.parent().filter(|folder| !folder.as_os_str().is_empty());
        let is_network = |option: &&mut EngineOption| {
            option.name.eq_ignore_ascii_case("EvalFile") && option.kind == OptionKind::Text
        };
        let Some((folder, option)) = folder.zip(engine.options.iter_mut().find(is_network)) else {
            return Ok(());
        };
        // Relative to the engine's working directory, so that no folder's name need be encoded.
        let places = ["", "..", "../.."].map(|up| Path::new(up).join(&option.default));
        match places.iter().position(|place| folder.join(place).is_file()) {
            None | Some(0) => Ok(()),
            Some(found) => {
                option.default = places[found].display().to_string();
                engine.tell_option("EvalFile", &places[found].display().to_string())
            }
        }
    }
}
