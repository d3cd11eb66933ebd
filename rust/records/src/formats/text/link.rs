//! A position and moves in a link: `…?fen=3k5/…/4K4_b_-_-_0_1`, `…#/3k5/…%20b%20moves%20d9d8`.

use percent_encoding::percent_decode_str;
use xiangqi_rules::Kind;

use super::header;
use crate::notation::Written;
use crate::scanner::Scanner;

pub(super) struct Link {
    pub(super) fen: String,
    pub(super) moves: Vec<Written>,
    /// Whether the link names the side to move outside its FEN, and names Black.
    pub(super) is_blacks_turn: bool,
}

pub(super) fn find(line: &str) -> Option<Link> {
    if !line.contains(['/', '%'])
        || header::find_fen(Scanner::new(line)).is_some_and(|found| !found.is_in_link)
    {
        return None;
    }
    let (mut fen, mut moves, mut is_blacks_turn) = (None, Vec::new(), false);
    for part in line.split(['?', '&', '#']) {
        let part = percent_decode_str(part.trim_start_matches("amp;")).decode_utf8_lossy();
        let plain = part.replace(['_', '+'], " ");
        if fen.is_none()
            && let Some((found, mut rest)) = position(&plain)
        {
            fen = Some(found);
            rest.take_while(|c| matches!(c, ' ' | '/' | ':' | ',' | ';' | '|'));
            let is_labelled = rest.eat_word("moves");
            let listed = move_list(rest);
            if is_labelled || !matches!(listed.first(), Some(Written::Unreadable)) {
                moves.extend(listed);
            }
        } else if let Some((name, value)) = part.split_once('=') {
            match name.to_ascii_lowercase().as_str() {
                "moves" | "move" | "movelist" => moves = move_list(Scanner::new(value)),
                "turn" | "side" => is_blacks_turn = value.starts_with(['b', 'B']),
                _ => {}
            }
        }
    }
    let has_moves = moves.first().is_some_and(|first| !matches!(first, Written::Unreadable));
    let fen = fen.or_else(|| has_moves.then(|| xiangqi_rules::START_FEN.to_owned()))?;
    Some(Link { fen, moves, is_blacks_turn })
}

/// The FEN in decoded text, and what follows it. The folders of a path may stand around the board.
fn position(text: &str) -> Option<(String, Scanner<'_>)> {
    /// Text with this many ranks is taken for a board, so that its missing ranks are reported.
    const FEWEST_RANKS: usize = 5;
    let is_board = |c: char| c.is_ascii_alphanumeric() || c == '/';
    let mut scanner = Scanner::new(text);
    while !scanner.rest.is_empty() {
        scanner.take_while(|c| !is_board(c));
        let (word, mut offset, mut ranks) = (scanner.rest, 0, Vec::new());
        for part in scanner.take_while(is_board).split('/') {
            ranks.extend(is_rank(part).then(|| offset..offset + part.len()));
            offset += part.len() + 1;
        }
        if ranks.len() >= FEWEST_RANKS {
            let (start, end) = (ranks.first()?.start, ranks.last()?.end);
            let mut rest = Scanner::new(&word[end..]);
            rest.eat('/');
            let tail = header::fen_tail(&mut rest);
            return Some((format!("{} {tail}", &word[start..end]), rest));
        }
    }
    None
}

fn is_rank(part: &str) -> bool {
    let is_piece = |c: char| Kind::from_letter(c).is_some() || c.eq_ignore_ascii_case(&'x');
    let width = |c: char| c.to_digit(10).or_else(|| is_piece(c).then_some(1));
    part.len() <= 9 && part.chars().map(width).sum::<Option<u32>>() == Some(9)
}

/// Moves that follow each other, with or without anything between them.
fn move_list(mut scanner: Scanner<'_>) -> Vec<Written> {
    let mut moves = Vec::new();
    while moves.len() <= crate::limits::MOVES {
        scanner.take_while(|c| matches!(c, ' ' | '=' | ',' | ';' | '_' | '+' | '-' | '/' | '|'));
        match scanner.attempt(Written::scan) {
            Some(written) => moves.push(written),
            None if scanner.peek().is_some_and(char::is_alphanumeric) => {
                moves.push(Written::Unreadable);
                break;
            }
            None => break,
        }
    }
    moves
}
