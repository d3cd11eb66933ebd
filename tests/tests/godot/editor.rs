//! Copies of the project and of the add-on in the real Godot editor.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use xiangqi_tests::{Page, Running, Sandbox, copy_folder, godot, repository, run};

const PROBE: &str = r#"[plugin]
name="Probe"
description=""
author=""
version=""
script="probe.gd"
"#;
const SETTINGS: &str =
    "config_version=5\n[rendering]\nrenderer/rendering_method=\"gl_compatibility\"\n";
const PLUGINS: &str = "\n[editor_plugins]\n\nenabled=PackedStringArray(";
/// Shows that the editor did load the example on a worker thread.
const WITNESS: &str = r#"@tool
const EXAMPLE = preload("res://main.gd")
static func _static_init():
	if not Thread.is_main_thread():
		print("loaded on a worker")
"#;
const FAULTY_SCENE: &str = "[gd_scene format=3]\n[node name=\"Bare\" type=\"GameMain\"]\n";

/// Adds `tests/godot/editor/probe.gd` to the project's editor plugins.
fn install_probe(project: &Path) {
    copy_folder(&repository().join("tests/godot/editor"), &project.join("addons/probe"));
    fs::write(project.join("addons/probe/plugin.cfg"), PROBE).unwrap();
    let settings = fs::read_to_string(project.join("project.godot")).unwrap();
    assert!(settings.contains(PLUGINS), "the project enables no editor plugin");
    let with_probe = format!("{PLUGINS}\"res://addons/probe/plugin.cfg\", ");
    fs::write(project.join("project.godot"), settings.replace(PLUGINS, &with_probe)).unwrap();
}

/// As a clone is after `cargo xtask build`: imported, but never opened.
fn copy_project(sandbox: &Sandbox) -> PathBuf {
    let project = sandbox.home().join("project");
    copy_folder(&repository().join("godot"), &project);
    _ = fs::remove_file(project.join(".godot/editor/editor_layout.cfg"));
    install_probe(&project);
    project
}

fn editor(sandbox: &Sandbox, project: &Path, task: &str) -> Command {
    let mut command = sandbox.engine(&godot());
    command.args(["--editor", "--path"]).arg(project).env("XIANGQI_PROBE", task);
    command
}

/// Kills the editor once the probe is done and `awaited` is printed. Any error or warning in its log fails the test.
fn probe(sandbox: &Sandbox, project: &Path, task: &str, awaited: &[&str]) -> String {
    let mut editor = Running::start(&mut editor(sandbox, project, task));
    for line in ["probe done"].iter().chain(awaited) {
        editor.wait_for(line, |log| log.contains(line).then_some(()));
    }
    editor.kill()
}

fn facts<'a>(log: &'a str, name: &str) -> Vec<&'a str> {
    log.lines().filter_map(|line| line.strip_prefix(name)?.strip_prefix('\t')).collect()
}

/// The `res://` path and the text of every file with one of the extensions.
fn sources(project: &Path, extensions: &[&str]) -> Vec<(String, String)> {
    let files = walkdir::WalkDir::new(project).sort_by_file_name().into_iter();
    let files =
        files.filter_entry(|it| it.file_name() != ".godot").map(|it| it.unwrap().into_path());
    files
        .filter(|path| path.extension().is_some_and(|it| extensions.iter().any(|name| it == *name)))
        .map(|path| {
            let name = path.strip_prefix(project).unwrap().display();
            (format!("res://{name}"), fs::read_to_string(&path).unwrap())
        })
        .collect()
}

#[test]
fn the_project_opens_on_a_board_and_no_scene_has_a_warning() {
    let sandbox = Sandbox::headless();
    let project = copy_project(&sandbox);
    fs::write(project.join("faulty.tscn"), FAULTY_SCENE).unwrap();
    let log = probe(&sandbox, &project, "open_every_scene", &[]);

    let opened = facts(&log, "opened");
    for (scene, _) in sources(&project, &["tscn"]) {
        assert!(opened.contains(&scene.as_str()), "{scene} did not open:\n{log}");
    }
    let (planted, real): (Vec<_>, Vec<_>) =
        facts(&log, "complaint").into_iter().partition(|it| it.starts_with("res://faulty.tscn"));
    assert_eq!(planted.len(), 1, "the probe cannot see warnings:\n{log}");
    assert!(real.is_empty(), "{real:#?}");
    let stones: usize = facts(&log, "opens with")[0].parse().unwrap();
    assert!(stones >= 32, "the project opens on {stones} stones");
}

/// With no cache of its help pages, the editor loads every script on a worker thread, and with it
/// whatever the script preloads. A headless editor does not.
#[test]
fn a_project_that_preloads_the_board_opens_after_an_import_and_after_a_kill() {
    let sandbox = Sandbox::with_screen();
    let project = sandbox.home().join("project");
    for folder in ["addons/xiangqi", ".godot/imported"] {
        copy_folder(&repository().join("godot").join(folder), &project.join(folder));
    }
    let manual = Page::open("docs/plugin.md");
    fs::write(project.join("main.gd"), manual.examples("gdscript")[0]).unwrap();
    fs::write(project.join("witness.gd"), WITNESS).unwrap();
    let settings = format!("{SETTINGS}{PLUGINS}\"res://addons/xiangqi/plugin.cfg\")\n");
    fs::write(project.join("project.godot"), settings).unwrap();
    let extensions = ".godot/extension_list.cfg";
    fs::copy(repository().join("godot").join(extensions), project.join(extensions)).unwrap();
    install_probe(&project);
    let mut import = sandbox.engine(&godot());
    Running::start(import.args(["--headless", "--import", "--path"]).arg(&project)).finish();

    for _ in 0..2 {
        let log = probe(&sandbox, &project, "edit_the_board", &["loaded on a worker"]);
        let seen = ["stones", "board", "icon"].map(|name| facts(&log, name).concat());
        assert_eq!(seen, ["32", "paper.svg", "game_main.svg"], "{log}");
    }
}

#[test]
fn without_the_library_the_editor_says_what_to_run_and_saves_nothing() {
    let sandbox = Sandbox::headless();
    let project = copy_project(&sandbox);
    fs::remove_dir_all(project.join("addons/xiangqi/bin")).unwrap();
    let before = sources(&project, &["tscn", "tres"]);
    // Godot's own errors are expected here, so the log is not vetted.
    let ran = run(editor(&sandbox, &project, "press_save_and_quit").args(["--quit-after", "5000"]));
    assert_eq!(ran.stderr.matches("run `cargo xtask editor`").count(), 1, "{}", ran.stderr);
    assert_eq!(facts(&ran.stdout, "dialog"), ["true"], "{}", ran.stdout);
    assert!(!ran.stdout.contains("still open"), "the dialog did not quit the editor");
    assert!(sources(&project, &["tscn", "tres"]) == before, "a scene or a resource was rewritten");
}
