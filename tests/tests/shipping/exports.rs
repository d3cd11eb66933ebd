//! The exported game, and the pack of each preset.

use std::fs;

use xiangqi_tests::{exported_linux_release, repository};

use crate::machine::{Machine, lock_checkout, open_zip, run_cleanly};

#[test]
#[ignore = "builds the extension for release"]
fn the_exported_release_starts_outside_the_checkout() {
    let release = {
        let _checkout = lock_checkout();
        exported_linux_release()
    };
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
    assert_eq!(presets.len(), 6);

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
    assert!(presets.lines().filter(is_request).eq(["permissions/internet=true"]));
    assert_eq!(presets.matches("UsageDescription").count(), 2);
    assert_eq!(presets.matches("NSLocalNetworkUsageDescription").count(), 2);
    for image in presets.split('"').filter_map(|value| value.strip_prefix("res://")) {
        assert!(repository().join("godot").join(image).is_file(), "there is no {image}");
    }
}
