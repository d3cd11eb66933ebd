use xiangqi_records::{Collection, Loss, NodeId, Notation, OpenError, Target, WarningKind, limits};

use crate::fixtures::bridge::old_cbl;
use crate::fixtures::put;
use crate::{main_line, read, read_all, read_clean};

const CYCLE: &str = "h0g2 h9g7 g2h0 g7h9\n";

/// Why the first game fails, having checked that a game after it does not.
fn failure(game: &str) -> WarningKind {
    let games = read_all(format!("{game}\n*\n[Red \"next\"]\n1. c3c4"));
    assert_eq!(main_line(&games[1].as_ref().unwrap().record), "c3c4");
    games[0].as_ref().unwrap_err().kind.clone()
}

#[test]
fn a_deep_tree_needs_no_deep_stack() {
    let work = || {
        let nested = "(c3c4 ".repeat(limits::NESTING) + &")".repeat(limits::NESTING);
        let mut record = read_clean(format!("{}h2e2 {nested}", CYCLE.repeat(26_750)));
        assert_eq!(record.move_count(), 107_001 + limits::NESTING);
        for target in [Target::Pgn(Notation::Wxf), Target::Xqf, Target::DhtmlXq] {
            assert!(read_clean(record.write(target).bytes) == record.clone(), "{target:?}");
        }
        let first = record.main_line().next().unwrap();
        record.delete(first);
        assert_eq!(record.subtree(NodeId::ROOT).count(), 1);
    };
    std::thread::Builder::new().stack_size(128 << 10).spawn(work).unwrap().join().unwrap();
}

#[test]
fn a_game_past_a_limit_is_refused_alone() {
    assert_eq!(failure(&(CYCLE.repeat(limits::MOVES / 4) + "h2e2")), WarningKind::TooManyMoves);
    assert_eq!(
        failure(&format!("1. h2e2 {}", "(".repeat(limits::NESTING + 1))),
        WarningKind::TooDeep
    );
    assert_eq!(
        failure(&String::from_iter((0..=limits::TAGS).map(|it| format!("[T{it} \"\"]\n")))),
        WarningKind::TooManyTags
    );
    assert_eq!(
        failure(&format!("1. h2e2 {{{}}}", "x".repeat(limits::TEXT_BYTES + 1))),
        WarningKind::TooMuchText
    );
}

#[test]
fn a_file_past_a_limit_is_refused() {
    assert_eq!(Collection::open(vec![0; limits::FILE_BYTES + 1]).unwrap_err(), OpenError::TooLarge);
    let mut library = old_cbl(&[0; 100]);
    put(&mut library, 16, &(limits::UNPACKED_BYTES as u32 + 1).to_le_bytes());
    assert_eq!(Collection::open(library).unwrap_err(), OpenError::UnpacksTooLarge);
}

#[test]
fn warnings_past_their_limit_are_counted() {
    let warnings = read(format!("1. h2e2 {}", "(1. a0a9)".repeat(limits::WARNINGS + 7))).warnings;
    assert_eq!(warnings.len(), limits::WARNINGS + 1);
    assert_eq!(warnings[limits::WARNINGS].kind, WarningKind::MoreWarnings(7));
}

#[test]
fn writing_a_tree_too_deep_to_read_back_says_so() {
    // In XQF each move has an alternative, from which the game goes on.
    let mut file = read_clean(CYCLE.repeat(limits::NESTING / 4 + 1)).write(Target::Xqf).bytes;
    let moves = file.split_off(1032);
    for mv in moves.chunks(8) {
        file.extend([mv[0], mv[1], 0x0f, 0, 0, 0, 0, 0].iter().chain(mv));
    }
    assert_eq!(read_clean(file).write(Target::Pgn(Notation::Iccs)).losses, [Loss::Nesting]);
}

#[test]
fn brackets_that_are_never_closed_are_not_followed_from_every_game() {
    const GAMES: usize = 50_000;
    let games = read_all("红方：a\n1. h2e2\nh9g7 [h0g2\n".repeat(GAMES));
    assert_eq!(games.len(), GAMES);
}
