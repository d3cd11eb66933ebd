//! The official release of Godot that the project is tested with.
//!
//! The checksums are those in `releases/` of the repository `godotengine/godot-builds`.

use std::env::consts::{ARCH, OS};
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};

use super::download;
use crate::process::variable;
use crate::{files, workspace};

pub(super) const VERSION: &str = "4.6.3.stable";
const TAG: &str = "4.6.3-stable";
const RELEASES: &str = "https://github.com/godotengine/godot/releases/download";
const TEMPLATES_SHA512: &str = "da606b61c10157844f8300172df374472665f95015495cb1a7cd132c40ede404faa96cc1016a4b9662db9909ddea69632c4948b2cd11163438dad4808881fb68";

/// The cached editor, downloaded on first use.
pub(super) fn editor() -> Result<PathBuf> {
    let (system, sha512) = match (OS, ARCH) {
        ("linux", "x86_64") => (
            "linux.x86_64",
            "a035258da32b77f966a5376f9fa29c30a6adde826a85ba918e1605bd1fc9823eba7d85f1dd5e748956bd2ba72827c0025ffa11bb82aec91128c407a2e723c99c",
        ),
        ("linux", "aarch64") => (
            "linux.arm64",
            "447381de9ccc68aa02f37e279322289f7ddf88ce9b839ed88a97c73e01cdcda46e026897e5d88722e08491f71b3d74f72dfeb22ec7e3add6fd3e9bfbbdad6751",
        ),
        ("macos", _) => (
            "macos.universal",
            "0155bbc8dcf179edab4ef08e3dbbd4480d7434ab1990cb3fb25517d453b1b65787c7fe6dfc8824b15ff25e1fdcec59e8584f765054106894fee00311868c3964",
        ),
        ("windows", _) => (
            "win64.exe",
            "d44ea7ef5bab754cacd49d581b6062836b2eea12a82e1d183aebfad9cd8c7db2bd82513337bd657d6d2d5c04d46239c0570b029faf1343e81e8a2fa7b85dd83b",
        ),
        _ => bail!("there is no download for {OS} on {ARCH}"),
    };
    let folder = editor_folder()?;
    files::fill_once(&folder, || {
        download::unpack(&url(&format!("{system}.zip")), sha512, &folder)
    })?;
    Ok(folder.join(match OS {
        "macos" => "Godot.app/Contents/MacOS/Godot".to_owned(),
        // The other program in the archive prints nothing to a terminal.
        "windows" => format!("Godot_v{TAG}_win64_console.exe"),
        _ => format!("Godot_v{TAG}_{system}"),
    }))
}

pub(super) fn editor_folder() -> Result<PathBuf> {
    Ok(workspace::cache()?.join(format!("godot-{TAG}")))
}

/// Downloads every platform's export templates into `folder`.
pub(super) fn install_templates(folder: &Path) -> Result<()> {
    let scratch = files::scratch_beside(folder)?;
    download::unpack(&url("export_templates.tpz"), TEMPLATES_SHA512, scratch.path())?;
    fs_err::create_dir_all(folder)?;
    for template in fs_err::read_dir(scratch.path().join("templates"))? {
        let template = template?;
        fs_err::rename(template.path(), folder.join(template.file_name()))?;
    }
    Ok(())
}

fn url(ending: &str) -> String {
    let releases = variable("XIANGQI_GODOT_MIRROR").unwrap_or_else(|| RELEASES.into());
    format!("{}/{TAG}/Godot_v{TAG}_{ending}", releases.to_string_lossy().trim_end_matches('/'))
}
