use std::collections::{BTreeMap, BTreeSet};

use xiangqi_library::{Filter, Order};
use xiangqi_rules::{Move, Position, Side};

use crate::{TestLibrary, filter, large, reds};

fn masters() -> TestLibrary {
    let game = |red, black, event, date, moves| {
        format!(
            "[Red \"{red}\"]\n[Black \"{black}\"]\n[Event \"{event}\"]\n[Date \"{date}\"]\n{moves}\n\n"
        )
    };
    let text = [
        game("胡榮華", "楊官璘", "五羊杯", "1982.10.14", "1. h2e2 h9g7 2. b0c2 i9h9 1-0"),
        game(
            "柳大华",
            "上海 胡榮華",
            "全国赛",
            "1982年1月4日",
            "1. b0c2 h9g7 2. h2e2 g6g5 1/2-1/2",
        ),
        game("Lại", "100%_", "Cúp", "", "1. b2e2 b9c7 2. h0g2 a9b9 3. i0h0 0-1"),
        game("Zhao", "Xu", "Cup", "1990", "1. c3c4 (1. h2e2 h9g7 2. b0c2 b9c7) *"),
    ];
    let mut fixture = TestLibrary::new();
    fixture.add("名局精选.pgn", text.concat());
    fixture
}

fn after(moves: &str) -> Option<Position> {
    Some(moves.split_whitespace().fold(Position::default(), |it, mv| it.after(mv.parse().unwrap())))
}

fn explore(fixture: &mut TestLibrary, filter: &Filter) -> Vec<String> {
    let moves = fixture.library.explore(filter).unwrap().into_iter();
    moves.map(|it| format!("{} {} {}{}{}", it.mv, it.games, it.red, it.draws, it.black)).collect()
}

#[test]
fn words_find_names_dates_and_books_however_they_are_written() {
    let mut fixture = masters();
    for (text, found) in [
        ("胡荣华", "胡榮華 柳大华"),
        ("上海胡荣华", "柳大华"),
        ("胡荣华　五羊", "胡榮華"),
        ("1982-10-14", "胡榮華"),
        ("1982.1", "柳大华"),
        ("1980-1989", "胡榮華 柳大华"),
        ("LAI cup", "Lại"),
        ("%", "Lại"),
        ("名局精選 0-1", "Lại"),
        ("' OR 1=1 --", ""),
    ] {
        assert_eq!(fixture.reds(|it| it.text = text.into()), found, "{text}");
    }
}

#[test]
fn each_filter_narrows() {
    let mut fixture = masters();
    for (side, found) in [(Side::Red, "胡榮華"), (Side::Black, "柳大华")] {
        assert_eq!(fixture.reds(|it| (it.player, it.side) = ("胡荣华".into(), Some(side))), found);
        assert_eq!(fixture.reds(|it| (it.text, it.side) = ("胡荣华".into(), Some(side))), found);
    }
    assert_eq!(fixture.reds(|it| it.player = "胡荣华 杨官璘".into()), "");
    assert_eq!(fixture.reds(|it| it.event = "全國".into()), "柳大华");
    assert_eq!(fixture.reds(|it| it.dates = "1982-02..".parse().ok()), "胡榮華 Zhao");
    assert_eq!(fixture.reds(|it| it.result = "*".into()), "Zhao");
}

#[test]
fn games_that_lack_what_is_sorted_by_come_last() {
    let mut fixture = masters();
    for (order, sorted) in [
        (Order::Newest, "Zhao 胡榮華 柳大华 Lại"),
        (Order::Oldest, "柳大华 胡榮華 Zhao Lại"),
        (Order::Red, "Lại Zhao 柳大华 胡榮華"),
        (Order::Black, "Lại Zhao 柳大华 胡榮華"),
        (Order::Longest, "Lại 胡榮華 柳大华 Zhao"),
    ] {
        assert_eq!(reds(fixture.sorted(order, |_| ())), sorted, "{order:?}");
    }
}

#[test]
fn transpositions_and_mirror_images_count_together() {
    let mut fixture = masters();
    let mut asked = filter(|it| it.position = after("h2e2 h9g7 b0c2"));
    assert_eq!(explore(&mut fixture, &asked), ["i9h9 2 101", "g6g5 1 010"]);
    assert_eq!(fixture.reds(|it| *it = asked.clone()), "胡榮華 柳大华 Lại");
    (asked.is_unmirrored, asked.has_variations) = (true, true);
    assert_eq!(fixture.reds(|it| *it = asked.clone()), "胡榮華 柳大华 Zhao");

    let mut asked = filter(|it| it.position = after(""));
    assert_eq!(explore(&mut fixture, &asked), ["h2e2 2 101", "b0c2 1 010", "c3c4 1 000"]);
    (asked.player, asked.is_unmirrored) = ("Lai".into(), true);
    assert_eq!(explore(&mut fixture, &asked), ["b2e2 1 001"]);
}

/// The games lie across the end of a segment, and have so few moves to choose from that they meet
/// and repeat.
#[test]
fn the_explorer_agrees_with_replaying_every_game() {
    let mut rng = fastrand::Rng::with_seed(14);
    let mut random_line = |_| {
        let mut position = Position::default();
        let mut step = |_| {
            let mut moves = position.legal_moves();
            moves.retain(|it| [0, 8].contains(&it.from.file()) && it.from.file() == it.to.file());
            let mv = *rng.choice(&moves)?;
            let next = position.after(mv);
            Some((std::mem::replace(&mut position, next), mv))
        };
        (0..8).map_while(&mut step).collect::<Vec<(Position, Move)>>()
    };
    let lines: Vec<_> = (0..300).map(&mut random_line).collect();
    let mut fixture = TestLibrary::new();
    fixture.add("filler.pgn", large(8100));
    for (part, lines) in lines.chunks(50).enumerate() {
        let game = |(number, line): (usize, &Vec<(Position, Move)>)| {
            let moves: Vec<_> = line.iter().map(|it| it.1.to_string()).collect();
            format!("[Red \"random {part} {number}\"]\n{} *\n\n", moves.join(" "))
        };
        fixture.add("random.pgn", lines.iter().enumerate().map(game).collect::<String>());
    }
    for (position, _) in lines.iter().step_by(20).flatten() {
        let mirrored = position.mirrored();
        for is_unmirrored in [false, true] {
            let name = |mv: Move| {
                if !is_unmirrored && mirrored.repeats(position) {
                    mv.max(mv.mirrored())
                } else {
                    mv
                }
            };
            let mut expected = BTreeMap::new();
            for line in &lines {
                let same = line.iter().filter(|it| it.0.repeats(position)).map(|it| it.1);
                let images = line.iter().filter(|it| !is_unmirrored && it.0.repeats(&mirrored));
                let moves: BTreeSet<_> =
                    same.chain(images.map(|it| it.1.mirrored())).map(name).collect();
                moves.into_iter().for_each(|mv| *expected.entry(mv).or_insert(0) += 1);
            }
            let asked = filter(|it| {
                (it.position, it.is_unmirrored) = (Some(*position), is_unmirrored);
                it.player = "random".into();
            });
            let moves = fixture.library.explore(&asked).unwrap();
            assert_eq!(
                BTreeMap::from_iter(moves.iter().map(|it| (name(it.mv), it.games))),
                expected
            );
        }
    }
}
