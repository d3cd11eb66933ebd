use std::collections::VecDeque;

use xiangqi_rules::{Side, Square};

use super::html;
use super::markup::{BREAK, FIELDS, is_markup};
use crate::formats::board;
use crate::output::losses_outside_pgn;
use crate::{Loss, NodeId, Output, Record, without_marks};

pub(crate) fn write(record: &Record) -> Output {
    let (out, losses) = ("[DhtmlXQ]\n".to_owned(), losses_outside_pgn(record));
    let mut writer = Writer { record, out, losses, altered_comments: 0 };
    writer.field("ver", "www_dpxq_com");
    writer.field("init", "500,350");
    writer.tags();
    writer.start();
    writer.tree();
    let Writer { mut out, mut losses, altered_comments, .. } = writer;
    out.push_str("[/DhtmlXQ]\n");
    losses.extend((altered_comments > 0).then_some(Loss::CommentsAltered(altered_comments)));
    Output { bytes: out.into_bytes(), losses }
}

struct Writer<'a> {
    record: &'a Record,
    out: String,
    losses: Vec<Loss>,
    altered_comments: usize,
}

impl Writer<'_> {
    fn field(&mut self, name: &str, value: &str) {
        self.out.extend(["[DhtmlXQ_", name, "]", &html::escaped(value), "[/DhtmlXQ_", name, "]\n"]);
    }

    fn tags(&mut self) {
        for (name, value) in self.record.tags().iter().filter(|(_, value)| !value.is_empty()) {
            let Some((field, _)) = FIELDS.iter().find(|(_, tag)| tag.eq_ignore_ascii_case(name))
            else {
                self.losses.push(Loss::Tag(name.to_owned()));
                continue;
            };
            let written = defuse(value).replace('\n', " ");
            if written != value {
                self.losses.push(Loss::TagAltered(name.to_owned()));
            }
            let written = match (name, written.as_str()) {
                ("Result", "1-0") => "红胜",
                ("Result", "0-1") => "黑胜",
                ("Result", "1/2-1/2") => "和局",
                ("Result", "*") => "未知",
                (_, other) => other,
            };
            self.field(field, written);
        }
    }

    fn start(&mut self) {
        let start = self.record.start();
        let (slots, left_over) = board::fill_slots(start, |_, square| square.file());
        let points = slots.into_iter().flat_map(|slot| slot.map_or(['9', '9'], point));
        self.field("binit", &points.collect::<String>());
        self.losses.extend((left_over > 0).then_some(Loss::Pieces(left_over)));
        if start.turn == Side::Black && self.record.move_count() == 0 {
            self.losses.push(Loss::SideToMove);
        }
    }

    fn tree(&mut self) {
        let record = self.record;
        self.comment(0, NodeId::ROOT);
        let Some(first) = record.first_child(NodeId::ROOT) else {
            return self.field("movelist", "");
        };
        // Each branch's first move, and the number of the branch that it leaves.
        let mut branches = VecDeque::from([(first, None)]);
        let mut number = 0;
        while let Some((first, parent)) = branches.pop_front() {
            let line = || std::iter::once(first).chain(record.line_after(first));
            let moves = line().filter_map(|node| record.move_at(node));
            let points: String = moves.flat_map(|mv| [mv.from, mv.to]).flat_map(point).collect();
            match parent {
                None => self.field("movelist", &points),
                Some(parent) => {
                    self.field(&format!("move_{parent}_{}_{number}", self.ply(first)), &points)
                }
            }
            for node in line() {
                self.comment(number, node);
                // The alternatives to a variation's first move leave the same branch as it does.
                if node != first || parent.is_none() {
                    let alternatives =
                        std::iter::successors(record.next_sibling(node), |&sibling| {
                            record.next_sibling(sibling)
                        });
                    branches.extend(alternatives.map(|alternative| (alternative, Some(number))));
                }
            }
            number += 1;
        }
    }

    fn comment(&mut self, branch: usize, node: NodeId) {
        let comment = &*without_marks(self.record.comment(node));
        if comment.is_empty() {
            return;
        }
        let mut written = defuse(comment);
        // A bar beside another, or before a line break, would become part of a break.
        for (clash, apart) in [(BREAK, "｜｜"), ("|\n", "｜\n")] {
            written = written.replace(clash, apart);
        }
        self.altered_comments += usize::from(written != comment);
        let name = match (branch, self.ply(node)) {
            (0, ply) => format!("comment{ply}"),
            (_, ply) => format!("comment{branch}_{ply}"),
        };
        self.field(&name, &written.replace('\n', BREAK));
    }

    fn ply(&self, node: NodeId) -> u32 {
        self.record.ply(node).unwrap_or_default()
    }
}

/// The format has no escapes, so what would read as markup gets a full-width bracket.
fn defuse(text: &str) -> String {
    let characters = text.char_indices().map(|(offset, c)| match c {
        '[' if is_markup(&text[offset + 1..]) => '［',
        '\n' | '\t' => c,
        _ if c.is_control() => ' ',
        _ => c,
    });
    characters.collect()
}

fn point(square: Square) -> [char; 2] {
    [square.file(), 9 - square.rank()].map(|digit| char::from(b'0' + digit))
}
