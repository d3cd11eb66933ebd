//! Reads Xiangqi positions from a screenshot, a diagram or a photo, with no I/O.
//!
//! One network marks the points of boards in a [`Picture`], and a lattice is grown through those
//! marks. A second network says what may stand on each point, and the rules settle its doubts.
//!
//! ```no_run
//! use xiangqi_vision::Picture;
//!
//! let picture = Picture::decode(&std::fs::read("screenshot.png")?)?;
//! for board in picture.find_boards()? {
//!     println!("{}, unless it is wrong at {:?}", board.setup, board.doubtful);
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod error;
mod geometry;
mod lattice;
mod networks;
mod picture;
mod pyramid;
mod settling;

pub use board::Board;
pub use error::{MOST_BYTES, MOST_PIXELS, ScanError};
pub use geometry::Point;
pub use image::RgbImage;
pub use picture::Picture;
