//! A stranger's machine: an empty home folder outside the checkout.

use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Mutex, MutexGuard, PoisonError};

use tempfile::TempDir;
use xiangqi_tests::{Run, repository, succeed};

pub(crate) struct Machine {
    home: TempDir,
}

impl Machine {
    pub(crate) fn new() -> Self {
        Self { home: tempfile::tempdir().unwrap() }
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    /// Keeps Godot away from the developer's own settings, templates and saved games.
    pub(crate) fn isolate<'a>(&self, command: &'a mut Command) -> &'a mut Command {
        let folders = ["XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"];
        command.envs(folders.map(|name| (name, self.path(name))))
    }

    /// The editor or an exported game, without a window and with a time limit.
    pub(crate) fn headless(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new("timeout");
        command.arg("300").arg(program).arg("--headless").current_dir(&self.home);
        self.isolate(&mut command);
        command
    }

    pub(crate) fn godot(&self, project: &Path) -> Command {
        let editor = std::env::var_os("GODOT").expect("GODOT is not set: run `cargo xtask test`");
        let mut command = self.headless(editor);
        command.arg("--path").arg(project);
        command
    }

    /// Commits the working tree to a new repository, so that uncommitted work is tested too.
    pub(crate) fn repository_url(&self) -> String {
        let origin = self.path("origin.git");
        succeed(git().args(["init", "--bare"]).arg(&origin));
        let in_origin = |arguments: &[&str]| {
            let mut git = git();
            git.current_dir(repository()).arg("--git-dir").arg(&origin).arg("--work-tree=.");
            succeed(git.args(["-c", "user.name=test", "-c", "user.email="]).args(arguments));
        };
        in_origin(&["add", "--all"]);
        in_origin(&["commit", "--message=snapshot"]);
        format!("file://{}", origin.display())
    }

    /// Its name has a space, as many people's folders do.
    pub(crate) fn clone_repository(&self) -> PathBuf {
        let clone = self.path("a clone");
        succeed(git().arg("clone").arg(self.repository_url()).arg(&clone));
        clone
    }

    /// A clone with the editor's library staged, as `cargo xtask build` has it before importing.
    pub(crate) fn built_clone(&self) -> PathBuf {
        let clone = self.clone_repository();
        let folder = Path::new("godot/addons/xiangqi/bin/linux");
        let processor = std::env::consts::ARCH.replace("aarch64", "arm64");
        let library = folder.join(format!("libxiangqi_godot.debug.{processor}.so"));
        fs::create_dir_all(clone.join(folder)).unwrap();
        fs::copy(repository().join(&library), clone.join(&library)).expect("a staged library");
        clone
    }
}

/// Git, without the developer's settings or the variables that a hook inherits.
pub(crate) fn git() -> Command {
    let mut git = Command::new("git");
    git.env_remove("GIT_DIR").env_remove("GIT_INDEX_FILE").env("GIT_CONFIG_GLOBAL", "/dev/null");
    git
}

/// Runs Godot, which must succeed without a complaint.
pub(crate) fn run_cleanly(godot: &mut Command) -> Run {
    let run = succeed(godot);
    let log = format!("{}{}", run.stdout, run.stderr);
    for complaint in ["ERROR", "panic", "leaked"] {
        assert!(!log.contains(complaint), "{godot:?} complained:\n{log}");
    }
    run
}

/// Runs the project's main scene and plays a move on its board. Returns the moves seen.
pub(crate) fn play_a_move(godot: &mut Command, plies: usize) -> Vec<String> {
    godot.arg("--script").arg(repository().join("tests/godot/play_a_move.gd"));
    let run = run_cleanly(godot.args(["--", &plies.to_string()]));
    assert!(run.stdout.lines().any(|line| line == "passed"), "{run:?}");
    run.stdout.lines().filter_map(|line| line.strip_prefix("played ")).map(str::to_owned).collect()
}

/// Two editors must not import the checkout's project at once.
pub(crate) fn lock_checkout() -> MutexGuard<'static, ()> {
    static CHECKOUT: Mutex<()> = Mutex::new(());
    CHECKOUT.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(crate) fn open_zip(path: &Path) -> zip::ZipArchive<fs::File> {
    zip::ZipArchive::new(fs::File::open(path).unwrap()).unwrap()
}
