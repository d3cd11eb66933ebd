//! Trouble with files and outside engines, in words. The system's own reasons stay as it gives them.

use xiangqi_app::Notice;
use xiangqi_engine::EngineError;
use xiangqi_library::Problem;
use xiangqi_records::{GameError, Loss, OpenError, Warning, WarningKind};

use super::refusals::move_error;
use super::{fault, fen_error, tr};

pub(crate) fn notice(notice: &Notice) -> String {
    match notice {
        Notice::BadSetting(cause) => {
            tr!("A setting has its default for now ({cause}).", cause = cause)
        }
        Notice::SetAside { path, cause } => {
            tr!(
                "A saved file could not be read ({cause}). It is kept as {path}.",
                cause = cause,
                path = path.display()
            )
        }
        Notice::Mended { path, .. } => {
            tr!(
                "Your progress file was damaged, and all that could be read is restored. It is kept as {path}.",
                path = path.display()
            )
        }
        Notice::NotSaved { path, cause } => {
            tr!(
                "Could not save {path} ({cause}). You can go on playing.",
                cause = cause,
                path = path.display()
            )
        }
    }
}

pub(crate) fn not_written(cause: impl std::fmt::Display) -> String {
    tr!("The file could not be written ({cause}).", cause = cause)
}

pub(crate) fn problem(problem: &Problem) -> String {
    match problem {
        Problem::Unreadable(cause) => tr!("The file could not be read ({cause}).", cause = cause),
        Problem::NotKept(cause) => not_written(cause),
        Problem::SetAside(path) => {
            tr!("It holds no readable game, and is kept as {path}.", path = path.display())
        }
        Problem::DamagedCatalogue(path) => {
            tr!(
                "Some of your deletions and moves could not be read. The damaged file is kept as {path}.",
                path = path.display()
            )
        }
        Problem::ZipTooLarge => tr!("This zip unpacks to too much. Unpack it, and add its files."),
        Problem::DoubtfulNames => tr!("The names of its files may be garbled."),
        Problem::BadGame(error) => game_error(error),
        Problem::NotRecords(OpenError::Empty) => tr!("The file is empty."),
        Problem::NotRecords(OpenError::TooLarge | OpenError::UnpacksTooLarge) => {
            tr!("The file is too large to open.")
        }
        Problem::NotRecords(OpenError::DamagedHeader { .. }) => {
            tr!("The data is cut short or damaged.")
        }
        Problem::NotRecords(OpenError::UnknownEncoding) => flaw(&WarningKind::UndecodableText),
        Problem::NotRecords(_) => tr!("No game or position was found in it."),
    }
}

pub(crate) fn library_error(error: &xiangqi_library::Error) -> String {
    match error {
        xiangqi_library::Error::NoSuchGame => tr!("The game is no longer in the library."),
        xiangqi_library::Error::Cancelled => tr!("Cancelled."),
        other => tr!("The library could not do that ({cause}).", cause = other),
    }
}

pub(crate) fn game_error(error: &GameError) -> String {
    placed(error.game, None, error.line, "", &error.kind)
}

pub(crate) fn record_warning(warning: &Warning) -> String {
    placed(warning.game, warning.move_number, warning.line, &warning.text, &warning.kind)
}

fn placed(
    game: usize,
    move_number: Option<u32>,
    line: Option<usize>,
    text: &str,
    kind: &WarningKind,
) -> String {
    let mut place = vec![tr!("Game {number}", number = game)];
    place.extend(move_number.map(|number| tr!("move {number}", number = number)));
    place.extend(line.map(|number| tr!("line {number}", number = number)));
    place.extend((!text.is_empty()).then(|| format!("“{text}”")));
    format!("{}: {}", place.join(", "), flaw(kind))
}

fn flaw(kind: &WarningKind) -> String {
    match kind {
        WarningKind::BadMove(error) => {
            tr!("{cause} The line is kept up to this move.", cause = move_error(*error))
        }
        WarningKind::AmbiguousMove => tr!("Two pieces fit this move; the front one is taken."),
        WarningKind::OtherSideStarts(_) => {
            tr!("The FEN gives the turn to the other side; the first move decides.")
        }
        WarningKind::UnplayableStart(why) => fault(*why),
        WarningKind::BadFen(error) => fen_error(error),
        WarningKind::BadBoard => tr!("The start position is missing or damaged."),
        WarningKind::NotAGame => tr!("No game or position was found in it."),
        WarningKind::StrayText => tr!("This is not a move, and is kept as a comment."),
        WarningKind::Unused => {
            tr!("The moves or the position here are not read as part of the game.")
        }
        WarningKind::BadTag => tr!("This tag is incomplete and is left out."),
        WarningKind::UnclosedComment => tr!("A comment is never closed."),
        WarningKind::UnbalancedVariation => tr!("The brackets of a variation do not match."),
        WarningKind::Unattached => {
            tr!("A variation or comment belongs to no move and is left out.")
        }
        WarningKind::UndecodableText => tr!("Some text is in no known encoding and may be wrong."),
        WarningKind::UncertainEncoding(encoding) => {
            tr!("The text was read as {encoding}, which may be wrong.", encoding = encoding)
        }
        WarningKind::MissingMoves => tr!("Moves are missing here, so no later move is played."),
        WarningKind::MisnumberedMove => {
            tr!("This move number is out of order, so moves may be missing or repeated.")
        }
        WarningKind::OtherGame(name) => {
            tr!("This is a game of {name}, not of Xiangqi.", name = name)
        }
        WarningKind::Damaged => tr!("The data is cut short or damaged."),
        WarningKind::UnknownVersion(number) => {
            tr!("Version {number} of this format is unknown.", number = number)
        }
        WarningKind::MoreWarnings(count) => {
            tr!("{count} more warnings are not listed.", count = count)
        }
        other => tr!("The game cannot be read whole ({cause}).", cause = other),
    }
}

pub(crate) fn loss(loss: &Loss) -> String {
    match loss {
        Loss::Tag(name) => tr!("The tag {name} is left out.", name = name),
        Loss::TagAltered(name) => tr!("The tag {name} is shortened or altered.", name = name),
        Loss::CommentsAltered(count) => {
            tr!("Comments with altered characters: {count}.", count = count)
        }
        Loss::Glyphs(count) => tr!("Marks such as ! and ? left out: {count}.", count = count),
        Loss::Marks(count) => {
            tr!("Evaluations, arrows and the like left out: {count}.", count = count)
        }
        Loss::SideToMove => tr!("The side to move is left out."),
        Loss::MoveCounters => tr!("The move counters of the start position are left out."),
        Loss::Rules => tr!("The format knows only the standard rules."),
        other => tr!("Something is left out ({cause}).", cause = other),
    }
}

pub(crate) fn engine_error(error: &EngineError) -> String {
    tr!("The engine failed ({cause}).", cause = error)
}
