//! Other people's data, which lives outside the repository.
//!
//! A test that reads it has `corpus` in its name, by which `cargo xtask test --full` knows it, and
//! `#[cfg_attr(not(corpus), ignore = "needs XIANGQI_CORPUS")]`.

use std::collections::HashMap;
use std::path::PathBuf;

/// The folder that `XIANGQI_CORPUS` names. Its absence fails the test.
pub fn corpus() -> PathBuf {
    std::env::var_os("XIANGQI_CORPUS").expect("this test needs XIANGQI_CORPUS").into()
}

/// The rows of a tab-separated file in the corpus, by column name.
pub fn corpus_table(name: &str) -> Vec<HashMap<String, String>> {
    let text = std::fs::read_to_string(corpus().join(name)).expect(name);
    let mut lines = text.lines().map(|line| line.split('\t').map(str::to_owned));
    let header: Vec<_> = lines.next().expect("a header").collect();
    let rows: Vec<_> = lines.map(|cells| header.iter().cloned().zip(cells).collect()).collect();
    assert!(!rows.is_empty(), "{name} has no rows");
    rows
}
