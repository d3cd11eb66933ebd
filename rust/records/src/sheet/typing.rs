//! What the keyboard writes on a sheet.

use xiangqi_rules::{Move, Position};

use super::line::Line;
use super::{Sheet, SheetError};
use crate::limits;
use crate::notation::{Dialect, Spelling, Written};
use crate::scanner::{Scanner, trim};
use crate::tags::usual_result;

/// A longer word is kept only as far as this.
const LONGEST_WORD: usize = 24;

/// One thing in typed text.
enum Word<'a> {
    Move(&'a str),
    Digits(Written),
    Result(&'static str),
    Other(&'a str),
}

impl Sheet {
    /// Writes the moves of `text` over those from `index` on, legal or not, and gives the index after
    /// the last. Move numbers are skipped, and a result such as `1-0` becomes the game's.
    pub fn write(&mut self, index: usize, text: &str) -> Result<usize, SheetError> {
        let (mut index, mut lines) = (index.min(self.len()), self.lines.clone());
        let (first, mut position) = (index, self.position(index).copied());
        let mut result = None;
        for word in words(text) {
            let mut line = match word {
                Word::Result(found) => {
                    result = Some(found);
                    continue;
                }
                Word::Digits(written) => {
                    let text = self.notation.respell(written, self.turn(index).1);
                    Line::new(text, self.notation.dialect())
                }
                Word::Move(text) | Word::Other(text) => {
                    let text = text.chars().take(LONGEST_WORD).collect();
                    let line = self.typed_line(text, position.as_ref());
                    if line.written.has_dialects() && self.first_move(&line, position).is_some() {
                        self.typed_dialect.get_or_insert(line.dialect);
                    }
                    line
                }
            };
            position = position.zip(self.first_move(&line, position)).map(|(at, mv)| at.after(mv));
            if index < lines.len() {
                line.notes = std::mem::take(&mut lines[index].notes);
                lines[index] = line;
            } else if index < limits::SHEET_PLIES {
                lines.push(line);
            } else {
                return Err(SheetError::TooLong);
            }
            index += 1;
        }
        if index > first {
            self.take(lines)?;
        }
        if let Some(result) = result {
            self.tags_mut().set("Result", result);
        }
        Ok(index)
    }

    /// Writes a move that is legal at `index`. Any other does nothing.
    pub fn play(&mut self, index: usize, mv: Move) -> Result<(), SheetError> {
        let is_legal = |at: &&_| self.source.rules().variant().check_move(at, mv).is_ok();
        let Some(position) = self.position(index).filter(is_legal) else { return Ok(()) };
        let (mut line, mut lines) = (self.line_for(position, mv), self.lines.clone());
        if index < lines.len() {
            line.notes = lines.remove(index).notes;
        }
        lines.insert(index, line);
        self.take(lines)
    }

    /// The legal moves at `index` that `text` names or, if it is not a whole move, begins to name.
    pub fn completions(&self, index: usize, text: &str) -> Vec<Move> {
        let (Some(position), rules) = (self.position(index), self.source.rules()) else {
            return Vec::new();
        };
        let whole = match words(text).take(2).collect::<Vec<_>>()[..] {
            [Word::Digits(written)] => {
                Some(written.legal_moves(position, rules, Dialect::Standard))
            }
            [Word::Move(text)] => {
                Some(self.typed_line(text.into(), Some(position)).moves(position, rules))
            }
            _ => None,
        };
        match whole {
            Some(Ok(moves)) => return moves.to_vec(),
            // `h2` is a soldier's move in algebraic, but more often the start of another.
            Some(Err(_)) if Self::is_whole_move(text) => return Vec::new(),
            _ => {}
        }
        let (start, mut moves) =
            (Spelling::of(text), rules.variant().legal_moves(position).to_vec());
        if start == Spelling::of("") {
            return Vec::new();
        }
        moves.retain(|&mv| {
            Spelling::all(position, mv, text, None).iter().any(|way| way.begins_with(&start))
        });
        moves.sort_by_cached_key(|&mv| {
            let name = self.notation.name(position, mv);
            (!Spelling::of(&name).begins_with(&start), name)
        });
        moves
    }

    /// Whether `text` is one move or a result, so that a space after it can only end it.
    pub fn is_whole_move(text: &str) -> bool {
        match words(text).take(2).collect::<Vec<_>>()[..] {
            [Word::Move(text)] => text.chars().count() > 2,
            [Word::Digits(_) | Word::Result(_)] => true,
            _ => false,
        }
    }

    /// Whether `text` is a bare list of moves, and not a record with tags, notes or prose.
    pub fn is_move_list(text: &str) -> bool {
        let (mut moves, mut others) = (0, 0);
        for word in words(text).take(limits::SHEET_PLIES) {
            *if matches!(word, Word::Other(_)) { &mut others } else { &mut moves } += 1;
        }
        !text.contains(['[', '{', '(', ':', '：']) && others <= 1 + moves / 10
    }

    /// The first move that is legal in only some dialects decides how the later ones are read.
    /// Otherwise a mistyped `P5.4` would pass for a Vietnamese cannon's move.
    fn typed_line(&self, text: String, position: Option<&Position>) -> Line {
        let mut line = Line::new(text, self.typed_dialect.unwrap_or(self.notation.dialect()));
        let mut dialects = [line.dialect].into_iter().chain(Dialect::ALL);
        let is_legal = |&dialect: &Dialect| {
            let rules = self.source.rules();
            position.is_some_and(|at| line.written.legal_moves(at, rules, dialect).is_ok())
        };
        let legal = dialects.clone().find(is_legal).filter(|_| self.typed_dialect.is_none());
        let readable = dialects.find(|&dialect| line.written.exists_in(dialect));
        line.dialect = legal.or(readable).unwrap_or(line.dialect);
        line
    }

    fn first_move(&self, line: &Line, position: Option<Position>) -> Option<Move> {
        Some(line.moves(&position?, self.source.rules()).ok()?[0])
    }
}

fn words(text: &str) -> impl Iterator<Item = Word<'_>> {
    let is_gap = |c: char| matches!(c, ' ' | '\n' | ',' | ';' | '、' | '。' | '…');
    let mut scanner = Scanner::new(trim(text));
    std::iter::from_fn(move || {
        loop {
            scanner.take_while(is_gap);
            let (start, mut past_word) = (scanner, scanner);
            let word = past_word.take_while(|c| !is_gap(c));
            if word.is_empty() {
                return None;
            }
            if let Some(result) = usual_result(word) {
                scanner = past_word;
                return Some(Word::Result(result));
            }
            let ends_here = |ahead: &Scanner<'_>| {
                ahead.peek().is_none_or(|c| {
                    is_gap(c) || matches!(c, '!' | '?' | '+' | '#') || !c.is_ascii()
                })
            };
            if let Some(written) =
                scanner.attempt(|ahead| Written::scan_digits(ahead).filter(|_| ends_here(ahead)))
            {
                return Some(Word::Digits(written));
            }
            if scanner.attempt(|ahead| Written::scan(ahead).filter(|_| ends_here(ahead))).is_some()
            {
                let text = scanner.since(start);
                scanner.take_while(|c| matches!(c, '!' | '?' | '+' | '#'));
                return Some(Word::Move(text));
            }
            if scanner.attempt(move_number).is_none() {
                scanner = past_word;
                return Some(Word::Other(word));
            }
        }
    })
}

/// Takes `12.`, `12...` or `12)`. Bare digits may be a mistyped move, which must not vanish.
fn move_number(scanner: &mut Scanner<'_>) -> Option<()> {
    scanner.number()?;
    (!scanner.take_while(|c| matches!(c, '.' | ')' | '、' | '…')).is_empty()).then_some(())
}
