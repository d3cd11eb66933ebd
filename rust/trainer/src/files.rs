//! Reading and writing whole files.

use std::path::Path;

use anyhow::{Context, Result, anyhow};
use xiangqi_engine::training::Network;

pub(crate) fn read_network(path: &Path) -> Result<Network> {
    Network::read(path).map_err(|reason| anyhow!("cannot read {}: {reason}", path.display()))
}

/// Replaces the file in one step, so that an interrupted run leaves the earlier one whole.
pub(crate) fn replace(path: &Path, contents: &[u8]) -> Result<()> {
    let draft = path.with_added_extension("part");
    std::fs::write(&draft, contents)
        .and_then(|()| std::fs::rename(&draft, path))
        .with_context(|| format!("cannot write {}", path.display()))
}
