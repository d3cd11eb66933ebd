//! A Windows template to test with, built from Debian's source of Godot. It is unoptimised, and
//! lacks 3D, Vulkan, ENet and text shaping, so it is not one to ship.

use std::path::PathBuf;
use std::process::Command;

use anyhow::Result;

use super::debian::SUITE;
use super::source;
use crate::{files, workspace};

const OPTIONS: &str = "platform=windows use_mingw=yes scu_limit=32 optimize=none vulkan=no \
    d3d12=no accesskit=no sdl=no";

/// The cached template, built on first use.
pub(crate) fn windows_template() -> Result<PathBuf> {
    let folder = workspace::cache()?.join(format!("godot-{SUITE}-windows"));
    let template = folder.join("template.exe");
    files::fill_once(&folder, || {
        let built = source::build(Command::new("scons"), OPTIONS)?;
        fs_err::copy(built.join("godot.windows.template_release.x86_64.exe"), &template)?;
        Ok(())
    })?;
    Ok(template)
}
