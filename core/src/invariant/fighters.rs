//! Each fighter on its own.

use super::{all, implies, within};
use crate::state::{FighterCell, Initiative, Life, Progress, Side, Slot, Source};
use crate::storage::Storage;
use crate::{Boundary, Card, FightIn, MAX_DRAWS, Phase, Points, Rules};

impl<S: Storage> FightIn<S> {
    pub(super) fn fighter_is_possible(&self, slot: Slot) -> bool {
        let (head, cell) = (self.head(), self.cell(slot));
        let (of, progress) = (&cell.initiative, cell.turn.progress);
        let opened = progress.is_open() || progress == Progress::Done;
        let untouched = (progress == Progress::Pending || head.rules.uses_gauge()) && !cell.away();
        let between_rounds =
            self.paused_at() == Some(Boundary::RoundEnd) || head.phase == Phase::Over;
        let gone = matches!(cell.life, Life::FellEarlier | Life::Left);
        let rescored = head.round > 0 && head.rules.rescores_each_round();
        all([
            initiative_is_possible(of, &head.rules),
            of.seniority.max(of.tie) < head.next_seniority,
            implies(of.stands(), rescored),
            implies(head.round == 0, untouched && !gone),
            implies(progress.is_open(), cell.is_living() && head.is_running()),
            implies(opened, !cell.surprised() && cell.life != Life::FellEarlier),
            implies(progress == Progress::Paused, cell.turn.put_off),
            implies(cell.turn.put_off, opened && cell.away()),
            implies(cell.away(), opened || cell.apart()),
            implies(cell.apart(), cell.away() && head.rules.uses_cards()),
            implies(
                cell.holding(),
                cell.is_living() && progress != Progress::Active,
            ),
            implies(
                head.phase == Phase::First,
                progress != Progress::Done && !cell.turn.put_off,
            ),
            implies(cell.down(), cell.is_living()),
            implies(
                cell.joined_between_rounds(),
                cell.surprised() && between_rounds,
            ),
            self.speed_with_effects(slot, of.base_speed).0 == of.speed,
            self.allowance_is_possible(cell),
        ])
    }

    fn allowance_is_possible(&self, cell: &FighterCell) -> bool {
        let (it, head) = (&cell.allowance, self.head());
        all([
            it.granted.max(it.turns()).max(it.laid()) <= head.rules.max_turns,
            it.further() < it.laid() && it.grants() <= it.granted,
            it.step().is_none_or(|step| step.0 <= Points::INPUT_LIMIT),
            implies(head.round == 0, it.laid() == 1 && it.granted == 0),
            implies(cell.is_grouped(), it.reserved() == 0),
            implies(cell.life == Life::FellEarlier, it.granted == 0),
        ])
    }
}

fn initiative_is_possible(of: &Initiative, rules: &Rules) -> bool {
    let card = u8::try_from(of.value).ok().and_then(Card::from_index);
    let rolls = rules.roll_min..=rules.roll_range;
    let value_fits = match of.source {
        Source::Rolled => all([
            !rules.uses_cards(),
            of.value % Points::ONE == 0,
            rolls.contains(&(of.value / Points::ONE)),
        ]),
        Source::Assigned => within(of.value, Points::SCORE_LIMIT + Points::INPUT_LIMIT),
        Source::Card | Source::BesideCard => {
            rules.uses_cards() && card.is_some_and(|card| rules.deck.contains(card))
        }
        Source::NoCard => rules.uses_cards() && of.value == 0,
    };
    all([
        value_fits,
        within(of.base_speed, Points::INPUT_LIMIT),
        within(of.tiebreak, Points::INPUT_LIMIT),
        of.tiebreak_given() || of.tiebreak == of.speed,
        (1..=MAX_DRAWS).contains(&of.draws.unsigned_abs().into()),
        implies(of.side == Side::Own, of.tie == of.seniority),
    ])
}
