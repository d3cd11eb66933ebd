//! The lines before the moves: PGN tags, `红方：…` fields, WXF fields and FENs.

use super::{reference, token};
use crate::edition::Edition;
use crate::limits::TEXT_BYTES;
use crate::scanner::{Scanner, fold, trim};

/// Takes `[Name "value"]`, also with the quotes inside the value left unescaped.
pub(super) fn tag(scanner: &mut Scanner<'_>) -> Option<(String, String)> {
    let name = tag_name(scanner)?;
    let is_plain_quote = scanner.rest.starts_with('"');
    scanner.eat('"');
    // A path may end in a backslash, which then seems to escape the closing quote.
    let value = scanner
        .attempt(|ahead| quoted(ahead, is_plain_quote, true))
        .or_else(|| scanner.attempt(|ahead| quoted(ahead, false, false)))?;
    Some((name.chars().map(fold).collect(), reference::unescape(&value).into_owned()))
}

/// Takes `[Name `, if a quote comes next.
fn tag_name<'a>(scanner: &mut Scanner<'a>) -> Option<&'a str> {
    if !scanner.eat('[') {
        return None;
    }
    scanner.skip_spaces();
    let name = scanner.take_while(is_name_character);
    scanner.skip_spaces();
    ((1..=TEXT_BYTES).contains(&name.len()) && scanner.peek() == Some('"')).then_some(name)
}

pub(super) fn is_name_character(c: char) -> bool {
    c.is_alphanumeric() || matches!(c, '_' | '-' | '.')
}

/// Takes a tag's value and the `"]` after it.
fn quoted(scanner: &mut Scanner<'_>, is_plain_quote: bool, has_escapes: bool) -> Option<String> {
    let (mut value, mut chars) = (String::new(), scanner.rest.chars());
    loop {
        match chars.next().filter(|&c| c != '\n' && value.len() <= TEXT_BYTES)? {
            '\\' if has_escapes && chars.as_str().starts_with(['"', '\\']) => {
                value.extend(chars.next());
            }
            c if c == '"' || (!is_plain_quote && fold(c) == '"') => {
                scanner.rest = chars.as_str();
                scanner.skip_spaces();
                if scanner.eat(']') {
                    return Some(value);
                }
                value.push(c);
            }
            c => value.push(c),
        }
    }
}

/// Whether a line that is no tag was meant as one, like `[Red "unclosed`.
pub(super) fn is_broken_tag(line: &str) -> bool {
    let mut scanner = Scanner::new(line);
    scanner.eat('[')
        && scanner.take_while(is_name_character).starts_with(|c: char| c.is_ascii_alphabetic())
        // `[b]` and `[size=3]` are a forum's markup.
        && !matches!(scanner.peek(), Some(']' | '='))
        && (line.contains('"') || line.contains('/'))
}

/// Whether a line begins like `[Name "`.
pub(super) fn opens_tag(line: &str) -> bool {
    tag_name(&mut Scanner::new(trim(line))).is_some()
}

/// Each tag with the labels that text exports give it, in lower case and without spaces.
const LABELS: [(&str, &str); 21] = [
    ("Title", "title 标题 標題 对局名称 對局名稱 棋局标题 棋局標題"),
    ("Event", "event 赛事 賽事 比赛 比賽 比赛名称 比賽名稱 赛事名称 賽事名稱"),
    ("Date", "date 日期 比赛日期 比賽日期 对局日期 比赛时间 比賽時間"),
    ("Site", "site place 地点 地點 比赛地点 比賽地點"),
    ("Round", "round 轮次 輪次"),
    ("Table", "台次"),
    ("Red", "red white 红方 紅方 红方棋手 紅方棋手 红方姓名"),
    ("Black", "black 黑方 黑方棋手 黑方姓名"),
    ("RedTeam", "redteam 红队 紅隊 红方单位 紅方單位"),
    ("BlackTeam", "blackteam 黑队 黑隊 黑方单位 黑方單位"),
    ("RedElo", "红等级分 紅等級分"),
    ("BlackElo", "黑等级分 黑等級分"),
    ("RedTime", "红方用时 紅方用時"),
    ("BlackTime", "黑方用时 黑方用時"),
    ("TimeControl", "时间规则 時間規則"),
    ("Result", "result 结果 結果 比赛结果 比賽結果 对局结果 對局結果 棋局结果"),
    ("Termination", "结束方式 結束方式"),
    ("Opening", "opening 开局 開局 布局 佈局"),
    ("ECCO", "ecco"),
    ("Annotator", "annotator 解说 解說 评注 評註 讲评"),
    ("Author", "author 作者 录入 錄入"),
];

fn labelled(label: &str) -> Option<&'static str> {
    if label.len() > 40 {
        return None;
    }
    let letters = label.chars().map(fold).filter(|&c| c != ' ');
    let label: String = letters.map(|c| c.to_ascii_lowercase()).collect();
    LABELS
        .iter()
        .find(|(_, labels)| labels.split(' ').any(|known| known == label))
        .map(|(name, _)| *name)
}

/// The known fields of a line such as `比赛日期：2016年  比赛地点：北京`.
pub(super) fn fields(line: &str) -> Vec<(&'static str, &str)> {
    const MOST: usize = 8;
    let (mut fields, mut rest) = (Vec::new(), line);
    for _ in 0..MOST {
        let Some((label, after)) = rest.split_once([':', '：']) else { break };
        let name = labelled(label);
        if name.is_none() && fields.is_empty() {
            break;
        }
        let value;
        (value, rest) = after.split_at(next_label(after).unwrap_or(after.len()));
        // 象棋桥 writes this where a name is missing.
        fields.extend(name.map(|name| (name, trim(value).trim_end_matches("(Email:)"))));
    }
    fields
}

/// Where a further field begins: at a known label after a space, or a Chinese one after two.
fn next_label(text: &str) -> Option<usize> {
    text.match_indices([':', '：']).take(8).find_map(|(colon, _)| {
        let value = text[..colon].trim_end_matches(|c| fold(c) != ' ');
        let label = &text[value.len()..colon];
        let is_set_apart = value.ends_with("  ") && !label.is_ascii();
        (!value.is_empty() && (is_set_apart || labelled(label).is_some())).then_some(value.len())
    })
}

/// The fields of a WXF file's line such as `RED name ; rating ;;`.
pub(super) fn wxf_fields(mut scanner: Scanner<'_>) -> Vec<(&'static str, &str)> {
    let label = scanner.take_while(|c| c.is_ascii_alphabetic());
    let is_title = label.eq_ignore_ascii_case("GAME") && scanner.edition == Edition::Current;
    let name = if is_title { Some("Title") } else { labelled(label) };
    let mut parts = scanner.rest.split(';').map(trim);
    match name.filter(|_| scanner.peek() == Some(' ')) {
        Some("Red") => ["Red", "RedElo"].into_iter().zip(&mut parts).collect(),
        Some("Black") => ["Black", "BlackElo"].into_iter().zip(&mut parts).collect(),
        name => Vec::from_iter(name.map(|name| (name, trim(scanner.rest)))),
    }
}

/// Whether the value of a `Variant` tag means this game, or names none.
pub(super) fn names_xiangqi(variant: &str) -> bool {
    const NAMES: &str = "xiangqi chinesechess chinese cchess xq cotuong cờtướng 象棋 中国象棋 中國象棋 \
                         standard normal fromposition xiangqifromposition standardxiangqi";
    let letters = variant.chars().map(fold).filter(|c| c.is_alphanumeric());
    let name: String = letters.flat_map(char::to_lowercase).collect();
    name.is_empty() || NAMES.split(' ').any(|known| known == name)
}

/// The name among the operations of an EPD line, as in `bm a1d1; id "Mate one"`.
pub(super) fn epd_id(operations: &str) -> Option<&str> {
    let mut parts = operations.split(';').map(trim);
    let id = parts.find_map(|part| part.strip_prefix("id "))?;
    Some(trim(id).trim_matches(|c| fold(c) == '"'))
}

/// A line that holds a position.
pub(super) struct FenLine<'a> {
    pub(super) fen: &'a str,
    /// The words around it, if they are more than a label.
    pub(super) title: &'a str,
    /// The words before and after it, which are not read as moves.
    pub(super) words: [&'a str; 2],
    /// All that follows it on the line.
    pub(super) rest: &'a str,
    /// Whether prose comes before it.
    pub(super) is_quoted: bool,
    /// Whether it looks like a part of a link, and may be cut short by the link's escapes.
    pub(super) is_in_link: bool,
    /// The offset in the line of the moves that follow it.
    pub(super) moves: Option<usize>,
}

/// Whether a word is a FEN's board, perhaps a damaged one that must be reported, and not a path:
/// at least half of its parts have about the width of a rank.
fn resembles_board(word: &str) -> bool {
    let is_rank = |part: &&str| {
        let width: u32 = part.chars().take(11).map(|c| fold(c).to_digit(10).unwrap_or(1)).sum();
        (8..=10).contains(&width) && part.contains(char::is_numeric) && !part.contains('0')
    };
    let parts = || word.split(['/', '／']);
    let count = parts().count();
    count >= 5 && !word.starts_with('/') && 2 * parts().filter(is_rank).count() >= count
}

pub(super) fn find_fen(mut scanner: Scanner<'_>) -> Option<FenLine<'_>> {
    let is_board = |c: char| c.is_ascii_alphanumeric() || c == '/';
    let line = scanner.rest;
    let start = loop {
        scanner.take_while(|c| !is_board(c));
        let start = scanner;
        let word = Some(scanner.take_while(is_board)).filter(|word| !word.is_empty())?;
        if resembles_board(word) {
            break start;
        }
    };
    let before = start.since(Scanner::new(line));
    if before.contains("://") {
        return None;
    }
    let is_in_link = matches!(scanner.peek(), Some('_' | '%' | '+' | '&' | '?'))
        || before.ends_with('.') && before.contains(|c: char| c.is_ascii_alphabetic())
        || before.contains(['?', '%']);
    fen_tail(&mut scanner);
    let fen = scanner.since(start);
    scanner.skip_spaces();
    let has_moves = scanner.eat_word("moves") || token::starts_moves(scanner);
    let words = |text| trim(text).trim_matches(|c| " \t,;:#|\"'[]".contains(fold(c)));
    let (before, after) = (words(before), if has_moves { "" } else { words(scanner.rest) });
    let label: String = before.chars().take(16).map(|c| fold(c).to_ascii_lowercase()).collect();
    let is_quoted = before.contains(char::is_alphabetic)
        && !["fen", "position fen", "局面", "初始局面", "fen串"].contains(&label.as_str());
    Some(FenLine {
        fen,
        title: if after.is_empty() && is_quoted { before } else { after },
        words: [before, after],
        rest: trim(scanner.rest),
        is_quoted,
        is_in_link,
        moves: has_moves.then(|| line.len() - scanner.rest.len()),
    })
}

/// Takes what follows a FEN's board: a pocket, the side to move and the counters.
pub(super) fn fen_tail<'a>(scanner: &mut Scanner<'a>) -> &'a str {
    let start = *scanner;
    let pocket = |ahead: &mut Scanner<'_>| {
        if !ahead.eat('[') {
            return None;
        }
        ahead.take_while(|c| c.is_ascii_alphabetic() || c == '-');
        ahead.eat(']').then_some(())
    };
    let field = |ahead: &mut Scanner<'_>| {
        ahead.skip_spaces();
        let field = ahead.take_while(|c| c.is_ascii_alphanumeric() || c == '-');
        let is_counter = field.chars().all(|c| fold(c).is_ascii_digit());
        let is_pool = ahead.edition == Edition::Current && is_jieqi_pool(field);
        let is_field = !field.is_empty() && (is_counter || is_pool || field.chars().count() == 1);
        (is_field && ahead.peek() != Some('.')).then_some(())
    };
    if scanner.attempt(pocket).is_none() {
        scanner.eat_word(" []");
    }
    for _ in 0..5 {
        if scanner.attempt(field).is_none() {
            break;
        }
    }
    scanner.since(start)
}

/// Whether a word is counts of unseen pieces, like `R2A2C2P5N2B2`. It is too long to be a move.
fn is_jieqi_pool(word: &str) -> bool {
    let is_count = |pair: &[u8; 2]| b"RACPNBracpnb".contains(&pair[0]) && pair[1].is_ascii_digit();
    let (pairs, odd) = word.as_bytes().as_chunks();
    pairs.len() > 2 && odd.is_empty() && pairs.iter().all(is_count)
}

/// Whether the line opens with a PGN tag.
pub(super) fn is_tag_line(line: &str) -> bool {
    let mut scanner = Scanner::new(line);
    scanner.skip_spaces();
    tag(&mut scanner).is_some()
}
