//! Pasted moves, added to a study where they belong.

use xiangqi_records::{Collection, EditError, Entry, GameError, OpenError, Record, Warning};
use xiangqi_rules::Position;

use super::cursor::Study;

/// Why pasted text was not added. The study is then as it was.
#[derive(Clone, Debug)]
pub enum MergeError {
    /// It is no record.
    NotRecords(OpenError),
    /// A game in it is beyond reading.
    BadGame(GameError),
    /// Some of it was not understood.
    Flawed(Warning),
    /// It starts from a position that the present line does not reach.
    Elsewhere,
    /// The record has no room for it.
    Refused(EditError),
}

impl Study {
    /// Adds every game in `text` to the tree, and gives the number of new moves. Moves with neither
    /// a header nor a first move's number go on from the cursor, if they can.
    pub fn merge(&mut self, text: &str) -> Result<usize, MergeError> {
        let here = self.position(self.ply()).ok_or(MergeError::Elsewhere)?;
        let from_cursor = || read(&format!("[FEN \"{here}\"]\n{text}"));
        let records = match text.trim_start_matches(['\u{feff}', ' ', '\r', '\n', '\t']) {
            text if text.starts_with('[') => read(text)?,
            text if text.starts_with("1.") => {
                read(text).or_else(|error| from_cursor().or(Err(error)))?
            }
            text => from_cursor().or_else(|error| read(text).or(Err(error)))?,
        };
        let (mut merged, mut end) = (self.record().clone(), self.cursor());
        for record in &records {
            let start = record.start_position().map_err(|_| MergeError::Elsewhere)?;
            let is_start = |&ply: &usize| {
                self.position(ply).is_some_and(|position: &Position| position.repeats(&start))
            };
            let ply = [self.ply()].into_iter().chain(0..=self.line_length()).find(is_start);
            let at = ply.and_then(|ply| self.node(ply)).ok_or(MergeError::Elsewhere)?;
            end = merged.merge(at, record).map_err(MergeError::Refused)?;
        }
        let added = merged.move_count() - self.record().move_count();
        *self.edit() = merged;
        self.select(end);
        Ok(added)
    }
}

fn read(text: &str) -> Result<Vec<Record>, MergeError> {
    let collection = Collection::open(text).map_err(MergeError::NotRecords)?;
    let whole = |entry: Result<Entry, GameError>| {
        let Entry { record, warnings, .. } = entry.map_err(MergeError::BadGame)?;
        warnings.into_iter().next().map_or(Ok(record), |warning| Err(MergeError::Flawed(warning)))
    };
    let records: Vec<_> = collection.games().map(whole).collect::<Result<_, _>>()?;
    let has_moves = records.iter().any(|record| record.move_count() > 0);
    has_moves.then_some(records).ok_or(MergeError::NotRecords(OpenError::NoGames))
}
