//! A picture that has been searched for boards, for scripts.

use std::sync::Arc;

use godot::prelude::*;
use xiangqi_library::Problem;
use xiangqi_play::Job;
use xiangqi_vision::{MOST_BYTES, MOST_PIXELS, Picture, Point, ScanError};

use super::board::{Reading, XiangqiScannedBoard, to_image};
use crate::files::Place;
use crate::task::XiangqiTask;
use crate::wording::{self, tr};

/// A screenshot, a diagram or a photo, with the positions that were found in it.
#[derive(GodotClass)]
#[class(no_init, base = RefCounted)]
pub(crate) struct XiangqiPicture {
    /// In the order of reading a page. There may be none.
    #[var(no_set)]
    boards: Array<Gd<XiangqiScannedBoard>>,
    picture: Arc<Picture>,
}

#[godot_api]
impl XiangqiPicture {
    /// Gives the `XiangqiPicture` of a PNG, JPEG, WebP or GIF file.
    #[func]
    fn open(path: GString) -> Gd<XiangqiTask> {
        let place = Place::of(&path);
        let job = Job::start(|_| place.read(MOST_BYTES).map(|bytes| scan(&bytes)));
        XiangqiTask::of(job, |read| match read {
            Ok(scanned) => Self::of(scanned),
            Err(Problem::NotRecords(_)) => Err(describe(ScanError::TooManyBytes)),
            Err(problem) => Err(wording::problem(&problem)),
        })
    }

    /// The same for the content of such a file.
    #[func]
    fn from_bytes(bytes: PackedByteArray) -> Gd<XiangqiTask> {
        let bytes = bytes.to_vec();
        XiangqiTask::of(Job::start(move |_| scan(&bytes)), Self::of)
    }

    /// The whole picture, turned upright. A large one is made smaller.
    #[func]
    fn get_image(&self) -> Option<Gd<godot::classes::Image>> {
        to_image(self.picture.pixels())
    }

    /// Gives the `XiangqiScannedBoard` whose four outer points are these pixels of that image, in
    /// order round it.
    #[func]
    fn read_within(&self, corners: PackedVector2Array) -> Gd<XiangqiTask> {
        let Ok(corners) = <[Vector2; 4]>::try_from(corners.as_slice()) else {
            return XiangqiTask::refused(describe(ScanError::BadCorners));
        };
        let picture = Arc::clone(&self.picture);
        let job = Job::start(move |_| {
            let board =
                picture.read_within(corners.map(|corner| Point::new(corner.x, corner.y)))?;
            Ok(Reading::of(board, &picture))
        });
        XiangqiTask::of(job, |read| read.map(XiangqiScannedBoard::of).map_err(describe))
    }

    fn of(scanned: Result<(Picture, Vec<Reading>), ScanError>) -> Result<Gd<Self>, String> {
        let (picture, readings) = scanned.map_err(describe)?;
        let boards = readings.into_iter().map(XiangqiScannedBoard::of).collect();
        Ok(Gd::from_object(Self { boards, picture: Arc::new(picture) }))
    }
}

fn scan(bytes: &[u8]) -> Result<(Picture, Vec<Reading>), ScanError> {
    let picture = Picture::decode(bytes)?;
    let boards = picture.find_boards()?;
    let readings = boards.into_iter().map(|board| Reading::of(board, &picture)).collect();
    Ok((picture, readings))
}

fn describe(error: ScanError) -> String {
    match error {
        ScanError::TooManyBytes | ScanError::TooManyPixels => tr!(
            "A picture can have up to {size} MB and {millions} million pixels.",
            size = MOST_BYTES >> 20,
            millions = MOST_PIXELS / 1_000_000
        ),
        ScanError::NotAPicture => tr!("This is not a PNG, JPEG, WebP or GIF picture."),
        ScanError::BadCorners => tr!("The four corners must go round the board without crossing."),
        ScanError::Damaged(cause) | ScanError::Network(cause) => {
            tr!("The file could not be read ({cause}).", cause = cause)
        }
    }
}
