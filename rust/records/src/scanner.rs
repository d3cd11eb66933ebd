//! A cursor over text that sees full-width and typographic characters as their ASCII forms.

use crate::edition::Edition;

/// The plain form of what an input method or a word processor produced.
#[inline]
pub(crate) fn fold(c: char) -> char {
    match c {
        ' '..='~' | '\n' => c,
        '！'..='～' => char::from_u32(c as u32 - 0xfee0).unwrap_or(c),
        '‐'..='―' | '−' | '﹣' => '-',
        '“' | '”' | '„' => '"',
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' => ' ',
        _ if c.is_whitespace() || c.is_control() => ' ',
        _ => c,
    }
}

/// `text` without the spaces and invisible characters around it.
pub(crate) fn trim(text: &str) -> &str {
    text.trim_matches(|c| matches!(fold(c), ' ' | '\n'))
}

/// Copying a scanner is how a parser looks ahead.
#[derive(Clone, Copy)]
pub(crate) struct Scanner<'a> {
    pub(crate) rest: &'a str,
    pub(crate) edition: Edition,
}

impl<'a> Scanner<'a> {
    pub(crate) fn new(text: &'a str) -> Self {
        Self { rest: text, edition: Edition::Current }
    }

    /// A scanner of other text, under the same rules.
    pub(crate) fn over(self, text: &'a str) -> Self {
        Self { rest: text, ..self }
    }

    #[inline]
    pub(crate) fn peek(&self) -> Option<char> {
        self.rest.chars().next().map(fold)
    }

    /// Takes the next character if `read` makes something of it.
    #[inline]
    pub(crate) fn take<T>(&mut self, read: impl FnOnce(char) -> Option<T>) -> Option<T> {
        let mut chars = self.rest.chars();
        let value = read(fold(chars.next()?))?;
        self.rest = chars.as_str();
        Some(value)
    }

    /// Runs `parse`, and takes back what it consumed if it fails.
    #[inline]
    pub(crate) fn attempt<T>(&mut self, parse: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut ahead = *self;
        let value = parse(&mut ahead)?;
        *self = ahead;
        Some(value)
    }

    #[inline]
    pub(crate) fn eat(&mut self, expected: char) -> bool {
        self.eat_if(|c| c == expected)
    }

    /// Takes the next character if `accepts` does.
    #[inline]
    pub(crate) fn eat_if(&mut self, accepts: impl FnOnce(char) -> bool) -> bool {
        self.take(|c| accepts(c).then_some(c)).is_some()
    }

    /// Takes `expected`, in either ASCII case, if it comes next.
    pub(crate) fn eat_word(&mut self, expected: &str) -> bool {
        let mut ahead = *self;
        let is_next = expected.chars().all(|want| ahead.eat_if(|c| c.eq_ignore_ascii_case(&want)));
        if is_next {
            *self = ahead;
        }
        is_next
    }

    #[inline]
    pub(crate) fn take_while(&mut self, accepts: impl Fn(char) -> bool) -> &'a str {
        let end = self.rest.find(|c| !accepts(fold(c))).unwrap_or(self.rest.len());
        self.advance(end)
    }

    /// Skips spaces, but no line end.
    #[inline]
    pub(crate) fn skip_spaces(&mut self) {
        self.take_while(|c| c == ' ');
    }

    /// Takes a run of digits. A value too large saturates.
    #[inline]
    pub(crate) fn number(&mut self) -> Option<u32> {
        let mut value = self.take(|c| c.to_digit(10))?;
        while let Some(digit) = self.take(|c| c.to_digit(10)) {
            value = value.saturating_mul(10).saturating_add(digit);
        }
        Some(value)
    }

    /// Takes what is left of the line, without its end.
    pub(crate) fn take_line(&mut self) -> &'a str {
        self.advance(memchr::memchr(b'\n', self.rest.as_bytes()).unwrap_or(self.rest.len()))
    }

    pub(crate) fn at_line_end(&self) -> bool {
        matches!(self.peek(), None | Some('\n'))
    }

    #[inline]
    pub(crate) fn advance(&mut self, bytes: usize) -> &'a str {
        let taken;
        (taken, self.rest) = self.rest.split_at(bytes);
        taken
    }

    /// The text consumed since `earlier`, a copy of this scanner.
    #[inline]
    pub(crate) fn since(&self, earlier: Self) -> &'a str {
        &earlier.rest[..earlier.rest.len() - self.rest.len()]
    }
}

pub(crate) fn count_lines(text: &str) -> usize {
    memchr::memchr_iter(b'\n', text.as_bytes()).count()
}

/// The offset of `mark`, which begins with a bracket, in either ASCII case.
pub(crate) fn find_mark(text: &str, mark: &str) -> Option<usize> {
    let (text, mark) = (text.as_bytes(), mark.as_bytes());
    memchr::memchr_iter(mark[0], text).find(|&at| {
        text[at..].get(..mark.len()).is_some_and(|found| found.eq_ignore_ascii_case(mark))
    })
}

/// Whether a word of move text ends before `c`.
pub(crate) fn ends_word(c: char) -> bool {
    matches!(c, ' ' | '\n' | '(' | ')' | '{' | '}' | '[')
}
