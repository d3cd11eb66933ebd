//! Looks ahead in move text, without building anything.

use super::header::is_tag_line;
use super::numbered::Numbered;
use super::token::{self, Token};
use super::{bracket, comment};
use crate::scanner::Scanner;

/// The text up to the next move number of the same line of play. It is kept until the reader has
/// passed it, so that no text is searched twice.
pub(super) struct Stretch<'a> {
    pub(super) next: Option<Numbered<'a>>,
    // Places are counted from the end of the text, as `Scanner::rest` has them.
    end: usize,
    move_places: Vec<usize>,
}

impl<'a> Stretch<'a> {
    pub(super) fn survey(mut scanner: Scanner<'a>, needs_dot: bool) -> Self {
        // A bracket or a brace that is never closed must not be followed to the end of the file.
        const FARTHEST_BYTES: usize = 1 << 13;
        const DEEPEST: usize = 8;
        let (near, beyond) =
            scanner.rest.split_at(scanner.rest.floor_char_boundary(FARTHEST_BYTES));
        scanner.rest = near;
        let (mut move_places, mut depth, mut next) = (Vec::new(), 0usize, None);
        while depth <= DEEPEST {
            scanner.skip_spaces();
            let start = scanner;
            if scanner.eat('\n') {
                if is_tag_line(scanner.rest) {
                    break;
                }
                continue;
            }
            if scanner.rest.is_empty() {
                break;
            }
            if comment::scan(&mut scanner).is_some() {
                continue;
            }
            if bracket::square_variation(&mut scanner).is_some() {
                depth += 1;
                continue;
            }
            let token = token::scan(&mut scanner);
            let text = scanner.since(start);
            match token {
                Token::Open => depth += 1,
                _ if depth > 0 => depth -= usize::from(text.contains([')', '）', ']', '】'])),
                Token::Close => break,
                Token::Move(_) => move_places.push(start.rest.len() + beyond.len()),
                Token::Number { dots: 0, .. } if needs_dot => {}
                Token::Number { value, dots } if !token::is_footnote_mark(text) => {
                    next = Numbered::after(value, dots, scanner);
                    if next.is_some() {
                        break;
                    }
                }
                _ => {}
            }
        }
        Self { next, end: scanner.rest.len() + beyond.len(), move_places }
    }

    pub(super) fn holds(&self, scanner: Scanner<'_>) -> bool {
        scanner.rest.len() > self.end
    }

    /// How many of its moves begin at `scanner` or later.
    pub(super) fn moves_from(&self, scanner: Scanner<'_>) -> usize {
        self.move_places.len()
            - self.move_places.partition_point(|&place| place > scanner.rest.len())
    }
}

/// How many moves come before the next move number or the end of the line, unless a word or a
/// comma does too.
pub(super) fn bare_moves(mut scanner: Scanner<'_>) -> Option<usize> {
    const MOST_TOKENS: usize = 8;
    let mut moves = 0;
    for _ in 0..MOST_TOKENS {
        scanner.skip_spaces();
        match scanner.peek() {
            None | Some('\n' | '{' | '[' | '【') => break,
            Some(',' | '、') => return None,
            _ if token::is_footnote_mark(scanner.rest) => break,
            _ => {}
        }
        match token::scan(&mut scanner) {
            Token::Word => return None,
            Token::Move(_) => moves += 1,
            Token::Number { .. } | Token::Open | Token::Close | Token::Result(_) => break,
            _ => {}
        }
    }
    Some(moves)
}

/// Whether a line of prose has the move number before `numbered`.
pub(super) fn leads_up_to(prose: &str, numbered: Numbered<'_>) -> bool {
    let previous = numbered.value.saturating_sub(u32::from(!numbered.is_blacks));
    ['.', '．', '、'].iter().any(|dot| prose.contains(&format!("{previous}{dot}")))
}

/// If a line not far below opens with this move number, the line above that one.
pub(super) fn line_above_repeat(scanner: Scanner<'_>, value: u32, is_blacks: bool) -> Option<&str> {
    const NEAR_BYTES: usize = 2000;
    let near = &scanner.rest[..scanner.rest.floor_char_boundary(NEAR_BYTES)];
    let mut lines = near.lines().filter(|line| !line.trim().is_empty());
    let mut above = lines.next().unwrap_or_default();
    for line in lines {
        match Numbered::at(Scanner::new(line)) {
            Some(found) if (found.value, found.is_blacks) == (value, is_blacks) => {
                return Some(above);
            }
            Some(Numbered { value: 1, .. }) => break,
            None if is_tag_line(line) => break,
            _ => above = line,
        }
    }
    None
}

/// Whether the comment at `scanner`, with any that follow it, is above a game's tags, and if so
/// whether a blank line parts them.
pub(super) fn gap_above_tags(mut scanner: Scanner<'_>) -> Option<bool> {
    const MOST_COMMENTS: usize = 64;
    for _ in 0..MOST_COMMENTS {
        comment::scan(&mut scanner).filter(|comment| comment.is_closed)?;
        let gap = scanner.take_while(|c| matches!(c, ' ' | '\n'));
        if is_tag_line(scanner.rest) {
            return Some(gap.matches('\n').count() > 1);
        }
    }
    None
}
