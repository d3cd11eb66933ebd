use std::collections::HashSet;

use fastrand::Rng;
use xiangqi_records::{MoveError, Notation};
use xiangqi_rules::{Piece, Position, Refusal, RuleSet, START_FEN, Setup, Side, Square};

const TWO_CANNONS: &str = "3k5/9/9/4C4/9/9/9/4C4/9/4K4 w";
const THREE_SOLDIERS: &str = "3k5/9/2P6/2P6/2P6/9/9/9/9/4K4 w";
const FOUR_SOLDIERS: &str = "1R1cka3/4a4/9/9/p8/p8/p8/p8/9/4K4 b";
const FIVE_SOLDIERS: &str = "3k5/9/9/9/9/6p2/6p2/6p2/6p2/4K1p2 b";
const TWO_FILES: &str = "3k5/9/2P3P2/2P3P2/9/9/9/9/9/4K4 w";
const GUARDS: &str = "3k5/9/9/9/9/2B6/9/5A3/9/2B1KA3 w";

fn position(fen: &str) -> Position {
    fen.parse::<Setup>().unwrap().diagram_position().unwrap()
}

fn after_central_cannon() -> String {
    Position::default().after("h2e2".parse().unwrap()).to_string()
}

#[test]
fn moves_get_their_standard_names() {
    for (fen, names) in [
        (START_FEN, "炮二平五 炮二平五 C2.5 h2e2 P2-5"),
        (START_FEN, "车九进二 車九進二 R9+2 a0a2 X9.2"),
        (START_FEN, "帅五进一 帥五進一 K5+1 e0e1 Tg5.1"),
        (&after_central_cannon(), "马８进７ 馬８進７ H8+7 h9g7 M8.7"),
        (&after_central_cannon(), "象３进５ 象３進５ E3+5 c9e7 T3.5"),
        (TWO_CANNONS, "前炮退二 前炮退二 C+-2 e6e4 Pt/2"),
        (TWO_CANNONS, "后炮平一 後炮平一 C-.1 e2i2 Ps-1"),
        (THREE_SOLDIERS, "中兵平六 中兵平六 P..6 c6d6 Bg-6"),
        (FOUR_SOLDIERS, "一卒进１ 一卒進１ Pa+1 a2a1 Bt.1"),
        (FIVE_SOLDIERS, "五卒平６ 五卒平６ Pe.6 g4f4 Bs-6"),
        (TWO_FILES, "三兵进一 三兵進一 Pc+1 c7c8 Bt7.1"),
        (GUARDS, "仕四退五 仕四退五 A4-5 f2e1 S4/5"),
        (GUARDS, "相七进五 相七進五 E7+5 c0e2 T7.5"),
    ] {
        let mv = names.split(' ').nth(3).unwrap().parse().unwrap();
        let written: Vec<_> = Notation::ALL.iter().map(|it| it.name(&position(fen), mv)).collect();
        assert_eq!(written.join(" "), names);
    }
}

#[test]
fn every_form_of_a_name_is_read() {
    for (fen, mv, names) in [
        (
            START_FEN,
            "h2e2",
            "砲二平五 包2平5 炮２平５ c2=5 Ｃ２＝５ C2.5! P2-5 H2-E2 H2e2 h3e3 Che2 Ch2-e2 che2",
        ),
        (START_FEN, "h0g2", "傌二進三 N2+3 M2.3 Hg2 Ng2 Hg3 h1g3"),
        (START_FEN, "g0e2", "象三进五 B3+5 T3.5 V3.5 Ege2 Bge2 Bge3"),
        (START_FEN, "i0i1", "俥一进一 X1.1 Ri1"),
        (START_FEN, "c3c4", "卒七进一 B7.1 c4 Pc4 Pc5 C3-C4"),
        (START_FEN, "f0e1", "士四进五 S4.5 Afe1"),
        (START_FEN, "e0e1", "将五进一 Tg5.1 Ke1"),
        (START_FEN, "h2h9", "炮二进七 Cxh9 Cxh10 Cxh9+ h3h10"),
        (&after_central_cannon(), "h9g7", "马8进7 马八进七 h8+7 h10g8 Hg7"),
        (TWO_CANNONS, "e6e4", "前炮五退二 +C-2 +C5-2 C+－2 Pt/2 C6e4"),
        (TWO_CANNONS, "e2i2", "後炮平一 -C=1 Ps-1"),
        (THREE_SOLDIERS, "c6d6", "二兵平六 中七平六 .P.6 P.=6 2P.6 Pb.6 Bg-6 .7.6"),
        (THREE_SOLDIERS, "c5b5", "后兵平八 三兵平八 -7.8"),
        (FOUR_SOLDIERS, "a2a1", "一卒进1 1卒进1 前卒进１ 前１进１ 1P+1 +P+1"),
        (FIVE_SOLDIERS, "g1h1", "二７平８ 二卒平8 ２卒平８ 27.8"),
        (FIVE_SOLDIERS, "g4f4", "后卒平６ 后７平６"),
        (TWO_FILES, "c7c8", "17+1 +7+1 前七进一 前兵七进一 3P+1"),
        (TWO_FILES, "g6f6", "二兵平四 后三平四 后兵三平四 后兵平四"),
        (GUARDS, "c4e2", "前相退五 E+-5 E4e2"),
        (GUARDS, "f0e1", "后仕进五 A-+5 A0e1"),
    ] {
        for name in names.split(' ') {
            assert_eq!(
                Notation::Wxf.read(xiangqi_rules::RuleSet::STANDARD, &position(fen), name),
                Ok(mv.parse().unwrap()),
                "{name}"
            );
        }
    }
}

#[test]
fn the_file_form_of_stacked_pieces_is_read_when_only_one_can_move() {
    let read =
        |name| Notation::Wxf.read(xiangqi_rules::RuleSet::STANDARD, &position(TWO_CANNONS), name);
    let [front, rear] = ["e6e7", "e2e3"].map(|name| name.parse().unwrap());
    assert_eq!(read("炮五退三"), Ok("e6e3".parse().unwrap()));
    assert_eq!(read("炮五进一"), Err(MoveError::Ambiguous(front, rear)));
}

#[test]
fn errors_name_their_cause() {
    let read =
        |name| Notation::Wxf.read(xiangqi_rules::RuleSet::STANDARD, &Position::default(), name);
    for name in
        ["", "hello", "炮二平", "炮二平五好", "中炮进三", "h2e2 h9g7", "C0.5", "j2e2", "24-1"]
    {
        assert_eq!(read(name), Err(MoveError::Unreadable), "{name}");
    }
    for name in ["炮三平五", "前炮平五", "马二平三", "车一退一"] {
        assert_eq!(read(name), Err(MoveError::NoSuchPiece(Side::Red)), "{name}");
    }
    assert_eq!(read("兵七平六"), Err(MoveError::Illegal(Refusal::SoldierNotAcross)));
}

/// Whole armies crowded on three files, so that most pieces are stacked.
fn crowded_position(rng: &mut Rng) -> Option<Position> {
    let files = [rng.u8(..9), rng.u8(..9), rng.u8(..9)];
    let files = &files[..rng.usize(1..=3)];
    let mut setup = Setup { turn: Side::ALL[rng.usize(..2)], ..Setup::EMPTY };
    for piece in "KkAaAaBbBbPpPpPpPpPpRrRrNnNnCcCc".chars().filter_map(Piece::from_letter) {
        let free =
            Vec::from_iter(piece.possible_points().filter(|&at| setup.piece_at(at).is_none()));
        let crowded: Vec<Square> =
            free.iter().copied().filter(|at| files.contains(&at.file())).collect();
        if let Some(square) = rng.choice(crowded).or_else(|| rng.choice(free)) {
            setup.set(square, Some(piece));
        }
    }
    setup.position().ok()
}

#[test]
fn every_legal_move_reads_back_as_itself_alone() {
    let mut rng = Rng::with_seed(7);
    let mut first_characters = HashSet::new();
    for position in std::iter::repeat_with(|| crowded_position(&mut rng)).flatten().take(1500) {
        for mv in position.legal_moves() {
            for notation in Notation::ALL {
                let name = notation.name(&position, mv);
                let read = notation.read(RuleSet::STANDARD, &position, &name);
                assert_eq!(read, Ok(mv), "{name} in {position}");
                first_characters.extend(name.chars().next());
            }
        }
    }
    assert!("前中后後一二三四五".chars().all(|place| first_characters.contains(&place)));
}
