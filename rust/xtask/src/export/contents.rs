//! Checking that an export holds the extension. Godot only warns when it leaves it out.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use crate::files;
use crate::platform::Platform;

pub(super) fn check(platform: Platform, folder: &Path) -> Result<()> {
    let contents: Vec<PathBuf> = match platform {
        Platform::Macos | Platform::Android => {
            let archive = fs_err::File::open(folder.join(platform.output().1))?;
            zip::ZipArchive::new(archive)?.file_names().map(PathBuf::from).collect()
        }
        _ => files::under(folder)?,
    };
    for library in platform.libraries() {
        let staged = library.path("release");
        // For iOS, Godot wraps the library in a framework, where it has no extension.
        let name = if platform == Platform::Ios { staged.file_stem() } else { staged.file_name() };
        ensure!(
            contents.iter().any(|file| file.file_name() == name),
            "the export in {} lacks {}; see [libraries] in xiangqi.gdextension",
            folder.display(),
            name.unwrap_or_default().display()
        );
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use zip::write::SimpleFileOptions;

    use super::*;

    #[test]
    fn a_folder_needs_its_library() -> Result<()> {
        let folder = tempfile::tempdir()?;
        fs_err::write(folder.path().join("xiangqi.exe"), "")?;
        assert!(check(Platform::Windows, folder.path()).is_err());
        fs_err::write(folder.path().join("xiangqi_godot.release.x86_64.dll"), "")?;
        check(Platform::Windows, folder.path())
    }

    #[test]
    fn an_apk_needs_a_library_for_each_processor() -> Result<()> {
        let folder = tempfile::tempdir()?;
        let check_apk = |names: &[&str]| {
            let mut apk =
                zip::ZipWriter::new(fs_err::File::create(folder.path().join("xiangqi.apk"))?);
            for name in names {
                apk.start_file(name, SimpleFileOptions::default())?;
            }
            apk.finish()?;
            check(Platform::Android, folder.path())
        };
        let arm = "lib/arm64-v8a/libxiangqi_godot.release.arm64.so";
        let error = check_apk(&[arm]).unwrap_err().to_string();
        assert!(error.contains("lacks libxiangqi_godot.release.x86_64.so"), "{error}");
        check_apk(&[arm, "lib/x86_64/libxiangqi_godot.release.x86_64.so"])
    }
}
