//! Taking fighters off the roster. This is the only place where slots change.
//!
//! A newcomer to a full roster pays for this, so it reads the cells in order, and few times.

use super::SlotSet;
use crate::FightIn;
use crate::agenda::PlaceId;
use crate::state::{Life, NIL, Slot};
use crate::storage::Storage;

impl<S: Storage> FightIn<S> {
    /// Takes one fighter off the roster, or with `None` all who have left. They must not be living,
    /// concern any effect in force, or lend their score to another's place.
    #[inline(never)]
    pub(crate) fn sweep(&mut self, only: Option<Slot>) {
        let (mut kept, mut seniorities) = (0, SlotSet::new());
        for slot in 0..self.head().fighters {
            let cell = self.cell(slot);
            let goes = match only {
                Some(only) => slot == only,
                None => cell.life == Life::Left,
            };
            if goes {
                self.release(slot);
                self.set_indexed(slot, NIL);
            } else {
                seniorities.insert(cell.initiative.seniority);
                seniorities.insert(cell.initiative.tie);
                self.set_indexed(slot, kept);
                kept += 1;
            }
        }
        self.hand_on_mark();
        if !self.uses_gauge() {
            self.discard_abandoned_hands();
            self.renumber_ranking();
        }
        self.renumber_agenda();
        self.close_ranks(&seniorities);
        self.renumber_effects();
        self.head_mut().fighters = kept;
        self.rebuild_timeline();
        self.close_empty_seats();
    }

    fn new_slot(&self, slot: Slot) -> Slot {
        self.renumbering().slot(slot)
    }

    /// Frees the places, the room for turns and the id of a fighter who goes.
    #[inline(never)]
    fn release(&mut self, slot: Slot) {
        self.note_change();
        while let Some(place) = self.some_place_of(slot) {
            if let Some(turn) = self.take_place(place) {
                self.drop_turn(turn);
            }
        }
        self.allow_turns(slot, 1, 1);
        self.unindex(slot);
    }

    fn some_place_of(&self, slot: Slot) -> Option<PlaceId> {
        let cell = self.cell(slot);
        match cell.away() || cell.allowance.has_extra_turns() {
            true => self.places().find(|&id| self.owner_at(id) == slot),
            false => cell.turn.link.place(),
        }
    }

    /// The last place that play reached still counts when its owner has gone.
    fn hand_on_mark(&mut self) {
        let Some(mark) = self.head().play.mark().filter(|it| it.lender != NIL) else {
            return;
        };
        let is_heir = |&slot: &Slot| {
            self.new_slot(slot) != NIL && self.cell(slot).same_party(self.cell(mark.lender))
        };
        let heir = Some(mark.lender).filter(is_heir);
        let heir = heir.or_else(|| (0..self.head().fighters).find(is_heir));
        let lender = heir.map_or(NIL, |slot| self.new_slot(slot));
        self.head_mut().play.set_lender(lender);
    }

    fn discard_abandoned_hands(&mut self) {
        let mut at = 0;
        while self.settings().uses_cards() && at < self.ranked().len() {
            let party = self.party_at(at);
            let members = self.members(&party);
            if members.iter().all(|&slot| self.new_slot(slot) == NIL) {
                self.discard(self.initiative_of(&party).card());
            }
            at = party.end;
        }
    }

    fn renumber_ranking(&mut self) {
        let ((_, ranking, new), mut kept) = (self.split_for_renumbering(), 0);
        for at in 0..ranking.len() {
            ranking[kept] = new.slot(ranking[at]);
            kept += usize::from(ranking[kept] != NIL);
        }
    }

    /// Moves the fighters who stay to their new slots. It closes the gaps between their seniorities
    /// too, so that no stream of newcomers can overflow the counter.
    fn close_ranks(&mut self, seniorities: &SlotSet) {
        let ranks = seniorities.ranks();
        let (cells, ranking, new) = self.split_for_renumbering();
        for slot in 0..cells.len() {
            cells[slot].bucket = new.slot(cells[slot].bucket);
            if slot >= ranking.len() {
                continue;
            }
            cells[slot].same_hash = new.slot(cells[slot].same_hash);
            let of = &mut cells[slot].initiative;
            (of.seniority, of.tie) = (ranks.of(of.seniority), ranks.of(of.tie));
            let (ahead, rest) = cells.split_at_mut(slot);
            let to = new.slot(slot as Slot);
            if let Some(cell) = ahead.get_mut(usize::from(to)) {
                cell.house(&rest[0], to);
            }
        }
        let head = self.head_mut();
        head.next_seniority = ranks.of(head.next_seniority);
    }
}
