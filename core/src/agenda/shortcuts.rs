//! What is known of the agenda beyond its places. None of it is saved, or changes an answer.

use super::{Agenda, Link, PlaceId, Role};
use crate::FightIn;
use crate::state::{Known, Slot, TurnRecord, flags, within_bounds};
use crate::storage::Storage;

flags!(Agenda {
    /// The next round is to have the same places. Passed ones keep their links, but for goes.
    is_reusable, set_reusable = 0;
    knows_first_goes, set_knows_first_goes = 1;
    /// Under rounds: this one was laid out as [`Known::Lone`](crate::state::Known), and no place
    /// has been added since.
    is_lone, set_lone = 2;
});

impl<S: Storage> FightIn<S> {
    /// Notes that the round that has just been laid out has one lone turn at each place.
    pub(crate) fn note_all_lone(&mut self) {
        self.head_mut().agenda.set_lone(true);
    }

    /// Whether the fight may be seen [as lone](Self::as_lone).
    #[inline]
    pub(crate) fn are_all_lone(&self) -> bool {
        match self.uses_gauge() {
            true => self.head().turns.grants() == 0,
            false => self.head().agenda.is_lone(),
        }
    }

    /// Lets the next round reuse the places that are now on the agenda, unless any changes. They
    /// must be everyone's own places, and no others.
    pub(crate) fn allow_reuse(&mut self) {
        self.head_mut().agenda.set_reusable(true);
    }

    /// The agenda or the roster has changed, so the next round is to be laid out anew, and the
    /// teams' first goes sought anew.
    #[inline(always)]
    pub(crate) fn note_change(&mut self) {
        let agenda = &mut self.head_mut().agenda;
        agenda.set_reusable(false);
        agenda.set_knows_first_goes(false);
    }

    /// Takes a go, or does something else that makes none of these notes untrue.
    #[inline(always)]
    pub(super) fn keeping_notes(&mut self, change: impl FnOnce(&mut Self)) {
        let notes = self.head().agenda.flags;
        change(self);
        self.head_mut().agenda.flags = notes;
    }

    /// Puts every place of the round back on the agenda, if it can be reused, and hands each turn
    /// to `renew`.
    #[inline(always)]
    pub(crate) fn reuse_places(&mut self, renew: impl Fn(&mut TurnRecord)) -> bool {
        if !self.knows(Known::Plain) && !self.head().agenda.is_reusable() {
            return false;
        }
        self.head_mut().agenda.head = Some(PlaceId::own(*within_bounds(self.ranked().first())));
        for (slot, cell) in (0..).zip(self.roster_mut()) {
            cell.turn.link = Link(Some(PlaceId::own(slot)));
            renew(&mut cell.turn);
        }
        true
    }

    /// Puts the places of a reused round back in the order of the ranking, each in this role.
    #[inline]
    pub(crate) fn relink_as_ranked(&mut self, role: Role) {
        let len = self.ranked().len();
        let (cells, orders) = self.storage.fighters_and_orders();
        let (mut previous, ranking) = (None, within_bounds(orders.as_flattened().get(..len)));
        for (at, &slot) in ranking.iter().enumerate() {
            let place = &mut within_bounds(cells.get_mut(usize::from(slot))).place;
            let next = ranking.get(at + 1).map(|&it| PlaceId::own(it));
            (place.role, place.previous, place.next) = (role, previous, next);
            previous = Some(PlaceId::own(slot));
        }
        let agenda = &mut self.head_mut().agenda;
        agenda.tail = previous;
        agenda.set_knows_first_goes(false);
    }

    /// Whose own places the next round would reuse, in order.
    #[inline(always)]
    pub(crate) fn reusable_order(&self) -> &[Slot] {
        match self.head().agenda.is_reusable() {
            true => self.ranked(),
            false => &[],
        }
    }

    /// Whether the fight is as lone as it is taken for.
    pub(crate) fn loneness_is_sound(&self) -> bool {
        let is_lone = |id| {
            let cell = self.resident(id).map(|slot| self.cell(slot));
            cell.is_some_and(|it| it.turn.link.place() == Some(id) && !it.is_grouped())
        };
        !self.are_all_lone() || self.places().all(is_lone)
    }
}
