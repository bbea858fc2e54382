//! The `rules` line: one table of settings, for reading it and for writing it.

use super::arguments::Arguments;
use super::words::Word;
use crate::script::{HeapFight, Keyword, Mistake};
use turnwise_core::storage::Storage;
use turnwise_core::{CardSet, FightIn, Points, Rules, RulesError};

/// All that an empty fight is made from.
#[derive(Clone, Copy)]
pub(in crate::script) struct Setup {
    rules: Rules,
    capacity: usize,
    effect_capacity: usize,
    turn_capacity: usize,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            rules: Rules::default(),
            capacity: 64,
            effect_capacity: 64,
            turn_capacity: 64,
        }
    }
}

impl Setup {
    pub(in crate::script) fn of<S: Storage>(fight: &FightIn<S>) -> Self {
        Self {
            rules: fight.rules(),
            capacity: fight.capacity(),
            effect_capacity: fight.effect_capacity(),
            turn_capacity: fight.turn_capacity(),
        }
    }

    pub(in crate::script) fn fight(&self) -> Result<HeapFight, RulesError> {
        HeapFight::with_capacities(
            self.rules,
            self.capacity,
            self.effect_capacity,
            self.turn_capacity,
        )
    }
}

#[derive(Debug)]
struct Setting {
    key: &'static str,
    set: fn(&mut Setup, Word<'_>) -> Result<(), Mistake>,
    /// The value as a script gives it, unless the setting only changes others.
    get: fn(&Setup) -> Option<String>,
}

/// A setting of [`Rules`]: its getter and setter, and how its value is read and written.
macro_rules! rule {
    ($key:literal, $get:ident, $with:ident) => {
        rule!($key, $get, $with, Word::keyword, Keyword::keyword)
    };
    ($key:literal, $get:ident, $with:ident, $read:expr) => {
        rule!($key, $get, $with, $read, std::convert::identity)
    };
    ($key:literal, $get:ident, $with:ident, $read:expr, $write:expr) => {
        Setting {
            key: $key,
            set: |setup, word| $read(word).map(|value| setup.rules = setup.rules.$with(value)),
            get: |setup| Some($write(setup.rules.$get()).to_string()),
        }
    };
}

macro_rules! room {
    ($key:literal, $field:ident) => {
        Setting {
            key: $key,
            set: |setup, word| word.count().map(|size| setup.$field = size as usize),
            get: |setup| Some(setup.$field.to_string()),
        }
    };
}

/// In the order in which they take effect, wherever they stand on their line.
#[rustfmt::skip]
const SETTINGS: &[Setting] = &[
    Setting { key: "preset", set: preset, get: |_| None },
    room!("capacity", capacity),
    room!("effect-capacity", effect_capacity),
    room!("turn-capacity", turn_capacity),
    rule!("seed", seed, with_seed, |word: Word<'_>| word.whole(0..=u64::MAX)),
    rule!("roll-min", roll_min, with_roll_min, Word::integer),
    rule!("roll-range", roll_range, with_roll_range, Word::integer),
    rule!("max-rounds", max_rounds, with_max_rounds, Word::count),
    rule!("max-turns", max_turns, with_max_turns, Word::count),
    rule!("reroll", reroll, with_reroll),
    rule!("scoring", scoring, with_scoring),
    rule!("first", first, with_first),
    rule!("score-min", score_min, with_score_min, Word::number_or_none, or_none),
    rule!("score-max", score_max, with_score_max, Word::number_or_none, or_none),
    rule!("ties", ties, with_ties),
    rule!("strictness", strictness, with_strictness),
    rule!("start", start, with_start),
    rule!("ending", ending, with_ending),
    rule!("advance", advance, with_advance),
    rule!("waiters", waiters, with_waiters),
    rule!("resort", resort, with_resort),
    rule!("sides", sides, with_sides),
    rule!("pick", pick, with_pick),
    rule!("schedule", schedule, with_schedule),
    rule!("gauge", gauge, with_gauge, Word::number),
    rule!("tick", tick, with_tick, Word::number),
    rule!("round-length", round_length, with_round_length, Word::number_or_none, or_none),
    rule!("deck", deck, with_deck, Word::cards, labels),
    Setting { key: "without", set: without, get: |_| None },
];

/// A preset keeps the seed and the capacities.
fn preset(setup: &mut Setup, word: Word<'_>) -> Result<(), Mistake> {
    let preset = word.choice(&[
        ("default", Rules::default()),
        ("d20", Rules::d20()),
        ("savage", Rules::savage()),
        ("tactics", Rules::tactics()),
        ("sides", Rules::sides_preset()),
        ("gauge", Rules::gauge_preset()),
    ])?;
    setup.rules = preset.with_seed(setup.rules.seed());
    Ok(())
}

fn without(setup: &mut Setup, word: Word<'_>) -> Result<(), Mistake> {
    let left_out = word.cards()?.iter();
    let deck = left_out.fold(setup.rules.deck(), CardSet::without);
    setup.rules = setup.rules.with_deck(deck);
    Ok(())
}

fn or_none(number: Option<Points>) -> String {
    number.map_or("none".into(), |number| number.to_string())
}

fn labels(cards: CardSet) -> String {
    let labels: Vec<_> = cards.iter().map(|card| card.to_string()).collect();
    labels.join(",")
}

/// What one `rules` line changes.
#[derive(Clone, Debug)]
pub(in crate::script) struct Settings<'a>(Vec<(&'static Setting, Word<'a>)>);

impl<'a> Settings<'a> {
    pub(super) fn parse(line: &mut Arguments<'a>) -> Result<Self, Mistake> {
        if line.is_empty() {
            return Err(line.missing("a setting"));
        }
        let (mut given, mut trial) = (Vec::new(), Setup::default());
        for setting in SETTINGS {
            let tried = |word: Word<'a>| (setting.set)(&mut trial, word.clone()).map(|()| word);
            given.extend(line.option(setting.key, tried)?.map(|word| (setting, word)));
        }
        line.finish_among_settings().map(|()| Self(given))
    }

    pub(in crate::script) fn apply(&self, mut setup: Setup) -> Result<Setup, Mistake> {
        for (setting, word) in &self.0 {
            (setting.set)(&mut setup, word.clone())?;
        }
        Ok(setup)
    }
}

/// The `rules` line that gives a script this fight's settings and capacities.
pub fn rules_line<S: Storage>(fight: &FightIn<S>) -> String {
    let (setup, default) = (Setup::of(fight), Setup::default());
    let changes = SETTINGS.iter().filter_map(|Setting { key, get, .. }| {
        let value = get(&setup).filter(|value| Some(value) != get(&default).as_ref())?;
        Some(format!(" {key}={value}"))
    });
    match changes.collect::<String>() {
        changes if changes.is_empty() => "rules preset=default".into(),
        changes => format!("rules{changes}"),
    }
}
