//! Titles that read as moves, such as `A1`, `炮二平五` or `1. 兵七进一 炮２平３ 卒底炮`. Only the
//! numbered game below shows what they are.

use xiangqi_rules::{Position, RuleSet, Side};

use super::header::{self, is_tag_line};
use super::token::{self, Token};
use crate::notation::{Dialect, Written};
use crate::scanner::{Scanner, fold, trim};

/// How many moves the line names, if it is short enough for a title and is not a whole game.
pub(super) fn named_moves(mut scanner: Scanner<'_>) -> Option<usize> {
    const LONGEST: usize = 200;
    let head = &scanner.rest[..scanner.rest.floor_char_boundary(LONGEST)];
    scanner.rest = head.split_once('\n')?.0;
    if scanner.rest.contains(['{', '｛', ';']) {
        return None;
    }
    let (mut moves, mut is_numbered, mut ends_in_words) = (0, false, false);
    for (token, _) in token::telling_tokens(scanner) {
        match token {
            Token::Move(_) => (moves, ends_in_words) = (moves + 1, false),
            Token::Number { value: 1, dots: 1 } if moves == 0 => is_numbered = true,
            Token::Word => ends_in_words = true,
            Token::Number { dots: 0, .. } | Token::Close => {}
            _ => return None,
        }
    }
    let is_short = if is_numbered { ends_in_words } else { moves > 0 };
    (is_short && moves <= 2).then_some(moves)
}

/// Whether the next moves after this line are a game's first, with `1.` before them. With
/// `has_header`, a further header would make them another game's.
pub(super) fn is_above_game(mut scanner: Scanner<'_>, has_header: bool) -> bool {
    // Below `1. 炮二平五 当头炮` the number may only be repeated.
    let is_numbered = token::leading_number(scanner).is_some();
    let opens_game = if is_numbered { token::opens_with_red } else { token::opens_game };
    scanner.take_line();
    while scanner.eat('\n') {
        scanner.skip_spaces();
        let (start, line) = (scanner, scanner.take_line());
        // In a list of openings none is the title of the next. This also keeps the search linear.
        if named_moves(start).is_some() {
            break;
        }
        if token::starts_moves(start) {
            return opens_game(start);
        }
        let is_header = || {
            is_tag_line(line)
                || !header::fields(line).is_empty()
                || header::find_fen(Scanner::new(line)).is_some()
        };
        if line.contains(['{', '｛']) || start.peek() == Some('(') || (has_header && is_header()) {
            break;
        }
    }
    false
}

/// Whether a line between unnumbered moves may name the next game, and is no sentence about this one.
pub(super) fn may_be_title(line: &str) -> bool {
    let line = trim(line);
    line.contains(char::is_alphanumeric)
        && line.len() <= 200
        && !line.ends_with(|c| matches!(fold(c), '。' | '.' | ',' | ';' | '!' | '?'))
        && !line.contains(['。', '，'])
}

/// Whether the line's first moves can open a game. `red` is the side that Red's moves suggest.
pub(super) fn opens_from_start(scanner: Scanner<'_>, red: Option<Side>) -> bool {
    let moves = token::telling_tokens(scanner).filter_map(|(token, _)| match token {
        Token::Move(written) => Some(written),
        _ => None,
    });
    let moves: Vec<_> = moves.take(4).collect();
    let is_legal = |dialect| {
        let play = |position: Position, written: &Written| {
            let moves = written.legal_moves(&position, RuleSet::STANDARD, dialect).ok()?;
            Some(position.after(moves[0]))
        };
        moves.iter().try_fold(Position::default(), play).is_some()
    };
    let is_blacks =
        |first: &Written| red == Some(Side::Red) && first.suggested_side() == Some(Side::Black);
    moves.first().is_some_and(|first| !is_blacks(first)) && Dialect::ALL.into_iter().any(is_legal)
}
