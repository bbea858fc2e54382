//! The ranking, the parties and the cards.

use super::all;
use crate::engine::SlotSet;
use crate::state::Slot;
use crate::storage::Storage;
use crate::{CardSet, FightIn};

impl<S: Storage> FightIn<S> {
    /// The ranking is sorted and lists everyone once, and each party is whole and of one mind.
    pub(super) fn ranking_is_possible(&self) -> bool {
        if self.uses_gauge() {
            let mut seniorities = SlotSet::new();
            return self
                .roster()
                .iter()
                .all(|it| seniorities.insert(it.initiative.seniority));
        }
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
        self.lasting_ranking()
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
    pub(super) fn cards_are_possible(&self) -> bool {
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
}
