//! Which turns are owed, which can be taken, and which one a command means.

use crate::agenda::{PlaceId, Span};
use crate::state::{Progress, Slot, TurnId, TurnRecord};
use crate::storage::Storage;
use crate::{Advance, FightIn};

impl<S: Storage> FightIn<S> {
    /// Whether a turn is still to be taken, unless an effect skips it.
    #[inline]
    pub(crate) fn is_owed(&self, turn: TurnId) -> bool {
        let (owner, kind) = self.identify(turn);
        self.turn(turn).progress.is_unfinished() && self.cell(owner).is_owed(kind)
    }

    #[inline]
    pub(crate) fn can_act(&self, turn: TurnId) -> bool {
        self.is_owed(turn) && !self.is_skipped(turn)
    }

    /// Rule 15.7.
    #[inline]
    pub(crate) fn is_skipped(&self, turn: TurnId) -> bool {
        self.settings().advance == Advance::Host && self.is_skipped_by_an_effect(turn)
    }

    #[inline]
    fn is_skipped_by_an_effect(&self, turn: TurnId) -> bool {
        let record = self.turn(turn);
        self.cell(record.owner).has_clocks()
            && record.is_whole()
            && record.progress != Progress::Active
            && self.bears_skip(record.owner, record.progress == Progress::Pending)
    }

    pub(crate) fn turns_in(&self, span: Span) -> impl Iterator<Item = TurnId> {
        self.places_in(span).filter_map(|id| self.turn_at(id))
    }

    #[inline(never)]
    pub(crate) fn owed_at(&self, place: PlaceId) -> Option<TurnId> {
        self.turn_at(place).filter(|&turn| self.is_owed(turn))
    }

    /// The turns that are owed, from this place on.
    pub(crate) fn owed_from(&self, first: Option<PlaceId>) -> impl Iterator<Item = TurnId> {
        self.places_from(first).filter_map(|id| self.owed_at(id))
    }

    /// A fighter's turns on the agenda, in order. Only extra turns cost a search.
    pub(crate) fn turns_of(&self, slot: Slot) -> impl Iterator<Item = TurnId> {
        let cell = self.cell(slot);
        let first = cell.turn.link.place();
        let extra = cell.allowance.further() + cell.allowance.grants();
        let from = if extra == 0 {
            first
        } else {
            self.first_place()
        };
        let turns = self.places_from(from).filter_map(|id| self.turn_at(id));
        turns
            .filter(move |&turn| self.turn(turn).owner == slot)
            .take(usize::from(extra) + usize::from(first.is_some()))
    }

    /// The first turn of a fighter on the agenda that `suits`.
    pub(crate) fn find_turn(
        &self,
        slot: Slot,
        suits: &dyn Fn(&Self, TurnId) -> bool,
    ) -> Option<TurnId> {
        self.turns_of(slot).find(|&turn| suits(self, turn))
    }

    /// A fighter's one open whole turn (rule 15.3).
    #[inline]
    pub(crate) fn open_turn(&self, slot: Slot) -> Option<TurnId> {
        let cell = self.cell(slot);
        match cell.turn.progress.is_open() {
            true => Some(TurnId::first_of(slot)),
            false => cell.allowance.open,
        }
    }

    /// Rule 15.3: the turn that a command means. If none is owed, it is the fighter's first.
    #[inline]
    pub(crate) fn turn_meant(&self, slot: Slot) -> TurnId {
        if !self.has_extra_turns(slot) {
            return TurnId::first_of(slot);
        }
        self.turn_meant_of_several(slot)
    }

    #[inline(never)]
    fn turn_meant_of_several(&self, slot: Slot) -> TurnId {
        let mut head = self
            .head_span()
            .into_iter()
            .flat_map(|span| self.turns_in(span));
        let up = head.find(|&turn| self.is_up(turn) && self.turn(turn).owner == slot);
        up.unwrap_or_else(|| self.turn_to_take(slot, |_| true))
    }

    /// A fighter's open whole turn, else the first that it is owed and that `suits`, else its first.
    pub(crate) fn turn_to_take(&self, slot: Slot, suits: fn(&TurnRecord) -> bool) -> TurnId {
        let owed = |&turn: &TurnId| self.is_owed(turn) && suits(self.turn(turn));
        let turn = self
            .open_turn(slot)
            .or_else(|| self.turns_of(slot).find(owed));
        turn.unwrap_or(TurnId::first_of(slot))
    }

    /// Whether a fighter is up, or is among those who may be picked.
    #[inline]
    pub(crate) fn is_fighter_up(&self, slot: Slot) -> bool {
        self.is_up(self.turn_meant(slot)) || self.place_if_picked(slot).is_some()
    }

    /// Rule 15.3: the turn that is taken if play comes to this place.
    #[inline]
    pub(crate) fn turn_on_arrival(&self, place: PlaceId) -> Option<TurnId> {
        let turn = self.turn_at(place)?;
        if !self.has_extra_turns(self.identify(turn).0) {
            return Some(turn);
        }
        Some(self.turn_given_way_to(turn))
    }

    #[inline(never)]
    fn turn_given_way_to(&self, turn: TurnId) -> TurnId {
        let record = self.turn(turn);
        let gives_way = record.progress == Progress::Pending && record.is_whole();
        let open = self.open_turn(record.owner).filter(|_| gives_way);
        open.unwrap_or(turn)
    }

    /// Brings the turn that is to be taken at a place there.
    #[inline]
    pub(super) fn arrive(&mut self, place: PlaceId) -> Option<TurnId> {
        let (there, taken) = (self.turn_at(place)?, self.turn_on_arrival(place)?);
        if there != taken {
            self.swap_turns(there, taken);
        }
        Some(taken)
    }

    /// Whether someone can act if play comes to this place.
    #[inline]
    pub(crate) fn can_act_at(&self, place: PlaceId) -> bool {
        self.turn_on_arrival(place)
            .is_some_and(|turn| self.can_act(turn))
    }
}
