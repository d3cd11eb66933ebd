//! Positions from games, as the network's inputs with the result to learn.

use xiangqi_engine::training::{INPUTS, LOGIT, bucket, inputs, placement};
use xiangqi_rules::{Kind, Piece, Side, Square};

use crate::games::PlayedGame;
use crate::target::sigmoid;

#[derive(Clone, Copy)]
pub(crate) struct Sample {
    start: usize,
    length: u8,
    pub(crate) bucket: u8,
    /// The mover's expected result, from 0 to 1.
    pub(crate) target: f32,
}

#[derive(Default)]
pub(crate) struct Samples {
    pub(crate) list: Vec<Sample>,
    inputs: Vec<u16>,
}

impl Samples {
    /// Adds the game's quiet positions. Each learns the TD(λ) return: a mean of its own score,
    /// the later ones and the result, in which each ply weighs `lambda` times the one before.
    pub(crate) fn add(&mut self, record: &PlayedGame, lambda: f32) {
        let replay: Vec<_> = record.replay().collect();
        let mut for_red = f32::from(record.red_half_points) / 2.0;
        for (position, ply) in replay.iter().rev() {
            let Some(score) = ply.score else { break };
            let as_mover =
                |result: f32| if position.turn() == Side::Red { result } else { 1.0 - result };
            let scored = sigmoid(f32::from(score) / LOGIT as f32);
            let target = lambda * as_mover(for_red) + (1.0 - lambda) * scored;
            for_red = as_mover(target);
            if position.is_check() || position.piece_at(ply.mv.to).is_some() {
                continue;
            }
            let start = self.inputs.len();
            inputs(position, |input| self.inputs.push(input as u16));
            let length = (self.inputs.len() - start) as u8;
            self.list.push(Sample { start, length, bucket: bucket(position) as u8, target });
        }
    }

    pub(crate) fn inputs(&self, sample: Sample) -> &[u16] {
        &self.inputs[sample.start..][..sample.length.into()]
    }
}

/// For each input: itself and the same fact as the opponent sees it, on the board as it is and on
/// the board mirrored.
pub(crate) fn views() -> [Vec<[u16; 2]>; 2] {
    [|square| square, Square::mirrored].map(|reflect: fn(Square) -> Square| {
        let mut views: Vec<_> = (0..INPUTS as u16).map(|input| [input, input ^ 1]).collect();
        for piece in
            Side::ALL.into_iter().flat_map(|side| Kind::ALL.map(|kind| Piece::new(side, kind)))
        {
            for square in Square::all() {
                views[placement(Side::Red, piece, square)] =
                    Side::ALL.map(|viewer| placement(viewer, piece, reflect(square)) as u16);
            }
        }
        views
    })
}
