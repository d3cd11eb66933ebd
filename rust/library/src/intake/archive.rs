//! The files in a zip, and in the zips inside it. They are unpacked one at a time.

use std::fs::File;
use std::io::{BufReader, Cursor, Read, Seek};

use xiangqi_records::{OpenError, decode_text, limits};
use zip::ZipArchive;

use super::sources::Source;
use crate::error::{Problem, Result};
use crate::layout::{portable, stem};
use crate::limits::{ZIP_BYTES, ZIP_DEPTH, ZIP_RATIO};
use crate::text::natural_key;

const MAGIC: &[u8; 4] = b"PK\x03\x04";
/// What any zip may unpack to, however small it is.
const ALWAYS_ALLOWED: u64 = 32 << 20;

trait Content: Read + Seek {}
impl<T: Read + Seek> Content for T {}

pub(super) struct Archive {
    zip: ZipArchive<Box<dyn Content>>,
    /// Those that are not hidden, in their natural order.
    members: Vec<Member>,
    /// The same for the same files, wherever the archive lies.
    pub(super) checksum: u32,
    /// Whether its files' names are surely right.
    pub(super) has_certain_names: bool,
    /// How much the zips inside it may still unpack to.
    allowance: u64,
}

struct Member {
    index: usize,
    /// Nothing, or folders that end in `/`.
    folder: String,
    name: String,
}

/// One file of an archive.
pub(super) struct Unpacked<'a> {
    /// Nothing, or folders that end in `/`.
    pub(super) folder: &'a str,
    pub(super) name: &'a str,
    pub(super) content: std::result::Result<Vec<u8>, Problem>,
    /// The part of the whole archive that it stands for, from 0 to 1.
    pub(super) share: std::ops::Range<f32>,
}

/// The whole of a source is read only if it is no archive, since one may be larger than any record.
pub(super) fn is_archive(source: &Source) -> bool {
    match source {
        Source::Bytes(_, bytes) => bytes.starts_with(MAGIC),
        Source::Path(path) => {
            let mut start = [0; 4];
            may_be_zip(&path.file_name().unwrap_or_default().to_string_lossy())
                && path.is_file()
                && File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok()
                && start == *MAGIC
        }
    }
}

/// Other documents are zips inside, and are no business of the library.
fn may_be_zip(name: &str) -> bool {
    name.rsplit_once('.').is_none_or(|(_, ending)| ending.eq_ignore_ascii_case("zip"))
}

impl Archive {
    /// Refuses, unread, one that would unpack to too much.
    pub(super) fn open(source: Source) -> std::result::Result<Self, Problem> {
        let (size, content): (u64, Box<dyn Content>) = match source {
            Source::Bytes(_, bytes) => (bytes.len() as u64, Box::new(Cursor::new(bytes))),
            Source::Path(path) => {
                let file = File::open(path).map_err(unreadable)?;
                (file.metadata().map_err(unreadable)?.len(), Box::new(BufReader::new(file)))
            }
        };
        Self::within(content, size.saturating_mul(ZIP_RATIO).clamp(ALWAYS_ALLOWED, ZIP_BYTES))
    }

    fn within(content: Box<dyn Content>, mut allowance: u64) -> std::result::Result<Self, Problem> {
        let mut zip = ZipArchive::new(content).map_err(unreadable)?;
        let (mut paths, mut checksum) = (Vec::new(), crc32fast::Hasher::new());
        for index in 0..zip.len() {
            let file = zip.by_index_raw(index).map_err(unreadable)?;
            allowance = allowance.checked_sub(file.size()).ok_or(Problem::ZipTooLarge)?;
            checksum.update(&file.crc32().to_le_bytes());
            if file.is_file() {
                paths.push((index, file.name_raw().to_vec()));
            }
        }
        // Archives made on Chinese systems name their files in GBK or Big5, and do not say so.
        let unmarked =
            paths.iter().map(|(_, raw)| &raw[..]).filter(|raw| str::from_utf8(raw).is_err());
        let names = decode_text(&unmarked.collect::<Vec<_>>().join(&b'\n'), None);
        let member = |(index, raw): (usize, Vec<u8>)| {
            let path = String::from_utf8(raw)
                .unwrap_or_else(|raw| decode_text(raw.as_bytes(), Some(names.encoding)).text);
            Member::at(index, &path)
        };
        let mut members: Vec<_> = paths.into_iter().filter_map(member).collect();
        if members.is_empty() {
            return Err(Problem::NotRecords(OpenError::NoGames));
        }
        members.sort_by_cached_key(|file| natural_key(&format!("{}{}", file.folder, file.name)));
        let has_certain_names = names.is_certain || names.text.is_empty();
        Ok(Self { zip, members, checksum: checksum.finalize(), has_certain_names, allowance })
    }

    /// Calls `take` with each file, until that fails.
    pub(super) fn unpack(mut self, take: &mut dyn FnMut(Unpacked<'_>) -> Result<()>) -> Result<()> {
        self.unpack_in("", 0.0..1.0, 1, take)
    }

    fn unpack_in(
        &mut self,
        outer_folder: &str,
        whole: std::ops::Range<f32>,
        depth: usize,
        take: &mut dyn FnMut(Unpacked<'_>) -> Result<()>,
    ) -> Result<()> {
        let members = std::mem::take(&mut self.members);
        let step = (whole.end - whole.start) / members.len() as f32;
        for (done, member) in members.iter().enumerate() {
            let share = whole.start + step * done as f32..whole.start + step * (done + 1) as f32;
            let (folder, name) = (format!("{outer_folder}{}", member.folder), &member.name);
            let content = match self.read(member) {
                Ok(bytes) if bytes.starts_with(MAGIC) && may_be_zip(name) => {
                    let allowance = if depth < ZIP_DEPTH { self.allowance } else { 0 };
                    match Self::within(Box::new(Cursor::new(bytes)), allowance) {
                        Ok(mut inner) => {
                            let folder = format!("{folder}{}/", portable(stem(name)));
                            inner.unpack_in(&folder, share, depth + 1, take)?;
                            self.allowance = inner.allowance;
                            continue;
                        }
                        Err(problem) => Err(problem),
                    }
                }
                content => content,
            };
            take(Unpacked { folder: &folder, name, content, share })?;
        }
        Ok(())
    }

    fn read(&mut self, member: &Member) -> std::result::Result<Vec<u8>, Problem> {
        let file = self.zip.by_index(member.index).map_err(unreadable)?;
        let size = file.size();
        if size > limits::FILE_BYTES as u64 {
            return Err(Problem::NotRecords(OpenError::TooLarge));
        }
        let mut bytes = Vec::with_capacity(size as usize + 1);
        // Reading past the stated size checks the checksum, and shows up a size that is a lie.
        file.take(size + 1).read_to_end(&mut bytes).map_err(unreadable)?;
        (bytes.len() as u64 == size).then_some(bytes).ok_or_else(|| unreadable("its size is wrong"))
    }
}

impl Member {
    /// None if it is hidden.
    fn at(index: usize, path: &str) -> Option<Self> {
        let is_step = |part: &&str| !matches!(*part, "" | "." | "..");
        let mut parts: Vec<_> = path.split(['/', '\\']).filter(is_step).collect();
        if parts.iter().any(|part| part.starts_with('.') || *part == "__MACOSX") {
            return None;
        }
        let name = parts.pop()?.to_owned();
        Some(Self { index, name, folder: parts.iter().map(|part| portable(part) + "/").collect() })
    }
}

fn unreadable(cause: impl ToString) -> Problem {
    Problem::Unreadable(cause.to_string())
}
