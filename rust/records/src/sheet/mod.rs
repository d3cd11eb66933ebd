//! A game as a score sheet has it: a list of written moves, of which some may be wrong.

mod corrections;
mod line;
mod record;
mod typing;

use xiangqi_rules::{Fault, Move, Position, Side};

use self::line::{Line, longest_run};
use crate::notation::Dialect;
use crate::{MoveError, Notation, Record, Tags, limits};
pub use corrections::{Change, Correction};

const UNDO_STEPS: usize = 200;

/// Why a [`Sheet`] cannot be made or added to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message documents its variant")]
pub enum SheetError {
    #[error("no move can be played from the start position: {0}")]
    UnplayableStart(Fault),
    #[error("a score sheet holds up to {} plies", limits::SHEET_PLIES)]
    TooLong,
}

/// A main line in which any move can be replaced, inserted or deleted while the rest stays as it was
/// written. The moves are played as far as they are legal, and none is dropped. Indices count plies
/// from 0.
///
/// ```
/// use xiangqi_records::{Notation, Record, Sheet};
///
/// let mut sheet = Sheet::of(Record::default(), Notation::Wxf)?;
/// sheet.write(0, "C2.5 H8+7 H2+5 R9.8 R1.2")?;
/// assert_eq!((sheet.played(), sheet.len()), (2, 5));
///
/// let best = sheet.corrections().remove(0);
/// sheet.correct(&best);
/// assert_eq!((sheet.name(2).unwrap().as_str(), sheet.played()), ("H2+3", 5));
/// # Ok::<(), xiangqi_records::SheetError>(())
/// ```
#[derive(Clone)]
pub struct Sheet {
    /// Has the start, the tags, the introduction and the variations.
    source: Record,
    notation: Notation,
    /// What the typed moves have shown of how to read them.
    typed_dialect: Option<Dialect>,
    lines: Vec<Line>,
    /// The moves of the legal lines, and the position before each and after the last.
    moves: Vec<Move>,
    positions: Vec<Position>,
    earlier_lines: Vec<Vec<Line>>,
}

impl Sheet {
    /// The number of written moves.
    pub fn len(&self) -> usize {
        self.lines.len()
    }

    /// Whether nothing is written.
    pub fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    /// How many of the moves can be played. This is also the index of the first that cannot.
    pub fn played(&self) -> usize {
        self.moves.len()
    }

    /// Why the first move that cannot be played cannot.
    pub fn flaw(&self) -> Option<MoveError> {
        let line = self.lines.get(self.played())?;
        line.moves(&self.positions[self.played()], self.source.rules()).err()
    }

    /// The position before the move at `index`, if the game gets that far.
    pub fn position(&self, index: usize) -> Option<&Position> {
        self.positions.get(index)
    }

    /// The move at `index`, if it is played.
    pub fn move_at(&self, index: usize) -> Option<Move> {
        self.moves.get(index).copied()
    }

    /// A played move in the sheet's notation, and any other as it was written.
    pub fn name(&self, index: usize) -> Option<String> {
        match self.move_at(index) {
            Some(mv) => Some(self.notation.name(&self.positions[index], mv)),
            None => Some(self.lines.get(index)?.text.clone()),
        }
    }

    /// The number of the move at `index` in the game, and whose it is.
    pub fn turn(&self, index: usize) -> (u32, Side) {
        let start = &self.positions[0];
        let plies = index.min(limits::SHEET_PLIES) + start.turn().index();
        (start.move_number().saturating_add(plies as u32 / 2), Side::ALL[plies % 2])
    }

    /// The game's tags, for editing.
    pub fn tags_mut(&mut self) -> &mut Tags {
        self.source.tags_mut()
    }

    /// Makes room at `index` for a move that is missing. It reads `?` until it is written.
    pub fn insert(&mut self, index: usize) -> Result<(), SheetError> {
        let mut lines = self.lines.clone();
        lines.insert(index.min(lines.len()), Line::new("?".into(), Dialect::Standard));
        self.take(lines)
    }

    /// Takes out the move at `index`, with its notes. The later ones move up.
    pub fn delete(&mut self, index: usize) {
        if index < self.len() {
            self.remember();
            self.lines.remove(index);
            self.replay();
        }
    }

    /// Takes back the latest change to the moves, and gives the index of the first that it touched.
    pub fn undo(&mut self) -> Option<usize> {
        let later = std::mem::replace(&mut self.lines, self.earlier_lines.pop()?);
        self.replay();
        Some(
            self.lines.iter().zip(&later).take_while(|(own, other)| own.text == other.text).count(),
        )
    }

    /// The line for a legal move.
    fn line_for(&self, position: &Position, mv: Move) -> Line {
        Line::new(self.notation.name(position, mv), self.notation.dialect())
    }

    fn take(&mut self, lines: Vec<Line>) -> Result<(), SheetError> {
        if lines.len() > limits::SHEET_PLIES {
            return Err(SheetError::TooLong);
        }
        self.remember();
        self.lines = lines;
        self.replay();
        Ok(())
    }

    fn remember(&mut self) {
        if self.earlier_lines.len() == UNDO_STEPS {
            self.earlier_lines.remove(0);
        }
        self.earlier_lines.push(self.lines.clone());
    }

    fn replay(&mut self) {
        let mut position = self.positions[0];
        self.moves = longest_run(position, self.source.rules(), &self.lines);
        self.positions.truncate(1);
        for &mv in &self.moves {
            position.play(mv);
            self.positions.push(position);
        }
    }
}

impl std::fmt::Debug for Sheet {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_list().entries(self.lines.iter().map(|line| &line.text)).finish()
    }
}
