//! The two ends of a network game.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Role {
    Host,
    Guest,
}

impl Role {
    pub(super) fn other(self) -> Self {
        if self == Self::Host { Self::Guest } else { Self::Host }
    }
}
