//! `cargo xtask test-platforms`: what an x86_64 Debian machine can prove about other systems.

mod games;
mod links;
mod rust;
mod wine;

use std::env::consts::ARCH;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::ValueEnum;

use crate::process::variable;
use crate::test_tools::{self, Program};
use crate::{godot, workspace};

const MINGW: Program = ("x86_64-w64-mingw32-gcc", "gcc-mingw-w64-x86-64");
const MINGW_CPP: Program = ("x86_64-w64-mingw32-g++-posix", "g++-mingw-w64-x86-64-posix");
const WINE: Program = ("wine", "wine");
/// Unlike the C compiler's package, this one brings the C library with it.
const ARM_GCC: Program = ("aarch64-linux-gnu-g++", "g++-aarch64-linux-gnu");

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// The parts to run [default: all]
    parts: Vec<Part>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Part {
    /// Link the extension for Android on arm64
    Android,
    /// Link the editor's library for both of macOS's processors, and join the two
    Macos,
    /// Link the extension for iOS
    Ios,
    /// Play the arm64 export against the computer under qemu
    Arm64,
    /// Run the crates' tests under Wine
    WindowsCrates,
    /// Click on the Windows export under Wine, kill it and resume
    WindowsGame,
}

impl Part {
    fn programs(self) -> &'static [Program] {
        match self {
            Self::Android => &[ARM_GCC],
            Self::Macos => &[("llvm-config", "llvm")],
            Self::Ios => &[],
            Self::Arm64 => &[ARM_GCC, ("qemu-aarch64", "qemu-user")],
            Self::WindowsCrates => &[MINGW, WINE],
            Self::WindowsGame => &[MINGW, MINGW_CPP, WINE, ("scons", "scons"), ("bzip2", "bzip2")],
        }
    }

    fn run(self) -> Result<()> {
        match self {
            Self::Android => links::android(),
            Self::Macos => links::macos(),
            Self::Ios => links::ios(),
            Self::Arm64 => games::arm64(),
            Self::WindowsCrates => wine::test_crates(),
            Self::WindowsGame => games::windows(),
        }
    }
}

/// Runs every part, whatever became of those before it. All that they build is kept for next time.
pub(crate) fn run(arguments: &Arguments) -> Result<()> {
    ensure!(godot::is_debian() && ARCH == "x86_64", "this needs Debian on x86_64");
    let parts = if arguments.parts.is_empty() { Part::value_variants() } else { &arguments.parts };
    let programs: Vec<_> = parts.iter().flat_map(|part| part.programs()).copied().collect();
    test_tools::provide_programs(&programs)?;

    let mut failed = Vec::new();
    for part in parts {
        let name = part.to_possible_value().unwrap_or_default().get_name().to_owned();
        match part.run() {
            Ok(()) => eprintln!("{name}: passed"),
            Err(error) => {
                eprintln!("{name}: FAILED: {error:#}");
                failed.push(name);
            }
        }
    }
    ensure!(failed.is_empty(), "to try again: cargo xtask test-platforms {}", failed.join(" "));
    Ok(())
}

/// Where these builds go. They are not fit to ship, so none is staged in the add-on.
fn folder() -> Result<PathBuf> {
    let target = variable("CARGO_TARGET_DIR").map(std::path::absolute).transpose()?;
    Ok(target.unwrap_or_else(|| workspace::root().join("target")).join("platforms"))
}
