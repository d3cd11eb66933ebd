//! What `godot --version` prints.

use std::fmt;

/// The oldest Godot that loads the extension.
pub(super) const MINIMUM: Series = Series { major: 4, minor: 6 };

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Series {
    major: u32,
    minor: u32,
}

/// Shown as Godot names its folder of export templates: `4.6.3.stable`, `4.7.beta2.mono`.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Version {
    pub(super) series: Series,
    name: String,
}

impl Version {
    /// Reads `MAJOR.MINOR[.PATCH].STATUS[.mono].BUILD`.
    pub(super) fn parse(line: &str) -> Option<Self> {
        let parts: Vec<_> = line.trim().split('.').collect();
        let number = |index: usize| parts.get(index)?.parse::<u32>().ok();
        let series = Series { major: number(0)?, minor: number(1)? };
        let status = if number(2).is_some() { 3 } else { 2 };
        let last = status + usize::from(parts.get(status + 1) == Some(&"mono"));
        Some(Self { series, name: parts.get(..=last)?.join(".") })
    }
}

impl fmt::Display for Series {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}.{}", self.major, self.minor)
    }
}

impl fmt::Display for Version {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.name)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn versions_are_named_as_their_template_folders_and_compared_as_numbers() {
        for (printed, name, new_enough) in [
            ("4.6.3.stable.debian4.6.3+ds-2", "4.6.3.stable", true),
            ("4.6.stable.official.89cea1439\r", "4.6.stable", true),
            ("4.10.beta2.mono.official.0a1b2c3d4", "4.10.beta2.mono", true),
            ("5.0.dev.custom_build", "5.0.dev", true),
            ("4.5.1.stable.official.f62fdbde1", "4.5.1.stable", false),
            ("3.6.stable.official.de2f0f147", "3.6.stable", false),
        ] {
            let version = Version::parse(printed).expect(printed);
            assert_eq!((&*version.to_string(), version.series >= MINIMUM), (name, new_enough));
        }
    }

    #[test]
    fn other_output_is_no_version() {
        for printed in ["", "4", "4.6", "4.6.3", "Python 3.11.7", "usage: godot [options]"] {
            assert_eq!(Version::parse(printed), None, "{printed}");
        }
    }
}
