//! Exporting the game for one platform.

mod contents;
mod mobile;

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use crate::godot::{self, Godot, Template};
use crate::library::Build;
use crate::platform::Platform;
use crate::{files, library, toolchain, web, workspace};

pub(crate) fn run(platform: Platform) -> Result<()> {
    let godot = Godot::find()?;
    let template = Template::find(&godot, platform)?;
    let mut missing = toolchain::missing_for(platform)?;
    missing.extend(mobile::missing_for(platform)?);
    if let Template::Missing(what) = &template {
        missing.push(what.clone());
    }
    toolchain::require(missing).with_context(|| format!("cannot export {}", platform.preset()))?;

    let mut export = godot.in_project();
    let _template_folder = template.provide(&godot, platform, &mut export)?;
    library::prepare_project(&godot)?;
    library::stage(platform, Build::Release)?;
    write(&mut export, platform, &folder(platform))
}

/// Where [`run`] puts the export.
pub(crate) fn folder(platform: Platform) -> PathBuf {
    workspace::root().join("dist").join(platform.output().0)
}

/// Has Godot, which is pointed at a project with the library staged, export into `folder`.
pub(crate) fn write(godot: &mut Command, platform: Platform, folder: &Path) -> Result<()> {
    files::recreate(folder)?;
    godot.args(["--export-release", platform.preset()]).arg(folder.join(platform.output().1));
    godot::run_headless(godot).context("the export failed")?;
    contents::check(platform, folder)?;
    if platform == Platform::Web {
        web::site::assemble(folder)?;
    }
    eprintln!("Exported to {}", folder.display());
    Ok(())
}
