//! The properties of the rules resource.

use crate::constants::Coded;
use crate::{Failure, HeapFight, Preset, input};
use turnwise_core::{CardSet, Points, Rules};

const DEFAULT_CAPACITY: i64 = 64;

/// Settings as a script left them. They are checked only when a fight is made, because two that
/// depend on each other are set one at a time.
#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    pub seed: i64,
    pub capacity: i64,
    pub effect_capacity: i64,
    pub turn_capacity: i64,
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
    pub max_turns: i64,
    pub advance: i64,
    pub waiters: i64,
    pub resort: i64,
    pub sides: i64,
    pub pick: i64,
    pub schedule: i64,
    pub gauge: f64,
    pub tick: f64,
    /// 0 for none.
    pub round_length: f64,
}

impl Default for Settings {
    fn default() -> Self {
        Self::from_rules(Rules::default(), [DEFAULT_CAPACITY; 3])
    }
}

impl Settings {
    pub fn of(fight: &HeapFight) -> Self {
        let capacities = [
            fight.capacity(),
            fight.effect_capacity(),
            fight.turn_capacity(),
        ];
        Self::from_rules(fight.rules(), capacities.map(|size| size as i64))
    }

    fn from_rules(rules: Rules, [capacity, effect_capacity, turn_capacity]: [i64; 3]) -> Self {
        let left_out = CardSet::FULL
            .iter()
            .filter(|&card| !rules.deck().contains(card));
        Self {
            seed: rules.seed().cast_signed(),
            capacity,
            effect_capacity,
            turn_capacity,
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
            max_turns: rules.max_turns().into(),
            advance: rules.advance().code(),
            waiters: rules.waiters().code(),
            resort: rules.resort().code(),
            sides: rules.sides().code(),
            pick: rules.pick().code(),
            schedule: rules.schedule().code(),
            gauge: rules.gauge().to_f64(),
            tick: rules.tick().to_f64(),
            round_length: rules.round_length().map_or(0.0, Points::to_f64),
        }
    }

    /// The preset's settings, with this seed and these capacities.
    pub fn with_preset(&self, preset: Preset) -> Self {
        let Some(rules) = preset.rules() else {
            return self.clone();
        };
        let rules = rules.with_seed(self.seed.cast_unsigned());
        Self::from_rules(
            rules,
            [self.capacity, self.effect_capacity, self.turn_capacity],
        )
    }

    pub fn preset(&self) -> Preset {
        let tidy = Self {
            cards_left_out: self.labels().map(String::from).collect(),
            ..self.clone()
        };
        let found = Preset::all().find(|&preset| tidy.with_preset(preset) == tidy);
        found.unwrap_or(Preset::Custom)
    }

    /// The Inspector adds each row of a list blank, and does not show spaces.
    fn labels(&self) -> impl Iterator<Item = &str> {
        let labels = self.cards_left_out.iter().map(|label| label.trim());
        labels.filter(|label| !label.is_empty())
    }

    /// An empty fight under these settings.
    pub fn fight(&self) -> Result<HeapFight, Failure> {
        // An int too wide for the core becomes one that the core rejects in its own words.
        let roll = |int: i64| i32::try_from(int).unwrap_or(i32::MAX);
        let size = |int: i64| usize::try_from(int).unwrap_or(usize::MAX);
        let mut deck = CardSet::FULL;
        for label in self.labels() {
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
            .with_max_rounds(input::positive(self.max_rounds))
            .with_max_turns(input::positive(self.max_turns))
            .with_advance(Coded::from_code("advance", self.advance)?)
            .with_waiters(Coded::from_code("waiters", self.waiters)?)
            .with_resort(Coded::from_code("resort", self.resort)?)
            .with_sides(Coded::from_code("sides", self.sides)?)
            .with_pick(Coded::from_code("pick", self.pick)?)
            .with_schedule(Coded::from_code("schedule", self.schedule)?)
            .with_gauge(self.gauge)
            .with_tick(self.tick)
            .with_round_length((self.round_length != 0.0).then_some(self.round_length));
        Ok(HeapFight::with_capacities(
            rules,
            size(self.capacity),
            size(self.effect_capacity),
            size(self.turn_capacity),
        )?)
    }
}
