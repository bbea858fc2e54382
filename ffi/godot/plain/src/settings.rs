//! The properties of the rules resource.

use crate::constants::Coded;
use crate::{Failure, HeapFight, input};
use turnwise_core::{CardSet, Points, Rules};

const DEFAULT_CAPACITY: i64 = 64;

/// The entries of the Inspector's preset menu, in its order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preset {
    Default,
    D20,
    Savage,
    /// Settings that match no preset. Picking it changes nothing.
    Custom,
}

impl Preset {
    const ALL: [Self; 4] = [Self::Default, Self::D20, Self::Savage, Self::Custom];

    pub fn from_code(code: i64) -> Result<Self, Failure> {
        let names = [
            "PRESET_DEFAULT",
            "PRESET_D20",
            "PRESET_SAVAGE",
            "PRESET_CUSTOM",
        ];
        let found = Self::ALL.into_iter().find(|&preset| preset as i64 == code);
        found.ok_or_else(|| Failure::bad_enum("preset", code, names))
    }

    fn rules(self) -> Option<Rules> {
        match self {
            Self::Default => Some(Rules::default()),
            Self::D20 => Some(Rules::d20()),
            Self::Savage => Some(Rules::savage()),
            Self::Custom => None,
        }
    }
}

/// Settings as a script left them. They are checked only when a fight is made, because two that
/// depend on each other are set one at a time.
#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    pub seed: i64,
    pub capacity: i64,
    pub effect_capacity: i64,
    pub scoring: i64,
    pub roll_min: i64,
    pub roll_range: i64,
    pub reroll: bool,
    pub first: i64,
    pub ties: i64,
    pub has_score_min: bool,
    pub score_min: f64,
    pub has_score_max: bool,
    pub score_max: f64,
    pub cards_left_out: Vec<String>,
    pub strictness: i64,
    pub start: i64,
    pub ending: i64,
    pub max_rounds: i64,
}

impl Default for Settings {
    fn default() -> Self {
        Self::from_rules(Rules::default(), DEFAULT_CAPACITY, DEFAULT_CAPACITY)
    }
}

impl Settings {
    pub fn of(fight: &HeapFight) -> Self {
        Self::from_rules(
            fight.rules(),
            fight.capacity() as i64,
            fight.effect_capacity() as i64,
        )
    }

    fn from_rules(rules: Rules, capacity: i64, effect_capacity: i64) -> Self {
        let left_out = CardSet::FULL
            .iter()
            .filter(|&card| !rules.deck().contains(card));
        Self {
            seed: rules.seed().cast_signed(),
            capacity,
            effect_capacity,
            scoring: rules.scoring().code(),
            roll_min: rules.roll_min().into(),
            roll_range: rules.roll_range().into(),
            reroll: rules.reroll(),
            first: rules.first().code(),
            ties: rules.ties().code(),
            has_score_min: rules.score_min().is_some(),
            score_min: rules.score_min().map_or(0.0, Points::to_f64),
            has_score_max: rules.score_max().is_some(),
            score_max: rules.score_max().map_or(0.0, Points::to_f64),
            cards_left_out: left_out.map(|card| card.to_string()).collect(),
            strictness: rules.strictness().code(),
            start: rules.start().code(),
            ending: rules.ending().code(),
            max_rounds: rules.max_rounds().into(),
        }
    }

    /// The preset's settings, with this seed and these capacities.
    pub fn with_preset(&self, preset: Preset) -> Self {
        let Some(rules) = preset.rules() else {
            return self.clone();
        };
        let rules = rules.with_seed(self.seed.cast_unsigned());
        Self::from_rules(rules, self.capacity, self.effect_capacity)
    }

    pub fn preset(&self) -> Preset {
        let found = Preset::ALL
            .into_iter()
            .find(|&preset| self.with_preset(preset) == *self);
        found.unwrap_or(Preset::Custom)
    }

    /// An empty fight under these settings.
    pub fn fight(&self) -> Result<HeapFight, Failure> {
        // An int too wide for the core becomes one that the core rejects in its own words.
        let roll = |int: i64| i32::try_from(int).unwrap_or(i32::MAX);
        let size = |int: i64| usize::try_from(int).unwrap_or(usize::MAX);
        let mut deck = CardSet::FULL;
        for label in &self.cards_left_out {
            deck = deck.without(input::card(label)?);
        }
        let rules = Rules::default()
            .with_seed(self.seed.cast_unsigned())
            .with_scoring(Coded::from_code("scoring", self.scoring)?)
            .with_roll_min(roll(self.roll_min))
            .with_roll_range(roll(self.roll_range))
            .with_reroll(self.reroll)
            .with_first(Coded::from_code("first", self.first)?)
            .with_ties(Coded::from_code("ties", self.ties)?)
            .with_score_min(self.has_score_min.then_some(self.score_min))
            .with_score_max(self.has_score_max.then_some(self.score_max))
            .with_deck(deck)
            .with_strictness(Coded::from_code("strictness", self.strictness)?)
            .with_start(Coded::from_code("start", self.start)?)
            .with_ending(Coded::from_code("ending", self.ending)?)
            .with_max_rounds(u32::try_from(self.max_rounds).unwrap_or(0));
        Ok(HeapFight::with_capacity(
            rules,
            size(self.capacity),
            size(self.effect_capacity),
        )?)
    }
}
