//! Reading the agenda.

use super::{Measure, PlaceId, Role};
use crate::FightIn;
use crate::state::{Known, NIL, Slot, TurnId};
use crate::storage::Storage;
use core::iter::successors;

/// An unbroken run of places, such as the own places of one group.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Span {
    pub(crate) first: PlaceId,
    pub(crate) last: PlaceId,
}

impl Span {
    #[inline(always)]
    pub(crate) fn of(id: PlaceId) -> Self {
        Self {
            first: id,
            last: id,
        }
    }
}

impl<S: Storage> FightIn<S> {
    #[inline(always)]
    pub(crate) fn first_place(&self) -> Option<PlaceId> {
        self.head().agenda.head
    }

    #[inline]
    pub(crate) fn last_place(&self) -> Option<PlaceId> {
        self.first_place().and(self.head().agenda.tail)
    }

    #[inline(always)]
    pub(crate) fn place_after(&self, id: PlaceId) -> Option<PlaceId> {
        self.place(id).next
    }

    #[inline]
    pub(crate) fn place_before(&self, id: PlaceId) -> Option<PlaceId> {
        self.place(id)
            .previous
            .filter(|_| self.first_place() != Some(id))
    }

    #[inline(always)]
    pub(crate) fn measure(&self, id: PlaceId) -> Measure {
        self.place(id).measure
    }

    /// The turn at a place, unless it has left it vacant.
    #[inline(always)]
    pub(crate) fn turn_at(&self, id: PlaceId) -> Option<TurnId> {
        match self.knows(Known::Lone) {
            true => self.resident(id).map(TurnId::first_of),
            false => self.place(id).turn,
        }
    }

    #[inline]
    pub(crate) fn owner_at(&self, id: PlaceId) -> Slot {
        self.resident(id).unwrap_or_else(|| self.holder_of(id))
    }

    /// A spare place always holds a turn.
    #[inline(never)]
    fn holder_of(&self, id: PlaceId) -> Slot {
        self.turn_at(id).map_or(NIL, |turn| self.identify(turn).0)
    }

    #[inline]
    pub(crate) fn places_from(&self, first: Option<PlaceId>) -> impl Iterator<Item = PlaceId> {
        successors(first, |&id| self.place_after(id))
    }

    pub(crate) fn places(&self) -> impl Iterator<Item = PlaceId> {
        self.places_from(self.first_place())
    }

    /// The places ahead of this one, nearest first.
    pub(crate) fn places_before(&self, id: PlaceId) -> impl Iterator<Item = PlaceId> {
        successors(self.place_before(id), |&id| self.place_before(id))
    }

    pub(crate) fn places_in(&self, span: Span) -> impl Iterator<Item = PlaceId> {
        successors(Some(span.first), move |&id| self.next_in(span, id))
    }

    #[inline]
    fn next_in(&self, span: Span, id: PlaceId) -> Option<PlaceId> {
        if self.knows(Known::Lone) || id == span.last {
            None
        } else {
            self.place(id).next
        }
    }

    /// Visits the places of a span. `visit` may take away the one that it is given.
    #[inline]
    pub(crate) fn for_places_in(&mut self, span: Span, mut visit: impl FnMut(&mut Self, PlaceId)) {
        let mut next = Some(span.first);
        while let Some(id) = next {
            next = self.next_in(span, id);
            visit(self, id);
        }
    }

    /// Visits every place, as [`for_places_in`](Self::for_places_in) does.
    pub(crate) fn for_all_places(&mut self, visit: impl FnMut(&mut Self, PlaceId)) {
        debug_assert!(
            !self.knows(Known::Lone),
            "a view takes a span for one place"
        );
        if let Some((first, last)) = self.first_place().zip(self.last_place()) {
            self.for_places_in(Span { first, last }, visit);
        }
    }

    /// A place, with those that are one with it: the own places of its owner's group.
    #[inline]
    pub(crate) fn span_at(&self, id: PlaceId) -> Span {
        let is_grouped = |slot| !self.knows(Known::Lone) && self.cell(slot).is_grouped();
        match self.resident(id).is_some_and(is_grouped) {
            true => self.group_span_at(id),
            false => Span::of(id),
        }
    }

    #[inline(never)]
    fn group_span_at(&self, id: PlaceId) -> Span {
        let mate = |&other: &PlaceId| self.are_one(id, other);
        let first = self.places_before(id).take_while(mate).last();
        let last = self.places_from(Some(id)).take_while(mate).last();
        Span {
            first: first.unwrap_or(id),
            last: last.unwrap_or(id),
        }
    }

    /// Whether two places are the own places of one group.
    pub(crate) fn are_one(&self, id: PlaceId, other: PlaceId) -> bool {
        self.place(id).role.is_own() && self.is_own_place_of_party(other, self.owner_at(id))
    }

    fn is_own_place_of_party(&self, id: PlaceId, member: Slot) -> bool {
        self.resident(id)
            .is_some_and(|slot| self.cell(slot).same_party(self.cell(member)))
    }

    /// The own place of a fighter's party, used or not, unless play has passed it.
    pub(crate) fn own_span(&self, member: Slot) -> Option<Span> {
        let mut places = self.places();
        let own = places.find(|&id| self.is_own_place_of_party(id, member));
        own.map(|id| self.span_at(id))
    }

    /// The places from `first` on, a group's as one.
    pub(crate) fn spans_from(&self, first: Option<PlaceId>) -> impl Iterator<Item = Span> {
        let span = |id: Option<PlaceId>| id.map(|id| self.span_at(id));
        successors(span(first), move |it| span(self.place_after(it.last)))
    }

    #[inline]
    pub(crate) fn head_span(&self) -> Option<Span> {
        self.first_place().map(|id| self.span_at(id))
    }

    pub(crate) fn spans(&self) -> impl Iterator<Item = Span> {
        self.spans_from(self.first_place())
    }

    /// Whether a place is that of someone who cut in ahead of `span`, or waits behind it.
    #[inline]
    pub(crate) fn is_measured_by(&self, id: PlaceId, span: Span) -> bool {
        !self.knows(Known::Lone)
            && self.place(id).role == Role::ASIDE
            && self.are_measured_alike(id, span.first)
    }

    #[inline(never)]
    fn are_measured_alike(&self, id: PlaceId, other: PlaceId) -> bool {
        let (its, theirs) = (self.measure(id), self.measure(other));
        its.precedence() == theirs.precedence()
            && self.cell(its.lender).same_party(self.cell(theirs.lender))
    }

    /// A span, and those who wait directly behind it.
    #[inline]
    pub(crate) fn with_followers(&self, mut span: Span) -> Span {
        while let Some(next) = self.place_after(span.last)
            && self.is_measured_by(next, span)
        {
            span.last = next;
        }
        span
    }

    /// Whether the links run both ways, between places and to their turns.
    pub(crate) fn agenda_is_linked(&self) -> bool {
        let last = self.places().try_fold(None, |previous, id| {
            let is_held = |turn| self.turn(turn).link.place() == Some(id);
            let follows = self.place_before(id) == previous;
            (follows && self.turn_at(id).is_none_or(is_held)).then_some(Some(id))
        });
        last == Some(self.last_place())
    }
}
