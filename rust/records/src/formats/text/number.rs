//! Move numbers, in the forms that people give them.

use crate::notation::{Written, chinese_digit};
use crate::scanner::{Scanner, ends_word};

#[derive(Clone, Copy)]
pub(super) struct Number {
    pub(super) value: u32,
    /// 0 for a bare number and more than 1 before Black's move.
    pub(super) dots: usize,
}

/// The commonest token, `12. `, which needs none of the other checks.
pub(super) fn plain(scanner: &mut Scanner<'_>) -> Option<Number> {
    let value = scanner.number()?;
    (scanner.eat('.') && scanner.peek() == Some(' ')).then_some(Number { value, dots: 1 })
}

/// Takes a move number in any form.
pub(super) fn scan(scanner: &mut Scanner<'_>) -> Option<Number> {
    let Some(value) = scanner.number() else {
        return spelled(scanner).map(|value| Number { value, dots: 1 });
    };
    let dots = match scanner.take_while(|c| matches!(c, '.' | '…')) {
        "" => usize::from(scanner.attempt(mark).is_some()),
        dots => dots.chars().map(|c| if c == '…' { 3 } else { 1 }).sum(),
    };
    // Dates and years are not move numbers.
    let is_whole = scanner.peek().is_none_or(ends_word)
        || Written::scan(&mut { *scanner }).is_some()
        || (dots > 0 && scanner.peek().is_some_and(|c| !c.is_ascii_digit()));
    is_whole.then_some(Number { value, dots })
}

/// Takes `第1回合`, `十二、` or `①`, if a move follows.
pub(super) fn spelled(scanner: &mut Scanner<'_>) -> Option<u32> {
    let value = in_words(scanner)?;
    scanner.attempt(mark).or_else(|| precedes_move(*scanner)).map(|()| value)
}

/// Takes `第1回合`, `十二` or `①`.
pub(super) fn in_words(scanner: &mut Scanner<'_>) -> Option<u32> {
    if scanner.eat('第') {
        scanner.skip_spaces();
        let value = scanner.number().or_else(|| chinese(scanner))?;
        scanner.skip_spaces();
        scanner.eat_word("回合").then_some(value)
    } else {
        scanner.take(circled).or_else(|| chinese(scanner))
    }
}

/// What follows a move number in place of a dot, as in `1、` or `1)`.
fn mark(scanner: &mut Scanner<'_>) -> Option<()> {
    if !scanner.eat_if(|c| matches!(c, '.' | '、' | '。' | ':' | ',' | ';' | ')')) {
        return None;
    }
    precedes_move(*scanner)
}

fn precedes_move(mut scanner: Scanner<'_>) -> Option<()> {
    scanner.take_while(|c| matches!(c, ' ' | '"'));
    Written::scan(&mut scanner).map(drop)
}

fn circled(c: char) -> Option<u32> {
    let (first, value) = match c {
        '①'..='⑳' => ('①', 1),
        '㉑'..='㉟' => ('㉑', 21),
        '㊱'..='㊿' => ('㊱', 36),
        _ => return None,
    };
    Some(c as u32 - first as u32 + value)
}

/// Takes a number from 一 to 九十九.
fn chinese(scanner: &mut Scanner<'_>) -> Option<u32> {
    let first = scanner.take(chinese_digit);
    if scanner.eat('十') {
        return Some(10 * first.unwrap_or(1) + scanner.take(chinese_digit).unwrap_or(0));
    }
    first
}
