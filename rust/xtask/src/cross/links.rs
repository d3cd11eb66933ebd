//! Linking the extension for systems whose SDKs are not here, against stand-ins for them.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;

use super::rust;
use crate::library::{self, FOR_EDITOR};
use crate::platform::Platform;
use crate::process::Run;
use crate::toolchain::c_tool_variable;
use crate::workspace::EXTENSION;
use crate::{inspect, python};

/// It holds a C compiler, macOS's headers and the list of the functions in its system library.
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
    let mut cargo = rust::cargo("build", target, &flags)?;
    cargo.env(c_tool_variable("CC", target), "aarch64-linux-gnu-gcc");
    cargo.env(c_tool_variable("AR", target), "aarch64-linux-gnu-ar");
    let built = library::build(cargo.args(["--package", EXTENSION]))?;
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
    let mut cargo = rust::cargo("build", target, &flags)?;
    compile_c_with_zig(&mut cargo, target)?;
    library::build(cargo.args(selection))
}

/// Zig has the C headers of macOS, which serve for iOS too.
fn compile_c_with_zig(cargo: &mut Command, target: &str) -> Result<()> {
    let zig = python::install(ZIG)?.join("ziglang");
    let clang_target = match target {
        "aarch64-apple-ios" => "arm64-apple-ios12",
        "aarch64-apple-darwin" => "arm64-apple-macos11",
        _ => "x86_64-apple-macos10.12",
    };
    let folder = super::folder()?.join("stand-ins");
    let headers = ["lib/include", "lib/libc/include/any-macos-any"];
    let headers = headers.map(|it| format!("-isystem '{}'", zig.join(it).display())).join(" ");
    let compile = format!("clang --target={clang_target} -nostdinc {headers}");
    for (tool, arguments) in [("CC", compile.as_str()), ("AR", "ar")] {
        let script = folder.join(format!("{target}-{}", tool.to_lowercase()));
        let zig = zig.join("zig");
        fs_err::write(
            &script,
            format!("#!/bin/sh\nexec '{}' {arguments} \"$@\"\n", zig.display()),
        )?;
        Command::new("chmod").arg("+x").arg(&script).arg(zig).run()?;
        cargo.env(c_tool_variable(tool, target), script);
    }
    // The usual flags name an SDK, which the `cc` crate would ask Xcode for.
    cargo.env("CRATE_CC_NO_DEFAULTS", "1");
    Ok(())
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
