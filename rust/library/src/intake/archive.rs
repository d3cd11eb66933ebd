//! The files in a zip.

use std::fs::File;
use std::io::{BufReader, Cursor, Read, Seek};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use xiangqi_records::{OpenError, limits};
use zip::ZipArchive;

use super::sources::Source;
use crate::error::Problem;
use crate::layout::portable;
use crate::text::natural_key;

const MAGIC: &[u8; 4] = b"PK\x03\x04";
/// An archive that unpacks to more is refused unread.
const MOST_BYTES: u64 = 8 << 30;

trait Content: Read + Seek {}
impl<T: Read + Seek> Content for T {}

pub(super) struct Archive {
    zip: ZipArchive<Box<dyn Content>>,
    /// The same for the same files, wherever the archive lies.
    pub(super) checksum: u32,
}

pub(super) struct Member {
    index: usize,
    /// Nothing, or folders that end in `/`.
    pub(super) folder: String,
    pub(super) name: String,
}

/// The whole of a source is read only if it is no archive, since one may be larger than any record.
pub(super) fn is_archive(source: &Source) -> bool {
    match source {
        Source::Bytes(_, bytes) => bytes.starts_with(MAGIC),
        // Other documents are zips inside, and are no business of the library.
        Source::Path(path) => {
            let mut start = [0; 4];
            path.extension().is_none_or(|it| it.eq_ignore_ascii_case("zip"))
                && path.is_file()
                && File::open(path).and_then(|mut it| it.read_exact(&mut start)).is_ok()
                && start == *MAGIC
        }
    }
}

impl Archive {
    /// Also gives the files that are not hidden, in their natural order.
    pub(super) fn open(source: Source) -> Result<(Self, Vec<Member>), Problem> {
        let content: Box<dyn Content> = match source {
            Source::Bytes(_, bytes) => Box::new(Cursor::new(bytes)),
            Source::Path(path) => Box::new(BufReader::new(File::open(path).map_err(unreadable)?)),
        };
        let mut zip = ZipArchive::new(content).map_err(unreadable)?;
        let (mut names, mut checksum, mut size) = (Vec::new(), crc32fast::Hasher::new(), 0u64);
        // Archives made on Chinese systems name their files in GBK or Big5, and do not say so.
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        for index in 0..zip.len() {
            let file = zip.by_index_raw(index).map_err(unreadable)?;
            size = size.saturating_add(file.size());
            checksum.update(&file.crc32().to_le_bytes());
            if std::str::from_utf8(file.name_raw()).is_err() {
                detector.feed(file.name_raw(), false);
                detector.feed(b"\n", false);
            }
            names.extend(file.is_file().then(|| (index, file.name_raw().to_vec())));
        }
        if size > MOST_BYTES {
            return Err(Problem::NotRecords(OpenError::UnpacksTooLarge));
        }
        let encoding = detector.guess(Some(b"cn"), Utf8Detection::Deny);
        let member = |(index, raw): (usize, Vec<u8>)| {
            let path = String::from_utf8(raw)
                .unwrap_or_else(|it| encoding.decode_without_bom_handling(it.as_bytes()).0.into());
            let is_step = |part: &&str| !matches!(*part, "" | "." | "..");
            let mut parts: Vec<_> = path.split(['/', '\\']).filter(is_step).collect();
            if parts.iter().any(|part| part.starts_with('.') || *part == "__MACOSX") {
                return None;
            }
            let name = parts.pop()?.to_owned();
            Some(Member {
                index,
                name,
                folder: parts.iter().map(|it| portable(it) + "/").collect(),
            })
        };
        let mut members: Vec<_> = names.into_iter().filter_map(member).collect();
        members.sort_by_cached_key(|it| natural_key(&format!("{}{}", it.folder, it.name)));
        Ok((Self { zip, checksum: checksum.finalize() }, members))
    }

    pub(super) fn read(&mut self, member: &Member) -> Result<Vec<u8>, Problem> {
        let file = self.zip.by_index(member.index).map_err(unreadable)?;
        let (size, mut bytes) = (file.size(), Vec::new());
        if size > limits::FILE_BYTES as u64 {
            return Err(Problem::NotRecords(OpenError::TooLarge));
        }
        // Reading past the stated size checks the checksum, and shows up a size that is a lie.
        file.take(size + 1).read_to_end(&mut bytes).map_err(unreadable)?;
        (bytes.len() as u64 == size).then_some(bytes).ok_or_else(|| unreadable("its size is wrong"))
    }
}

fn unreadable(cause: impl ToString) -> Problem {
    Problem::Unreadable(cause.to_string())
}
