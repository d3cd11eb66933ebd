//! The GDScript examples run in the real Godot.

use std::fs;

use xiangqi_tests::{Page, Sandbox, repository, run};

use crate::assert_no_page_has;

fn faults(page: &Page) -> Vec<String> {
    page.examples("gdscript").into_iter().filter_map(fault).collect()
}

fn fault(example: &str) -> Option<String> {
    let sandbox = Sandbox::headless();
    let script = sandbox.home().join("example.gd");
    fs::write(&script, example).unwrap();
    let mut godot = sandbox.game();
    godot.arg("--script").arg(repository().join("tests/godot/tools/run_example.gd"));
    // An error in the runner itself would otherwise leave Godot running for ever.
    let ran = run(godot.args(["--quit-after", "20000", "--"]).arg(script));
    let has_run = ran.code == Some(0) && ran.stdout.contains("example ran");
    if has_run && !ran.stderr.contains("ERROR") {
        return None;
    }
    Some(format!("this must be a whole script for a node, and run:\n{example}\n{}", ran.stderr))
}

#[test]
fn every_example_runs() {
    assert!(!Page::open("docs/plugin.md").examples("gdscript").is_empty());
    assert_no_page_has(faults);
}

#[test]
fn an_example_that_does_not_compile_or_fails_later_is_noticed() {
    let manual = Page::open("docs/plugin.md");
    let working = manual.examples("gdscript")[0];
    let unknown_class = working.replace("GameMain", "GameGone");
    assert!(fault(&unknown_class).unwrap().contains("GameGone"));
    let failing_handler = "extends Control
func _ready() -> void:
\tvar board: GameMain = preload('res://addons/xiangqi/board.tscn').instantiate()
\tadd_child(board)
\tboard.move_played.connect(func(_move: String) -> void: board.gone())
";
    assert!(fault(failing_handler).unwrap().contains("gone"));
}
