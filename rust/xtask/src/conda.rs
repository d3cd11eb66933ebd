//! Tools from conda-forge, installed in the cache on first use.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use crate::process::Run;
use crate::{files, workspace};

/// The oldest Rust that the crates promise to build with.
pub(crate) const RUST_VERSION: &str = "1.94.0";

/// The prefix that holds `packages`, under a name of its own in the cache.
pub(crate) fn provide(name: &str, packages: &[String]) -> Result<PathBuf> {
    let folder = workspace::cache()?.join(name);
    let prefix = folder.join("conda");
    files::fill_once(&folder, || {
        eprintln!("Installing {} from conda-forge into {}", packages.join(" "), prefix.display());
        let micromamba = which::which("micromamba").context(
            "this needs micromamba on PATH; https://mamba.readthedocs.io says how to install it",
        )?;
        let mut create = Command::new(micromamba);
        create.args(["create", "--quiet", "--yes", "--channel=conda-forge", "--prefix"]);
        create.arg(&prefix).args(packages).run()
    })?;
    Ok(prefix)
}

/// A Rust with its library's source, and that library built for the `prebuilt` targets.
pub(crate) fn rust(name: &str, prebuilt: &[&str]) -> Result<PathBuf> {
    let mut packages = vec![format!("rust={RUST_VERSION}"), format!("rust-src={RUST_VERSION}")];
    packages.extend(prebuilt.iter().map(|target| format!("rust-std-{target}={RUST_VERSION}")));
    provide(&format!("{name}-{RUST_VERSION}"), &packages)
}

/// The Cargo of such a Rust, with its unstable options unlocked.
pub(crate) fn cargo(rust: &Path) -> Command {
    let mut cargo = workspace::cargo_at(rust.join("bin/cargo"));
    cargo.env("RUSTC", rust.join("bin/rustc")).env("RUSTDOC", rust.join("bin/rustdoc"));
    cargo.env("RUSTC_BOOTSTRAP", "1");
    cargo
}
