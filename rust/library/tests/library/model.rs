//! Drives the library at random, and holds it against a plain model after every step.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::{Duration, SystemTime};

use fastrand::Rng;
use xiangqi_library::{CollectionId, Database, Editor, GameSet, Order, Source, Summary, Undo};

use crate::editing::{comments, note};
use crate::{TestLibrary, copy_over, filter, games};

const FIRST_MOVES: [&str; 5] = ["a3a4", "c3c4", "e3e4", "g3g4", "i3i4"];

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum State {
    #[default]
    Kept,
    Deleted,
    /// Deleted by undoing its import.
    Withdrawn,
    Erased,
}

#[derive(Clone, Debug, Default)]
struct Game {
    state: State,
    home: Option<CollectionId>,
    notes: BTreeSet<String>,
}

/// What an undo does to the model, if the game is still as its action left it.
enum Reversal {
    State { game: String, from: State, to: State },
    Home { game: String, from: Option<CollectionId>, to: Option<CollectionId> },
}

struct World {
    rng: Rng,
    /// Its library is one running copy, and `other` is the second.
    fixture: TestLibrary,
    other: Database,
    /// By Red's name, which no two share.
    games: BTreeMap<String, Game>,
    /// The games of each file that was copied into the library by hand, and of each that was imported.
    copied: BTreeMap<String, Vec<String>>,
    imported: BTreeMap<String, Vec<String>>,
    collections: [CollectionId; 2],
    editors: Vec<(String, Editor)>,
    undos: Vec<(Undo, Vec<Reversal>)>,
    serial: usize,
}

impl World {
    fn new(seed: u64) -> Self {
        let mut fixture = TestLibrary::new();
        let collections =
            ["One", "Two"].map(|name| fixture.library.create_collection(name).unwrap());
        Self {
            rng: Rng::with_seed(seed),
            other: Database::open(fixture.path("library")).unwrap(),
            fixture,
            games: BTreeMap::new(),
            copied: BTreeMap::new(),
            imported: BTreeMap::new(),
            collections,
            editors: Vec::new(),
            undos: Vec::new(),
            serial: 0,
        }
    }

    fn step(&mut self) -> &'static str {
        if self.rng.bool() {
            std::mem::swap(&mut self.fixture.library, &mut self.other);
        }
        type Action = (&'static str, fn(&mut World) -> Option<()>);
        let actions: [Action; 16] = [
            ("import", Self::import),
            ("rewrite a file", Self::rewrite),
            ("rewrite a file", Self::rewrite),
            ("rename a file", Self::rename),
            ("edit", Self::edit),
            ("edit", Self::edit),
            ("delete", |world| world.change_state(State::Kept, State::Deleted)),
            ("delete", |world| world.change_state(State::Kept, State::Deleted)),
            ("restore", |world| world.change_state(State::Deleted, State::Kept)),
            ("erase", Self::erase),
            ("move", Self::move_game),
            ("move", Self::move_game),
            ("undo", Self::undo),
            ("jump the clock", Self::jump_clock),
            ("sync", Self::sync),
            ("kill", Self::kill),
        ];
        let (name, action) = actions[self.rng.usize(..actions.len())];
        action(self);
        name
    }

    fn fresh_name(&mut self, prefix: &str) -> String {
        self.serial += 1;
        format!("{prefix}{}", self.serial)
    }

    fn new_games(&mut self) -> Vec<String> {
        let names: Vec<_> = (0..self.rng.usize(1..4)).map(|_| self.fresh_name("g")).collect();
        self.games.extend(names.iter().map(|name| (name.clone(), Game::default())));
        names
    }

    fn listed(&mut self, is_deleted: bool) -> Vec<Summary> {
        self.fixture.sorted(Order::Natural, |it| it.is_deleted = is_deleted)
    }

    fn pick(&mut self, state: State) -> Option<Summary> {
        let mut listed = self.listed(state != State::Kept);
        listed.retain(|game| self.games[&game.red].state == state);
        self.rng.choice(listed)
    }

    /// A new source, or one that has grown at its top.
    fn import(&mut self) -> Option<()> {
        let name = format!("source{}.pgn", self.rng.usize(..3));
        let (new, old) = (self.new_games(), self.imported.remove(&name).unwrap_or_default());
        let mut reversals = Vec::new();
        for name in new.iter().chain(&old) {
            let game = self.games.get_mut(name)?;
            let (from, to) = match game.state {
                State::Kept if new.contains(name) => (State::Kept, State::Withdrawn),
                State::Withdrawn => (State::Kept, State::Withdrawn),
                State::Erased => (State::Deleted, State::Erased),
                _ => continue,
            };
            game.state = from;
            reversals.push(Reversal::State { game: name.clone(), from, to });
        }
        let all = [new, old].concat();
        let report = self.fixture.add(&name, games(&all.join(" ")));
        assert!(report.problems.is_empty(), "{report:?}");
        self.imported.insert(name, all);
        self.undos.push((report.undo, reversals));
        Some(())
    }

    /// Adds games to a file in the library, shuffles it and perhaps changes a tag in all of them.
    fn rewrite(&mut self) -> Option<()> {
        let name = format!("file{}.pgn", self.rng.usize(..4));
        let mut all = [self.new_games(), self.copied.remove(&name).unwrap_or_default()].concat();
        self.rng.shuffle(&mut all);
        let round = format!("[Round \"{}\"]\n[Red", self.rng.usize(..2));
        self.fixture
            .write(&format!("library/{name}"), games(&all.join(" ")).replace("[Red", &round));
        self.copied.insert(name, all);
        Some(())
    }

    fn rename(&mut self) -> Option<()> {
        let from = self.rng.choice(self.copied.keys())?.clone();
        let to = Some(format!("file{}.pgn", self.rng.usize(..4)))
            .filter(|to| !self.copied.contains_key(to))?;
        let library = self.fixture.path("library");
        fs::rename(library.join(&from), library.join(&to)).unwrap();
        let all = self.copied.remove(&from)?;
        self.copied.insert(to, all);
        Some(())
    }

    /// In a game that is newly opened, or in one that has been open through other changes.
    fn edit(&mut self) -> Option<()> {
        if self.editors.is_empty() || self.rng.bool() {
            let game = self.pick(State::Kept)?;
            self.editors.push((game.red, self.fixture.library.open_game(game.id).unwrap().1));
        }
        let (text, index) = (self.fresh_name("note") + ".", self.rng.usize(..self.editors.len()));
        let (name, editor) = &mut self.editors[index];
        let mv = FIRST_MOVES[self.rng.usize(..FIRST_MOVES.len())];
        let record = editor.record();
        let node = record
            .children(xiangqi_records::NodeId::ROOT)
            .find(|&node| record.move_at(node) == mv.parse().ok());
        let comment = format!("{}\n{text}", node.map_or("", |node| record.comment(node)));
        note(editor, mv, comment.trim());
        let game = self.games.get_mut(name)?;
        game.notes.insert(text);
        game.state = State::Kept;
        Some(())
    }

    fn change_state(&mut self, before: State, after: State) -> Option<()> {
        let game = self.pick(before)?;
        let (library, ids) = (&mut self.fixture.library, GameSet::from_iter([game.id]));
        let undo =
            if after == State::Kept { library.restore(&ids) } else { library.delete(&ids, None) };
        self.games.get_mut(&game.red)?.state = after;
        self.undos.push((
            undo.unwrap(),
            vec![Reversal::State { game: game.red, from: after, to: before }],
        ));
        Some(())
    }

    fn erase(&mut self) -> Option<()> {
        let game = self.pick(State::Deleted)?;
        self.fixture.library.erase(&GameSet::from_iter([game.id])).unwrap();
        let erased = self.games.get_mut(&game.red)?;
        (erased.state, erased.notes) = (State::Erased, BTreeSet::new());
        self.editors.retain(|(name, _)| *name != game.red);
        let library = self.fixture.path("library");
        self.copied.retain(|name, _| library.join(name).exists());
        // What the other device holds of it would come back as its notes, if it were imported again.
        _ = fs::remove_dir_all(self.fixture.path("device"));
        // A source that is erased whole is forgotten.
        self.imported
            .retain(|_, all| all.iter().any(|name| self.games[name].state != State::Erased));
        Some(())
    }

    fn move_game(&mut self) -> Option<()> {
        let (game, home) = (self.pick(State::Kept)?, self.collections[self.rng.usize(..2)]);
        let undo =
            self.fixture.library.move_games(&GameSet::from_iter([game.id]), None, home).unwrap();
        let to = self.games.get_mut(&game.red)?.home.replace(home);
        self.undos.push((undo, vec![Reversal::Home { game: game.red, from: Some(home), to }]));
        Some(())
    }

    /// Any earlier action, and not only the last.
    fn undo(&mut self) -> Option<()> {
        let (undo, reversals) = self.undos.swap_remove(self.rng.choice(0..self.undos.len())?);
        self.fixture.library.undo(&undo).unwrap();
        for reversal in reversals {
            match reversal {
                Reversal::State { game, from, to } if self.games[&game].state == from => {
                    self.games.get_mut(&game)?.state = to;
                }
                Reversal::Home { game, from, to } if self.games[&game].home == from => {
                    self.games.get_mut(&game)?.home = to;
                }
                _ => {}
            }
        }
        Some(())
    }

    /// Leaves what a program would leave that ran with its clock years wrong.
    fn jump_clock(&mut self) -> Option<()> {
        let years = Duration::from_secs(self.rng.u64(1..40) * 365 * 86_400);
        let time =
            if self.rng.bool() { SystemTime::now() + years } else { SystemTime::now() - years };
        let files =
            fs::read_dir(self.fixture.path("library")).unwrap().map(|file| file.unwrap().path());
        for path in files.filter(|path| path.is_file() && self.rng.bool()) {
            fs::File::options().append(true).open(path).unwrap().set_modified(time).unwrap();
        }
        let stamp = time.duration_since(SystemTime::UNIX_EPOCH).unwrap().as_millis();
        let fact = format!(r#"[{stamp},{{"name":["00000000000000ff","Unused"]}}]"#);
        let line = format!("{:08x} {fact}\n", crc32fast::hash(fact.as_bytes()));
        self.fixture.write(&format!("library/.catalogue/{stamp}-v2.txt"), line);
        Some(())
    }

    /// Another device sends back the catalogue and the edits that it was sent some time ago.
    fn sync(&mut self) -> Option<()> {
        let (library, device) = (self.fixture.path("library"), self.fixture.path("device"));
        if device.exists() {
            copy_over(&device, &library);
            return fs::remove_dir_all(device).ok();
        }
        copy_over(&library, &device);
        self.copied.keys().for_each(|name| fs::remove_file(device.join(name)).unwrap());
        Some(())
    }

    /// Ends both programs, perhaps in the middle of an import or with a damaged index.
    fn kill(&mut self) -> Option<()> {
        let doomed = Source::Bytes("doomed.pgn".into(), crate::large(20).into());
        let calls = std::cell::Cell::new(self.rng.usize(..15));
        let die = |_| {
            calls.replace(calls.get().saturating_sub(1)) > 0
                || std::panic::resume_unwind(Box::new(()))
        };
        let import =
            std::panic::AssertUnwindSafe(|| self.fixture.library.import(vec![doomed], &die));
        assert!(std::panic::catch_unwind(import).is_err());
        self.editors.clear();
        self.undos.clear();
        self.other = Database::open(self.fixture.path("elsewhere")).unwrap();
        self.fixture.library = self.other.another().unwrap();
        let index = self.fixture.path("library/.index/games.sqlite");
        let mut bytes = fs::read(&index).unwrap();
        let start = self.rng.usize(..bytes.len() * 2);
        bytes.iter_mut().skip(start).take(4096).for_each(|byte| *byte = 0);
        fs::write(index, bytes).unwrap();
        self.other = Database::open(self.fixture.path("library")).unwrap();
        self.fixture.library = Database::open(self.fixture.path("library")).unwrap();
        Some(())
    }

    fn differences(&mut self) -> Vec<String> {
        let problems = self.fixture.refresh().problems;
        let mut found: Vec<_> = problems.iter().map(|problem| format!("{problem:?}")).collect();
        let mut expected = BTreeSet::new();
        for (name, game) in self.games.iter().filter(|(_, game)| game.state != State::Erased) {
            let notes = Vec::from_iter(&game.notes);
            expected.insert(format!(
                "{name} {} {:?} {notes:?}",
                game.state != State::Kept,
                game.home
            ));
        }
        for is_deleted in [false, true] {
            let hits = self
                .fixture
                .library
                .find(&filter(|it| it.is_deleted = is_deleted), Order::Natural)
                .unwrap();
            let listed = self.fixture.library.summaries(&hits, 0..hits.len()).unwrap();
            for (game, entry) in
                listed.into_iter().flatten().zip(self.fixture.library.read_all(&hits))
            {
                let home = Some(game.collection).filter(|home| self.collections.contains(home));
                let notes = BTreeSet::from_iter(comments(&entry.unwrap().record));
                let line =
                    format!("{} {is_deleted} {home:?} {:?}", game.red, Vec::from_iter(notes));
                found.extend((!expected.remove(&line)).then(|| format!("unexpected: {line}")));
            }
        }
        found.extend(expected.into_iter().map(|line| format!("missing: {line}")));
        found
    }
}

/// `XIANGQI_SEEDS` asks for more.
#[test]
fn every_acknowledged_change_stays_with_its_game() {
    for seed in 0..std::env::var("XIANGQI_SEEDS").map_or(6, |count| count.parse().unwrap()) {
        let (mut world, mut steps) = (World::new(seed), Vec::new());
        for _ in 0..80 {
            steps.push(world.step());
            let differences = world.differences();
            assert!(differences.is_empty(), "seed {seed}, after {steps:?}: {differences:#?}");
        }
    }
}

/// The test runs itself as a second program, which works until it is killed.
#[test]
fn a_real_kill_loses_nothing_that_was_acknowledged() {
    const NAME: &str = "model::a_real_kill_loses_nothing_that_was_acknowledged";
    if let Some(folder) = std::env::var_os("XIANGQI_VICTIM") {
        return work_for_ever(Database::open(folder).unwrap());
    }
    let (mut fixture, mut rng) = (TestLibrary::new(), Rng::with_seed(1));
    for _ in 0..8 {
        let mut victim = Command::new(std::env::current_exe().unwrap());
        victim
            .args([NAME, "--exact", "--nocapture"])
            .env("XIANGQI_VICTIM", fixture.path("library"));
        let mut victim = victim.stdout(Stdio::piped()).spawn().unwrap();
        let lines = BufReader::new(victim.stdout.take().unwrap()).lines().map_while(Result::ok);
        let mut done = lines.filter_map(|line| Some(line.split_once("done ")?.1.to_owned()));
        let mut acknowledged: Vec<_> = done.by_ref().take(2).collect();
        std::thread::sleep(Duration::from_micros(rng.u64(..40_000)));
        victim.kill().and_then(|()| victim.wait()).unwrap();
        acknowledged.extend(done);
        assert!(acknowledged.len() >= 2 && fixture.refresh().problems.is_empty());
        for name in acknowledged {
            let listed: Vec<_> =
                fixture.all().into_iter().filter(|game| game.red == name).collect();
            assert!(matches!(&listed[..], [game] if game.collection == CollectionId::MY_STUDIES));
            assert_eq!(fixture.comments(&name), ["first", "second"]);
        }
    }
}

fn work_for_ever(mut library: Database) {
    for number in 0.. {
        let name = format!("p{}x{number}", std::process::id());
        let report = library
            .import(vec![Source::Bytes(format!("{name}.pgn"), games(&name).into())], &|_| true);
        let game =
            library.find(&filter(|it| it.among = Some(report.games.clone())), Order::Natural);
        let mut editor = library.open_game(game.unwrap().id(0).unwrap()).unwrap().1;
        note(&mut editor, "a3a4", "first");
        library.move_games(&report.games, None, CollectionId::MY_STUDIES).unwrap();
        note(&mut editor, "c3c4", "second");
        println!("done {name}");
    }
}
