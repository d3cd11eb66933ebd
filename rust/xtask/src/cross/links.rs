//! Linking the extension for systems whose SDKs are not here, against stand-ins for them.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;

use super::rust;
use crate::library::{self, FOR_EDITOR};
use crate::platform::Platform;
use crate::process::Run;
use crate::workspace::EXTENSION;
use crate::{inspect, python};

/// It holds the list of the functions in macOS's system library.
const ZIG: &str = "ziglang==0.15.2";
/// Nothing here is run.
const UNOPTIMISED: &str = "-Copt-level=0";

pub(super) fn android() -> Result<()> {
    let target = "aarch64-linux-android";
    let libraries = ["c", "dl", "log", "m", "unwind"].map(|name| format!("lib{name}.a"));
    let search = stand_ins("android", &libraries, "!<arch>\n")?;
    let flags = [
        UNOPTIMISED,
        &search,
        "-Clinker=aarch64-linux-gnu-gcc",
        "-Clink-arg=-nostdlib",
        // The default of older NDKs, which the project's own flag has to override.
        "-Clink-arg=-Wl,-z,max-page-size=4096",
    ];
    let built =
        library::build(rust::cargo("build", target, &flags)?.args(["--package", EXTENSION]))?;
    inspect::check_file(&built, &[target])
}

pub(super) fn macos() -> Result<()> {
    let targets: Vec<_> = Platform::Macos.targets().collect();
    let builds = targets.iter().map(|target| apple(target, "macos", &FOR_EDITOR));
    let builds = builds.collect::<Result<Vec<_>>>()?;
    let llvm = Command::new("llvm-config").arg("--bindir").read()?;
    let lipo = Path::new(llvm.trim()).join("llvm-lipo");
    library::assemble(&builds, &targets, &lipo, &super::folder()?.join("universal.dylib"))
}

pub(super) fn ios() -> Result<()> {
    let target = "aarch64-apple-ios";
    inspect::check_file(&apple(target, "ios", &["--package", EXTENSION])?, &[target])
}

fn apple(target: &str, system: &str, selection: &[&str]) -> Result<PathBuf> {
    let list = python::install(ZIG)?.join("ziglang/lib/libc/darwin/libSystem.tbd");
    let list = fs_err::read_to_string(list)?.replace("arm64e", "arm64");
    let libraries = ["System", "c", "m", "iconv"].map(|name| format!("lib{name}.tbd"));
    let search = stand_ins(system, &libraries, &list.replace("-macos", &format!("-{system}")))?;
    let flags = [UNOPTIMISED, &search, "-Clinker=rust-lld", "-Clinker-flavor=ld64.lld"];
    library::build(rust::cargo("build", target, &flags)?.args(selection))
}

/// Writes libraries that all hold `contents`, and returns the compiler's flag to find them.
fn stand_ins(system: &str, names: &[String], contents: &str) -> Result<String> {
    let folder = super::folder()?.join("stand-ins").join(system);
    fs_err::create_dir_all(&folder)?;
    for name in names {
        fs_err::write(folder.join(name), contents)?;
    }
    Ok(format!("-Lnative={}", folder.display()))
}
