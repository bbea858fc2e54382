//! The entries of the Inspector's preset menu.

use crate::Failure;
use turnwise_core::Rules;

/// Scripts see these numbers, so a new preset goes at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preset {
    Default,
    D20,
    Savage,
    /// Settings that match no preset. Picking it changes nothing.
    Custom,
    Tactics,
    Sides,
    Gauge,
}

/// Each preset in the menu's order, with its constant and its caption.
const MENU: [(Preset, &str, &str); 7] = [
    (Preset::Default, "PRESET_DEFAULT", "Default"),
    (Preset::D20, "PRESET_D20", "D20"),
    (Preset::Savage, "PRESET_SAVAGE", "Savage Worlds"),
    (Preset::Tactics, "PRESET_TACTICS", "Tactics"),
    (Preset::Sides, "PRESET_SIDES", "Sides"),
    (Preset::Gauge, "PRESET_GAUGE", "Gauge"),
    (Preset::Custom, "PRESET_CUSTOM", "Custom"),
];

impl Preset {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        MENU.into_iter().map(|entry| entry.0)
    }

    /// The menu as a property's hint string.
    pub fn menu() -> String {
        let entries = MENU.map(|(preset, _, caption)| format!("{caption}:{}", preset as i64));
        entries.join(",")
    }

    pub fn from_code(code: i64) -> Result<Self, Failure> {
        let found = Self::all().find(|&preset| preset as i64 == code);
        found.ok_or_else(|| Failure::bad_enum("preset", code, MENU.map(|entry| entry.1)))
    }

    pub(crate) fn rules(self) -> Option<Rules> {
        match self {
            Self::Default => Some(Rules::default()),
            Self::D20 => Some(Rules::d20()),
            Self::Savage => Some(Rules::savage()),
            Self::Tactics => Some(Rules::tactics()),
            Self::Sides => Some(Rules::sides_preset()),
            Self::Gauge => Some(Rules::gauge_preset()),
            Self::Custom => None,
        }
    }
}
