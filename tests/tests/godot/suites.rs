//! The suites in `tests/godot`, each in a Godot of its own. `build.rs` writes a test for each.

use xiangqi_tests::{Running, Sandbox};

include!(concat!(env!("OUT_DIR"), "/suites.rs"));

fn run_suite(name: &str) {
    let sandbox = Sandbox::headless();
    let seed = std::env::var("XIANGQI_SEED").unwrap_or_else(|_| "1".into());
    print!("{}", Running::start(sandbox.suite(name).env("XIANGQI_SEED", seed)).pass());
}
