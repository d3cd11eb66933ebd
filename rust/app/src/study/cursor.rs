//! A record open for study: a cursor, the line it lies on, and edits.

use xiangqi_records::{EditError, NodeId, Record};
use xiangqi_rules::{Game, Move, Position, Side};

/// Each deletion that can be undone keeps a copy of the record.
const DELETIONS_KEPT: usize = 16;

/// A game tree seen one line at a time. Stepping back and forth stays on that line.
#[derive(Clone, Debug)]
pub struct Study {
    record: Record,
    /// From the root, which is first, to a leaf.
    line: Vec<NodeId>,
    /// The position at each node of `line`; none if the start is only a diagram.
    positions: Vec<Position>,
    ply: usize,
    /// The record and the cursor before each deletion since the last other edit.
    before_deletions: Vec<(Record, NodeId)>,
}

impl Study {
    /// Opens `record` at its start.
    pub fn new(record: Record) -> Self {
        let mut study = Self {
            record,
            line: Vec::new(),
            positions: Vec::new(),
            ply: 0,
            before_deletions: Vec::new(),
        };
        study.select(NodeId::ROOT);
        study
    }

    /// Puts another state of the game in its place, with the cursor as near as it can be.
    pub fn replace(&mut self, record: Record) {
        let (moves, ply) = (self.moves().collect::<Vec<_>>(), self.ply);
        *self = Self::new(record);
        self.follow(&moves, ply);
    }

    /// The record with all edits.
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// The number of moves before the cursor.
    pub fn ply(&self) -> usize {
        self.ply
    }

    /// The number of moves in the present line.
    pub fn line_length(&self) -> usize {
        self.line.len() - 1
    }

    /// The node at the cursor.
    pub fn cursor(&self) -> NodeId {
        self.line[self.ply]
    }

    /// The node after `ply` moves of the present line.
    pub fn node(&self, ply: usize) -> Option<NodeId> {
        self.line.get(ply).copied()
    }

    /// The position after `ply` moves of the present line.
    pub fn position(&self, ply: usize) -> Option<&Position> {
        self.positions.get(ply)
    }

    /// The moves of the present line.
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        self.line.iter().filter_map(|&node| self.record.move_at(node))
    }

    /// The first `plies` moves of the present line as a game, unless the start is only a diagram.
    pub fn game(&self, plies: usize) -> Option<Game> {
        let mut game = Game::new(*self.positions.first()?, self.record.rules());
        self.moves().take(plies).try_for_each(|mv| game.play_on(mv)).ok()?;
        Some(game)
    }

    /// The position at the cursor, with the moves of the present line from there and no notes. It
    /// keeps the result, which tells a puzzle to win from one to hold.
    pub fn rest_of_line(&self) -> Record {
        let Some(&position) = self.position(self.ply()) else {
            return Record::new(*self.record.start());
        };
        let mut game = Game::new(position, self.record.rules());
        for mv in self.moves().skip(self.ply()) {
            _ = game.play_on(mv);
        }
        let mut rest = Record::from(&game);
        if let Some(result) = self.record.tags().get("Result").filter(|_| !self.is_in_variation()) {
            rest.tags_mut().set("Result", result);
        }
        rest
    }

    /// The position at the cursor as a record of its own, with the tags and all that follows it.
    pub fn rest(&self) -> Record {
        self.record.after(self.cursor())
    }

    /// Whether the cursor is on the main line.
    pub fn is_on_main_line(&self) -> bool {
        self.record.main_line().take(self.ply).eq(self.line[1..=self.ply].iter().copied())
    }

    /// Whether the present line leaves the main line, before the cursor or after it.
    pub fn is_in_variation(&self) -> bool {
        !self.record.main_line().eq(self.line[1..].iter().copied())
    }

    /// Takes up the main line, where the present line left it or else at the cursor.
    pub fn leave_variation(&mut self) {
        let pairs = self.record.main_line().zip(&self.line[1..=self.ply]);
        let shared = pairs.take_while(|(main, own)| main == *own).count();
        self.select(NodeId::ROOT);
        self.go_to(shared);
    }

    /// Moves the cursor along the present line, stopping at its end.
    pub fn go_to(&mut self, ply: usize) {
        self.ply = ply.min(self.line_length());
    }

    /// Puts the cursor on `node`, with that node's main continuation ahead.
    pub fn select(&mut self, node: NodeId) {
        if !self.record.contains(node) {
            return;
        }
        self.line = [NodeId::ROOT].into_iter().chain(self.record.path_to(node)).collect();
        self.ply = self.line.len() - 1;
        self.line.extend(self.record.line_after(node));
        let mut positions = Vec::from_iter(self.record.start_position().ok());
        for mv in self.moves() {
            positions.extend(positions.last().map(|position| position.after(mv)));
        }
        self.positions = positions;
    }

    /// Follows `moves` from the start as far as the tree has them, and stops after `ply` of them.
    pub fn follow(&mut self, moves: &[Move], ply: usize) {
        let mut node = NodeId::ROOT;
        for &mv in moves {
            match self.record.children(node).find(|&child| self.record.move_at(child) == Some(mv)) {
                Some(child) => node = child,
                None => break,
            }
        }
        self.select(node);
        self.go_to(ply.min(self.ply));
    }

    /// Plays `mv` at the cursor, and says whether it is new to the tree. In Jieqi a recorded move
    /// between the same points turns up what it did before.
    pub fn play(&mut self, mv: Move) -> Result<bool, EditError> {
        let recorded = self.record.children(self.cursor()).filter_map(|it| self.record.move_at(it));
        let mover = self.position(self.ply).map_or(Side::Red, Position::turn);
        let mv = recorded
            .filter(|known| known.points() == mv.points())
            .min_by_key(|known| known.revealed(mover) != mv.revealed(mover))
            .unwrap_or(mv);
        let before = self.record.move_count();
        let node = self.record.add_move(self.cursor(), mv)?;
        if self.node(self.ply + 1) == Some(node) {
            self.ply += 1;
        } else {
            self.select(node);
        }
        let is_new = self.record.move_count() > before;
        if is_new {
            self.before_deletions.clear();
        }
        Ok(is_new)
    }

    /// Adds a whole line at the cursor, which stays where it is. Says whether any of it is new.
    pub fn add_line(&mut self, moves: &[Move]) -> bool {
        let (before, ply) = (self.record.move_count(), self.ply);
        for &mv in moves {
            if self.play(mv).is_err() {
                break;
            }
        }
        self.go_to(ply);
        self.record.move_count() > before
    }

    /// Puts the cursor where the present line first reaches `position` or its mirror image.
    pub fn seek(&mut self, position: &Position) -> bool {
        let mirrored = position.mirrored();
        self.seek_where(|reached| reached.repeats(position) || reached.repeats(&mirrored))
    }

    /// Puts the cursor on the first position of the present line that `is_sought`, if there is one.
    pub fn seek_where(&mut self, is_sought: impl Fn(&Position) -> bool) -> bool {
        let ply = self.positions.iter().position(is_sought);
        if let Some(ply) = ply {
            self.go_to(ply);
        }
        ply.is_some()
    }

    /// Exchanges left and right in the whole record.
    pub fn mirror(&mut self) {
        let (end, ply) = (self.line[self.line_length()], self.ply);
        *self.edit() = self.record.mirrored();
        self.select(end);
        self.go_to(ply);
    }

    /// Makes the line through the cursor the main line.
    pub fn promote(&mut self) {
        let cursor = self.cursor();
        self.edit().promote_to_main_line(cursor);
    }

    /// Deletes the move at the cursor and all that follows from it.
    pub fn delete(&mut self) -> bool {
        let cursor = self.cursor();
        let Some(parent) = self.record.parent(cursor) else { return false };
        if self.before_deletions.len() == DELETIONS_KEPT {
            // The first stays, so that undoing can always bring everything back.
            self.before_deletions.remove(1);
        }
        self.before_deletions.push((self.record.clone(), cursor));
        self.record.delete(cursor);
        self.select(parent);
        true
    }

    /// Brings back what was last deleted, unless there has been another kind of edit since.
    pub fn undo_deletion(&mut self) -> bool {
        let Some((record, cursor)) = self.before_deletions.pop() else { return false };
        self.record = record;
        self.select(cursor);
        true
    }

    /// Replaces the comment at the cursor.
    pub fn set_comment(&mut self, comment: &str) {
        let cursor = self.cursor();
        self.edit().set_comment(cursor, comment);
    }

    /// Sets a tag or, given no text, removes it.
    pub fn set_tag(&mut self, name: &str, value: &str) {
        let tags = self.edit().tags_mut();
        if value.is_empty() {
            tags.remove(name);
        } else {
            tags.set(name, value);
        }
    }

    /// After any other edit, undoing a deletion would lose that edit.
    pub(super) fn edit(&mut self) -> &mut Record {
        self.before_deletions.clear();
        &mut self.record
    }
}
