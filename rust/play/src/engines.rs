//! Which engine to run, and starting it off the caller's thread.

use std::collections::BTreeMap;
use std::path::PathBuf;

use xiangqi_engine::{BuiltIn, Engine, Launch, Level, SearchThread};

/// An outside UCI or UCCI program with its settings.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Program {
    /// The executable.
    pub path: PathBuf,
    /// Values for its options, by name.
    pub options: BTreeMap<String, String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Choice {
    Level(Level),
    FullStrength,
    Outside(Program),
}

impl Choice {
    pub(crate) fn spawn(self) -> SearchThread {
        SearchThread::spawn(move |closing| -> Result<Box<dyn Engine>, _> {
            Ok(match self {
                Self::Level(level) => Box::new(BuiltIn::new().with_level(level)),
                Self::FullStrength => Box::new(BuiltIn::new()),
                Self::Outside(program) => {
                    let options = program.options.iter();
                    let launch = options.fold(Launch::new(&program.path), |it, (name, value)| {
                        it.option(name, value)
                    });
                    Box::new(launch.start(closing)?)
                }
            })
        })
    }
}
