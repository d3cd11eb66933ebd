//! Python packages, installed in the cache on first use.

use std::env::consts::OS;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result};

use crate::process::Run;
use crate::{files, workspace};

// Another version of a linter may judge differently.
pub(crate) const GDTOOLKIT: &str = "gdtoolkit==4.5.0";
pub(crate) const RUFF: &str = "ruff==0.17.8";
pub(crate) const MYPY: &str = "mypy==2.5.0";

/// On Windows `python3` is usually a shortcut to the shop.
fn python() -> Command {
    Command::new(if OS == "windows" { "python" } else { "python3" })
}

/// The folder that holds a package, named with its version as pip takes it.
pub(crate) fn install(package: &str) -> Result<PathBuf> {
    let advice = || {
        format!("{package} needs Python 3 with pip: on Debian, `sudo apt-get install python3-pip`")
    };
    let version = python().arg("--version").read().with_context(advice)?;
    let version = version.trim().replace(' ', "-").to_lowercase();
    let folder = workspace::cache()?.join(format!("{}-{version}", package.replace("==", "-")));
    files::fill_once(&folder, || {
        eprintln!("Installing {package} into {}", folder.display());
        let mut pip = python();
        pip.args(["-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--target"]);
        pip.arg(&folder).arg(package).run().with_context(advice)
    })?;
    Ok(folder)
}

/// Runs a package's module in the root of the checkout.
pub(crate) fn module(package: &str, module: &str) -> Result<Command> {
    let mut command = python();
    command.args(["-m", module]).current_dir(workspace::root());
    command.env("PYTHONPATH", install(package)?).env("PYTHONUTF8", "1");
    Ok(command)
}
