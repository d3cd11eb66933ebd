//! Sets `cfg(corpus)` when there is a corpus, so that the tests that need one can show as ignored.

fn main() {
    println!("cargo::rerun-if-env-changed=XIANGQI_CORPUS");
    println!("cargo::rustc-check-cfg=cfg(corpus)");
    if std::env::var_os("XIANGQI_CORPUS").is_some_and(|folder| !folder.is_empty()) {
        println!("cargo::rustc-cfg=corpus");
    }
}
