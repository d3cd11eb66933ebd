//! `xiangqi convert`: any record to another format.

use std::path::PathBuf;

use anyhow::ensure;
use serde::{Serialize, Serializer};
use xiangqi_records::{NodeId, Notation, Opening, Record, Tags, Target};

use crate::input::Source;
use crate::output::Destination;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    #[command(flatten)]
    source: Source,
    /// The format to write
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    to: To,
    /// How PGN names the moves
    #[arg(long, default_value = "chinese", ignore_case = true)]
    notation: NotationName,
    /// Leave out evaluations, arrows, clock times and other marks that only programs read
    #[arg(long)]
    no_marks: bool,
    /// The file to write, which is replaced only on success [default: standard output]
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum To {
    /// Everything, as UTF-8 text
    Pgn,
    /// The same in GBK, for older Chinese programs
    PgnGbk,
    /// Code for forums and web pages
    Dhtmlxq,
    /// One game, for 象棋演播室 and the programs that read its files
    Xqf,
    /// Each game's start position
    Fen,
    /// A line for each game, with tags, start_fen, moves, final_fen, nodes and opening
    Json,
}

/// The values of `--notation`.
#[derive(Clone, Copy, clap::ValueEnum)]
pub(crate) enum NotationName {
    /// 炮二平五 马８进７
    Chinese,
    /// 炮二平五 馬８進７
    Traditional,
    /// C2.5 H8+7
    Wxf,
    /// h2e2 h9g7, which PGN spells H2-E2 H9-G7
    Iccs,
    /// P2-5 M8.7
    Vietnamese,
}

impl From<NotationName> for Notation {
    fn from(name: NotationName) -> Self {
        match name {
            NotationName::Chinese => Self::SimplifiedChinese,
            NotationName::Traditional => Self::TraditionalChinese,
            NotationName::Wxf => Self::Wxf,
            NotationName::Iccs => Self::Iccs,
            NotationName::Vietnamese => Self::Vietnamese,
        }
    }
}

pub(crate) fn run(arguments: &Arguments) -> anyhow::Result<()> {
    let (input, to) = (arguments.source.open()?, arguments.to);
    let mut destination = Destination::open(arguments.output.as_deref())?;
    if destination.is_terminal() {
        ensure!(to != To::Xqf, "XQF is not text: name a file with -o");
        input.hide_progress();
    }
    let (mut games, mut games_with_moves) = (0, 0);
    input.for_each_game(|mut entry| {
        if arguments.no_marks {
            let marked = entry.record.clone();
            entry.record.remove_marks();
            if entry.record != marked {
                input.note_loss("--no-marks leaves out evaluations or other marks");
            }
        }
        let record = &entry.record;
        games += 1;
        games_with_moves += usize::from(record.move_count() > 0);
        let target = match to {
            To::Fen => {
                if *record != Record::new(*record.start()) {
                    input.note_loss("FEN holds no tags, moves or comments");
                }
                return destination.write(format!("{}\n", record.start()).as_bytes());
            }
            To::Json => {
                input.note_loss("JSON is a summary, and cannot be read back");
                return destination.write(&json_line(record)?);
            }
            To::Xqf if games > 1 => return Ok(()),
            To::Xqf => Target::Xqf,
            To::Dhtmlxq => Target::DhtmlXq,
            To::Pgn => Target::Pgn(arguments.notation.into()),
            To::PgnGbk => Target::PgnGbk(arguments.notation.into()),
        };
        let output = record.write(target);
        for loss in &output.losses {
            input.warn_of_loss(format_args!("game {}: {loss}", entry.bookmark.number()));
        }
        destination.write(&output.bytes)
    })?;
    if to == To::Xqf && games > 1 {
        input.warn_of_loss(format_args!("XQF holds one game, so only the first of {games} is written; choose another with --game"));
    } else if to == To::Fen && games_with_moves > 0 {
        input.warn_of_loss(format_args!(
            "FEN holds only the start, so the moves of {games_with_moves} game(s) are left out"
        ));
    }
    input.finish(destination)
}

#[derive(Serialize)]
struct Summary<'a> {
    #[serde(serialize_with = "in_order")]
    tags: &'a Tags,
    start_fen: String,
    moves: Vec<String>,
    final_fen: String,
    nodes: usize,
    opening: Option<Named>,
}

#[derive(Serialize)]
struct Named {
    code: &'static str,
    name: &'static str,
}

fn in_order<S: Serializer>(tags: &&Tags, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(tags.iter())
}

pub(crate) fn json_line(record: &Record) -> serde_json::Result<Vec<u8>> {
    let end = record.position(record.main_line().last().unwrap_or(NodeId::ROOT));
    let moves = record.main_line().filter_map(|node| record.move_at(node));
    let mut line = serde_json::to_vec(&Summary {
        tags: record.tags(),
        start_fen: record.start().to_string(),
        moves: moves.map(|mv| mv.to_string()).collect(),
        final_fen: end.map_or(*record.start(), |position| position.setup()).to_string(),
        nodes: record.move_count(),
        opening: Opening::of(record)
            .map(|opening| Named { code: opening.code(), name: opening.name("zh_CN") }),
    })?;
    line.push(b'\n');
    Ok(line)
}
