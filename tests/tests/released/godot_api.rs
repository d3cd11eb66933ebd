//! The Godot classes of the release, as `tests/godot/tools/list_api.gd` listed them.

use xiangqi_tests::{Running, Sandbox, repository};

#[test]
fn every_released_class_keeps_its_methods_properties_and_signals() {
    let (sandbox, script) =
        (Sandbox::headless(), repository().join("tests/godot/tools/list_api.gd"));
    let log = Running::start(sandbox.game().arg("--script").arg(script)).finish();
    let today: Vec<_> = log.lines().filter_map(|line| line.strip_prefix("api: ")).collect();
    let mut lost: Vec<_> = include_str!("godot_api.txt").lines().collect();
    assert!(lost.len() > 400);
    lost.retain(|promise| !today.contains(promise));
    assert!(lost.is_empty(), "no longer true:\n{}", lost.join("\n"));
}
