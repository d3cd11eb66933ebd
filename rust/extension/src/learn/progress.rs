//! The player's ratings and puzzles, for scripts.

use godot::classes::Time;
use godot::prelude::*;
use xiangqi_coach::{Standing, strength_for};
use xiangqi_learn::{Listed, Progress, Puzzle};
use xiangqi_play::Job;

use crate::app::storage::XiangqiStorage;
use crate::convert::dictionary;
use crate::files::{self, Place};
use crate::learn::puzzle::XiangqiPuzzle;
use crate::task::XiangqiTask;
use crate::wording::{self, tr};

const LARGEST_FILE: usize = 64 << 20;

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
        let (journal, today) = (storage.store.progress().journal(), today());
        let history = |it: &Standing| PackedFloat32Array::from(it.history());
        let results =
            journal.results().iter().map(|it| PackedInt32Array::from(it.map(|it| it as i32)));
        dictionary! {
            "play": history(journal.play()), "puzzles": history(journal.puzzles()),
            "strength": journal.play().rating().map_or(0.0, strength_for),
            "results": results.collect::<Array<_>>(), "streak": journal.streak(today) as i64,
            "is_daily_solved": journal.has_solved_daily(today),
            "due": journal.due_puzzles(Progress::now()).len() as i64,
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
        storage
            .store
            .progress()
            .journal()
            .missed_themes()
            .into_iter()
            .filter_map(describe)
            .collect()
    }

    /// An unsolved puzzle of a theme near the player's rating, other than the one with the id `before`.
    /// Null if there is none.
    #[func]
    fn next_puzzle(&self, theme: GString, before: GString) -> Option<Gd<XiangqiPuzzle>> {
        let next = Listed::next(
            self.storage.bind().store.progress(),
            &theme.to_string(),
            &before.to_string(),
        );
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
        Puzzle::due(self.storage.bind().store.progress(), Progress::now())
            .into_iter()
            .map(XiangqiPuzzle::of)
            .collect()
    }

    /// Records how a puzzle went. Call it after each verdict.
    #[func]
    fn record(&mut self, mut puzzle: Gd<XiangqiPuzzle>) {
        self.storage
            .bind_mut()
            .store
            .change_progress(|progress| puzzle.bind_mut().attempt.record(progress, today()));
    }

    /// Writes all progress to a file.
    #[func]
    fn export(&self, path: GString) -> Gd<XiangqiTask> {
        let bytes = self.storage.bind().store.export_progress();
        files::write(&path, || Ok(bytes))
    }

    /// Adds the progress in such a file to this.
    #[func]
    fn import(&self, path: GString) -> Gd<XiangqiTask> {
        let (place, storage) = (Place::of(&path), self.storage.instance_id());
        XiangqiTask::of(Job::start(|_| place.read(LARGEST_FILE)), move |bytes| {
            let bytes = bytes.map_err(|problem| wording::problem(&problem))?;
            if let Ok(mut storage) = Gd::<XiangqiStorage>::try_from_instance_id(storage) {
                let imported = storage.bind_mut().store.import_progress(&bytes);
                imported
                    .map_err(|cause| tr!("The file could not be read ({cause}).", cause = cause))?;
            }
            Ok(true)
        })
    }

    fn describe_theme(&self, id: &str, name: &str) -> VarDictionary {
        let (storage, own) =
            (self.storage.bind(), Listed::all().iter().filter(|it| it.has_theme(id)));
        let solved = own.clone().filter(|it| storage.store.progress().is_done(it.id)).count();
        dictionary! { "id": id, "name": name, "count": own.count() as i64, "solved": solved as i64 }
    }
}

/// The day by the device's own clock, counted from 1970.
fn today() -> i64 {
    let time = Time::singleton();
    time.get_unix_time_from_datetime_dict(&time.get_date_dict_from_system()).div_euclid(86_400)
}
