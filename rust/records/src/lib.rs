//! Xiangqi notations, game trees and record formats.
//!
//! A [`Collection`] is the content of a file or a clipboard. It yields one [`Record`] a game: a
//! tree of moves with tags and comments, which can be edited and written in another format.
//!
//! ```
//! use xiangqi_records::{Collection, Notation, Target};
//!
//! let collection = Collection::open("1. 炮二平五 马８进７ {屏风马} 2. 马二进三")?;
//! let entry = collection.games().next().unwrap()?;
//! assert!(entry.warnings.is_empty());
//!
//! // A list of games needs to keep only tags and bookmarks.
//! let mut record = collection.game(entry.bookmark)?.record;
//!
//! let first = record.main_line().next().unwrap();
//! let position = record.position(first).unwrap();
//! let reply = record.add_move(first, Notation::Wxf.read(record.rules(), &position, "C8.5")?)?;
//! record.promote(reply);
//! record.tags_mut().set("Red", "胡荣华");
//! assert_eq!(record.move_list(Notation::Iccs), "1. h2e2 h7e7\n");
//!
//! let saved = record.write(Target::Pgn(Notation::Wxf));
//! assert_eq!(Collection::open(saved.bytes)?.games().next().unwrap()?.record, record);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod collection;
mod draft;
mod edition;
mod encoding;
mod error;
mod format;
mod formats;
pub mod limits;
mod marks;
mod notation;
mod numbering;
mod opening;
mod output;
mod preview;
mod record;
mod replay;
mod scanner;
mod shapes;
mod sheet;
mod tags;
mod target;
mod text_file;
mod unplayed;
mod warning;

pub use collection::{Bookmark, Collection, Entry, Games};
pub use edition::Edition;
pub use encoding::{DecodedText, Encoding, ParseEncodingError, decode_text};
pub use error::{GameError, OpenError};
pub use format::Format;
pub use marks::without_marks;
pub use notation::{MoveError, Notation};
pub use opening::Opening;
pub use output::{Loss, Output};
pub use preview::previews;
pub use record::{EditError, NodeId, Record};
pub use shapes::{Remarks, Shape, glyph_text};
pub use sheet::{Change, Correction, Sheet, SheetError};
pub use tags::Tags;
pub use target::Target;
pub use warning::{Warning, WarningKind};
