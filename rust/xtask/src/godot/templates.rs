//! Export templates: the builds of Godot that run an exported game.

use std::env::consts::OS;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;

use super::{Godot, is_debian, official, web_template};
use crate::platform::Platform;
use crate::workspace;

/// Where the template of an export comes from.
pub(crate) enum Template {
    /// The editor finds it by itself.
    Installed,
    /// It goes with the editor that xtask downloaded, and is downloaded too.
    Download,
    /// The one that Debian puts beside the editor.
    Debian(PathBuf),
    /// The web's on Debian, which is built from source if the official one cannot be had.
    DownloadOrBuild,
    /// What is missing, and how to get it.
    Missing(String),
}

impl Template {
    pub(crate) fn find(godot: &Godot, platform: Platform) -> Result<Self> {
        let installed = installed_folder(godot)?.join(platform.template());
        let debian = fs_err::canonicalize(&godot.path)?.with_file_name("godot-template-release");
        Ok(if installed.is_file() {
            Self::Installed
        } else if platform == Platform::host()? && debian.is_file() {
            Self::Debian(debian)
        } else if godot.path.starts_with(official::editor_folder()?) {
            Self::Download
        } else if platform == Platform::Web && is_debian() {
            Self::DownloadOrBuild
        } else {
            let remedy = how_to_install(godot);
            Self::Missing(format!("the export template {}: {remedy}", installed.display()))
        })
    }

    /// Makes the template available to `export`. The folder returned must outlive that command.
    pub(crate) fn provide(
        self,
        godot: &Godot,
        platform: Platform,
        export: &mut Command,
    ) -> Result<Option<TempDir>> {
        match self {
            Self::Installed => Ok(None),
            Self::Download => install_templates(godot).map(|()| None),
            Self::DownloadOrBuild => {
                if !web_template::is_begun()? {
                    match install_templates(godot) {
                        Ok(()) => return Ok(None),
                        Err(error) => eprintln!("note: {error:#}; building the template instead"),
                    }
                }
                lend_template(godot, platform, &web_template::build()?, export).map(Some)
            }
            Self::Missing(what) => anyhow::bail!("missing {what}"),
            Self::Debian(template) => {
                eprintln!(
                    "note: with Debian's template the export runs only on this machine; \
                     to make one to hand out, first run `cargo xtask templates`"
                );
                lend_template(godot, platform, &template, export).map(Some)
            }
        }
    }
}

/// Makes `export` use a template that stays out of the user's own. The folder returned must
/// outlive that command.
pub(crate) fn lend_template(
    godot: &Godot,
    platform: Platform,
    template: &Path,
    export: &mut Command,
) -> Result<TempDir> {
    let data = tempfile::tempdir_in(workspace::cache()?)?;
    let folder = data.path().join(folder_in_data(godot));
    fs_err::create_dir_all(&folder)?;
    fs_err::copy(template, folder.join(platform.template()))?;
    export.env("XDG_DATA_HOME", data.path());
    Ok(data)
}

/// Puts the official templates where the editor looks for them.
pub(crate) fn install_templates(godot: &Godot) -> Result<()> {
    ensure!(
        is_known_release(godot),
        "xtask knows the templates of Godot {} only, and this is {}: {}",
        official::VERSION,
        godot.version,
        how_to_install(godot)
    );
    official::install_templates(&installed_folder(godot)?)
}

fn is_known_release(godot: &Godot) -> bool {
    godot.version.to_string() == official::VERSION
}

fn how_to_install(godot: &Godot) -> &'static str {
    if is_known_release(godot) {
        "run `cargo xtask templates`"
    } else {
        "in Godot, choose Editor > Manage Export Templates"
    }
}

fn installed_folder(godot: &Godot) -> Result<PathBuf> {
    Ok(dirs::data_dir().context("the user has no data folder")?.join(folder_in_data(godot)))
}

fn folder_in_data(godot: &Godot) -> PathBuf {
    let application = if OS == "linux" { "godot" } else { "Godot" };
    [application, "export_templates", &godot.version.to_string()].iter().collect()
}
