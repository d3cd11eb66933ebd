//! The folder of finished tables. Each file is a zlib stream of a line of text, the codes and the stages.

use std::cmp::Reverse;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::PathBuf;
use std::time::SystemTime;

use flate2::Compression;
use flate2::read::ZlibDecoder;
use flate2::write::ZlibEncoder;

use super::material::Material;
use super::numbering::Numbering;
use super::table::EndgameTable;

const EXTENSION: &str = "table";

#[derive(Clone)]
pub(super) struct Cache {
    pub(super) folder: PathBuf,
    /// Past this many bytes, the tables that have gone unused for longest are deleted.
    pub(super) limit: u64,
}

impl Cache {
    pub(super) fn holds(&self, material: Material) -> bool {
        self.path(material).exists()
    }

    /// None if the file is missing, damaged, or of another version or material.
    pub(super) fn read(&self, material: Material) -> Option<EndgameTable> {
        let (numbering, expected) = (Numbering::new(material), header(material));
        let mut stream = ZlibDecoder::new(File::open(self.path(material)).ok()?);
        let mut take = |count| {
            let mut bytes = vec![0; count];
            stream.read_exact(&mut bytes).ok().map(|()| bytes)
        };
        take(expected.len()).filter(|found| found == expected.as_bytes())?;
        let codes = take(numbering.len())?;
        let stages = take(if material.is_armed() { numbering.len() } else { 0 })?;
        // Reading on to the end checks the sum.
        stream.read(&mut [0]).ok().filter(|&more| more == 0)?;
        let file = File::options().append(true).open(self.path(material));
        _ = file.and_then(|file| file.set_modified(SystemTime::now()));
        Some(EndgameTable { numbering, codes, stages })
    }

    pub(super) fn write(&self, table: &EndgameTable) -> io::Result<()> {
        let material = table.numbering.material;
        fs::create_dir_all(&self.folder)?;
        // What a kill cuts short fails its sum, and is built again.
        let mut stream = ZlibEncoder::new(File::create(self.path(material))?, Compression::fast());
        stream.write_all(header(material).as_bytes())?;
        stream.write_all(&table.codes)?;
        stream.write_all(&table.stages)?;
        stream.finish().map(drop)
    }

    /// Deletes tables until the rest fit the limit, but none that is `needed`.
    pub(super) fn trim(&self, needed: &[Material]) -> io::Result<()> {
        let mut files = Vec::new();
        for entry in fs::read_dir(&self.folder)? {
            let (facts, path) = entry.and_then(|entry| Ok((entry.metadata()?, entry.path())))?;
            let is_needed = needed.iter().any(|&material| self.path(material) == path);
            if is_table(&path) {
                files.push((is_needed, facts.modified()?, facts.len(), path));
            }
        }
        files.sort_by_key(|&(is_needed, used, ..)| Reverse((is_needed, used)));
        let mut kept = 0;
        for (is_needed, _, bytes, path) in files {
            kept += bytes;
            if kept > self.limit && !is_needed {
                fs::remove_file(path)?;
            }
        }
        Ok(())
    }

    fn path(&self, material: Material) -> PathBuf {
        self.folder.join(format!("{material}.{EXTENSION}"))
    }
}

/// The folder may be one that the user named, with other files in it.
fn is_table(path: &std::path::Path) -> bool {
    let name = path.file_stem().and_then(|name| name.to_str()).unwrap_or_default();
    path.extension().is_some_and(|it| it == EXTENSION)
        && name.contains("-K")
        && name.chars().all(|letter| "KRNCPAB-".contains(letter))
}

/// Version 2 adds the stages, which only armed tables have.
fn header(material: Material) -> String {
    format!("Xiangqi endgame {} {material}\n", if material.is_armed() { 2 } else { 1 })
}
