//! The few words that a printout has of its own. They are here and not with the app's translations,
//! because the command prints them too.

use xiangqi_records::{Notation, Record};
use xiangqi_rules::Side;

/// A language of the headings.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names speak for themselves")]
pub enum Language {
    #[default]
    English,
    SimplifiedChinese,
    TraditionalChinese,
    Vietnamese,
}

impl Language {
    /// The language of `en`, `zh_CN`, `zh_TW` or `vi`.
    pub fn of(locale: &str) -> Option<Self> {
        match locale {
            "en" => Some(Self::English),
            "zh_CN" => Some(Self::SimplifiedChinese),
            "zh_TW" => Some(Self::TraditionalChinese),
            "vi" => Some(Self::Vietnamese),
            _ => None,
        }
    }

    /// The notation that its speakers read.
    pub fn notation(self) -> Notation {
        use Notation::*;
        [Wxf, SimplifiedChinese, TraditionalChinese, Vietnamese][self as usize]
    }

    pub(crate) fn to_move(self, side: Side) -> &'static str {
        let words = [
            ["Red to move", "红先", "紅先", "Đỏ đi trước"],
            ["Black to move", "黑先", "黑先", "Đen đi trước"],
        ];
        words[side.index()][self as usize]
    }

    pub(crate) fn answers(self) -> &'static str {
        ["Answers", "答案", "答案", "Đáp án"][self as usize]
    }

    pub(crate) fn no_answer(self) -> &'static str {
        ["No answer is recorded.", "没有记录答案。", "沒有記錄答案。", "Không có đáp án."]
            [self as usize]
    }

    pub(crate) fn pupil(self) -> &'static str {
        ["Name:", "姓名：", "姓名：", "Họ tên:"][self as usize]
    }

    /// The caption of a diagram within a game.
    pub(crate) fn after(self, numbered_move: &str) -> String {
        ["After {}", "{} 之后", "{} 之後", "Sau {}"][self as usize].replace("{}", numbered_move)
    }

    pub(crate) fn result(self, record: &Record) -> &'static str {
        let words = match tag(record, "Result") {
            "1-0" => ["1–0", "红胜", "紅勝", "1–0"],
            "0-1" => ["0–1", "黑胜", "黑勝", "0–1"],
            "1/2-1/2" => ["½–½", "和棋", "和棋", "½–½"],
            _ => [""; 4],
        };
        words[self as usize]
    }
}

/// The tag's value, unless it only says that it is not known.
pub(crate) fn tag<'a>(record: &'a Record, name: &str) -> &'a str {
    let value = record.tags().get(name).unwrap_or_default().trim();
    if value.chars().all(|c| matches!(c, '?' | '.' | '-' | '*')) { "" } else { value }
}

pub(crate) fn players(record: &Record) -> String {
    joined(&[tag(record, "Red"), tag(record, "Black")], " – ")
}

pub(crate) fn joined(parts: &[&str], separator: &str) -> String {
    let mut parts: Vec<_> = parts.iter().copied().filter(|part| !part.is_empty()).collect();
    parts.dedup();
    parts.join(separator)
}
