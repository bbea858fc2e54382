//! The agenda: the places still to come, each with the turn that it holds.
//!
//! It is a doubly linked list. The links, and those between places and turns, are private to this
//! module, so a place and its turn always name each other, and what only reorders cannot make or
//! lose a turn.

mod cells;
mod first_goes;
mod measure;
mod reading;
mod renumber;
mod shortcuts;
mod sort;

pub(crate) use cells::PlaceId;
pub(crate) use measure::{Measure, Role};
pub(crate) use reading::Span;

use crate::FightIn;
use crate::state::{Slot, TurnId};
use crate::storage::Storage;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Place {
    pub(crate) measure: Measure,
    pub(crate) role: Role,
    turn: Option<TurnId>,
    /// At the head, this means nothing.
    previous: Option<PlaceId>,
    next: Option<PlaceId>,
}

impl Place {
    pub(crate) const UNUSED: Self = Self {
        measure: Measure::NONE,
        role: Role::OWN,
        turn: None,
        previous: None,
        next: None,
    };

    #[inline(always)]
    pub(crate) fn next(&self) -> Option<PlaceId> {
        self.next
    }
}

/// Where a turn stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Link(Option<PlaceId>);

impl Link {
    pub(crate) const NOWHERE: Self = Self(None);

    /// Its place, unless play has passed it.
    #[inline]
    pub(crate) fn place(self) -> Option<PlaceId> {
        self.0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Agenda {
    head: Option<PlaceId>,
    tail: Option<PlaceId>,
    /// The places that were freed, and how many have been used since the agenda was reset.
    free: Option<PlaceId>,
    used: u16,
    flags: u8,
}

impl Agenda {
    pub(crate) const EMPTY: Self = Self {
        head: None,
        tail: None,
        free: None,
        used: 0,
        flags: 0,
    };
}

impl<S: Storage> FightIn<S> {
    /// Says anew what a place is. It stays where it is.
    #[inline]
    pub(crate) fn relabel(&mut self, id: PlaceId, measure: Measure, role: Role) {
        let place = self.place_mut(id);
        (place.measure, place.role) = (measure, role);
        self.note_change();
    }

    /// Adds a place ahead of `before`, or at the end, for a turn that has none.
    #[inline(never)]
    pub(crate) fn insert_place(
        &mut self,
        turn: Option<TurnId>,
        measure: Measure,
        role: Role,
        before: Option<PlaceId>,
    ) {
        let earned = turn.filter(|it| it.is_first() && self.uses_gauge());
        let id = match earned {
            Some(turn) => PlaceId::own(self.identify(turn).0),
            None if role.is_own() => PlaceId::own(measure.lender),
            None => self.unused_spare_place(),
        };
        self.insert_as(id, turn, measure, role, before);
        self.head_mut().agenda.set_lone(false);
    }

    /// [`insert_place`](Self::insert_place) at the end, for a first turn in its owner's own place.
    #[inline]
    pub(crate) fn append_own_place(&mut self, slot: Slot, measure: Measure, role: Role) {
        let turn = Some(TurnId::first_of(slot));
        self.insert_as(PlaceId::own(slot), turn, measure, role, None);
    }

    #[inline]
    fn insert_as(
        &mut self,
        id: PlaceId,
        turn: Option<TurnId>,
        measure: Measure,
        role: Role,
        before: Option<PlaceId>,
    ) {
        let place = self.place_mut(id);
        (place.measure, place.role) = (measure, role);
        self.seat_turn(turn, id);
        self.link(Span::of(id), before);
    }

    /// Moves places to just ahead of `before`, or to the end. `before` may be the first of them.
    #[inline]
    pub(crate) fn move_places(&mut self, span: Span, before: Option<PlaceId>) {
        if before != Some(span.first) {
            self.unlink(span);
            self.link(span, before);
        }
    }

    /// Takes a place off the agenda, and gives the turn that it held.
    #[inline]
    pub(crate) fn take_place(&mut self, id: PlaceId) -> Option<TurnId> {
        let (turn, Place { next, role, .. }) = (self.turn_at(id), *self.place(id));
        match self.first_place() == Some(id) && !role.is_go() {
            true => self.head_mut().agenda.head = next,
            false => self.whole().cut_out(id),
        }
        self.free_place(id);
        self.turn_mut(turn?).link = Link::NOWHERE;
        turn
    }

    /// [`take_place`](Self::take_place), for the head place and the turn that it holds.
    #[inline(always)]
    pub(crate) fn take_head(&mut self, head: PlaceId, turn: TurnId) {
        debug_assert!(self.first_place() == Some(head) && self.turn_at(head) == Some(turn));
        self.head_mut().agenda.head = self.place(head).next;
        self.turn_mut(turn).link = Link::NOWHERE;
    }

    #[inline(never)]
    fn cut_out(&mut self, id: PlaceId) {
        self.unlink(Span::of(id));
    }

    /// Takes a turn off the agenda. Its place goes too, unless that is its owner's own, which a
    /// group may share.
    #[inline]
    pub(crate) fn lift_turn(&mut self, turn: TurnId) {
        let Some(id) = self.place_of(turn) else {
            return;
        };
        self.note_change();
        self.turn_mut(turn).link = Link::NOWHERE;
        match self.place(id).role.is_own() {
            true => self.place_mut(id).turn = None,
            false => _ = self.take_place(id),
        }
    }

    /// Exchanges the places of two turns on the agenda.
    #[inline(never)]
    pub(crate) fn swap_turns(&mut self, one: TurnId, other: TurnId) {
        if let (Link(Some(here)), Link(Some(there))) = (self.turn(one).link, self.turn(other).link)
        {
            self.note_change();
            self.seat_turn(Some(one), there);
            self.seat_turn(Some(other), here);
        }
    }

    /// [`swap_turns`](Self::swap_turns) for those at two places, with each turn keeping its cell.
    pub(crate) fn swap_cells(&mut self, ahead: PlaceId, behind: PlaceId) {
        let (first, second) = (*self.place(ahead), *self.place(behind));
        self.move_places(Span::of(behind), Some(ahead));
        self.move_places(Span::of(ahead), second.next);
        self.relabel(ahead, second.measure, second.role);
        self.relabel(behind, first.measure, first.role);
    }

    /// Forgets which cells were used. The agenda must have no places to come.
    pub(crate) fn reset_agenda(&mut self) {
        self.head_mut().agenda = Agenda::EMPTY;
    }

    #[inline]
    fn seat_turn(&mut self, turn: Option<TurnId>, id: PlaceId) {
        self.place_mut(id).turn = turn;
        if let Some(turn) = turn {
            self.turn_mut(turn).link = Link(Some(id));
        }
    }

    #[inline]
    fn link(&mut self, span: Span, before: Option<PlaceId>) {
        let after = before.map_or(self.last_place(), |id| self.place_before(id));
        self.join_places(after, Some(span.first));
        self.join_places(Some(span.last), before);
        self.note_change();
    }

    #[inline]
    fn unlink(&mut self, span: Span) {
        self.join_places(self.place_before(span.first), self.place(span.last).next);
        self.note_change();
    }

    /// Makes `next` follow `previous`. `None` is an end of the agenda.
    #[inline]
    fn join_places(&mut self, previous: Option<PlaceId>, next: Option<PlaceId>) {
        match previous {
            Some(id) => self.place_mut(id).next = next,
            None => self.head_mut().agenda.head = next,
        }
        match next {
            Some(id) => self.place_mut(id).previous = previous,
            None => self.head_mut().agenda.tail = previous,
        }
    }
}
