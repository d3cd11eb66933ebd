//! Reading and writing whole files.

use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, anyhow};
use atomic_write_file::AtomicWriteFile;
use xiangqi_engine::training::Network;

pub(crate) fn read_network(path: &Path) -> Result<Network> {
    Network::read(path).map_err(|reason| anyhow!("cannot read {}: {reason}", path.display()))
}

/// Replaces the file in one step, so that an interrupted run leaves the earlier one whole.
pub(crate) fn replace(path: &Path, contents: &[u8]) -> Result<()> {
    let write = || -> std::io::Result<()> {
        let mut file = AtomicWriteFile::open(path)?;
        file.write_all(contents)?;
        file.commit()
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}
