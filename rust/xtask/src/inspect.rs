//! Checks on a built library that would otherwise fail only on the player's device.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use object::read::macho::{FatArch, MachOFatFile32};
use object::{Architecture, Object, ObjectSegment};

use crate::emscripten;

const ENTRY_SYMBOL: &str = "gdext_rust_init";
/// The page size of recent Android phones, and of all Apple's own processors.
const LARGE_PAGE: u64 = 16 * 1024;

/// Checks a library that is meant for all of `targets`.
pub(crate) fn check_file(path: &Path, targets: &[&str]) -> Result<()> {
    check_all(&fs_err::read(path)?, targets)
        .with_context(|| format!("Godot could not load {}", path.display()))
}

fn check_all(library: &[u8], targets: &[&str]) -> Result<()> {
    if targets == [emscripten::TARGET] {
        return check_side_module(library);
    }
    if let [target] = targets {
        return check(library, target);
    }
    let universal = MachOFatFile32::parse(library).context("it is not a universal library")?;
    targets.iter().try_for_each(|target| {
        let slice = universal.arches().iter().find(|it| it.architecture() == processor(target));
        check(slice.with_context(|| format!("it lacks {target}"))?.data(library)?, target)
    })
}

/// The web's library is stripped, so the only names in it are those that it imports and exports.
fn check_side_module(library: &[u8]) -> Result<()> {
    let holds =
        |bytes: &[u8], name: &str| bytes.windows(name.len()).any(|at| at == name.as_bytes());
    ensure!(library.starts_with(b"\0asm"), "it is not WebAssembly");
    // A side module says so in its first section.
    ensure!(holds(&library[..library.len().min(32)], "dylink.0"), "it is not a side module");
    ensure!(holds(library, ENTRY_SYMBOL), "it does not export {ENTRY_SYMBOL}");
    Ok(())
}

fn processor(target: &str) -> Architecture {
    if target.starts_with("aarch64") { Architecture::Aarch64 } else { Architecture::X86_64 }
}

/// Checks the processor, the entry symbol and, where pages are large, the alignment.
fn check(library: &[u8], target: &str) -> Result<()> {
    let file = object::File::parse(library)?;
    let processor = processor(target);
    ensure!(file.architecture() == processor, "it is for {:?}, not {target}", file.architecture());

    let prefix = if target.contains("-apple-") { "_" } else { "" };
    let entry = format!("{prefix}{ENTRY_SYMBOL}");
    let exports = file.exports()?;
    ensure!(exports.iter().any(|it| it.name() == entry.as_bytes()), "it does not export {entry}");

    if target.ends_with("-android") {
        let alignment = file.segments().map(|segment| segment.align()).min().unwrap_or(0);
        ensure!(
            alignment >= LARGE_PAGE,
            "it is aligned to {alignment} bytes, and Android needs {LARGE_PAGE}; \
             RUSTFLAGS, if set, replaces the flags in .cargo/config.toml"
        );
    }
    if target.starts_with("aarch64-apple-") {
        let mut starts = file.segments().flat_map(|it| [it.address(), it.file_range().0]);
        ensure!(
            starts.all(|start| start % LARGE_PAGE == 0),
            "it is not aligned to {LARGE_PAGE} bytes"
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

    #[test]
    fn the_webs_library_must_be_a_side_module_with_the_entry() {
        let fault = |library: &[u8]| check_side_module(library).unwrap_err().to_string();
        assert!(fault(&link(ENTRY_SYMBOL, 4096)).contains("not WebAssembly"));
        assert!(fault(b"\0asm\x01\0\0\0").contains("not a side module"));
        assert!(fault(b"\0asm\x01\0\0\0\0\x09\x08dylink.0").contains(ENTRY_SYMBOL));
    }

    #[test]
    fn a_library_for_two_processors_must_hold_both() {
        let fault = |library: &[u8]| {
            let targets = ["aarch64-apple-darwin", "x86_64-apple-darwin"];
            check_all(library, &targets).unwrap_err().to_string()
        };
        assert!(fault(&link(ENTRY_SYMBOL, 4096)).contains("not a universal"));
        let only_intel = [0xcafe_babe, 1, 0x0100_0007, 3, 28, 0, 0].map(u32::to_be_bytes).concat();
        assert!(fault(&only_intel).contains("lacks aarch64-apple-darwin"));
    }
}
