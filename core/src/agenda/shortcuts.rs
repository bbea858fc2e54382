//! What is known of the agenda beyond its places. None of it is saved, or changes an answer.

use super::{Agenda, Link, PlaceId};
use crate::FightIn;
use crate::state::{TurnRecord, flags};
use crate::storage::Storage;

flags!(Agenda {
    /// The next round is to have the same places. Passed ones keep their links.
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

    /// Puts every place of the round back on the agenda, if it can be reused, and hands each turn
    /// to `renew`.
    #[inline]
    pub(crate) fn reuse_places(&mut self, renew: impl Fn(&mut TurnRecord)) -> bool {
        let origin = self.first_reusable_place();
        if origin.is_some() {
            self.head_mut().agenda.head = origin;
            for (slot, cell) in (0..).zip(self.roster_mut()) {
                cell.turn.link = Link(Some(PlaceId::own(slot)));
                renew(&mut cell.turn);
            }
        }
        origin.is_some()
    }

    #[inline]
    pub(super) fn first_reusable_place(&self) -> Option<PlaceId> {
        let is_reusable = self.head().agenda.is_reusable();
        is_reusable.then(|| PlaceId::own(self.ranked()[0]))
    }

    /// Whether what has been noted is so.
    pub(crate) fn shortcuts_are_sound(&self) -> bool {
        let is_lone = |id| {
            let cell = self.resident(id).map(|slot| self.cell(slot));
            cell.is_some_and(|it| it.turn.link.place() == Some(id) && !it.is_grouped())
        };
        (!self.are_all_lone() || self.places().all(is_lone)) && self.first_goes_are_right()
    }
}
