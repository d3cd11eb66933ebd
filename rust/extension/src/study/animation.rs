//! An animated GIF, for scripts.

use gif::{DisposalMethod, Encoder, Frame, Repeat};
use godot::classes::Image;
use godot::classes::image::Format;
use godot::prelude::*;

use crate::files;
use crate::task::XiangqiTask;

/// From 1 to 30: how few of the pixels the palette is chosen by.
const PALETTE_SPEED: i32 = 10;

/// An animated GIF in the making, from pictures of one size.
#[derive(GodotClass)]
#[class(init, base = RefCounted)]
pub(crate) struct XiangqiAnimation {
    encoder: Option<Encoder<Vec<u8>>>,
    previous: Vec<[u8; 4]>,
    size: (u16, u16),
}

#[godot_api]
impl XiangqiAnimation {
    /// Adds a picture that stays for so many seconds. False if it differs in size from the first.
    #[func]
    fn add_picture(&mut self, picture: Gd<Image>, seconds: f64) -> bool {
        self.add(picture.duplicate_resource(), seconds).is_some()
    }

    /// Writes the file. The animation is then empty again.
    #[func]
    fn save(&mut self, path: GString) -> Gd<XiangqiTask> {
        let bytes = self.encoder.take().and_then(|encoder| encoder.into_inner().ok());
        files::write(&path, || bytes.ok_or_else(|| "there is no picture".to_owned()))
    }

    /// Writes one picture as a PNG file.
    #[func]
    fn save_still(picture: Gd<Image>, path: GString) -> Gd<XiangqiTask> {
        let bytes = picture.save_png_to_buffer().to_vec();
        files::write(&path, || Ok(bytes))
    }

    fn add(&mut self, mut picture: Gd<Image>, seconds: f64) -> Option<()> {
        if picture.is_empty() || picture.is_compressed() {
            return None;
        }
        picture.clear_mipmaps();
        picture.convert(Format::RGBA8);
        let size = (picture.get_width().try_into().ok()?, picture.get_height().try_into().ok()?);
        if self.encoder.is_none() {
            let mut encoder = Encoder::new(Vec::new(), size.0, size.1, &[]).ok()?;
            encoder.set_repeat(Repeat::Infinite).ok()?;
            (self.encoder, self.size, self.previous) = (Some(encoder), size, Vec::new());
        }
        if size != self.size {
            return None;
        }
        let pixels = picture.get_data().as_slice().as_chunks::<4>().0.to_vec();
        let mut frame = changes(&self.previous, &pixels, size.0.into());
        (frame.delay, frame.dispose) = ((seconds * 100.0) as u16, DisposalMethod::Keep);
        self.previous = pixels;
        self.encoder.as_mut()?.write_frame(&frame).ok()
    }
}

/// The rectangle that differs, with all else in it transparent, so that a move takes few bytes.
fn changes(before: &[[u8; 4]], after: &[[u8; 4]], width: usize) -> Frame<'static> {
    let differs = |at: usize| before.get(at) != Some(&after[at]);
    let (mut left, mut right, mut top, mut bottom) = (width, 0, usize::MAX, 0);
    for at in (0..after.len()).filter(|&at| differs(at)) {
        (left, right) = (left.min(at % width), right.max(at % width));
        (top, bottom) = (top.min(at / width), at / width);
    }
    let (left, top) = (left.min(right), top.min(bottom));
    let places = (top..=bottom).flat_map(|y| (left..=right).map(move |x| y * width + x));
    let mut bytes: Vec<u8> =
        places.flat_map(|at| if differs(at) { after[at] } else { [0; 4] }).collect();
    let (columns, rows) = ((right - left + 1) as u16, (bottom - top + 1) as u16);
    let frame = Frame::from_rgba_speed(columns, rows, &mut bytes, PALETTE_SPEED);
    Frame { left: left as u16, top: top as u16, ..frame }
}
