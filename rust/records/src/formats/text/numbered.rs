//! Tells a move number from any other figure.

use super::token::{self, Token, resembles_move};
use crate::scanner::Scanner;

/// A move number with a move after it, as against a figure in a sentence.
#[derive(Clone, Copy)]
pub(super) struct Numbered<'a> {
    pub(super) value: u32,
    /// Whether dots stand in for Red's move.
    pub(super) is_blacks: bool,
    pub(super) first_move: &'a str,
}

impl<'a> Numbered<'a> {
    /// `after` is just past the number, and `dots` counts the dots that follow it.
    pub(super) fn after(value: u32, dots: usize, mut after: Scanner<'a>) -> Option<Self> {
        const MOST_TOKENS: usize = 4;
        let mut is_blacks = dots > 1;
        for _ in 0..MOST_TOKENS {
            after.take_while(|c| c == ' ' || (c == '\n' && dots > 0));
            if after.at_line_end() {
                return None;
            }
            let start = after;
            let token = token::scan(&mut after);
            let first_move = after.since(start);
            match token {
                Token::Ellipsis => is_blacks = true,
                Token::Filler => is_blacks |= first_move.starts_with(['…', '-', '—', '黑']),
                Token::Glyph(_) => {}
                Token::Move(_) => return Some(Self { value, is_blacks, first_move }),
                // A garbled move, or one with a remark glued to it.
                Token::Word
                    if resembles_move(first_move) || token::starts_with_chinese_move(start) =>
                {
                    return Some(Self { value, is_blacks, first_move });
                }
                _ => return None,
            }
        }
        None
    }

    pub(super) fn at(mut scanner: Scanner<'a>) -> Option<Self> {
        scanner.skip_spaces();
        if scanner.at_line_end() {
            return None;
        }
        match token::scan(&mut scanner) {
            Token::Number { value, dots } => Self::after(value, dots, scanner),
            _ => None,
        }
    }
}
