//! A web template built from Debian's source of Godot, for machines that cannot download the
//! official one.

use std::path::PathBuf;

use anyhow::Result;

use super::debian::SUITE;
use super::source;
use crate::emscripten::Emscripten;
use crate::{files, workspace};

const OPTIONS: &str = "platform=web dlink_enabled=yes threads=yes scu_limit=64 optimize=size";

/// Whether an earlier export has built the template, or begun to.
pub(super) fn is_begun() -> Result<bool> {
    Ok(folder()?.exists())
}

/// The cached template, built on first use.
pub(super) fn build() -> Result<PathBuf> {
    let folder = folder()?;
    let template = folder.join("template.zip");
    files::fill_once(&folder, || {
        let built = source::build(Emscripten::provide()?.scons()?, OPTIONS)?;
        fs_err::copy(built.join("godot.web.template_release.wasm32.dlink.zip"), &template)?;
        Ok(())
    })?;
    Ok(template)
}

fn folder() -> Result<PathBuf> {
    Ok(workspace::cache()?.join(format!("godot-{SUITE}-web")))
}
