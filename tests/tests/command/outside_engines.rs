//! The client for outside engines, against real ones and against scripts that misbehave.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use xiangqi_engine::{
    Clock, Engine, EngineError, Launch, Limits, OptionKind, Outside, Protocol, Report, Score,
};
use xiangqi_rules::{Game, RuleSet};
use xiangqi_tests::{fairy_stockfish, xiangqi_path};

fn start(launch: Launch) -> Result<Outside, EngineError> {
    launch.start(&AtomicBool::new(false))
}

fn search(engine: &mut Outside, game: &Game, limits: Limits) -> Result<Report, EngineError> {
    engine.search(game, &limits, &AtomicBool::new(false), &mut |_| {})
}

/// Between them they number ranks from 1 and from 0, in both protocols.
fn real_engines() -> impl Iterator<Item = Outside> {
    [fairy_stockfish(), xiangqi_path().to_owned()].into_iter().flat_map(|program| {
        let launch = Launch::new(program).patience(Duration::from_secs(60));
        [launch.clone(), launch.protocol(Protocol::Ucci)].map(|launch| start(launch).unwrap())
    })
}

#[test]
fn real_engines_play_under_every_limit() {
    let clock = Clock { remaining: Duration::from_millis(600), increment: Duration::ZERO };
    let any = Limits::default;
    let limits = [
        any().depth(3),
        any().nodes(500),
        any().move_time(Duration::from_millis(20)),
        any().clocks(clock, clock),
    ];
    let mut protocols = Vec::new();
    for mut engine in real_engines() {
        protocols.push(engine.protocol());
        let mut game = Game::default();
        for limits in limits.iter().cycle().take(12) {
            game.play(search(&mut engine, &game, limits.clone()).unwrap().best).unwrap();
        }
        engine.new_game().unwrap();
    }
    assert_eq!(protocols, [Protocol::Uci, Protocol::Ucci, Protocol::Uci, Protocol::Ucci]);
}

#[test]
fn real_engines_analyse() {
    let mate = "2b1ka3/4a4/4b2N1/9/4p2P1/p8/2C1P4/5A3/2n1K4/c1nN1AB2 b".parse().unwrap();
    for mut engine in real_engines() {
        let report =
            search(&mut engine, &Game::new(mate, RuleSet::STANDARD), Limits::default().depth(5))
                .unwrap();
        assert_eq!(
            (report.best.to_string(), report.score()),
            ("a0a1".into(), Some(Score::Mate(1)))
        );

        let stop = AtomicBool::new(false);
        let mut watch = |report: &Report| _ = stop.fetch_or(report.depth >= 4, Ordering::Relaxed);
        let report = engine
            .search(&Game::default(), &Limits::default().lines(3), &stop, &mut watch)
            .unwrap();
        assert!(report.lines.len() == 3 && report.depth >= 4 && report.nodes > 0, "{report:?}");

        let only = "e0e1".parse().unwrap();
        let report =
            search(&mut engine, &Game::default(), Limits::default().depth(3).root_moves([only]));
        assert_eq!(report.unwrap().best, only, "{}", engine.name());
    }
}

#[test]
fn options_are_listed_and_checked() {
    let mut engine = start(Launch::new(fairy_stockfish()).option("skill level", "3")).unwrap();
    assert!(engine.name().starts_with("Fairy-Stockfish"));
    let option = |name| engine.options().iter().find(|it| it.name == name).unwrap();
    assert_eq!(option("Skill Level").kind, OptionKind::Spin { min: -20, max: 20 });
    assert_eq!(option("Skill Level").default, "20");
    assert_eq!(option("Clear Hash").kind, OptionKind::Button);
    assert_eq!(option("Ponder").kind, OptionKind::Check);
    assert!(matches!(&option("Analysis Contempt").kind, OptionKind::Combo(it) if it.len() == 4));
    engine.set_option("Hash", "4").unwrap();
    for (name, value) in [("Hash", "0"), ("SyzygyPath", "x\nquit"), ("UCI_Variant", "chess")] {
        assert!(engine.set_option(name, value).is_err(), "{name}");
    }
}

#[test]
fn a_missing_program_is_named() {
    let error = start(Launch::new("no/such/engine")).err().unwrap().to_string();
    assert!(error.starts_with("cannot start no/such/engine: "), "{error}");
}

#[cfg(unix)]
mod scripts {
    use super::*;

    /// An engine that starts well, and does `then` at `go depth 2`. Like ElephantEye, it quits at
    /// any greeting but `ucci`.
    fn script(then: &str) -> Launch {
        introduced("true", then)
    }

    /// `then` finds the last commands of their kinds in `$option` and `$position`.
    fn introduced(introduction: &str, then: &str) -> Launch {
        let text = format!(
            r#"read -r line; [ "$line" = ucci ] || exit; echo "id name Script $$"; {introduction}; echo ucciok
            while read -r line; do case "$line" in
                "setoption multipv"*) ;; setoption*) option=$line;; position*) position=$line;;
                isready) echo readyok;; "go depth 1") echo bestmove h2e2;; "go depth 2") {then};;
            esac; done"#
        );
        Launch::new("sh").argument("-c").argument(text)
    }

    fn outcome(launch: Launch) -> Result<Report, EngineError> {
        search(&mut start(launch)?, &Game::default(), Limits::default().depth(2))
    }

    fn fails_with(launch: Launch, message: &str) {
        let error = outcome(launch).unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }

    #[test]
    fn a_crash_gives_its_status_and_last_words() {
        fails_with(script("echo out of memory >&2; exit 3"), "after saying \"out of memory\"");
    }

    #[test]
    fn an_illegal_move_is_refused() {
        fails_with(script("echo bestmove a0a9"), "answered \"a0a9\", which is not a legal move");
        fails_with(script("echo bestmove 炮二平五"), "does not name two points");
    }

    #[test]
    fn having_no_move_in_a_drawn_game_is_no_failure() {
        let depth = || Limits::default().depth(2);
        let bare = "3akab2/9/4b4/9/9/9/9/4B4/4A4/2BAK4 w".parse().unwrap();
        let mut engine = start(script("echo nobestmove")).unwrap();
        let report = search(&mut engine, &Game::new(bare, RuleSet::STANDARD), depth()).unwrap();
        assert!(bare.is_legal(report.best) && report.score() == Some(Score::Centipawns(0)));
        fails_with(script("echo nobestmove"), "gave no move, though the game is not over");

        let mut repeated = Game::default();
        for name in "b0c2 b9c7 c2b0 c7b9".split(' ') {
            repeated.play(name.parse().unwrap()).unwrap();
        }
        let strict =
            r#"case "$position" in *"0 3") echo bestmove b2e2;; *) echo nobestmove;; esac"#;
        let report = search(&mut start(script(strict)).unwrap(), &repeated, depth());
        assert_eq!(report.unwrap().best.to_string(), "b2e2");
    }

    #[test]
    fn a_books_weights_are_no_scores_and_an_analysis_does_without_it() {
        let answer = r#"if [ "$option" = "setoption usebook false" ]; then echo info depth 2 score 9 pv h2e2;
            else echo info depth 0 score 1473 pv h2e2; fi; echo bestmove h2e2"#;
        let launch = introduced("echo option usebook type check default true", answer);
        let mut engine = start(launch).unwrap();
        let scores = [1, 3, 1].map(|lines| {
            search(&mut engine, &Game::default(), Limits::default().depth(2).lines(lines))
                .unwrap()
                .score()
        });
        assert_eq!(scores, [None, Some(Score::Centipawns(9)), None]);
    }

    #[test]
    fn lines_are_sorted_and_distinct() {
        let answer = "echo info multipv 1 score 5 pv h2e2; echo info multipv 2 score 9900 pv b2e2;
            echo info multipv 3 score 1 pv h2e2; echo bestmove h2e2";
        let launch = introduced("echo option multipv type spin min 1 max 9 default 1", answer);
        let report = search(
            &mut start(launch).unwrap(),
            &Game::default(),
            Limits::default().depth(2).lines(3),
        );
        let scores: Vec<_> = report.unwrap().lines.iter().map(|line| line.score).collect();
        assert_eq!(scores, [Score::FORFEIT, Score::Centipawns(5)]);
    }

    #[test]
    fn an_engine_is_read_and_answered_in_its_own_encoding() {
        let gbk = r"\317\363\306\345\320\375\267\347";
        for bytes in [gbk, "象棋旋风"] {
            let introduction = format!(r"printf 'id name {bytes}\noption {bytes} type button\n'");
            let answer = format!(
                r#"[ "$option" = "$(printf 'setoption {bytes}')" ] || exit; echo bestmove h2e2"#
            );
            let mut engine = start(introduced(&introduction, &answer)).unwrap();
            assert_eq!(engine.name(), "象棋旋风");
            engine.set_option("象棋旋风", "").unwrap();
            search(&mut engine, &Game::default(), Limits::default().depth(2)).unwrap();
        }
    }

    #[test]
    fn a_short_option_name_is_read_in_the_encoding_of_the_rest() {
        // Alone, 黄川 in GBK passes for Korean.
        let (long, short) = (r"\317\363\306\345\320\375\267\347", r"\273\306\264\250");
        let introduction = format!(r"printf 'id name {long}{long}\noption {short} type button\n'");
        let engine = start(introduced(&introduction, "echo bestmove h2e2")).unwrap();
        assert_eq!(engine.options()[0].name, "黄川");
    }

    #[test]
    fn an_engine_that_needs_a_network_gets_one_before_its_first_search() {
        let text = r#"file=fish.nnue; while read -r line; do case "$line" in
            uci) echo option name EvalFile type string default $file; echo uciok;;
            isready) echo readyok;; "setoption name EvalFile"*) file=${line#*value };;
            go*) [ -f "$file" ] && echo bestmove h2e2 && continue
                echo "info string ERROR: $file was not loaded"; echo info string Goodbye; exit 1;;
            esac; done"#;
        let folder = tempfile::tempdir().unwrap();
        let program = folder.path().join("release/linux/fish");
        std::fs::create_dir_all(program.parent().unwrap()).unwrap();
        std::os::unix::fs::symlink("/bin/sh", &program).unwrap();
        let launch = Launch::new(&program).argument("-c").argument(text);
        fails_with(launch.clone(), "after saying \"ERROR: fish.nnue was not loaded\"");

        let elsewhere = folder.path().join("other.nnue");
        std::fs::write(&elsewhere, "").unwrap();
        let mut engine = launch.connect(&AtomicBool::new(false)).unwrap();
        assert_eq!(engine.options()[0].name, "EvalFile");
        engine.set_option("EvalFile", elsewhere.to_str().unwrap()).unwrap();
        search(&mut engine, &Game::default(), Limits::default().depth(2)).unwrap();

        for (place, found) in
            [("release/fish.nnue", "../fish.nnue"), ("release/linux/fish.nnue", "fish.nnue")]
        {
            std::fs::write(folder.path().join(place), "").unwrap();
            assert_eq!(start(launch.clone()).unwrap().options()[0].default, found);
        }
    }

    #[test]
    fn a_hang_is_an_error() {
        let deaf =
            script("cat >/dev/null").protocol(Protocol::Ucci).patience(Duration::from_secs(2));
        fails_with(deaf, "did not answer `go` in time");
    }

    #[test]
    fn an_engine_that_loads_slowly_is_waited_for() {
        let text = r#"sleep 1.2; while read -r line; do case "$line" in
            uci) echo uciok;; isready) echo readyok;; ucci) exit;; go*) echo bestmove h2e2;;
            esac; done"#;
        let launch = Launch::new("/bin/sh").argument("-c").argument(text);
        let report = outcome(launch.patience(Duration::from_secs(4))).unwrap();
        assert_eq!(report.best.to_string(), "h2e2");
    }

    #[test]
    fn a_program_that_is_no_engine_is_refused() {
        let echo = Launch::new("cat").patience(Duration::from_millis(200));
        fails_with(
            echo,
            "cat is not a Xiangqi engine: it did not answer `uci`; it did not answer `ucci`",
        );
        fails_with(Launch::new("true"), "it ended at `ucci`");
    }

    #[test]
    fn nonsense_among_the_output_is_passed_over() {
        let noise = r"printf '\377\ninfo\ninfo score\ninfo multipv 99999999999 score 1 pv h2e2\n';
            echo info score -2147483648 pv a0a9; echo info depth 7 score 12 pv h2e2 h9g7 z9; echo bestmove h2e2";
        let report = outcome(script(noise)).unwrap();
        assert_eq!((report.depth, report.score()), (7, Some(Score::Centipawns(12))));
        assert_eq!(report.lines[0].moves.len(), 2);
    }

    #[test]
    fn a_stop_is_obeyed_for_an_engine_that_ignores_it_and_dropping_kills_it() {
        let mut engine = start(script("echo info depth 1 score 5 pv b2e2")).unwrap();
        let stop = AtomicBool::new(false);
        let mut watch = |_: &Report| stop.store(true, Ordering::Relaxed);
        let report =
            engine.search(&Game::default(), &Limits::default().depth(2), &stop, &mut watch);
        assert_eq!(report.unwrap().best.to_string(), "b2e2");

        let probe =
            format!("kill -0 {} 2>/dev/null", engine.name().strip_prefix("Script ").unwrap());
        let lives =
            || std::process::Command::new("sh").args(["-c", &probe]).status().unwrap().success();
        assert!(lives());
        drop(engine);
        assert!(!lives());
    }
}
