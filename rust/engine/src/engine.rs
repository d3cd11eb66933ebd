//! What every engine can do, and how it can fail.

use std::sync::atomic::AtomicBool;

use xiangqi_rules::Game;

use crate::{EngineOption, Limits, Report};

/// A computer player or analyst.
pub trait Engine: Send {
    /// The name to show.
    fn name(&self) -> &str;

    /// Forgets what earlier searches found.
    fn new_game(&mut self) -> Result<(), EngineError>;

    /// Looks for the best move in the game's present position, also when the game was played on
    /// past its end. It returns at one of the `limits`, or with the best move so far once `stop`
    /// is set, and tells `progress` of each depth on the way.
    fn search(
        &mut self,
        game: &Game,
        limits: &Limits,
        stop: &AtomicBool,
        progress: &mut dyn FnMut(&Report),
    ) -> Result<Report, EngineError>;

    /// The settings that the engine offers.
    fn options(&self) -> &[EngineOption] {
        &[]
    }

    /// Sets one of [`Self::options`], named in any case. A button ignores `value`.
    fn set_option(&mut self, name: &str, _value: &str) -> Result<(), EngineError> {
        Err(EngineError::UnknownOption { name: name.to_owned() })
    }
}

/// Why an engine gave no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message documents its variant")]
pub enum EngineError {
    #[error("there is no legal move to search")]
    NoLegalMove,
    #[error("cannot start {program}: {reason}")]
    Start { program: String, reason: String },
    #[error("{program} is not a Xiangqi engine: {reason}")]
    NotAnEngine { program: String, reason: String },
    #[error("{engine} ended unexpectedly: {reason}")]
    Crashed { engine: String, reason: String },
    #[error("{engine} did not answer `{command}` in time")]
    Unresponsive { engine: String, command: String },
    #[error("{engine} answered {answer:?}, which is not a legal move: {reason}")]
    IllegalMove { engine: String, answer: String, reason: String },
    #[error("{engine} gave no move, though the game is not over")]
    NoMove { engine: String },
    #[error("there is no option {name:?}")]
    UnknownOption { name: String },
    #[error("option {name} cannot be {value:?}: {reason}")]
    OptionValue { name: String, value: String, reason: String },
}
