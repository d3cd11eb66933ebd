//! What the index knows of itself, by which it notices that a part is missing.

use rusqlite::Connection;

use crate::digest;
use crate::error::{Result, Sql, ensure_whole};

#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Totals {
    /// The number of rows given out, live or not.
    pub(crate) rows: u32,
    /// The number of names, and the sum of the digests of their folded forms.
    pub(crate) names: u32,
    pub(crate) names_digest: u32,
    /// The catalogue's naming digest when the cards were last arranged.
    pub(crate) arranged_for: i64,
    /// Whether files have come or gone since then.
    pub(crate) is_unarranged: bool,
    /// Whether the catalogue has yet to recognise its games among those files.
    pub(crate) is_unsettled: bool,
    /// Whether it was emptied after damage, and so answers no search until a refresh has ended.
    pub(crate) is_being_mended: bool,
}

impl Totals {
    pub(crate) fn read(sql: &Connection) -> Result<Self> {
        let mut query = sql.prepare_cached("SELECT * FROM totals").sql()?;
        let (rows, names, names_digest, arranged_for, flags, checksum): (_, _, _, _, u8, u32) =
            query.query_row([], |row| row.try_into()).sql()?;
        let totals = Self {
            rows,
            names,
            names_digest,
            arranged_for,
            is_unarranged: flags & 1 != 0,
            is_unsettled: flags & 2 != 0,
            is_being_mended: flags & 4 != 0,
        };
        ensure_whole(checksum == digest::of_row(&totals.numbers(), &[]))?;
        Ok(totals)
    }

    pub(super) fn write(self, sql: &Connection) -> Result<()> {
        let [rows, names, names_digest, arranged_for, flags] = self.numbers();
        let checksum = digest::of_row(&self.numbers(), &[]);
        let statement =
            "REPLACE INTO totals (rowid, rows, names, names_digest, arranged_for, flags,
            checksum) VALUES (1, ?, ?, ?, ?, ?, ?)";
        let values = (rows, names, names_digest, arranged_for, flags, checksum);
        sql.prepare_cached(statement).sql()?.execute(values).sql().map(drop)
    }

    fn numbers(self) -> [i64; 5] {
        let flags = i64::from(self.is_unarranged)
            | i64::from(self.is_unsettled) << 1
            | i64::from(self.is_being_mended) << 2;
        [self.rows.into(), self.names.into(), self.names_digest.into(), self.arranged_for, flags]
    }
}
