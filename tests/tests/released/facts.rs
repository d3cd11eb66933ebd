//! All that the released API can tell of an app's folder, one fact a line.

use std::path::Path;
use std::time::Instant;

use xiangqi_play::{Board, Finished, Library, Store};
use xiangqi_records::{NodeId, Record};
use xiangqi_tests::wait_for;

/// The settings and the finished ids are listed by the caller, since a store cannot list them.
pub(crate) fn of(folder: &Path, settings: &[String], done: &[String]) -> Vec<String> {
    let mut store = Store::open(folder);
    let mut facts = Vec::new();
    for name in settings {
        facts.push(format!("setting {name}: {}", store.setting(name).unwrap_or_default()));
    }
    facts.extend(done.iter().map(|id| format!("done {id}: {}", store.is_done(id))));
    facts.extend(of_game(&mut store));
    store.flush();
    facts.extend(of_library(Library::new(store.library_folder())));
    store.flush();
    facts.push(format!("notices: {:?}", store.take_notices()));
    facts
}

fn of_game(store: &mut Store) -> Vec<String> {
    let Some(table) = store.load_game() else { return Vec::new() };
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

fn of_library(mut library: Library) -> Vec<String> {
    library.refresh();
    let listing = wait_for("the listing", || library.poll());
    let is_clean = matches!(&listing, Finished::Listing(problems) if problems.is_empty());
    let (mut facts, mut names) = (vec![format!("library lists cleanly: {is_clean}")], Vec::new());
    for row in 0..library.row_count() {
        let game = library.row(row).unwrap().clone();
        // Games without a name are those that the release misread, which may now read better.
        if game.red.is_empty() {
            continue;
        }
        // The release's unsaved analysis is now a study in the library.
        let is_draft = game.red.starts_with("Draft");
        let label = if is_draft { "draft".into() } else { format!("library {}", game.red) };
        let shown = [&game.black, &game.event, &game.date, &game.result, &game.puzzle_id];
        facts.push(format!("{label}: {shown:?} {} plies, study {}", game.plies, game.is_study));
        library.open(row);
        if let Finished::Opening(entry) = wait_for("a game", || library.poll()) {
            facts.extend(entry.iter().flat_map(|entry| of_record(&label, &entry.record)));
        }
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
