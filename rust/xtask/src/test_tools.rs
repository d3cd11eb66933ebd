//! The outside programs that the checks use: installed where that is possible, otherwise named.

use std::env::consts::OS;
use std::ffi::OsString;
use std::process::Command;

use anyhow::Result;

use crate::godot::Godot;
use crate::process::Run;
use crate::{toolchain, workspace};

/// A program's name, and its Debian package.
pub(crate) type Program = (&'static str, &'static str);

const EVERYWHERE: &[Program] = &[("git", "git"), ("fairy-stockfish", "fairy-stockfish")];
const FOR_REAL_WINDOWS: &[Program] =
    &[("Xvfb", "xvfb"), ("xauth", "xauth"), ("xdotool", "xdotool"), ("import", "imagemagick")];
const FOR_NETWORKS: &[Program] = &[("ip", "iproute2"), ("nsenter", "util-linux")];

/// Cargo, for running programs that use Godot and the tools.
pub(crate) fn cargo_with(godot: &Godot) -> Result<Command> {
    let mut cargo = workspace::cargo();
    equip(&mut cargo, godot)?;
    Ok(cargo)
}

/// Tells a command where Godot and the tools are.
pub(crate) fn equip(command: &mut Command, godot: &Godot) -> Result<()> {
    command.env("GODOT", godot.path()).env("PATH", search_path()?);
    Ok(())
}

/// Debian puts chess engines in a folder that is not on root's `PATH`.
fn search_path() -> Result<OsString> {
    let path = std::env::var_os("PATH").unwrap_or_default();
    Ok(std::env::join_paths(std::env::split_paths(&path).chain(["/usr/games".into()]))?)
}

/// Provides the programs of the usual tests, and `more`.
pub(crate) fn provide_programs(more: &[Program]) -> Result<()> {
    let on_linux = FOR_REAL_WINDOWS.iter().chain(FOR_NETWORKS).filter(|_| OS == "linux");
    provide(&Vec::from_iter(EVERYWHERE.iter().chain(on_linux).chain(more).copied()))
}

/// Provides just these.
pub(crate) fn provide(programs: &[Program]) -> Result<()> {
    let mut missing = missing_programs(programs)?;
    let is_root = || Command::new("id").arg("-u").read().is_ok_and(|id| id.trim() == "0");
    if !missing.is_empty() && which::which("apt-get").is_ok() && is_root() {
        Command::new("apt-get").args(["--quiet=2", "update"]).run()?;
        let mut install = Command::new("apt-get");
        install.args(["--quiet=2", "install", "--no-install-recommends"]);
        install.args(missing.iter().map(|(_, package)| package));
        install.env("DEBIAN_FRONTEND", "noninteractive").run()?;
        missing = missing_programs(programs)?;
    }
    let lacks = missing.iter().map(|(program, package)| {
        format!("{program} on PATH: on Debian, run `sudo apt-get install {package}`")
    });
    toolchain::require(lacks.collect())
}

fn missing_programs(wanted: &[Program]) -> Result<Vec<Program>> {
    let path = search_path()?;
    let is_missing = |program| which::which_in(program, Some(&path), workspace::root()).is_err();
    Ok(wanted.iter().copied().filter(|(program, _)| is_missing(*program)).collect())
}

pub(crate) fn require_rust_linters() -> Result<()> {
    let linters = [("fmt", "rustfmt"), ("clippy", "clippy")].into_iter();
    let missing = linters
        .filter(|(command, _)| workspace::cargo().args([command, "--version"]).read().is_err())
        .map(|(_, component)| format!("{component}: run `rustup component add {component}`"));
    toolchain::require(missing.collect())
}
