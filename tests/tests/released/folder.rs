//! The folder that the release saved, in `saved/`, and what the release read in it.

use std::fs;
use std::path::Path;

use serde_json::Value;
use tempfile::TempDir;
use xiangqi_tests::{copy_folder, repository};

use crate::facts;

const FACTS: &str = include_str!("saved.txt");
/// The lock, and the files whose games were all deleted.
const HOLD_NOTHING: [&str; 3] =
    ["current/1/lock", "library/dfc093e8~gone.pgn", "library/1798284704502-27108-game.pgn"];

fn copy_of_saved() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    copy_folder(&repository().join("tests/tests/released/saved"), folder.path());
    folder
}

/// The facts that the release read, and that today's code does not.
fn lost(folder: &Path) -> Vec<&'static str> {
    let named = |kind: &str| -> Vec<String> {
        let lines = FACTS.lines().filter_map(|line| line.strip_prefix(kind));
        lines.map(|line| line.split_once(": ").unwrap().0.to_owned()).collect()
    };
    let today = facts::of(folder, &named("setting "), &named("done "));
    FACTS.lines().filter(|fact| !today.iter().any(|it| it == fact)).collect()
}

#[test]
fn the_saved_folder_opens_whole_and_again_after_that() {
    let folder = copy_of_saved();
    for start in ["first", "second"] {
        let lost = lost(folder.path());
        assert!(lost.is_empty(), "lost at the {start} start:\n{}", lost.join("\n"));
    }
    assert!(!folder.path().join("damaged").exists());
}

#[test]
fn the_loss_of_any_saved_file_is_noticed() {
    let whole = copy_of_saved();
    let files = walkdir::WalkDir::new(whole.path()).into_iter().map(Result::unwrap);
    let files: Vec<_> = files.filter(|entry| entry.file_type().is_file()).collect();
    assert!(files.len() > 20);
    for file in files {
        let (folder, name) = (copy_of_saved(), file.path().strip_prefix(whole.path()).unwrap());
        fs::remove_file(folder.path().join(name)).unwrap();
        let holds_nothing = HOLD_NOTHING.iter().any(|it| name == Path::new(it));
        assert_eq!(lost(folder.path()).is_empty(), holds_nothing, "{}", name.display());
    }
}

#[test]
fn every_saved_setting_is_among_the_facts() {
    let saved: Value = serde_json::from_str(include_str!("saved/settings.json")).unwrap();
    for (name, value) in saved.as_object().unwrap().iter().filter(|(name, _)| *name != "version") {
        assert!(FACTS.contains(&format!("setting {name}: {value}\n")), "{name}");
    }
}
