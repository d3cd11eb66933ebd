//! What `cargo xtask calibrate` measured. It rewrites the values.

/// Each level's height on the ladder of failings, in hundredths of a rung.
#[rustfmt::skip]
pub(crate) const RUNGS: [i32; 12] = [100, 200, 300, 400, 500, 600, 700, 800, 900, 1000, 1080, 1200];

/// The lead in centipawns at which the odds are e to 1. It is fitted to games of 100 nodes a move,
/// as it speaks of people. Stronger players need a smaller lead: 195 at 200 nodes.
pub(crate) const CHANCES_SCALE: f32 = 225.0;
