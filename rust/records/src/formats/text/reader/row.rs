//! Reads one line of move text, and hands each word to the game or to a note.

use super::{Flow, Reader};
use crate::formats::text::prose::{Ending, STOPS};
use crate::formats::text::token::{self, Token, resembles_move};
use crate::formats::text::{bracket, comment, header, reference};
use crate::scanner::{Scanner, count_lines, fold};
use crate::{WarningKind, limits};

/// The line of text that is being read.
#[derive(Clone, Copy)]
pub(super) struct Row<'a> {
    start: Scanner<'a>,
    /// Whether there has been nothing but punctuation so far.
    pub(super) is_untouched: bool,
    pub(super) opens_with_note: bool,
    /// Where the note begins that the latest word belongs to.
    note: Option<Scanner<'a>>,
}

impl<'a> Row<'a> {
    pub(super) fn new(start: Scanner<'a>) -> Self {
        Self { start, is_untouched: true, opens_with_note: false, note: None }
    }
}

impl<'a> Reader<'a> {
    pub(super) fn read_tokens(&mut self, may_meet_tag: bool) -> Flow {
        self.row = Row::new(self.scanner);
        let flow = self.read_row(may_meet_tag);
        self.close_note();
        flow
    }

    fn read_row(&mut self, mut may_meet_tag: bool) -> Flow {
        let first = self.scanner;
        loop {
            if self.is_past_limit() {
                let rest = self.scanner.rest;
                self.scanner.advance(comment::next_game(rest).unwrap_or(rest.len()));
                return Flow::NextGame;
            }
            self.scanner.skip_spaces();
            let start = self.scanner;
            match start.peek() {
                None | Some('\n') => return Flow::SameGame,
                // Files joined without a line end between them.
                Some('[')
                    if std::mem::take(&mut may_meet_tag) && header::is_tag_line(start.rest) =>
                {
                    return Flow::SameGame;
                }
                Some('}') if self.scanner.attempt(token::wxf_end).is_some() => {
                    self.moves.is_finished = true;
                }
                // Outside PGN, a semicolon parts moves as a comma does.
                Some(';')
                    if !self.has_tags
                        && !start.since(first).is_empty()
                        && token::starts_moves(start) =>
                {
                    self.take_token();
                }
                Some('(' | '[' | '【') if self.is_current() && self.take_bracket() => {}
                _ => match comment::scan(&mut self.scanner) {
                    Some(comment) => self.take_comment(&comment),
                    None => self.take_token(),
                },
            }
        }
    }

    fn take_token(&mut self) {
        let start = self.scanner;
        let token = self.scan_token();
        let text = self.scanner.since(start);
        if self.is_current() {
            self.place_token(token, text, start);
        } else {
            self.moves.take(&mut self.draft, token, text);
        }
        // A move may be wrapped over two lines.
        self.pass_lines(count_lines(text));
    }

    fn scan_token(&mut self) -> Token {
        let start = self.scanner;
        if self.is_current() {
            if self.moves.square_closer().is_some_and(|close| self.scanner.eat(close)) {
                return Token::Close;
            }
            if self.is_at_footnote() {
                self.scanner.take(Some);
                return Token::Footnote;
            }
        }
        let token = token::scan(&mut self.scanner);
        if !matches!(token, Token::Word) {
            return token;
        }
        let mut after_move = start;
        if self.moves.is_move_due()
            && let Some(mv) = token::move_before_remark(&mut after_move)
        {
            self.scanner = after_move;
            return mv;
        }
        if let Some(close) = self.moves.square_closer()
            && let Some(length) = self.scanner.since(start).find(|c| fold(c) == close)
        {
            self.scanner = start;
            self.scanner.advance(length);
        }
        token
    }

    /// A circled figure is a move number only in a game that is numbered that way.
    fn is_at_footnote(&self) -> bool {
        let is_numbered_so = self.moves.is_numbered && !self.moves.has_digit_numbers;
        token::is_footnote_mark(self.scanner.rest)
            && self.draft.has_moves()
            && !(is_numbered_so
                && matches!(token::scan(&mut { self.scanner }), Token::Number { .. }))
    }

    fn place_token(&mut self, token: Token, text: &'a str, start: Scanner<'a>) {
        let is_in_note = self.row.note.is_some();
        let is_move = match token {
            Token::Word => !self.moves.is_finished && resembles_move(text),
            _ => matches!(token, Token::Move(_)),
        };
        let closes_variation = self.moves.is_in_variation() && text.ends_with([')', '）']);
        let kept = match token {
            _ if is_move => Some(token).filter(|_| !self.is_mentioned(text, start)),
            // Where a move belongs, a word may be a garbled one.
            Token::Word => Some(token).filter(|_| self.moves.follows_due_number()),
            Token::Number { .. } if closes_variation => Some(token),
            Token::Number { value, dots } => self.judge_number(value, dots, text),
            Token::Open => Some(token).filter(|_| !self.notes.is_in_aside()),
            Token::Close if self.moves.is_in_variation() => Some(token),
            // `红胜` after the moves of a note is the verdict on those moves.
            Token::Result(_) if is_in_note && self.notes.is_in_aside() && !text.is_ascii() => None,
            Token::Result(_) => {
                Some(token).filter(|_| text.is_ascii() || self.notes.ending() == Ending::Closed)
            }
            _ if is_in_note => None,
            Token::Close if self.notes.prose.is_some() => None,
            // The line above may have been wrapped just before its punctuation.
            _ => Some(token).filter(|_| !(self.notes.prose.is_some() && text.starts_with(STOPS))),
        };
        let Some(token) = kept else {
            return self.extend_note(start);
        };
        self.close_note();
        match token {
            Token::Filler | Token::Glyph(_) | Token::Ellipsis | Token::Footnote => {}
            Token::Result(_) => self.row.is_untouched = false,
            _ => {
                if closes_variation || matches!(token, Token::Close) {
                    self.end_notes();
                }
                self.notes = Default::default();
                self.row.is_untouched = false;
            }
        }
        self.moves.take(&mut self.draft, token, text);
    }

    /// Takes a remark in brackets whole, or the square bracket that opens a variation.
    fn take_bracket(&mut self) -> bool {
        let start = self.scanner;
        // A bracket before the first move holds a list as a program prints it.
        if !self.draft.has_moves() && start.peek() != Some('(') {
            return false;
        }
        let is_figure = self.moves.has_digit_numbers && token::is_bracketed_figure(start);
        let is_remark = is_figure
            || self.notes.is_in_aside()
            || bracket::opens_remark(start, self.moves.count().map(|count| count.number));
        if is_remark && let Some(inside) = self.scanner.attempt(bracket::enclosed) {
            if self.row.is_untouched || self.row.note.is_some() {
                self.extend_note(start);
            } else if is_figure {
                self.moves.comment(&mut self.draft, self.scanner.since(start));
            } else {
                self.moves.add_stray(&mut self.draft, inside, false);
            }
            self.pass_lines(count_lines(inside));
            return true;
        }
        let Some(close) = bracket::square_variation(&mut self.scanner) else { return false };
        self.place_token(Token::Open, "", start);
        if self.row.note.is_none() {
            self.moves.close_with(close);
        }
        true
    }

    /// Adds what has been scanned since `start` to the note on this line.
    fn extend_note(&mut self, start: Scanner<'a>) {
        let is_first = std::mem::take(&mut self.row.is_untouched);
        let note = *self.row.note.get_or_insert(if is_first { self.row.start } else { start });
        self.row.opens_with_note |= is_first;
        self.notes.prose = Some(self.scanner.since(note));
        self.notes.is_beside_move = !self.row.opens_with_note;
        self.follows_gap = false;
    }

    fn close_note(&mut self) {
        if self.row.note.take().is_some()
            && let Some(text) = self.notes.prose
        {
            self.moves.add_stray(&mut self.draft, text, false);
            // A sign such as `=` or `⩲` is no prose.
            if !text.contains(char::is_alphanumeric)
                && !text.ends_with(STOPS)
                && !self.notes.is_in_aside()
            {
                self.notes.prose = None;
            }
        }
    }

    fn is_past_limit(&self) -> bool {
        use WarningKind::{TooDeep, TooManyMoves, TooMuchText};
        matches!(self.draft.failure, Some((TooDeep | TooManyMoves | TooMuchText, _)))
    }

    fn take_comment(&mut self, comment: &comment::Comment<'_>) {
        self.close_note();
        self.row.is_untouched = false;
        if comment.text.len() > limits::TEXT_BYTES {
            return self.draft.fail(WarningKind::TooMuchText);
        }
        if !comment.is_closed {
            self.draft.warn(WarningKind::UnclosedComment, comment.text);
        }
        self.moves.comment(&mut self.draft, &reference::unescape(comment.text.trim_ascii()));
        self.pass_lines(count_lines(comment.text));
    }
}
