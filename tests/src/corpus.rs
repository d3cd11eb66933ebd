//! Other people's data, which lives outside the repository.

use std::collections::HashMap;
use std::io::Write;
use std::path::PathBuf;

/// The folder that `XIANGQI_CORPUS` names. Without one, says that the calling test is skipped.
pub fn corpus() -> Option<PathBuf> {
    let folder = std::env::var_os("XIANGQI_CORPUS").map(PathBuf::from);
    if folder.is_none() {
        let test = std::thread::current().name().unwrap_or("a test").to_owned();
        // The test runner would swallow `eprintln!`.
        let _ = writeln!(std::io::stderr(), "{test}: skipped, XIANGQI_CORPUS is not set");
    }
    folder
}

/// The rows of a tab-separated file in the corpus, by column name.
pub fn corpus_table(name: &str) -> Option<Vec<HashMap<String, String>>> {
    let text = std::fs::read_to_string(corpus()?.join(name)).expect(name);
    let mut lines = text.lines().map(|line| line.split('\t').map(str::to_owned));
    let header: Vec<_> = lines.next().expect("a header").collect();
    let rows: Vec<_> = lines.map(|cells| header.iter().cloned().zip(cells).collect()).collect();
    assert!(!rows.is_empty(), "{name} has no rows");
    Some(rows)
}
