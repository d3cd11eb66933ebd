//! Checks on a built library that would otherwise fail only on the player's device.

use anyhow::{Result, ensure};
use object::{Architecture, Object, ObjectSegment};

const ENTRY_SYMBOL: &str = "gdext_rust_init";
const ANDROID_PAGE: u64 = 16 * 1024;

/// Checks the processor, the entry symbol and, for Android, the page alignment.
pub(crate) fn check(library: &[u8], target: &str) -> Result<()> {
    let file = object::File::parse(library)?;
    let processor =
        if target.starts_with("aarch64") { Architecture::Aarch64 } else { Architecture::X86_64 };
    ensure!(file.architecture() == processor, "it is for {:?}, not {target}", file.architecture());

    let prefix = if target.contains("-apple-") { "_" } else { "" };
    let entry = format!("{prefix}{ENTRY_SYMBOL}");
    let exports = file.exports()?;
    ensure!(exports.iter().any(|it| it.name() == entry.as_bytes()), "it does not export {entry}");

    if target.ends_with("-android") {
        let alignment = file.segments().map(|segment| segment.align()).min().unwrap_or(0);
        ensure!(
            alignment >= ANDROID_PAGE,
            "it is aligned to {alignment} bytes, and Android needs {ANDROID_PAGE}; \
             RUSTFLAGS, if set, replaces the flags in .cargo/config.toml"
        );
    }
    Ok(())
}

#[cfg(all(test, target_os = "linux", target_arch = "x86_64"))]
mod tests {
    use std::process::Command;

    use super::*;
    use crate::process::Run;

    fn link(function: &str, page: u64) -> Vec<u8> {
        let folder = tempfile::tempdir().unwrap();
        fs_err::write(folder.path().join("a.c"), format!("void {function}(void) {{}}")).unwrap();
        let mut cc = Command::new("cc");
        cc.args(["-shared", "a.c", "-o", "a.so", &format!("-Wl,-z,max-page-size={page}")]);
        cc.current_dir(&folder).run().unwrap();
        fs_err::read(folder.path().join("a.so")).unwrap()
    }

    #[test]
    fn each_fault_is_named() {
        let fault = |library: &[u8], target| check(library, target).unwrap_err().to_string();
        let small_pages = link(ENTRY_SYMBOL, 4096);
        check(&small_pages, "x86_64-unknown-linux-gnu").unwrap();
        check(&link(ENTRY_SYMBOL, 16384), "x86_64-linux-android").unwrap();
        assert!(fault(&small_pages, "x86_64-linux-android").contains("aligned to 4096"));
        assert!(fault(&small_pages, "aarch64-unknown-linux-gnu").contains("is for X86_64"));
        assert!(fault(&link("other", 4096), "x86_64-unknown-linux-gnu").contains(ENTRY_SYMBOL));
    }
}
