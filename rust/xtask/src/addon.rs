//! The add-on's zip, in the layout of Godot's Asset Library.

use std::io::Write;
use std::path::Path;

use anyhow::Result;
use clap::ValueEnum;
use zip::write::SimpleFileOptions;

use crate::godot::Godot;
use crate::platform::Platform;
use crate::{files, library, licences, workspace};

/// Builds this machine's libraries, and packs them with any that are staged for other platforms.
pub(crate) fn package() -> Result<()> {
    library::prepare_project(&Godot::find()?)?;
    library::stage_release(Platform::host()?)?;

    let name = format!("xiangqi-addon-{}.zip", env!("CARGO_PKG_VERSION"));
    let destination = workspace::root().join("dist").join(name);
    let scratch = files::scratch_beside(&destination)?;
    let unfinished = scratch.path().join("addon.zip");
    write_zip(&unfinished)?;
    fs_err::rename(unfinished, &destination)?;

    for platform in Platform::value_variants() {
        if !platform.libraries().iter().all(|library| library.path("release").exists()) {
            eprintln!("note: no library for {} is staged", platform.preset());
        }
    }
    println!("{}", destination.display());
    Ok(())
}

fn write_zip(path: &Path) -> Result<()> {
    let mut zip = zip::ZipWriter::new(fs_err::File::create(path)?);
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
    add(Path::new("licences.txt"), licences::text()?.as_bytes())?;
    zip.finish()?;
    Ok(())
}
