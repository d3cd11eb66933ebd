//! What Godot needs, besides templates, to package for a phone.

use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::platform::Platform;
use crate::process::variable;
use crate::{toolchain, workspace};

/// What is missing, each with how to get it.
pub(super) fn missing_for(platform: Platform) -> Result<Vec<String>> {
    let needs = match platform {
        Platform::Android => android_needs(),
        Platform::Ios => vec![(
            has_apple_team()?,
            "an Apple team ID: set application/app_store_team_id in godot/export_presets.cfg",
        )],
        _ => Vec::new(),
    };
    Ok(needs.into_iter().filter(|(met, _)| !met).map(|(_, what)| what.to_owned()).collect())
}

fn android_needs() -> Vec<(bool, &'static str)> {
    let has_jdk = variable("JAVA_HOME").is_some_and(|jdk| Path::new(&jdk).join("bin").is_dir());
    let has_sdk = variable("ANDROID_HOME").map(PathBuf::from).is_some_and(|sdk| {
        sdk.join("platform-tools").is_dir()
            && toolchain::newest_version_in(&sdk.join("build-tools")).is_some()
    });
    let key = |part| variable(&format!("GODOT_ANDROID_KEYSTORE_RELEASE_{part}"));
    let has_key = key("PATH").is_some_and(|keystore| Path::new(&keystore).is_file())
        && key("USER").is_some()
        && key("PASSWORD").is_some();
    vec![
        (has_jdk, "a Java kit: install OpenJDK 17 and set JAVA_HOME"),
        (
            has_sdk,
            "the Android SDK: run `sdkmanager platform-tools \"build-tools;35.0.1\"` \
             and set ANDROID_HOME",
        ),
        (
            has_key,
            "a signing key: make one with `keytool -genkeypair`, and set \
             GODOT_ANDROID_KEYSTORE_RELEASE_PATH, _USER and _PASSWORD",
        ),
    ]
}

fn has_apple_team() -> Result<bool> {
    let presets = fs_err::read_to_string(workspace::project().join("export_presets.cfg"))?;
    let mut teams =
        presets.lines().filter_map(|it| it.strip_prefix("application/app_store_team_id="));
    Ok(teams.any(|team| team != "\"\""))
}
