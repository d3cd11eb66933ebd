//! `cargo xtask test`: every check, the quick ones first.

use std::ffi::OsString;

use anyhow::Result;

use crate::godot::Godot;
use crate::process::{Run, variable};
use crate::python::{self, GDTOOLKIT, MYPY, RUFF};
use crate::workspace::{self, EXTENSION};
use crate::{files, library, licences, test_tools};

/// Generators of the art, which are left as they are. Any other script is checked.
const UNTYPED_PYTHON: [&str; 5] =
    ["make_art.py", "make_icons.py", "make_sounds.py", "make_themes.py", "paths.py"];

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
    test_tools::provide_programs(&[])?;
    let godot = Godot::find()?;

    lint_scripts()?;
    lint_python()?;
    workspace::cargo().args(["fmt", "--all", "--check"]).run()?;
    licences::check()?;
    clippy(&["--workspace", "--exclude", EXTENSION, "--test", "platforms"])?;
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
    python::module(GDTOOLKIT, "gdtoolkit.linter")?.args(&scripts).run()?;
    python::module(GDTOOLKIT, "gdtoolkit.formatter")?.arg("--check").args(&scripts).run()
}

fn lint_python() -> Result<()> {
    let mut scripts = files::under(&workspace::root().join("tests"))?;
    scripts.extend(files::under(&workspace::project())?);
    scripts.retain(|file| {
        file.extension().is_some_and(|extension| extension == "py")
            && !UNTYPED_PYTHON.iter().any(|name| file.ends_with(name))
    });
    for task in [&["check", "--extend-select=I,B,UP"][..], &["format", "--check"]] {
        let mut ruff = python::module(RUFF, "ruff")?;
        ruff.args(task)
            .args(["--quiet", "--no-cache", "--line-length=100"])
            .args(&scripts)
            .run()?;
    }
    let mut mypy = python::module(MYPY, "mypy")?;
    // fontTools has no types, and need not be installed.
    mypy.args(["--strict", "--ignore-missing-imports", "--no-warn-unused-ignores"]);
    mypy.args(["--untyped-calls-exclude=paths", "--follow-imports=silent", "--cache-dir"]);
    mypy.arg(workspace::cache()?.join("mypy-cache")).args(&scripts).run()
}

fn clippy(packages: &[&str]) -> Result<()> {
    let mut cargo = workspace::cargo();
    cargo.args(["clippy", "--all-targets"]).args(packages).args(["--", "-D", "warnings"]).run()
}
