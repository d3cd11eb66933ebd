//! Feeds damaged files to the readers: `cargo run -p xiangqi-records --example fuzz -- SECONDS
//! [READER...]`. An input that panics or is slow is saved in the temporary folder.

#[path = "../tests/records/fixtures/mod.rs"]
mod fixtures;
#[path = "../tests/records/mutation.rs"]
mod mutation;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::process::ExitCode;
use std::sync::mpsc::{RecvTimeoutError, SyncSender, sync_channel};
use std::time::{Duration, Instant};

const PATIENCE: Duration = Duration::from_secs(5);

fn main() -> ExitCode {
    let mut arguments = std::env::args().skip(1);
    let seconds = arguments.next().map_or(120, |text| text.parse().expect("a number of seconds"));
    let mut readers: Vec<String> = arguments.collect();
    if readers.is_empty() {
        readers = mutation::READERS.map(str::to_owned).into();
    }
    let watchdog = start_watchdog();
    let failures =
        readers.iter().filter(|reader| !fuzz(reader, Duration::from_secs(seconds), &watchdog));
    if failures.count() == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn fuzz(reader: &str, duration: Duration, watchdog: &SyncSender<Vec<u8>>) -> bool {
    let mut rng = fastrand::Rng::new();
    let seeds: Vec<_> = (0..168).map(|seed| mutation::seed_file(reader, seed)).collect();
    let (start, mut inputs, mut games) = (Instant::now(), 0, 0);
    while start.elapsed() < duration {
        let bytes = mutation::damage(reader, &seeds[inputs % seeds.len()], &mut rng);
        watchdog.send(bytes.clone()).expect("the watchdog runs");
        match catch_unwind(AssertUnwindSafe(|| mutation::check(&bytes, &mut rng))) {
            Ok(count) => games += count,
            Err(_) => {
                save(reader, &bytes);
                return false;
            }
        }
        inputs += 1;
    }
    println!("{reader}: {inputs} inputs, {games} games read, no failure");
    true
}

/// Ends the process if no further input arrives, which means that the latest one hangs.
fn start_watchdog() -> SyncSender<Vec<u8>> {
    let (sender, inputs) = sync_channel(16);
    std::thread::spawn(move || {
        let mut latest = Vec::new();
        loop {
            match inputs.recv_timeout(PATIENCE) {
                Ok(bytes) => latest = bytes,
                Err(RecvTimeoutError::Disconnected) => return,
                Err(RecvTimeoutError::Timeout) => {
                    save("hang", &latest);
                    std::process::exit(1);
                }
            }
        }
    });
    sender
}

fn save(name: &str, bytes: &[u8]) {
    let path = std::env::temp_dir().join(format!("xiangqi-fuzz-{name}"));
    std::fs::write(&path, bytes).expect("the temporary folder is writable");
    println!("{name}: failed on {}", path.display());
}
