//! Works out a batch's gradient on several threads.

use std::num::NonZero;
use std::thread;

use anyhow::Result;

use crate::batch::Batch;
use crate::findings::{SearchFinding, SearchFindings};
use crate::model::Model;
use crate::samples::{Sample, Samples};
use crate::target::Target;

/// How many threads to use, if the user has not said.
pub(crate) fn threads(chosen: Option<NonZero<usize>>) -> usize {
    chosen.or(thread::available_parallelism().ok()).map_or(1, NonZero::get)
}

/// A thing to learn, and whether to learn its mirror image instead.
#[derive(Clone, Copy)]
pub(crate) enum Lesson {
    Sample(Sample, bool),
    Finding(usize, bool),
}

pub(crate) struct Crew<'a> {
    samples: &'a Samples,
    findings: &'a SearchFindings,
    /// Each thread's batch and gradient.
    hands: Vec<(Batch, Model)>,
}

impl<'a> Crew<'a> {
    pub(crate) fn new(samples: &'a Samples, findings: &'a SearchFindings, threads: usize) -> Self {
        Self {
            samples,
            findings,
            hands: (0..threads).map(|_| (Batch::new(), Model::zero())).collect(),
        }
    }

    /// The sum of the losses on results, and the gradient, which the caller must clear.
    pub(crate) fn learn(&mut self, model: &Model, lessons: &[Lesson]) -> Result<(f64, &mut Model)> {
        let (samples, findings, count) = (self.samples, self.findings, self.hands.len());
        let work = |first: usize, (batch, gradient): &mut (Batch, Model)| -> Result<f64> {
            let mut drawn = Vec::new();
            for &lesson in lessons.iter().skip(first).step_by(count) {
                match lesson {
                    Lesson::Sample(sample, is_mirrored) => {
                        batch.add_sample(samples, sample, is_mirrored)
                    }
                    Lesson::Finding(index, is_mirrored) => drawn.push((index, is_mirrored)),
                }
            }
            let unpacked = findings.unpack(drawn.iter().map(|&(index, _)| index))?;
            for (finding, (_, is_mirrored)) in unpacked.into_iter().zip(drawn) {
                let SearchFinding { position, bar, is_reached, .. } = finding;
                batch.add_position(
                    &position,
                    Target::Bar { bar: bar.into(), is_reached },
                    is_mirrored,
                );
            }
            Ok(batch.drain(model, |pass, slopes| model.backward(pass, slopes, gradient)))
        };
        let loss = thread::scope(|scope| {
            let hands = self.hands.iter_mut().enumerate();
            let running =
                Vec::from_iter(hands.map(|(first, hand)| scope.spawn(move || work(first, hand))));
            let results = running.into_iter().map(|it| it.join().expect("learning does not panic"));
            results.sum::<Result<f64>>()
        })?;
        let ((_, sum), others) = self.hands.split_first_mut().expect("there is a thread");
        others.iter_mut().for_each(|(_, gradient)| sum.absorb(gradient));
        Ok((loss, sum))
    }
}
