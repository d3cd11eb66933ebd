//! All that the first release could tell of an app's folder, one fact a line.

use std::path::Path;
use std::time::Instant;

use xiangqi_app::{Librarian, Store};
use xiangqi_learn::composition_id;
use xiangqi_library::{Filter, Order, Problem};
use xiangqi_play::Board;
use xiangqi_records::{NodeId, Record};

/// The settings and the finished ids are listed by the caller, since a store cannot list them.
pub(crate) fn of(folder: &Path, settings: &[String], done: &[String]) -> Vec<String> {
    let mut store = Store::open(folder);
    let mut facts = Vec::new();
    let values = serde_json::to_value(store.settings()).unwrap();
    for name in settings {
        facts.push(format!("setting {name}: {}", values[name]));
    }
    facts.extend(done.iter().map(|id| format!("done {id}: {}", store.progress().is_done(id))));
    facts.extend(of_game(&store));
    facts.extend(of_library(&store.librarian()));
    store.flush();
    facts.push(format!("notices: {:?}", store.take_notices()));
    facts
}

fn of_game(store: &Store) -> Vec<String> {
    let Some(table) = store.saved_game().cloned() else { return Vec::new() };
    let (mut board, now) = (Board::default(), Instant::now());
    let players = table.seats().players.map(|player| player.name());
    let control = table.time_control().map(|it| (it.base, it.increment));
    let mut facts =
        vec![format!("game: {players:?} level {} {control:?}", table.seats().level.number())];
    facts.extend(of_record("game", &table.to_record()));
    board.start(table, now);
    let state = |board: &Board| {
        format!("{:?} {:?}", board.table().game().moves(), board.table().time_left(now))
    };
    facts.push(format!("game resumed: {}", state(&board)));
    facts.push(format!("game redone: {} {}", board.redo(now), state(&board)));
    facts.push(format!("game undone: {} {}", board.undo(now) && board.undo(now), state(&board)));
    facts
}

fn of_library(librarian: &Librarian) -> Vec<String> {
    let report = librarian.refresh().finish().unwrap().unwrap();
    // The release told of a file's bad games only when it imported them.
    let is_clean = report.gameless.is_empty()
        && report.problems.iter().all(|(_, problem)| matches!(problem, Problem::BadGame(_)));
    let (mut facts, mut names) = (vec![format!("library lists cleanly: {is_clean}")], Vec::new());
    let mut games = librarian.find(Filter::default(), Order::Natural).finish().unwrap().unwrap();
    for row in 0..games.found().len() {
        let opened = librarian.open_listed(&games, row).finish().unwrap();
        let game = games.summary(row).unwrap();
        // Games without a name are those that the release misread, which may now read better.
        if game.red.is_empty() {
            continue;
        }
        // The release's unsaved analysis is now a study in the library.
        let is_draft = game.red.starts_with("Draft");
        let label = if is_draft { "draft".into() } else { format!("library {}", game.red) };
        let shown =
            [&game.black, &game.event, &game.date, &game.result, &composition_id(&game.start)];
        facts.push(format!("{label}: {shown:?} {} plies, study {}", game.plies, game.is_study));
        facts.extend(opened.iter().flat_map(|opened| of_record(&label, &opened.record)));
        names.extend((!is_draft).then_some(game.red));
    }
    names.sort();
    facts.push(format!("library shows: {names:?}"));
    facts
}

fn of_record(label: &str, record: &Record) -> Vec<String> {
    let mut facts = vec![format!("{label}: {} moves from {}", record.move_count(), record.start())];
    facts.extend(record.tags().iter().map(|(name, value)| format!("{label} {name}: {value}")));
    let nodes = record.subtree(NodeId::ROOT).map(|node| {
        let mv = record.move_at(node).map(|mv| mv.to_string()).unwrap_or_default();
        let notes = match (record.comment(node), record.glyphs(node)) {
            ("", []) => String::new(),
            notes => format!("{notes:?}"),
        };
        format!("{}.{mv}{notes}", record.ply(node).unwrap())
    });
    facts.push(format!("{label} tree: {}", nodes.collect::<Vec<_>>().join(" ")));
    facts
}
