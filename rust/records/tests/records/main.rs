//! Every format and rule, on files that the tests make themselves.

mod articles;
mod binary;
mod damage;
mod dhtmlxq;
mod encodings;
mod fixtures;
mod limits;
mod marks;
mod mutation;
mod notation;
mod numbering;
mod pfc;
mod pgn;
mod plain_text;
mod reports;
mod sheet;
mod shown;
mod tree;
mod variants;

use xiangqi_records::{Collection, Entry, GameError, NodeId, Record, WarningKind};

fn read_all(bytes: impl Into<Vec<u8>>) -> Vec<Result<Entry, GameError>> {
    Collection::open(bytes).unwrap().games().collect()
}

/// The only game of a file.
#[track_caller]
fn read(bytes: impl Into<Vec<u8>>) -> Entry {
    let mut games = read_all(bytes);
    assert_eq!(games.len(), 1, "{games:#?}");
    games.remove(0).unwrap()
}

/// The only game of a file that gives no warning.
#[track_caller]
fn read_clean(bytes: impl Into<Vec<u8>>) -> Record {
    let entry = read(bytes);
    assert_eq!(entry.warnings, []);
    entry.record
}

fn kinds(entry: &Entry) -> Vec<WarningKind> {
    entry.warnings.iter().map(|warning| warning.kind.clone()).collect()
}

fn main_line(record: &Record) -> String {
    let moves = record.main_line().map(|node| record.move_at(node).unwrap().to_string());
    moves.collect::<Vec<_>>().join(" ")
}

/// Each game's main line, or its error.
fn main_lines(bytes: impl Into<Vec<u8>>) -> Vec<String> {
    let describe = |game: Result<Entry, GameError>| {
        game.map_or_else(|it| it.to_string(), |it| main_line(&it.record))
    };
    read_all(bytes).into_iter().map(describe).collect()
}

/// The whole tree, each move as its ply, its name and its comment.
fn outline(record: &Record) -> String {
    let describe = |node| {
        let mv = record.move_at(node).map(|mv| format!("{}:{mv}", record.ply(node).unwrap()));
        let comment =
            Some(record.comment(node)).filter(|it| !it.is_empty()).map(|it| format!("{{{it}}}"));
        mv.unwrap_or_default() + &comment.unwrap_or_default()
    };
    record.subtree(NodeId::ROOT).map(describe).collect::<Vec<_>>().join(" ").trim().to_owned()
}
