//! A stranger's machine: an empty home folder outside the checkout.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use xiangqi_tests::{Running, Sandbox, cargo, godot, repository, succeed};

pub(crate) struct Machine {
    pub(crate) account: Sandbox,
}

impl Machine {
    pub(crate) fn new() -> Self {
        Self { account: Sandbox::headless() }
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.account.home().join(name)
    }

    /// `cargo xtask`, away from the developer's own Godot settings, templates and saved games.
    pub(crate) fn xtask(&self, arguments: &[&str]) -> Command {
        let mut xtask = cargo();
        // Cargo and rustup still need the real home folder.
        for (name, value) in self.account.command("").get_envs().filter(|(name, _)| *name != "HOME")
        {
            match value {
                Some(value) => xtask.env(name, value),
                None => xtask.env_remove(name),
            };
        }
        xtask.arg("xtask").args(arguments);
        xtask
    }

    pub(crate) fn godot(&self, project: &Path) -> Command {
        let mut command = self.account.engine(&godot());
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

/// Runs Godot, which must succeed without a complaint, and returns its log.
pub(crate) fn run_cleanly(godot: &mut Command) -> String {
    Running::start(godot).finish()
}

/// Makes Godot run the main scene, play h2e2 on its board and wait for that many moves in all.
pub(crate) fn play_a_move(godot: &mut Command, moves: usize) -> &mut Command {
    godot.arg("--script").arg(repository().join("tests/godot/play_a_move.gd"));
    godot.args(["--", &moves.to_string()])
}

/// The moves in the log of [`play_a_move`].
pub(crate) fn moves_played(log: &str) -> Vec<&str> {
    assert!(log.lines().any(|line| line == "passed"), "{log}");
    log.lines().filter_map(|line| line.strip_prefix("played ")).collect()
}

pub(crate) fn open_zip(path: &Path) -> zip::ZipArchive<fs::File> {
    zip::ZipArchive::new(fs::File::open(path).unwrap()).unwrap()
}
