//! Where each team's goes start, so that a go under `sides` is found without a search.
//!
//! The scratch column holds a place for each seat: the first of that team whose role is a go. It is
//! a shortcut, which any change to the agenda but taking a go makes void until it is next needed.

use super::{PlaceId, Span};
use crate::FightIn;
use crate::storage::Storage;

impl<S: Storage> FightIn<S> {
    /// The first go of the team in this seat, if that is known: `Some(None)` if it has none.
    #[inline]
    pub(crate) fn first_go(&self, seat: u16) -> Option<Option<PlaceId>> {
        let knows = self.head().agenda.knows_first_goes() && seat < self.head().ring.seats;
        knows.then(|| PlaceId::decode(self.indexed(seat)))
    }

    #[inline]
    pub(crate) fn find_first_goes(&mut self) {
        if !self.head().agenda.knows_first_goes() {
            self.whole().search_for_first_goes();
        }
    }

    #[cold]
    #[inline(never)]
    fn search_for_first_goes(&mut self) {
        let (mut unseen, mut next) = (self.head().ring.seats, self.first_place());
        self.keeping_notes(|it| it.scratch_mut()[..unseen.into()].fill(PlaceId::encode(None)));
        while let Some(place) = next.filter(|_| unseen > 0) {
            if let Some(seat) = self.seat_of_go(place)
                && PlaceId::decode(self.indexed(seat)).is_none()
            {
                self.set_indexed(seat, PlaceId::encode(Some(place)));
                unseen -= 1;
            }
            next = self.place_after(place);
        }
        self.head_mut().agenda.set_knows_first_goes(true);
    }

    #[inline]
    fn seat_of_go(&self, place: PlaceId) -> Option<u16> {
        let is_go = self.place(place).role.is_go();
        is_go.then(|| self.seat_at(place))
    }

    /// Brings a go to the head, with those who wait behind it. It is a go no longer.
    #[inline(always)]
    pub(crate) fn bring_to_head(&mut self, span: Span) {
        let seat = self.seat_at(span.first);
        if self.first_go(seat) == Some(Some(span.first)) {
            let mut next = self.place_after(span.last);
            while let Some(place) = next.filter(|&it| self.seat_of_go(it) != Some(seat)) {
                next = self.place_after(place);
            }
            self.set_indexed(seat, PlaceId::encode(next));
        }
        self.keeping_notes(|it| it.move_places(it.with_followers(span), it.first_place()));
        self.for_places_in(span, |fight, id| {
            let role = &mut fight.place_mut(id).role;
            *role = role.with_go(false);
        });
    }

    pub(crate) fn first_goes_are_right(&self) -> bool {
        (0..self.head().ring.seats).all(|seat| {
            let first = || self.places().find(|&id| self.seat_of_go(id) == Some(seat));
            self.first_go(seat).is_none_or(|known| known == first())
        })
    }
}
