//! Writes PGN and plain move lists.

use std::fmt::Write;

use xiangqi_rules::{Game, Position, Side};

use super::rules_tag;
use super::{escape, header};
use crate::scanner::fold;
use crate::tags::{is_no_result, usual_name};
use crate::{Loss, NodeId, Notation, Output, Record, limits};

const GAME: &str = "Chinese Chess";

/// Whether a tag describes the file and not the game, so that the writer alone decides on it.
pub(super) fn is_implied_tag(name: &str, value: &str) -> bool {
    let is_any = |values: &[&str]| values.iter().any(|known| known.eq_ignore_ascii_case(value));
    match name {
        "FEN" | "SetUp" => true,
        "Game" => is_any(&[GAME]),
        "Format" => is_any(&["Chinese", "WXF", "ICCS", "Vietnamese", "UCCI", "UCI", "SAN"]),
        _ => rules_tag::rules_named(name, value).is_some(),
    }
}

pub(crate) fn write_pgn(record: &Record, notation: Notation) -> Output {
    let Writer { out, losses, .. } = pgn(record, notation, Form::Pgn);
    Output { bytes: out.into_bytes(), losses }
}

/// The encoder writes what GBK lacks as `&#7899;`, which is read back in tags and comments.
pub(crate) fn write_gbk_pgn(record: &Record, notation: Notation) -> Output {
    let Writer { out, losses, .. } = pgn(record, notation, Form::GbkPgn);
    Output { bytes: encoding_rs::GBK.encode(&out).0.into_owned(), losses }
}

fn is_gbk(c: char) -> bool {
    c.is_ascii() || !encoding_rs::GBK.encode(c.encode_utf8(&mut [0; 4])).2
}

fn pgn(record: &Record, notation: Notation, form: Form) -> Writer<'_> {
    let (mut writer, mate) = (Writer::new(record, notation, form), result_by_mate(record));
    writer.tags(mate);
    writer.out.push('\n');
    writer.notes(NodeId::ROOT);
    writer.tree();
    let stated =
        record.tags().get("Result").filter(|result| matches!(*result, "1-0" | "0-1" | "1/2-1/2"));
    writer.new_line();
    writer.out.extend([stated.or(mate).unwrap_or("*"), "\n\n"]);
    writer
}

/// The result, if the main line's last move leaves the other side without a move or a general.
fn result_by_mate(record: &Record) -> Option<&'static str> {
    let end = record.position(record.main_line().last()?)?;
    let winner = Game::new(end, record.rules()).outcome()?.winner?;
    Some(["1-0", "0-1"][winner.index()])
}

pub(crate) fn write_move_list(record: &Record, notation: Notation) -> String {
    let mut writer = Writer::new(record, notation, Form::MoveList);
    if !has_standard_start(record) {
        writer.out = format!("{}\n", record.start());
    }
    if let Ok(mut position) = record.start_position() {
        for node in record.main_line() {
            position = writer.numbered_move(node, &position);
        }
    }
    writer.new_line();
    writer.out
}

fn has_standard_start(record: &Record) -> bool {
    *record.start() == Position::default().setup()
}

#[derive(Clone, Copy, PartialEq)]
enum Form {
    Pgn,
    GbkPgn,
    MoveList,
}

struct Writer<'a> {
    record: &'a Record,
    notation: Notation,
    form: Form,
    out: String,
    losses: Vec<Loss>,
    /// Whether a move of Black's must repeat the move number.
    needs_number: bool,
    open: Vec<Fork>,
}

/// A move whose alternatives are being written.
struct Fork {
    main: NodeId,
    variation: NodeId,
    before: Position,
}

impl<'a> Writer<'a> {
    fn new(record: &'a Record, notation: Notation, form: Form) -> Self {
        let out = String::with_capacity(256 + 16 * record.move_count());
        // No other notation has an agreed way to say what a move of Jieqi reveals.
        let notation = if record.is_jieqi() { Notation::Iccs } else { notation };
        Self {
            record,
            notation,
            form,
            out,
            losses: Vec::new(),
            needs_number: true,
            open: Vec::new(),
        }
    }

    fn tags(&mut self, mate: Option<&str>) {
        let (record, tags) = (self.record, self.record.tags());
        let rules = rules_tag::tag_for(record.rules());
        if tags.get("Game").is_none() {
            self.tag("Game", GAME);
        }
        for (name, value) in tags.iter() {
            let is_kept = |&c: &char| {
                header::is_name_character(c)
                    && fold(c) == c
                    && (self.form != Form::GbkPgn || is_gbk(c))
            };
            let legal: String =
                name.chars().map(|c| Some(c).filter(is_kept).unwrap_or('_')).collect();
            let is_taken =
                legal != name && (tags.get(&legal).is_some() || usual_name(&legal) != legal);
            let is_overruled = rules.is_some_and(|(own, _)| own == name);
            if legal.is_empty() || is_taken || is_overruled || is_implied_tag(name, value) {
                self.losses.push(Loss::Tag(name.to_owned()));
                continue;
            }
            if legal != name {
                self.losses.push(Loss::TagAltered(name.to_owned()));
            }
            self.tag(
                &legal,
                mate.filter(|_| name == "Result" && is_no_result(value)).unwrap_or(value),
            );
        }
        if let Some(result) = mate.filter(|_| tags.get("Result").is_none()) {
            self.tag("Result", result);
        }
        if let Some((name, value)) = rules {
            self.tag(name, value);
        }
        if !has_standard_start(record) {
            self.tag("FEN", &record.start().to_string());
        }
        if tags.get("Format").is_none() {
            let format = match self.notation {
                Notation::Wxf => "WXF",
                Notation::Iccs => "ICCS",
                Notation::Vietnamese => "Vietnamese",
                Notation::SimplifiedChinese | Notation::TraditionalChinese => "Chinese",
            };
            self.tag("Format", format);
        }
    }

    fn tag(&mut self, name: &str, value: &str) {
        self.out.extend(["[", name, " \""]);
        escape::push_tag_value(&mut self.out, value);
        self.out.push_str("\"]\n");
    }

    fn tree(&mut self) {
        let Ok(start) = self.record.start_position() else { return };
        let mut next = self.record.first_child(NodeId::ROOT).map(|node| (node, start));
        while let Some((node, before)) = next {
            let after = self.numbered_move(node, &before);
            self.notes(node);
            let opens_variation = self.open.last().is_some_and(|fork| fork.variation == node);
            next = match self.record.next_sibling(node).filter(|_| !opens_variation) {
                Some(variation) => {
                    Some(self.open_variation(Fork { main: node, variation, before }))
                }
                None => {
                    let reply = self.record.first_child(node).map(|reply| (reply, after));
                    reply.or_else(|| self.close_variations())
                }
            };
        }
    }

    fn open_variation(&mut self, fork: Fork) -> (NodeId, Position) {
        if self.open.len() == limits::NESTING && !self.losses.contains(&Loss::Nesting) {
            self.losses.push(Loss::Nesting);
        }
        self.new_line();
        self.out.push('(');
        self.needs_number = true;
        let first = (fork.variation, fork.before);
        self.open.push(fork);
        first
    }

    /// Closes each variation that has ended, and finds the move to write next.
    fn close_variations(&mut self) -> Option<(NodeId, Position)> {
        loop {
            let fork = self.open.pop()?;
            self.out.push(')');
            self.needs_number = true;
            if let Some(variation) = self.record.next_sibling(fork.variation) {
                return Some(self.open_variation(Fork { variation, ..fork }));
            }
            if let Some(reply) = self.record.first_child(fork.main) {
                self.new_line();
                return Some((reply, fork.before.after(self.record.move_at(fork.main)?)));
            }
        }
    }

    /// Writes the move at `node` and returns the position after it.
    fn numbered_move(&mut self, node: NodeId, before: &Position) -> Position {
        let Some(mv) = self.record.move_at(node) else { return *before };
        let is_red = before.turn() == Side::Red;
        if is_red {
            self.new_line();
        }
        if std::mem::take(&mut self.needs_number) || is_red {
            self.space();
            let _ =
                write!(self.out, "{}{}", before.move_number(), if is_red { "." } else { "..." });
        }
        self.out.push(' ');
        if self.notation == Notation::Iccs && self.form != Form::MoveList && !self.record.is_jieqi()
        {
            // Other programs read no other form of it in PGN.
            let start = self.out.len();
            let _ = write!(self.out, "{}-{}", mv.from, mv.to);
            self.out[start..].make_ascii_uppercase();
        } else {
            self.notation.push_name(&mut self.out, before, mv);
        }
        before.after(mv)
    }

    fn notes(&mut self, node: NodeId) {
        for glyph in self.record.glyphs(node) {
            self.space();
            let _ = write!(self.out, "${glyph}");
        }
        let comment = self.record.comment(node);
        if !comment.is_empty() {
            self.space();
            self.out.push('{');
            escape::push_comment(&mut self.out, comment, !self.open.is_empty());
            self.out.push('}');
            self.needs_number = true;
        }
    }

    fn space(&mut self) {
        self.separate(' ');
    }

    /// Some programs can skip a variation only if it is on one line.
    fn new_line(&mut self) {
        self.separate(if self.open.is_empty() { '\n' } else { ' ' });
    }

    fn separate(&mut self, separator: char) {
        if !matches!(self.out.as_bytes().last(), None | Some(b'\n' | b' ' | b'(')) {
            self.out.push(separator);
        }
    }
}
