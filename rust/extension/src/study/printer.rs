//! Worksheets and games as PDF, for scripts.

use godot::prelude::*;
use xiangqi_play::Job;
use xiangqi_print::{Fonts, Language, MOST_PAGES, MOST_RECORDS, Paper, PrintError, Style};
use xiangqi_records::Record;

use super::XiangqiStudy;
use crate::convert::{self, string};
use crate::files::Place;
use crate::task::XiangqiTask;
use crate::wording::{self, tr};

/// How to print, for its own `print_study` and for `XiangqiDatabase.print_games`.
///
/// The result of printing is a string of the characters that no font has, which is mostly empty.
#[derive(GodotClass)]
#[class(init, base = RefCounted)]
pub(crate) struct XiangqiPrinter {
    /// Whether to print positions to solve with their answers, and not whole games.
    #[var]
    is_worksheet: bool,
    /// The heading of each page.
    #[var]
    title: GString,
    /// `"a4"` or `"letter"`.
    #[var]
    paper: GString,
    /// `"en"`, `"zh_CN"`, `"zh_TW"` or `"vi"`. Any other prints in English.
    #[var]
    language: GString,
    /// Named as in `GameMain.get_moves`.
    #[var]
    #[init(val = "wxf".into())]
    notation: GString,
    /// Whether the pieces show letters in place of characters.
    #[var]
    has_letters: bool,
    /// The `data` of the font for Latin text.
    #[var]
    latin_font: PackedByteArray,
    /// The same for Chinese text.
    #[var]
    han_font: PackedByteArray,
    /// The same for the pieces.
    #[var]
    kai_font: PackedByteArray,
}

/// Why a printout was not written.
pub(crate) enum Failure {
    NotPrinted(PrintError),
    NotWritten(String),
}

#[godot_api]
impl XiangqiPrinter {
    /// Writes a study as a PDF file. A worksheet has the position at its cursor, with the moves from
    /// there as the answer.
    #[func]
    fn print_study(&self, study: Gd<XiangqiStudy>, path: GString) -> Gd<XiangqiTask> {
        let study = &study.bind().study;
        let record = if self.is_worksheet { study.rest() } else { study.record().clone() };
        let print = self.to_file(&path);
        XiangqiTask::of(Job::start(move |_| print(&[record])), describe)
    }

    /// For a job.
    pub(crate) fn to_file(
        &self,
        path: &GString,
    ) -> impl FnOnce(&[Record]) -> Result<String, Failure> + Send + use<> {
        let mut style = Style::default();
        style.title = self.title.to_string();
        style.paper = if self.paper == "letter" { Paper::Letter } else { Paper::A4 };
        style.language = Language::of(&self.language.to_string()).unwrap_or_default();
        style.notation = convert::notation(&self.notation);
        style.has_letters = self.has_letters;
        let print = if self.is_worksheet { xiangqi_print::worksheet } else { xiangqi_print::games };
        let [latin, han, kai] =
            [&self.latin_font, &self.han_font, &self.kai_font].map(PackedByteArray::to_vec);
        let place = Place::of(path);
        move |records| {
            let fonts = Fonts { latin: &latin, han: &han, kai: &kai };
            let printout = print(records, &style, fonts).map_err(Failure::NotPrinted)?;
            place.write(printout.bytes).map_err(Failure::NotWritten)?;
            Ok(printout.missing)
        }
    }
}

pub(crate) fn describe(printed: Result<String, Failure>) -> Result<GString, String> {
    match printed {
        Ok(missing) => Ok(string(missing)),
        Err(Failure::NotPrinted(PrintError::TooLong)) => Err(tr!(
            "A printout holds up to {count} records on {pages} pages.",
            count = MOST_RECORDS,
            pages = MOST_PAGES
        )),
        Err(Failure::NotPrinted(error)) => Err(wording::not_written(error)),
        Err(Failure::NotWritten(cause)) => Err(wording::not_written(cause)),
    }
}
