//! The game as a player gets it.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};

use tempfile::TempDir;

use crate::{cargo, copy_folder, repository, succeed};

/// A copy of the exported game outside the checkout. Dropping it deletes the copy.
pub struct Release {
    program: PathBuf,
    _folder: TempDir,
}

impl Release {
    /// Copies the export that has this program.
    pub fn copy_of(program: &Path) -> Self {
        let folder = tempfile::tempdir().expect("a temporary folder");
        let copy = folder.path().join("象棋 game");
        copy_folder(&program.with_file_name(""), &copy);
        Self { program: copy.join(program.file_name().expect("a program")), _folder: folder }
    }

    /// Makes the game load a script of `tests/godot/tools` beside its own scene. A release takes no
    /// `--script`, but reads the settings in `override.cfg`.
    pub fn with_script(self, name: &str) -> Self {
        let script =
            fs::read(repository().join(format!("tests/godot/tools/{name}.gd"))).expect(name);
        let settings = "[application]\nrun/flush_stdout_on_print=true\n\
            [autoload]\nTest=\"res://test.gd\"\n";
        fs::write(self.program.with_file_name("test.gd"), script).expect("a script");
        fs::write(self.program.with_file_name("override.cfg"), settings).expect("settings");
        self
    }

    /// The program to start.
    pub fn path(&self) -> PathBuf {
        self.program.clone()
    }
}

const IS_ARM: bool = cfg!(target_arch = "aarch64");
const PLATFORM: &str = if IS_ARM { "linux-arm64" } else { "linux" };
const PROGRAM: &str = if IS_ARM { "xiangqi.arm64" } else { "xiangqi.x86_64" };

/// Two editors must not import the checkout's project at once.
pub fn lock_checkout() -> MutexGuard<'static, ()> {
    static CHECKOUT: Mutex<()> = Mutex::new(());
    CHECKOUT.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Runs `cargo xtask export linux`, once in each test program, and copies the result.
pub fn exported_linux_release() -> Release {
    static EXPORT: Once = Once::new();
    EXPORT.call_once(|| {
        let _checkout = lock_checkout();
        succeed(cargo().args(["xtask", "export", PLATFORM]));
    });
    Release::copy_of(&repository().join("dist").join(PLATFORM).join(PROGRAM))
}
