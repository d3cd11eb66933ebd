//! Exporting the game for one platform.

mod contents;
mod mobile;

use anyhow::{Context, Result};

use crate::godot::{self, Godot, Template};
use crate::platform::Platform;
use crate::{files, library, toolchain, workspace};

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
    library::stage_release(platform)?;

    let (folder, file) = platform.output();
    let folder = workspace::root().join("dist").join(folder);
    files::recreate(&folder)?;
    export.args(["--export-release", platform.preset()]).arg(folder.join(file));
    godot::run_headless(&mut export).context("the export failed")?;
    contents::check(platform, &folder)?;
    eprintln!("Exported to {}", folder.display());
    Ok(())
}
