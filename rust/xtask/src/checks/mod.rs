//! `cargo xtask test`: every check, the quick ones first.

mod quick;

use std::ffi::OsString;

use anyhow::Result;

use crate::godot::Godot;
use crate::library::EVERY_CRATE;
use crate::process::{Run, variable};
use crate::python::{self, GDTOOLKIT, MYPY, RUFF};
use crate::{files, library, licences, test_tools, workspace};

/// Generators of the art, which are left as they are. Any other script is checked.
const UNTYPED_PYTHON: [&str; 5] =
    ["make_art.py", "make_icons.py", "make_sounds.py", "make_themes.py", "paths.py"];

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// Run the linters, but only the tests of the crates edited since the last commit, and the board's
    #[arg(long, conflicts_with_all = ["full", "filter"])]
    quick: bool,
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

    // The scripts' linters use one core, and Cargo often leaves the other idle.
    let (scripts, rust) = std::thread::scope(|scope| {
        let scripts = scope.spawn(|| lint_scripts().and_then(|()| lint_python()));
        let rust = lint_rust();
        (scripts.join(), rust)
    });
    scripts.unwrap_or_else(|panic| std::panic::resume_unwind(panic))?;
    rust?;
    library::prepare_project(&godot)?;
    if arguments.quick { quick::run(&godot) } else { run_tests(arguments, &godot) }
}

fn run_tests(arguments: &Arguments, godot: &Godot) -> Result<()> {
    let mut tests = test_tools::cargo_with(godot)?;
    tests.args(["test", "--no-fail-fast"]).args(EVERY_CRATE).args(&arguments.filter);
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
    scripts.extend(files::under(&workspace::root().join("rust/vision/training"))?);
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

fn lint_rust() -> Result<()> {
    workspace::cargo().args(["fmt", "--all", "--check"]).run()?;
    licences::check()?;
    let mut cargo = workspace::cargo();
    // Only `cargo xtask test-platforms` runs that test, so `--all-targets` leaves it out.
    cargo.args(["clippy", "--all-targets", "--test", "platforms"]).args(EVERY_CRATE);
    cargo.args(["--", "-D", "warnings"]).run()
}
