//! Running Godot with a home folder and, if need be, a screen of its own.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::net::Ipv4Addr;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use tempfile::{NamedTempFile, TempDir};

use crate::{Namespace, fairy_stockfish, repository};

const PATIENCE: Duration = Duration::from_secs(900);
/// gdext logs a panic and carries on, so only the log shows one.
const TROUBLE: [&str; 5] = ["ERROR", "panicked", "leaked", "WARNING", "FAILED"];
/// Complaints about the machine or Godot's own build, not the game.
const HARMLESS: [&str; 6] = [
    "V-Sync",
    // ENet says so when a test takes the network away.
    "Sending failed",
    "superuser",
    // Debian's editor exports no text data, which its templates take from the system.
    "text server data",
    "completed with warnings",
    // The release template prints this whenever a container loses a child, in any project.
    "callable: ''",
];

/// The Godot editor that `$GODOT` names. Its absence fails the test.
pub fn godot() -> PathBuf {
    std::env::var_os("GODOT").expect("GODOT is not set: run `cargo xtask test`").into()
}

/// Polls until `probe` has an answer.
pub fn wait_for<T>(what: &str, mut probe: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + PATIENCE;
    loop {
        match probe() {
            Some(answer) => return answer,
            None => assert!(Instant::now() < deadline, "waited in vain for {what}"),
        }
        std::thread::sleep(Duration::from_millis(30));
    }
}

/// A throwaway user account.
pub struct Sandbox {
    home: TempDir,
    address: Ipv4Addr,
    screen: Option<(Running, String)>,
}

impl Sandbox {
    /// Without a screen.
    pub fn headless() -> Self {
        let address = Ipv4Addr::new(127, fastrand::u8(1..), fastrand::u8(..), fastrand::u8(1..255));
        Self { home: tempfile::tempdir().expect("a temporary folder"), address, screen: None }
    }

    /// With an X server of its own.
    pub fn with_screen() -> Self {
        let mut server = Command::new("Xvfb");
        server.args([
            "-displayfd",
            "1",
            "-noreset",
            "-nolisten",
            "tcp",
            "-screen",
            "0",
            "2560x1600x24",
        ]);
        let mut child =
            server.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect("Xvfb is installed");
        let mut number = String::new();
        BufReader::new(child.stdout.as_mut().expect("a pipe"))
            .read_line(&mut number)
            .expect("Xvfb starts");
        let server = Running { child, log: NamedTempFile::new().expect("a temporary file") };
        Self { screen: Some((server, format!(":{}", number.trim()))), ..Self::headless() }
    }

    /// The account's folder.
    pub fn home(&self) -> &Path {
        self.home.path()
    }

    /// The one address, on loopback, at which its game listens and looks for others.
    pub fn address(&self) -> Ipv4Addr {
        self.address
    }

    /// The game's `user://`.
    pub fn user_folder(&self) -> PathBuf {
        self.home().join("data/xiangqi")
    }

    /// Any program, run as this account.
    pub fn command(&self, program: impl AsRef<std::ffi::OsStr>) -> Command {
        let mut command = Command::new(program);
        command
            .current_dir(self.home())
            .env("PWD", self.home())
            .env("LC_ALL", "C.UTF-8")
            .env("LANG", "C.UTF-8");
        for name in ["HOME", "APPDATA", "XIANGQI_HOME"] {
            command.env(name, self.home());
        }
        for (name, folder) in
            [("XDG_DATA_HOME", "data"), ("XDG_CONFIG_HOME", "config"), ("XDG_CACHE_HOME", "cache")]
        {
            command.env(name, self.home().join(folder));
        }
        // The desktop's own services would answer for the theme and the file dialogs.
        for name in ["WAYLAND_DISPLAY", "DBUS_SESSION_BUS_ADDRESS"] {
            command.env_remove(name);
        }
        // No test may be heard beyond this machine, or by another test.
        command.env("XIANGQI_ADDRESS", self.address.to_string());
        command.env("DISPLAY", self.screen.as_ref().map_or("", |(_, display)| display));
        command
    }

    /// A Godot program, editor or export, set to use this account's screen or none.
    pub fn engine(&self, program: &Path) -> Command {
        self.with_engine_flags(self.command(program))
    }

    /// The same, started by a program such as Wine.
    pub fn engine_under(&self, runner: &str, program: &Path) -> Command {
        let mut command = self.command(runner);
        command.arg(program);
        self.with_engine_flags(command)
    }

    /// The same on a network of its own, where it may use any address.
    pub fn engine_within(&self, namespace: &Namespace, program: &Path) -> Command {
        let mut command = self.command("nsenter");
        command.env_remove("XIANGQI_ADDRESS").args(namespace.way_in()).arg(program);
        self.with_engine_flags(command)
    }

    fn with_engine_flags(&self, mut command: Command) -> Command {
        command.args(["--audio-driver", "Dummy"]);
        command.args(if self.screen.is_some() {
            &["--position", "0,0"][..]
        } else {
            &["--headless"]
        });
        command
    }

    /// The game, run from the checkout.
    pub fn game(&self) -> Command {
        let mut command = self.engine(&godot());
        command.arg("--path").arg(repository().join("godot"));
        command
    }

    /// A suite in `tests/godot`, like `board/rules`.
    pub fn suite(&self, name: &str) -> Command {
        let (mut command, folder) = (self.game(), repository().join("tests/godot"));
        command.arg("--script").arg(folder.join("support/run.gd"));
        command.env("XIANGQI_SUITE", folder.join(format!("{name}.gd")));
        command.env("XIANGQI_REPOSITORY", repository()).env("XIANGQI_PEER", fairy_stockfish());
        command
    }
}

/// A program that was started. Dropping it kills it, as `kill -9` would.
pub struct Running {
    child: Child,
    log: NamedTempFile,
}

impl Running {
    /// Starts `command` with both its outputs in one log.
    pub fn start(command: &mut Command) -> Self {
        let log = NamedTempFile::new().expect("a temporary file");
        let output = || File::options().append(true).open(log.path()).expect("the log opens");
        let child = command.stdin(Stdio::null()).stdout(output()).stderr(output()).spawn();
        Self { child: child.unwrap_or_else(|error| panic!("{command:?}: {error}")), log }
    }

    /// The process's number.
    pub fn id(&self) -> u32 {
        self.child.id()
    }

    /// All that it has printed. Trouble in it fails the test.
    pub fn log(&self) -> String {
        let log = String::from_utf8_lossy(&fs::read(self.log.path()).expect("the log reads"))
            .into_owned();
        let has = |line: &str, words: &[&str]| words.iter().any(|word| line.contains(word));
        // On a screen the editor looks for Vulkan, and only an error's second line says so.
        let lines = || log.lines().zip(log.lines().skip(1).chain([""]));
        let is_trouble = |(line, next): (&str, &str)| {
            has(line, &TROUBLE) && !has(line, &HARMLESS) && !next.contains("(drivers/vulkan/")
        };
        assert!(!lines().any(is_trouble), "trouble in the log:\n{log}");
        log
    }

    /// Polls like [`wait_for`], while the program must go on running.
    pub fn wait_for<T>(&mut self, what: &str, mut probe: impl FnMut(&str) -> Option<T>) -> T {
        wait_for(what, || {
            let (has_ended, log) = (self.child.try_wait().expect("a status").is_some(), self.log());
            probe(&log).or_else(|| has_ended.then(|| panic!("ended before {what}:\n{log}")))
        })
    }

    /// Kills it and returns its log.
    pub fn kill(mut self) -> String {
        self.child.kill().and_then(|()| self.child.wait()).expect("the program dies");
        self.log()
    }

    /// Waits for it to succeed and returns its log.
    pub fn finish(mut self) -> String {
        let status = wait_for("the program to end", || self.child.try_wait().expect("a status"));
        let log = self.log();
        assert!(status.success(), "{status}:\n{log}");
        log
    }

    /// Like [`Self::finish`] for a suite, which must say that it passed.
    pub fn pass(self) -> String {
        let log = self.finish();
        assert!(log.trim_end().ends_with(" passed, 0 failed"), "no closing line:\n{log}");
        log
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        _ = self.child.kill().and_then(|()| self.child.wait());
    }
}
