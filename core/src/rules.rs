//! The settings of a fight, and the presets.

use crate::{CardSet, Points, RulesError};

/// The highest round limit.
pub const MAX_ROUNDS: u32 = 1_000_000;

/// No roll lies further from zero than this.
pub const MAX_ROLL: i32 = 100_000;

/// Where scores come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Scoring {
    /// Speed plus a roll.
    Dice,
    /// A card, dealt anew each round.
    Cards,
    /// [`Host::score`](crate::Host::score) is asked whenever a score would be rolled.
    Scorer,
}

/// Which scores act first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum First {
    /// The highest.
    High,
    /// The lowest.
    Low,
}

/// How fighters equal in score and tie-breaker are ordered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ties {
    /// By joining order.
    Fixed,
    /// By lot.
    RollOff,
}

/// Who may act.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Strictness {
    /// Only those who are up.
    Strict,
    /// Also their allies who come next in the order.
    Allies,
    /// Anyone still to act.
    Free,
}

/// When a turn opens.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Start {
    /// As the fighter comes up.
    Auto,
    /// On [`start_turn`](crate::FightIn::start_turn), sent with the fighter's first order.
    OnOrder,
}

/// What ends the fight, besides the round limit and [`stop`](crate::FightIn::stop).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ending {
    /// Fewer than two teams are left.
    Auto,
    /// Nobody at all is left.
    Host,
}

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
    /// In thousandths. The limit of all scores stands for no bound.
    pub(crate) score_min: i32,
    pub(crate) score_max: i32,
    pub(crate) reroll: bool,
    pub(crate) scoring: Scoring,
    pub(crate) first: First,
    pub(crate) ties: Ties,
    pub(crate) strictness: Strictness,
    pub(crate) start: Start,
    pub(crate) ending: Ending,
}

/// Stands for a bound that was no valid number, until `check` reports it.
const BROKEN_BOUND: i32 = i32::MAX;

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

impl Default for Rules {
    /// The default game: speed plus a roll of 0 to 6, strict turns, and a draw after 30 rounds.
    fn default() -> Self {
        Self {
            seed: 0,
            deck: CardSet::FULL,
            roll_min: 0,
            roll_range: 6,
            max_rounds: 30,
            score_min: -Points::SCORE_LIMIT,
            score_max: Points::SCORE_LIMIT,
            reroll: false,
            scoring: Scoring::Dice,
            first: First::High,
            ties: Ties::Fixed,
            strictness: Strictness::Strict,
            start: Start::Auto,
            ending: Ending::Auto,
        }
    }
}

impl Rules {
    /// A d20 table: rolls of 1 to 20, roll-offs, turns that open on order, and allies who may swap.
    pub fn d20() -> Self {
        Self {
            roll_min: 1,
            roll_range: 20,
            ties: Ties::RollOff,
            start: Start::OnOrder,
            strictness: Strictness::Allies,
            ..Self::default()
        }
    }

    /// Savage Worlds: a card each round from a deck with two jokers.
    pub fn savage() -> Self {
        Self::default().with_scoring(Scoring::Cards)
    }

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
    }

    /// No score is lower than this. Default none. Cards are not bounded.
    pub fn score_min(&self) -> Option<Points> {
        as_bound(self.score_min)
    }

    /// Sets [`score_min`](Self::score_min).
    #[must_use]
    pub fn with_score_min(mut self, score_min: Option<f64>) -> Self {
        self.score_min = score_min.map_or(-Points::SCORE_LIMIT, to_bound);
        self
    }

    /// No score is higher than this. Default none. Cards are not bounded.
    pub fn score_max(&self) -> Option<Points> {
        as_bound(self.score_max)
    }

    /// Sets [`score_max`](Self::score_max).
    #[must_use]
    pub fn with_score_max(mut self, score_max: Option<f64>) -> Self {
        self.score_max = score_max.map_or(Points::SCORE_LIMIT, to_bound);
        self
    }

    /// Checks the settings, as making a fight does.
    pub fn check(&self) -> Result<(), RulesError> {
        let rolls = [-MAX_ROLL, self.roll_min, self.roll_range, MAX_ROLL];
        let low_ok = self.score_min == -Points::SCORE_LIMIT || self.score_min().is_some();
        let high_ok = self.score_max == Points::SCORE_LIMIT || self.score_max().is_some();
        if !rolls.is_sorted() {
            Err(RulesError::BadRollRange)
        } else if !(1..=MAX_ROUNDS).contains(&self.max_rounds) {
            Err(RulesError::BadMaxRounds)
        } else if !low_ok || !high_ok || self.score_min > self.score_max {
            Err(RulesError::BadScoreBounds)
        } else if self.deck.is_empty() {
            Err(RulesError::EmptyDeck)
        } else {
            Ok(())
        }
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

fn to_bound(value: f64) -> i32 {
    Points::from_input(value).map_or(BROKEN_BOUND, Points::thousandths)
}

fn as_bound(thousandths: i32) -> Option<Points> {
    let inputs = -Points::INPUT_LIMIT..=Points::INPUT_LIMIT;
    inputs.contains(&thousandths).then_some(Points(thousandths))
}
