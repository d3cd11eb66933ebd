//! The words of move text.

use xiangqi_rules::Side;

use super::number::{self, Number};
use crate::edition::Edition;
use crate::notation::{Written, chinese_digit};
use crate::scanner::{Scanner, ends_word, fold};
use crate::tags::usual_result;

#[derive(Clone, Copy)]
pub(super) enum Token {
    Move(Written),
    /// A move number. `dots` is 0 for a bare number and more than 1 before Black's move.
    Number {
        value: u32,
        dots: usize,
    },
    /// Dots that stand in for Red's move.
    Ellipsis,
    Glyph(u8),
    Open,
    Close,
    Result(&'static str),
    /// A mark such as `①`, which points to a note elsewhere.
    Footnote,
    /// Punctuation, a check sign, or a label such as `红：`.
    Filler,
    /// Text that is none of these.
    Word,
}

impl From<Number> for Token {
    fn from(Number { value, dots }: Number) -> Self {
        Self::Number { value, dots }
    }
}

#[rustfmt::skip]
const GLYPHS: [(&str, u8); 17] = [
    ("!!", 3), ("??", 4), ("!?", 5), ("?!", 6), ("!", 1), ("?", 2), ("+/=", 14), ("=/+", 15),
    ("+/-", 16), ("-/+", 17), ("+=", 14), ("=+", 15), ("+-", 18), ("-+", 19), ("±", 16), ("∓", 17),
    ("∞", 13),
];

/// Takes one token. The scanner must be at neither a space nor the end of a line.
pub(super) fn scan(scanner: &mut Scanner<'_>) -> Token {
    let known = scanner
        .attempt(number::plain)
        .map(Token::from)
        .or_else(|| scanner.attempt(whole_move))
        .or_else(|| scanner.attempt(result))
        .or_else(|| scanner.attempt(number::scan).map(Token::from))
        .or_else(|| scanner.attempt(symbol));
    known.unwrap_or_else(|| {
        scanner.take(Some);
        scanner.take_while(|c| !ends_word(c));
        Token::Word
    })
}

/// A move that is not the start of a longer word, such as `炮二平五是好棋` or `h2e22`.
pub(super) fn whole_move(scanner: &mut Scanner<'_>) -> Option<Token> {
    let written = Written::scan(scanner)?;
    let is_whole = scanner.peek().is_none_or(|c| !c.is_alphanumeric())
        || Written::scan(&mut { *scanner }).is_some()
        || is_glued_number(*scanner)
        || (scanner.edition == Edition::Current && is_footnote_mark(scanner.rest))
        || result(&mut { *scanner }).is_some();
    is_whole.then_some(Token::Move(written))
}

/// Whether `text` opens with a circled or a raised figure.
pub(super) fn is_footnote_mark(text: &str) -> bool {
    text.starts_with(|c| {
        matches!(c, '①'..='⒇' | '❶'..='➓' | '㉑'..='㉟' | '㊱'..='㊿' | '¹' | '²' | '³' | '⁴'..='⁹')
    })
}

/// The bracket that closes `open`.
pub(super) fn closer(open: char) -> Option<char> {
    match open {
        '(' => Some(')'),
        '[' => Some(']'),
        '【' => Some('】'),
        _ => None,
    }
}

/// Whether `(1)`, `(一)` or `[12]` comes next.
pub(super) fn is_bracketed_figure(mut scanner: Scanner<'_>) -> bool {
    let close = scanner.take(closer);
    let figure = scanner.number().or_else(|| number::in_words(&mut scanner));
    figure.is_some() && scanner.peek() == close
}

fn is_glued_number(mut scanner: Scanner<'_>) -> bool {
    matches!(number::scan(&mut scanner), Some(Number { dots, .. })
        if dots > 0 || Written::scan(&mut scanner).is_some())
}

/// Whether a Chinese move comes next, whatever is glued to it.
pub(super) fn starts_with_chinese_move(mut scanner: Scanner<'_>) -> bool {
    matches!(Written::scan(&mut scanner), Some(Written::Chinese { .. }))
}

/// Takes the move from a word such as `炮五进四将军`.
pub(super) fn move_before_remark(scanner: &mut Scanner<'_>) -> Option<Token> {
    let written =
        Written::scan(scanner).filter(|written| matches!(written, Written::Chinese { .. }))?;
    let next = scanner.peek().filter(|c| c.is_alphabetic())?;
    (chinese_digit(next).is_none() && next != '十').then_some(Token::Move(written))
}

fn result(scanner: &mut Scanner<'_>) -> Option<Token> {
    let start = *scanner;
    // No result is longer, and a limit keeps a line without spaces linear.
    for _ in 0..8 {
        scanner.eat_if(|c| !ends_word(c) && !matches!(c, '。' | ',' | '!'));
    }
    let word = scanner.since(start);
    usual_result(word)
        .filter(|_| !word.starts_with(char::is_alphabetic) || !word.is_ascii())
        .map(Token::Result)
}

fn symbol(scanner: &mut Scanner<'_>) -> Option<Token> {
    if let Some(&(_, glyph)) = GLYPHS.iter().find(|(text, _)| scanner.eat_word(text)) {
        return Some(Token::Glyph(glyph));
    }
    Some(match scanner.take(Some)? {
        '(' => Token::Open,
        ')' => Token::Close,
        '$' => Token::Glyph(scanner.number()?.try_into().ok()?),
        '.' | '…' if scanner.take_while(|c| matches!(c, '.' | '…')).is_empty() => Token::Filler,
        '.' | '…' => Token::Ellipsis,
        '+' | '#' | ',' | ';' | '、' | '。' | '|' | '"' | '>' | '}' => Token::Filler,
        // Bullets, and a list as a program prints it.
        '•' | '·' | '●' | '\'' | ']' => Token::Filler,
        '[' if matches!(scanner.peek(), Some('"' | '\'')) => Token::Filler,
        '-' | '=' | '_' => {
            scanner.take_while(|c| matches!(c, '-' | '=' | '_'));
            Token::Filler
        }
        '红' | '紅' | '黑' => {
            scanner.eat('方');
            (scanner.eat(':') || scanner.peek() == Some(' ')).then_some(Token::Filler)?
        }
        _ => return None,
    })
}

/// The tokens of a line up to its first comment, without those that decide nothing.
pub(super) fn telling_tokens(mut scanner: Scanner<'_>) -> impl Iterator<Item = (Token, &str)> {
    let is_current = scanner.edition == Edition::Current;
    let tokens = std::iter::from_fn(move || {
        scanner.skip_spaces();
        let start = scanner;
        let is_over = scanner.at_line_end() || scanner.peek() == Some('{');
        (!is_over).then(|| (scan(&mut scanner), scanner.since(start)))
    });
    let mut follows_move = false;
    tokens.take(16).filter(move |&(token, text)| {
        let is_mark = matches!(token, Token::Word) && text.chars().count() == 1;
        let is_footnote = is_current && follows_move && is_mark && is_footnote_mark(text);
        follows_move = matches!(token, Token::Move(_));
        !is_footnote
            && !matches!(token, Token::Filler | Token::Glyph(_) | Token::Ellipsis | Token::Open)
    })
}

/// Whether a line opens a game's moves, and is not a title that happens to begin like one.
pub(super) fn starts_moves(scanner: Scanner<'_>) -> bool {
    if starts_board(scanner) {
        return false;
    }
    let mut tokens = telling_tokens(scanner).map(|(token, _)| token);
    match (tokens.next(), tokens.next()) {
        (Some(Token::Number { .. }), Some(Token::Move(_))) => true,
        (Some(Token::Number { value: 1, dots: 1.. }), Some(Token::Word)) => {
            matches!(tokens.next(), Some(Token::Move(_)))
        }
        (Some(Token::Move(_)), Some(Token::Word)) => {
            telling_tokens(scanner).nth(1).is_some_and(|(_, word)| resembles_move(word))
        }
        // `A4 2016` is not a soldier's move and a move number.
        (Some(Token::Move(_)), Some(Token::Number { dots: 0, .. })) => {
            matches!(tokens.next(), Some(Token::Move(_)))
        }
        (Some(Token::Move(_)), _) => true,
        _ => false,
    }
}

/// A FEN's first rank can read as a move: `4kab2` is also "4. Kab2".
fn starts_board(scanner: Scanner<'_>) -> bool {
    const LONGEST_BOARD: usize = 100;
    let text = scanner.rest.chars().map(fold).skip_while(|&c| c == ' ').take(LONGEST_BOARD);
    text.take_while(|&c| c.is_ascii_alphanumeric() || c == '/').filter(|&c| c == '/').count() >= 9
}

/// Whether a line goes on with the moves of a game, and is not prose between or after them.
pub(super) fn continues_moves(scanner: Scanner<'_>, awaits_move: bool) -> bool {
    let mut tokens = telling_tokens(scanner);
    match tokens.next() {
        Some((Token::Word, word)) => match tokens.next() {
            None => awaits_move && resembles_move(word),
            Some((Token::Number { dots: 1.., .. }, _)) => word.is_ascii() || resembles_move(word),
            Some((Token::Move(_), _)) => resembles_move(word),
            _ => false,
        },
        Some((Token::Number { dots: 0, .. }, _)) => tokens
            .next()
            .is_some_and(|(token, word)| matches!(token, Token::Move(_)) || resembles_move(word)),
        // `炮二平五 是常见的开局` is prose, whereas `炮二平五 好棋 2. …` goes on.
        Some((Token::Move(_), _)) if !awaits_move => {
            starts_moves(scanner) || tokens.any(|(token, _)| matches!(token, Token::Move(_)))
        }
        _ => true,
    }
}

/// Takes the `*` of a list item, which is otherwise a result.
pub(super) fn bullet(scanner: &mut Scanner<'_>) -> Option<()> {
    if !scanner.eat('*') {
        return None;
    }
    scanner.skip_spaces();
    starts_moves(*scanner).then_some(())
}

/// The number that a line opens with, if any.
pub(super) fn leading_number(mut scanner: Scanner<'_>) -> Option<u32> {
    scanner.take_while(|c| matches!(c, ' ' | '>'));
    match (!scanner.at_line_end()).then(|| scan(&mut scanner)) {
        Some(Token::Number { value, .. }) => Some(value),
        _ => None,
    }
}

/// The move number that has a line to itself, if its moves come on the next lines.
pub(super) fn lone_number(mut scanner: Scanner<'_>) -> Option<u32> {
    let value = scanner.number().or_else(|| number::in_words(&mut scanner))?;
    scanner.take_while(|c| matches!(c, ' ' | '.' | '、' | ')' | ':' | '。'));
    scanner.eat('\n').then(|| scanner.take_while(|c| matches!(c, ' ' | '\n')))?;
    // Above more moves than one of each side, it numbers a game.
    let mut tokens = telling_tokens(scanner).map(|(token, _)| matches!(token, Token::Move(_)));
    (tokens.next()? && tokens.take_while(|&is_move| is_move).count() <= 1).then_some(value)
}

/// Whether a line opens with `1.`, and not with `1...` before Black's move.
pub(super) fn opens_game(scanner: Scanner<'_>) -> bool {
    let before_move = { scanner }.take_while(|c| matches!(c, '0'..='9' | ' ' | '.' | '…'));
    leading_number(scanner) == Some(1) && !before_move.contains("..") && !before_move.contains('…')
}

/// Whether the `1.` that opens a line is clearly before Red's move, and not repeated for Black's.
pub(super) fn opens_with_red(scanner: Scanner<'_>) -> bool {
    let mut tokens = telling_tokens(scanner).skip(1).map(|(token, _)| token);
    opens_game(scanner)
        && matches!(
            (tokens.next(), tokens.next()),
            (Some(Token::Move(_)), Some(Token::Move(_)))
                | (Some(Token::Move(Written::Chinese { side: Side::Red, .. })), _)
        )
}

/// Where `1.` and a move begin in a line that opens with something else.
pub(super) fn find_first_move(Scanner { rest: line, edition }: Scanner<'_>) -> Option<usize> {
    let mut ones = line.match_indices(['1', '１']).map(|(offset, _)| offset);
    ones.find(|&offset| {
        let mut scanner = Scanner { rest: &line[offset..], edition };
        !line[..offset].ends_with(|c| fold(c).is_ascii_alphanumeric())
            && matches!(number::scan(&mut scanner), Some(Number { value: 1, dots: 1.. }))
            && {
                scanner.skip_spaces();
                whole_move(&mut scanner).is_some()
            }
    })
}

/// Whether a word that is no move was probably meant as one.
pub(super) fn resembles_move(word: &str) -> bool {
    let chars: Vec<char> = word.chars().take(9).map(fold).collect();
    if chars.iter().all(char::is_ascii) {
        (3..=7).contains(&chars.len())
            && chars[0].is_ascii_alphabetic()
            && chars.iter().any(char::is_ascii_digit)
    } else {
        (3..=5).contains(&chars.len())
            && chars[1..].iter().any(|&c| "进進退平".contains(c))
            && chars[..2].iter().any(|&c| "帅帥将將仕士相象马馬傌车車俥炮砲包兵卒".contains(c))
    }
}

/// Whether text that was not read as moves ends in one, as `第三步 车一平二` does.
pub(super) fn ends_in_move(text: &str) -> bool {
    let text = text.trim_end_matches(|c: char| !c.is_alphanumeric());
    // Shorter moves, such as `A4`, are too easily something else.
    text.char_indices().rev().skip(3).take(2).any(|(offset, _)| {
        let mut scanner = Scanner::new(&text[offset..]);
        Written::scan(&mut scanner).is_some() && scanner.rest.is_empty()
    })
}

/// Whether a line is a rule that closes a game: `=====`, or dashes with a blank line below.
pub(super) fn is_closing_rule(mut scanner: Scanner<'_>) -> bool {
    let is_double = scanner.peek() == Some('=');
    let rule = scanner.take_while(|c| matches!(c, '=' | '-' | '_'));
    scanner.skip_spaces();
    rule.chars().count() >= 3 && scanner.eat('\n') && (is_double || scanner.at_line_end())
}

/// Takes the `START{` of a WXF file.
pub(super) fn wxf_start(scanner: &mut Scanner<'_>) -> Option<()> {
    if !scanner.eat_word("START") {
        return None;
    }
    let gap = scanner.take_while(|c| matches!(c, ' ' | '\n'));
    if !scanner.eat('{') {
        return None;
    }
    scanner.skip_spaces();
    // On a line of its own, the word may also be a title above a comment.
    (!gap.contains('\n') || scanner.at_line_end() || starts_moves(*scanner)).then_some(())
}

/// Takes the `}END` of a WXF file.
pub(super) fn wxf_end(scanner: &mut Scanner<'_>) -> Option<()> {
    if !scanner.eat('}') {
        return None;
    }
    scanner.skip_spaces();
    scanner.eat_word("END").then_some(())
}
