//! Building the extension, and staging it where Godot loads it.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::emscripten::Emscripten;
use crate::godot::Godot;
use crate::platform::Platform;
use crate::process::Run;
use crate::workspace::{self, EXTENSION};
use crate::{files, inspect, toolchain};

/// Selects every crate, with the extension as the editor loads it. Cargo chooses the features of
/// each dependency from the whole selection, so commands that use these words share one build.
pub(crate) const EVERY_CRATE: [&str; 3] =
    ["--workspace", "--features", "xiangqi-godot/editor-docs"];

/// Selects only the extension as the editor loads it, for another processor or system.
pub(crate) const FOR_EDITOR: [&str; 4] = ["--package", EXTENSION, "--features", "editor-docs"];

const LIBRARY_ENDINGS: [&str; 4] = ["so", "dll", "dylib", "wasm"];

/// After this, Godot runs the project.
pub(crate) fn prepare_project(godot: &Godot) -> Result<()> {
    let destination = Platform::host()?.libraries()[0].path("debug");
    files::replace(&build(&mut for_this_editor())?, &destination)?;
    godot.import()
}

fn for_this_editor() -> Command {
    let mut cargo = workspace::cargo();
    cargo.args(["build", "--lib"]).args(EVERY_CRATE);
    cargo
}

/// The two builds of the extension that are handed out.
#[derive(Clone, Copy)]
pub(crate) enum Build {
    Editor,
    Release,
}

impl Build {
    /// The word for it in a library's name.
    pub(crate) fn profile(self) -> &'static str {
        match self {
            Self::Editor => "debug",
            Self::Release => "release",
        }
    }
}

/// Builds a platform's libraries for all its processors.
pub(crate) fn stage(platform: Platform, kind: Build) -> Result<()> {
    ensure!(
        platform.has_editor() || matches!(kind, Build::Release),
        "the add-on has no editor's library for {}",
        platform.preset()
    );
    for library in platform.libraries() {
        let builds = library.targets.iter().map(|target| {
            let mut cargo = workspace::cargo();
            match kind {
                Build::Editor if *target == toolchain::host_target()? => {
                    return build(&mut for_this_editor());
                }
                Build::Release if platform == Platform::Web => {
                    return build(&mut Emscripten::provide()?.extension_build()?);
                }
                Build::Editor => cargo.arg("build").args(FOR_EDITOR),
                Build::Release => cargo.args(["build", "--release", "--package", EXTENSION]),
            };
            toolchain::aim(&mut cargo, target)?;
            build(&mut cargo)
        });
        let (builds, staged) = (builds.collect::<Result<Vec<_>>>()?, library.path(kind.profile()));
        assemble(&builds, library.targets, Path::new("lipo"), &staged)?;
        eprintln!("Staged {}", staged.display());
    }
    Ok(())
}

/// Makes one library of the builds for `targets`, if Godot could load it.
pub(crate) fn assemble(
    builds: &[PathBuf],
    targets: &[&str],
    lipo: &Path,
    destination: &Path,
) -> Result<()> {
    let scratch = tempfile::tempdir()?;
    let universal = scratch.path().join("universal.dylib");
    let whole = if let [single] = builds {
        single
    } else {
        Command::new(lipo).args(builds).args(["-create", "-output"]).arg(&universal).run()?;
        &universal
    };
    inspect::check_file(whole, targets)?;
    files::replace(whole, destination)
}

/// Runs a `cargo build`, and returns the library wherever Cargo's settings put it.
pub(crate) fn build(cargo: &mut Command) -> Result<PathBuf> {
    let messages = cargo.arg("--message-format=json-render-diagnostics").read()?;
    let messages = messages.lines().filter_map(|line| serde_json::from_str::<Value>(line).ok());
    messages
        .filter(|message| message["target"]["name"] == EXTENSION.replace('-', "_"))
        .flat_map(|message| message["filenames"].as_array().cloned().unwrap_or_default())
        .filter_map(|name| name.as_str().map(PathBuf::from))
        .find(|file| LIBRARY_ENDINGS.iter().any(|ending| file.extension() == Some(ending.as_ref())))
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
    // Nothing is linked, so SQLite can be taken as built. Building it needs each target's C compiler.
    cargo.env("LIBSQLITE3_SYS_USE_PKG_CONFIG", "1").env("SQLITE3_LIB_DIR", workspace::root());
    cargo.args(["check", "--package", EXTENSION]);
    cargo.args(targets.iter().flat_map(|target| ["--target", target])).run()?;
    eprintln!("The extension type-checks for {}", targets.join(", "));
    Ok(())
}
