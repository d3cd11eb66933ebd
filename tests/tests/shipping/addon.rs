//! The add-on's zip, in a project that has nothing else.

use std::fs;
use std::path::Path;

use xiangqi_tests::{Page, cargo, lock_checkout, succeed};

use crate::machine::{Machine, moves_played, open_zip, play_a_move, run_cleanly};

const PROJECT: &str = r#"config_version=5
[application]
run/main_scene="res://main.tscn"
"#;
const SCENE: &str = r#"[gd_scene format=3]
[ext_resource type="Script" path="res://main.gd" id="1"]
[node name="Main" type="Control"]
anchor_right = 1.0
anchor_bottom = 1.0
script = ExtResource("1")
"#;

#[test]
#[ignore = "packs both libraries and imports a new project"]
fn the_manuals_example_plays_the_computer_from_the_zip() {
    let package = {
        let _checkout = lock_checkout();
        succeed(cargo().args(["xtask", "package"]))
    };
    let mut zip = open_zip(Path::new(package.stdout.trim()));
    assert_eq!(zip.file_names().find(|name| !name.starts_with("addons/xiangqi/")), None);
    let examples = [
        "examples/minigame.tscn",
        "examples/puzzle.tscn",
        "examples/viewer.tscn",
        "examples/network.tscn",
    ];
    let texts = ["LICENSE", "README.md", "licences.txt", "font/OFL.txt", "translations/zh_CN.po"];
    for name in texts.iter().chain(&examples) {
        assert!(zip.by_name(&format!("addons/xiangqi/{name}")).is_ok(), "no {name}");
    }

    let machine = Machine::new();
    let project = machine.path("project");
    zip.extract(&project).unwrap();
    fs::write(project.join("project.godot"), PROJECT).unwrap();
    fs::write(project.join("main.tscn"), SCENE).unwrap();
    let manual = Page::open("docs/plugin.md");
    fs::write(project.join("main.gd"), manual.examples("gdscript")[0]).unwrap();
    // A headless import aborts when it is the first to discover an extension.
    fs::create_dir(project.join(".godot")).unwrap();
    let list = "res://addons/xiangqi/xiangqi.gdextension\n";
    fs::write(project.join(".godot/extension_list.cfg"), list).unwrap();
    run_cleanly(machine.godot(&project).arg("--import"));

    let log = run_cleanly(play_a_move(&mut machine.godot(&project), 2));
    let moves = moves_played(&log);
    assert_eq!((moves.len(), moves[0]), (2, "h2e2"));
}
