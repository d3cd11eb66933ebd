//! Each Rust item that the manual names is declared, and each other name and path is in the source.

use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;
use std::sync::LazyLock;

use walkdir::WalkDir;
use xiangqi_tests::{Page, repository};

use crate::{assert_no_page_has, is_identifier, split_call};

const SOURCE_FOLDERS: [&str; 5] = ["rust", "godot", "tests", ".github", ".cargo"];
const SOURCE_EXTENSIONS: [&str; 9] =
    ["rs", "gd", "tscn", "tres", "py", "cfg", "toml", "yml", "godot"];
/// Names that belong to other programs.
const FOREIGN: [&str; 2] = ["CHANGE_WIFI_MULTICAST_STATE", "Noise_N"];

/// The path from the root of the checkout and the text of each source file, except these tests.
pub(crate) fn sources() -> &'static [(PathBuf, String)] {
    static SOURCES: LazyLock<Vec<(PathBuf, String)>> = LazyLock::new(|| {
        let mut sources = Vec::new();
        for folder in SOURCE_FOLDERS {
            let entries =
                WalkDir::new(repository().join(folder)).into_iter().filter_entry(|entry| {
                    entry.file_name() != ".godot" && !entry.path().ends_with("tests/manual")
                });
            for path in entries.map(|entry| entry.unwrap().into_path()) {
                if SOURCE_EXTENSIONS.iter().any(|name| path.extension() == Some(name.as_ref())) {
                    let text = fs::read_to_string(&path).unwrap();
                    sources.push((path.strip_prefix(repository()).unwrap().to_owned(), text));
                }
            }
        }
        sources
    });
    &SOURCES
}

static WORDS: LazyLock<BTreeSet<&str>> =
    LazyLock::new(|| sources().iter().flat_map(|(_, code)| words(code)).collect());

/// Each pair of a crate, module or type and something that it holds.
static ITEMS: LazyLock<BTreeSet<(String, &str)>> = LazyLock::new(|| {
    let mut items = BTreeSet::new();
    for (path, code) in sources().iter().filter(|(path, _)| path.extension() == Some("rs".as_ref()))
    {
        let modules = path.with_extension("");
        let modules = modules.iter().map(|part| part.to_str().unwrap());
        for module in modules {
            items.extend(top_level_items(code).map(|item| (module.to_owned(), item)));
        }
        // Under its full name, a crate has only what it exports.
        if path.ends_with("src/lib.rs") {
            let name = format!("xiangqi_{}", path.iter().nth_back(2).unwrap().display());
            items.extend(exports(code).into_iter().map(|item| (name.clone(), item)));
        }
        items.extend(members(code).into_iter().map(|(owner, member)| (owner.to_owned(), member)));
    }
    items
});

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_alphanumeric() && letter != '_')
        .filter(|word| !word.is_empty())
}

/// The name in a line such as `pub const fn new(`.
fn declared_name(line: &str) -> Option<&str> {
    const KEYWORDS: [&str; 12] = [
        "pub", "crate", "super", "const", "static", "unsafe", "fn", "struct", "enum", "trait",
        "type", "mod",
    ];
    words(line).find(|word| !KEYWORDS.contains(word))
}

/// rustfmt's indentation shows what belongs to what, so none of these has to parse Rust.
fn top_level_items(code: &str) -> impl Iterator<Item = &str> {
    code.lines().filter(|line| line.starts_with(char::is_alphabetic)).filter_map(declared_name)
}

fn exports(code: &str) -> Vec<&str> {
    let statements = code.split("\npub ").skip(1);
    let mut names = Vec::new();
    for statement in statements {
        match statement.strip_prefix("use ") {
            Some(paths) => names.extend(words(paths.split(';').next().unwrap())),
            None => names.extend(declared_name(statement)),
        }
    }
    names
}

/// Each type with its public methods, constants and fields, and its variants.
fn members(code: &str) -> Vec<(&str, &str)> {
    let (mut found, mut owner, mut are_all_public) = (Vec::new(), None, false);
    for line in code.lines() {
        if line.starts_with(char::is_alphabetic) {
            let has = |keyword| words(line).any(|word| word == keyword);
            are_all_public = has("enum") || has("trait") || has("for");
            owner = match line.strip_prefix("impl") {
                Some(rest) => implemented_type(rest),
                None if are_all_public || has("struct") => declared_name(line),
                None => None,
            };
        } else if let (Some(owner), Some(member)) = (owner, line.strip_prefix("    ")) {
            let is_public = are_all_public || member.starts_with("pub ");
            if is_public && member.starts_with(char::is_alphabetic) {
                found.extend(declared_name(member).map(|name| (owner, name)));
            }
        }
    }
    found
}

/// `Game` in ` Game {`, `<T> Game<T> {` or ` Default for Game {`.
fn implemented_type(header: &str) -> Option<&str> {
    let subject = header.rsplit(" for ").next()?;
    let without_generics =
        if subject.starts_with('<') { subject.split_once("> ")?.1 } else { subject };
    words(without_generics).next()
}

fn fault(code: &str) -> Option<String> {
    let name = split_call(code).0;
    let parts: Vec<_> = name.split("::").collect();
    if parts.len() > 1 && parts.iter().all(|part| is_identifier(part)) {
        let is_declared = |pair: &[&str]| ITEMS.contains(&(pair[0].to_owned(), pair[1]));
        return (!parts.windows(2).all(is_declared)).then(|| format!("Rust has no `{name}`"));
    }
    // Plain words, moves and squares are not names, but `BoardLayout` and `start_fen` are.
    let is_camel_case = name.starts_with(char::is_uppercase) && name.contains(char::is_lowercase);
    let is_name = name.contains('_') || is_camel_case && !name.contains(char::is_numeric);
    if is_identifier(name) && is_name && !name.starts_with('_') {
        let is_known = WORDS.contains(name) || FOREIGN.contains(&name);
        return (!is_known).then(|| format!("no source has the name `{name}`"));
    }
    let is_path = SOURCE_FOLDERS.iter().any(|folder| code.starts_with(&format!("{folder}/")));
    let is_pattern = code.contains([' ', '*', '…']);
    // The libraries are built, and not part of a clone.
    if is_path && !is_pattern && !code.contains("/bin/") && !repository().join(code).exists() {
        return Some(format!("there is no `{code}`"));
    }
    None
}

fn faults(page: &Page) -> Vec<String> {
    page.spans.iter().filter_map(|span| fault(&span.code)).collect()
}

#[test]
fn every_item_name_and_path_is_in_the_source() {
    assert_no_page_has(faults);
}

#[test]
fn a_lost_item_name_or_path_is_noticed() {
    for right in ["xiangqi_rules::Position", "Position::legal_moves()", "Side::Red", "rust/rules"] {
        assert_eq!(fault(right), None);
    }
    for wrong in [
        "xiangqi_rules::Record",
        "Side::legal_moves",
        "Position::gone",
        "GoneForGood",
        "gone_for_good",
        "rust/gone",
    ] {
        assert!(fault(wrong).is_some(), "{wrong}");
    }
}
