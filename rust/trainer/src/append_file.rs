//! A file that only grows, and that an interrupted run can go on with.

use std::fs::{File, OpenOptions};
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result};

pub(crate) struct AppendFile {
    file: File,
    /// What an error begins with.
    failure: String,
}

impl AppendFile {
    /// Opens a file of `contents` after its last whole entry, which `whole_bytes` finds. A new file
    /// gets its `mark`.
    pub(crate) fn resume(
        path: &Path,
        contents: &str,
        mark: &[u8],
        whole_bytes: impl FnOnce(&File) -> Result<u64>,
    ) -> Result<Self> {
        let failure = format!("cannot add {contents} to {}", path.display());
        let open = || {
            let mut file = OpenOptions::new()
                .read(true)
                .write(true)
                .create(true)
                .truncate(false)
                .open(path)?;
            if file.metadata()?.len() == 0 {
                file.write_all(mark)?;
            } else {
                file.set_len(whole_bytes(&file)?)?;
            }
            // Windows cannot shorten a file that is open for appending.
            anyhow::Ok(OpenOptions::new().append(true).open(path)?)
        };
        Ok(Self { file: open().with_context(|| failure.clone())?, failure })
    }

    pub(crate) fn append(&mut self, bytes: &[u8]) -> Result<()> {
        self.file.write_all(bytes).with_context(|| self.failure.clone())
    }
}
