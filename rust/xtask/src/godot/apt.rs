//! Fetching from another Debian suite, without root and without touching the system.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use tempfile::TempDir;

use crate::process::Run;
use crate::{files, workspace};

const KEYRING: &str = "/usr/share/keyrings/debian-archive-keyring.gpg";

pub(crate) fn is_debian() -> bool {
    os_release("ID").is_some_and(|id| id == "debian")
}

fn os_release(key: &str) -> Option<String> {
    let text = fs_err::read_to_string("/etc/os-release").ok()?;
    let value = text.lines().find_map(|line| line.strip_prefix(key)?.strip_prefix('='))?;
    Some(value.trim_matches('"').to_owned())
}

/// An apt that sees one suite and an empty system. The system's proxies and credentials apply.
pub(super) struct Apt(TempDir);

impl Apt {
    /// For this machine's processor, unless another is named.
    pub(super) fn with_programs(suite: &str, architecture: Option<&str>) -> Result<Self> {
        let settings = architecture.map(|name| {
            format!(
                "APT::Architecture \"{name}\";\n\
                 #clear APT::Architectures;\nAPT::Architectures {{ \"{name}\"; }};\n"
            )
        });
        Self::new("deb", suite, &settings.unwrap_or_default())
    }

    pub(super) fn with_sources(suite: &str) -> Result<Self> {
        Self::new("deb-src", suite, "")
    }

    fn new(kind: &str, suite: &str, more_settings: &str) -> Result<Self> {
        let apt = Self(tempfile::tempdir_in(workspace::cache()?)?);
        let folder = apt.0.path();
        for name in ["lists/partial", "archives/partial", "empty"] {
            fs_err::create_dir_all(folder.join(name))?;
        }
        let source = format!("{kind} [signed-by={KEYRING}] {} {suite} main\n", mirror()?);
        fs_err::write(folder.join("sources.list"), source)?;
        fs_err::write(folder.join("nothing"), "")?;
        fs_err::write(folder.join("apt.conf"), private_settings(folder) + more_settings)?;
        apt.get("update").arg("--error-on=any").read()?;
        Ok(apt)
    }

    fn get(&self, action: &str) -> Command {
        let mut command = Command::new("apt-get");
        command.arg("--config-file").arg(self.0.path().join("apt.conf"));
        command.args(["--quiet=2", action]);
        command
    }

    /// Unpacks packages, and all that they depend on, under `root`.
    pub(super) fn unpack(&self, packages: &[&str], root: &Path) -> Result<()> {
        self.get("install").arg("--download-only").args(packages).read()?;
        for file in files::under(&self.0.path().join("archives"))? {
            if file.extension().is_some_and(|extension| extension == "deb") {
                Command::new("dpkg-deb").arg("--extract").arg(file).arg(root).run()?;
            }
        }
        Ok(())
    }

    /// Downloads a source package's upstream archive, which lasts as long as this value.
    pub(super) fn upstream_archive(&self, package: &str) -> Result<PathBuf> {
        let folder = self.0.path().join(format!("source-{package}"));
        fs_err::create_dir_all(&folder)?;
        self.get("source")
            .args(["--download-only", "--tar-only", package])
            .current_dir(&folder)
            .read()?;
        let mut archives = files::under(&folder)?.into_iter();
        let archive = archives.find(|file| file.to_string_lossy().contains(".orig.tar."));
        archive.with_context(|| format!("Debian's {package} has no upstream archive"))
    }
}

fn private_settings(folder: &Path) -> String {
    let here = folder.display();
    format!(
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
    )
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
