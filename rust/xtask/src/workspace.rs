//! Where things are, and Cargo.

use std::ffi::OsStr;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result};

use crate::process::variable;

/// The package that Godot loads.
pub(crate) const EXTENSION: &str = "xiangqi-godot";

/// The root of the checkout.
pub(crate) fn root() -> PathBuf {
    // The compiled-in path goes stale when a checkout is moved together with its target folder.
    let mut path = PathBuf::from(
        variable("CARGO_MANIFEST_DIR").unwrap_or_else(|| env!("CARGO_MANIFEST_DIR").into()),
    );
    path.pop();
    path.pop();
    path
}

pub(crate) fn project() -> PathBuf {
    root().join("godot")
}

pub(crate) fn addon() -> PathBuf {
    project().join("addons").join("xiangqi")
}

/// Downloaded tools, which all checkouts share.
pub(crate) fn cache() -> Result<PathBuf> {
    let folder = match variable("XIANGQI_CACHE") {
        Some(folder) => std::path::absolute(folder)?,
        None => dirs::cache_dir().context("no cache folder: set XIANGQI_CACHE")?.join("xiangqi"),
    };
    fs_err::create_dir_all(&folder)?;
    Ok(folder)
}

/// Cargo, in the root of the checkout.
pub(crate) fn cargo() -> Command {
    cargo_at(variable("CARGO").unwrap_or_else(|| "cargo".into()))
}

/// The same, for the Cargo of another toolchain.
pub(crate) fn cargo_at(program: impl AsRef<OsStr>) -> Command {
    let mut cargo = Command::new(program);
    cargo.current_dir(root());
    // These describe xtask, and would make other crates' build scripts look out of date.
    for (name, _) in std::env::vars_os() {
        let text = name.to_string_lossy();
        if text.starts_with("CARGO_PKG_") || text.starts_with("CARGO_MANIFEST_") {
            cargo.env_remove(&name);
        }
    }
    // A relative path means the folder that the user is in.
    if let Some(Ok(target)) = variable("CARGO_TARGET_DIR").map(std::path::absolute) {
        cargo.env("CARGO_TARGET_DIR", target);
    }
    cargo
}
