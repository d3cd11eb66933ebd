//! Writing to standard output, or to a file that is replaced only once all has gone well.

use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::Context;
use atomic_write_file::AtomicWriteFile;

/// Prints a line on standard error, whose being closed or full is no reason to stop.
pub(crate) fn report(line: impl Display) {
    _ = io::stderr().write_all(format!("{line}\n").as_bytes());
}

/// Where a command's result goes. Dropped without [`Self::finish`], it leaves a file as it was.
pub(crate) struct Destination {
    writer: BufWriter<Box<dyn Write>>,
    name: String,
    is_terminal: bool,
    replacement: Option<Replacement>,
}

/// A temporary file, and the path that it takes over.
struct Replacement {
    file: AtomicWriteFile,
    path: PathBuf,
}

impl Destination {
    /// Standard output if there is no path or it is `-`.
    pub(crate) fn open(path: Option<&Path>) -> anyhow::Result<Self> {
        let Some(path) = path.filter(|path| path.as_os_str() != "-") else {
            let (writer, name) =
                (BufWriter::new(Box::new(io::stdout()) as _), "standard output".to_owned());
            return Ok(Self {
                writer,
                name,
                is_terminal: io::stdout().is_terminal(),
                replacement: None,
            });
        };
        let name = path.display().to_string();
        let (file, replacement) =
            open_file(path).with_context(|| format!("cannot write {name}"))?;
        let is_terminal = file.is_terminal();
        Ok(Self { writer: BufWriter::new(Box::new(file)), name, is_terminal, replacement })
    }

    pub(crate) fn is_terminal(&self) -> bool {
        self.is_terminal
    }

    /// The file that [`Self::finish`] will replace.
    pub(crate) fn replaced_path(&self) -> Option<&Path> {
        self.replacement.as_ref().map(|replacement| replacement.path.as_path())
    }

    pub(crate) fn write(&mut self, bytes: &[u8]) -> anyhow::Result<()> {
        self.writer.write_all(bytes).with_context(|| format!("cannot write {}", self.name))
    }

    pub(crate) fn finish(self) -> anyhow::Result<()> {
        let Self { mut writer, name, replacement, .. } = self;
        let complete = move || -> io::Result<()> {
            writer.flush()?;
            drop(writer);
            replacement.map_or(Ok(()), |replacement| replacement.file.commit())
        };
        complete().with_context(|| format!("cannot write {name}"))
    }
}

fn open_file(path: &Path) -> io::Result<(File, Option<Replacement>)> {
    let existing = fs::metadata(path).ok();
    // A device or a pipe must not be replaced, and opening a folder gives the right error.
    if existing.as_ref().is_some_and(|metadata| !metadata.is_file()) {
        return Ok((File::options().write(true).open(path)?, None));
    }
    let path = follow_links(path)?;
    // Whoever opened it has already chosen between `>` and `>>`.
    if is_descriptor(&path) {
        return Ok((File::options().append(true).open(path)?, None));
    }
    if existing.is_some() {
        // A rename would get round a file's write protection.
        File::options().write(true).open(&path)?;
    }
    let file = AtomicWriteFile::open(&path)?;
    Ok((file.try_clone()?, Some(Replacement { file, path })))
}

/// What a link points to, even if that does not exist yet, so that the link itself stays.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    const MOST_LINKS: usize = 40;
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        match fs::read_link(&path) {
            Ok(target) if !is_descriptor(&path) => path = path.with_file_name("").join(target),
            _ => return Ok(path),
        }
    }
    Err(io::Error::other("too many levels of symbolic links"))
}

/// Whether the path names a file that is already open, as `/dev/stdout` leads to.
fn is_descriptor(path: &Path) -> bool {
    let folder = path.parent().and_then(|folder| fs::canonicalize(folder).ok());
    folder.is_some_and(|folder| folder == Path::new("/dev/fd") || folder.starts_with("/proc"))
}
