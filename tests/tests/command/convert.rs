//! `xiangqi convert`, run as a user runs it.

use std::collections::HashMap;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use serde_json::{Value, json};
use tempfile::TempDir;
use xiangqi_tests::{Run, corpus, corpus_table, run, xiangqi};

const GAME: &str = "[Red \"胡荣华\"]\n1. 炮二平五 {中炮} 马８进７ (1... 炮８平５) 1-0\n";

/// A folder that holds `game.pgn`.
fn folder_with(content: impl AsRef<[u8]>) -> (TempDir, PathBuf) {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("game.pgn");
    fs::write(&file, content).unwrap();
    (folder, file)
}

/// Paths among the `arguments` are relative to the file's folder.
fn convert(file: &Path, arguments: &str) -> Run {
    run(xiangqi()
        .current_dir(file.parent().unwrap())
        .arg("convert")
        .arg(file)
        .args(arguments.split(' ')))
}

fn summaries(file: &Path) -> Vec<Value> {
    let result = convert(file, "--to json");
    assert_eq!(result.code, Some(0), "{}", result.stderr);
    result.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn json_describes_each_game_of_standard_input() {
    let (_folder, file) = folder_with(GAME.repeat(2));
    let result =
        run(xiangqi().args(["convert", "-", "--to", "json"]).stdin(File::open(file).unwrap()));
    let expected = json!({
        "tags": {"Red": "胡荣华", "Result": "1-0"},
        "start_fen": "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1",
        "moves": ["h2e2", "h9g7"],
        "final_fen": "rnbakab1r/9/1c4nc1/p1p1p1p1p/9/9/P1P1P1P1P/1C2C4/9/RNBAKABNR w - - 2 2",
        "nodes": 3,
        "opening": {"code": "B05", "name": "中炮对进左马"},
    });
    let games = result.stdout.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    assert_eq!(Vec::from_iter(games), [expected.clone(), expected]);
    assert_eq!((result.code, result.stderr.as_str()), (Some(0), ""));
}

#[test]
fn a_file_can_be_converted_in_place_through_every_format() {
    let (folder, file) = folder_with(GAME);
    let original = convert(&file, "--to pgn").stdout;
    for (to, sign) in [
        ("xqf", "XQ"),
        ("dhtmlxq", "77477062"),
        ("pgn --notation wxf", "H8+7"),
        ("pgn --notation iccs", "H9-G7"),
        ("pgn --notation vietnamese", "M8.7"),
        ("pgn-gbk --notation wxf", "[Red \"\u{fffd}"),
        // So few names do not show their encoding.
        ("PGN --notation traditional --encoding gbk", "馬８進７"),
    ] {
        let result = convert(&file, &format!("--to {to} -o game.pgn"));
        assert_eq!((result.code, result.stdout + &result.stderr), (Some(0), String::new()));
        assert!(String::from_utf8_lossy(&fs::read(&file).unwrap()).contains(sign), "{to}");
        assert_eq!(convert(&file, "--to pgn").stdout, original);
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn a_file_is_never_replaced_with_less_than_it_held() {
    for (content, arguments, cause) in [
        (format!("{GAME}[FEN \"9/9\"]\n*"), "--to pgn", "the game is left out"),
        (format!("{GAME}1. h2e2 h9h5 {{note}}"), "--to pgn", "the move is illegal"),
        (GAME.repeat(2), "--to pgn --game 1", "every game but game 1"),
        (GAME.repeat(2), "--to pgn --game 2", "every game but game 2"),
        (GAME.repeat(2), "--to xqf", "XQF holds one game"),
        (format!("[Level \"3\"]\n{GAME}"), "--to dhtmlxq", "no place for the tag"),
        (format!("My best game\n{GAME}"), "--to pgn", "titles, footers or fields"),
        (GAME.into(), "--to fen", "FEN holds no tags"),
        (GAME.into(), "--to json", "JSON is a summary"),
    ] {
        let (folder, file) = folder_with(&content);
        let result = convert(&file, &format!("{arguments} -o ./game.pgn"));
        let refusal = result.stderr.lines().last().unwrap();
        assert!(refusal.contains("is left as it was") && refusal.contains(cause), "{result:?}");
        assert_eq!((result.code, fs::read_to_string(&file).unwrap()), (Some(1), content));
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
        assert_eq!(convert(&file, &format!("{arguments} -o other")).code, Some(0));
    }
    let (_folder, file) = folder_with(GAME);
    assert_eq!(convert(&file, "--to pgn --game 1 -o game.pgn").code, Some(0));
}

#[cfg(unix)]
#[test]
fn the_input_is_known_under_another_name() {
    let (folder, file) = folder_with(GAME);
    let link = folder.path().join("link");
    std::os::unix::fs::symlink(&file, &link).unwrap();
    assert_eq!(convert(&file, "--to fen -o link").code, Some(1));
    assert_eq!(convert(&link, "--to fen -o game.pgn").code, Some(1));
    let arguments = ["convert", "-", "--to", "fen", "-o"];
    let piped = run(xiangqi().args(arguments).arg(&file).stdin(File::open(&file).unwrap()));
    assert_eq!((piped.code, fs::read_to_string(&file).unwrap().as_str()), (Some(1), GAME));
}

#[test]
fn flaws_and_losses_are_warnings() {
    let (_folder, file) =
        folder_with(format!("[Level \"3\"]\n1. h2e2 h9h5\n[FEN \"9/9\"]\n*\n{GAME}"));
    for (arguments, warning) in [
        ("--to pgn", "game 1, move 1, line 2: \"h9h5\": the move is illegal"),
        ("--to json", "game 2, line 3: the start position cannot be read"),
        ("--to dhtmlxq", "game 1: the format has no place for the tag \"Level\""),
        ("--to xqf", "only the first of 2 is written"),
        ("--to fen", "the moves of 2 game(s) are left out"),
    ] {
        let result = convert(&file, arguments);
        assert!(result.code == Some(0) && result.stderr.contains(warning), "{result:?}");
    }
    let third = convert(&file, "--to pgn --game 3");
    assert_eq!((third.stdout.matches("[Game").count(), third.stderr.as_str()), (1, ""));
    assert!(third.stdout.contains("胡荣华"));
}

#[test]
fn a_failure_names_its_cause_and_leaves_the_output_alone() {
    for (content, arguments, cause) in [
        (&b""[..], "", "the file is empty"),
        (b"Dear all,\nsee you soon.", "", "no game found"),
        (b"1\0.\0 \0h\x002\0e\x002\0", "", "name its encoding with --encoding"),
        (b"XQ\x0a\0\0\0", "", "the XQF file is cut short"),
        (b"[FEN \"9/9\"]", "", "a FEN has 10 ranks"),
        (b"1. a0a5 h9g7", "", "none of its moves is legal"),
        (
            b"[Red \"\xe8\xb5\"]\n1. \xe7\x82\xae\xe4\xba\x8c\xe5\xb9\xb3\xe4\xba\x94",
            "",
            "in the encoding",
        ),
        (b"[Variant \"janggi\"]\n1. a0a1", "", "another game than Xiangqi"),
        (b"1. h2e2", " --game 2", "has only 1 game"),
    ] {
        let (folder, file) = folder_with(content);
        let out = folder.path().join("out.pgn");
        fs::write(&out, "precious").unwrap();
        let result = convert(&file, &format!("--to pgn -o out.pgn{arguments}"));
        assert!(result.code == Some(1) && result.stderr.contains(cause), "{result:?}");
        assert_eq!(fs::read_to_string(out).unwrap(), "precious");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
    }
}

#[test]
fn bad_paths_and_huge_files_are_refused() {
    let (folder, file) = folder_with(GAME);
    let failure = |file: &Path, arguments| {
        let result = convert(file, arguments);
        assert_eq!(result.code, Some(1));
        result.stderr
    };
    assert!(failure(&folder.path().join("absent"), "--to pgn").contains("cannot read"));
    assert!(failure(&file, "--to pgn -o absent/out").contains("cannot write absent/out"));
    File::options().write(true).open(&file).unwrap().set_len(600 << 20).unwrap();
    assert!(failure(&file, "--to pgn").contains("larger than the limit of 512 MiB"));
}

#[test]
fn the_encoding_can_be_named() {
    let (_folder, file) = folder_with(b"[Red \"\xc8\xe2\xe0\xed\"]\n1. h2e2");
    assert!(convert(&file, "--to json --encoding windows-1251").stdout.contains("Иван"));
}

#[cfg(unix)]
#[test]
fn a_replaced_file_keeps_its_links_and_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let (folder, file) = folder_with(GAME);
    fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
    symlink(&file, folder.path().join("link")).unwrap();
    assert_eq!(convert(&file, "--to xqf -o link").code, Some(0));
    assert!(fs::read(&file).unwrap().starts_with(b"XQ"));
    assert_eq!(fs::metadata(&file).unwrap().permissions().mode() & 0o777, 0o640);
}

#[cfg(unix)]
#[test]
fn a_link_to_a_missing_file_is_followed() {
    let (folder, file) = folder_with(GAME);
    std::os::unix::fs::symlink("new.fen", folder.path().join("link")).unwrap();
    assert_eq!(convert(&file, "--to fen -o link").code, Some(0));
    assert!(folder.path().join("link").is_symlink() && folder.path().join("new.fen").is_file());
}

#[cfg(unix)]
#[test]
fn standard_output_named_as_a_file_is_not_replaced() {
    let (_folder, file) = folder_with(GAME);
    let log = File::options().append(true).open(&file).unwrap();
    let arguments = ["--to", "fen", "-o", "/dev/stdout"];
    assert_eq!(run(xiangqi().arg("convert").arg(&file).args(arguments).stdout(log)).code, Some(0));
    assert!(fs::read_to_string(file).unwrap().starts_with(&format!("{GAME}rnbakabnr")));
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_standard_error_changes_no_exit_status() {
    let late_moves = "h0g2 h9g7 g2h0 g7h9 ".repeat(3);
    for (arguments, code) in [(["judge", "zz"], 1), (["judge", &late_moves], 0)] {
        let full = File::options().write(true).open("/dev/full").unwrap();
        assert_eq!(run(xiangqi().args(arguments).stderr(full)).code, Some(code));
    }
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs XIANGQI_CORPUS")]
fn corpus_files_give_their_expected_games_and_survive_conversion() {
    let rows = corpus_table("records.tsv");
    std::thread::scope(|scope| {
        for half in 0..2 {
            let rows = rows.iter().skip(half).step_by(2);
            scope.spawn(|| check_corpus_files(rows));
        }
    });
}

fn check_corpus_files<'a>(rows: impl Iterator<Item = &'a HashMap<String, String>>) {
    let (records, folder) = (corpus().join("records"), TempDir::new().unwrap());
    let copy = folder.path().join("copy");
    for row in rows {
        let (name, file) = (&row["file"], records.join(&row["file"]).canonicalize().unwrap());
        let games = summaries(&file);
        let first = &games[0];
        assert_eq!(games.len().to_string(), row["games"], "{name}");
        for fen in ["start_fen", "final_fen"] {
            assert!(first[fen].as_str().unwrap().starts_with(&row[fen]), "{name}: {fen}");
        }
        assert_eq!(
            first["moves"],
            json!(Vec::from_iter(row["mainline"].split_whitespace())),
            "{name}"
        );
        assert!(
            row["nodes"].is_empty() || first["nodes"].as_u64() == row["nodes"].parse().ok(),
            "{name}"
        );

        for to in ["pgn", "dhtmlxq", "xqf"] {
            let result =
                run(xiangqi().arg("convert").arg(&file).args(["--to", to, "-o"]).arg(&copy));
            assert_eq!(result.code, Some(0), "{name}: {}", result.stderr);
            let again = summaries(&copy);
            assert_eq!(
                [&again[0]["moves"], &again[0]["nodes"]],
                [&first["moves"], &first["nodes"]],
                "{name} as {to}"
            );
            if to == "pgn" {
                // A mate without a result gains one.
                let mut games = games.clone();
                for (game, again) in games.iter_mut().zip(&again) {
                    let result = &again["tags"]["Result"];
                    if result.is_string()
                        && game["tags"]["Result"].as_str().is_none_or(|it| it == "*")
                    {
                        game["tags"]["Result"] = result.clone();
                    }
                }
                assert!(again == games, "{name}");
                assert!(
                    convert(&copy, "--to pgn").stdout == fs::read_to_string(&copy).unwrap(),
                    "{name}"
                );
            }
        }
    }
}
