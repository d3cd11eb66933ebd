//! Finds what there is to test, so that nobody has to keep a list.

use std::path::{Path, PathBuf};
use std::{env, fs};

fn main() {
    // The tests that need a corpus show as ignored when there is none.
    println!("cargo::rerun-if-env-changed=XIANGQI_CORPUS");
    println!("cargo::rustc-check-cfg=cfg(corpus)");
    if env::var_os("XIANGQI_CORPUS").is_some_and(|folder| !folder.is_empty()) {
        println!("cargo::rustc-cfg=corpus");
    }
    write("pages.rs", &page_modules());
    write("suites.rs", &suite_tests());
}

/// A test for each script in the folders of Godot's suites.
fn suite_tests() -> String {
    let mut code = String::new();
    for folder in ["app", "board"] {
        for name in names_in(&format!("godot/{folder}"), "gd") {
            code +=
                &format!("#[test]\nfn {folder}_{name}() {{ run_suite(\"{folder}/{name}\") }}\n");
        }
    }
    code
}

/// A module for each page of the manual, with the page as its documentation.
fn page_modules() -> String {
    let pages = names_in("../docs", "md").into_iter().map(|name| format!("docs/{name}"));
    let mut code = String::new();
    for page in pages.chain(["README".to_owned()]) {
        let module = page.replace(['/', '.', '-'], "_").to_lowercase();
        let path = format!(r#"concat!(env!("CARGO_MANIFEST_DIR"), "/../{page}.md")"#);
        code += &format!("#[doc = include_str!({path})]\nmod {module} {{}}\n");
    }
    code
}

/// The names of a folder's files that have this extension, without it.
fn names_in(folder: &str, extension: &str) -> Vec<String> {
    println!("cargo::rerun-if-changed={folder}");
    let files = fs::read_dir(folder).expect(folder).map(|file| file.expect(folder).path());
    let mut names: Vec<_> = files
        .filter(|path| path.extension() == Some(extension.as_ref()))
        .map(|path| stem(&path))
        .collect();
    names.sort();
    names
}

fn stem(path: &Path) -> String {
    path.file_stem().expect("a file's name").to_string_lossy().into_owned()
}

fn write(name: &str, code: &str) {
    let folder = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    fs::write(folder.join(name), code).expect(name);
}
