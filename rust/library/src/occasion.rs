//! Whether two records with the same moves can be one game, by who played it and when.

use crate::text::fold;

/// This many plies are not repeated by chance, so a name that is a little off is a slip.
const TELLING_PLIES: u32 = 30;
const NO_NAMES: [&str; 11] =
    ["red", "black", "white", "nn", "unknown", "红方", "黑方", "红", "黑", "未知", "佚名"];

/// What a record's tags say of its game. What they do not say is empty or zero.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Occasion {
    players: [Name; 2],
    event: String,
    year: u32,
}

impl Occasion {
    pub(crate) fn new(red: &str, black: &str, event: &str, year: u32) -> Self {
        Self { players: [Name::new(red), Name::new(black)], event: fold(event), year }
    }

    /// How many of its four facts are known.
    pub(crate) fn known_facts(&self) -> usize {
        let players = self.players.iter().filter(|name| !name.words.is_empty()).count();
        players + usize::from(!self.event.is_empty()) + usize::from(self.year > 0)
    }

    /// Whether they name other players, or another year and another event.
    pub(crate) fn contradicts(&self, other: &Self, plies: u32) -> bool {
        let is_other_year = self.year > 0 && other.year > 0 && self.year != other.year;
        let is_other_event =
            !self.event.is_empty() && !other.event.is_empty() && self.event != other.event;
        let is_telling = plies >= TELLING_PLIES && !is_other_year;
        let is_cut = |a: &Name, b: &Name| is_telling && (a.is_cut_from(b) || b.is_cut_from(a));
        let pairs = self.players.iter().zip(&other.players);
        let mut differing =
            pairs.filter(|(ours, theirs)| !ours.fits(theirs) && !is_cut(ours, theirs));
        let are_other_players = match (differing.next(), differing.next()) {
            (None, _) => false,
            (Some((ours, theirs)), None) => !is_telling || !ours.is_misprint_of(theirs),
            _ => true,
        };
        are_other_players || is_other_year && is_other_event
    }
}

/// A player's name, perhaps after a team's, as folded words.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Name {
    words: Vec<String>,
    letters: Vec<char>,
}

impl Name {
    fn new(text: &str) -> Self {
        // A country may follow in brackets.
        let text = text.split(['(', '（']).find(|part| !part.trim().is_empty()).unwrap_or_default();
        let words = text.split(|c: char| c.is_whitespace() || ",.-_()（），".contains(c));
        let mut words: Vec<_> = words.map(fold).filter(|word| !word.is_empty()).collect();
        if NO_NAMES.contains(&words.concat().as_str()) {
            words.clear();
        }
        Self { letters: words.concat().chars().collect(), words }
    }

    fn is_chinese(&self) -> bool {
        self.letters.last().is_some_and(|&letter| letter >= '⺀')
    }

    fn fits(&self, other: &Self) -> bool {
        if self.words.is_empty() || other.words.is_empty() || self.letters == other.letters {
            return true;
        }
        if !self.is_chinese() || !other.is_chinese() {
            return self.is_within(other) || other.is_within(self);
        }
        // A Chinese name has two or three characters, and whatever is before it is a team.
        let pairs = self.letters.iter().rev().zip(other.letters.iter().rev());
        let shared = pairs.take_while(|(ours, theirs)| ours == theirs).count();
        let shorter = self.letters.len().min(other.letters.len());
        let has_short_name = |name: &Self| {
            name.letters.len() == 4
                || name.words.last().is_some_and(|word| word.chars().count() == 2)
        };
        shared >= 3
            || shared == 2 && shorter == 2
            || shared == 2 && shorter >= 4 && (has_short_name(self) || has_short_name(other))
    }

    /// As `Wang` and `M. Wang` are within `Wang Mei`.
    fn is_within(&self, other: &Self) -> bool {
        let is_initial = |word: &str| word.len() == 1 && word.chars().all(char::is_alphabetic);
        let is_there = |word: &String| {
            other
                .words
                .iter()
                .any(|full| full == word || is_initial(word) && full.starts_with(word))
        };
        self.words.iter().any(|word| !is_initial(word)) && self.words.iter().all(is_there)
    }

    /// XQF has room for seven characters, so a long team leaves only the start of the name.
    fn is_cut_from(&self, whole: &Self) -> bool {
        let [_, .., last] = &self.words[..] else { return false };
        let start: Vec<_> = last.chars().collect();
        let name_of = |length: usize| &whole.letters[whole.letters.len().saturating_sub(length)..];
        self.is_chinese() && [2, 3].into_iter().any(|length| name_of(length).starts_with(&start))
    }

    /// Typists pick a wrong character of the same sound, as in 杨官璘 and 杨官麟.
    fn is_misprint_of(&self, other: &Self) -> bool {
        let (Some([surname, first, second]), Some([other_surname, other_first, other_second])) =
            (self.letters.last_chunk(), other.letters.last_chunk())
        else {
            return false;
        };
        self.is_chinese()
            && surname == other_surname
            && (first == other_first || second == other_second)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn differ(a: &str, b: &str, plies: u32) -> bool {
        let [a, b] = [a, b].map(|red| Occasion::new(red, "Chen", "", 0));
        assert_eq!(a.contradicts(&b, plies), b.contradicts(&a, plies));
        a.contradicts(&b, plies)
    }

    #[test]
    fn a_name_fits_itself_with_a_team_in_another_script_or_shortened() {
        for (a, b) in [
            ("胡榮華", "上海 胡荣华"),
            ("廣州楊官璘", "廣東楊官璘"),
            ("中國呂欽", "廣東王老吉 呂欽"),
            ("吕钦", "廣東呂欽"),
            ("Mei Wang", "Wang, M."),
            ("Lại Lý Huynh", "LAI LYHUYNH"),
            ("法國 鄧清忠", "鄧清忠（法國）"),
            ("", "Wang"),
            ("红方", "胡榮華"),
        ] {
            assert!(!differ(a, b, 2), "{a} and {b}");
        }
    }

    #[test]
    fn other_people_are_told_apart_however_long_the_game() {
        for (a, b) in [
            ("Mei Wang", "Lu Zhang"),
            ("Mei Wang", "Lu Wang"),
            ("王小明", "李小明"),
            ("广东王小明", "广东李小明"),
            ("广东 吕钦", "广东 许银川"),
            ("Player 1", "Player 10"),
        ] {
            assert!(differ(a, b, 80), "{a} and {b}");
        }
    }

    #[test]
    fn only_a_long_game_excuses_a_misprint() {
        assert!(!differ("中國-湖北 李望", "李望祥", 80) && differ("湖北 李", "李望祥", 10));
        assert!(!differ("廣東楊官璘", "楊官麟", 80) && differ("王小明", "王小红", 10));
    }

    #[test]
    fn a_rematch_needs_another_year_and_another_event() {
        let first = Occasion::new("A", "B", "Spring", 2019);
        let others = [("Cup", 2023), ("Cup", 2019), ("Spring", 2023), ("", 2023), ("Cup", 0)];
        let are_other = others
            .map(|(event, year)| first.contradicts(&Occasion::new("A", "B", event, year), 80));
        assert_eq!(are_other, [true, false, false, false, false]);
    }
}
