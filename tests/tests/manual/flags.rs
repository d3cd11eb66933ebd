//! Each subcommand and flag that the manual names is in the help of its program.

use std::collections::BTreeMap;
use std::process::Command;
use std::sync::LazyLock;

use xiangqi_tests::{Page, built_program, cargo, succeed, xiangqi};

use crate::{assert_no_page_has, is_identifier};

/// The help of each program and subcommand, under a name such as `xiangqi library find`.
static HELP: LazyLock<BTreeMap<String, String>> = LazyLock::new(|| {
    let trainer = built_program("xiangqi-trainer");
    let xtask = || {
        let mut cargo = cargo();
        cargo.arg("xtask");
        cargo
    };
    let mut help = BTreeMap::new();
    gather_help("xiangqi", &xiangqi, &mut help);
    gather_help("xiangqi-trainer", &|| Command::new(&trainer), &mut help);
    gather_help("xtask", &xtask, &mut help);
    help
});

fn gather_help(name: &str, program: &dyn Fn() -> Command, help: &mut BTreeMap<String, String>) {
    let text = succeed(program().arg("help").args(name.split(' ').skip(1))).stdout;
    let list = text.lines().skip_while(|line| *line != "Commands:").skip(1);
    for subcommand in list.map_while(|line| line.split_whitespace().next()) {
        if subcommand != "help" {
            gather_help(&format!("{name} {subcommand}"), program, help);
        }
    }
    help.insert(name.to_owned(), text);
}

fn has_word(help: &str, word: &str) -> bool {
    help.split(|letter: char| !letter.is_alphanumeric() && letter != '-').any(|own| own == word)
}

fn is_flag(word: &str) -> bool {
    word.starts_with('-') && word.trim_start_matches('-').starts_with(char::is_alphabetic)
}

/// Whether a word is like `pgn-gbk`, and not a number, a file or a placeholder in capitals.
fn is_keyword(word: &str) -> bool {
    is_identifier(&word.replace('-', "_")) && !is_flag(word) && word == word.to_lowercase()
}

/// The first flag among `words` that the help lacks, or the first value that it does not offer.
fn first_unknown<'a>(help: &str, words: &[&'a str]) -> Option<&'a str> {
    let mut follows_flag = false;
    for word in words {
        let name = word.split('=').next().unwrap();
        let is_promised = is_flag(name) || follows_flag && is_keyword(word);
        if is_promised && !has_word(help, name) {
            return Some(word);
        }
        follows_flag = is_flag(word) && help.contains(&format!("{word} <"));
    }
    None
}

/// Our program in a command line, if there is one, and the words after it.
fn split_program<'a>(words: &'a [&'a str]) -> Option<(&'a str, &'a [&'a str])> {
    let index =
        words.iter().position(|word| HELP.contains_key(word.rsplit('/').next().unwrap()))?;
    let (program, rest) = (words[index].rsplit('/').next()?, &words[index + 1..]);
    // Here it is a crate's name, and the program's own words follow `--`.
    if let [.., "-p" | "--package" | "--exclude"] = words[..index] {
        return Some((program, &rest[rest.iter().position(|word| *word == "--")? + 1..]));
    }
    Some((program, rest))
}

fn fault(code: &str, page: &Page) -> Option<String> {
    let words: Vec<_> = code.split_whitespace().take_while(|word| *word != "#").collect();
    let Some((program, arguments)) = split_program(&words) else {
        return fault_without_program(&words, page);
    };
    let mut command = program.to_owned();
    for word in arguments.iter().filter(|word| is_keyword(word)) {
        if HELP.contains_key(&format!("{command} {word}")) {
            command = format!("{command} {word}");
        } else if HELP[&command].contains("Commands:") && !HELP[&command].contains("Arguments:") {
            return Some(format!("`{command}` has no subcommand `{word}`"));
        }
    }
    if HELP[&command].contains("Passed on to the program") {
        return None;
    }
    first_unknown(&HELP[&command], arguments).map(|word| format!("`{command}` has no `{word}`"))
}

/// Words such as `--to pgn` or `find --copies` must suit a subcommand that the page names.
fn fault_without_program(words: &[&str], page: &Page) -> Option<String> {
    // `godot` is also a subcommand of xtask, but here it is the editor.
    let first = *words.first().filter(|word| **word != "godot")?;
    let code = page.spans.iter().map(|span| &span.code);
    let code: Vec<_> = code.chain(page.blocks.iter().map(|block| &block.code)).collect();
    let is_meant = |subcommand: &str| {
        subcommand == first || is_flag(first) && code.iter().any(|code| has_word(code, subcommand))
    };
    let candidates: Vec<_> =
        HELP.iter().filter(|(name, _)| is_meant(name.rsplit(' ').next().unwrap())).collect();
    let is_ours = is_flag(first) || !candidates.is_empty();
    if !is_ours || candidates.iter().any(|(_, help)| first_unknown(help, words).is_none()) {
        return None;
    }
    Some(format!("no command on the page takes `{}`", words.join(" ")))
}

fn faults(page: &Page) -> Vec<String> {
    let [commands, sessions] =
        ["sh", "console"].map(|language| page.examples(language).concat().replace("\\\n", ""));
    let prompted = sessions.lines().filter_map(|line| line.strip_prefix("$ "));
    let spans = page.spans.iter().map(|span| span.code.as_str());
    let lines = commands.lines().chain(prompted).chain(spans);
    lines
        .flat_map(|line| line.split(['|', '(', ')', ';', '&']))
        .filter_map(|stage| fault(stage, page))
        .collect()
}

#[test]
fn every_subcommand_flag_and_value_is_in_the_help() {
    assert_no_page_has(faults);
}

#[test]
fn a_lost_subcommand_flag_or_value_is_noticed() {
    let text = "Right: `xiangqi convert a.pgn --to pgn`, `--game N`, `find --copies`, `git --gone`.
Wrong: `xiangqi gone`, `xiangqi library DIR find --game 1`, `cargo xtask test --gone`, `--to gone`.
```sh
cargo run --release -p xiangqi-trainer -- masters games --gone
```";
    let expected = [
        "`xiangqi-trainer masters` has no `--gone`",
        "`xiangqi` has no subcommand `gone`",
        "`xiangqi library find` has no `--game`",
        "`xtask test` has no `--gone`",
        "no command on the page takes `--to gone`",
    ];
    assert_eq!(faults(&Page::parse("planted.md", text)), expected);
}
