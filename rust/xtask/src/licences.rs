//! The licences of the crates that are linked into the extension, as `cargo-about` lists them.

use std::env::consts::EXE_SUFFIX;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Result, ensure};
use clap::ValueEnum;

use crate::files;
use crate::platform::Platform;
use crate::process::Run;
use crate::workspace::{self, EXTENSION};

const CARGO_ABOUT: &str = "cargo-about@0.9.3";

pub(crate) fn path() -> PathBuf {
    workspace::project().join("app/about/licences.txt")
}

pub(crate) fn write() -> Result<()> {
    let mut about = Command::new(cargo_about()?);
    about.current_dir(workspace::root());
    about.args(["generate", "--offline", "--fail", "--manifest-path=rust/extension/Cargo.toml"]);
    about.args(["--config=rust/xtask/licences/about.toml", "rust/xtask/licences/about.hbs"]);
    about.args(target_flags()).arg("--output-file").arg(path());
    workspace::cargo().arg("fetch").run()?;
    about.run()?;
    check()
}

/// The tool takes minutes to install, so the checks only look for each linked crate in the list.
pub(crate) fn check() -> Result<()> {
    let mut tree = workspace::cargo();
    tree.args(["tree", "--package", EXTENSION, "--edges=normal,no-proc-macro", "--prefix=none"]);
    let linked = tree.args(target_flags()).read()?;
    let unlisted = first_unlisted(&linked, &fs_err::read_to_string(path())?);
    ensure!(
        unlisted.is_none(),
        "{} lacks {}: run `cargo xtask licences`",
        path().display(),
        unlisted.unwrap_or_default()
    );
    Ok(())
}

fn first_unlisted<'a>(tree: &'a str, list: &str) -> Option<&'a str> {
    // Brackets follow our own crates, and those that the tree has shown before.
    let mut crates = tree.lines().filter(|line| !line.is_empty() && !line.contains('('));
    crates.find(|name| !list.contains(&format!("\n{name} ")))
}

/// Names Windows twice, since the list must not depend on the machine that writes it.
fn target_flags() -> impl Iterator<Item = &'static str> {
    let targets = Platform::value_variants().iter().flat_map(|platform| platform.targets());
    let windows = ["x86_64-pc-windows-gnu", "x86_64-pc-windows-msvc"];
    targets.chain(windows).flat_map(|target| ["--target", target])
}

fn cargo_about() -> Result<PathBuf> {
    let folder = workspace::cache()?.join(CARGO_ABOUT);
    files::fill_once(&folder, || {
        let mut install = workspace::cargo();
        install.args(["install", "--locked", "--debug", "--features=cli", CARGO_ABOUT, "--root"]);
        install.arg(&folder).env("CARGO_PROFILE_DEV_DEBUG", "false").run()
    })?;
    Ok(folder.join(format!("bin/cargo-about{EXE_SUFFIX}")))
}

#[cfg(test)]
mod tests {
    use super::first_unlisted;

    #[test]
    fn a_new_crate_or_version_is_noticed() {
        let tree = "ours v0.1.0 (/here)\nlibc v0.2.1\n\nlibc v0.2.1 (*)\n";
        assert_eq!(first_unlisted(tree, "MIT\nlibc v0.2.1 (MIT)\n"), None);
        for list in ["MIT\nlibc v0.2.10 (MIT)\n", "MIT\nglibc v0.2.1 (MIT)\n"] {
            assert_eq!(first_unlisted(tree, list), Some("libc v0.2.1"));
        }
    }
}
