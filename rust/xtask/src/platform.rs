//! The platforms that the game is exported to, and what each calls its files.

use std::env::consts::{ARCH, OS};
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use clap::ValueEnum;

use crate::{emscripten, workspace};

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub(crate) enum Platform {
    Linux,
    LinuxArm64,
    Windows,
    Macos,
    Android,
    Ios,
    Web,
}

/// One library file that Godot loads.
pub(crate) struct Library {
    /// Its path under the add-on's `bin`, with `*` for the profile.
    pattern: &'static str,
    /// The Rust targets in it; more than one make a universal library.
    pub(crate) targets: &'static [&'static str],
}

const WINDOWS_TARGET: &str =
    if cfg!(target_env = "msvc") { "x86_64-pc-windows-msvc" } else { "x86_64-pc-windows-gnu" };

impl Platform {
    /// The platform that xtask is running on.
    pub(crate) fn host() -> Result<Self> {
        Ok(match (OS, ARCH) {
            ("linux", "x86_64") => Self::Linux,
            ("linux", "aarch64") => Self::LinuxArm64,
            ("windows", "x86_64") => Self::Windows,
            ("macos", _) => Self::Macos,
            _ => bail!("the add-on has no library for {OS} on {ARCH}"),
        })
    }

    pub(crate) fn has_editor(self) -> bool {
        !matches!(self, Self::Android | Self::Ios | Self::Web)
    }

    /// The name of its preset in `export_presets.cfg`.
    pub(crate) fn preset(self) -> &'static str {
        match self {
            Self::Linux => "Linux",
            Self::LinuxArm64 => "Linux arm64",
            Self::Windows => "Windows",
            Self::Macos => "macOS",
            Self::Android => "Android",
            Self::Ios => "iOS",
            Self::Web => "Web",
        }
    }

    /// Its release template's file name.
    pub(crate) fn template(self) -> &'static str {
        match self {
            Self::Linux => "linux_release.x86_64",
            Self::LinuxArm64 => "linux_release.arm64",
            Self::Windows => "windows_release_x86_64.exe",
            Self::Macos => "macos.zip",
            Self::Android => "android_release.apk",
            Self::Ios => "ios.zip",
            Self::Web => "web_dlink_release.zip",
        }
    }

    /// The folder under `dist` that Godot exports to, and the file in it.
    pub(crate) fn output(self) -> (&'static str, &'static str) {
        match self {
            Self::Linux => ("linux", "xiangqi.x86_64"),
            Self::LinuxArm64 => ("linux-arm64", "xiangqi.arm64"),
            Self::Windows => ("windows", "xiangqi.exe"),
            Self::Macos => ("macos", "xiangqi.zip"),
            Self::Android => ("android", "xiangqi.apk"),
            Self::Ios => ("ios", "xiangqi.ipa"),
            Self::Web => ("web", "index.html"),
        }
    }

    pub(crate) fn libraries(self) -> Vec<Library> {
        let library = |pattern, targets| Library { pattern, targets };
        match self {
            Self::Linux => {
                vec![library("linux/libxiangqi_godot.*.x86_64.so", &["x86_64-unknown-linux-gnu"])]
            }
            Self::LinuxArm64 => {
                vec![library("linux/libxiangqi_godot.*.arm64.so", &["aarch64-unknown-linux-gnu"])]
            }
            Self::Windows => vec![library("windows/xiangqi_godot.*.x86_64.dll", &[WINDOWS_TARGET])],
            Self::Macos => vec![library(
                "macos/libxiangqi_godot.*.dylib",
                &["aarch64-apple-darwin", "x86_64-apple-darwin"],
            )],
            Self::Android => vec![
                library("android/libxiangqi_godot.*.arm64.so", &["aarch64-linux-android"]),
                library("android/libxiangqi_godot.*.x86_64.so", &["x86_64-linux-android"]),
            ],
            Self::Ios => vec![library("ios/libxiangqi_godot.*.dylib", &["aarch64-apple-ios"])],
            Self::Web => vec![library("web/xiangqi_godot.*.wasm", &[emscripten::TARGET])],
        }
    }

    pub(crate) fn targets(self) -> impl Iterator<Item = &'static str> {
        self.libraries().into_iter().flat_map(|library| library.targets).copied()
    }
}

impl Library {
    /// Where the `debug` or `release` build is staged.
    pub(crate) fn path(&self, profile: &str) -> PathBuf {
        self.path_in(&workspace::project(), profile)
    }

    pub(crate) fn path_in(&self, project: &Path, profile: &str) -> PathBuf {
        project.join("addons/xiangqi/bin").join(self.pattern.replace('*', profile))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn the_gdextension_names_exactly_the_staged_libraries() -> Result<()> {
        let text = fs_err::read_to_string(workspace::addon().join("xiangqi.gdextension"))?;
        let named = text.split('"').filter_map(|it| it.strip_prefix("res://addons/xiangqi/bin/"));
        let named: BTreeSet<_> =
            named.map(|path| workspace::addon().join("bin").join(path)).collect();

        let mut staged = BTreeSet::new();
        for platform in Platform::value_variants() {
            for library in platform.libraries() {
                staged.insert(library.path("release"));
                staged.extend(platform.has_editor().then(|| library.path("debug")));
            }
        }
        assert_eq!(named, staged);
        Ok(())
    }

    #[test]
    fn each_platform_has_a_preset_that_exports_to_its_folder() -> Result<()> {
        let text = fs_err::read_to_string(workspace::project().join("export_presets.cfg"))?;
        for platform in Platform::value_variants() {
            let name = format!("name=\"{}\"", platform.preset());
            let preset = text.split("[preset.").find(|it| it.lines().any(|line| line == name));
            let (folder, file) = platform.output();
            let path = format!("export_path=\"../dist/{folder}/{file}\"");
            assert!(preset.is_some_and(|preset| preset.contains(&path)), "{name} {path}");
        }
        Ok(())
    }
}
