//! A coach for Xiangqi: it says why a move is good or bad, and keeps a pupil's [`Journal`].
//!
//! Its [`Finding`]s are data, each proved by the rules or by a search. A [`Voice`] words them.
//!
//! ```
//! use std::sync::atomic::AtomicBool;
//! use xiangqi_coach::{Coach, Voice};
//! use xiangqi_rules::{Game, RuleSet, Side};
//!
//! let fen = "rnbak1bnr/4a4/9/p1p1p1p1p/9/9/P1P1P1P1P/9/5R3/RNBAKABN1 w";
//! let game = Game::new(fen.parse()?, RuleSet::STANDARD);
//! let why = Coach::new().explain(&game, "f1f7".parse()?, &AtomicBool::new(false))?;
//! let text = Voice::ENGLISH.to(Some(Side::Red)).explanation(&why);
//! assert_eq!(text, "This leaves your chariot to the advisor.");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod advice;
mod caption;
mod coach;
mod exchange;
mod finding;
mod journal;
mod mate;
mod material;
mod motif;
mod pattern;
mod reason;
mod summary;
mod tactic;
mod topic;
mod variation;
mod voice;

pub use advice::{Advice, Idea};
pub use caption::Caption;
pub use coach::Coach;
pub use finding::{Explanation, Finding, Lapse};
pub use journal::{Journal, JournalEntry, Solve, Standing, rating_of, strength_for};
pub use mate::Mate;
pub use material::Gain;
pub use motif::{Aim, Cause, Flaw, Purpose};
pub use pattern::Pattern;
pub use summary::{Praise, Summary};
pub use tactic::Tactic;
pub use topic::Topic;
pub use voice::Voice;
