//! A fresh clone.

use std::process::Command;

use xiangqi_tests::{cargo, succeed};

use crate::machine::{Machine, git, play_a_move, run_cleanly};

#[test]
fn a_clean_clone_imports_with_no_error_and_changes_no_file() {
    let machine = Machine::new();
    let clone = machine.built_clone();
    run_cleanly(machine.godot(&clone.join("godot")).arg("--import"));
    assert!(clone.join("godot/.godot/imported").read_dir().unwrap().next().is_some());
    let changes = succeed(git().args(["status", "--short"]).current_dir(&clone)).stdout;
    assert_eq!(changes, "");
}

#[test]
#[ignore = "builds everything from nothing"]
fn a_clone_plays_with_one_command() {
    let machine = Machine::new();
    let mut play = Command::new("xvfb-run");
    play.args(["--auto-servernum", "timeout", "3600", env!("CARGO"), "xtask", "play"]);
    for (name, _) in cargo().get_envs() {
        play.env_remove(name);
    }
    play.env_remove("CARGO_TARGET_DIR").current_dir(machine.clone_repository());
    play.args(["--audio-driver", "Dummy"]);
    assert_eq!(play_a_move(machine.isolate(&mut play), 1), ["h2e2"]);
}
