//! Plays a draft's moves and keeps the legal ones, deciding what the text left open: the dialect,
//! who moves first, and which of two pieces is meant.

use std::cmp::Reverse;

use xiangqi_rules::{Move, Position, Setup, Side};

use crate::draft::{Draft, ROOT};
use crate::notation::{Candidates, Dialect, Written};
use crate::record::playable;
use crate::shapes::glyph_text;
use crate::unplayed::{self, UnplayedMove};
use crate::warning::Warnings;
use crate::{NodeId, Record, WarningKind};

/// This many moves are often legal by chance, and do not outweigh what the text makes clear.
const CHANCE_MOVES: usize = 2;

/// The legal part of `draft`, and its warnings.
pub(crate) fn replay(mut draft: Draft<'_>) -> (Record, Warnings) {
    let mut attempt = best_attempt(&draft);
    if let Some(line) = draft.shown_start.filter(|_| !attempt.is_whole) {
        let shown = std::mem::replace(&mut draft.start, Position::default().setup());
        let usual = best_attempt(&draft);
        if usual.record.move_count() > attempt.record.move_count() + CHANCE_MOVES {
            (attempt, draft.states_turn) = (usual, false);
            draft.warnings.add(WarningKind::Unused, None, Some(line), "");
        } else {
            draft.start = shown;
        }
    }
    let turn = attempt.record.start().turn;
    if draft.states_turn && turn != draft.start.turn && attempt.record.move_count() > 0 {
        draft.warnings.add(WarningKind::OtherSideStarts(turn), None, None, "");
    }
    for (node, id) in attempt.annotated {
        if let Some(notes) = draft.nodes[node].notes.take() {
            attempt.record.set_comment(id, notes.comment);
            attempt.record.set_glyphs(id, &notes.glyphs);
        }
    }
    if let Some((first, last_legal)) = attempt.cut {
        keep_unplayed(&draft, first, attempt.dialect, &mut attempt.record, last_legal);
    }
    *attempt.record.tags_mut() = draft.tags;
    draft.warnings.extend(attempt.warnings);
    (attempt.record, draft.warnings)
}

/// Keeps the draft's main line from `first` on in the comment at `last_legal`.
fn keep_unplayed(
    draft: &Draft<'_>,
    first: usize,
    dialect: Dialect,
    record: &mut Record,
    last_legal: NodeId,
) {
    // An alternative to an illegal first move has become the main line.
    if record.first_child(last_legal).is_some() {
        return;
    }
    let moves = [first].into_iter().chain(draft.line_after(first)).map(|node| {
        let mut comment = notes_in_words(draft, node);
        // The alternatives to the illegal move itself have been played.
        if let Some(variation) = draft.next_sibling(node).filter(|_| node != first) {
            comment += &format!(" ({})", variations_in_words(draft, variation));
        }
        UnplayedMove { text: draft.text(node), dialect, comment }
    });
    let comment = format!("{} [%unplayed {}]", record.comment(last_legal), unplayed::write(moves));
    record.set_comment(last_legal, comment.trim_start());
}

fn notes_in_words(draft: &Draft<'_>, node: usize) -> String {
    let Some(notes) = &draft.nodes[node].notes else { return String::new() };
    let signs: String = notes.glyphs.iter().copied().map(glyph_text).collect();
    format!("{signs} {}", notes.comment).trim().to_owned()
}

/// The variation that begins with `first` and those after it, with `/` before each further line.
fn variations_in_words(draft: &Draft<'_>, first: usize) -> String {
    let (mut words, mut open) = (Vec::new(), vec![first]);
    while let Some(node) = open.pop() {
        words.extend([draft.text(node), notes_in_words(draft, node)]);
        open.extend(draft.next_sibling(node).into_iter().chain(draft.first_child(node)));
        if draft.first_child(node).is_none() && !open.is_empty() {
            words.push("/".into());
        }
    }
    words.retain(|word| !word.is_empty());
    words.join(" ")
}

/// The draft under one choice of dialect and first mover.
struct Attempt {
    record: Record,
    warnings: Warnings,
    /// The draft's nodes that have notes, with their ids in the record.
    annotated: Vec<(usize, NodeId)>,
    is_whole: bool,
    dialect: Dialect,
    /// The draft's first move of the main line that is illegal, and the record's move before it.
    cut: Option<(usize, NodeId)>,
}

fn best_attempt(draft: &Draft<'_>) -> Attempt {
    let (stated, shown) = (draft.first_mover.unwrap_or(draft.start.turn), shown_first_mover(draft));
    let (dialects, likely) = (dialects(draft), shown.unwrap_or(stated));
    let mut best = Replay::run(draft, dialects[0], likely);
    if best.is_whole || !draft.has_moves() {
        return best;
    }
    let choices = [likely, !likely]
        .into_iter()
        .flat_map(|turn| dialects.iter().map(move |&dialect| (dialect, turn)));
    for (dialect, turn) in choices.skip(1) {
        let attempt = Replay::run(draft, dialect, turn);
        let is_contrary = (shown == Some(stated) && turn != stated)
            || (draft.stated_dialect.is_some() && dialect != dialects[0]);
        if is_contrary && attempt.record.move_count() <= CHANCE_MOVES {
            continue;
        }
        if attempt.is_whole {
            return attempt;
        }
        if attempt.record.move_count() > best.record.move_count() {
            best = attempt;
        }
    }
    best
}

/// The dialects that could change the game's meaning, those in which most moves exist first.
fn dialects(draft: &Draft<'_>) -> Vec<Dialect> {
    let moves = || draft.nodes.iter().map(|node| &node.written);
    let mut dialects = Dialect::ALL.to_vec();
    dialects.retain(|dialect| match dialect {
        Dialect::Standard => true,
        Dialect::RanksFromOne => moves().any(|mv| matches!(mv, Written::Algebraic(_))),
        Dialect::Vietnamese => moves().any(|mv| matches!(mv, Written::Lettered { .. })),
    });
    let fit = |dialect| moves().filter(|written| written.exists_in(dialect)).count();
    dialects.sort_by_cached_key(|&dialect| {
        Reverse((fit(dialect), draft.stated_dialect == Some(dialect)))
    });
    dialects
}

/// Who starts, as far as the way the first moves are written shows it.
fn shown_first_mover(draft: &Draft<'_>) -> Option<Side> {
    let mut opening = draft.line_after(ROOT).map(|node| draft.nodes[node].written);
    match (opening.next(), opening.next()) {
        (Some(Written::Exact(mv)), _) => draft.start.piece_at(mv.from).map(|piece| piece.side),
        // A style says who is who only if the two sides' styles differ.
        (Some(first), Some(reply)) => {
            first.suggested_side().filter(|&side| reply.suggested_side() == Some(!side))
        }
        (Some(Written::Chinese { side, .. }), None) => draft.first_mover.or(Some(side)),
        _ => None,
    }
}

struct Replay<'a> {
    draft: &'a Draft<'a>,
    dialect: Dialect,
    /// How many more moves may be tried to settle ambiguities. It keeps the whole replay linear.
    lookahead: usize,
    attempt: Attempt,
}

impl<'a> Replay<'a> {
    /// The most readings of a line that are followed at once.
    const READINGS: usize = 32;

    fn run(draft: &'a Draft<'a>, dialect: Dialect, turn: Side) -> Attempt {
        let start = Setup { turn, ..draft.start };
        let attempt = Attempt {
            record: Record::under(start, draft.rules),
            warnings: Warnings::default(),
            annotated: vec![(ROOT, NodeId::ROOT)],
            is_whole: true,
            dialect,
            cut: None,
        };
        let lookahead = (32 * draft.nodes.len()).min(2_000_000);
        let mut replay = Self { draft, dialect, lookahead, attempt };
        match playable(&start, draft.rules) {
            Ok(position) => replay.play_tree(position),
            Err(fault) => {
                replay.attempt.is_whole = false;
                replay.attempt.warnings.add(WarningKind::UnplayableStart(fault), None, None, "");
            }
        }
        replay.attempt
    }

    fn play_tree(&mut self, start: Position) {
        let draft = self.draft;
        let mut lines =
            Vec::from_iter(draft.first_child(ROOT).map(|first| (first, NodeId::ROOT, start)));
        let (mut main_end, mut stand_in) = (None, None);
        while let Some((mut node, mut parent, mut position)) = lines.pop() {
            loop {
                if let Some(sibling) = draft.next_sibling(node) {
                    lines.push((sibling, parent, position));
                }
                let Some(mv) = self.choose_move(node, &position) else {
                    if main_end.is_none() {
                        self.attempt.cut = Some((node, parent));
                    }
                    break;
                };
                if Some(parent) == main_end {
                    parent = *stand_in.get_or_insert_with(|| self.repeat_as_variation(parent));
                }
                parent = self.attempt.record.push(parent, mv, None);
                if draft.nodes[node].notes.is_some() {
                    self.attempt.annotated.push((node, parent));
                }
                let Some(child) = draft.first_child(node) else { break };
                position.play(mv);
                node = child;
            }
            main_end.get_or_insert(parent);
        }
    }

    /// Where the main line ends at an illegal move, that move's alternatives would go on with it as
    /// if they had been played. They hang from a copy of the last legal move instead.
    fn repeat_as_variation(&mut self, last: NodeId) -> NodeId {
        let record = &mut self.attempt.record;
        match (record.parent(last), record.move_at(last)) {
            (Some(parent), Some(mv)) => record.push(parent, mv, None),
            _ => last,
        }
    }

    fn choose_move(&mut self, node: usize, position: &Position) -> Option<Move> {
        match self.draft.nodes[node].written.legal_moves(position, self.draft.rules, self.dialect) {
            Ok(moves) if moves.len() == 1 => Some(moves[0]),
            Ok(moves) => {
                let survivors = self.longest_lived(node, position, &moves);
                if survivors.count_ones() > 1 {
                    self.warn(WarningKind::AmbiguousMove, node, position);
                }
                Some(moves[survivors.trailing_zeros() as usize])
            }
            Err(error) => {
                self.attempt.is_whole = false;
                self.warn(WarningKind::BadMove(error), node, position);
                None
            }
        }
    }

    /// The set, one bit each, of the `moves` after which the line stays legal longest.
    fn longest_lived(&mut self, node: usize, position: &Position, moves: &Candidates) -> u8 {
        // Each reading is a position and the set of first moves that can lead to it.
        let mut readings: Vec<(Position, u8)> =
            moves.iter().enumerate().map(|(bit, &mv)| (position.after(mv), 1 << bit)).collect();
        for later in self.draft.line_after(node) {
            let is_settled = readings.iter().all(|reading| reading.1 == readings[0].1);
            if is_settled || self.lookahead < readings.len() {
                break;
            }
            self.lookahead -= readings.len();
            let next = self.continue_readings(&readings, &self.draft.nodes[later].written);
            if next.is_empty() {
                break;
            }
            readings = next;
        }
        readings.iter().fold(0, |set, reading| set | reading.1)
    }

    fn continue_readings(
        &self,
        readings: &[(Position, u8)],
        written: &Written,
    ) -> Vec<(Position, u8)> {
        let mut next: Vec<(Position, u8)> = Vec::new();
        for (position, origins) in readings {
            for mv in
                written.legal_moves(position, self.draft.rules, self.dialect).unwrap_or_default()
            {
                let after = position.after(mv);
                match next.iter().position(|reading| reading.0.repeats(&after)) {
                    Some(same) => next[same].1 |= origins,
                    None if next.len() < Self::READINGS => next.push((after, *origins)),
                    None => {}
                }
            }
        }
        next
    }

    fn warn(&mut self, kind: WarningKind, node: usize, position: &Position) {
        let line = self.draft.nodes[node].line.map(|line| line.get() as usize);
        self.attempt.warnings.add(kind, Some(position.move_number()), line, &self.draft.text(node));
    }
}
