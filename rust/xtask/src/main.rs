//! `cargo xtask`: builds, runs, tests and exports the game.

mod addon;
mod browser_tests;
mod calibration;
mod checks;
mod conda;
mod cross;
mod emscripten;
mod export;
mod files;
mod godot;
mod godot_api;
mod inspect;
mod library;
mod licences;
mod platform;
mod process;
mod python;
mod test_tools;
mod toolchain;
mod web;
mod workspace;

use std::ffi::OsString;
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;

use crate::godot::Godot;
use crate::library::Build;
use crate::platform::Platform;
use crate::process::Run;

/// Builds, runs, tests and exports Xiangqi.
#[derive(Parser)]
#[command(name = "cargo xtask", bin_name = "cargo xtask")]
enum Task {
    /// Build the game and run it
    Play {
        /// Export it for the web instead, and serve it to this machine's browser
        #[arg(long)]
        web: bool,
        #[command(flatten)]
        rest: Forwarded,
    },
    /// Build the game and open it in the Godot editor
    Editor(Forwarded),
    /// Build the extension and import the Godot project
    Build,
    /// Run the formatters, the linters and the tests
    Test(checks::Arguments),
    /// Build for Windows, ARM, Android and Apple's systems, and run what Debian can run
    TestPlatforms(cross::Arguments),
    /// Export the web app, and test it in Chromium
    TestWeb(browser_tests::Arguments),
    /// Export the game to dist/PLATFORM
    Export { platform: Platform },
    /// Build and stage a platform's release library, without exporting
    Library {
        platform: Platform,
        /// Stage the editor's library instead, for every processor of the platform
        #[arg(long)]
        editor: bool,
    },
    /// Type-check the extension for other systems
    CheckTargets {
        /// Rust targets [default: those of Android, iOS, macOS and Windows]
        targets: Vec<String>,
    },
    /// Make the add-on's zip in dist/
    Package(addon::Arguments),
    /// Rewrite the list of the licences of the crates in the extension
    Licences,
    /// Rewrite the part of Godot's API that gdext compiles, after the extension names a new class
    GodotApi,
    /// Bring the levels, the puzzles' ratings and the score's scale up to date with the engine
    Calibrate(calibration::Arguments),
    /// Retake the manual's screenshots
    Screenshots(Forwarded),
    /// Measure the running game
    Bench(Forwarded),
    /// Find or fetch the Godot editor, and print its path
    Godot,
    /// Download and install Godot's official export templates
    Templates,
}

#[derive(clap::Args)]
struct Forwarded {
    /// Passed on to the program
    #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
    arguments: Vec<OsString>,
}

fn main() -> ExitCode {
    match run(Task::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(task: Task) -> Result<()> {
    match task {
        Task::Play { web: true, .. } => {
            export::run(Platform::Web)?;
            web::server::serve(&export::folder(Platform::Web))
        }
        Task::Play { rest, .. } => build()?.in_project().args(rest.arguments).run(),
        Task::Editor(rest) => build()?.in_project().arg("--editor").args(rest.arguments).run(),
        Task::Build => {
            let godot = build()?;
            eprintln!("Ready: {} --path godot", godot.path().display());
            Ok(())
        }
        Task::Test(arguments) => checks::run(&arguments),
        Task::TestPlatforms(arguments) => cross::run(&arguments),
        Task::TestWeb(arguments) => browser_tests::run(&arguments),
        Task::Export { platform } => export::run(platform),
        Task::Library { platform, editor } => {
            toolchain::require(toolchain::missing_for(platform)?)?;
            library::stage(platform, if editor { Build::Editor } else { Build::Release })
        }
        Task::CheckTargets { targets } => library::check_targets(&targets),
        Task::Package(arguments) => addon::package(&arguments),
        Task::Licences => licences::write(),
        Task::GodotApi => godot_api::write(),
        Task::Calibrate(arguments) => calibration::run(&arguments),
        Task::Screenshots(rest) => run_against_game("screenshots", rest),
        Task::Bench(rest) => run_against_game("app-bench", rest),
        Task::Godot => Godot::find().map(|godot| println!("{}", godot.path().display())),
        Task::Templates => godot::install_templates(&Godot::find()?),
    }
}

fn build() -> Result<Godot> {
    let godot = Godot::find()?;
    library::prepare_project(&godot)?;
    Ok(godot)
}

/// Runs one of the programs in `tests/`, which drive the real game.
fn run_against_game(program: &str, rest: Forwarded) -> Result<()> {
    test_tools::provide_programs(&[])?;
    let mut cargo = test_tools::cargo_with(&build()?)?;
    // With no package named, Cargo reuses the libraries that were built for the whole workspace.
    cargo.args(["run", "--bin", program, "--"]);
    cargo.args(rest.arguments).run()
}
