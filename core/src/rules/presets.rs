//! The default settings, and those of well-known kinds of game.

use super::*;

impl Default for Rules {
    /// The default game: speed plus a roll of 0 to 6, strict turns, and a draw after 30 rounds.
    #[inline(never)]
    fn default() -> Self {
        Self {
            seed: 0,
            deck: CardSet::FULL,
            roll_min: 0,
            roll_range: 6,
            max_rounds: 30,
            max_turns: 1000,
            score_min: -Points::SCORE_LIMIT,
            score_max: Points::SCORE_LIMIT,
            gauge: 100 * Points::ONE,
            tick: 1,
            round_length: NO_LENGTH,
            reroll: false,
            scoring: Scoring::Dice,
            first: First::High,
            ties: Ties::Fixed,
            strictness: Strictness::Strict,
            start: Start::Auto,
            ending: Ending::Auto,
            advance: Advance::Auto,
            waiters: Waiters::InOrder,
            resort: Resort::NextRound,
            sides: Sides::Off,
            pick: Pick::Off,
            schedule: Schedule::Rounds,
        }
    }
}

/// # Presets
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

    /// A tactics game: speed alone decides and counts at once, ties alternate between the teams,
    /// and the slowest waiter goes first.
    pub fn tactics() -> Self {
        Self {
            roll_range: 0,
            waiters: Waiters::WorstFirst,
            resort: Resort::Live,
            ties: Ties::Alternate,
            ..Self::default()
        }
    }

    /// Teams alternate, and each picks who takes its go.
    pub fn sides_preset() -> Self {
        Self {
            roll_range: 0,
            sides: Sides::Alternate,
            pick: Pick::Team,
            ..Self::default()
        }
    }

    /// A time gauge: the fast lap the slow, for up to a million rounds.
    pub fn gauge_preset() -> Self {
        Self {
            roll_range: 0,
            schedule: Schedule::Gauge,
            max_rounds: MAX_ROUNDS,
            ..Self::default()
        }
    }
}
