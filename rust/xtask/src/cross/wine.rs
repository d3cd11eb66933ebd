//! Running Rust's Windows programs under Wine.

use std::process::Command;

use anyhow::Result;

use super::rust::{self, WINDOWS};
use crate::process::Run;
use crate::{files, workspace};

/// Every other crate is one that players or their programs run.
const LEFT_OUT: [&str; 4] = [workspace::EXTENSION, "xiangqi-tests", "xiangqi-trainer", "xtask"];
/// Rust's standard library takes its random numbers from a library that Wine 8 lacks.
const RANDOM_NUMBERS: &str = "#include <windows.h>\n#include <ntsecapi.h>\n\
    __declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE data, SIZE_T size) {\n\
    return RtlGenRandom(data, size);\n}\n";

pub(super) fn test_crates() -> Result<()> {
    let mut cargo = rust::cargo("test", WINDOWS, &[])?;
    cargo.args(["--no-fail-fast", "--lib", "--bins", "--tests"]);
    cargo.arg("--workspace").args(LEFT_OUT.iter().flat_map(|name| ["--exclude", name]));
    cargo.env("CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUNNER", "wine");
    cargo.env("WINEPREFIX", workspace::cache()?.join("wine-prefix"));
    configure(&mut cargo)?.run()
}

/// Sets the variables with which Wine, started by `command`, runs our programs and asks nothing.
pub(super) fn configure(command: &mut Command) -> Result<&mut Command> {
    let folder = workspace::cache()?.join("wine-libraries");
    files::fill_once(&folder, || {
        fs_err::write(folder.join("random.c"), RANDOM_NUMBERS)?;
        let mut gcc = Command::new(super::MINGW.0);
        gcc.args(["-shared", "random.c", "-o", "bcryptprimitives.dll"]).current_dir(&folder).run()
    })?;
    command.env("WINEPATH", folder).env("WINEDEBUG", "-all").env("LC_ALL", "C.UTF-8");
    Ok(command.env("WINEDLLOVERRIDES", "mscoree,mshtml,winemenubuilder.exe="))
}
