//! The options that choose a game's variant and arbiter.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use strum::VariantNames;
use xiangqi_rules::{Arbiter, RuleSet, Variant};

#[derive(clap::Args)]
pub(crate) struct VariantOption {
    /// The game: the ordinary one, the children's, in which a general can be taken, or Jieqi
    #[arg(long, default_value = "xiangqi")]
    #[arg(value_parser = PossibleValuesParser::new(Variant::VARIANTS).try_map(|name| name.parse::<Variant>()))]
    pub(crate) variant: Variant,
}

#[derive(clap::Args)]
pub(crate) struct RuleOptions {
    #[command(flatten)]
    game: VariantOption,
    /// The rule book that judges repetitions and sets the move limit
    #[arg(long, default_value = "wxf")]
    #[arg(value_parser = PossibleValuesParser::new(Arbiter::VARIANTS).try_map(|name| name.parse::<Arbiter>()))]
    rules: Arbiter,
}

impl RuleOptions {
    pub(crate) fn rule_set(&self) -> RuleSet {
        RuleSet::new(self.game.variant, self.rules)
    }
}

#[cfg(test)]
mod tests {
    use clap::{Args, Command, FromArgMatches};

    use super::{RuleOptions, RuleSet};

    fn parse(line: &str) -> Result<RuleSet, String> {
        let command = RuleOptions::augment_args(Command::new("judge").no_binary_name(true));
        let matches = command
            .try_get_matches_from(line.split_whitespace())
            .map_err(|error| error.to_string())?;
        Ok(RuleOptions::from_arg_matches(&matches).unwrap().rule_set())
    }

    #[test]
    fn the_options_choose_the_rules_or_list_the_choices() {
        assert_eq!(parse(""), Ok(RuleSet::STANDARD));
        assert_eq!(parse("--variant xiangqi --rules wxf"), Ok(RuleSet::STANDARD));
        assert_eq!(parse("--variant capture"), Ok(RuleSet::CAPTURE));
        assert_eq!(parse("--rules chinese"), Ok(RuleSet::CHINESE));
        assert_eq!(parse("--variant jieqi"), Ok(RuleSet::JIEQI));
        assert!(parse("--variant janggi").unwrap_err().contains("xiangqi, capture"));
        assert!(parse("--rules house").unwrap_err().contains("wxf"));
    }
}
