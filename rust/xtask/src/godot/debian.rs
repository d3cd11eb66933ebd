//! Godot from Debian's own packages, unpacked into the cache without root.
//!
//! Only a suite newer than Debian 13 has Godot 4, and its programs need that suite's C library.
//! So every dependency is unpacked too, and the programs are patched to load those.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use super::apt::Apt;
use crate::process::Run;
use crate::{files, workspace};

pub(super) const SUITE: &str = "forky";
/// Each is a package and the program in it.
const PROGRAMS: [&str; 3] = ["godot", "godot-template-debug", "godot-template-release"];
/// The system's OpenGL drivers cannot be mixed with the newer C library.
const SUPPORT: [&str; 4] = ["libgl1", "libgl1-mesa-dri", "libglx-mesa0", "patchelf"];

/// The cached editor, fetched on first use.
pub(super) fn editor() -> Result<PathBuf> {
    let root = workspace::cache()?.join(format!("godot-{SUITE}"));
    files::fill_once(&root, || {
        eprintln!("Fetching Godot from Debian {SUITE} into {}", root.display());
        Apt::with_programs(SUITE, None)?.unpack(&[&PROGRAMS[..], &SUPPORT].concat(), &root)?;
        relocate(&root)
    })?;
    Ok(root.join("usr/bin/godot"))
}

/// A root for qemu that holds the arm64 release template and its libraries.
pub(crate) fn arm64_root() -> Result<PathBuf> {
    let root = workspace::cache()?.join(format!("godot-{SUITE}-arm64"));
    files::fill_once(&root, || {
        eprintln!("Fetching Godot's arm64 template from Debian {SUITE} into {}", root.display());
        Apt::with_programs(SUITE, Some("arm64"))?.unpack(&["godot-template-release"], &root)?;
        Command::new("ln").args(["-s", "usr/lib"]).arg(root.join("lib")).run()
    })?;
    Ok(root)
}

/// Points the programs at the unpacked loader and libraries. `LD_LIBRARY_PATH` would also reach
/// the outside engines that the game starts.
fn relocate(root: &Path) -> Result<()> {
    let folder = root.join(format!("usr/lib/{}-linux-gnu", std::env::consts::ARCH));
    let mut libraries = files::under(&folder)?;
    libraries.retain(|file| file.parent() == Some(&folder));
    let named = |file: &Path, part: &str| {
        file.file_name().is_some_and(|name| name.to_string_lossy().contains(part))
    };
    let loader = libraries.iter().find(|file| named(file, "ld-linux"));
    let loader = loader.context("Debian's packages hold no dynamic loader")?;
    let patchelf = |file: &Path| {
        let mut command = Command::new(loader);
        command.arg("--library-path").arg(&folder).arg(root.join("usr/bin/patchelf")).arg(file);
        command
    };

    // A library with a search path of its own would ignore the program's.
    for library in libraries.iter().filter(|file| named(file, ".so.")) {
        if !patchelf(library).arg("--print-rpath").read()?.trim().is_empty() {
            patchelf(library).arg("--remove-rpath").run()?;
        }
    }
    let search_path = std::env::join_paths([&folder, &folder.join("pulseaudio")])?;
    for program in PROGRAMS {
        let mut patch = patchelf(&root.join("usr/bin").join(program));
        patch.arg("--set-interpreter").arg(loader);
        patch.args(["--force-rpath", "--set-rpath"]).arg(&search_path).run()?;
    }
    Ok(())
}
