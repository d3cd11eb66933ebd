//! `xiangqi match` and `xiangqi bench`.

use xiangqi_engine::{BuiltIn, Engine, OptionKind};
use xiangqi_records::Collection;
use xiangqi_tests::{fairy_stockfish, run, succeed, xiangqi};

#[test]
fn a_match_against_fairy_stockfish_is_paired_and_recorded() {
    let folder = tempfile::tempdir().unwrap();
    let pgn = folder.path().join("match.pgn");
    let mut command = xiangqi();
    command.args(["match", "builtin"]).arg(fairy_stockfish());
    let played = run(command.args(["--games", "4", "--nodes", "500", "--pgn"]).arg(&pgn));
    assert_eq!(played.code, Some(0), "{played:?}");
    let clean = "0 illegal moves, 0 time losses, 0 crashes";
    assert!(
        played.stdout.contains("\nElo ") && played.stdout.matches(clean).count() == 2,
        "{played:?}"
    );

    let collection = Collection::open(std::fs::read(pgn).unwrap()).unwrap();
    let games: Vec<_> = collection.games().map(Result::unwrap).collect();
    assert!(games.len() == 4 && games.iter().all(|game| game.warnings.is_empty()));
    let tag = |game: usize, name| games[game].record.tags().get(name).unwrap();
    let opening = |game: usize| {
        let record = &games[game].record;
        record.main_line().take(6).map(|node| record.move_at(node)).collect::<Vec<_>>()
    };
    assert!(opening(0) == opening(1) && opening(1) != opening(2));
    assert!(tag(0, "Red").starts_with("Xiangqi") && tag(1, "Red").starts_with("Fairy"));
    let count = |results: [&str; 2]| {
        (0..4).filter(|&game| tag(game, "Result") == results[game % 2]).count()
    };
    let (wins, draws, losses) =
        (count(["1-0", "0-1"]), count(["1/2-1/2"; 2]), count(["0-1", "1-0"]));
    assert!(played.stdout.contains(&format!(": +{wins} ={draws} -{losses},")), "{played:?}");
}

#[test]
fn a_middle_level_beats_the_material_counter_the_same_way_twice() {
    let results = [(); 2].map(|()| {
        let played = run(xiangqi().args(["match", "level:8", "material", "--games", "4"]));
        played.stdout.split("\nElo").next().unwrap().to_owned()
    });
    assert!(results[0].ends_with("+4 =0 -0, 100.0%"), "{}", results[0]);
    assert_eq!(results[0], results[1]);
}

#[cfg(unix)]
#[test]
fn an_engines_failures_lose_games_and_are_counted() {
    use std::os::unix::fs::PermissionsExt;

    for (answer, count) in [("exit 1", "2 crashes"), ("echo bestmove a0i9", "2 illegal moves")] {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("engine");
        let script = format!(
            "#!/bin/sh\nwhile read -r line; do case $line in uci) echo uciok;; isready) echo readyok;;
            'go depth 1') echo bestmove h2e2;; go*) {answer};; esac; done"
        );
        std::fs::write(&path, script).unwrap();
        std::fs::set_permissions(&path, PermissionsExt::from_mode(0o755)).unwrap();
        let played =
            run(xiangqi().args(["match", "level:1", "--games", "2", "--nodes", "9"]).arg(&path));
        assert!(played.stdout.contains("+2 =0 -0") && played.stdout.contains(count), "{played:?}");
    }
}

#[test]
fn overstepping_the_clock_loses() {
    let arguments = "match builtin builtin --games 2 --clock 0.000000001 --margin 0";
    let played = run(xiangqi().args(arguments.split(' ')));
    assert_eq!(played.stdout.matches(" 1 time losses").count(), 2, "{played:?}");
}

#[test]
fn bad_arguments_are_explained() {
    for (arguments, cause) in [
        ("match level:13 builtin", "the first engine: there is no level \"13\""),
        ("match builtin no/engine", "the second engine: cannot start no/engine"),
        ("match builtin builtin --games 3", "--games must be even"),
        ("match builtin builtin --clock 1e99+nan", "like 10+0.1"),
        ("match builtin builtin --first-option Hash", "NAME=VALUE"),
        ("match builtin builtin --second-option Hush=1", "no option \"Hush\""),
        ("match builtin builtin --pgn no/folder/x.pgn", "cannot write no/folder/x.pgn"),
        ("bench --simd mmx", "it takes one of scalar"),
    ] {
        let refused = run(xiangqi().args(arguments.split(' ')));
        assert!(
            matches!(refused.code, Some(1 | 2)) && refused.stderr.contains(cause),
            "{refused:?}"
        );
    }
}

#[test]
fn bench_counts_the_same_nodes_on_every_simd_path() {
    let nodes = |extra: &[&str]| {
        let bench = run(xiangqi().args(["bench", "--depth", "8"]).args(extra));
        bench.stdout.split_once(" nodes ").unwrap().0.parse::<u64>().unwrap()
    };
    let (expected, engine) = (nodes(&[]), BuiltIn::new());
    let option = engine.options().iter().find(|option| option.name == "SIMD").unwrap();
    let OptionKind::Combo(paths) = &option.kind else { panic!("{option:?}") };
    assert!(expected > 10_000 && paths.contains(&"scalar".to_owned()));
    paths.iter().for_each(|path| assert_eq!(nodes(&["--simd", path]), expected, "{path}"));
}

#[test]
fn a_sequential_test_ends_a_concurrent_match_early() {
    for (pair, verdict) in
        [(["level:5", "level:1"], ": passed"), (["level:1", "level:5"], ": failed")]
    {
        let flags = ["--games", "1000", "--sprt", "0,100", "--concurrency", "2"];
        let out = succeed(xiangqi().arg("match").args(pair).args(flags)).stdout;
        assert!(
            out.contains(verdict) && out.contains("game 20:") && !out.contains("game 60:"),
            "{out}"
        );
    }
}

#[test]
fn a_match_of_jieqi_is_dealt_and_played_over_uci() {
    let folder = tempfile::tempdir().unwrap();
    let pgn = folder.path().join("match.pgn");
    let mut command = xiangqi();
    command.args(["match", "builtin"]).arg(xiangqi().get_program());
    let played =
        run(command.args("--variant jieqi --games 4 --nodes 300 --pgn".split(' ')).arg(&pgn));
    let clean = "0 illegal moves, 0 time losses, 0 crashes";
    assert_eq!(played.stdout.matches(clean).count(), 2, "{played:?}");
    let collection = Collection::open(std::fs::read(pgn).unwrap()).unwrap();
    let games: Vec<_> = collection.games().map(Result::unwrap).collect();
    assert!(
        games.len() == 4 && games.iter().all(|it| it.warnings.is_empty() && it.record.is_jieqi())
    );
}
