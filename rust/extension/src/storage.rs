//! The app's folder, for scripts.

use std::time::Instant;

use godot::prelude::*;
use serde_json::Value;
use xiangqi_play::{Librarian, Rebuildable, Store, StudyHome};
use xiangqi_records::Record;

use crate::convert::{self, string, strings};
use crate::database::XiangqiDatabase;
use crate::game_main::GameMain;
use crate::library::XiangqiLibrary;
use crate::study::{XiangqiStudy, add_tags};
use crate::wording;

/// Settings, progress, and the game and study in progress, kept in a folder.
///
/// Files are replaced in one step, damaged ones are set aside, and several running copies of an app
/// can share the folder. Nothing here fails: show what `take_notices` returns.
#[derive(GodotClass)]
#[class(no_init, base = RefCounted)]
pub(crate) struct XiangqiStorage {
    pub(crate) store: Store,
    rebuildable: Rebuildable,
    /// What was wrong with single settings at the start, until that has been told.
    setting_faults: Vec<String>,
}

#[godot_api]
impl XiangqiStorage {
    /// Opens a folder, such as `"user://"`.
    #[func]
    fn open(folder: GString) -> Gd<Self> {
        let root = convert::path(&folder);
        let store = Store::open(root.clone());
        let rebuildable = Rebuildable::among_saves(&root, &store.library_folder());
        Gd::from_object(Self { setting_faults: store.setting_faults(), store, rebuildable })
    }

    /// Keeps the library's index and the endgame tables in `folder`, such as `OS.get_cache_dir()` on a
    /// phone, and deletes them from their old places. Call it before the library is opened.
    #[func]
    fn use_cache(&mut self, folder: GString) {
        self.rebuildable.move_to(&convert::path(&folder));
    }

    /// Where to keep the endgame tables.
    #[func]
    fn get_endgames_folder(&self) -> GString {
        string(self.rebuildable.endgames.display())
    }

    fn librarian(&self) -> Librarian {
        Librarian::with_index_in(self.store.library_folder(), self.rebuildable.index.clone())
    }

    /// The library of played and imported games in this folder.
    #[func]
    fn open_library(&self) -> Gd<XiangqiLibrary> {
        XiangqiLibrary::of(self.librarian())
    }

    /// The same library, with its collections, search and explorer.
    #[func]
    fn open_database(&self) -> Gd<XiangqiDatabase> {
        XiangqiDatabase::of(self.librarian())
    }

    /// Where this running copy keeps its game with another device.
    #[func]
    fn get_network_file(&self) -> GString {
        string(self.store.network_file().display())
    }

    /// Sentences about what has gone wrong since the last call.
    #[func]
    fn take_notices(&mut self) -> PackedStringArray {
        let faults = self.setting_faults.drain(..);
        let faults = faults
            .map(|it| wording::tr!("A setting has its default for now ({cause}).", cause = it));
        strings(faults.chain(self.store.take_notices().iter().map(wording::notice)))
    }

    /// Waits until all that was saved is on disk.
    #[func]
    fn flush(&mut self) {
        self.store.flush();
    }

    /// Like `flush`, and says whether anything could not be saved. That is tried again every two
    /// seconds, and when the storage is freed.
    #[func]
    fn has_unsaved(&self) -> bool {
        self.store.has_unsaved()
    }

    /// A setting's value, or null if there is no such setting.
    #[func]
    fn get_setting(&self, name: GString) -> Variant {
        self.store.setting(&name.to_string()).as_ref().map(to_variant).unwrap_or_default()
    }

    /// Changes and saves a setting. An unknown name or an impossible value is an error.
    #[func]
    fn set_setting(&mut self, name: GString, value: Variant) {
        if let Err(error) = self.store.set_setting(&name.to_string(), to_json(&value)) {
            godot_error!("set_setting: {error}");
        }
    }

    /// Whether the puzzle or lesson `id` has been finished.
    #[func]
    fn is_done(&self, id: GString) -> bool {
        self.store.is_done(&id.to_string())
    }

    /// Records a finished puzzle or lesson.
    #[func]
    fn mark_done(&mut self, id: GString) {
        self.store.mark_done(&id.to_string());
    }

    /// Saves the board's game in the background, with PGN `tags` such as the players' names.
    /// `GameMain.resume` brings it back.
    #[func]
    fn save_game(&mut self, board: Gd<GameMain>, tags: VarDictionary) {
        let mut record = board.bind().board().table().to_save(Instant::now());
        add_tags(&mut record, &tags);
        self.store.save_game(record);
    }

    /// Moves the saved game to the library, if it has any moves.
    #[func]
    fn file_game(&mut self) {
        self.store.file_game();
    }

    /// Saves a study in the library, in the background. Call it after each edit. One that did not come
    /// from the library joins *My studies*, once it differs from what `open_study` saw.
    #[func]
    fn save_study(&mut self, mut study: Gd<XiangqiStudy>) {
        let home = self.home_of(&mut study.bind_mut(), |record| Record::new(*record.start()));
        self.store.save_study(&home, study.bind().study.record().clone());
    }

    /// Says that a study is now on the analysis board, before any edit is made to it.
    #[func]
    fn open_study(&mut self, mut study: Gd<XiangqiStudy>) {
        let home = self.home_of(&mut study.bind_mut(), Record::clone);
        self.store.note_study(&home);
    }

    /// The id, for `XiangqiDatabase.open`, of the study that was last opened; or empty. One to which
    /// nothing was added is not in the library.
    #[func]
    fn get_last_study(&self) -> GString {
        convert::optional(self.store.last_study())
    }

    /// Gives a study that has no place in the library one, where `unedited` is not worth filing.
    fn home_of(&self, study: &mut XiangqiStudy, unedited: fn(&Record) -> Record) -> StudyHome {
        let begin = || self.store.begin_study(unedited(study.study.record()));
        let home = study.home.clone().unwrap_or_else(begin);
        study.home.insert(home).clone()
    }
}

fn to_variant(value: &Value) -> Variant {
    match value {
        Value::Bool(flag) => flag.to_variant(),
        Value::Number(number) => number.as_i64().unwrap_or_default().to_variant(),
        Value::String(text) => string(text).to_variant(),
        Value::Object(map) => {
            let mut dictionary = VarDictionary::new();
            map.iter().for_each(|(name, value)| dictionary.set(name.as_str(), &to_variant(value)));
            dictionary.to_variant()
        }
        Value::Null | Value::Array(_) => Variant::nil(),
    }
}

fn to_json(value: &Variant) -> Value {
    let entries = |map: VarDictionary| {
        map.iter_shared().map(|(name, it)| (name.to_string(), it.to_string())).collect()
    };
    (value.try_to::<bool>().map(Value::from))
        .or_else(|_| value.try_to::<i64>().map(Value::from))
        .or_else(|_| value.try_to::<VarDictionary>().map(entries))
        .unwrap_or_else(|_| value.to_string().into())
}
