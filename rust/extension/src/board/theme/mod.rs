//! The look and sound of a board.

mod built_in;

use std::cell::OnceCell;

use godot::classes::{AudioStream, Font, Texture2D};
use godot::prelude::*;
use xiangqi_rules::{Kind, Piece, Side};

use crate::ADDON;
use crate::convert::{parse, side_name};

/// The look and sound of a Xiangqi board.
///
/// To make your own, start from `built_in` or duplicate a theme in `addons/xiangqi/themes`. Textures
/// may have any resolution: the board fits them to its size. A change shows at once.
#[derive(GodotClass)]
#[class(tool, init, base = Resource)]
pub(crate) struct BoardTheme {
    /// The bare wood, 93 wide to 107 high. The lines are drawn over it.
    #[export]
    #[var(set)]
    board: Option<Gd<Texture2D>>,
    /// A blank stone with its shadow, drawn under every face. Faces that are whole stones need none.
    #[export]
    #[var(set)]
    pub(crate) stone: Option<Gd<Texture2D>>,
    /// The font of the river's inscription and the file numbers. Without one they are left out.
    #[export]
    #[var(set)]
    font: Option<Gd<Font>>,
    /// The words in the river: half of the characters on the left, and half on the right.
    #[export]
    #[var(set)]
    #[init(val = "楚河漢界".into())]
    inscription: GString,

    /// Whether Red's files are numbered 1 to 9 like Black's, for people who cannot read 一 to 九.
    #[export]
    #[var(set)]
    western_numerals: bool,

    /// The grid and its lettering.
    #[export_group(name = "Colors")]
    #[export]
    #[var(set)]
    #[init(val = Color::from_rgba8(0x5c, 0x34, 0x14, 0xff))]
    line_color: Color,
    /// The selection box and legal destinations.
    #[export]
    #[var(set)]
    #[init(val = Color::from_rgba8(0x14, 0x73, 0x4a, 0xff))]
    selection_color: Color,
    /// Both ends of the last move.
    #[export]
    #[var(set)]
    #[init(val = Color::from_rgba8(0x1f, 0x6f, 0xc0, 0xb0))]
    last_move_color: Color,
    /// Check, the cause of a refusal, and a looming forfeit.
    #[export]
    #[var(set)]
    #[init(val = Color::from_rgba8(0xe0, 0x1b, 0x12, 0xff))]
    alert_color: Color,
    /// Arrows, highlights and the keyboard's cursor.
    #[export]
    #[var(set)]
    #[init(val = Color::from_rgba8(0x17, 0x52, 0xb8, 0xff))]
    arrow_color: Color,

    /// The face of Red's general.
    #[export_group(name = "Red faces", prefix = "red_")]
    #[export]
    #[var(set)]
    red_general: Option<Gd<Texture2D>>,
    /// The face of Red's advisor.
    #[export]
    #[var(set)]
    red_advisor: Option<Gd<Texture2D>>,
    /// The face of Red's elephant.
    #[export]
    #[var(set)]
    red_elephant: Option<Gd<Texture2D>>,
    /// The face of Red's horse.
    #[export]
    #[var(set)]
    red_horse: Option<Gd<Texture2D>>,
    /// The face of Red's chariot.
    #[export]
    #[var(set)]
    red_chariot: Option<Gd<Texture2D>>,
    /// The face of Red's cannon.
    #[export]
    #[var(set)]
    red_cannon: Option<Gd<Texture2D>>,
    /// The face of Red's soldier.
    #[export]
    #[var(set)]
    red_soldier: Option<Gd<Texture2D>>,
    /// The back of Red's covered stones in Jieqi. Without one they have the add-on's own.
    #[export]
    #[var(set)]
    red_back: Option<Gd<Texture2D>>,

    /// The face of Black's general.
    #[export_group(name = "Black faces", prefix = "black_")]
    #[export]
    #[var(set)]
    black_general: Option<Gd<Texture2D>>,
    /// The face of Black's advisor.
    #[export]
    #[var(set)]
    black_advisor: Option<Gd<Texture2D>>,
    /// The face of Black's elephant.
    #[export]
    #[var(set)]
    black_elephant: Option<Gd<Texture2D>>,
    /// The face of Black's horse.
    #[export]
    #[var(set)]
    black_horse: Option<Gd<Texture2D>>,
    /// The face of Black's chariot.
    #[export]
    #[var(set)]
    black_chariot: Option<Gd<Texture2D>>,
    /// The face of Black's cannon.
    #[export]
    #[var(set)]
    black_cannon: Option<Gd<Texture2D>>,
    /// The face of Black's soldier.
    #[export]
    #[var(set)]
    black_soldier: Option<Gd<Texture2D>>,
    /// The back of Black's covered stones in Jieqi. Without one they have the add-on's own.
    #[export]
    #[var(set)]
    black_back: Option<Gd<Texture2D>>,

    /// A quiet move.
    #[export_group(name = "Sounds")]
    #[export]
    #[var(set)]
    move_sound: Option<Gd<AudioStream>>,
    /// A capture.
    #[export]
    #[var(set)]
    capture_sound: Option<Gd<AudioStream>>,
    /// A move that turns a covered stone over.
    #[export]
    #[var(set)]
    reveal_sound: Option<Gd<AudioStream>>,
    /// A move that gives check.
    #[export]
    #[var(set)]
    check_sound: Option<Gd<AudioStream>>,
    /// The end of the game.
    #[export]
    #[var(set)]
    end_sound: Option<Gd<AudioStream>>,

    usual_backs: [OnceCell<Option<Gd<Texture2D>>>; 2],
    base: Base<Resource>,
}

/// Setters that emit `changed`, so that boards follow their theme. gdext wants them in the primary block.
macro_rules! setters {
    ($($setter:ident($field:ident: $($type:tt)+);)*) => {
        #[godot_api]
        impl BoardTheme {$(
            /// Sets the property of this name, and emits `changed` if it differs.
            #[func]
            fn $setter(&mut self, value: $($type)+) {
                if self.$field != value {
                    self.$field = value;
                    self.base_mut().emit_changed();
                }
            }
        )*}
    };
}

setters! {
    set_board(board: Option<Gd<Texture2D>>);
    set_stone(stone: Option<Gd<Texture2D>>);
    set_font(font: Option<Gd<Font>>);
    set_inscription(inscription: GString);
    set_western_numerals(western_numerals: bool);
    set_line_color(line_color: Color);
    set_selection_color(selection_color: Color);
    set_last_move_color(last_move_color: Color);
    set_alert_color(alert_color: Color);
    set_arrow_color(arrow_color: Color);
    set_red_general(red_general: Option<Gd<Texture2D>>);
    set_red_advisor(red_advisor: Option<Gd<Texture2D>>);
    set_red_elephant(red_elephant: Option<Gd<Texture2D>>);
    set_red_horse(red_horse: Option<Gd<Texture2D>>);
    set_red_chariot(red_chariot: Option<Gd<Texture2D>>);
    set_red_cannon(red_cannon: Option<Gd<Texture2D>>);
    set_red_back(red_back: Option<Gd<Texture2D>>);
    set_red_soldier(red_soldier: Option<Gd<Texture2D>>);
    set_black_general(black_general: Option<Gd<Texture2D>>);
    set_black_advisor(black_advisor: Option<Gd<Texture2D>>);
    set_black_elephant(black_elephant: Option<Gd<Texture2D>>);
    set_black_horse(black_horse: Option<Gd<Texture2D>>);
    set_black_chariot(black_chariot: Option<Gd<Texture2D>>);
    set_black_cannon(black_cannon: Option<Gd<Texture2D>>);
    set_black_back(black_back: Option<Gd<Texture2D>>);
    set_black_soldier(black_soldier: Option<Gd<Texture2D>>);
    set_move_sound(move_sound: Option<Gd<AudioStream>>);
    set_capture_sound(capture_sound: Option<Gd<AudioStream>>);
    set_reveal_sound(reveal_sound: Option<Gd<AudioStream>>);
    set_check_sound(check_sound: Option<Gd<AudioStream>>);
    set_end_sound(end_sound: Option<Gd<AudioStream>>);
}

#[godot_api(secondary)]
impl BoardTheme {
    /// The width of a stone's texture in pitches, which leaves a margin for its shadow.
    #[func]
    fn get_stone_span() -> f32 {
        1.125
    }

    /// The face for a FEN letter, upper case for Red, or the back for `X` and `x`. Null for any other
    /// text.
    #[func]
    fn get_face(&self, letter: GString) -> Option<Gd<Texture2D>> {
        let letter = parse(&letter).ok()?;
        match Side::ALL.into_iter().find(|side| side.cover_letter() == letter) {
            Some(side) => self.back(side),
            None => self.face(Piece::from_letter(letter)?),
        }
    }

    pub(crate) fn picture(&self, piece: Piece, is_covered: bool) -> Option<Gd<Texture2D>> {
        if is_covered { self.back(piece.side) } else { self.face(piece) }
    }

    /// The add-on's backs are loaded only for Jieqi. They are kept, since a canvas does not hold on
    /// to what it draws.
    fn back(&self, side: Side) -> Option<Gd<Texture2D>> {
        let load = || try_load(&format!("{ADDON}/art/backs/{}.svg", side_name(side))).ok();
        let own = [&self.red_back, &self.black_back][side.index()].clone();
        own.or_else(|| self.usual_backs[side.index()].get_or_init(load).clone())
    }

    fn face(&self, piece: Piece) -> Option<Gd<Texture2D>> {
        let faces = match piece.kind {
            Kind::General => [&self.red_general, &self.black_general],
            Kind::Advisor => [&self.red_advisor, &self.black_advisor],
            Kind::Elephant => [&self.red_elephant, &self.black_elephant],
            Kind::Horse => [&self.red_horse, &self.black_horse],
            Kind::Chariot => [&self.red_chariot, &self.black_chariot],
            Kind::Cannon => [&self.red_cannon, &self.black_cannon],
            Kind::Soldier => [&self.red_soldier, &self.black_soldier],
        };
        faces[piece.side.index()].clone()
    }
}
