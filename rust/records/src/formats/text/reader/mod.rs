//! Decides what each line is, and where one game ends and the next begins.

mod lookahead;
mod notes;
mod numbers;
mod row;
mod shown;

use xiangqi_rules::Side;

use super::ahead::Stretch;
use super::moves::Moves;
use super::token::{self, Token};
use super::write::is_implied_tag;
use super::{drawing, header, link, number, rules_tag, title, unused};
use crate::draft::Draft;
use crate::edition::Edition;
use crate::formats::dhtmlxq;
use crate::notation::{Dialect, Written};
use crate::scanner::{Scanner, count_lines};
use crate::tags::usual_name;
use crate::{Format, WarningKind};

/// The first game of `text`, which begins on `line`, and the bytes up to the next game.
pub(crate) fn read(
    text: &str,
    line: usize,
    format: Format,
    edition: Edition,
) -> Option<(Draft<'_>, usize)> {
    let scanner = Scanner { rest: text, edition };
    let mut reader = Reader {
        scanner,
        row: row::Row::new(scanner),
        notes: notes::Notes::default(),
        stretches: Vec::new(),
        trusts_numbers: true,
        draft: Draft::new(),
        moves: Moves::default(),
        is_wxf: format == Format::Wxf,
        first_name: None,
        has_tags: false,
        has_fen: false,
        follows_gap: false,
        parting: Parting::None,
        shown: None,
        linked_moves: 0,
        has_unused: false,
    };
    reader.draft.line = Some(line);
    while !reader.scanner.rest.is_empty() && reader.read_line() == Flow::SameGame {
        if reader.scanner.eat('\n') {
            reader.pass_lines(1);
        }
    }
    reader.end_notes();
    reader.settle_shown_start();
    let Reader {
        mut draft,
        moves,
        scanner,
        has_tags,
        has_fen,
        shown,
        linked_moves,
        has_unused,
        ..
    } = reader;
    let has_start = has_fen || shown.is_some();
    draft.is_doubtful = draft.has_moves() && !(has_tags || has_start || moves.is_numbered);
    moves.finish(&mut draft, has_tags);
    // Further down a file, the players' names alone are a footer.
    let names_players =
        line == 1 && ["Red", "Black"].iter().all(|side| draft.tags.get(side).is_some());
    let has_header = has_tags || has_fen || names_players;
    let mut written = draft.nodes.iter().skip(1 + linked_moves).map(|node| node.written);
    draft.is_newly_read = !has_header && written.all(|mv| matches!(mv, Written::Spelled(_)));
    let is_game = has_header || has_start || draft.has_moves() || draft.failure.is_some();
    if has_unused && !is_game {
        draft.failure = Some((WarningKind::Unused, draft.warnings.first_line()));
    }
    (is_game || has_unused).then_some((draft, text.len() - scanner.rest.len()))
}

/// What has come since the latest move that may part two unnumbered games.
#[derive(Clone, Copy, PartialEq)]
enum Parting {
    None,
    BlankLine,
    Title,
}

#[derive(PartialEq)]
enum Flow {
    SameGame,
    /// The scanner is left where the next game begins.
    NextGame,
}

struct Reader<'a> {
    scanner: Scanner<'a>,
    draft: Draft<'a>,
    moves: Moves<'a>,
    row: row::Row<'a>,
    notes: notes::Notes<'a>,
    /// What lies ahead, for the main line and each open variation.
    stretches: Vec<Option<Stretch<'a>>>,
    /// False once the move numbers have proved to count something else than pairs of moves.
    trusts_numbers: bool,
    is_wxf: bool,
    first_name: Option<String>,
    /// Whether there are PGN tags or a `START{`, which make a game even without moves or a position.
    has_tags: bool,
    has_fen: bool,
    /// Whether a blank line or a comment came after the latest tag or note.
    follows_gap: bool,
    parting: Parting,
    /// The drawing or the link that gave the start.
    shown: Option<shown::Source>,
    linked_moves: usize,
    has_unused: bool,
}

impl<'a> Reader<'a> {
    /// Reads to the end of the line, or to the end of a tag that more may follow.
    fn read_line(&mut self) -> Flow {
        self.scanner.skip_spaces();
        self.scanner.attempt(token::bullet);
        let (mut after, is_after_first_release) =
            (self.scanner, self.scanner.edition >= Edition::Second);
        if self.scanner.at_line_end() {
            self.follows_gap = true;
            if self.parting == Parting::None {
                self.parting = Parting::BlankLine;
            }
        } else if self.opens_with_next_move() {
            return self.read_moves();
        } else if is_after_first_release && let Some(setup) = after.attempt(drawing::scan) {
            return self.read_drawing(setup, after);
        } else if let Some((name, value)) = after.attempt(header::tag) {
            return self.read_tag(usual_name(&name), &value, after);
        } else if after.attempt(token::wxf_start).is_some() {
            if self.is_past_header() {
                return Flow::NextGame;
            }
            self.pass_lines(count_lines(after.since(self.scanner)));
            (self.scanner, self.has_tags) = (after, true);
            return self.read_moves();
        } else if self.scanner.rest.starts_with(['%', '#']) {
            self.draft.has_skipped_text = true;
            self.scanner.take_line();
        } else if self.opens_with_comment() {
            if self.introduces_next_game() {
                return Flow::NextGame;
            }
            self.follows_gap = true;
            return self.read_moves();
        } else if self.wraps_sentence() {
            return self.read_prose_line();
        } else if is_after_first_release && let Some(value) = self.lone_number() {
            if value == 1 && self.restarts_at_one() {
                return Flow::NextGame;
            }
            let text = self.scanner.take_line();
            let dots = if text.contains("..") { 3 } else { 1 };
            self.notes = notes::Notes::default();
            self.moves.take(&mut self.draft, Token::Number { value, dots }, text);
        } else if self.moves.has_digit_numbers && number::spelled(&mut after).is_some() {
            let line = self.scanner.take_line();
            self.take_prose_line(line);
        } else if self.opens_with_square_variation() || self.continues_note() {
            return self.read_moves();
        } else if self.continues_introduction() {
            self.moves.add_introduction(&mut self.draft, self.scanner.take_line());
        } else if let Some(moves) = self.title_moves() {
            return self.read_title(moves);
        } else if token::starts_moves(self.scanner) {
            return if self.restarts() || (is_after_first_release && self.follows_title()) {
                Flow::NextGame
            } else {
                self.read_moves()
            };
        } else if self.opens_with_result() {
            return self.read_moves();
        } else {
            return self.read_other_line();
        }
        Flow::SameGame
    }

    fn read_title(&mut self, moves: usize) -> Flow {
        if self.is_past_header() {
            return Flow::NextGame;
        }
        let is_numbered = token::leading_number(self.scanner).is_some();
        let line = self.scanner.take_line();
        // More than a bare move might have been meant as a game.
        if moves + usize::from(is_numbered) > 1 {
            self.keep_as_comment(WarningKind::StrayText, line);
        } else {
            self.draft.has_skipped_text = true;
        }
        Flow::SameGame
    }

    fn keep_as_comment(&mut self, kind: WarningKind, line: &str) {
        self.has_unused |= kind == WarningKind::Unused;
        self.draft.warn(kind, line);
        self.moves.comment(&mut self.draft, line.trim());
    }

    fn note_header(&mut self, name: &str) {
        self.draft.mark_content();
        self.first_name.get_or_insert_with(|| name.to_owned());
        self.follows_gap = false;
        self.moves.is_finished = false;
    }

    fn read_tag(&mut self, name: &str, value: &str, after: Scanner<'a>) -> Flow {
        if self.is_of_next_game(name) {
            return Flow::NextGame;
        }
        self.note_header(name);
        (self.scanner, self.has_tags) = (after, true);
        let rules = rules_tag::rules_named(name, value);
        if let Some(rules) = rules.filter(|_| name == "Rules" || self.is_current()) {
            self.draft.set_rules(rules);
        }
        match name {
            "FEN" if value.trim().is_empty() => {}
            "FEN" => self.set_fen(value),
            "Format" if value.eq_ignore_ascii_case("ICCS") => {
                self.draft.stated_dialect = Some(Dialect::Standard);
            }
            "Format" if value.eq_ignore_ascii_case("Vietnamese") => {
                self.draft.stated_dialect = Some(Dialect::Vietnamese);
            }
            "Variant" if self.is_current() && rules.is_none() && !header::names_xiangqi(value) => {
                self.draft.tag(name, value);
                // This is the cause, even if the other game's FEN has already failed.
                let name = value.chars().take(40).collect();
                self.draft.failure = Some((WarningKind::OtherGame(name), self.draft.line));
            }
            _ if is_implied_tag(name, value) => {}
            _ if value.is_empty() && self.draft.tags.get(name).is_some() => {}
            _ => self.draft.tag(name, value),
        }
        Flow::SameGame
    }

    fn set_fen(&mut self, fen: &str) {
        self.has_fen = true;
        let before = self.draft.start.board;
        self.draft.set_fen(fen);
        if let Some(shown) = self.shown.take().filter(|_| self.draft.start.board != before) {
            self.draft.warnings.add(WarningKind::Unused, None, shown.line, "");
        }
    }

    /// A line that begins with neither a tag, a comment nor a move.
    fn read_other_line(&mut self) -> Flow {
        let mut after = self.scanner;
        let line = after.take_line();
        if self.scanner.edition >= Edition::Second
            && let Some(link) = link::find(line)
        {
            return self.read_link(link, after);
        }
        let found = header::find_fen(self.scanner.over(line));
        let has_position = found.is_some();
        if let Some(found) = found.filter(|found| !found.is_quoted || !self.is_past_header()) {
            if self.is_of_next_game("FEN") {
                return Flow::NextGame;
            }
            self.note_header("FEN");
            self.set_fen(found.fen);
            match header::epd_id(found.title) {
                Some(id) => {
                    self.draft.field("Title", id);
                    self.moves.comment(&mut self.draft, found.rest);
                }
                None => self.draft.field("Title", found.title),
            }
            if let Some(words) =
                found.words.into_iter().find(|words| unused::holds_moves(Scanner::new(words), 1))
            {
                self.draft.warn(WarningKind::Unused, words);
            }
            return self.read_moves_from(found.moves, after);
        }
        let mut fields = header::fields(line);
        if fields.is_empty() && self.is_wxf {
            fields = header::wxf_fields(self.scanner.over(line));
        }
        if let Some(&(name, _)) = fields.first() {
            let is_closing_result = name == "Result" && self.draft.has_moves();
            if !is_closing_result {
                if self.is_of_next_game(name) {
                    return Flow::NextGame;
                }
                self.note_header(name);
            }
            // A line may have further fields, which have no tag.
            self.draft.has_skipped_text |= line.matches([':', '：', ';']).count() > fields.len();
            for (name, value) in fields {
                self.draft.field(name, value);
            }
        } else if header::is_broken_tag(line) {
            if self.is_past_header() {
                return Flow::NextGame;
            }
            self.draft.warn(WarningKind::BadTag, line);
        } else if dhtmlxq::has_moves(line) {
            self.keep_as_comment(WarningKind::StrayText, line);
        } else if self.draft.has_moves() {
            if { self.scanner }.eat_word("position startpos") {
                return Flow::NextGame;
            }
            // Without move numbers, nothing else shows where the next game begins.
            self.moves.is_finished |=
                !self.moves.is_numbered && token::is_closing_rule(self.scanner);
            let closes_variation = self.is_current()
                && self.moves.is_in_variation()
                && line.contains([self.moves.square_closer().unwrap_or(')'), '）']);
            if !self.moves.is_finished
                && (closes_variation
                    || token::continues_moves(self.scanner, self.moves.awaits_move()))
            {
                return self.read_moves_from(Some(0), after);
            }
            if self.parting != Parting::None && line.contains(char::is_alphanumeric) {
                self.parting =
                    if title::may_be_title(line) { Parting::Title } else { Parting::None };
            }
            if !has_position {
                return self.read_prose_line();
            }
            self.keep_as_comment(WarningKind::Unused, line);
        } else if let Some(offset) = self.find_moves_in_prose(line) {
            self.moves.add_introduction(&mut self.draft, &line[..offset]);
            return self.read_moves_from(Some(offset), after);
        } else if has_position || unused::holds_moves(self.scanner.over(line), 2) {
            self.keep_as_comment(WarningKind::Unused, line);
        } else if self.shown.is_some() && drawing::gives_black_the_move(line) {
            self.draft.start.turn = Side::Black;
        } else {
            let is_below_header = self.first_name.is_some() && !self.moves.is_finished;
            self.draft.has_words_for_moves |= is_below_header && !line.is_ascii();
            self.moves.add_introduction(&mut self.draft, line);
        }
        self.scanner = after;
        Flow::SameGame
    }

    fn read_moves_from(&mut self, offset: Option<usize>, line_end: Scanner<'a>) -> Flow {
        match offset {
            Some(offset) => _ = self.scanner.advance(offset),
            None => self.scanner = line_end,
        }
        // The line has been searched as a whole, which must not be repeated for each tag in it.
        self.parting = Parting::None;
        self.read_tokens(false)
    }

    fn read_moves(&mut self) -> Flow {
        self.parting = Parting::None;
        self.read_tokens(true)
    }

    fn is_current(&self) -> bool {
        self.scanner.edition == Edition::Current
    }

    fn pass_lines(&mut self, count: usize) {
        self.draft.line = self.draft.line.map(|line| line + count);
    }
}
