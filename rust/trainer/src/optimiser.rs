//! AdamW.

const MEAN_MEMORY: f32 = 0.9;
const VARIANCE_MEMORY: f32 = 0.999;

pub(crate) struct Optimiser {
    decay: f32,
    /// No weight grows beyond this.
    limit: f32,
    means: Vec<f32>,
    variances: Vec<f32>,
    steps: i32,
}

impl Optimiser {
    pub(crate) fn new(decay: f32, limit: f32) -> Self {
        Self { decay, limit, means: Vec::new(), variances: Vec::new(), steps: 0 }
    }

    /// Moves each row of weights against its gradient, and clears that. The rows must come in the
    /// same order every time.
    pub(crate) fn step<'a>(
        &mut self,
        rows: impl IntoIterator<Item = (&'a mut [f32], &'a mut [f32])>,
        rate: f32,
    ) {
        self.steps = self.steps.saturating_add(1);
        let stride = rate * (1.0 - VARIANCE_MEMORY.powi(self.steps)).sqrt();
        let (keep, limit, mut start) = (1.0 - rate * self.decay, self.limit, 0);
        for (weights, slopes) in rows {
            let end = start + weights.len();
            if self.means.len() < end {
                self.means.resize(end, 0.0);
                self.variances.resize(end, 0.0);
            }
            let moments = self.means[start..end].iter_mut().zip(&mut self.variances[start..end]);
            for ((weight, slope), (mean, variance)) in weights.iter_mut().zip(slopes).zip(moments) {
                // Keeps the moments of unused inputs from becoming subnormal, which is slow.
                let slope = std::mem::take(slope) + if *mean == 0.0 { 0.0 } else { 1e-12 };
                *mean += (1.0 - MEAN_MEMORY) * (slope - *mean);
                *variance += (1.0 - VARIANCE_MEMORY) * (slope * slope - *variance);
                // The large constant keeps rare inputs from taking full strides on little evidence.
                *weight = (*weight * keep - stride * *mean / (variance.sqrt() + 0.003))
                    .clamp(-limit, limit);
            }
            start = end;
        }
    }
}
