//! Exporting the game for Windows and arm64, for `tests/tests/platforms.rs` to play.

use std::path::Path;
use std::process::Command;

use anyhow::Result;

use super::rust::{self, WINDOWS};
use super::wine;
use crate::godot::{self, Godot};
use crate::platform::Platform;
use crate::process::Run;
use crate::workspace::{self, EXTENSION};
use crate::{export, files, inspect, library, test_tools};

pub(super) fn windows() -> Result<()> {
    let template = godot::windows_template()?;
    let mut test = export_for_test(Platform::Windows, WINDOWS, &[], &template)?;
    wine::configure(&mut test)?.args(["--exact", "windows"]).run()
}

pub(super) fn arm64() -> Result<()> {
    let root = godot::arm64_root()?;
    let template = root.join("usr/bin/godot-template-release");
    let (target, flags) = ("aarch64-unknown-linux-gnu", ["-Clinker=aarch64-linux-gnu-gcc"]);
    let mut test = export_for_test(Platform::LinuxArm64, target, &flags, &template)?;
    test.env("QEMU_LD_PREFIX", root).args(["--exact", "arm64"]).run()
}

/// Exports from a copy of the project, and returns the command that tests the result.
fn export_for_test(
    platform: Platform,
    target: &str,
    flags: &[&str],
    template: &Path,
) -> Result<Command> {
    let built =
        library::build(rust::cargo("build", target, flags)?.args(["--package", EXTENSION]))?;
    inspect::check_file(&built, &[target])?;
    let godot = Godot::find()?;
    library::prepare_project(&godot)?;

    let folder = super::folder()?.join(platform.output().0);
    let (project, game) = (folder.join("project"), folder.join("game"));
    files::recreate(&folder)?;
    Command::new("cp").arg("--archive").arg(workspace::project()).arg(&project).run()?;
    files::replace(&built, &platform.libraries()[0].path_in(&project, "release"))?;
    let mut export = godot.in_folder(&project);
    let _template_folder = godot::lend_template(&godot, platform, template, &mut export)?;
    export::write(&mut export, platform, &game)?;

    let mut test = test_tools::cargo_with(&godot)?;
    test.args(["test", "--package", "xiangqi-tests", "--test", "platforms", "--", "--nocapture"]);
    test.env("XIANGQI_EXPORT", game.join(platform.output().1));
    Ok(test)
}
