//! The player's ratings and puzzles, for scripts.

use godot::classes::{FileAccess, Time};
use godot::prelude::*;
use xiangqi_coach::{Standing, strength_for};
use xiangqi_play::{Listed, Puzzle, Store};
use xiangqi_rules::{Game, Position, RuleSet};

use crate::convert::{self, dictionary, optional, parse};
use crate::puzzle::XiangqiPuzzle;
use crate::storage::XiangqiStorage;
use crate::wording::{self, tr};

const LARGEST_FILE: u64 = 64 << 20;

/// Ratings, the streak, and which puzzle comes next. Ratings are on this app's own scale.
#[derive(GodotClass)]
#[class(no_init, base = RefCounted)]
pub(crate) struct XiangqiProgress {
    storage: Gd<XiangqiStorage>,
}

#[godot_api]
impl XiangqiProgress {
    /// The progress that `storage` keeps.
    #[func]
    fn open(storage: Gd<XiangqiStorage>) -> Gd<Self> {
        Gd::from_object(Self { storage })
    }

    /// The `play` and `puzzles` ratings after each game or puzzle, the `strength` of an even opponent
    /// or else 0, the losses, draws and wins as `results` for each level, the `streak` in days, whether
    /// `is_daily_solved`, and the number of puzzles `due` again.
    #[func]
    fn get_summary(&self) -> VarDictionary {
        let storage = self.storage.bind();
        let (journal, today) = (storage.store.journal(), today());
        let history = |it: &Standing| PackedFloat32Array::from(it.history());
        let results =
            journal.results().iter().map(|it| PackedInt32Array::from(it.map(|it| it as i32)));
        dictionary! {
            "play": history(journal.play()), "puzzles": history(journal.puzzles()),
            "strength": journal.play().rating().map_or(0.0, strength_for),
            "results": results.collect::<Array<_>>(), "streak": journal.streak(today) as i64,
            "is_daily_solved": journal.has_solved_daily(today),
            "due": journal.due_puzzles(Store::now()).len() as i64,
        }
    }

    /// Each theme's `id` and `name`, its `count` of puzzles, and how many are `solved`. The first is
    /// the empty theme, which has them all.
    #[func]
    fn list_themes(&self) -> Array<VarDictionary> {
        wording::themes().into_iter().map(|(id, name)| self.describe_theme(id, &name)).collect()
    }

    /// The first of those alone.
    #[func]
    fn get_totals(&self) -> VarDictionary {
        self.describe_theme("", "")
    }

    /// The themes that went wrong most, each with its `id` and `name`, and the puzzles `missed` and `tried`.
    #[func]
    fn list_missed_themes(&self) -> Array<VarDictionary> {
        let (storage, names) = (self.storage.bind(), wording::themes());
        let describe = |(id, missed, tried): (&str, u32, u32)| {
            let name = &names.iter().find(|it| it.0 == id)?.1;
            Some(dictionary! { "id": id, "name": name, "missed": missed, "tried": tried })
        };
        storage.store.journal().missed_themes().into_iter().filter_map(describe).collect()
    }

    /// An unsolved puzzle of a theme near the player's rating, other than the one with the id `before`.
    /// Null if there is none.
    #[func]
    fn next_puzzle(&self, theme: GString, before: GString) -> Option<Gd<XiangqiPuzzle>> {
        let next =
            Listed::next(&self.storage.bind().store, &theme.to_string(), &before.to_string());
        next?.puzzle().map(XiangqiPuzzle::of)
    }

    /// Today's puzzle.
    #[func]
    fn daily_puzzle(&self) -> Option<Gd<XiangqiPuzzle>> {
        Listed::of_day(today())?.puzzle().map(XiangqiPuzzle::of)
    }

    /// The missed puzzles and the mistakes from the player's games that are due again.
    #[func]
    fn due_puzzles(&self) -> Array<Gd<XiangqiPuzzle>> {
        Puzzle::due(&self.storage.bind().store, Store::now())
            .into_iter()
            .map(XiangqiPuzzle::of)
            .collect()
    }

    /// Records how a puzzle went. Call it after each verdict.
    #[func]
    fn record(&mut self, mut puzzle: Gd<XiangqiPuzzle>) {
        puzzle.bind_mut().attempt.record(&mut self.storage.bind_mut().store, today());
    }

    /// Has the player's mistake, as the coach explains it, come back as a puzzle on later days.
    #[func]
    fn remember(&mut self, explanation: VarDictionary) {
        let text = |name: &str| explanation.get(name).unwrap_or_default().stringify();
        let Ok(position) = parse::<Position>(&text("fen")) else { return };
        let legal = |name| parse(&text(name)).ok().filter(|&mv| position.is_legal(mv));
        if let Some((played, best)) = legal("move").zip(legal("best")) {
            let puzzle = Puzzle::retry(Game::new(position, RuleSet::Standard), played, best);
            puzzle.remember(&mut self.storage.bind_mut().store);
        }
    }

    /// Writes all progress to a file. Returns the error, if any.
    #[func]
    fn export(&self, path: GString) -> GString {
        let bytes = self.storage.bind().store.export_progress();
        optional(convert::write(&path, &bytes).err().map(wording::not_written))
    }

    /// Adds the progress in such a file to this. Returns the error, if any.
    #[func]
    fn import(&mut self, path: GString) -> GString {
        let file = FileAccess::open(&path, godot::classes::file_access::ModeFlags::READ);
        let result = match file {
            None => Err(format!("{:?}", FileAccess::get_open_error())),
            Some(file) if file.get_length() > LARGEST_FILE => {
                Err(tr!("The file is too large to open."))
            }
            Some(mut file) => {
                let length = file.get_length() as i64;
                let bytes = file.get_buffer(length);
                self.storage.bind_mut().store.import_progress(bytes.as_slice())
            }
        };
        optional(result.err().map(|it| tr!("The file could not be read ({cause}).", cause = it)))
    }

    fn describe_theme(&self, id: &str, name: &str) -> VarDictionary {
        let (storage, own) =
            (self.storage.bind(), Listed::all().iter().filter(|it| it.has_theme(id)));
        let solved = own.clone().filter(|it| storage.store.is_done(it.id)).count();
        dictionary! { "id": id, "name": name, "count": own.count() as i64, "solved": solved as i64 }
    }
}

/// The day by the device's own clock, counted from 1970.
fn today() -> i64 {
    let time = Time::singleton();
    time.get_unix_time_from_datetime_dict(&time.get_date_dict_from_system()).div_euclid(86_400)
}
