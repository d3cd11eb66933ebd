//! Finds modules of a crate that depend on each other, directly or through others.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use walkdir::WalkDir;
use xiangqi_tests::repository;

/// A module's path from the crate's root.
type Module = Vec<String>;

/// Every path in the code, with the groups of `use` lines multiplied out.
fn paths(code: &str) -> Vec<Vec<String>> {
    let code = code.lines().flat_map(|line| line.split("//").next()).collect::<Vec<_>>().join(" ");
    let (mut found, mut groups, mut path) = (Vec::new(), Vec::new(), String::new());
    for c in code.chars() {
        if c.is_alphanumeric() || matches!(c, '_' | ':') {
            path.push(c);
            continue;
        }
        let prefix: &str = groups.last().map_or("", String::as_str);
        let whole = format!("{prefix}{}", std::mem::take(&mut path));
        match c {
            '{' => groups.push(if whole.ends_with("::") { whole } else { String::new() }),
            _ if whole.contains("::") && !whole.ends_with(':') => {
                found.push(whole.split("::").map(String::from).collect())
            }
            _ => {}
        }
        groups.truncate(groups.len().saturating_sub(usize::from(c == '}')));
    }
    found
}

/// The pairs of sibling modules that each lead to the other.
fn cycles(sources: &BTreeMap<Module, String>) -> Vec<(Module, Module)> {
    let exports = paths(&sources[&Module::new()]);
    let mut edges = BTreeSet::new();
    for (module, code) in sources {
        for path in paths(code.split("#[cfg(test)]").next().unwrap()) {
            let ups = path.iter().take_while(|it| *it == "super").count();
            let mut target = match path[0].as_str() {
                "crate" => path[1..].to_vec(),
                "super" => [&module[..module.len() - ups], &path[ups..]].concat(),
                _ => continue,
            };
            if !sources.contains_key(&target[..1]) {
                target = exports
                    .iter()
                    .find(|it| it.last() == target.first())
                    .unwrap_or(&target)
                    .clone();
            }
            let fork = module.iter().zip(&target).position(|(a, b)| a != b);
            edges.extend(fork.map(|at| (module[..=at].to_vec(), target[..=at].to_vec())));
        }
    }
    for via in sources.keys() {
        let into = Vec::from_iter(edges.iter().filter(|it| it.1 == *via).cloned());
        let out = Vec::from_iter(edges.iter().filter(|it| it.0 == *via).cloned());
        edges.extend(into.iter().flat_map(|a| out.iter().map(|b| (a.0.clone(), b.1.clone()))));
    }
    edges
        .iter()
        .filter(|(a, b)| a < b && edges.contains(&(b.clone(), a.clone())))
        .cloned()
        .collect()
}

fn module(file: &str) -> Module {
    let parts = file.trim_end_matches(".rs").split(['/', '\\']);
    parts.filter(|it| !matches!(*it, "lib" | "main" | "mod")).map(String::from).collect()
}

#[test]
fn no_modules_import_in_a_cycle_but_the_known_ones() {
    const KNOWN: [&str; 5] = [
        "engine: engine, options",
        "engine: report, search",
        "rules: fen, position",
        "rules: fen, setup",
        "rules: position, setup",
    ];
    let mut found = Vec::new();
    for entry in fs::read_dir(repository().join("rust")).unwrap().map(Result::unwrap) {
        let (name, folder) = (entry.file_name().into_string().unwrap(), entry.path().join("src"));
        // The released Godot classes take each other as arguments.
        if name == "extension" {
            continue;
        }
        let files = WalkDir::new(&folder).into_iter().map(|it| it.unwrap().into_path());
        let sources = files.filter(|it| it.extension().is_some_and(|it| it == "rs")).map(|file| {
            let name = file.strip_prefix(&folder).unwrap().to_str().unwrap();
            (module(name), fs::read_to_string(&file).unwrap())
        });
        let pairs = cycles(&sources.collect()).into_iter();
        found.extend(pairs.map(|(a, b)| format!("{name}: {}, {}", a.join("::"), b.join("::"))));
    }
    found.retain(|it| !KNOWN.contains(&it.as_str()));
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn a_cycle_is_found_through_groups_and_exports() {
    let files = [
        ("lib.rs", "pub use a::A;"),
        ("a.rs", "use crate::{b::{c, D}};"),
        ("b/mod.rs", ""),
        ("b/c.rs", "fn f() { crate::A::new() }"),
    ];
    let sources = files.map(|(file, code)| (module(file), code.to_owned()));
    assert_eq!(cycles(&sources.into()), [(module("a"), module("b"))]);
}
