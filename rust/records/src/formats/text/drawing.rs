//! A board drawn in characters, as text exports give their start.

use xiangqi_rules::{Kind, Piece, Setup, Side, Square};

use crate::scanner::Scanner;

/// One of the nine points of a row.
#[derive(Clone, Copy, PartialEq)]
enum Point {
    Empty,
    Letter(Piece),
    /// A Chinese name, and whether it is in round brackets if it is in any.
    Name(char, Option<bool>),
}

/// Takes a drawing, up to the end of its last row. It has no position if rows are missing, or if
/// nothing shows whose a piece is.
pub(super) fn scan(scanner: &mut Scanner<'_>) -> Option<Option<Setup>> {
    /// Fewer rows are some other table.
    const FEWEST_ROWS: usize = 3;
    let (start, mut points) = (*scanner, Vec::from(row(scanner)?));
    while points.len() < Square::COUNT
        && let Some(row) = scanner.attempt(next_row)
    {
        points.extend(row);
    }
    let empty = points.iter().filter(|&&point| point == Point::Empty).count();
    (points.len() >= 9 * FEWEST_ROWS && (1..points.len()).contains(&empty))
        .then(|| setup(&points, scanner.since(start)))
}

/// Whether words in or under a drawing give Black the move.
pub(super) fn gives_black_the_move(text: &str) -> bool {
    ["黑先", "黑方先", "黑方行棋", "黑方走", "轮到黑", "輪到黑"]
        .iter()
        .any(|words| text.contains(words))
}

fn next_row(scanner: &mut Scanner<'_>) -> Option<[Point; 9]> {
    const MOST_LINES_BETWEEN: usize = 3;
    for _ in 0..=MOST_LINES_BETWEEN {
        if !scanner.eat('\n') {
            return None;
        }
        if let Some(row) = scanner.attempt(row) {
            return Some(row);
        }
        let is_word = |c: char| c.is_alphanumeric() && !"楚河汉漢界".contains(c);
        if scanner.take_line().contains(is_word) {
            return None;
        }
    }
    None
}

/// Takes a line of nine points, perhaps between its number and a legend.
fn row(scanner: &mut Scanner<'_>) -> Option<[Point; 9]> {
    scanner.skip_spaces();
    scanner.number();
    let mut points = [Point::Empty; 9];
    for slot in &mut points {
        scanner.take_while(|c| matches!(c, ' ' | '-' | '─' | '━' | '═'));
        *slot = point(scanner)?;
    }
    scanner.take_while(|c| matches!(c, '-' | '─' | '━' | '═'));
    if point(&mut { *scanner }).is_some() {
        return None;
    }
    scanner.take_line();
    Some(points)
}

fn point(scanner: &mut Scanner<'_>) -> Option<Point> {
    let first = scanner.take(Some)?;
    Some(match first {
        '┌'..='╋' | '╒'..='╬' | '※' | '╳' | '+' | '.' | '·' | '十' => Point::Empty,
        '(' | '[' | '【' | '〔' => {
            let name = scanner.take(|c| kind(c).map(|_| c))?;
            if !scanner.eat_if(|c| matches!(c, ')' | ']' | '】' | '〕')) {
                return None;
            }
            Point::Name(name, Some(first == '('))
        }
        _ if first.is_ascii() => Point::Letter(Piece::from_letter(first)?),
        _ => kind(first).map(|_| Point::Name(first, None))?,
    })
}

fn kind(name: char) -> Option<Kind> {
    // 象棋演播室 tells Red's pieces by a stone radical.
    crate::notation::chinese_kind(match name {
        '砗' => '车',
        '码' | '碼' => '马',
        other => other,
    })
}

/// `text` is the whole drawing, whose legend may show how the sides' names differ.
fn setup(points: &[Point], text: &str) -> Option<Setup> {
    if points.len() != Square::COUNT {
        return None;
    }
    let is_round_red =
        !points.iter().any(|point| matches!(point, Point::Name('帅' | '帥', Some(false))));
    let has = |names: &str| text.contains(|c| names.contains(c));
    let (marks_red, marks_black) = (has("俥傌伡㐷砗硨码碼"), has("包砲"));
    let side = |name, is_round: Option<bool>| match (name, is_round) {
        (_, Some(is_round)) => Some(if is_round == is_round_red { Side::Red } else { Side::Black }),
        ('车' | '車' | '\u{f902}' | '马' | '馬', _) => marks_red.then_some(Side::Black),
        ('炮', _) => marks_black.then_some(Side::Red),
        ('将' | '將' | '士' | '象' | '包' | '砲' | '卒', _) => Some(Side::Black),
        _ => Some(Side::Red),
    };
    let mut setup = Setup::EMPTY;
    for (index, point) in (0..).zip(points) {
        let piece = match *point {
            Point::Empty => continue,
            Point::Letter(piece) => piece,
            Point::Name(name, is_round) => Piece::new(side(name, is_round)?, kind(name)?),
        };
        setup.set(Square::new(index % 9, 9 - index / 9)?, Some(piece));
    }
    let red_general = Piece::new(Side::Red, Kind::General);
    if setup.pieces().any(|(square, piece)| piece == red_general && square.rank() > 4) {
        setup.board.reverse();
    }
    if gives_black_the_move(text) {
        setup.turn = Side::Black;
    }
    Some(setup)
}
