//! The fight's invariant: all that the engine relies on between commands. Loading refuses a save
//! that breaks it, and a debug build asserts it after every command.

mod agenda;
mod fighters;
mod ranking;
mod schedules;

use crate::effects::{Clock, EffectCell};
use crate::state::{Life, NIL, NO_ID, Tally};
use crate::storage::Storage;
use crate::{Advance, FightIn, Outcome, OutcomeReason, Phase, Points};

/// The check reads the whole fight. With more fighters and effects than this, it would make a game's
/// debug build crawl.
const MOST_TO_ASSERT: usize = 128;

/// Whether every condition holds. All are evaluated, so none may rely on an earlier one.
fn all<const N: usize>(conditions: [bool; N]) -> bool {
    !conditions.contains(&false)
}

fn implies(premise: bool, conclusion: bool) -> bool {
    !premise || conclusion
}

fn within(value: impl Into<i64>, limit: i32) -> bool {
    value.into().abs() <= limit.into()
}

impl<S: Storage> FightIn<S> {
    /// Later checks rely on the earlier ones.
    #[inline(never)]
    pub(crate) fn invariant_holds(&self) -> bool {
        self.header_is_possible()
            && (0..self.head().fighters).all(|slot| self.fighter_is_possible(slot))
            && self.ranking_is_possible()
            && self.cards_are_possible()
            && self.agenda_is_possible()
            && self.ring_is_possible()
            && self.loneness_is_sound()
            && self.gauges_are_possible()
            && self.play_is_possible()
            && self.effects_are_linked()
            && self.effect_cells().all(|it| self.effect_is_possible(it))
    }

    #[inline(always)]
    pub(crate) fn debug_assert_invariant(&self) {
        debug_assert!(
            self.roster().len() + usize::from(self.effect_count()) > MOST_TO_ASSERT
                // A loaded fight knows no first goes, so the loader need not check them.
                || self.invariant_holds() && self.first_goes_are_right(),
            "a command broke the fight's invariant"
        );
    }

    fn header_is_possible(&self) -> bool {
        let head = self.head();
        let undecided = head.round > 0 && self.verdict().is_none();
        let outcome_fits = match self.outcome() {
            None if head.phase == Phase::Before => head.round == 0,
            None => undecided,
            Some(Outcome { winner, reason }) => match reason {
                OutcomeReason::Stopped => undecided,
                OutcomeReason::RoundLimit => {
                    undecided && head.round == head.rules.max_rounds && winner.is_none()
                }
                OutcomeReason::TimeLimit => {
                    undecided && head.rules.uses_gauge() && winner.is_none()
                }
                _ => self.outcome() == self.verdict(),
            },
        };
        let mut tally = Tally::default();
        self.roster().iter().for_each(|cell| tally.add(cell));
        all([
            head.tally == tally,
            outcome_fits,
            (head.phase == Phase::Over) == head.ended.is_some(),
            implies(head.ended.is_none(), head.winner == NO_ID),
            head.round <= head.rules.max_rounds,
            head.next_seniority <= 2 * head.fighters,
            head.generator.0 != [0; 16],
        ])
    }

    fn effect_is_possible(&self, cell: &EffectCell) -> bool {
        let present = |slot| self.cell(slot).life != Life::Left;
        // No moment comes as the fight ends, so a last turn's effects outlive that turn.
        let outlived = self.head().phase == Phase::Over && cell.clock != Clock::TurnStart;
        let clock_fits = match (cell.clock, cell.timer) {
            (Clock::Untimed, NIL) => cell.count == 0,
            (Clock::RoundEnd, NIL) => cell.count > 0,
            (Clock::Untimed | Clock::RoundEnd, _) | (_, NIL) => false,
            (clock, timer) => {
                present(timer) && (cell.count > 0 || outlived || self.may_count_zero(clock, timer))
            }
        };
        all([
            clock_fits,
            present(cell.bearer),
            implies(cell.skips(), self.settings().advance == Advance::Host),
            within(cell.speed, Points::INPUT_LIMIT),
            cell.speed == 0 || !self.cell(cell.bearer).is_grouped(),
        ])
    }
}
