//! A fresh clone.

use xiangqi_tests::{Sandbox, succeed};

use crate::machine::{Machine, git, moves_played, play_a_move, run_cleanly};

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
    let machine = Machine { account: Sandbox::with_screen() };
    machine.account.begin_game("person");
    let mut play = machine.xtask(&["play", "--audio-driver", "Dummy"]);
    play.env_remove("CARGO_TARGET_DIR").current_dir(machine.clone_repository());
    // Godot gives up by itself if the script cannot start. The build takes as long as it takes.
    let run = succeed(play_a_move(play.args(["--quit-after", "10000"]), 1));
    assert!(!run.stderr.contains("ERROR"), "{}", run.stderr);
    assert_eq!(moves_played(&run.stdout), ["h2e2"]);
}
