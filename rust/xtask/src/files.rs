//! Listing files, and writing them so that no reader sees half a result.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use atomic_write_file::AtomicWriteFile;
use walkdir::WalkDir;

/// The files under a folder in name order, without hidden files and folders or npm's packages.
pub(crate) fn under(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = WalkDir::new(folder).sort_by_file_name().into_iter().filter_entry(|entry| {
        let name = entry.file_name().to_string_lossy();
        entry.depth() == 0 || !(name.starts_with('.') || name == "node_modules")
    });
    let entries = entries.collect::<Result<Vec<_>, _>>()?.into_iter();
    Ok(entries.filter(|entry| entry.file_type().is_file()).map(|entry| entry.into_path()).collect())
}

/// A scratch folder from which files can be renamed to `path`.
pub(crate) fn scratch_beside(path: &Path) -> Result<tempfile::TempDir> {
    let parent = path.parent().with_context(|| format!("{} has no folder", path.display()))?;
    fs_err::create_dir_all(parent)?;
    Ok(tempfile::tempdir_in(parent)?)
}

/// Copies a file in one step: overwriting a library in place crashes a Godot that has it loaded.
/// An identical file is left alone, so that an open editor does not reload it.
pub(crate) fn replace(source: &Path, destination: &Path) -> Result<()> {
    let bytes = fs_err::read(source)?;
    if fs_err::read(destination).is_ok_and(|old| old == bytes) {
        return Ok(());
    }
    write_whole(destination, |file| Ok(file.write_all(&bytes)?))
}

/// Writes a file that appears whole or not at all.
pub(crate) fn write_whole(
    path: &Path,
    write: impl FnOnce(&mut AtomicWriteFile) -> Result<()>,
) -> Result<()> {
    let failed = || format!("cannot write {}", path.display());
    fs_err::create_dir_all(path.parent().with_context(failed)?)?;
    let mut file = AtomicWriteFile::open(path).with_context(failed)?;
    write(&mut file).with_context(failed)?;
    file.commit().with_context(failed)
}

/// Fills a folder of the cache unless that was done before. An interrupted attempt starts again,
/// and a second process waits for the first.
pub(crate) fn fill_once(folder: &Path, fill: impl FnOnce() -> Result<()>) -> Result<()> {
    let lock = fs_err::File::create(folder.with_added_extension("lock"))?;
    lock.file().lock()?;
    let marker = folder.join("filled");
    if !marker.exists() {
        recreate(folder)?;
        fill()?;
        fs_err::write(marker, "")?;
    }
    Ok(())
}

/// Makes an empty folder, in place of whatever folder was there.
pub(crate) fn recreate(folder: &Path) -> Result<()> {
    if folder.exists() {
        fs_err::remove_dir_all(folder)?;
    }
    Ok(fs_err::create_dir_all(folder)?)
}

#[cfg(test)]
mod tests {
    use std::io::Read;

    use super::*;

    #[test]
    fn a_reader_of_a_replaced_file_keeps_the_old_one() -> Result<()> {
        let folder = tempfile::tempdir()?;
        let (built, staged) = (folder.path().join("built"), folder.path().join("bin/staged"));
        fs_err::write(&built, "old")?;
        replace(&built, &staged)?;
        let mut reader = fs_err::File::open(&staged)?;
        fs_err::write(&built, "new")?;
        replace(&built, &staged)?;

        let mut seen = String::new();
        reader.read_to_string(&mut seen)?;
        assert_eq!((seen.as_str(), fs_err::read_to_string(&staged)?.as_str()), ("old", "new"));
        Ok(())
    }

    #[test]
    fn a_failed_fill_starts_again_and_a_finished_one_is_kept() -> Result<()> {
        let cache = tempfile::tempdir()?;
        let folder = cache.path().join("tool-1.0");
        let failed = fill_once(&folder, || {
            fs_err::write(folder.join("half"), "")?;
            anyhow::bail!("interrupted")
        });
        assert!(failed.is_err());
        fill_once(&folder, || Ok(fs_err::write(folder.join("whole"), "")?))?;
        fill_once(&folder, || anyhow::bail!("filled twice"))?;
        assert!(folder.join("whole").exists() && !folder.join("half").exists());
        Ok(())
    }
}
