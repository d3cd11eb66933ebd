//! The add-on's zip, in the layout of Godot's Asset Library.

use std::io::{Seek, Write};
use std::path::Path;

use anyhow::{Result, ensure};
use clap::ValueEnum;
use zip::write::SimpleFileOptions;

use crate::godot::Godot;
use crate::library::Build;
use crate::platform::Platform;
use crate::{files, inspect, library, licences, toolchain, workspace};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// Fail unless every platform's libraries are staged
    #[arg(long)]
    all_platforms: bool,
}

/// Builds this machine's libraries, and packs them with any that are staged for other platforms.
pub(crate) fn package(arguments: &Arguments) -> Result<()> {
    let host = Platform::host()?;
    toolchain::require(toolchain::missing_for(host)?)?;
    library::prepare_project(&Godot::find()?)?;
    // The import's library suits this machine's processor only.
    library::stage(host, Build::Editor)?;
    library::stage(host, Build::Release)?;

    let absent = check_staged()?;
    ensure!(!arguments.all_platforms || absent.is_empty(), "not staged: {}", absent.join(", "));
    if !absent.is_empty() {
        eprintln!("note: the zip lacks {}", absent.join(", "));
    }
    let name = format!("xiangqi-addon-{}.zip", env!("CARGO_PKG_VERSION"));
    let destination = workspace::root().join("dist").join(name);
    files::write_whole(&destination, |file| write_zip(file))?;
    println!("{}", destination.display());
    Ok(())
}

/// Checks the libraries that are staged, and names those that are not.
fn check_staged() -> Result<Vec<String>> {
    let mut absent = Vec::new();
    for platform in Platform::value_variants() {
        let builds = [Some(Build::Release), platform.has_editor().then_some(Build::Editor)];
        for library in platform.libraries() {
            for path in builds.iter().flatten().map(|build| library.path(build.profile())) {
                if path.exists() {
                    inspect::check_file(&path, library.targets)?;
                } else {
                    absent.push(path.strip_prefix(workspace::addon())?.display().to_string());
                }
            }
        }
    }
    Ok(absent)
}

fn write_zip(file: impl Write + Seek) -> Result<()> {
    let mut zip = zip::ZipWriter::new(file);
    let mut add = |name: &Path, bytes: &[u8]| -> Result<()> {
        zip.start_file_from_path(
            Path::new("addons/xiangqi").join(name),
            SimpleFileOptions::default(),
        )?;
        Ok(zip.write_all(bytes)?)
    };
    let addon = workspace::addon();
    for file in files::under(&addon)? {
        // On Windows an open editor loads a copy of the library, named with a tilde.
        if !file.file_name().is_some_and(|name| name.to_string_lossy().starts_with('~')) {
            add(file.strip_prefix(&addon)?, &fs_err::read(&file)?)?;
        }
    }
    for (name, source) in [("LICENSE", "LICENSE"), ("README.md", "docs/plugin.md")] {
        add(Path::new(name), &fs_err::read(workspace::root().join(source))?)?;
    }
    add(Path::new("licences.txt"), &fs_err::read(licences::path())?)?;
    zip.finish()?;
    Ok(())
}
