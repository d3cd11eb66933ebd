//! The `xiangqi` commands in the manual's blocks run in a shell, in one folder for each block.
//!
//! In a `console` block, the lines under each `$ command` must be what it prints.

use std::fs;
use std::io::Write;
use std::path::Path;

use xiangqi_tests::{Block, Page, Sandbox, repository, run, succeed, xiangqi, xiangqi_path};

use crate::assert_no_page_has;

const GAME: &str = "[Red \"胡荣华\"]\n[Black \"杨官璘\"]\n1. 炮二平五 马８进７ 2. 马二进三 1-0\n\n";
/// A match of the manual's size takes hours, so these flags get smaller values.
const SHORTER: [(&str, &str); 2] = [("--games", "2"), ("--movetime", "5")];

struct Example {
    command: String,
    output: Option<String>,
}

fn examples_in(block: &Block) -> Vec<Example> {
    let mut examples: Vec<Example> = Vec::new();
    for line in block.code.replace("\\\n", "").lines() {
        match (block.language.as_str(), line.strip_prefix("$ ")) {
            ("sh", _) => examples.push(Example { command: line.into(), output: None }),
            ("console", Some(command)) => {
                examples.push(Example { command: command.into(), output: Some(String::new()) });
            }
            ("console", None) => {
                let output = examples.last_mut().and_then(|example| example.output.as_mut());
                *output.expect("a console block begins with `$ `") += &format!("{line}\n");
            }
            _ => {}
        }
    }
    // A command under `time` is a benchmark, of which only the flags are checked.
    examples.retain(|example| {
        example.command.split('|').any(|stage| stage.split_whitespace().next() == Some("xiangqi"))
    });
    examples
}

fn shortened(command: &str) -> String {
    let mut words: Vec<_> = command.split(' ').collect();
    for (flag, value) in SHORTER {
        if let Some(index) = words.iter().position(|word| *word == flag) {
            words[index + 1] = value;
        }
    }
    words.join(" ")
}

/// Makes the file or folder that a word of a command names, as a reader would have it.
fn provide(folder: &Path, word: &str) {
    let name = word.rsplit('=').next().unwrap();
    let path = folder.join(name);
    if path.exists() || Path::new(name).is_absolute() {
        return;
    }
    match name.rsplit_once('.').map(|(_, extension)| extension) {
        Some("pgn") => fs::write(path, GAME.repeat(20)).unwrap(),
        Some("cbl") => copy("tests/tests/released/saved/library/3c09b49e~new.cbl", &path),
        Some("png") => copy("rust/vision/tests/pictures/worksheet.png", &path),
        Some("jpg") => copy("rust/vision/tests/pictures/game.jpg", &path),
        Some("bin") => copy("rust/engine/network.bin", &path),
        Some("xqf") => {
            fs::write(&path, GAME).unwrap();
            succeed(xiangqi().arg("convert").arg(&path).args(["--to", "xqf", "-o"]).arg(&path));
        }
        Some("zip") => {
            let mut zip = zip::ZipWriter::new(fs::File::create(path).unwrap());
            zip.start_file("game.pgn", zip::write::SimpleFileOptions::default()).unwrap();
            zip.write_all(GAME.as_bytes()).unwrap();
            zip.finish().unwrap();
        }
        None if name.ends_with('/') => {
            fs::create_dir_all(&path).unwrap();
            provide(&path, "game.pgn");
        }
        _ => {}
    }
}

fn copy(source: &str, destination: &Path) {
    fs::copy(repository().join(source), destination).unwrap();
}

fn fault(sandbox: &Sandbox, example: &Example) -> Option<String> {
    let Example { command, output } = example;
    for word in command.split_whitespace() {
        provide(sandbox.home(), word);
    }
    let script = format!("xiangqi() {{ \"$XIANGQI\" \"$@\"; }}; exec 2>&1; {}", shortened(command));
    let mut shell = sandbox.command("bash");
    let ran = run(shell.env("XIANGQI", xiangqi_path()).args(["-o", "pipefail", "-c", &script]));
    if ran.code != Some(0) {
        return Some(format!("`{command}` failed:\n{}", ran.stdout));
    }
    if output.as_ref().is_some_and(|output| output.trim_end() != ran.stdout.trim_end()) {
        return Some(format!("`{command}` printed something else:\n{}", ran.stdout));
    }
    None
}

fn faults(page: &Page) -> Vec<String> {
    let mut faults = Vec::new();
    for block in &page.blocks {
        let sandbox = Sandbox::headless();
        for file in &page.blocks {
            if let Some(name) = &file.file_name {
                fs::write(sandbox.home().join(name), &file.code).unwrap();
            }
        }
        faults.extend(examples_in(block).iter().filter_map(|example| fault(&sandbox, example)));
    }
    faults
}

#[test]
fn every_command_succeeds_and_prints_what_is_shown() {
    let blocks = Page::current().into_iter().flat_map(|page| page.blocks);
    assert!(blocks.flat_map(|block| examples_in(&block)).count() >= 10);
    assert_no_page_has(faults);
}

#[test]
fn a_failure_and_a_wrong_output_are_noticed() {
    let text = "```sh
xiangqi convert games.pgn --to pgn
echo 'h2e2' | xiangqi convert - --to gone | cat
```
```console
$ xiangqi perft 1
perft 1: 44
$ xiangqi perft 2
perft 2: 44
```";
    let faults = faults(&Page::parse("planted.md", text));
    assert_eq!(faults.len(), 2, "{faults:?}");
    assert!(faults[0].contains("--to gone | cat` failed"), "{faults:?}");
    assert!(faults[1].contains("perft 2` printed something else"), "{faults:?}");
}
