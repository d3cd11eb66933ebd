//! The licences of the crates that are linked into the extension.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::ValueEnum;
use serde_json::Value;

use crate::platform::Platform;
use crate::process::Run;
use crate::workspace::{self, EXTENSION};

const STANDARD_LIBRARY: &str = "The Rust standard library (MIT OR Apache-2.0)\n\
    Source: https://github.com/rust-lang/rust\n\nCopyright (c) The Rust Project Contributors";
/// gdext's crates hold no licence file. The licence asks for its address and the source's.
const MPL_NOTICE: &str = "Under the Mozilla Public License, version 2.0, which is at \
    https://mozilla.org/MPL/2.0/. The source code is used unchanged, and is at the address above.";

fn path() -> PathBuf {
    workspace::project().join("app/about/licences.txt")
}

pub(crate) fn write() -> Result<()> {
    Ok(fs_err::write(path(), text()?)?)
}

pub(crate) fn check() -> Result<()> {
    let written = fs_err::read_to_string(path()).unwrap_or_default().replace('\r', "");
    ensure!(written == text()?, "{} is out of date: run `cargo xtask licences`", path().display());
    Ok(())
}

/// The game's own licence, then each distinct notice under the crates that it covers.
pub(crate) fn text() -> Result<String> {
    let mut notices: Vec<(String, String)> = Vec::new();
    for package in linked_packages()? {
        let field = |name: &str| package[name].as_str().unwrap_or_default();
        let mut heading =
            format!("{} {} ({})\n", field("name"), field("version"), field("license"));
        if !field("repository").is_empty() {
            heading += &format!("Source: {}\n", field("repository"));
        }
        let folder = Path::new(field("manifest_path")).with_file_name("");
        let notice = notice(&folder, field("license")).with_context(|| heading.clone())?;
        match notices.iter_mut().find(|(_, known)| *known == notice) {
            Some((headings, _)) => *headings += &heading,
            None => notices.push((heading, notice)),
        }
    }
    let own = read_notice(&workspace::root().join("LICENSE"))?;
    let mut sections = vec![format!("Xiangqi\n\n{own}"), STANDARD_LIBRARY.to_owned()];
    sections.extend(notices.iter().map(|(headings, notice)| format!("{headings}\n{notice}")));
    Ok(sections.join("\n\n* * *\n\n") + "\n")
}

/// Other people's crates in the library of any platform. Macros and build scripts are not in it.
fn linked_packages() -> Result<Vec<Value>> {
    let mut tree = workspace::cargo();
    tree.args(["tree", "--package", EXTENSION, "--edges=normal,no-proc-macro", "--prefix=none"]);
    let targets = Platform::value_variants().iter().flat_map(|platform| platform.targets());
    let tree = tree.args(targets.flat_map(|target| ["--target", target])).read()?;
    let linked: BTreeSet<_> = tree
        .lines()
        .filter_map(|line| line.split_once(" v"))
        .map(|(name, rest)| (Some(name), rest.split(' ').next()))
        .collect();

    let metadata = workspace::cargo().args(["metadata", "--format-version=1"]).read()?;
    let metadata: Value = serde_json::from_str(&metadata)?;
    let mut packages = metadata["packages"].as_array().context("Cargo lists no packages")?.clone();
    packages.retain(|package| {
        !package["source"].is_null()
            && linked.contains(&(package["name"].as_str(), package["version"].as_str()))
    });
    Ok(packages)
}

/// A crate's licence files. Where it offers MIT or Apache, the shorter is taken.
fn notice(folder: &Path, licence: &str) -> Result<String> {
    let takes_mit = licence.contains("MIT") && !licence.contains("AND Apache");
    let mut paths = BTreeSet::new();
    for entry in fs_err::read_dir(folder)? {
        let path = entry?.path();
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_uppercase();
        let is_notice =
            ["LICEN", "COPYING", "COPYRIGHT", "NOTICE"].iter().any(|it| name.starts_with(it));
        if is_notice && path.is_file() && !(takes_mit && name.contains("APACHE")) {
            paths.insert(path);
        }
    }
    if paths.is_empty() {
        ensure!(licence == "MPL-2.0", "the crate holds no licence file");
        return Ok(MPL_NOTICE.to_owned());
    }
    Ok(paths.iter().map(|path| read_notice(path)).collect::<Result<Vec<_>>>()?.join("\n\n"))
}

fn read_notice(path: &Path) -> Result<String> {
    let text = fs_err::read_to_string(path)?;
    Ok(text.trim().lines().map(str::trim_end).collect::<Vec<_>>().join("\n"))
}
