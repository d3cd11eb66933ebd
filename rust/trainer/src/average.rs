//! The mean of networks that were trained from one start, which errs less than each of them.

use std::path::PathBuf;

use anyhow::Result;

use crate::files;
use crate::model::Model;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// Networks that were trained from the same one
    #[arg(required = true)]
    networks: Vec<PathBuf>,
    /// The network to write
    #[arg(long)]
    out: PathBuf,
}

pub(crate) fn run(arguments: &Arguments) -> Result<()> {
    let (mut mean, share) = (Model::zero(), 1.0 / arguments.networks.len() as f32);
    for path in &arguments.networks {
        let mut model = Model::from_network(&files::read_network(path)?);
        for (sum, weight) in mean.weights().zip(model.weights()) {
            *sum += *weight * share;
        }
    }
    files::replace(&arguments.out, &mean.to_network().to_bytes())
}
