//! Rules

use super::*;
use crate::codes::{Coded, given};
use turnwise_core::{CardSet, Points, Rules};

/// The settings of a fight. Fill it with `tw_rules_default` or another preset, then adjust it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
pub struct TwRules {
    /// Set by the preset.
    pub size: u32,
    /// Default dice.
    pub scoring: TwScoring,
    /// The same seed and commands give the same fight on every platform. Default 0.
    pub seed: u64,
    /// The cards in play under `TW_SCORING_CARDS`. Default `TW_FULL_DECK`.
    pub deck: TwCardSet,
    /// With `has_score_min`, no score is lower than this. Cards are not bounded.
    pub score_min: f64,
    /// With `has_score_max`, no score is higher than this.
    pub score_max: f64,
    /// The lowest roll. Default 0.
    pub roll_min: i32,
    /// The highest roll. Default 6; 0 takes luck out.
    pub roll_range: i32,
    /// The fight is a draw when this round ends. Default 30.
    pub max_rounds: u32,
    /// Default high.
    pub first: TwFirst,
    /// Default fixed.
    pub ties: TwTies,
    /// Default strict.
    pub strictness: TwStrictness,
    /// Default auto.
    pub start: TwStart,
    /// Default auto.
    pub ending: TwEnding,
    /// Whether scores are rolled again as each later round starts. Default off.
    pub reroll: TwBool,
    /// Default off.
    pub has_score_min: TwBool,
    /// Default off.
    pub has_score_max: TwBool,
    /// Ignored.
    pub padding: [u8; 5],
    /// Under `TW_SCHEDULE_GAUGE`, the amount that earns a turn. Default 100.
    pub gauge: f64,
    /// Under `TW_SCHEDULE_GAUGE`, the step in which time passes. Default 0.001.
    pub tick: f64,
    /// With `has_round_length`, how long a round lasts under a gauge; this needs `TW_ADVANCE_HOST`.
    /// Without, it lasts until everyone has had a turn.
    pub round_length: f64,
    /// How many turns a fighter can earn in a round, and how many be granted. Default 1,000.
    pub max_turns: u32,
    /// Default auto. Under `TW_ADVANCE_HOST`, play pauses between turns until `tw_advance`.
    pub advance: TwAdvance,
    /// Default in order.
    pub waiters: TwWaiters,
    /// Default next round.
    pub resort: TwResort,
    /// Default off.
    pub sides: TwSides,
    /// Default off.
    pub pick: TwPick,
    /// Default rounds.
    pub schedule: TwSchedule,
    /// Default off.
    pub has_round_length: TwBool,
    /// Ignored.
    pub more_padding: [u8; 3],
}

/// The default game: speed plus a roll of 0 to 6, strict turns, and a draw after 30 rounds. Call
/// it as `tw_rules_default(sizeof rules, &rules)`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_rules_default(size: u32, rules: *mut TwRules) -> TwStatus {
    status(|| unsafe { TwRules::new(Rules::default()).write_to(size, rules) })
}

/// A d20 table: rolls of 1 to 20, roll-offs, turns that open on order, and allies who may swap.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_rules_d20(size: u32, rules: *mut TwRules) -> TwStatus {
    status(|| unsafe { TwRules::new(Rules::d20()).write_to(size, rules) })
}

/// Savage Worlds: a card each round from a deck with two jokers.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_rules_savage(size: u32, rules: *mut TwRules) -> TwStatus {
    status(|| unsafe { TwRules::new(Rules::savage()).write_to(size, rules) })
}

/// A tactics game: speed alone decides and counts at once, ties alternate between the teams, and
/// the slowest waiter goes first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_rules_tactics(size: u32, rules: *mut TwRules) -> TwStatus {
    status(|| unsafe { TwRules::new(Rules::tactics()).write_to(size, rules) })
}

/// Teams alternate, and each picks who takes its go.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_rules_sides_preset(size: u32, rules: *mut TwRules) -> TwStatus {
    status(|| unsafe { TwRules::new(Rules::sides_preset()).write_to(size, rules) })
}

/// A time gauge: the fast lap the slow, for up to a million rounds.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_rules_gauge_preset(size: u32, rules: *mut TwRules) -> TwStatus {
    status(|| unsafe { TwRules::new(Rules::gauge_preset()).write_to(size, rules) })
}

/// Checks the settings, as `tw_init` does.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_rules_check(rules: *const TwRules) -> TwStatus {
    status(|| Ok(unsafe { TwRules::read(rules) }?.check()?))
}

// SAFETY: it is plain numbers, led by its size.
unsafe impl Growable for TwRules {
    const OLD_SIZES: &[usize] = &[80];
}

impl TwRules {
    pub(crate) fn new(rules: Rules) -> Self {
        Self {
            size: size_of::<Self>() as u32,
            scoring: rules.scoring().code(),
            seed: rules.seed(),
            deck: rules.deck().bits(),
            score_min: rules.score_min().map_or(0.0, Points::to_f64),
            score_max: rules.score_max().map_or(0.0, Points::to_f64),
            roll_min: rules.roll_min(),
            roll_range: rules.roll_range(),
            max_rounds: rules.max_rounds(),
            first: rules.first().code(),
            ties: rules.ties().code(),
            strictness: rules.strictness().code(),
            start: rules.start().code(),
            ending: rules.ending().code(),
            reroll: rules.reroll().into(),
            has_score_min: rules.score_min().is_some().into(),
            has_score_max: rules.score_max().is_some().into(),
            padding: [0; 5],
            gauge: rules.gauge().to_f64(),
            tick: rules.tick().to_f64(),
            round_length: rules.round_length().map_or(0.0, Points::to_f64),
            max_turns: rules.max_turns(),
            advance: rules.advance().code(),
            waiters: rules.waiters().code(),
            resort: rules.resort().code(),
            sides: rules.sides().code(),
            pick: rules.pick().code(),
            schedule: rules.schedule().code(),
            has_round_length: rules.round_length().is_some().into(),
            more_padding: [0; 3],
        }
    }

    pub(crate) unsafe fn read(rules: *const Self) -> Result<Rules, Failure> {
        let c = unsafe { Self::new(Rules::default()).overlaid_with(rules) }?;
        Ok(Rules::default()
            .with_scoring(Coded::from_code(c.scoring)?)
            .with_seed(c.seed)
            .with_deck(CardSet::from_bits(c.deck).ok_or(Failure(TW_ERROR_BAD_CARD))?)
            .with_score_min(given(c.has_score_min, c.score_min))
            .with_score_max(given(c.has_score_max, c.score_max))
            .with_roll_min(c.roll_min)
            .with_roll_range(c.roll_range)
            .with_max_rounds(c.max_rounds)
            .with_first(Coded::from_code(c.first)?)
            .with_ties(Coded::from_code(c.ties)?)
            .with_strictness(Coded::from_code(c.strictness)?)
            .with_start(Coded::from_code(c.start)?)
            .with_ending(Coded::from_code(c.ending)?)
            .with_reroll(c.reroll != 0)
            .with_gauge(c.gauge)
            .with_tick(c.tick)
            .with_round_length(given(c.has_round_length, c.round_length))
            .with_max_turns(c.max_turns)
            .with_advance(Coded::from_code(c.advance)?)
            .with_waiters(Coded::from_code(c.waiters)?)
            .with_resort(Coded::from_code(c.resort)?)
            .with_sides(Coded::from_code(c.sides)?)
            .with_pick(Coded::from_code(c.pick)?)
            .with_schedule(Coded::from_code(c.schedule)?))
    }
}
