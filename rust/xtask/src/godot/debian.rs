//! Godot from Debian's own packages, unpacked into the cache without root.
//!
//! Only a suite newer than Debian 13 has Godot 4, and its programs need that suite's C library.
//! So every dependency is unpacked too, and the programs are patched to load those.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use crate::process::Run;
use crate::{files, workspace};

const SUITE: &str = "forky";
const KEYRING: &str = "/usr/share/keyrings/debian-archive-keyring.gpg";
/// Each is a package and the program in it.
const PROGRAMS: [&str; 3] = ["godot", "godot-template-debug", "godot-template-release"];
/// The system's OpenGL drivers cannot be mixed with the newer C library.
const SUPPORT: [&str; 4] = ["libgl1", "libgl1-mesa-dri", "libglx-mesa0", "patchelf"];

pub(super) fn is_host() -> bool {
    os_release("ID").is_some_and(|id| id == "debian")
}

fn os_release(key: &str) -> Option<String> {
    let text = fs_err::read_to_string("/etc/os-release").ok()?;
    let value = text.lines().find_map(|line| line.strip_prefix(key)?.strip_prefix('='))?;
    Some(value.trim_matches('"').to_owned())
}

/// The cached editor, fetched on first use.
pub(super) fn editor() -> Result<PathBuf> {
    let root = workspace::cache()?.join(format!("godot-{SUITE}"));
    files::fill_once(&root, || {
        eprintln!("Fetching Godot from Debian {SUITE} into {}", root.display());
        unpack_packages(&root)?;
        relocate(&root)
    })?;
    Ok(root.join("usr/bin/godot"))
}

fn unpack_packages(root: &Path) -> Result<()> {
    let apt = files::scratch_beside(root)?;
    let settings = private_apt_settings(apt.path())?;
    let apt_get = |action: &str| {
        let mut command = Command::new("apt-get");
        command.arg("--config-file").arg(&settings).args(["--quiet=2", action]);
        command
    };
    apt_get("update").arg("--error-on=any").read()?;
    apt_get("install").arg("--download-only").args(PROGRAMS).args(SUPPORT).read()?;
    for file in files::under(&apt.path().join("archives"))? {
        if file.extension().is_some_and(|extension| extension == "deb") {
            Command::new("dpkg-deb").arg("--extract").arg(file).arg(root).run()?;
        }
    }
    Ok(())
}

/// Makes apt see only `SUITE` and an empty system. Its proxies and credentials still apply.
fn private_apt_settings(folder: &Path) -> Result<PathBuf> {
    for name in ["lists/partial", "archives/partial", "empty"] {
        fs_err::create_dir_all(folder.join(name))?;
    }
    let source = format!("deb [signed-by={KEYRING}] {} {SUITE} main\n", mirror()?);
    fs_err::write(folder.join("sources.list"), source)?;
    fs_err::write(folder.join("nothing"), "")?;

    let here = folder.display();
    let settings = format!(
        r#"Dir::Cache "{here}";
Dir::Etc::SourceList "{here}/sources.list";
Dir::Etc::SourceParts "{here}/empty";
Dir::Etc::Preferences "{here}/nothing";
Dir::Etc::PreferencesParts "{here}/empty";
Dir::State::Lists "{here}/lists";
Dir::State::Status "{here}/nothing";
Dir::State::Extended_States "{here}/nothing";
APT::Default-Release "";
APT::Install-Recommends "false";
APT::Sandbox::User "root";
Acquire::Languages "none";
Acquire::Retries "3";
Debug::NoLocking "true";
#clear APT::Update;
"#
    );
    let path = folder.join("apt.conf");
    fs_err::write(&path, settings)?;
    Ok(path)
}

fn mirror() -> Result<String> {
    let sources = Command::new("apt-get")
        .args(["indextargets", "--no-release-info", "--format", "$(RELEASE) $(REPO_URI)"])
        .read()?;
    let codename = os_release("VERSION_CODENAME").unwrap_or_default();
    let mirror = choose_mirror(&sources, &codename).context("apt lists no Debian mirror")?;
    Ok(mirror.to_owned())
}

/// Other vendors' repositories reuse Debian's suite names, but seldom have an updates suite.
fn choose_mirror<'a>(sources: &'a str, codename: &str) -> Option<&'a str> {
    let updates = format!("{codename}-updates");
    let suites = [&updates, "stable-updates", codename, "stable", "testing", "unstable", "sid"];
    suites.iter().find_map(|suite| {
        sources.lines().find_map(|source| source.strip_prefix(suite)?.strip_prefix(' '))
    })
}

/// Points the programs at the unpacked loader and libraries. `LD_LIBRARY_PATH` would also reach
/// the outside engines that the game starts.
fn relocate(root: &Path) -> Result<()> {
    let folder = root.join(format!("usr/lib/{}-linux-gnu", std::env::consts::ARCH));
    let mut libraries = files::under(&folder)?;
    libraries.retain(|file| file.parent() == Some(&folder));
    let named = |file: &Path, part: &str| {
        file.file_name().is_some_and(|name| name.to_string_lossy().contains(part))
    };
    let loader = libraries.iter().find(|file| named(file, "ld-linux"));
    let loader = loader.context("Debian's packages hold no dynamic loader")?;
    let patchelf = |file: &Path| {
        let mut command = Command::new(loader);
        command.arg("--library-path").arg(&folder).arg(root.join("usr/bin/patchelf")).arg(file);
        command
    };

    // A library with a search path of its own would ignore the program's.
    for library in libraries.iter().filter(|file| named(file, ".so.")) {
        if !patchelf(library).arg("--print-rpath").read()?.trim().is_empty() {
            patchelf(library).arg("--remove-rpath").run()?;
        }
    }
    let search_path = std::env::join_paths([&folder, &folder.join("pulseaudio")])?;
    for program in PROGRAMS {
        let mut patch = patchelf(&root.join("usr/bin").join(program));
        patch.arg("--set-interpreter").arg(loader);
        patch.args(["--force-rpath", "--set-rpath"]).arg(&search_path).run()?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::choose_mirror;

    #[test]
    fn the_mirror_is_debians_and_not_a_vendors_or_the_security_archive() {
        let sources = "bookworm http://vendor.example/\n\
            bookworm-security http://mirror.example/security/\n\
            bookworm http://mirror.example/debian/\n\
            bookworm-updates http://mirror.example/debian/\n";
        assert_eq!(choose_mirror(sources, "bookworm"), Some("http://mirror.example/debian/"));
        assert_eq!(choose_mirror("sid file:/debian/", "forky"), Some("file:/debian/"));
        assert_eq!(choose_mirror("bookworm-security file:/security/", "bookworm"), None);
    }
}
