//! What the library answers, and what a script holds between one call to it and the next.

use godot::prelude::*;
use xiangqi_app::UnfinishedGame;
use xiangqi_library::{
    CollectionId, CollectionSummary, Performance, Report, Results, Source, Undo,
};
use xiangqi_records::{Notation, Opening};
use xiangqi_rules::{Move, Position};

use super::games::XiangqiGames;
use crate::convert::{result_classes, side_name, string, strings};
use crate::wording::{self, tr};

/// One change to the library, which `XiangqiDatabase.undo` takes back.
#[derive(GodotClass)]
#[class(no_init, base = RefCounted)]
pub(crate) struct XiangqiChange {
    pub(super) undo: Undo,
}

/// A file that `XiangqiDatabase.read_as` can read in another encoding.
#[derive(GodotClass)]
#[class(no_init, base = RefCounted)]
pub(crate) struct XiangqiSource {
    pub(super) source: Source,
}

/// A game of the library that `XiangqiGame.take_up` can go on with.
#[derive(GodotClass)]
#[class(no_init, base = RefCounted)]
pub(crate) struct XiangqiUnfinished {
    pub(crate) game: UnfinishedGame,
}

result_classes! {
    /// What an import or a refresh met.
    XiangqiReport {
        /// Whether a refresh found the folder different.
        is_changed: bool,
        /// Whether it was cancelled before its end.
        is_cancelled: bool,
        /// The number of games that were read.
        read: i64,
        /// Those of them that are new to the library.
        added: i64,
        /// Those that have a warning.
        flawed: i64,
        /// Those that were deleted before, and stay so.
        deleted: i64,
        /// The number of files that are no records.
        passed_over: i64,
        /// A sentence for each thing that could not be read.
        problems: PackedStringArray,
        /// A file whose encoding may have been mistaken, or null.
        misread: Option<Gd<XiangqiSource>>,
        /// For taking an import back.
        change: Gd<XiangqiChange>,
    }
    /// A collection of games.
    XiangqiCollection {
        /// For `XiangqiFilter.collection`.
        id: GString,
        /// What to call it.
        name: GString,
        /// How many games it has.
        games: i64,
        /// Whether it is *My games* or *My studies*, which cannot be renamed.
        is_own: bool,
    }
    /// A collection of compositions, open at its bookmark.
    XiangqiBook {
        /// Empty if the collection has gone.
        games: Gd<XiangqiGames>,
        /// The marked game's row.
        row: i64,
        /// What was met in reading the library's folder first.
        report: Gd<XiangqiReport>,
    }
    /// A move in the explorer, and how its games ended.
    XiangqiExplorerMove {
        /// Like `"h2e2"`.
        iccs: GString,
        /// In the notation that was asked for.
        name: GString,
        /// The games in which it was played.
        games: i64,
        /// Those that Red won.
        red: i64,
        /// Those that were drawn.
        draws: i64,
        /// Those that Black won.
        black: i64,
    }
    /// A player's finished games, added up.
    XiangqiPerformance {
        /// For each colour that they have had.
        totals: Array<Gd<XiangqiResults>>,
        /// The openings that cost them the most points against their usual score.
        weakest: Array<Gd<XiangqiResults>>,
        /// Red's openings and then Black's, each the commonest first.
        openings: Array<Gd<XiangqiResults>>,
    }
    /// A player's results with one colour.
    XiangqiResults {
        /// The player's side.
        side: GString,
        /// The `code` and `name` of the opening; empty in the sum of all games.
        opening: VarDictionary,
        /// The games that they won.
        wins: i64,
        /// Those that were drawn.
        draws: i64,
        /// Those that they lost.
        losses: i64,
        /// The share of the points that they took, from 0 to 1.
        score: f64,
    }
    /// How a file would read in one encoding.
    XiangqiPreview {
        /// For `XiangqiDatabase.read_as`.
        encoding: GString,
        /// Some of its words.
        text: GString,
    }
}

impl XiangqiReport {
    pub(super) fn of(report: Report) -> Gd<Self> {
        let word = |(name, problem): &(String, _)| format!("{name}: {}", wording::problem(problem));
        Gd::from_object(Self {
            is_changed: report.is_changed,
            is_cancelled: report.is_cancelled,
            read: report.read as i64,
            added: report.added as i64,
            flawed: report.flawed as i64,
            deleted: report.deleted.len() as i64,
            passed_over: report.passed_over.len() as i64,
            problems: strings(report.problems.iter().map(word)),
            misread: report.misread.map(|source| Gd::from_object(XiangqiSource { source })),
            change: Gd::from_object(XiangqiChange { undo: report.undo }),
        })
    }
}

impl XiangqiPerformance {
    pub(super) fn of(performance: Performance) -> Gd<Self> {
        let describe = |results: Results| {
            Gd::from_object(XiangqiResults {
                side: side_name(results.side).into(),
                opening: wording::describe_opening(Opening::with_code(&results.opening)),
                wins: results.wins.into(),
                draws: results.draws.into(),
                losses: results.losses.into(),
                score: results.score(),
            })
        };
        let [totals, weakest, openings] =
            [performance.totals, performance.weakest, performance.openings]
                .map(|list| list.into_iter().map(describe).collect());
        Gd::from_object(Self { totals, weakest, openings })
    }
}

impl XiangqiCollection {
    pub(super) fn of(collection: CollectionSummary) -> Gd<Self> {
        let own_name = match collection.id {
            CollectionId::MY_GAMES => Some(tr!("My games")),
            CollectionId::MY_STUDIES => Some(tr!("My studies")),
            _ => None,
        };
        Gd::from_object(Self {
            id: string(collection.id),
            is_own: own_name.is_some(),
            name: string(own_name.unwrap_or(collection.name)),
            games: collection.games as i64,
        })
    }
}

impl XiangqiExplorerMove {
    pub(super) fn of(
        position: &Position,
        mv: Move,
        notation: Notation,
        counts: [u32; 4],
    ) -> Gd<Self> {
        let [games, red, draws, black] = counts.map(i64::from);
        let (iccs, name) = (string(mv), string(notation.name(position, mv)));
        Gd::from_object(Self { iccs, name, games, red, draws, black })
    }
}
