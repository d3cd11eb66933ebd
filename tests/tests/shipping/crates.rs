//! The crates as they would be published, and the command installed from them.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, Stdio};

use xiangqi_tests::{cargo, succeed};

use crate::machine::Machine;

const VERSION: &str = env!("CARGO_PKG_VERSION");

/// The workspace's crates, except those with `publish = false`.
fn published_crates() -> Vec<String> {
    let metadata = succeed(cargo().args(["metadata", "--no-deps", "--format-version=1"])).stdout;
    let metadata: serde_json::Value = serde_json::from_str(&metadata).unwrap();
    let packages = metadata["packages"].as_array().unwrap().iter();
    let published = packages.filter(|package| package["publish"].is_null());
    published.map(|package| package["name"].as_str().unwrap().to_owned()).collect()
}

#[test]
#[ignore = "builds every crate from nothing, twice"]
fn the_crates_package_and_the_command_installs_from_its_package() {
    let machine = Machine::new();
    let crates = published_crates();
    let mut package = cargo();
    package.args(["package", "--allow-dirty", "--target-dir"]).arg(machine.path("target"));
    succeed(package.args(crates.iter().flat_map(|name| ["--package", name])));

    let unpacked = |name: &str| machine.path(&format!("{name}-{VERSION}"));
    for name in &crates {
        let archive = machine.path(&format!("target/package/{name}-{VERSION}.crate"));
        succeed(Command::new("tar").arg("-xf").arg(archive).current_dir(machine.path("")));
        assert!(unpacked(name).join("LICENSE").is_file(), "{name} has no licence");
    }
    let mut install = install(&machine);
    for name in crates.iter().filter(|name| *name != "xiangqi") {
        let path = unpacked(name);
        install.arg("--config").arg(format!("patch.crates-io.{name}.path='{}'", path.display()));
    }
    succeed(install.arg("--path").arg(unpacked("xiangqi")));
    assert_works(&machine);
}

#[test]
#[ignore = "builds the command from nothing"]
fn the_command_installs_from_a_git_url() {
    let machine = Machine::new();
    succeed(install(&machine).args(["--git", &machine.repository_url(), "xiangqi"]));
    assert_works(&machine);
}

fn install(machine: &Machine) -> Command {
    let mut cargo = cargo();
    cargo.current_dir(machine.path("")).env_remove("CARGO_TARGET_DIR");
    cargo.arg("install").arg("--root").arg(machine.path(""));
    cargo
}

fn assert_works(machine: &Machine) {
    let program = machine.path("bin/xiangqi");
    fs::write(machine.path("game.pgn"), "[Game \"Chinese Chess\"]\n\n1. 炮二平五 马８进７ *\n")
        .unwrap();
    let mut convert = Command::new(&program);
    convert.current_dir(machine.path("")).args([
        "convert",
        "game.pgn",
        "--to",
        "pgn",
        "--notation=iccs",
    ]);
    let converted = succeed(&mut convert).stdout;
    assert!(converted.contains("H2-E2 H9-G7"), "{converted}");
    assert_eq!(best_move(&program, "5k3/9/9/9/9/9/9/9/r8/3rK4 w"), "e0d0");
}

fn best_move(program: &Path, fen: &str) -> String {
    let mut engine = Command::new(program);
    let mut engine = engine.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut input = engine.stdin.take().unwrap();
    writeln!(input, "ucci\nposition fen {fen}\ngo depth 4").unwrap();
    let mut lines = BufReader::new(engine.stdout.take().unwrap()).lines().map(Result::unwrap);
    let answer = lines.find(|line| line.contains("bestmove")).expect("an answer");
    drop(input);
    engine.wait().unwrap();
    answer.split(' ').nth(1).expect("a move").to_owned()
}
