//! Laying out a round from the ranking (rules 2.5 and 15.5).

use crate::agenda::{Measure, PlaceId, Role};
use crate::host::AnyHost;
use crate::state::{Key, Life, Slot, TurnId, TurnRecord};
use crate::storage::Storage;
use crate::{FightIn, Points, TurnKind};

impl<S: Storage> FightIn<S> {
    #[inline(never)]
    pub(super) fn lay_out_round(&mut self, host: &mut AnyHost<'_>) {
        if self.roster().iter().any(|cell| cell.life == Life::Left) {
            self.sweep(None);
        }
        self.renew_roster();
        if self.uses_gauge() {
            return self.start_gauge_round();
        }
        if self.head().round > 1 && self.settings().rescores_each_round() {
            self.rescore_for_round(host);
        }
        self.reset_agenda();
        let (mut is_plain, mut has_groups) = (true, false);
        for at in 0..self.ranked().len() {
            let slot = self.ranked()[at];
            is_plain &= self.lay_out_fighter(slot);
            has_groups |= self.cell(slot).is_grouped();
        }
        if is_plain && !has_groups {
            self.note_all_lone();
        }
        if !is_plain {
            let precedes =
                |it: &Self, a, b| it.measure(a).precedence() > it.measure(b).precedence();
            self.sort_places(self.first_place(), &precedes);
        } else if !self.settings().rescores_each_round() {
            self.allow_reuse();
        }
        self.form_ring();
        self.plan_fetches();
    }

    /// Undoes what taking the goes did to a round that is reused.
    #[inline(never)]
    pub(super) fn offer_goes_again(&mut self) {
        self.relink_as_ranked(self.role_for(0));
        self.rewind_ring();
    }

    /// Forgets what held for the last round alone.
    fn renew_roster(&mut self) {
        let (is_first, deals) = (self.head().round == 1, self.settings().uses_cards());
        for slot in 0..self.head().fighters {
            let cell = self.cell_mut(slot);
            cell.set_surprised(cell.surprised() && (is_first || cell.joined_between_rounds()));
            cell.set_away(false);
            cell.set_joined_between_rounds(false);
            if cell.life == Life::FellThisRound {
                cell.life = Life::FellEarlier;
            }
            cell.allowance.granted = 0;
            let turns = cell.allowance.turns();
            if cell.allowance.laid() != turns {
                self.allow_turns(slot, turns, turns);
            }
            // A party's new score is not known yet, but only a group's `apart` bears on the deal.
            if deals {
                let apart = self.starts_apart(self.cell(slot));
                self.cell_mut(slot).set_apart(apart);
            }
        }
    }

    /// Adds a fighter's places at the end, and says whether that is just one to act at.
    fn lay_out_fighter(&mut self, slot: Slot) -> bool {
        let apart = self.starts_apart(self.cell(slot));
        let cell = self.cell_mut(slot);
        cell.turn = TurnRecord::first(slot);
        cell.set_apart(apart);
        cell.initiative.set_stands(false);
        let (surprised, turns) = (cell.surprised(), cell.allowance.turns());
        self.append_own_place(slot, Measure::new(self.key(slot), slot), self.role_for(0));
        if apart {
            let measure = Measure::new(Key::APART, slot);
            self.send_aside(TurnId::first_of(slot), measure, None);
            let role = Role::ASIDE.with_go(self.settings().gives_goes());
            if let Some(place) = self.last_place() {
                self.relabel(place, measure, role);
            }
        }
        for nth in 1..if surprised { 1 } else { turns } {
            self.add_place(slot, nth, None);
        }
        turns == 1 && !apart && !surprised
    }

    /// Gives a fighter its `nth` ordinary turn of the round, at a place ahead of `before`.
    pub(super) fn add_place(&mut self, slot: Slot, nth: u16, before: Option<PlaceId>) {
        let turn = match nth {
            0 => TurnId::first_of(slot),
            _ => self.new_extra_turn(TurnRecord::new(slot, TurnKind::Ordinary), nth),
        };
        let (measure, role) = (self.measure_for(slot, nth), self.role_for(nth));
        self.insert_place(Some(turn), measure, role, before);
    }

    pub(super) fn role_for(&self, nth: u16) -> Role {
        Role(nth).with_go(self.settings().chooses_places())
    }

    /// What a fighter's current score earns its `nth` place.
    pub(super) fn measure_for(&self, slot: Slot, nth: u16) -> Measure {
        let (cell, mut measure) = (self.cell(slot), Measure::new(self.key(slot), slot));
        match cell.allowance.step().filter(|_| nth > 0) {
            None => measure.pass = nth,
            Some(_) if cell.apart() => measure.key = Key::APART,
            Some(_) if measure.key.lead == Key::NO_CARD => {}
            Some(Points(step)) => {
                let lead = i64::from(measure.key.lead) - i64::from(nth) * i64::from(step);
                measure.key.lead = lead.max((-Points::SCORE_LIMIT).into()) as i32;
            }
        }
        measure
    }
}
