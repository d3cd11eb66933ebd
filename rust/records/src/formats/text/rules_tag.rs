//! The `Rules` tag, which names a game's variant and arbiter unless they are the standard ones.

use xiangqi_rules::RuleSet;

/// Any other value is an ordinary tag, such as another program's note of a tournament's rules.
const VALUES: [(RuleSet, &str); 1] = [(RuleSet::CAPTURE, "Capture")];

pub(super) fn value_for(rules: RuleSet) -> Option<&'static str> {
    VALUES.into_iter().find(|&(known, _)| known == rules).map(|(_, value)| value)
}

pub(super) fn rules_named(value: &str) -> Option<RuleSet> {
    VALUES.into_iter().find(|&(_, known)| known == value).map(|(rules, _)| rules)
}

#[cfg(test)]
mod tests {
    use super::{RuleSet, rules_named, value_for};

    #[test]
    fn every_set_of_rules_can_be_saved() {
        for rules in RuleSet::ALL {
            assert_eq!(value_for(rules).and_then(rules_named).unwrap_or_default(), rules);
        }
    }
}
