//! Whether play has passed a place. That decides what a newcomer or a revived fighter is owed, and
//! when the long fallen have their moments, which no event reports.

use super::Judge;
use super::guarantee::require;
use super::ledger::{Account, Life, Owed};
use super::places::{Place, WAITERS};
use crate::transcript::Name;
use turnwise_core::{Boundary, EventKind, Sides};

impl Judge<'_> {
    fn has_passed(&self, place: Option<Place>) -> Option<bool> {
        let front = self.ledger.front.filter(|_| !self.ledger.unsorted);
        let ahead = self.is_ahead(place, front)?;
        // The place that play stopped at to report a skip has been passed itself.
        let just_passed = self.after.fight.paused_at() == Some(Boundary::AfterSkip);
        Some(ahead || just_passed && !self.is_ahead(front, place)?)
    }

    /// Rules 3.4, 6.3, 17.2 and 18.5.
    pub(super) fn place_newcomer(&mut self, it: &mut Account) {
        let mates = self.ledger.accounts.iter();
        let mut mates = mates.filter(|mate| it.group.is_some() && mate.group == it.group);
        let (front, has_mates) = (self.ledger.front, mates.clone().next().is_some());
        let under_sides = self.rules.sides() != Sides::Off;
        let own = Some(self.own_place(it));
        it.at = if has_mates {
            mates.find_map(|mate| mate.home)
        } else {
            own
        };
        let passed = if self.is_live() {
            Some(false)
        } else if under_sides {
            let at_the_waiters = front.and_then(|it| it.key).map(|it| it == WAITERS);
            at_the_waiters.filter(|_| !has_mates)
        } else if has_mates {
            it.at.map_or(Some(true), |_| self.has_passed(it.at))
        } else {
            self.is_ahead(own, front)
        };
        if self.is_live() {
            it.at = it.at.filter(|_| !has_mates).or(own.map(Place::unknown));
            self.note_placing(it.at);
        }
        let places = if it.surprised { 1 } else { it.extras.turns };
        it.owed = match passed {
            Some(passed) => Owed::exactly(if passed { 0 } else { places }),
            None => Owed {
                least: 0,
                most: places,
            },
        };
        // One with several turns may be in time for some of them.
        if !it.is_plain() && passed == Some(true) {
            it.owed.most = places;
        }
        it.home = it.at.filter(|_| it.group.is_some() && it.owed.most > 0);
        if passed.is_none() {
            it.home = it.home.map(Place::unknown);
        }
    }

    /// Holds the places that play passed, and those that it did not, against where it now is.
    pub(super) fn settle_places(&mut self) {
        if self.started_a_round() {
            self.set_places();
        }
        let last_reported = self.passed.last().copied();
        self.pass_as_the_effects_show();
        let reached = match self.after.fight.paused_at() {
            None => self.after.up.first().copied(),
            Some(Boundary::AfterSkip) if self.reported(EventKind::Paused(Boundary::AfterSkip)) => {
                last_reported
            }
            // A pick is made and its turn ended in one command.
            Some(_) if self.before.fight.picking().is_some() => None,
            Some(_) => return,
        };
        self.ledger.front = reached.and_then(|id| self.ledger.get(id)?.at);
        for id in std::mem::take(&mut self.passed) {
            let early = self
                .ledger
                .is(id, |it| self.has_passed(it.at) == Some(false));
            require!(self, Order: !early, "play passed {} before it came to its place", Name(id));
        }
        for index in 0..self.ledger.accounts.len() {
            let it = self.ledger.accounts[index];
            self.ledger.accounts[index].home = match self.has_passed(it.home) {
                Some(passed) => it.home.filter(|_| !passed),
                None => it.home.map(Place::unknown),
            };
            if it.owed.most > 0 && !it.can_act() {
                self.settle_idle_place(&it);
            }
        }
    }

    fn settle_idle_place(&mut self, it: &Account) {
        let (id, passed) = (it.id.0, self.has_passed(it.at));
        if it.life != Life::FellEarlier {
            let missed = passed == Some(true) && it.owed.least > 0;
            require!(self, NoSkippedFighter: !missed, "play passed {} without a word", Name(id));
        } else if passed == Some(true) {
            self.pass_the_rest_unreported(id);
        } else if passed.is_none() && !self.clocks.would_show_a_passing(id) {
            self.ledger.update(id, |it| it.owed.least = 0);
        }
    }
}
