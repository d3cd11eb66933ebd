//! The facts about a game: players, event, result and the rest.

use crate::scanner::fold;

/// Named values in the order they were set.
///
/// Names ignore ASCII case, and the usual ones take their PGN spelling. `White` means `Red`, and
/// a `Result` such as 红胜 becomes `1-0`, `0-1`, `1/2-1/2` or `*`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tags(Vec<(String, String)>);

#[rustfmt::skip]
const USUAL_NAMES: [&str; 29] = [
    "Event", "Red", "Black", "Result", "Date", "Site", "Round", "RedTeam", "BlackTeam", "Title",
    "Game", "FEN", "Format", "SetUp", "Variant", "Rules", "Opening", "Variation", "ECCO", "RedElo",
    "BlackElo", "RedTime", "BlackTime", "TimeControl", "Annotator", "Author", "Group", "Table",
    "Termination",
];
const WESTERN_NAMES: [(&str, &str); 4] =
    [("White", "Red"), ("WhiteElo", "RedElo"), ("WhiteTeam", "RedTeam"), ("WhiteTime", "RedTime")];

impl Tags {
    /// The value of the tag `name`.
    pub fn get(&self, name: &str) -> Option<&str> {
        Some(&self.0[self.find(usual_name(name))?].1)
    }

    /// Replaces the value of the tag `name`, or adds the tag at the end.
    pub fn set(&mut self, name: &str, value: impl Into<String>) {
        let (name, mut value) = (usual_name(name), value.into());
        if name == "Result"
            && let Some(result) = usual_result(&value)
        {
            value = result.to_owned();
        }
        match self.find(name) {
            Some(index) => self.0[index].1 = value,
            None => self.0.push((name.to_owned(), value)),
        }
    }

    /// Removes the tag `name` and returns its value.
    pub fn remove(&mut self, name: &str) -> Option<String> {
        Some(self.0.remove(self.find(usual_name(name))?).1)
    }

    /// Every name with its value.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (&str, &str)> {
        self.0.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    fn find(&self, name: &str) -> Option<usize> {
        self.0.iter().position(|(known, _)| known.eq_ignore_ascii_case(name))
    }
}

pub(crate) fn usual_name(name: &str) -> &str {
    let spellings = USUAL_NAMES.into_iter().map(|usual| (usual, usual));
    let found = spellings.chain(WESTERN_NAMES).find(|(known, _)| known.eq_ignore_ascii_case(name));
    found.map_or(name, |(_, usual)| usual)
}

/// The PGN form of a result as people write it.
pub(crate) fn usual_result(text: &str) -> Option<&'static str> {
    const LONGEST: usize = 32;
    if text.len() > LONGEST {
        return None;
    }
    let simplified = text.chars().map(|c| match fold(c) {
        '紅' => '红',
        '勝' => '胜',
        '負' => '负',
        c => c.to_ascii_lowercase(),
    });
    let text: String = simplified.filter(|&c| !c.is_whitespace() && c != '方').collect();
    Some(match text.as_str() {
        "1-0" | "1:0" | "2-0" | "redwins" | "红胜" | "红先胜" | "先胜" | "黑负" | "黑先负" => {
            "1-0"
        }
        "0-1" | "0:1" | "0-2" | "blackwins" | "黑胜" | "黑先胜" | "先负" | "红负" | "红先负" => {
            "0-1"
        }
        "1/2-1/2" | "½-½" | "0.5-0.5" | "1/2" | "draw" => "1/2-1/2",
        "和" | "和棋" | "和局" | "先和" | "红先和" | "黑先和" | "平局" => "1/2-1/2",
        "*" | "未知" => "*",
        _ => return None,
    })
}

/// Whether the value of a `Result` tag says only that the result is not known.
pub(crate) fn is_no_result(value: &str) -> bool {
    matches!(value, "" | "*" | "?")
}
