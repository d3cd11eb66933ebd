//! Building the extension, and staging it where Godot loads it.

use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result};
use serde_json::Value;

use crate::godot::Godot;
use crate::platform::Platform;
use crate::process::Run;
use crate::workspace::{self, EXTENSION};
use crate::{files, inspect, toolchain};

/// Selects the extension as the editor loads it. Cargo commands that use the same words share
/// their build of gdext.
pub(crate) const FOR_EDITOR: [&str; 4] = ["--package", EXTENSION, "--features", "editor-docs"];

/// After this, Godot runs the project.
pub(crate) fn prepare_project(godot: &Godot) -> Result<()> {
    let destination = Platform::host()?.libraries()[0].path("debug");
    files::replace(&build(workspace::cargo().arg("build").args(FOR_EDITOR))?, &destination)?;
    godot.import()
}

pub(crate) fn stage_release(platform: Platform) -> Result<()> {
    for library in platform.libraries() {
        let destination = library.path("release");
        let builds = library.targets.iter().map(|target| build_release(target));
        match builds.collect::<Result<Vec<_>>>()?.as_slice() {
            [single] => files::replace(single, &destination)?,
            slices => {
                let scratch = tempfile::tempdir()?;
                let universal = scratch.path().join("universal.dylib");
                Command::new("lipo")
                    .args(slices)
                    .args(["-create", "-output"])
                    .arg(&universal)
                    .run()?;
                files::replace(&universal, &destination)?;
            }
        }
        eprintln!("Staged {}", destination.display());
    }
    Ok(())
}

fn build_release(target: &str) -> Result<PathBuf> {
    let mut cargo = workspace::cargo();
    cargo.args(["build", "--release", "--package", EXTENSION]);
    toolchain::aim(&mut cargo, target)?;
    let library = build(&mut cargo)?;
    inspect::check(&fs_err::read(&library)?, target)
        .with_context(|| format!("Godot could not load {}", library.display()))?;
    Ok(library)
}

/// Runs a `cargo build`, and returns the library wherever Cargo's settings put it.
fn build(cargo: &mut Command) -> Result<PathBuf> {
    let messages = cargo.arg("--message-format=json-render-diagnostics").read()?;
    let messages = messages.lines().filter_map(|line| serde_json::from_str::<Value>(line).ok());
    messages
        .filter(|message| message["target"]["name"] == EXTENSION.replace('-', "_"))
        .flat_map(|message| message["filenames"].as_array().cloned().unwrap_or_default())
        .filter_map(|name| name.as_str().map(PathBuf::from))
        .find(|file| file.extension().is_some_and(|it| it == "so" || it == "dll" || it == "dylib"))
        .context("Cargo built no library")
}

/// Type-checks the extension, which needs each target's standard library but no SDK.
pub(crate) fn check_targets(chosen: &[String]) -> Result<()> {
    let platforms = [Platform::Android, Platform::Ios, Platform::Macos].into_iter();
    let usual = platforms.flat_map(Platform::targets).chain(["x86_64-pc-windows-msvc"]);
    let usual: Vec<_> = usual.collect();
    let targets =
        if chosen.is_empty() { usual } else { chosen.iter().map(String::as_str).collect() };
    toolchain::require(toolchain::missing_standard_libraries(&targets)?)?;
    let mut cargo = workspace::cargo();
    cargo.args(["check", "--package", EXTENSION]);
    cargo.args(targets.iter().flat_map(|target| ["--target", target])).run()?;
    eprintln!("The extension type-checks for {}", targets.join(", "));
    Ok(())
}
