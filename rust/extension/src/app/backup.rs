//! Backing up and restoring, for scripts.

use std::fs::File;
use std::io::{BufReader, Cursor};

use godot::prelude::*;
use xiangqi_app::{Restore, RestoreError, Restored};
use xiangqi_library::Problem;
use xiangqi_play::{Job, Watch};
use xiangqi_records::limits::FILE_BYTES;

use super::storage::XiangqiStorage;
use crate::convert::{result_classes, strings};
use crate::files::Place;
use crate::task::XiangqiTask;
use crate::wording;

result_classes! {
    /// What `XiangqiBackup.restore` has done.
    XiangqiRestored {
        /// How many files were new to the library.
        added: i64,
        /// The names of the settings that it changed.
        settings: PackedStringArray,
        /// Each part of the backup that could not be restored, with the reason.
        problems: PackedStringArray,
    }
}

/// One file with the games, the library, the progress and the settings of a `XiangqiStorage`.
#[derive(GodotClass)]
#[class(no_init, base = RefCounted)]
pub(crate) struct XiangqiBackup;

#[godot_api]
impl XiangqiBackup {
    /// Writes a backup. The task's result is true.
    #[func]
    fn write(saves: Gd<XiangqiStorage>, path: GString) -> Gd<XiangqiTask> {
        let (backup, place) = (saves.bind().store.backup(), Place::of(&path));
        let job = Job::start(move |watch| {
            let go_on = |share| report(watch, share);
            if let Place::Path(path) = &place {
                return backup.save(path, &go_on).map_err(|error| error.to_string());
            }
            let mut bytes = Cursor::new(Vec::new());
            backup.write(&mut bytes, &go_on).map_err(|error| error.to_string())?;
            place.write(bytes.into_inner())
        });
        XiangqiTask::of(job, |written| written.map(|()| true).map_err(wording::not_written))
    }

    /// Adds a backup to what is here, and removes nothing. Gives a `XiangqiRestored`.
    #[func]
    fn restore(saves: Gd<XiangqiStorage>, path: GString) -> Gd<XiangqiTask> {
        let (restore, place) = (saves.bind().store.restore(), Place::of(&path));
        let saves = saves.instance_id();
        XiangqiTask::of(Job::start(move |watch| run(restore, place, watch)), move |result| {
            let result = result.map_err(|problem| wording::problem(&problem))?;
            let restored = result.map_err(wording::restore_error)?;
            let settings = match Gd::<XiangqiStorage>::try_from_instance_id(saves) {
                Ok(mut saves) => saves.bind_mut().store.finish_restore(&restored),
                Err(_) => Vec::new(),
            };
            let problems = restored.problems.iter().map(|(name, cause)| format!("{name}: {cause}"));
            Ok(Gd::from_object(XiangqiRestored {
                added: restored.added as i64,
                settings: strings(settings),
                problems: strings(problems),
            }))
        })
    }
}

/// The outer error is that the file cannot be read at all.
fn run(
    restore: Restore,
    place: Place,
    watch: &Watch,
) -> Result<Result<Restored, RestoreError>, Problem> {
    let go_on = |share| report(watch, share);
    Ok(match &place {
        Place::Path(path) => {
            let file = File::open(path).map_err(|error| Problem::Unreadable(error.to_string()))?;
            restore.run(BufReader::new(file), &go_on)
        }
        Place::Uri { .. } => restore.run(Cursor::new(place.read(FILE_BYTES)?), &go_on),
    })
}

fn report(watch: &Watch, share: f32) -> bool {
    watch.report(share);
    !watch.is_stopped()
}
