//! A game as a format's reader found it, before any move is checked.

use std::iter::successors;
use std::num::NonZeroU32;

use xiangqi_rules::{FenError, Move, Position, RuleSet, Setup, Side, Square, Variant};

use crate::notation::{Dialect, Written};
use crate::record::Notes;
use crate::warning::Warnings;
use crate::{Tags, WarningKind, limits};

/// The index of the node that stands for the start position.
pub(crate) const ROOT: usize = 0;

pub(crate) struct Draft<'a> {
    pub(crate) start: Setup,
    pub(crate) rules: RuleSet,
    /// Who the text says moves first, whatever the start position says.
    pub(crate) first_mover: Option<Side>,
    /// Whether a FEN names the side to move. Other formats are too often wrong about it to matter.
    pub(crate) states_turn: bool,
    /// The dialect that a tag names: ICCS, whose ranks count from 0, or Vietnamese.
    pub(crate) stated_dialect: Option<Dialect>,
    /// Whether only a legal move could show that the text is a game at all.
    pub(crate) is_doubtful: bool,
    /// The line of the drawing or link that gave the start, which may show a later position instead.
    pub(crate) shown_start: Option<usize>,
    /// Whether the first release found no game here.
    pub(crate) is_newly_read: bool,
    /// The first and the last line with a header, a position or a move, in PGN and its relatives.
    pub(crate) content_lines: Option<(usize, usize)>,
    /// Whether a title, a footer or other text of the file is in neither a tag nor a comment.
    pub(crate) has_skipped_text: bool,
    /// Whether words that are not ASCII stand below the header, where the moves belong.
    pub(crate) has_words_for_moves: bool,
    pub(crate) tags: Tags,
    pub(crate) nodes: Vec<DraftNode<'a>>,
    pub(crate) warnings: Warnings,
    /// Where the reader is in a text format. New moves and warnings take it as their place.
    pub(crate) line: Option<usize>,
    /// What makes the whole game unreadable, and on which line.
    pub(crate) failure: Option<(WarningKind, Option<usize>)>,
    text_bytes: usize,
}

pub(crate) struct DraftNode<'a> {
    pub(crate) written: Written,
    pub(crate) text: &'a str,
    pub(crate) line: Option<NonZeroU32>,
    pub(crate) notes: Option<Box<Notes>>,
    parent: u32,
    // The root is nobody's child or sibling, so 0 stands for none.
    first_child: u32,
    last_child: u32,
    next_sibling: u32,
}

impl<'a> Draft<'a> {
    /// An empty game from the standard start.
    pub(crate) fn new() -> Self {
        let mut draft = Self {
            start: Position::default().setup(),
            rules: RuleSet::STANDARD,
            first_mover: None,
            states_turn: false,
            stated_dialect: None,
            is_doubtful: false,
            shown_start: None,
            is_newly_read: false,
            content_lines: None,
            has_skipped_text: false,
            has_words_for_moves: false,
            tags: Tags::default(),
            nodes: Vec::with_capacity(128),
            warnings: Warnings::default(),
            line: None,
            failure: None,
            text_bytes: 0,
        };
        draft.push(ROOT, Written::Unreadable, "");
        draft
    }

    /// A game that cannot be read at all.
    pub(crate) fn failed(kind: WarningKind) -> Self {
        Self { failure: Some((kind, None)), ..Self::new() }
    }

    /// Counts the current line among [`Self::content_lines`].
    pub(crate) fn mark_content(&mut self) {
        if let Some(line) = self.line {
            let first = self.content_lines.map_or(line, |(first, _)| first);
            self.content_lines = Some((first, line));
        }
    }

    pub(crate) fn has_moves(&self) -> bool {
        self.nodes.len() > 1
    }

    /// Adds the last reply to `parent`. Past the limit the game fails and nothing grows.
    pub(crate) fn add(&mut self, parent: usize, written: Written, text: &'a str) -> usize {
        if self.nodes.len() > limits::MOVES {
            self.fail(WarningKind::TooManyMoves);
            return parent;
        }
        let node = self.push(parent, written, text);
        match std::mem::replace(&mut self.nodes[parent].last_child, node) {
            0 => self.nodes[parent].first_child = node,
            elder => self.nodes[elder as usize].next_sibling = node,
        }
        node as usize
    }

    /// Adds a move between two points, which a damaged file may have put off the board.
    pub(crate) fn add_points(&mut self, parent: usize, points: [Option<Square>; 2]) -> usize {
        let written = match points {
            [Some(from), Some(to)] => Written::Exact(Move::new(from, to)),
            _ => Written::Unreadable,
        };
        self.add(parent, written, "")
    }

    /// Like [`Self::add`], but the move goes before the replies already there.
    pub(crate) fn add_first(&mut self, parent: usize, written: Written, text: &'a str) -> usize {
        if self.first_child(parent).is_none() || self.nodes.len() > limits::MOVES {
            return self.add(parent, written, text);
        }
        let node = self.push(parent, written, text);
        self.nodes[node as usize].next_sibling =
            std::mem::replace(&mut self.nodes[parent].first_child, node);
        node as usize
    }

    fn push(&mut self, parent: usize, written: Written, text: &'a str) -> u32 {
        self.nodes.push(DraftNode {
            written,
            text,
            line: self.line.and_then(|line| NonZeroU32::new(line as u32)),
            notes: None,
            parent: parent as u32,
            first_child: 0,
            last_child: 0,
            next_sibling: 0,
        });
        self.nodes.len() as u32 - 1
    }

    /// The move at `node` as the file has it or, in a binary format, in ICCS.
    pub(crate) fn text(&self, node: usize) -> String {
        match self.nodes[node].written {
            Written::Exact(mv) => mv.to_string(),
            _ => self.nodes[node].text.to_owned(),
        }
    }

    pub(crate) fn parent(&self, node: usize) -> usize {
        self.nodes[node].parent as usize
    }

    pub(crate) fn first_child(&self, node: usize) -> Option<usize> {
        Some(self.nodes[node].first_child as usize).filter(|&child| child != ROOT)
    }

    pub(crate) fn next_sibling(&self, node: usize) -> Option<usize> {
        Some(self.nodes[node].next_sibling as usize).filter(|&sibling| sibling != ROOT)
    }

    pub(crate) fn line_after(&self, node: usize) -> impl Iterator<Item = usize> {
        successors(self.first_child(node), |&next| self.first_child(next))
    }

    /// Adds to the comment of `node`, without the blank space around the text.
    pub(crate) fn comment(&mut self, node: usize, text: &str) {
        let text = text.trim_matches(|c: char| c.is_ascii_whitespace() || c == '\0');
        if text.contains('\r') {
            self.comment_verbatim(node, &text.replace("\r\n", "\n").replace('\r', "\n"));
        } else {
            self.comment_verbatim(node, text);
        }
    }

    pub(crate) fn comment_verbatim(&mut self, node: usize, text: &str) {
        if !text.is_empty() && self.has_room_for(text) {
            let comment = &mut self.nodes[node].notes.get_or_insert_default().comment;
            if !comment.is_empty() {
                comment.push('\n');
            }
            comment.push_str(text);
        }
    }

    pub(crate) fn glyph(&mut self, node: usize, glyph: u8) {
        if self.has_room_for("$") {
            self.nodes[node].notes.get_or_insert_default().glyphs.push(glyph);
        }
    }

    /// Sets a tag from a field that a format has whether or not it is filled in.
    pub(crate) fn field(&mut self, name: &str, value: &str) {
        if !value.trim().is_empty() {
            self.tag(name, &value.trim().replace('\u{a0}', " "));
        }
    }

    pub(crate) fn tag(&mut self, name: &str, value: &str) {
        if self.failure.is_none() && self.has_room_for(name) && self.has_room_for(value) {
            self.tags.set(name, value);
        }
        if self.tags.iter().len() > limits::TAGS {
            self.fail(WarningKind::TooManyTags);
        }
    }

    /// A game of Jieqi stays one, and has its own start unless a FEN gives another.
    pub(crate) fn set_rules(&mut self, rules: RuleSet) {
        if self.rules != RuleSet::JIEQI {
            self.rules = rules;
        }
        if rules == RuleSet::JIEQI && !self.states_turn && self.start == Setup::default() {
            self.start = Variant::Jieqi.start().setup();
        }
    }

    pub(crate) fn set_fen(&mut self, fen: &str) {
        const LONGEST: usize = 1000;
        if fen.len() > LONGEST {
            return self.fail(WarningKind::BadBoard);
        }
        let fields = || {
            let fields = fen.split(|c: char| c.is_whitespace() || matches!(c, '_' | '[' | ']'));
            fields.filter(|field| !matches!(*field, "" | "-"))
        };
        match fen.parse() {
            Ok(start) => {
                (self.start, self.states_turn) = (start, fields().nth(1).is_some());
                if self.start.covers.is_some() {
                    self.rules = RuleSet::JIEQI;
                }
            }
            // The board and the side to move are all that a game needs.
            Err(FenError::Counter { found }) => {
                self.warn(WarningKind::BadCounters, &found);
                self.set_fen(&fields().take(2).collect::<Vec<_>>().join(" "));
            }
            Err(error) => self.fail(WarningKind::BadFen(error)),
        }
    }

    /// Whether the game may hold `text` too. If not, it fails.
    pub(crate) fn has_room_for(&mut self, text: &str) -> bool {
        self.text_bytes = self.text_bytes.saturating_add(text.len());
        if self.text_bytes > limits::TEXT_BYTES {
            self.fail(WarningKind::TooMuchText);
        }
        self.text_bytes <= limits::TEXT_BYTES
    }

    pub(crate) fn warn(&mut self, kind: WarningKind, text: &str) {
        self.warnings.add(kind, None, self.line, text);
    }

    pub(crate) fn fail(&mut self, kind: WarningKind) {
        self.failure.get_or_insert((kind, self.line));
    }
}
