//! Reading and writing whole files.

use std::fs::File;
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, anyhow};
use xiangqi_engine::training::Network;

pub(crate) fn read_network(path: &Path) -> Result<Network> {
    Network::read(path).map_err(|reason| anyhow!("cannot read {}: {reason}", path.display()))
}

/// Replaces the file in one step, so that an interrupted run leaves the earlier one whole.
pub(crate) fn replace(path: &Path, contents: &[u8]) -> Result<()> {
    let write = || -> std::io::Result<()> {
        // `create_new` gives the usual permissions, not a temporary file's.
        let mut draft =
            tempfile::Builder::new().make_in(path.with_file_name(""), |it| File::create_new(it))?;
        draft.write_all(contents)?;
        Ok(draft.into_temp_path().persist(path)?)
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}
