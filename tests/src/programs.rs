//! Finding and running the command and the outside engine.

use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

/// The root of the checkout.
pub fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("tests/ has a parent")
}

/// Cargo, in the root of the checkout.
pub fn cargo() -> Command {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(repository());
    // Cargo's own variables would make the dependencies' build scripts look changed.
    for (name, _) in std::env::vars_os() {
        let name = name.to_string_lossy();
        if name.starts_with("CARGO_PKG_") || name.starts_with("CARGO_MANIFEST_") {
            cargo.env_remove(&*name);
        }
    }
    cargo
}

/// One of the workspace's programs, built if it is out of date.
pub fn built_program(name: &str) -> PathBuf {
    // With the whole workspace selected, the libraries are those that the tests were built with.
    succeed(cargo().args(["build", "--quiet", "--workspace", "--bin", name]));
    let test = std::env::current_exe().expect("the test has a path");
    let target = test.ancestors().nth(3).expect("tests run from target/PROFILE/deps");
    target.join(format!("debug/{name}{EXE_SUFFIX}"))
}

/// The `xiangqi` command, built if it is out of date.
pub fn xiangqi_path() -> &'static Path {
    static PATH: LazyLock<PathBuf> = LazyLock::new(|| built_program("xiangqi"));
    &PATH
}

/// The `xiangqi` command, ready for arguments.
pub fn xiangqi() -> Command {
    Command::new(xiangqi_path())
}

/// The path of Fairy-Stockfish. Its absence fails the test.
pub fn fairy_stockfish() -> PathBuf {
    let path = std::env::var_os("PATH").unwrap_or_default();
    std::env::split_paths(&path)
        .chain(["/usr/games".into()])
        .map(|folder| folder.join(format!("fairy-stockfish{EXE_SUFFIX}")))
        .find(|program| program.is_file())
        .expect("fairy-stockfish is not on PATH; on Debian: apt-get install fairy-stockfish")
}

/// What a finished program did.
#[derive(Debug)]
pub struct Run {
    /// The exit status; `None` after a signal.
    pub code: Option<i32>,
    /// Standard output.
    pub stdout: String,
    /// Standard error.
    pub stderr: String,
}

/// Runs a program to its end.
pub fn run(command: &mut Command) -> Run {
    let output = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    Run {
        code: output.status.code(),
        stdout: String::from_utf8_lossy(&output.stdout).into_owned(),
        stderr: String::from_utf8_lossy(&output.stderr).into_owned(),
    }
}

/// Runs a program that must succeed.
pub fn succeed(command: &mut Command) -> Run {
    let run = run(command);
    assert_eq!(run.code, Some(0), "{command:?} failed:\n{}\n{}", run.stdout, run.stderr);
    run
}
