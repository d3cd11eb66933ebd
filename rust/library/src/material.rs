//! The pieces that each side has, wherever they stand.

use std::str::FromStr;

use xiangqi_rules::{Kind, Position, Side};

/// The names of the kinds, in their order, after their FEN and WXF letters.
const CHARACTERS: [&str; 7] = ["帅帥将將", "仕士", "相象", "马馬傌", "车車俥", "炮砲包", "兵卒"];

/// Two armies, either of which may be Red's. `KRP-KR` is a chariot and a soldier against a chariot.
/// A `*` stands for any number of advisors and elephants, and the general may be left out.
///
/// ```
/// let material: xiangqi_library::Material = "KRP-KR*".parse()?;
/// assert!(material.is_on(&"3k5/4a4/9/9/r8/9/P8/9/1R7/4K4 w".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Material(Vec<u64>);

/// Text that does not name two armies.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("write two sides' pieces like KRP-KR, with * for any advisors and elephants")]
pub struct ParseMaterialError;

/// How many of each kind.
type Army = [u32; 7];

impl Material {
    /// Whether a position has exactly these pieces.
    pub fn is_on(&self, position: &Position) -> bool {
        self.0.contains(&code_of(position))
    }

    /// The [`code_of`] each balance that is meant.
    pub(crate) fn codes(&self) -> &[u64] {
        &self.0
    }
}

impl FromStr for Material {
    type Err = ParseMaterialError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (first, second) =
            text.split_once(['-', '–', '－', '对', '對']).ok_or(ParseMaterialError)?;
        let (firsts, seconds) = (armies(first)?, armies(second)?);
        let pairs = firsts.iter().flat_map(|&a| seconds.iter().map(move |&b| code([a, b])));
        let mut codes: Vec<_> = pairs.collect();
        codes.sort_unstable();
        codes.dedup();
        Ok(Self(codes))
    }
}

/// The same for positions with the same pieces, and for those with the colours exchanged.
pub(crate) fn code_of(position: &Position) -> u64 {
    code(Side::ALL.map(|side| Kind::ALL.map(|kind| position.pieces(side, kind).count() as u32)))
}

fn code(mut armies: [Army; 2]) -> u64 {
    armies.sort_unstable();
    armies.as_flattened().iter().fold(0, |code, &count| code << 3 | u64::from(count))
}

fn armies(text: &str) -> Result<Vec<Army>, ParseMaterialError> {
    let (mut army, mut has_any_defenders) = (Army::default(), false);
    for c in text.chars().filter(|c| !c.is_whitespace()) {
        let named = CHARACTERS.iter().position(|names| names.contains(c));
        match Kind::from_letter(c).map(Kind::index).or(named) {
            Some(kind) if army[kind] < Kind::ALL[kind].starting_count() => army[kind] += 1,
            None if matches!(c, '*' | '＊') => has_any_defenders = true,
            _ => return Err(ParseMaterialError),
        }
    }
    if text.trim().is_empty() {
        return Err(ParseMaterialError);
    }
    army[Kind::General.index()] = 1;
    let mut armies = vec![army];
    for kind in [Kind::Advisor, Kind::Elephant].map(Kind::index) {
        let most = if has_any_defenders { 2 } else { army[kind] };
        let with_more = |mut army: Army| {
            (army[kind]..=most).map(move |count| {
                army[kind] = count;
                army
            })
        };
        armies = armies.into_iter().flat_map(with_more).collect();
    }
    Ok(armies)
}
