//! Which settings make sense, alone and together.

use super::*;
use crate::RulesError::{self, *};

impl Rules {
    /// Checks the settings, as making a fight does.
    pub fn check(&self) -> Result<(), RulesError> {
        let rolls = [-MAX_ROLL, self.roll_min, self.roll_range, MAX_ROLL];
        let low_ok = self.score_min == -Points::SCORE_LIMIT || self.score_min().is_some();
        let high_ok = self.score_max == Points::SCORE_LIMIT || self.score_max().is_some();
        let is_amount = |amount| (1..=Points::INPUT_LIMIT).contains(&amount);
        let has_length = self.round_length != NO_LENGTH;
        let timing = |rules: &Self| (rules.gauge, rules.tick, rules.round_length);
        let faults = [
            (!rolls.is_sorted(), BadRollRange),
            (!(1..=MAX_ROUNDS).contains(&self.max_rounds), BadMaxRounds),
            (
                !low_ok || !high_ok || self.score_min > self.score_max,
                BadScoreBounds,
            ),
            (self.deck.is_empty(), EmptyDeck),
            (!(1..=MAX_TURNS).contains(&self.max_turns()), BadMaxTurns),
            (!is_amount(self.gauge) || !is_amount(self.tick), BadGauge),
            (has_length && !is_amount(self.round_length), BadGauge),
            (
                !self.uses_gauge() && timing(self) != timing(&Self::default()),
                GaugeSettingInRounds,
            ),
            (
                self.uses_gauge() && self.orders_a_round(),
                RoundSettingInGauge,
            ),
            (
                has_length && self.advance != Advance::Host,
                RoundLengthNeedsHost,
            ),
            (!self.allows(self.strictness), SidesNeedStrict),
            (
                self.pick == Pick::Anyone && self.sides != Sides::Off,
                PickAnyoneWithSides,
            ),
            (
                self.ties == Ties::Alternate && self.gives_goes(),
                AlternateTiesWithSides,
            ),
        ];
        let first = faults.into_iter().find(|&(is_at_fault, _)| is_at_fault);
        first.map_or(Ok(()), |(_, error)| Err(error))
    }

    /// Rule 18.5.
    pub(crate) fn allows(&self, strictness: Strictness) -> bool {
        strictness == Strictness::Strict || !self.gives_goes()
    }

    /// Rule 19.10.
    fn orders_a_round(&self) -> bool {
        let ordering = |it: &Self| {
            let scores = (it.scoring, it.reroll, it.first, it.score_min, it.score_max);
            (scores, it.ties, it.waiters, it.resort, it.sides, it.pick)
        };
        ordering(self) != ordering(&Self::default())
    }
}
