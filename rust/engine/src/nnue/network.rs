//! The network's weights and their file.

use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::sync::LazyLock;

use xiangqi_rules::Position;

use super::features::{FIRST_INPUTS, INPUTS};
use crate::cover::majors;

/// The width of the hidden layer, for each side's view.
pub const HIDDEN: usize = 128;
/// The number of output layers.
pub const BUCKETS: usize = 4;
/// What stands for 1 in the hidden layer.
pub const HIDDEN_UNIT: i16 = 255;
/// What stands for 1 in an output weight.
pub const OUTPUT_UNIT: i16 = 64;
/// The greatest output weight. Times [`HIDDEN_UNIT`] it must fit 16 bits.
pub const OUTPUT_LIMIT: i16 = 127;
/// The centipawns in one unit of the network's output.
pub const LOGIT: i32 = 220;

const MAGIC: &[u8] = b"XQNNUE03";
/// Each released version of the file with its numbers of inputs and of spreads. The weights that an
/// older file lacks are zero.
const VERSIONS: [(&[u8], usize, usize); 2] =
    [(b"XQNNUE01", FIRST_INPUTS, 0), (MAGIC, INPUTS, INPUTS)];

const fn file_bytes(inputs: usize, spreads: usize) -> usize {
    MAGIC.len() + 2 * (inputs + (inputs + 2 * BUCKETS) * HIDDEN + spreads)
}

/// One number for each hidden neuron.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Row(pub [i16; HIDDEN]);

/// One hidden layer, beside a direct path from each input to the result.
pub struct Network {
    /// By input: what it adds to the result, in centipawns.
    pub direct: Vec<i16>,
    /// By input: what it adds to the hidden layer.
    pub hidden: Vec<Row>,
    /// By bucket: the weights of the mover's view, then of the opponent's.
    pub output: Vec<Row>,
    /// By input: what it adds to the hope and to the fear of a [`Spread`](super::spread::Spread).
    pub spreads: Vec<[i8; 2]>,
}

/// Which output layer judges `position`: they divide the game by the pieces left.
#[inline(always)]
pub fn bucket(position: &Position) -> usize {
    (majors(position).len().saturating_sub(1) as usize / 3).min(BUCKETS - 1)
}

impl Network {
    pub(crate) fn embedded() -> &'static Self {
        static EMBEDDED: LazyLock<Network> = LazyLock::new(|| {
            Network::from_bytes(include_bytes!("../../network.bin"))
                .expect("the embedded network fits this build")
        });
        &EMBEDDED
    }

    /// Reads a network file, or says what is wrong with it.
    pub fn read(path: &Path) -> Result<Self, String> {
        let mut bytes = Vec::new();
        File::open(path)
            .and_then(|file| {
                file.take(file_bytes(INPUTS, INPUTS) as u64 + 1).read_to_end(&mut bytes)
            })
            .map_err(|error| error.to_string())?;
        Self::from_bytes(&bytes)
    }

    fn from_bytes(bytes: &[u8]) -> Result<Self, String> {
        let (body, inputs, spreads) = VERSIONS
            .iter()
            .find_map(|&(magic, inputs, spreads)| {
                Some((bytes.strip_prefix(magic)?, inputs, spreads))
            })
            .ok_or("it is not a network made by xiangqi-trainer")?;
        let size = file_bytes(inputs, spreads);
        if bytes.len() != size {
            return Err(format!("a network has {size} bytes, and this file does not"));
        }
        let (direct, rows) = body.as_chunks::<2>().0.split_at(inputs);
        let (rows, spreads) = rows.split_at(rows.len() - spreads);
        let mut hidden: Vec<Row> = rows
            .as_chunks::<HIDDEN>()
            .0
            .iter()
            .map(|row| Row(row.map(i16::from_le_bytes)))
            .collect();
        let output = hidden.split_off(inputs);
        if output
            .iter()
            .flat_map(|row| row.0)
            .any(|weight| !(-OUTPUT_LIMIT..=OUTPUT_LIMIT).contains(&weight))
        {
            return Err("an output weight is out of range".to_owned());
        }
        let mut direct: Vec<i16> = direct.iter().copied().map(i16::from_le_bytes).collect();
        direct.resize(INPUTS, 0);
        hidden.resize(INPUTS, Row([0; HIDDEN]));
        let mut spreads = Vec::from_iter(spreads.iter().map(|pair| pair.map(u8::cast_signed)));
        spreads.resize(INPUTS, [0; 2]);
        Ok(Self { direct, hidden, output, spreads })
    }

    /// The contents of the network's file.
    #[cfg(feature = "training")]
    pub fn to_bytes(&self) -> Vec<u8> {
        let rows = self.hidden.iter().chain(&self.output).flat_map(|row| &row.0);
        let numbers = self.direct.iter().chain(rows).flat_map(|number| number.to_le_bytes());
        let spreads = self.spreads.as_flattened().iter().map(|weight| weight.cast_unsigned());
        MAGIC.iter().copied().chain(numbers).chain(spreads).collect()
    }

    /// The worth of `position` to the side to move, in centipawns.
    #[cfg(feature = "training")]
    pub fn evaluate(&self, position: &Position) -> i32 {
        super::Evaluator::new(self, super::Simd::best(), position).evaluate(position).worth
    }

    /// How far from that a search may land.
    #[cfg(feature = "training")]
    pub fn spread(&self, position: &Position) -> super::spread::Spread {
        super::Evaluator::new(self, super::Simd::best(), position).evaluate(position).spread
    }
}

#[cfg(test)]
mod tests {
    use super::{BUCKETS, HIDDEN, INPUTS, Network};

    #[test]
    fn a_file_of_the_first_version_keeps_its_meaning() {
        let inputs = 2926;
        let weights = [
            [1, 0].repeat(inputs),
            [2, 0].repeat(inputs * HIDDEN),
            [3, 0].repeat(2 * BUCKETS * HIDDEN),
        ];
        let network =
            Network::from_bytes(&[b"XQNNUE01".to_vec(), weights.concat()].concat()).unwrap();
        for (input, expected) in [(inputs - 1, (1, 2)), (inputs, (0, 0)), (INPUTS - 1, (0, 0))] {
            assert_eq!((network.direct[input], network.hidden[input].0[0]), expected);
        }
        assert!(network.output.iter().all(|row| row.0 == [3; HIDDEN]));
    }
}
