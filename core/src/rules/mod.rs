//! The settings of a fight.

mod check;
mod choices;
mod presets;

pub use choices::*;

use crate::{CardSet, Points};

/// The highest round limit.
pub const MAX_ROUNDS: u32 = 1_000_000;

/// The highest limit on one fighter's turns in a round.
pub const MAX_TURNS: u32 = 10_000;

/// No roll lies further from zero than this.
pub const MAX_ROLL: i32 = 100_000;

/// The settings of a fight. Start from a preset and adjust it; making the fight checks them.
///
/// ```
/// use turnwise_core::{Rules, Strictness};
///
/// let rules = Rules::d20().with_strictness(Strictness::Free).with_seed(42);
/// assert_eq!(rules.roll_range(), 20);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    pub(crate) seed: u64,
    pub(crate) deck: CardSet,
    pub(crate) roll_min: i32,
    pub(crate) roll_range: i32,
    pub(crate) max_rounds: u32,
    pub(crate) max_turns: u16,
    /// In thousandths. The limit of all scores stands for no bound.
    pub(crate) score_min: i32,
    pub(crate) score_max: i32,
    /// In thousandths, like the next two.
    pub(crate) gauge: i32,
    pub(crate) tick: i32,
    pub(crate) round_length: i32,
    pub(crate) reroll: bool,
    pub(crate) scoring: Scoring,
    pub(crate) first: First,
    pub(crate) ties: Ties,
    pub(crate) strictness: Strictness,
    pub(crate) start: Start,
    pub(crate) ending: Ending,
    pub(crate) advance: Advance,
    pub(crate) waiters: Waiters,
    pub(crate) resort: Resort,
    pub(crate) sides: Sides,
    pub(crate) pick: Pick,
    pub(crate) schedule: Schedule,
}

/// Stands for a setting that was no valid number, until `check` reports it.
const BROKEN: i32 = i32::MAX;

/// Stands for rounds of no fixed length.
const NO_LENGTH: i32 = i32::MIN;

macro_rules! settings {
    ($($(#[$doc:meta])* $name:ident, $with:ident: $type:ty;)*) => {$(
        $(#[$doc])*
        pub const fn $name(&self) -> $type {
            self.$name
        }

        #[doc = concat!("Sets [`", stringify!($name), "`](Self::", stringify!($name), ").")]
        #[must_use]
        pub const fn $with(mut self, $name: $type) -> Self {
            self.$name = $name;
            self
        }
    )*};
}

/// # Settings
impl Rules {
    settings! {
        /// Seeds the fight's own generator. Default 0.
        seed, with_seed: u64;
        /// The cards in play under [`Scoring::Cards`]. Default all 54.
        deck, with_deck: CardSet;
        /// The lowest roll. Default 0.
        roll_min, with_roll_min: i32;
        /// The highest roll. Default 6; 0 takes luck out.
        roll_range, with_roll_range: i32;
        /// The fight is a draw when this round ends. Default 30.
        max_rounds, with_max_rounds: u32;
        /// Whether scores are rolled again as each later round starts. Default off.
        reroll, with_reroll: bool;
        /// Where scores come from. Default dice.
        scoring, with_scoring: Scoring;
        /// Which scores act first. Default high.
        first, with_first: First;
        /// How full ties are ordered. Default fixed.
        ties, with_ties: Ties;
        /// Who may act. Default strict.
        strictness, with_strictness: Strictness;
        /// When a turn opens. Default auto.
        start, with_start: Start;
        /// What ends the fight. Default auto.
        ending, with_ending: Ending;
        /// Who moves play on. Default auto.
        advance, with_advance: Advance;
        /// How the waiters are ordered. Default in order.
        waiters, with_waiters: Waiters;
        /// When a changed score changes the order. Default next round.
        resort, with_resort: Resort;
        /// Which team has the next go. Default off.
        sides, with_sides: Sides;
        /// Who may take a go. Default off.
        pick, with_pick: Pick;
        /// What earns a turn. Default rounds.
        schedule, with_schedule: Schedule;
    }

    /// How many turns a fighter can earn in a round, and how many be granted. Default 1,000.
    pub const fn max_turns(&self) -> u32 {
        self.max_turns as u32
    }

    /// Sets [`max_turns`](Self::max_turns).
    #[must_use]
    pub const fn with_max_turns(mut self, max_turns: u32) -> Self {
        // Whatever does not fit is far past the limit, and `check` reports it.
        self.max_turns = match max_turns > u16::MAX as u32 {
            true => u16::MAX,
            false => max_turns as u16,
        };
        self
    }

    /// The amount that earns a turn under a gauge. Default 100.
    pub const fn gauge(&self) -> Points {
        Points(self.gauge)
    }

    /// Sets [`gauge`](Self::gauge).
    #[must_use]
    pub fn with_gauge(mut self, gauge: impl Into<f64>) -> Self {
        self.gauge = to_setting(gauge.into());
        self
    }

    /// The step in which time passes under a gauge. Default 0.001.
    pub const fn tick(&self) -> Points {
        Points(self.tick)
    }

    /// Sets [`tick`](Self::tick).
    #[must_use]
    pub fn with_tick(mut self, tick: impl Into<f64>) -> Self {
        self.tick = to_setting(tick.into());
        self
    }

    /// How long a round lasts under a gauge. Default none: until everyone has had a turn.
    pub fn round_length(&self) -> Option<Points> {
        as_setting(self.round_length)
    }

    /// Sets [`round_length`](Self::round_length).
    #[must_use]
    pub fn with_round_length(mut self, round_length: Option<f64>) -> Self {
        self.round_length = round_length.map_or(NO_LENGTH, to_setting);
        self
    }

    /// No score is lower than this. Default none. Cards are not bounded.
    pub fn score_min(&self) -> Option<Points> {
        as_setting(self.score_min)
    }

    /// Sets [`score_min`](Self::score_min).
    #[must_use]
    pub fn with_score_min(mut self, score_min: Option<f64>) -> Self {
        self.score_min = score_min.map_or(-Points::SCORE_LIMIT, to_setting);
        self
    }

    /// No score is higher than this. Default none. Cards are not bounded.
    pub fn score_max(&self) -> Option<Points> {
        as_setting(self.score_max)
    }

    /// Sets [`score_max`](Self::score_max).
    #[must_use]
    pub fn with_score_max(mut self, score_max: Option<f64>) -> Self {
        self.score_max = score_max.map_or(Points::SCORE_LIMIT, to_setting);
        self
    }

    pub(crate) fn uses_gauge(&self) -> bool {
        self.schedule == Schedule::Gauge
    }

    /// Whether places are goes, which belong to teams (rule 18).
    pub(crate) fn gives_goes(&self) -> bool {
        self.sides != Sides::Off || self.pick != Pick::Off
    }

    /// Whether the next place is chosen as play comes to it, and is not simply the head.
    pub(crate) fn chooses_places(&self) -> bool {
        self.gives_goes() || self.ties == Ties::Alternate
    }

    pub(crate) fn uses_cards(&self) -> bool {
        self.scoring == Scoring::Cards
    }

    /// Whether each later round starts with new rolls or cards.
    pub(crate) fn rescores_each_round(&self) -> bool {
        self.reroll || self.uses_cards()
    }

    /// Turns a score into a number that is higher for whoever acts earlier.
    pub(crate) fn lead(&self, score: i32) -> i32 {
        match self.first {
            First::High => score,
            First::Low => -score,
        }
    }

    pub(crate) fn hold_score(&self, thousandths: i32) -> i32 {
        thousandths.max(self.score_min).min(self.score_max)
    }

    /// Rule 2.2.
    pub(crate) fn hold_roll(&self, roll: f64) -> i32 {
        if !roll.is_finite() {
            return self.roll_min;
        }
        // `floor` needs `std`. The cast saturates, and rounds towards zero.
        let cut = roll as i32;
        let floor = cut.saturating_sub(i32::from(f64::from(cut) > roll));
        floor.max(self.roll_min).min(self.roll_range)
    }
}

fn to_setting(value: f64) -> i32 {
    Points::from_input(value).map_or(BROKEN, Points::thousandths)
}

fn as_setting(thousandths: i32) -> Option<Points> {
    let inputs = -Points::INPUT_LIMIT..=Points::INPUT_LIMIT;
    inputs.contains(&thousandths).then_some(Points(thousandths))
}
