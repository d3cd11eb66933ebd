//! The tests of `cargo xtask test --quick`: those of the edited crates, and the board in Godot.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;
use serde_json::Value;

use crate::godot::Godot;
use crate::library::EVERY_CRATE;
use crate::process::Run;
use crate::{test_tools, workspace};

/// Parts of the names of the Godot suites that always run.
const SUITES: [&str; 2] = ["suites::board_", "suites::app_launch"];

struct TestProgram {
    path: PathBuf,
    /// The name that `cargo test --test` takes.
    target: String,
    crate_folder: PathBuf,
}

pub(super) fn run(godot: &Godot) -> Result<()> {
    for program in build_tests()? {
        if let Some(filters) = filters_for(&program, &is_edited)? {
            eprintln!("Running {}", program.path.display());
            let mut tests = Command::new(&program.path);
            test_tools::equip(&mut tests, godot)?;
            tests.current_dir(&program.crate_folder).arg("--quiet").args(filters).run()?;
        }
    }
    Ok(())
}

/// Which of a program's tests to run: all for an empty list, and none for `None`.
fn filters_for(
    program: &TestProgram,
    is_edited: &dyn Fn(&Path) -> Result<bool>,
) -> Result<Option<&'static [&'static str]>> {
    let root = workspace::root();
    let is_wanted = if program.crate_folder == root.join("tests") {
        match program.target.as_str() {
            "godot" => return Ok(Some(&SUITES)),
            "command" => is_edited(&root.join("rust/cli"))?,
            "manual" => is_edited(&root.join("docs"))? || is_edited(&root.join("README.md"))?,
            _ => false,
        }
    } else {
        is_edited(&program.crate_folder)?
    };
    Ok(if is_wanted { Some(&[]) } else { None })
}

/// Whether anything at this path differs from the last commit.
fn is_edited(path: &Path) -> Result<bool> {
    let mut git = Command::new("git");
    git.current_dir(workspace::root()).args(["status", "--porcelain", "--"]).arg(path);
    Ok(!git.read()?.is_empty())
}

/// Builds every test. Naming only some crates would change their dependencies' features, and
/// Cargo would build those again.
fn build_tests() -> Result<Vec<TestProgram>> {
    let mut cargo = workspace::cargo();
    cargo.args(["test", "--tests", "--no-run", "--message-format=json-render-diagnostics"]);
    let messages = cargo.args(EVERY_CRATE).read()?;
    let messages = messages.lines().filter_map(|line| serde_json::from_str::<Value>(line).ok());
    let tests = messages.filter(|message| message["profile"]["test"] == true);
    let mut programs: Vec<_> = tests.filter_map(|message| test_program(&message)).collect();
    programs.sort_by(|one, other| one.crate_folder.cmp(&other.crate_folder));
    Ok(programs)
}

fn test_program(message: &Value) -> Option<TestProgram> {
    Some(TestProgram {
        path: message["executable"].as_str()?.into(),
        target: message["target"]["name"].as_str()?.into(),
        crate_folder: Path::new(message["manifest_path"].as_str()?).parent()?.into(),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_edit_chooses_its_own_crates_tests_and_the_boards_suites() {
        let chosen = |edited: &str, folder: &str, target: &str| {
            let crate_folder = workspace::root().join(folder);
            let program = TestProgram { path: PathBuf::new(), target: target.into(), crate_folder };
            filters_for(&program, &|path| Ok(path.ends_with(edited))).unwrap().map(<[_]>::len)
        };
        assert_eq!(chosen("rust/rules", "rust/rules", "fen"), Some(0));
        assert_eq!(chosen("rust/rules", "rust/engine", "search"), None);
        assert_eq!(chosen("rust/rules", "tests", "godot"), Some(SUITES.len()));
        assert_eq!(chosen("rust/rules", "tests", "command"), None);
        assert_eq!(chosen("rust/cli", "tests", "command"), Some(0));
        assert_eq!(chosen("docs", "tests", "manual"), Some(0));
    }
}
