//! The invariants of a fight between commands. Loading checks them all, and the model checker
//! confirms that every fight it reaches passes.

use crate::engine::{Entry, SlotSet};
use crate::state::{
    Clock, EffectCell, FighterCell, Initiative, Key, Life, NIL, NO_ID, Progress, Side, Slot, Source,
};
use crate::storage::Storage;
use crate::{
    Card, CardSet, FightIn, MAX_DRAWS, Outcome, OutcomeReason, Phase, Points, Rules, Start,
};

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
    pub(super) fn is_possible(&self) -> bool {
        self.header_is_possible()
            && self.roster().iter().all(|c| self.fighter_is_possible(c))
            && self.ranking_is_possible()
            && self.cards_are_possible()
            && self.queue_is_possible()
            && (0..).zip(self.effect_cells()).all(|(index, cell)| {
                self.effect_is_possible(cell) && self.find_effect(cell.tag) == Some(index)
            })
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
                _ => self.outcome() == self.verdict(),
            },
        };
        all([
            outcome_fits,
            (head.phase == Phase::Over) == head.ended.is_some(),
            implies(head.ended.is_none(), head.winner == NO_ID),
            head.round <= head.rules.max_rounds,
            head.next_seniority <= 2 * head.fighters,
            head.generator.0 != [0; 16],
        ])
    }

    fn fighter_is_possible(&self, cell: &FighterCell) -> bool {
        let head = self.head();
        let (of, progress) = (&cell.initiative, cell.progress);
        let opened = progress.is_open() || progress == Progress::Done;
        let untouched = progress == Progress::Pending && !cell.away;
        let gone = matches!(cell.life, Life::FellEarlier | Life::Left);
        let rescored = head.round > 0 && head.rules.rescores_each_round();
        all([
            initiative_is_possible(of, &head.rules),
            of.seniority.max(of.tie) < head.next_seniority,
            implies(of.stands, rescored),
            implies(head.round == 0, untouched && !gone),
            implies(progress.is_open(), cell.is_living() && head.is_running()),
            implies(opened, !cell.surprised && cell.life != Life::FellEarlier),
            implies(progress == Progress::Paused, cell.put_off),
            implies(cell.put_off, opened && cell.away),
            implies(cell.away, opened || cell.apart),
            implies(cell.apart, cell.away && head.rules.uses_cards()),
            implies(
                cell.holding,
                cell.is_living() && progress != Progress::Active,
            ),
            implies(
                head.phase == Phase::First,
                progress != Progress::Done && !cell.put_off,
            ),
            implies(
                cell.up && head.rules.start == Start::Auto,
                progress == Progress::Active,
            ),
        ])
    }

    /// The ranking is sorted and lists everyone once, and each party is whole and of one mind.
    fn ranking_is_possible(&self) -> bool {
        let mut slots = SlotSet::new();
        let mut seniorities = SlotSet::new();
        let is_new_party = |party: &[Slot]| {
            let first = self.cell(party[0]);
            let earlier = &self.roster()[..usize::from(party[0])];
            let group_is_new =
                !first.is_grouped() || earlier.iter().all(|c| c.group != first.group);
            seniorities.insert(first.initiative.seniority) && group_is_new
        };
        self.ranked().iter().all(|&slot| slots.insert(slot))
            && self.ranked().is_sorted_by(|&a, &b| self.may_follow(a, b))
            && self.parties().all(is_new_party)
    }

    fn parties(&self) -> impl Iterator<Item = &[Slot]> {
        self.ranked()
            .chunk_by(|&a, &b| self.cell(a).same_party(self.cell(b)))
    }

    fn may_follow(&self, first: Slot, next: Slot) -> bool {
        let (a, b) = (self.cell(first), self.cell(next));
        if a.same_party(b) {
            let alike = (a.team, a.group, a.initiative) == (b.team, b.group, b.initiative);
            all([alike, a.is_grouped(), first < next])
        } else if self.draws_lots(self.key(first)) {
            self.key(first) >= self.key(next)
        } else {
            self.fixed_order(first) <= self.fixed_order(next)
        }
    }

    /// Rule 9.2.
    fn cards_are_possible(&self) -> bool {
        let head = self.head();
        let hand = |party: &[Slot]| self.cell(party[0]).initiative.card();
        let hands: CardSet = self.parties().filter_map(hand).collect();
        let copies =
            self.parties().filter_map(hand).count() + head.pile.len() + head.discards.len();
        let undealt = head.discards.is_empty() && !head.joker_drawn && !head.fresh_deck_opened;
        all([
            hands.union(head.pile).union(head.discards) == head.rules.deck,
            head.fresh_deck_opened || copies == head.rules.deck.len(),
            head.rules.uses_cards() || undealt,
        ])
    }

    /// Someone is up, and everyone whose moments are still to come has one place to have them at.
    fn queue_is_possible(&self) -> bool {
        if !self.head().is_running() {
            return self.to_come().is_empty();
        }
        let mut listed = [SlotSet::new(), SlotSet::new()];
        let mut parties = SlotSet::new();
        let entries_fit = self.to_come().all(|at| {
            let entry = self.entry(at);
            self.entry_is_possible(entry, at)
                && listed[usize::from(entry.is_away())].insert(entry.slot())
        });
        let places_fit = self.places().all(|place| {
            let first = self.entry(place.start);
            let alike = |at| self.place_key(at).0 == self.place_key(place.start).0;
            let seniority = self.cell(first.slot()).initiative.seniority;
            all([
                first.is_away() || parties.insert(seniority),
                place.clone().all(alike),
                place.map(|at| self.entry(at).0).is_sorted(),
            ])
        });
        let fighters_fit = (0..).zip(self.roster()).all(|(slot, cell)| {
            let has_place = listed[usize::from(cell.away)].contains(slot);
            cell.progress == Progress::Done || has_place == cell.progress.is_unfinished()
        });
        all([
            entries_fit,
            places_fit,
            fighters_fit,
            self.up().next().is_some(),
        ])
    }

    fn entry_is_possible(&self, entry: Entry, at: usize) -> bool {
        let (key, owner) = self.place_key(at);
        let scored = within(key.lead, Points::SCORE_LIMIT) || key.lead == Key::NO_CARD;
        let at_the_end = entry.is_away() && [Key::APART, Key::END].contains(&key);
        all([
            at_the_end || (scored && within(key.tiebreak, Points::INPUT_LIMIT)),
            implies(entry.is_away(), self.cell(entry.slot()).away),
            // A lender must outlast the round, and only these can leave the roster during it.
            implies(
                self.cell(owner).life == Life::FellEarlier,
                owner == entry.slot(),
            ),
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
        clock_fits && present(cell.bearer)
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
        within(of.speed, Points::INPUT_LIMIT),
        within(of.tiebreak, Points::INPUT_LIMIT),
        of.tiebreak_given || of.tiebreak == of.speed,
        (1..=MAX_DRAWS).contains(&of.draws.unsigned_abs().into()),
        implies(of.side == Side::Own, of.tie == of.seniority),
    ])
}
