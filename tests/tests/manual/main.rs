//! The manual is the product's promise: its examples must run, and what it names must exist.
//!
//! Each module here has a function that lists a page's faults. One test applies it to the real
//! pages, and another to a page with planted faults. The Rust examples run as this crate's doc tests.

mod commands;
mod flags;
mod godot_names;
mod links;
mod scripts;
mod source_names;

use xiangqi_tests::Page;

fn assert_no_page_has(faults: impl Fn(&Page) -> Vec<String>) {
    let mut found = Vec::new();
    for page in Page::current() {
        found.extend(faults(&page).iter().map(|fault| format!("{}: {fault}", page.name)));
    }
    assert!(found.is_empty(), "the manual is wrong:\n{}", found.join("\n"));
}

fn is_identifier(text: &str) -> bool {
    let is_letter = |letter: char| letter.is_ascii_alphabetic() || letter == '_';
    text.starts_with(is_letter) && text.chars().all(|next| is_letter(next) || next.is_ascii_digit())
}

/// Splits `undo(count)` into `undo` and `count`.
fn split_call(code: &str) -> (&str, Option<&str>) {
    match code.strip_suffix(')').and_then(|code| code.split_once('(')) {
        Some((name, arguments)) => (name, Some(arguments)),
        None => (code, None),
    }
}

#[test]
fn every_block_names_a_language_that_says_how_it_is_tested() {
    const LANGUAGES: [&str; 8] =
        ["rust", "gdscript", "sh", "console", "text", "json", "toml", "powershell"];
    assert_no_page_has(|page| {
        let unknown = page.blocks.iter().filter(|block| !LANGUAGES.contains(&&*block.language));
        unknown.map(|block| format!("a block is marked {:?}", block.language)).collect()
    });
}
