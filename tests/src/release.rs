//! The game as a player gets it.

use std::fs;
use std::path::PathBuf;
use std::sync::Once;

use tempfile::TempDir;

use crate::{cargo, repository, succeed};

/// A copy of the exported game outside the checkout. Dropping it deletes the copy.
pub struct Release {
    folder: TempDir,
}

impl Release {
    /// The program to start.
    pub fn path(&self) -> PathBuf {
        self.folder.path().join(PROGRAM)
    }
}

const IS_ARM: bool = cfg!(target_arch = "aarch64");
const PLATFORM: &str = if IS_ARM { "linux-arm64" } else { "linux" };
const PROGRAM: &str = if IS_ARM { "xiangqi.arm64" } else { "xiangqi.x86_64" };

/// Runs `cargo xtask export linux`, once in each test program, and copies the result.
pub fn exported_linux_release() -> Release {
    static EXPORT: Once = Once::new();
    EXPORT.call_once(|| drop(succeed(cargo().args(["xtask", "export", PLATFORM]))));

    let folder = tempfile::tempdir().expect("a temporary folder");
    for file in fs::read_dir(repository().join("dist").join(PLATFORM)).expect("an export") {
        let file = file.expect("a file of the export");
        // A copy made by this process could be open in another test's child when it is started.
        succeed(std::process::Command::new("cp").arg(file.path()).arg(folder.path()));
    }
    Release { folder }
}
