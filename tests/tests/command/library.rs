//! `xiangqi library`, run as a user runs it.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;
use xiangqi_tests::{run, succeed, wait_for, xiangqi, xiangqi_path};

const GAMES: &str = "[Red \"胡榮華\"]\n[Black \"楊官璘\"]\n1. 炮二平五 马８进７ 1-0\n\n\
    [Red \"柳大华\"]\n[Black \"上海 胡榮華\"]\n1. 炮八平五 炮２平５ 1/2-1/2\n";
const CENTRAL_CANNON: &str = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C2C4/9/RNBAKABNR b";

fn library(folder: &Path, arguments: &str) -> Command {
    let mut command = xiangqi();
    command.current_dir(folder).args(["library", "games"]).args(arguments.split('|'));
    command
}

fn lines(folder: &Path, arguments: &str) -> Vec<Value> {
    let output = succeed(&mut library(folder, arguments)).stdout;
    output.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn folder_with_games() -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("五羊杯.pgn"), GAMES).unwrap();
    assert_eq!(succeed(&mut library(folder.path(), "add|五羊杯.pgn")).stderr, "2 game(s) added\n");
    folder
}

#[test]
fn added_games_are_found_and_explored() {
    let folder = folder_with_games();
    let [game] = &lines(folder.path(), "find|--player|胡荣华|--side|black")[..] else {
        panic!()
    };
    let facts = [&game["red"], &game["collection"], &game["moves"], &game["tags"]["Result"]];
    assert_eq!(json!(facts), json!(["柳大华", "五羊杯", ["b2e2", "b7e7"], "1/2-1/2"]));
    let row =
        |mv, red, draws| json!({"move": mv, "games": 1, "red": red, "draws": draws, "black": 0});
    let explore = |more| lines(folder.path(), &format!("explore|--fen|{CENTRAL_CANNON}{more}"));
    assert_eq!(explore(""), [row("h7e7", 0, 1), row("h9g7", 1, 0)]);
    assert_eq!(explore("|--no-mirror"), [row("h9g7", 1, 0)]);
    assert_eq!(explore("|--player|柳大華|--collection|五羊杯"), [row("h7e7", 0, 1)]);
}

#[test]
fn the_apps_folder_stands_for_its_library() {
    let folder = folder_with_games();
    let app = folder.path().join("app");
    drop(xiangqi_app::Store::open(&app));
    fs::rename(folder.path().join("games"), app.join("library")).unwrap();
    assert_eq!(succeed(xiangqi().arg("library").arg(app).arg("find")).stdout.lines().count(), 2);
}

#[test]
fn bad_arguments_are_refused_by_name() {
    let folder = folder_with_games();
    for (arguments, named) in [
        ("add|absent.pgn", "absent.pgn"),
        ("explore", "--fen"),
        ("find|--fen|9/9", "--fen"),
        ("find|--eco|Z1", "--eco"),
        ("find|--date|soon", "--date"),
        ("find|--side|red", "--player"),
        ("find|--collection|none", "--collection"),
    ] {
        let result = run(&mut library(folder.path(), arguments));
        assert!(result.code != Some(0) && result.stderr.contains(named), "{result:?}");
    }
    let result = run(xiangqi().current_dir(folder.path()).args(["library", "typo", "find"]));
    assert!(result.stderr.contains("typo") && !folder.path().join("typo").exists());
}

#[cfg(unix)]
#[test]
fn an_import_survives_a_full_disk_and_a_kill() {
    let folder = folder_with_games();
    let game = |number| format!("[Red \"p{number}\"]\n1. h2e2 h9g7 2. h0g2 i9h9 *\n\n");
    fs::write(folder.path().join("many.pgn"), (0..10_000).map(game).collect::<String>()).unwrap();
    let count = || {
        let moves = lines(folder.path(), &format!("explore|--fen|{CENTRAL_CANNON}"));
        moves.iter().map(|it| it["games"].as_u64().unwrap()).sum::<u64>()
    };
    // In blocks of 512 bytes: first the copy is too large, then only the index is.
    for limit in [400, 1500] {
        let script =
            format!("trap '' XFSZ; ulimit -f {limit}; exec \"$0\" library games add many.pgn");
        let result = run(Command::new("sh")
            .current_dir(folder.path())
            .arg("-c")
            .arg(script)
            .arg(xiangqi_path()));
        assert!(result.code == Some(1) && result.stderr.contains("cannot be kept"), "{result:?}");
        assert_eq!(count(), 2);
    }
    let mut import = library(folder.path(), "add|many.pgn").stderr(Stdio::null()).spawn().unwrap();
    wait_for("the copy", || {
        let mut files = fs::read_dir(folder.path().join("games")).unwrap().flatten();
        files.find(|it| it.file_name().to_string_lossy().ends_with("many.pgn"))
    });
    import.kill().and_then(|()| import.wait()).unwrap();
    assert_eq!(count(), 10_002);
}
