//! The values of all positions of one material, and their file.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use flate2::Compression;
use flate2::read::ZlibDecoder;
use flate2::write::ZlibEncoder;

use super::material::{Material, Numbering};
use super::state::State;

/// Any other value is one more than the plies to mate, which are odd for a win.
pub(super) const DRAW: u8 = 0;
pub(super) const ILLEGAL: u8 = u8::MAX;
const VERSION: u32 = 1;

pub(super) struct EndgameTable {
    pub(super) numbering: Numbering,
    pub(super) values: Vec<u8>,
}

impl EndgameTable {
    #[inline]
    pub(super) fn value(&self, state: &State) -> u8 {
        self.numbering.number(state).map_or(ILLEGAL, |number| self.values[number])
    }

    /// None if the file is missing, damaged, or of another version or material.
    pub(super) fn read(folder: &Path, material: &Material) -> Option<Self> {
        let (numbering, expected) = (Numbering::new(material.clone()), header(material));
        let mut stream = ZlibDecoder::new(File::open(path(folder, material)).ok()?);
        let (mut found, mut values) = (vec![0; expected.len()], vec![0; numbering.len()]);
        stream.read_exact(&mut found).and_then(|()| stream.read_exact(&mut values)).ok()?;
        // Reading on to the end checks the sum.
        let is_whole = stream.read(&mut [0]).is_ok_and(|more| more == 0);
        (is_whole && found == expected.as_bytes()).then_some(Self { numbering, values })
    }

    pub(super) fn write(&self, folder: &Path) -> io::Result<()> {
        let material = &self.numbering.material;
        fs::create_dir_all(folder)?;
        // What a kill cuts short fails its sum, and is built again.
        let mut stream =
            ZlibEncoder::new(File::create(path(folder, material))?, Compression::fast());
        stream.write_all(header(material).as_bytes())?;
        stream.write_all(&self.values)?;
        stream.finish().map(drop)
    }
}

fn header(material: &Material) -> String {
    format!("Xiangqi endgame {VERSION} {material}\n")
}

fn path(folder: &Path, material: &Material) -> PathBuf {
    folder.join(format!("{material}.table"))
}
