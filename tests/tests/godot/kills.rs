//! The app killed at any instant, run twice at once, and started where it cannot write.

use std::time::Duration;

use xiangqi_records::Collection;
use xiangqi_tests::{Running, Sandbox};

#[derive(Debug)]
struct State {
    moves: Vec<String>,
    clocks: [f64; 2],
}

fn states(log: &str) -> Vec<State> {
    let state = |line: &str| match line.strip_suffix('\n')?.split('\t').collect::<Vec<_>>()[..] {
        ["state", moves, red, black] => Some(State {
            moves: moves.split_whitespace().map(str::to_owned).collect(),
            clocks: [red.parse().ok()?, black.parse().ok()?],
        }),
        _ => None,
    };
    log.split_inclusive('\n').filter_map(state).collect()
}

/// Starts the app and lets it make a few moves.
fn playing(sandbox: &Sandbox, seed: u32) -> Running {
    let mut app = Running::start(
        sandbox.suite("tools/restless_player").env("XIANGQI_SEED", seed.to_string()),
    );
    app.wait_for("a few moves", |log| (states(log).len() > 3).then_some(()));
    app
}

#[test]
fn a_killed_game_comes_back_with_its_moves_and_clocks() {
    let (sandbox, mut random) = (Sandbox::headless(), fastrand::Rng::with_seed(5));
    let mut last_seen: Option<State> = None;
    for seed in 0..6 {
        let app = playing(&sandbox, seed);
        std::thread::sleep(Duration::from_micros(random.u64(..20_000)));
        let mut run = states(&app.kill());
        if let Some(before) = last_seen {
            let resumed = &run[0];
            // One more move may have been saved, and not yet printed.
            assert!(
                resumed.moves.starts_with(&before.moves),
                "{before:?} came back as {resumed:?}"
            );
            let unseen = resumed.moves.len() - before.moves.len();
            assert!(unseen <= 1);
            for (now, then) in resumed.clocks.into_iter().zip(before.clocks) {
                assert!(then > 2700.0, "increments have raised the clocks");
                assert!(
                    (now - then).abs() < 3.0 + 5.0 * unseen as f64,
                    "{before:?} came back as {resumed:?}"
                );
            }
        }
        last_seen = run.pop();
    }
    assert!(!sandbox.user_folder().join("damaged").exists());
}

#[test]
fn two_running_copies_keep_both_games() {
    let sandbox = Sandbox::headless();
    let copies = [playing(&sandbox, 1), playing(&sandbox, 2)];
    let games = copies.map(|copy| states(&copy.kill()).pop().unwrap().moves);

    let resumed = states(&playing(&sandbox, 3).kill()).remove(0).moves;
    let library: Vec<_> =
        std::fs::read_dir(sandbox.user_folder().join("library")).unwrap().collect();
    let [Ok(file)] = &library[..] else { panic!("{library:?}") };
    let record = Collection::open(std::fs::read(file.path()).unwrap())
        .unwrap()
        .games()
        .next()
        .unwrap()
        .unwrap()
        .record;
    let filed: Vec<_> =
        record.main_line().map(|node| record.move_at(node).unwrap().to_string()).collect();
    let holds =
        |first: usize| resumed.starts_with(&games[first]) && filed.starts_with(&games[1 - first]);
    assert!(holds(0) != holds(1), "{games:?} became {resumed:?} and {filed:?}");
}

/// Godot crashes at start-up if it is set to keep a log file and cannot.
#[test]
fn the_game_is_played_where_nothing_can_be_written() {
    let sandbox = Sandbox::headless();
    std::fs::create_dir_all(sandbox.user_folder()).unwrap();
    for folder in ["logs", "current", "library"] {
        std::fs::write(sandbox.user_folder().join(folder), "in the way").unwrap();
    }
    let mut run = states(&playing(&sandbox, 1).kill());
    assert!(run.pop().unwrap().moves.len() >= 3);
}
