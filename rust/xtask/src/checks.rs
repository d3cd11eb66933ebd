//! `cargo xtask test`: every check, the quick ones first.

use std::ffi::OsString;

use anyhow::Result;

use crate::godot::Godot;
use crate::process::{Run, variable};
use crate::workspace::{self, EXTENSION};
use crate::{files, library, licences, test_tools};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// Also run the slow tests, which build packages and clones from nothing
    #[arg(long)]
    full: bool,
    /// Passed on to `cargo test`: a part of a test's name, for example
    #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
    filter: Vec<OsString>,
}

pub(crate) fn run(arguments: &Arguments) -> Result<()> {
    test_tools::require_rust_linters()?;
    test_tools::provide_programs()?;
    let godot = Godot::find()?;

    lint_scripts()?;
    workspace::cargo().args(["fmt", "--all", "--check"]).run()?;
    licences::check()?;
    clippy(&["--workspace", "--exclude", EXTENSION])?;
    clippy(&library::FOR_EDITOR)?;
    library::prepare_project(&godot)?;

    let mut tests = test_tools::cargo_with(&godot)?;
    tests.args(["test", "--workspace", "--no-fail-fast"]).args(&arguments.filter);
    if arguments.full {
        tests.args((!arguments.filter.contains(&"--".into())).then_some("--"));
        tests.arg("--include-ignored");
        if variable("XIANGQI_CORPUS").is_none() {
            eprintln!("note: XIANGQI_CORPUS is not set, so the tests that need it are left out");
            tests.args(["--skip", "corpus"]);
        }
    }
    tests.run()
}

fn lint_scripts() -> Result<()> {
    let mut scripts = files::under(&workspace::project())?;
    scripts.extend(files::under(&workspace::root().join("tests"))?);
    scripts.retain(|file| file.extension().is_some_and(|extension| extension == "gd"));
    test_tools::gdtoolkit("linter")?.args(&scripts).run()?;
    test_tools::gdtoolkit("formatter")?.arg("--check").args(&scripts).run()
}

fn clippy(packages: &[&str]) -> Result<()> {
    let mut cargo = workspace::cargo();
    cargo.args(["clippy", "--all-targets"]).args(packages).args(["--", "-D", "warnings"]).run()
}
