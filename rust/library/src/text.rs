//! Comparing names as people do.

use std::collections::HashMap;
use std::sync::LazyLock;

use hanconv::RawDictionary;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Other ways to write a character of a name, which the table of traditional characters lacks.
const VARIANTS: &str = "衞锺峯羣裏爲啓綫恆栢昇堃喆淩彥吳呂黃溫姫眞靑淸敎強晧甦瀋濶凃塗鷄麪歎牀粧冊";
const USUAL_FORMS: &str =
    "卫钟峰群里为启线恒柏升坤哲凌彦吴吕黄温姬真青清教强皓苏沈阔涂涂鸡面叹床妆册";

/// Character by character, so that a part of a name folds as it does within the whole.
static SIMPLIFIED: LazyLock<HashMap<char, char>> = LazyLock::new(|| {
    // Named as a constant, so that the crate's other tables are not linked.
    const TABLE: &str = RawDictionary::TSCharacters.text();
    let pair = |line: &str| {
        let (traditional, simplified) = line.split_once('\t')?;
        Some((traditional.parse().ok()?, simplified.chars().next()?))
    };
    let mut simplified: HashMap<_, _> = TABLE.lines().filter_map(pair).collect();
    for (variant, usual) in VARIANTS.chars().zip(USUAL_FORMS.chars()) {
        // Some traditional characters simplify to a variant, as 鍾 does to 锺.
        for form in simplified.values_mut().filter(|form| **form == variant) {
            *form = usual;
        }
        simplified.insert(variant, usual);
    }
    simplified
});

/// What a search compares: simplified characters and plain small letters, without spaces.
pub(crate) fn fold(text: &str) -> String {
    let letters = text.nfkd().filter(|&c| !c.is_whitespace() && !is_combining_mark(c));
    let plain = |c| match c {
        'đ' => 'd',
        _ if c < '⺀' => c,
        _ => SIMPLIFIED.get(&c).copied().unwrap_or(c),
    };
    letters.flat_map(char::to_lowercase).map(plain).collect()
}

/// The folded words of a search.
pub(crate) fn words(text: &str) -> Vec<String> {
    text.split_whitespace().map(fold).filter(|word| !word.is_empty()).collect()
}

/// Sorts `2` before `10` and 第二局 before 第十一局.
pub(crate) fn natural_key(name: &str) -> Vec<u32> {
    /// Each number is marked by a value below any character's, and above the end of a folder's name.
    const NUMBER: u32 = 1;
    let characters: Vec<_> = name.chars().flat_map(char::to_lowercase).collect();
    let kind = |&c: &char| (digit(c).is_some() || unit(c).is_some()).then_some(c.is_ascii());
    let mut key = Vec::with_capacity(characters.len());
    for run in characters.chunk_by(|a, b| kind(a) == kind(b)) {
        match kind(&run[0]) {
            Some(_) => {
                let value = number(run);
                key.extend([NUMBER, (value >> 32) as u32, value as u32]);
            }
            None => key.extend(run.iter().map(|&c| if c == '/' { 0 } else { c as u32 + 2 })),
        }
    }
    key
}

fn number(run: &[char]) -> u64 {
    let (mut total, mut digits) = (0u64, 0u64);
    for &c in run {
        match unit(c) {
            Some(unit) => {
                total =
                    total.saturating_add(std::mem::take(&mut digits).max(1).saturating_mul(unit))
            }
            None => digits = digits.saturating_mul(10).saturating_add(digit(c).unwrap_or(0)),
        }
    }
    total.saturating_add(digits)
}

fn digit(c: char) -> Option<u64> {
    match c {
        '0'..='9' => Some(c as u64 - '0' as u64),
        '０'..='９' => Some(c as u64 - '０' as u64),
        '〇' => Some(0),
        _ if c.is_ascii() => None,
        _ => "零一二三四五六七八九"
            .chars()
            .position(|numeral| numeral == c)
            .map(|value| value as u64),
    }
}

fn unit(c: char) -> Option<u64> {
    match c {
        '十' => Some(10),
        '百' => Some(100),
        '千' => Some(1000),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn scripts_widths_cases_and_accents_fold_together() {
        for (a, b) in
            [("上海　胡榮華", "上海胡荣华"), ("Lại Lý Đức", "lai ly duc"), ("Ｃ３７", "c37")]
        {
            assert_eq!(fold(a), fold(b));
        }
        for (variants, usual) in
            [("衞衛卫", "卫卫卫"), ("锺鍾鐘钟", "钟钟钟钟"), (VARIANTS, USUAL_FORMS)]
        {
            assert_eq!(fold(variants), usual);
        }
        assert_ne!(fold("胡荣华"), fold("柳大华"));
    }

    #[test]
    fn numbers_sort_by_value_in_either_script() {
        let books = ["第二局", "第十局", "第十一局", "第二十局", "第一百零三局"];
        for names in [books, ["2.pgn", "010.pgn", "a/9", "a b/1", "B"]] {
            assert!(names.is_sorted_by_key(|name| natural_key(name)), "{names:?}");
        }
    }
}
