//! The tags that name a game's rules unless they are the standard ones.

use xiangqi_rules::RuleSet;

/// Any other value of `Rules` is an ordinary tag, such as another program's note of a tournament's
/// rules. Jieqi is a `Variant`, so that programs which do not know it leave the game out.
const TAGS: [(RuleSet, &str, &str); 3] = [
    (RuleSet::CAPTURE, "Rules", "Capture"),
    (RuleSet::CHINESE, "Rules", "Chinese"),
    (RuleSet::JIEQI, "Variant", "Jieqi"),
];
const OTHER_NAMES_OF_JIEQI: [&str; 4] = ["jieqi", "揭棋", "cờ úp", "co up"];

/// The tag's name and value.
pub(super) fn tag_for(rules: RuleSet) -> Option<(&'static str, &'static str)> {
    TAGS.into_iter().find(|tag| tag.0 == rules).map(|(_, name, value)| (name, value))
}

pub(super) fn rules_named(name: &str, value: &str) -> Option<RuleSet> {
    if name == "Variant" && OTHER_NAMES_OF_JIEQI.contains(&value.to_lowercase().as_str()) {
        return Some(RuleSet::JIEQI);
    }
    TAGS.into_iter().find(|tag| (tag.1, tag.2) == (name, value)).map(|tag| tag.0)
}

#[cfg(test)]
mod tests {
    use super::{RuleSet, rules_named, tag_for};

    #[test]
    fn every_set_of_rules_can_be_saved() {
        for rules in RuleSet::ALL {
            let read = tag_for(rules).and_then(|(name, value)| rules_named(name, value));
            assert_eq!(read.unwrap_or_default(), rules);
        }
    }
}
