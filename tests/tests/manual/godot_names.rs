//! Each Godot class and member that the manual names is there in the real Godot.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use serde_json::{Map, Value};
use xiangqi_tests::{Page, Running, Sandbox, Span, repository};

use crate::source_names::sources;
use crate::{assert_no_page_has, is_identifier, split_call};

/// On this page every word in code that begins with a small letter is a member of some class.
const REFERENCE: &str = "docs/plugin.md";
/// Except for these, which are the language's.
const KEYWORDS: [&str; 7] = ["await", "true", "false", "null", "preload", "load", "new"];

/// The add-on's classes, as `list_api.gd` describes them.
static CLASSES: LazyLock<Map<String, Value>> = LazyLock::new(|| {
    let sandbox = Sandbox::headless();
    let script = repository().join("tests/godot/tools/list_api.gd");
    let file = sandbox.home().join("api.json");
    Running::start(sandbox.game().arg("--script").arg(script).arg("--").arg(&file)).finish();
    serde_json::from_slice(&std::fs::read(file).unwrap()).unwrap()
});

/// Godot cannot list the keys of a dictionary, so they are looked for in the extension's source.
fn is_dictionary_key(name: &str) -> bool {
    let mut files = sources().iter().filter(|(path, _)| path.starts_with("rust/extension"));
    let spellings = [format!("\"{name}\":"), format!("\"{name}\" =>")];
    files.any(|(_, code)| spellings.iter().any(|spelling| code.contains(spelling)))
}

/// Whether the class has the member, and the member takes the arguments that are shown.
fn has_member(class: &str, name: &str, arguments: Option<&str>) -> bool {
    let Some(member) = CLASSES.get(class).and_then(|class| class["members"].get(name)) else {
        return false;
    };
    let Some(arguments) = arguments else { return true };
    let (Some(least), Some(most)) = (member[0].as_u64(), member[1].as_u64()) else { return false };
    let shown = arguments.split(',').filter(|argument| !argument.trim().is_empty()).count() as u64;
    arguments.contains('…') || (least..=most).contains(&shown)
}

fn class_in(code: &str) -> Option<&str> {
    code.split('.').next().filter(|name| CLASSES.contains_key(*name))
}

/// The classes that a bare member may belong to. A table's row that begins with a class is about
/// the classes in that row. Other text is about those in its section, or about the board.
fn subjects<'a>(page: &'a Page, span: &Span) -> BTreeSet<&'a str> {
    let section = || page.spans.iter().filter(|other| other.section == span.section);
    let row = || section().filter(|other| other.row.is_some() && other.row == span.row);
    if row().next().is_some_and(|first| class_in(&first.code).is_some()) {
        return row().filter_map(|other| class_in(&other.code)).collect();
    }
    let heading = page.headings[span.section].split(' ');
    let names = section().map(|other| other.code.as_str()).chain(heading).chain(["GameMain"]);
    names.filter_map(class_in).collect()
}

/// Whether a word is a field of something that the class takes or gives.
fn is_field_of_a_result(class: &str, name: &str) -> bool {
    let related = CLASSES[class]["related"].as_array().unwrap().iter().filter_map(Value::as_str);
    let mut members = related.filter_map(|other| CLASSES.get(other)?["members"].get(name));
    members.any(Value::is_null) || is_dictionary_key(name)
}

/// Whether a word is explained as an argument, as `side` is beside `move_requested(side)`.
fn is_argument(page: &Page, span: &Span) -> bool {
    let section = page.spans.iter().filter(|other| other.section == span.section);
    let mut arguments = section.filter_map(|other| split_call(&other.code).1);
    arguments.any(|list| list.split(", ").any(|argument| argument == span.code))
}

fn is_true(page: &Page, span: &Span) -> bool {
    let (name, arguments) = split_call(&span.code);
    if let Some((class, member)) = name.split_once('.') {
        let is_ours = CLASSES.contains_key(class) || class.starts_with("Xiangqi");
        return !is_ours || member == "new" || has_member(class, member, arguments);
    }
    if is_identifier(name) && name.starts_with("Xiangqi") {
        return CLASSES.contains_key(name);
    }
    // Single letters are the board's files.
    let is_member = is_identifier(name) && !name.starts_with(char::is_uppercase) && name.len() > 1;
    if page.name != REFERENCE || !is_member || KEYWORDS.contains(&name) || is_argument(page, span) {
        return true;
    }
    subjects(page, span).iter().any(|class| {
        has_member(class, name, arguments)
            || arguments.is_none() && is_field_of_a_result(class, name)
    })
}

fn faults(page: &Page) -> Vec<String> {
    let untrue = page.spans.iter().filter(|span| !is_true(page, span));
    untrue.map(|span| format!("Godot has no `{}`", span.code)).collect()
}

#[test]
fn every_class_and_member_exists_and_takes_its_arguments() {
    assert!(Page::open(REFERENCE).spans.len() > 100);
    assert_no_page_has(faults);
}

#[test]
fn a_lost_class_member_or_argument_is_noticed() {
    let text = "Right: `play_move(move)`, `Stone.side`, `Xiangqi.RED`, `queue_free`.
Wrong: `XiangqiGone`, `gone`, `Stone.gone`, `Xiangqi.GONE`, `play_move(a, b, c, d)`, `level()`.

| Class | Members |
|---|---|
| `Stone` | Right: `captured`. Wrong: `load_fen`. |";
    let faults = faults(&Page::parse(REFERENCE, text));
    let lost: Vec<_> = faults.iter().map(|fault| fault.split('`').nth(1).unwrap()).collect();
    let planted = ["XiangqiGone", "gone", "Stone.gone", "Xiangqi.GONE", "play_move(a, b, c, d)"];
    assert_eq!(lost, [&planted[..], &["level()", "load_fen"]].concat());
}
