//! The app's folder, for scripts.

use godot::prelude::*;
use xiangqi_app::{Bookmark, Store, StudyHome};
use xiangqi_records::Record;

use crate::board::GameMain;
use crate::convert::{self, index, string, strings};
use crate::library::database::XiangqiDatabase;
use crate::library::games::XiangqiGames;
use crate::study::XiangqiStudy;
use crate::task::XiangqiTask;
use crate::wording::{self, tr};

/// Settings, progress, and the game and study in progress, kept in a folder.
///
/// Files are written in the background and replaced in one step, damaged ones are set aside, and
/// several running copies of an app can share the folder. Nothing here fails: show what
/// `take_notices` returns.
#[derive(GodotClass)]
#[class(no_init, base = RefCounted)]
pub(crate) struct XiangqiStorage {
    pub(crate) store: Store,
}

#[godot_api]
impl XiangqiStorage {
    /// Opens a folder, such as `"user://"`, for whichever of its `XiangqiPlayers` played last.
    #[func]
    fn open(folder: GString) -> Gd<Self> {
        Gd::from_object(Self { store: Store::open(convert::path(&folder)) })
    }

    /// Keeps the library's index and the endgame tables in `folder`, such as `OS.get_cache_dir()` on a
    /// phone, and deletes them from their old places. Call it before the library is opened.
    #[func]
    fn use_cache(&mut self, folder: GString) {
        self.store.use_cache(&convert::path(&folder));
    }

    /// Where to keep the endgame tables.
    #[func]
    fn get_endgames_folder(&self) -> GString {
        string(self.store.endgames_folder().display())
    }

    /// The library of played and imported games in this folder.
    #[func]
    fn open_database(&self) -> Gd<XiangqiDatabase> {
        XiangqiDatabase::of(self.store.librarian())
    }

    /// Where this running copy keeps its game with another device.
    #[func]
    fn get_network_file(&self) -> GString {
        string(self.store.network_file().display())
    }

    /// Sets out the game that the settings describe for another device, ready to be hosted.
    #[func(gd_self)]
    fn prepare_to_host(this: Gd<Self>, mut board: Gd<GameMain>) {
        let table = this.bind().store.game_to_host();
        board.bind_mut().sit_down(table);
    }

    /// Sentences about what has gone wrong since the last call.
    #[func]
    fn take_notices(&mut self) -> PackedStringArray {
        strings(self.store.take_notices().iter().map(wording::notice))
    }

    /// Finishes once every change so far is on disk, with the result true, or fails if one could not
    /// be saved. That is tried again every two seconds, and when the storage is freed.
    #[func]
    fn wait_until_saved(&self) -> Gd<XiangqiTask> {
        XiangqiTask::of(self.store.start_flush(), |is_saved| {
            if is_saved {
                Ok(true)
            } else {
                Err(tr!(
                    "Your latest changes could not be saved. Free some space, or they are lost."
                ))
            }
        })
    }

    /// The same at once, holding up the caller. It is for the moment when a phone puts the app in the
    /// background, after which there may be no other frame.
    #[func]
    fn flush(&self) {
        self.store.flush();
    }

    /// Whether the puzzle or lesson `id` has been finished.
    #[func]
    fn is_done(&self, id: GString) -> bool {
        self.store.progress().is_done(&id.to_string())
    }

    /// Remembers a row as the place in its collection, once `XiangqiDatabase.open_row` has read it.
    #[func]
    fn set_bookmark(&mut self, mut games: Gd<XiangqiGames>, row: i64) {
        if let Some(game) = games.bind_mut().list.summary(index(row)) {
            let bookmark = Bookmark { collection: game.collection, game: game.id };
            self.store.change_settings(|settings| settings.bookmarks.mark(bookmark));
        }
    }

    /// Whether `XiangqiDatabase.open_bookmark` has a place to go to.
    #[func]
    fn has_bookmark(&self) -> bool {
        self.store.settings().bookmarks.last().is_some()
    }

    /// Saves a study in the library, in the background. Call it after each edit. One that did not come
    /// from the library joins *My studies*, once it differs from what `open_study` saw.
    #[func]
    fn save_study(&mut self, mut study: Gd<XiangqiStudy>) {
        let home = self.home_of(&mut study.bind_mut(), |record| Record::new(*record.start()));
        self.store.save_study(&home, study.bind().study.record().clone());
    }

    /// Saves a study from the library that is not on the analysis board.
    #[func]
    fn save_edit(&self, study: Gd<XiangqiStudy>) {
        let study = study.bind();
        if let Some(home) = &study.home {
            self.store.save_edit(home, study.study.record().clone());
        }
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
