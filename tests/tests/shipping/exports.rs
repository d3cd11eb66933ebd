//! The exported game, and the pack of each preset.

use std::fs;
use std::process::Command;

use xiangqi_tests::{exported_linux_release, repository};

use crate::machine::{Machine, open_zip, run_cleanly};

#[test]
fn the_exported_release_starts_outside_the_checkout() {
    let release = exported_linux_release();
    let machine = Machine::new();
    let log = run_cleanly(machine.account.engine(&release.path()).args(["--quit-after", "30"]));
    assert!(log.contains("Initialize godot-rust"), "the library did not load: {log}");
}

#[test]
fn every_preset_exports_the_game_and_its_licences_without_tests_or_tools() {
    let machine = Machine::new();
    let project = machine.built_clone().join("godot");
    let presets = fs::read_to_string(project.join("export_presets.cfg")).unwrap();
    let presets: Vec<_> = presets.lines().filter_map(|line| line.strip_prefix("name=")).collect();
    assert_eq!(presets.len(), 7);

    for preset in presets {
        let preset = preset.trim_matches('"');
        let pack = machine.path(&format!("{preset}.zip"));
        // Godot warns, which fails the test, when no entry of the .gdextension suits a preset.
        run_cleanly(machine.godot(&project).args(["--export-pack", preset]).arg(&pack));

        let pack = open_zip(&pack);
        for name in [
            "project.binary",
            "addons/xiangqi/xiangqi.gdextension",
            "addons/xiangqi/board.tscn.remap",
            "addons/xiangqi/font/OFL.txt",
            "addons/xiangqi/translations/zh_CN.po",
            "app/font/OFL-Noto.txt",
            "app/font/OFL-WenKai.txt",
            "app/about/licences.txt",
        ] {
            assert!(pack.index_for_name(name).is_some(), "{preset} lacks {name}");
        }
        let belongs = |name: &&str| {
            ["app/", "addons/xiangqi/", ".godot/"].iter().any(|folder| name.starts_with(folder))
                || ["project.binary", "icudt_godot.dat"].contains(name)
        };
        let is_unused = |name: &&str| {
            let parts = ["examples/", "editor/", "font/text.ttf"];
            parts.iter().any(|part| name.starts_with(&format!("addons/xiangqi/{part}")))
        };
        let strays: Vec<_> =
            pack.file_names().filter(|name| !belongs(name) || is_unused(name)).collect();
        assert!(strays.is_empty(), "{preset} holds {strays:?}");
    }
}

#[test]
fn the_presets_show_the_crates_version_and_ask_only_for_the_network() {
    let read = |name: &str| fs::read_to_string(repository().join("godot").join(name)).unwrap();
    let version = format!("config/version=\"{}\"", env!("CARGO_PKG_VERSION"));
    assert!(read("project.godot").contains(&version), "project.godot lacks {version}");

    let presets = read("export_presets.cfg");
    let is_request = |line: &&str| line.starts_with("permissions/") && line.ends_with("=true");
    let requests = ["permissions/change_wifi_multicast_state=true", "permissions/internet=true"];
    assert!(presets.lines().filter(is_request).eq(requests));
    assert_eq!(presets.matches("UsageDescription").count(), 2);
    assert_eq!(presets.matches("NSLocalNetworkUsageDescription").count(), 2);
    for image in presets.split('"').filter_map(|value| value.strip_prefix("res://")) {
        assert!(repository().join("godot").join(image).is_file(), "there is no {image}");
    }
}

#[test]
fn the_files_app_of_ios_gets_both_keys_that_it_needs() {
    let presets = fs::read_to_string(repository().join("godot/export_presets.cfg")).unwrap();
    for key in ["accessible_from_files_app", "accessible_from_itunes_sharing"] {
        assert!(presets.contains(&format!("user_data/{key}=true")), "{key} is not set");
    }
}

/// The lines that the workflow's step with this name runs.
fn workflow_script(step: &str) -> String {
    let workflow = fs::read_to_string(repository().join(".github/workflows/ci.yml")).unwrap();
    let (_, step) = workflow.split_once(&format!("- name: {step}\n")).unwrap();
    let (_, script) = step.split_once("run: |\n").unwrap();
    let lines = script.lines().map_while(|line| line.strip_prefix("          "));
    lines.collect::<Vec<_>>().join("\n")
}

#[test]
fn an_apk_is_released_only_with_the_repositorys_own_key() {
    for has_lasting_key in [true, false] {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir_all(folder.path().join("dist/android")).unwrap();
        fs::write(folder.path().join("dist/android/xiangqi.apk"), "").unwrap();
        let passes = |step: &str, within: &str| {
            let mut bash = Command::new("bash");
            bash.args(["-ec", &workflow_script(step)]).current_dir(folder.path().join(within));
            bash.env("PLATFORM", "android").env("HAS_LASTING_KEY", has_lasting_key.to_string());
            bash.output().unwrap().status.success()
        };
        assert!(passes("Pack the export as its players expect it", "."));
        assert_eq!(passes("Refuse an APK that could never be updated", "packed"), has_lasting_key);
    }
}
