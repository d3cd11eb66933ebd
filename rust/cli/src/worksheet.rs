//! `xiangqi worksheet`: positions or games as a PDF to print.

use std::path::PathBuf;

use anyhow::ensure;
use xiangqi_print::{Fonts, Language, MOST_RECORDS, Paper, PrintError, Style};

use crate::convert::NotationName;
use crate::input::Source;
use crate::output::Destination;

macro_rules! font {
    ($name:literal) => {
        include_bytes!(concat!("../", env!("FONT_FOLDER"), "/", $name))
    };
}

static FONTS: Fonts<'_> =
    Fonts { latin: font!("sans.ttf"), han: font!("han.otf"), kai: font!("kai.ttf") };

#[derive(clap::Args)]
pub(crate) struct Arguments {
    #[command(flatten)]
    source: Source,
    /// Print whole games with their notes and diagrams, in place of positions to solve
    #[arg(long)]
    whole_games: bool,
    /// The heading of each page
    #[arg(long, default_value = "", hide_default_value = true)]
    title: String,
    /// The size of the pages
    #[arg(long, default_value = "a4", ignore_case = true)]
    paper: PaperName,
    /// The language of the headings
    #[arg(long, default_value = "en", value_parser = ["en", "zh_CN", "zh_TW", "vi"])]
    language: String,
    /// How moves are named [default: as the language's speakers do]
    #[arg(long, ignore_case = true)]
    notation: Option<NotationName>,
    /// Show letters on the pieces, in place of Chinese characters
    #[arg(long)]
    letters: bool,
    /// The file to write, which is replaced only on success [default: standard output]
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum PaperName {
    A4,
    Letter,
}

pub(crate) fn run(arguments: &Arguments) -> anyhow::Result<()> {
    let input = arguments.source.open()?;
    let mut destination = Destination::open(arguments.output.as_deref())?;
    ensure!(!destination.is_terminal(), "PDF is not text: name a file with -o");
    let mut records = Vec::new();
    input.for_each_game(|entry| {
        ensure!(records.len() < MOST_RECORDS, PrintError::TooLong);
        records.push(entry.record);
        Ok(())
    })?;
    let print = if arguments.whole_games { xiangqi_print::games } else { xiangqi_print::worksheet };
    let printout = print(&records, &style(arguments), FONTS)?;
    if !printout.missing.is_empty() {
        input.warn(format_args!("the fonts lack {:?}, so ? is printed", printout.missing));
    }
    destination.write(&printout.bytes)?;
    input.note_loss("a PDF cannot be read back");
    input.finish(destination)
}

fn style(arguments: &Arguments) -> Style {
    let mut style = Style::default();
    style.title.clone_from(&arguments.title);
    style.paper = match arguments.paper {
        PaperName::A4 => Paper::A4,
        PaperName::Letter => Paper::Letter,
    };
    style.language = Language::of(&arguments.language).unwrap_or_default();
    style.notation = arguments.notation.map_or(style.language.notation(), Into::into);
    style.has_letters = arguments.letters;
    style
}
