//! Xiangqi on paper: [`worksheet`]s of positions, and [`games`] with their notes.
//!
//! Both are PDF in black and white, with vector diagrams and the used part of each font embedded.

mod diagram;
mod document;
mod error;
mod flow;
mod fonts;
mod games;
mod moves;
mod style;
mod words;
mod worksheet;

pub use document::Printout;
pub use error::{MOST_PAGES, MOST_RECORDS, PrintError};
pub use fonts::Fonts;
pub use games::games;
pub use style::{Paper, Style};
pub use words::Language;
pub use worksheet::worksheet;
