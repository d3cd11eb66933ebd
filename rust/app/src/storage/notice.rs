//! Trouble with saved files.

use std::path::PathBuf;

/// Something about files that the player should be told.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// A saved setting is impossible, for this reason, and has its first value instead.
    BadSetting(String),
    /// A file could not be read and was moved out of the way, unchanged.
    SetAside {
        /// Where it is now.
        path: PathBuf,
        /// What is wrong with it.
        cause: String,
    },
    /// A file was damaged, and has been written again with all its entries that could be read.
    Mended {
        /// Where a copy of it is kept as it was.
        path: PathBuf,
        /// What was wrong with it.
        cause: String,
    },
    /// A file could not be written, and is tried again and again. Said once, until that works.
    NotSaved {
        /// The file.
        path: PathBuf,
        /// The system's reason.
        cause: String,
    },
}
