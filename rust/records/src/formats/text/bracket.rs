//! Tells a variation in brackets from a remark in brackets.

use super::header::is_tag_line;
use super::numbered::Numbered;
use super::token::{self, Token, closer, resembles_move};
use crate::scanner::{Scanner, fold};

/// Takes a square bracket if moves follow it, and gives the one that will close it.
pub(super) fn square_variation(scanner: &mut Scanner<'_>) -> Option<char> {
    scanner.attempt(|ahead| {
        let close = ahead.take(closer).filter(|&close| close != ')')?;
        let mut inside = *ahead;
        inside.take_while(|c| matches!(c, ' ' | '.' | '…'));
        let has_move = !inside.at_line_end() && matches!(token::scan(&mut inside), Token::Move(_));
        (has_move || Numbered::at(*ahead).is_some()).then_some(close)
    })
}

/// Takes a pair of brackets, and gives the text between them.
pub(super) fn enclosed<'a>(scanner: &mut Scanner<'a>) -> Option<&'a str> {
    /// Giving up at this depth keeps a text of open brackets linear.
    const DEEPEST: usize = 4;
    let open = scanner.peek()?;
    let close = scanner.take(closer)?;
    let (text, mut depth) = (scanner.rest, 1);
    for (offset, c) in text.char_indices() {
        let end = offset + c.len_utf8();
        if c == '\n' {
            let line = &text[end..];
            if is_tag_line(line) || token::opens_with_red(Scanner::new(line)) {
                return None;
            }
        } else if fold(c) == open {
            depth += 1;
        } else if fold(c) == close {
            depth -= 1;
        }
        if depth == 0 {
            scanner.advance(end);
            return Some(&text[..offset]);
        }
        if depth > DEEPEST {
            return None;
        }
    }
    None
}

/// Whether the bracket at `scanner` opens prose, in which any moves are only mentioned. A variation
/// of the latest move has that move's `number`.
pub(super) fn opens_remark(mut scanner: Scanner<'_>, number: Option<u32>) -> bool {
    const MOST_TOKENS: usize = 24;
    scanner.take(Some);
    let (mut moves, mut words) = (0, 0);
    for _ in 0..MOST_TOKENS {
        scanner.take_while(|c| matches!(c, ' ' | '\n'));
        if matches!(scanner.peek(), None | Some('{' | ';' | '(' | ')' | '[' | ']' | '】')) {
            break;
        }
        let start = scanner;
        let token = token::scan(&mut scanner);
        let text = scanner.since(start);
        match token {
            // One word may introduce it, as in `(or 2. h0g2)`.
            Token::Number { value, dots }
                if moves == 0
                    && words <= 1
                    && Some(value) == number
                    && Numbered::after(value, dots, scanner).is_some() =>
            {
                return false;
            }
            Token::Move(_) => moves += 1,
            Token::Word if words == 0 && resembles_move(text) => moves += 1,
            Token::Word if text.contains(char::is_alphanumeric) => words += 1,
            _ => {}
        }
        if moves == 2 && words == 0 {
            return false;
        }
        if text.contains([')', '）', ']', '】']) {
            break;
        }
    }
    words > 0
}
