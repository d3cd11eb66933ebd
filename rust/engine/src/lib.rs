//! Computer players for Xiangqi.
//!
//! An [`Engine`] is the [`BuiltIn`] one, at full strength or at a [`Level`], or an [`Outside`]
//! program that speaks UCI or UCCI. A search blocks its caller, and another thread can stop it.
//!
//! ```
//! use std::sync::atomic::AtomicBool;
//! use xiangqi_engine::{BuiltIn, Engine, Level, Limits, Score};
//! use xiangqi_rules::{Game, RuleSet};
//!
//! let game = Game::new("4k4/R8/9/9/9/9/9/9/1R7/3K5 w".parse()?, RuleSet::STANDARD);
//! let stop = AtomicBool::new(false);
//! let report = BuiltIn::new().search(&game, &Limits::default().depth(4), &stop, &mut |_| {})?;
//! assert_eq!(report.score(), Some(Score::Mate(1)));
//!
//! // A level brings its own limits.
//! let mut beginner = BuiltIn::new().with_level(Level::WEAKEST).with_seed(7);
//! let mut game = Game::default();
//! game.play(beginner.search(&game, &Limits::default(), &stop, &mut |_| {})?.best)?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bench;
mod book;
mod built_in;
mod calibration;
mod choices;
mod cover;
mod endgame;
mod engine;
mod level;
mod limits;
mod masters;
mod nnue;
mod options;
mod outside;
mod policy;
mod report;
mod search;

pub use bench::{BENCH_DEPTH, BenchTotals, bench};
pub use built_in::BuiltIn;
pub use endgame::{Endgames, Exact};
pub use engine::{Engine, EngineError};
pub use level::{Level, UnknownLevel};
pub use limits::{Clock, Limits};
pub use masters::{MasterMove, masters};
pub use options::{EngineOption, OptionKind};
pub use outside::{Launch, Outside, Protocol};
pub use report::{Line, Report, Score};

/// Internals for the trainer. They may change in any release.
#[cfg(feature = "training")]
#[doc(hidden)]
pub mod training {
    pub use crate::masters::{MasterCounts, masters_in};
    pub use crate::nnue::features::{INPUTS, inputs, placement};
    pub use crate::nnue::network::{
        BUCKETS, HIDDEN, HIDDEN_UNIT, LOGIT, Network, OUTPUT_LIMIT, OUTPUT_UNIT, Row, bucket,
    };
    pub use crate::nnue::relation::Relation;
    pub use crate::nnue::spread::{SPREAD_UNIT, Spread};
    pub use crate::policy::features::{INPUTS as POLICY_INPUTS, Scene, Traits};
    pub use crate::policy::{
        Policy, ROWS as POLICY_ROWS, Surprises, UNIT as POLICY_UNIT, WIDTH as POLICY_WIDTH,
    };
    pub use crate::search::jieqi::{JieqiWeights, TERMS as JIEQI_TERMS, material_term};
    pub use crate::search::{Observation, Observer, Style, exchange_wins, worth};
}
