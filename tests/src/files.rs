//! Copying fixtures.

use std::path::Path;
use std::process::Command;

use crate::succeed;

/// Copies what is in `source` into `destination`, which is made if need be.
pub fn copy_folder(source: &Path, destination: &Path) {
    std::fs::create_dir_all(destination).expect("a folder");
    // A program copied by this process could be open in another test's child when it is started.
    succeed(Command::new("cp").arg("-R").arg(source.join(".")).arg(destination));
}
