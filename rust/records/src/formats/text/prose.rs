//! What the wording of a note shows about the text that follows it.

use super::number;
use super::token::ends_in_move;
use crate::scanner::{Scanner, fold, trim};

/// The marks that end a clause of Chinese prose.
pub(super) const STOPS: [char; 5] = ['。', '，', '！', '？', '；'];

/// How a piece of prose breaks off.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Ending {
    /// Nothing shows that it goes on.
    Closed,
    /// With a move, which more moves may follow.
    Move,
    Comma,
    /// With words such as 改走, which introduce moves that were not played.
    Proposal,
}

pub(super) fn ending(text: &str) -> Ending {
    const PROPOSALS: &str =
        "改走 可走 如走 若走 应走 應走 宜走 误走 誤走 也可 亦可 可改 如 若 则 則 或";
    const ENGLISH_PROPOSALS: [&str; 5] = ["or", "if", "instead", "better", "then"];
    let text = without_last_number(trim(text).trim_end_matches([':', '：']));
    let is_example = text.ends_with("例如") || text.ends_with("比如");
    // In `兵七进一也可` the proposal has already been made.
    let is_afterthought = ["也可", "亦可"]
        .iter()
        .filter_map(|word| text.strip_suffix(word))
        .any(|before| trim(before).ends_with(char::is_alphanumeric) && ends_in_move(before));
    let is_last_word = |word: &str| {
        let Some(start) = text.len().checked_sub(word.len()) else { return false };
        let Some((before, last)) = text.split_at_checked(start) else { return false };
        last.eq_ignore_ascii_case(word) && (before.is_empty() || before.ends_with(' '))
    };
    if (!is_example && !is_afterthought && PROPOSALS.split(' ').any(|word| text.ends_with(word)))
        || ENGLISH_PROPOSALS.into_iter().any(is_last_word)
    {
        Ending::Proposal
    } else if text.ends_with([',', '，', '、']) {
        Ending::Comma
    } else if text.ends_with(char::is_alphanumeric) && ends_in_move(text) && !is_heading(text) {
        Ending::Move
    } else {
        Ending::Closed
    }
}

/// A line may be wrapped between a move number and its move.
fn without_last_number(text: &str) -> &str {
    let before_dot = text.strip_suffix(['.', '．']).unwrap_or_default();
    let before_number = before_dot.trim_end_matches(|c| fold(c).is_ascii_digit());
    // In `then R2+6.` the figure is the end of a move.
    let is_number = before_number.len() < before_dot.len() && before_number.ends_with([' ', '，']);
    if is_number { trim(before_number) } else { text }
}

/// Whether a line names one of several lines of play, as `(二)卒7进1` and `第二种着法` do.
pub(super) fn is_heading(line: &str) -> bool {
    const LONGEST_BYTES: usize = 60;
    if line.len() > LONGEST_BYTES || line.contains(['，', '。']) {
        return false;
    }
    let mut scanner = Scanner::new(trim(line));
    if matches!(scanner.peek(), Some('第' | '变' | '變')) {
        return true;
    }
    scanner.take_while(|c| matches!(c, '(' | '[' | '【'));
    let is_counted = scanner.number().is_some()
        || number::in_words(&mut scanner).is_some()
        || scanner.take(|c| "ABCDEabcde甲乙丙丁戊".find(c)).is_some();
    is_counted && matches!(scanner.peek(), Some(')' | ']' | '】' | '、' | '.' | ':'))
}

/// Whether a line breaks off without a full stop, and is no heading.
pub(super) fn is_unfinished(line: &str) -> bool {
    let is_stop = |c| matches!(fold(c), '。' | '.' | '!' | '?' | ':' | ')' | '"');
    ending(line) != Ending::Closed || !(trim(line).ends_with(is_stop) || is_heading(line))
}

/// Whether a line is part of a sentence, which a title or a footer seldom is.
pub(super) fn is_sentence(line: &str) -> bool {
    let has_stop = trim(line).ends_with(|c| matches!(fold(c), '.' | '!' | '?'));
    line.contains(['。', '，']) || (has_stop && line.split_whitespace().nth(2).is_some())
}
