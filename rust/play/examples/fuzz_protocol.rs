//! Feeds damaged packets and saves to network games: `cargo run -p xiangqi-play --example
//! fuzz_protocol -- SECONDS`. A failure names its seed.

#[path = "../tests/play/network/world.rs"]
mod world;

use std::time::{Duration, Instant};

fn main() {
    let seconds =
        std::env::args().nth(1).map_or(120, |it| it.parse().expect("a number of seconds"));
    let (end, mut games) = (Instant::now() + Duration::from_secs(seconds), 0);
    while Instant::now() < end {
        let seed = fastrand::u64(..);
        let result = std::panic::catch_unwind(|| world::play_with_damage(seed));
        assert!(result.is_ok(), "failed with the seed {seed}");
        games += 1;
    }
    println!("{games} games, no failure");
}
