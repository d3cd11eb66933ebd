//! A database of Xiangqi games over a folder of ordinary files.
//!
//! The files are the truth. A catalogue beside them records what was deleted, moved and
//! renamed, an [`Editor`] keeps each edit beside its original, and an SQLite index that can be deleted at any time makes the search quick. Any number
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

mod app_tags;
mod catalogue;
mod changes;
mod database;
mod dates;
mod digest;
mod disk;
mod edits;
mod erase;
mod error;
mod identity;
mod ids;
mod index;
mod intake;
mod layout;
pub mod limits;
mod material;
mod occasion;
mod query;
mod recognising;
mod text;
mod upgrade;
mod walking;

pub use app_tags::strip_app_tags;
pub use changes::Undo;
pub use database::Database;
pub use dates::{Dates, ParseDatesError};
pub use edits::{Editor, Edits};
pub use error::{Error, Problem};
pub use identity::GAME_ID_TAG;
pub use ids::{CollectionId, GameId, GameSet, ParseIdError};
pub use intake::{Report, Source};
pub use material::{Material, ParseMaterialError};
pub use query::{
    CollectionSummary, Continuation, Filter, Found, Order, Performance, Results, Sorting, Summary,
    Unfinished,
};
pub use upgrade::name_for_former_draft;
