//! A Rust from conda-forge that builds for every system, and the cheapest builds that serve.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use crate::process::Run;
use crate::{files, workspace};

/// The oldest Rust that the crates promise to build with.
const VERSION: &str = "1.94.0";
/// The targets whose standard library conda-forge has. The others' is built from source.
const PREBUILT: [&str; 4] = [
    "aarch64-unknown-linux-gnu",
    "aarch64-apple-darwin",
    "x86_64-apple-darwin",
    "aarch64-apple-ios",
];
pub(super) const WINDOWS: &str = "x86_64-pc-windows-gnu";

/// `cargo SUBCOMMAND` for a target. `flags` go to the compiler before the project's own.
pub(super) fn cargo(subcommand: &str, target: &str, flags: &[&str]) -> Result<Command> {
    let root = toolchain()?;
    let mut cargo = workspace::cargo_at(root.join("bin/cargo"));
    cargo.env("RUSTC", root.join("bin/rustc")).env("RUSTDOC", root.join("bin/rustdoc"));
    cargo.env("CARGO_TARGET_DIR", super::folder()?).env("RUSTC_BOOTSTRAP", "1");
    cargo.env("CARGO_INCREMENTAL", "0").env("CARGO_PROFILE_DEV_DEBUG", "false");
    cargo.args([subcommand, "--locked", "--target", target, "-Zprofile-hint-mostly-unused"]);
    cargo.args((!PREBUILT.contains(&target)).then_some("-Zbuild-std"));
    // Only the bindings that the extension calls become machine code.
    cargo.arg("--config=profile.dev.package.godot-core.hint-mostly-unused=true");
    cargo.arg(format!("--config=target.{target}.rustflags={}", serde_json::to_string(flags)?));
    Ok(cargo)
}

fn toolchain() -> Result<PathBuf> {
    let folder = workspace::cache()?.join(format!("rust-{VERSION}"));
    let root = folder.join("conda");
    files::fill_once(&folder, || {
        eprintln!("Installing Rust {VERSION} from conda-forge into {}", root.display());
        let micromamba = which::which("micromamba").context("this needs micromamba on PATH")?;
        let libraries = PREBUILT.map(|target| format!("rust-std-{target}"));
        let packages = libraries.iter().map(String::as_str).chain(["rust", "rust-src"]);
        let mut create = Command::new(micromamba);
        create.args(["create", "--quiet", "--yes", "--channel=conda-forge", "--prefix"]).arg(&root);
        create.args(packages.map(|package| format!("{package}={VERSION}"))).run()?;
        build_windows_startup(&root)
    })?;
    Ok(root)
}

/// Two objects that every MinGW program is linked with, and that `-Zbuild-std` does not make.
fn build_windows_startup(root: &Path) -> Result<()> {
    let rustlib = root.join("lib/rustlib");
    let folder = rustlib.join(WINDOWS).join("lib");
    fs_err::create_dir_all(&folder)?;
    for name in ["rsbegin", "rsend"] {
        let mut rustc = Command::new(root.join("bin/rustc"));
        rustc.env("RUSTC_BOOTSTRAP", "1").args(["--target", WINDOWS, "--emit=obj", "--out-dir"]);
        rustc
            .arg(&folder)
            .arg(rustlib.join(format!("src/rust/library/rtstartup/{name}.rs")))
            .run()?;
    }
    Ok(())
}
