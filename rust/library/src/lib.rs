//! A database of Xiangqi games over a folder of ordinary files.
//!
//! The files are the truth. A small catalogue beside them records what was deleted, moved and
//! renamed, and an SQLite index that can be deleted at any time makes the search quick. Any number
//! of [`Database`]s, in any number of programs, may share a folder.
//!
//! ```
//! use xiangqi_library::{Database, Filter, Order, Source};
//!
//! # let folder = tempfile::tempdir()?;
//! let mut library = Database::open(folder.path())?;
//! let text = "[Red \"上海 胡榮華\"]\n1. 炮二平五 马８进７ 1-0";
//! library.import(vec![Source::Bytes("1982.pgn".into(), text.into())], &|_progress| true);
//!
//! let mut filter = Filter::default();
//! filter.player = "胡荣华".into();
//! let found = library.find(&filter, Order::Natural)?;
//! assert_eq!(library.summary(&found, 0)?.plies, 2);
//!
//! filter.position = Some(Default::default());
//! assert_eq!(library.explore(&filter)?[0].mv.to_string(), "h2e2");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod catalogue;
mod changes;
mod database;
mod dates;
mod error;
mod ids;
mod index;
mod intake;
mod layout;
mod query;
mod text;

pub use changes::{Undo, revision_path, revive};
pub use database::Database;
pub use dates::{Dates, ParseDatesError};
pub use error::{Error, Problem};
pub use ids::{CollectionId, GameId, GameSet, ParseIdError};
pub use intake::{Report, Source};
pub use query::{CollectionSummary, Continuation, Filter, Found, Order, Summary};
