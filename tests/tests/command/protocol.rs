//! `xiangqi` as an engine for other programs.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use xiangqi_rules::Position;
use xiangqi_tests::xiangqi;

const MATE_IN_TWO: &str = "3ak4/9/4b4/p2P1C1N1/2R6/c3r1p2/7p1/4B4/4Ar3/3AK1B2 w";
const STALEMATE: &str = "position fen 3k5/9/9/9/9/9/9/9/R8/4K4 w moves a1a8";

struct Gui {
    engine: Child,
    lines: Receiver<String>,
}

impl Gui {
    fn start() -> Self {
        let mut engine = xiangqi().stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let (output, (sender, lines)) = (BufReader::new(engine.stdout.take().unwrap()), channel());
        std::thread::spawn(move || output.lines().try_for_each(|line| sender.send(line.unwrap())));
        Self { engine, lines }
    }

    /// Sends the commands, and returns all up to the line that starts with `last`.
    fn ask(&mut self, commands: impl AsRef<[u8]>, last: &str) -> String {
        self.engine
            .stdin
            .as_mut()
            .unwrap()
            .write_all(&[commands.as_ref(), b"\n"].concat())
            .unwrap();
        self.read(last)
    }

    fn read(&mut self, last: &str) -> String {
        let mut heard = String::new();
        loop {
            let line = self.lines.recv_timeout(Duration::from_secs(60));
            let line = line.unwrap_or_else(|_| panic!("no {last:?} after:\n{heard}"));
            heard += &format!("{line}\n");
            if line.starts_with(last) {
                return heard;
            }
        }
    }
}

impl Drop for Gui {
    fn drop(&mut self) {
        _ = self.engine.kill();
        _ = self.engine.wait();
    }
}

fn has(text: &str, parts: &[&str]) {
    parts.iter().for_each(|part| assert!(text.contains(part), "no {part:?} in:\n{text}"));
}

fn opens_legally(reply: &str) -> bool {
    let name = reply.split_once("bestmove ").unwrap().1;
    Position::default().is_legal(name[..4].parse().unwrap())
}

#[test]
fn speaks_uci() {
    let mut gui = Gui::start();
    has(&gui.ask("uci", "uciok"), &["id name Xiangqi", "option name Hash type spin default 16"]);
    assert_eq!(
        gui.ask("setoption name Threads value 2\nucinewgame\nisready", "readyok"),
        "readyok\n"
    );
    let reply = gui.ask(format!("position fen {MATE_IN_TWO}\ngo mate 2"), "bestmove");
    has(&reply, &["score mate 2", "bestmove h6f7 ponder e9e8"]);
    gui.ask("setoption name MultiPV value 3\nposition startpos\nisready", "readyok");
    has(&gui.ask("go depth 3", "bestmove"), &["info depth 3 multipv 3 score cp"]);
    has(&gui.ask("go searchmoves i0i1 depth 2", "bestmove"), &["bestmove i0i1"]);
    for go in ["movetime 20", "nodes 0", "wtime 300 btime 300 winc 5 binc 5", "wtime -5 btime 9"] {
        assert!(opens_legally(&gui.ask(format!("go {go}"), "bestmove")), "{go}");
    }
    has(&gui.ask(format!("{STALEMATE}\ngo depth 1"), "bestmove"), &["bestmove (none)"]);
}

#[test]
fn the_book_is_played_only_when_asked_for() {
    for (protocol, option, setting) in [
        ("uci", "option name OwnBook type check default false", "name OwnBook value true"),
        ("ucci", "option usebook type check default false", "usebook true"),
    ] {
        let mut gui = Gui::start();
        has(&gui.ask(protocol, &format!("{protocol}ok")), &[option]);
        has(&gui.ask("position startpos\ngo depth 2", "bestmove"), &["info depth 2"]);
        let reply = gui.ask(format!("setoption {setting}\ngo depth 2"), "bestmove");
        assert!(reply.starts_with("bestmove") && opens_legally(&reply), "{reply}");
    }
}

#[test]
fn speaks_ucci() {
    let mut gui = Gui::start();
    has(
        &gui.ask("ucci", "ucciok"),
        &["option hashsize type spin", "option usemillisec type check"],
    );
    let setup = "setoption hashsize 4\nsetoption usemillisec true\nsetoption newgame\nisready";
    assert_eq!(gui.ask(setup, "readyok"), "readyok\n");
    let reply = gui.ask(format!("position fen {MATE_IN_TWO}\ngo depth 6"), "bestmove");
    has(&reply, &["score 9997", "bestmove h6f7"]);
    assert!(!gui.ask("banmoves h6f7\ngo depth 6", "bestmove").contains("bestmove h6f7"));
    let timed = "position startpos\ngo draw time 900 increment 0 opptime 900 oppincrement 0";
    assert!(opens_legally(&gui.ask(timed, "bestmove")));
    gui.ask("go depth infinite", "info depth 2");
    assert!(opens_legally(&gui.ask("stop", "bestmove")));
    gui.ask(format!("{STALEMATE}\ngo depth 1"), "nobestmove");
    gui.ask("quit", "bye");
    assert!(gui.engine.wait().unwrap().success());
}

#[test]
fn endless_searches_and_pondering_wait_to_be_told() {
    let mut gui = Gui::start();
    for (go, release) in [("infinite", "stop"), ("ponder depth 8", "ponderhit"), ("ponder", "stop")]
    {
        let mut before = gui.ask(format!("position fen {MATE_IN_TWO}\ngo {go}"), "info depth 6");
        before += &gui.ask("isready", "readyok");
        assert!(!before.contains("bestmove"), "{go}");
        has(&gui.ask(release, "bestmove"), &["bestmove h6f7"]);
    }
}

#[test]
fn bad_commands_get_an_error_line_and_it_goes_on() {
    let mut gui = Gui::start();
    let cases: [(&[u8], &str); 11] = [
        (b"position fen foobar", "position: "),
        (b"position", "write `startpos` or `fen`"),
        (b"position fen 4k4/9/9/9/9/9/9/c8/9/R2B1K3 r", "Red's elephant cannot stand on d0"),
        (b"position startpos moves h2e2 h2e2", "move 2 (h2e2)"),
        (b"position startpos moves h10g8", "move 1 (h10g8)"),
        (b"banmoves x", "\"x\" is not a move"),
        (b"setoption", "name is missing"),
        (b"setoption name Hash value lots", "option Hash cannot be \"lots\""),
        (b"setoption name MultiPV value 0", "option MultiPV cannot be"),
        (b"setoption name EvalFile value no such file", "option EvalFile cannot be"),
        (b"\xff\xfe\0", "no such command"),
    ];
    for (command, cause) in cases {
        has(&gui.ask(command, "info string error: "), &[cause]);
    }
    let huge = "position startpos\ngo depth 2 wtime 9223372036854775807 winc 9223372036854775807 movetime 9223372036854775807\r";
    assert!(opens_legally(&gui.ask(huge, "bestmove")));
}

#[test]
fn the_word_position_may_be_left_out() {
    let mut gui = Gui::start();
    has(&gui.ask(format!("fen {MATE_IN_TWO}\ngo depth 6"), "bestmove"), &["bestmove h6f7"]);
    has(
        &gui.ask("startpos moves h2e2\ngo depth 1 searchmoves h9g7", "bestmove"),
        &["bestmove h9g7"],
    );
}

#[test]
fn a_refused_position_is_not_answered_from_the_one_before() {
    for (greeting, no_move) in [("uci", "bestmove (none)"), ("ucci", "nobestmove")] {
        let mut gui = Gui::start();
        for refused in ["position fen x", "startpos moves h2e2 h2e2", "fen"] {
            let reply = gui.ask(format!("{greeting}\nstartpos\n{refused}\ngo depth 1"), no_move);
            assert!(reply.contains("position was refused") && !reply.contains(" pv "), "{reply}");
        }
        assert!(opens_legally(&gui.ask("startpos\ngo depth 1", "bestmove")));
    }
}

#[test]
fn a_bad_go_is_still_answered() {
    let mut gui = Gui::start();
    for (go, expected) in [
        ("depth 2 foo", ["error: go: \"foo\"", "info depth 2"]),
        ("movetime depth 2", ["`movetime` needs a number", "info depth 2"]),
        ("depth 2 searchmoves a0a5 h2e2", ["searchmoves a0a5", "bestmove h2e2"]),
        ("depth", ["`depth` needs a number", "info depth 1"]),
        ("movetime 99999999999999999999", ["`movetime` needs a number", "info depth 1"]),
        ("sideways", ["\"sideways\"", "info depth 1"]),
        ("searchmoves a0a9", ["searchmoves a0a9", "info depth 1"]),
    ] {
        has(&gui.ask(format!("go {go}"), "bestmove"), &expected);
    }
    assert!(!gui.ask("go wtime 1000.5 btime 1e3", "bestmove").contains("error"));
}

#[test]
fn the_end_of_input_finishes_a_search_and_stops_an_endless_one() {
    for (go, expected) in [("go depth 7", "info depth 7"), ("go infinite", "bestmove")] {
        let mut gui = Gui::start();
        writeln!(gui.engine.stdin.take().unwrap(), "{go}").unwrap();
        has(&gui.read("bestmove"), &[expected]);
        assert!(gui.engine.wait().unwrap().success());
    }
}
