//! A Rust from conda-forge that builds for every system, and the cheapest builds that serve.

use std::path::Path;
use std::process::Command;

use anyhow::Result;

use crate::conda;
use crate::process::Run;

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
    let root = conda::rust("rust", &PREBUILT)?;
    if target == WINDOWS {
        build_windows_startup(&root)?;
    }
    let mut cargo = conda::cargo(&root);
    cargo.env("CARGO_TARGET_DIR", super::folder()?);
    cargo.env("CARGO_INCREMENTAL", "0").env("CARGO_PROFILE_DEV_DEBUG", "false");
    cargo.args([subcommand, "--locked", "--target", target, "-Zprofile-hint-mostly-unused"]);
    cargo.args((!PREBUILT.contains(&target)).then_some("-Zbuild-std"));
    // Only the bindings that the extension calls become machine code.
    cargo.arg("--config=profile.dev.package.godot-core.hint-mostly-unused=true");
    cargo.arg(format!("--config=target.{target}.rustflags={}", serde_json::to_string(flags)?));
    Ok(cargo)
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
