//! Finding the Godot editor, and running it.

mod apt;
mod debian;
mod download;
mod official;
mod source;
mod templates;
mod version;
mod web_template;
mod windows_template;

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

pub(crate) use self::apt::is_debian;
pub(crate) use self::debian::arm64_root;
pub(crate) use self::templates::{Template, install_templates, lend_template};
use self::version::{MINIMUM, Version};
pub(crate) use self::windows_template::windows_template;
use crate::process::variable;
use crate::workspace;

/// An editor that is new enough.
pub(crate) struct Godot {
    path: PathBuf,
    version: Version,
}

impl Godot {
    /// Looks at `$GODOT`, then on `PATH`, then in the cache, which it fills if need be.
    pub(crate) fn find() -> Result<Self> {
        if let Some(name) = variable("GODOT") {
            let path = which::which(&name)
                .with_context(|| format!("GODOT is {}, which is not a program", name.display()));
            return path
                .and_then(|path| Self::at(&path))
                .context("set GODOT to a Godot 4 editor, or unset it to have one fetched");
        }
        for path in ["godot", "godot4"].into_iter().flat_map(which::which_all).flatten() {
            match Self::at(&path) {
                Ok(godot) => return Ok(godot),
                Err(problem) => eprintln!("warning: {problem:#}; looking for another"),
            }
        }
        let fetched = if apt::is_debian() { debian::editor() } else { official::editor() };
        fetched.and_then(|path| Self::at(&path)).with_context(|| {
            format!("cannot fetch Godot; install {MINIMUM} or later and set GODOT to its path")
        })
    }

    fn at(path: &Path) -> Result<Self> {
        let shown = path.display();
        // Godot 3 prints its version and then reports failure, so the status says nothing.
        let output = Command::new(path).arg("--version").stdin(Stdio::null()).output();
        let output = output.with_context(|| format!("cannot run {shown}"))?;
        let version = String::from_utf8_lossy(&output.stdout).lines().find_map(Version::parse);
        let version = version.with_context(|| {
            let complaint = String::from_utf8_lossy(&output.stderr);
            format!("{shown} prints no Godot version. {complaint}").trim_end().to_owned()
        })?;
        ensure!(
            version.series >= MINIMUM,
            "{shown} is Godot {version}, which is too old: Xiangqi needs {MINIMUM} or later"
        );
        Ok(Self { path: std::path::absolute(path)?, version })
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    /// Godot, pointed at the game's project.
    pub(crate) fn in_project(&self) -> Command {
        self.in_folder(&workspace::project())
    }

    pub(crate) fn in_folder(&self, project: &Path) -> Command {
        let mut command = Command::new(&self.path);
        command.arg("--path").arg(project);
        command
    }

    pub(crate) fn import(&self) -> Result<()> {
        eprintln!("Importing the project with Godot {}", self.version);
        run_headless(self.in_project().arg("--import")).context("the import failed")
    }
}

/// Runs Godot without a window. It reports success after most errors, so its log decides.
pub(crate) fn run_headless(godot: &mut Command) -> Result<()> {
    let output = godot.arg("--headless").stdin(Stdio::null()).output()?;
    let [progress, log] = [&output.stdout, &output.stderr].map(|it| String::from_utf8_lossy(it));
    eprint!("{log}");
    let error = log.lines().chain(progress.lines()).find(|line| line.contains("ERROR:"));
    ensure!(error.is_none(), "Godot reported {}", error.unwrap_or_default().trim());
    ensure!(output.status.success(), "Godot stopped with {}:\n{progress}", output.status);
    Ok(())
}
