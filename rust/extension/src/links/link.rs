//! Links, for scripts.

use godot::prelude::*;
use qrcode::{Color, EcLevel, QrCode};
use xiangqi_app::{Link, LinkError, LinkKind};
use xiangqi_records::Record;

use crate::convert::{optional, string};
use crate::study::XiangqiStudy;
use crate::wording;

/// The white points that a reader needs around a QR code.
const QUIET_ZONE: usize = 4;
/// A denser code cannot be read from a phone's screen.
const WIDEST_CODE: usize = 121;

/// A position, a game or a puzzle as a link. The content is in the link itself, after its `#`.
#[derive(GodotClass)]
#[class(no_init, base = RefCounted)]
pub(crate) struct XiangqiLink {
    pub(super) content: Result<Link, LinkError>,
}

#[godot_api]
impl XiangqiLink {
    /// The link in a pasted message, or null if it has none. See `get_error`.
    #[func]
    fn find(text: GString) -> Option<Gd<Self>> {
        Link::find(&text.to_string()).map(|content| Gd::from_object(Self { content }))
    }

    /// A link to the whole study, with its variations and comments.
    #[func]
    fn to_game(study: Gd<XiangqiStudy>) -> Gd<Self> {
        Self::of(Link::sharing(LinkKind::Game, study.bind().study.record().clone()))
    }

    /// A link to the position at the study's cursor.
    #[func]
    fn to_position(study: Gd<XiangqiStudy>) -> Gd<Self> {
        let start = *study.bind().study.rest_of_line().start();
        Self::of(Link::sharing(LinkKind::Game, Record::new(start)))
    }

    /// The same position to be solved, with the rest of the line as its solution.
    #[func]
    fn to_puzzle(study: Gd<XiangqiStudy>) -> Gd<Self> {
        Self::of(Link::sharing(LinkKind::Puzzle, study.bind().study.rest_of_line()))
    }

    /// Why it cannot be read or is too long to be written, as a sentence; otherwise empty.
    #[func]
    fn get_error(&self) -> GString {
        optional(self.written("").err().map(wording::link_error))
    }

    /// `"game"`, `"puzzle"`, or `"move"` for a `XiangqiSlowGame`.
    #[func]
    fn get_kind(&self) -> GString {
        optional(self.content.as_ref().ok().map(|link| link.kind))
    }

    /// Its record, without any tag of the app's own.
    #[func]
    fn get_study(&self) -> Option<Gd<XiangqiStudy>> {
        let link = self.content.clone().ok()?;
        Some(XiangqiStudy::of(Link::sharing(link.kind, link.record).record, Vec::new()))
    }

    /// The link as text, which opens in the web app at the address `site`.
    #[func]
    fn get_text(&self, site: GString) -> GString {
        self.written(&site.to_string()).map(string).unwrap_or_default()
    }

    /// The same as a square QR code with its margin, a byte to a point: 0 for black and 255 for white.
    /// Empty if the link is too long for one.
    #[func]
    fn get_qr_code(&self, site: GString) -> PackedByteArray {
        let text = self.written(&site.to_string()).ok();
        let code = text.and_then(|text| QrCode::with_error_correction_level(text, EcLevel::L).ok());
        let Some(code) = code.filter(|code| code.width() <= WIDEST_CODE) else {
            return PackedByteArray::new();
        };
        let side = code.width() + 2 * QUIET_ZONE;
        let mut points = vec![u8::MAX; side * side];
        for (index, colour) in code.to_colors().into_iter().enumerate() {
            let (row, column) = (index / code.width(), index % code.width());
            if colour == Color::Dark {
                points[(row + QUIET_ZONE) * side + column + QUIET_ZONE] = 0;
            }
        }
        points.into()
    }
}

impl XiangqiLink {
    pub(super) fn of(link: Link) -> Gd<Self> {
        Gd::from_object(Self { content: Ok(link) })
    }

    fn written(&self, site: &str) -> Result<String, LinkError> {
        self.content.as_ref().map_err(|error| *error)?.write(site)
    }
}
