//! Finds each character in the fonts, and embeds the glyphs that were used.

use std::collections::{BTreeMap, BTreeSet};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Write;

use flate2::{Compression, write::ZlibEncoder};
use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Filter, Finish, Name, Pdf, Rect, Ref, Str};
use subsetter::GlyphRemapper;
use ttf_parser::{Face, GlyphId};

use crate::PrintError;

const IDENTITY: SystemInfo<'_> =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };
/// What each font is called within a page, in the order of [`Fonts`]'s fields.
pub(crate) const NAMES: [&str; 3] = ["Latin", "Han", "Kai"];

/// The content of three OpenType files. A character that one lacks is taken from the others.
#[derive(Clone, Copy)]
pub struct Fonts<'a> {
    /// For text in Latin letters.
    pub latin: &'a [u8],
    /// For Chinese text.
    pub han: &'a [u8],
    /// For the characters on the pieces.
    pub kai: &'a [u8],
}

/// Which fonts come first.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Family {
    Text,
    Kai,
}

struct Font<'a> {
    data: &'a [u8],
    face: Face<'a>,
    remapper: GlyphRemapper,
    /// By their numbers in the subset: the character and its width in ems.
    used: BTreeMap<u16, (char, f32)>,
}

pub(crate) struct FontSet<'a> {
    fonts: Vec<Font<'a>>,
    pub(crate) missing: BTreeSet<char>,
}

impl<'a> FontSet<'a> {
    pub(crate) fn new(fonts: Fonts<'a>) -> Result<Self, PrintError> {
        let open = |data| {
            let face = Face::parse(data, 0).map_err(|_| PrintError::BadFont)?;
            Ok(Font { data, face, remapper: GlyphRemapper::new(), used: BTreeMap::new() })
        };
        let fonts = [fonts.latin, fonts.han, fonts.kai].into_iter().map(open);
        Ok(Self { fonts: fonts.collect::<Result<_, _>>()?, missing: BTreeSet::new() })
    }

    /// In ems.
    pub(crate) fn width(&self, text: &str, family: Family) -> f32 {
        let glyphs = text.chars().map(|c| self.find(c, family).unwrap_or_else(|| self.stand_in()));
        glyphs.map(|(font, glyph)| self.fonts[font].advance(glyph)).sum()
    }

    /// The stretches of `text` that share a font: its index, and two bytes for each glyph.
    pub(crate) fn encode(&mut self, text: &str, family: Family) -> Vec<(usize, Vec<u8>)> {
        let mut runs: Vec<(usize, Vec<u8>)> = Vec::new();
        for c in text.chars() {
            let found = self.find(c, family);
            if found.is_none() {
                self.missing.insert(c);
            }
            let (index, glyph) = found.unwrap_or_else(|| self.stand_in());
            let font = &mut self.fonts[index];
            let (number, width) = (font.remapper.remap(glyph.0), font.advance(glyph));
            font.used.entry(number).or_insert((found.map_or('?', |_| c), width));
            match runs.last_mut() {
                Some((last, bytes)) if *last == index => bytes.extend(number.to_be_bytes()),
                _ => runs.push((index, number.to_be_bytes().into())),
            }
        }
        runs
    }

    /// Writes the fonts that were used, and gives each one's name and object.
    pub(crate) fn embed(
        &self,
        pdf: &mut Pdf,
        next: &mut Ref,
    ) -> Result<Vec<(&'static str, Ref)>, PrintError> {
        let used = NAMES.into_iter().zip(&self.fonts).filter(|(_, font)| !font.used.is_empty());
        used.map(|(name, font)| Ok((name, font.embed(name, pdf, next)?))).collect()
    }

    fn find(&self, c: char, family: Family) -> Option<(usize, GlyphId)> {
        let order = if family == Family::Kai { [2, 0, 1] } else { [0, 1, 2] };
        order.into_iter().find_map(|font| Some((font, self.fonts[font].face.glyph_index(c)?)))
    }

    fn stand_in(&self) -> (usize, GlyphId) {
        self.find('?', Family::Text).unwrap_or_default()
    }
}

impl Font<'_> {
    fn advance(&self, glyph: GlyphId) -> f32 {
        f32::from(self.face.glyph_hor_advance(glyph).unwrap_or(0)) / self.em()
    }

    fn em(&self) -> f32 {
        self.face.units_per_em().into()
    }

    fn embed(&self, name: &str, pdf: &mut Pdf, next: &mut Ref) -> Result<Ref, PrintError> {
        let [font, descendant, descriptor, unicode, file] = [(); 5].map(|()| next.bump());
        let subset =
            subsetter::subset(self.data, 0, &self.remapper).map_err(|_| PrintError::BadFont)?;
        let (name, is_cff) = (self.subset_name(name), self.data.starts_with(b"OTTO"));
        let name = Name(name.as_bytes());
        pdf.type0_font(font)
            .base_font(name)
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(descendant)
            .to_unicode(unicode);

        let mut glyphs = pdf.cid_font(descendant);
        glyphs.subtype(if is_cff { CidFontType::Type0 } else { CidFontType::Type2 });
        glyphs.base_font(name).system_info(IDENTITY).font_descriptor(descriptor);
        if !is_cff {
            glyphs.cid_to_gid_map_predefined(Name(b"Identity"));
        }
        let (mut widths, mut characters) = (glyphs.widths(), UnicodeCmap::new(name, IDENTITY));
        for (&number, &(character, width)) in &self.used {
            widths.consecutive(number, [width * 1000.0]);
            characters.pair(number, character);
        }
        widths.finish();
        glyphs.finish();
        pdf.cmap(unicode, &characters.finish());

        let scaled = |units: i16| f32::from(units) * 1000.0 / self.em();
        let ttf_parser::Rect { x_min, y_min, x_max, y_max } = self.face.global_bounding_box();
        let mut about = pdf.font_descriptor(descriptor);
        about.name(name).flags(FontFlags::SYMBOLIC).italic_angle(0.0).stem_v(80.0);
        about.bbox(Rect::new(scaled(x_min), scaled(y_min), scaled(x_max), scaled(y_max)));
        about.ascent(scaled(self.face.ascender())).descent(scaled(self.face.descender()));
        about.cap_height(scaled(self.face.capital_height().unwrap_or(self.face.ascender())));
        if is_cff {
            about.font_file3(file);
        } else {
            about.font_file2(file);
        }
        about.finish();

        let packed = deflate(&subset);
        let mut stream = pdf.stream(file, &packed);
        stream.filter(Filter::FlateDecode);
        if is_cff {
            stream.pair(Name(b"Subtype"), Name(b"OpenType"));
        } else {
            stream.pair(Name(b"Length1"), subset.len() as i32);
        }
        Ok(font)
    }

    /// PDF wants six capitals in front that differ from one subset to another.
    fn subset_name(&self, name: &str) -> String {
        let mut hasher = DefaultHasher::new();
        self.used.values().map(|&(character, _)| character).collect::<String>().hash(&mut hasher);
        let letters =
            Hasher::finish(&hasher).to_le_bytes().map(|byte| char::from(b'A' + byte % 26));
        format!("{}+Xiangqi{name}", String::from_iter(&letters[..6]))
    }
}

pub(crate) fn deflate(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(bytes).and_then(|()| encoder.finish()).expect("writing to memory cannot fail")
}
