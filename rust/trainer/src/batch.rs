//! Positions that are learnt together, gathered first so that their cache misses overlap.

use xiangqi_engine::training::{bucket, inputs};
use xiangqi_rules::Position;

use crate::model::{Model, Pass};
use crate::samples::{Sample, Samples, views};
use crate::target::{Slopes, Target};

pub(crate) struct Batch {
    views: [Vec<[u16; 2]>; 2],
    inputs: Vec<[u16; 2]>,
    /// Where each position's inputs end, its bucket and its target.
    positions: Vec<(usize, usize, Target)>,
}

impl Batch {
    pub(crate) fn new() -> Self {
        Self { views: views(), inputs: Vec::new(), positions: Vec::new() }
    }

    pub(crate) fn add_sample(&mut self, samples: &Samples, sample: Sample, is_mirrored: bool) {
        let views = &self.views[usize::from(is_mirrored)];
        self.inputs.extend(samples.inputs(sample).iter().map(|&input| views[usize::from(input)]));
        let target = Target::Result(sample.target);
        self.positions.push((self.inputs.len(), sample.bucket.into(), target));
    }

    pub(crate) fn add_position(&mut self, position: &Position, target: Target, is_mirrored: bool) {
        let views = &self.views[usize::from(is_mirrored)];
        inputs(position, |input| self.inputs.push(views[input]));
        self.positions.push((self.inputs.len(), bucket(position), target));
    }

    /// Empties the batch through the model, showing `visit` each pass and the slopes of its loss.
    /// Returns the sum of the losses on results.
    pub(crate) fn drain(&mut self, model: &Model, mut visit: impl FnMut(&Pass, Slopes)) -> f64 {
        let (mut start, mut total) = (0, 0.0);
        for (end, bucket, target) in self.positions.drain(..) {
            let pass = model.forward(&self.inputs[start..end], bucket);
            let (loss, slope) = target.loss(pass.guess.logit);
            let spread = target.spread_loss(pass.guess).1;
            visit(&pass, Slopes { logit: slope * pass.guess.weight(), spread });
            if matches!(target, Target::Result(_)) {
                total += f64::from(loss);
            }
            start = end;
        }
        self.inputs.clear();
        total
    }
}
