//! The compilers and linkers that each target needs.

use std::env::consts::{EXE_SUFFIX, OS};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

use crate::platform::Platform;
use crate::process::{Run, variable};

/// The oldest Android that Godot 4.6 runs on.
const ANDROID_API: u32 = 24;
/// The oldest iOS that the preset allows.
const IOS_VERSION: &str = "14.0";

/// Fails with the whole list, so that everything can be installed in one go.
pub(crate) fn require(missing: Vec<String>) -> Result<()> {
    ensure!(missing.is_empty(), "this machine lacks\n  - {}", missing.join("\n  - "));
    Ok(())
}

/// What building a platform's libraries lacks, each with how to get it.
pub(crate) fn missing_for(platform: Platform) -> Result<Vec<String>> {
    // xtask installs the web's compilers by itself.
    if platform == Platform::Web {
        return Ok(Vec::new());
    }
    let targets: Vec<_> = platform.targets().collect();
    let mut missing = missing_standard_libraries(&targets)?;
    let host = host_target()?;
    for target in targets.into_iter().filter(|target| *target != host) {
        missing.extend(cross_linker(target).err().map(|lack| lack.to_string()));
    }
    missing.dedup();
    Ok(missing)
}

pub(crate) fn missing_standard_libraries(targets: &[&str]) -> Result<Vec<String>> {
    let mut missing = Vec::new();
    for target in targets {
        let mut query = rustc();
        query.args(["--print", "target-libdir", "--target", target]).stderr(Stdio::null());
        let folder = query.read().with_context(|| format!("{target} is not a Rust target"))?;
        if !Path::new(folder.trim()).is_dir() {
            missing.push(format!("Rust's library for {target}: run `rustup target add {target}`"));
        }
    }
    Ok(missing)
}

/// Makes a Cargo command build for `target`.
pub(crate) fn aim(cargo: &mut Command, target: &str) -> Result<()> {
    // Otherwise SQLite is compiled for the SDK's own version, and may call what the rest lacks.
    if target.ends_with("-ios") {
        cargo.env("IPHONEOS_DEPLOYMENT_TARGET", IOS_VERSION);
    }
    // Naming the host's own target would build everything again in another folder.
    if target != host_target()? {
        cargo.args(["--target", target]);
        if let Some(linker) = cross_linker(target)? {
            // Each of these linkers is a C compiler too, which SQLite needs.
            let archiver = linker.with_file_name(format!("llvm-ar{EXE_SUFFIX}"));
            let archiver = target.ends_with("-android").then_some(("AR", archiver));
            for (tool, program) in archiver.into_iter().chain([("CC", linker.clone())]) {
                let name = c_tool_variable(tool, target);
                cargo.env(&name, variable(&name).unwrap_or_else(|| program.into()));
            }
            cargo.env(linker_variable(target), linker);
        }
    }
    Ok(())
}

/// How the `cc` crate is told of a target's `CC` or `AR`.
pub(crate) fn c_tool_variable(tool: &str, target: &str) -> String {
    format!("{tool}_{}", target.replace('-', "_"))
}

fn rustc() -> Command {
    Command::new(variable("RUSTC").unwrap_or_else(|| "rustc".into()))
}

pub(crate) fn host_target() -> Result<String> {
    Ok(rustc().args(["--print", "host-tuple"]).read()?.trim().to_owned())
}

fn linker_variable(target: &str) -> String {
    format!("CARGO_TARGET_{}_LINKER", target.to_uppercase().replace('-', "_"))
}

/// The linker to tell Cargo about, if any. An error says what is missing and how to get it.
fn cross_linker(target: &str) -> Result<Option<PathBuf>> {
    let gcc = |name: &str, package: &str| {
        let lack = format!("the linker {name}: on Debian, run `apt-get install {package}`");
        which::which(name).ok().context(lack).map(Some)
    };
    match target {
        _ if variable(&linker_variable(target)).is_some() => Ok(None),
        "x86_64-unknown-linux-gnu" => gcc("x86_64-linux-gnu-gcc", "gcc-x86-64-linux-gnu"),
        "aarch64-unknown-linux-gnu" => gcc("aarch64-linux-gnu-gcc", "gcc-aarch64-linux-gnu"),
        "x86_64-pc-windows-gnu" => gcc("x86_64-w64-mingw32-gcc", "gcc-mingw-w64-x86-64"),
        _ if target.ends_with("-android") => android_linker(target).map(Some),
        _ if target.contains("-apple-") => require_xcode(target).map(|()| None),
        _ => Ok(None),
    }
}

fn require_xcode(target: &str) -> Result<()> {
    let sdk = if target.ends_with("-ios") { "iphoneos" } else { "macosx" };
    let found = Command::new("xcrun").args(["--sdk", sdk, "--show-sdk-path"]).read();
    ensure!(found.is_ok(), "Apple's {sdk} SDK: build on a Mac, with Xcode from the App Store");
    Ok(())
}

fn android_linker(target: &str) -> Result<PathBuf> {
    let ndk = variable("ANDROID_NDK_HOME")
        .map(PathBuf::from)
        .or_else(|| newest_version_in(&Path::new(&variable("ANDROID_HOME")?).join("ndk")));
    let (host, ending) = match OS {
        "windows" => ("windows-x86_64", ".cmd"),
        "macos" => ("darwin-x86_64", ""),
        _ => ("linux-x86_64", ""),
    };
    let clang = format!("toolchains/llvm/prebuilt/{host}/bin/{target}{ANDROID_API}-clang{ending}");
    ndk.map(|ndk| ndk.join(clang)).filter(|linker| linker.is_file()).context(
        "the Android NDK, r28 or later: run `sdkmanager \"ndk;28.1.13356709\"` and set \
         ANDROID_HOME, or set ANDROID_NDK_HOME",
    )
}

/// The Android SDK keeps each version of a tool in a folder named by its number.
pub(crate) fn newest_version_in(folder: &Path) -> Option<PathBuf> {
    let newest = folder.read_dir().ok()?.flatten().max_by_key(|entry| {
        let name = entry.file_name();
        name.to_string_lossy()
            .split('.')
            .map(|part| part.parse().ok())
            .collect::<Vec<Option<u64>>>()
    });
    newest.map(|entry| entry.path())
}

#[cfg(test)]
mod tests {
    use std::process::Command;

    use crate::workspace;

    #[test]
    fn the_ios_library_is_built_for_the_version_that_the_preset_allows() {
        let mut cargo = Command::new("cargo");
        // Without Xcode this fails, after the version is set.
        _ = super::aim(&mut cargo, "aarch64-apple-ios");
        let (_, version) =
            cargo.get_envs().find(|(name, _)| *name == "IPHONEOS_DEPLOYMENT_TARGET").unwrap();
        let setting = format!("application/min_ios_version={:?}", version.unwrap());
        let presets = fs_err::read_to_string(workspace::project().join("export_presets.cfg"));
        assert!(presets.unwrap().contains(&setting), "the preset lacks {setting}");
    }
}
