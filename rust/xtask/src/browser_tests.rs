//! `cargo xtask test-web`: exports the site, and has the scripts in `tests/web` drive Chromium.

use std::ffi::OsString;
use std::process::Command;

use anyhow::Result;

use crate::platform::Platform;
use crate::process::Run;
use crate::{export, test_tools, workspace};

const PROGRAMS: [test_tools::Program; 4] =
    [("chromium", "chromium"), ("node", "nodejs"), ("npm", "npm"), ("zbarimg", "zbar-tools")];

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// Measure the site's size, start, memory and engine instead
    #[arg(long)]
    bench: bool,
    /// Run only the tests whose names have this in them
    filter: Option<OsString>,
}

pub(crate) fn run(arguments: &Arguments) -> Result<()> {
    test_tools::provide(&PROGRAMS)?;
    npm().args(["ci", "--no-audit", "--no-fund"]).run()?;
    npm().args(["run", "--silent", "lint"]).run()?;
    export::run(Platform::Web)?;

    let mut node = Command::new("node");
    node.current_dir(workspace::root().join("tests/web"));
    if arguments.bench {
        // The page's engine is compared with the native one.
        let mut cargo = workspace::cargo();
        cargo.args(["run", "--quiet", "--release", "--package", "xiangqi", "--", "bench"]);
        return node.arg("bench.js").arg(cargo.read()?.trim()).run();
    }
    node.args(["--test", "--test-concurrency=1", "--test-reporter=spec"]);
    if let Some(filter) = &arguments.filter {
        node.arg("--test-name-pattern").arg(filter);
    }
    node.run()
}

fn npm() -> Command {
    let mut npm = Command::new("npm");
    npm.current_dir(workspace::root().join("tests/web"));
    npm
}
