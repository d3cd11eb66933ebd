//! 东萍's own pages keep the moves in a script, before or after the game's other fields.

const VARIABLE: &str = "DhtmlXQ_movelist";

/// An assignment such as `DhtmlXQ_movelist = '[0_1_0]7747[/0_1_0]'`.
pub(super) struct Script {
    /// Its strings, joined.
    text: String,
    /// The bytes that it takes in the page.
    pub(super) length: usize,
    /// Whether it is one plain field, the only form that the first release read.
    pub(super) is_one_field: bool,
}

impl Script {
    /// The assignment that `text` begins with.
    pub(super) fn at(text: &str) -> Option<Self> {
        let after = text.strip_prefix(VARIABLE)?;
        let (joined, rest) = strings(after.trim_ascii_start().strip_prefix('=')?);
        // Any other expression, such as a call, is kept whole for a warning.
        let (joined, rest) = if joined.is_empty() { unknown(rest) } else { (joined, rest) };
        let is_one_field = after.starts_with(" = '[DhtmlXQ_movelist]");
        Some(Self { text: joined, length: text.len() - rest.len(), is_one_field })
    }

    pub(super) fn has_moves(&self) -> bool {
        self.text.contains(|c: char| c.is_ascii_digit())
    }

    /// Each field's name, as it would be outside a script, and value.
    pub(super) fn fields(&self) -> impl Iterator<Item = (String, &str)> {
        let (bare, marked) = self.text.split_once('[').unwrap_or((&self.text, ""));
        let pairs = marked.split('[').filter_map(|part| part.split_once(']'));
        let pairs = [("movelist", bare)].into_iter().chain(pairs);
        pairs.filter(|(_, value)| !value.trim().is_empty()).map(|(name, value)| {
            let name = match name.strip_prefix("DhtmlXQ_").unwrap_or(name) {
                "0_1_0" | "move_0_1_0" => "movelist".to_owned(),
                name if name.starts_with(|c: char| c.is_ascii_digit()) => format!("move_{name}"),
                name => name.to_owned(),
            };
            (name, value)
        })
    }
}

/// Joins `'a' + "b"`, and returns what follows. A string that is not closed ends with its line.
fn strings(mut rest: &str) -> (String, &str) {
    let mut joined = String::new();
    loop {
        rest = rest.trim_ascii_start();
        let Some(quote) = rest.chars().next().filter(|c| matches!(c, '\'' | '"')) else { break };
        let (string, after) = rest[1..].split_once([quote, '\n']).unwrap_or((&rest[1..], ""));
        joined.push_str(string);
        rest = after;
        let Some(next) = rest.trim_ascii_start().strip_prefix('+') else { break };
        rest = next;
    }
    (joined, rest)
}

/// An expression that holds a run of digits as long as a move, as a field that no game has.
fn unknown(text: &str) -> (String, &str) {
    let (expression, rest) = text.split_at(text.find([';', '\n', '<', '[']).unwrap_or(text.len()));
    let has_move = expression.as_bytes().windows(4).any(|four| four.iter().all(u8::is_ascii_digit));
    (if has_move { format!("[?]{expression}") } else { String::new() }, rest)
}
