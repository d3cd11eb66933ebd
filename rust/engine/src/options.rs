//! An engine's settings.

use crate::EngineError;

/// A setting that an engine offers.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct EngineOption {
    /// The engine's name for it.
    pub name: String,
    /// The values it takes.
    pub kind: OptionKind,
    /// Its value at the start, as text.
    pub default: String,
}

/// The values an option takes.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum OptionKind {
    /// `true` or `false`.
    Check,
    /// A whole number.
    Spin {
        /// The least.
        min: i64,
        /// The greatest.
        max: i64,
    },
    /// One of these.
    Combo(Vec<String>),
    /// Any line of text.
    Text,
    /// None: setting it makes the engine act.
    Button,
}

impl EngineOption {
    pub(crate) fn new(name: &str, kind: OptionKind, default: impl ToString) -> Self {
        Self { name: name.to_owned(), kind, default: default.to_string() }
    }

    /// UCCI has no spaces in names, so an underscore stands for one.
    pub(crate) fn find<'a>(options: &'a [Self], name: &str) -> Option<&'a Self> {
        let plain = |name: &str| name.replace('_', " ").to_ascii_lowercase();
        options.iter().find(|option| plain(&option.name) == plain(name))
    }

    /// The option called `name`, and `value` as that option spells it.
    pub(crate) fn checked<'a>(
        options: &'a [Self],
        name: &str,
        value: &str,
    ) -> Result<(&'a Self, String), EngineError> {
        let option = Self::find(options, name)
            .ok_or_else(|| EngineError::UnknownOption { name: name.to_owned() })?;
        let spelled = option.spell(value.trim()).map_err(|reason| option.refuse(value, reason))?;
        Ok((option, spelled))
    }

    pub(crate) fn refuse(&self, value: &str, reason: impl ToString) -> EngineError {
        let (name, value) = (self.name.clone(), value.to_owned());
        EngineError::OptionValue { name, value, reason: reason.to_string() }
    }

    fn spell(&self, value: &str) -> Result<String, String> {
        match &self.kind {
            OptionKind::Check => match value.to_ascii_lowercase().as_str() {
                "true" | "on" => Ok("true".into()),
                "false" | "off" => Ok("false".into()),
                _ => Err("it takes true or false".into()),
            },
            OptionKind::Spin { min, max } => match value.parse() {
                Ok(number) if (*min..=*max).contains(&number) => Ok(i64::to_string(&number)),
                _ => Err(format!("it takes a whole number from {min} to {max}")),
            },
            OptionKind::Combo(choices) => {
                let choice = choices.iter().find(|choice| choice.eq_ignore_ascii_case(value));
                choice.cloned().ok_or_else(|| format!("it takes one of {}", choices.join(", ")))
            }
            OptionKind::Text if value.contains(['\n', '\r']) => Err("it takes one line".into()),
            OptionKind::Text => Ok(value.to_owned()),
            OptionKind::Button => Ok(String::new()),
        }
    }
}
