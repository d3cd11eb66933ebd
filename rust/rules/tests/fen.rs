//! Reading and validating FEN.

use xiangqi_rules::{Position, START_FEN, Setup, Variant};

#[test]
fn dialects_read_as_the_same_position() {
    let board = START_FEN.split(' ').next().unwrap();
    let with_other_letters =
        board.replace('N', "H").replace('n', "h").replace('B', "E").replace('b', "e");
    let dialects = [
        board.to_owned(),
        format!("{board} r"),
        format!("{board}/ w"),
        format!("{board} w 0 1"),
        format!("{board}[] w - - 0 1"),
        format!("{board}_w_-_-_0_1"),
        format!("\u{feff} {board}\tW - - 0 0\r\n"),
        format!("{} ｗ", board.replace('/', "／")),
        with_other_letters,
    ];
    for fen in dialects {
        assert_eq!(fen.parse::<Position>().unwrap().to_string(), START_FEN, "{fen}");
    }
    let composed: Position = "R1bk5/4a4/N4a3/9/7r1/9/9/6p2/4AK3/3A5 r".parse().unwrap();
    assert_eq!(composed.occupied().len(), 11);
}

#[test]
fn errors_name_the_piece_and_the_point() {
    let cases = [
        ("foobar", "a FEN has 10 ranks separated by '/', but this has 1"),
        ("3k5/9/9/9/9/9/9/9/8/4K4", "rank 1 of the FEN has 8 points instead of 9"),
        ("3k5/9/9/9/9/9/9/9/9R/4K4", "rank 1 of the FEN has 10 points instead of 9"),
        ("3k5/9/9/9/9/9/9/9/Q8/4K4", "'Q' on rank 1 of the FEN is not a piece"),
        ("3k5/9/9/9/9/9/9/9/9/4K4 x", "the side to move must be w, r or b, not \"x\""),
        (
            "3k5/9/9/9/9/9/9/9/9/4K4 w 0 1 2",
            "\"2\" after the side to move is not one of the two move counters",
        ),
        ("4k4/9/9/9/9/9/9/c8/9/R2B1K3 r - - 0 1", "Red's elephant cannot stand on d0"),
        ("3ka4/9/9/9/9/9/9/9/9/4K4", "Black's advisor cannot stand on e9"),
        ("3k5/9/9/9/9/9/1P7/9/9/4K4", "Red's soldier cannot stand on b3"),
        ("2k6/9/9/9/9/9/9/9/9/4K4", "Black's general cannot stand on c9"),
        ("3k5/9/9/9/9/9/9/9/RRR6/4K4", "Red's chariot on c1 is one too many: a side has 2"),
        ("9/9/9/9/9/9/9/9/9/4K4", "Black has no general"),
        ("4k4/9/9/9/9/9/9/9/9/4K4", "the generals on e0 and e9 face each other"),
        ("3k5/9/9/9/9/9/9/9/3R5/4K4 w", "Red's chariot on d1 gives check, but it is Red's turn"),
    ];
    for (fen, message) in cases {
        assert_eq!(fen.parse::<Position>().unwrap_err().to_string(), message);
    }
}

#[test]
fn looser_readings_accept_only_their_own_exception() {
    let check_ignored: Setup = "3k5/9/9/9/9/9/9/9/3R5/4K4 w".parse().unwrap();
    let stray_soldier: Setup = "3k5/9/8p/9/9/9/9/9/9/4K4 w".parse().unwrap();
    assert!(Variant::Capture.position(&check_ignored).is_ok());
    assert!(Variant::Capture.position(&stray_soldier).is_err());
    assert!(stray_soldier.diagram_position().is_ok());
    assert!(check_ignored.diagram_position().is_err());
}

#[test]
fn the_largest_counters_do_not_overflow() {
    let fen = format!("3k5/9/9/9/9/9/9/9/R8/5K3 b - - {0} {0}", u32::MAX);
    let next = fen.parse::<Position>().unwrap().after("d9d8".parse().unwrap());
    assert_eq!((next.quiet_plies(), next.move_number()), (u32::MAX, u32::MAX));
}
