//! Which cell holds which place.
//!
//! A fighter's own place is in its own cell, so the usual turn reads one cell. Each turn cell and
//! each fighter's cell also has a spare place, for any use. Those are enough, as every place but an
//! own place holds a turn. Under a gauge, an earned turn lies where its owner's own place would, so
//! only grants take spare places, and the turn cells have enough.

use super::Place;
use crate::engine::unusual;
use crate::state::{Index, Known, Slot, within_bounds};
use crate::storage::Storage;
use crate::{FightIn, FighterId, MAX_CAPACITY};

/// The slot of a fighter, for its own place, or `FIRST_SPARE` plus the number of a spare one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct PlaceId(pub(super) Index);

const FIRST_SPARE: usize = MAX_CAPACITY;

impl PlaceId {
    #[inline(always)]
    pub(crate) fn own(slot: Slot) -> Self {
        Self(Index::new(slot.into()))
    }

    pub(super) fn spare(number: u16) -> Self {
        Self(Index::new(FIRST_SPARE + usize::from(number)))
    }

    #[inline(always)]
    pub(super) fn encode(id: Option<Self>) -> u16 {
        Index::encode(id.map(|id| id.0))
    }

    #[inline(always)]
    pub(super) fn decode(number: u16) -> Option<Self> {
        Index::decode(number).map(Self)
    }

    #[inline(always)]
    fn spare_number(self) -> usize {
        self.0.get().wrapping_sub(FIRST_SPARE)
    }
}

impl<S: Storage> FightIn<S> {
    /// The fighter whose own place this is.
    #[inline(always)]
    pub(crate) fn resident(&self, id: PlaceId) -> Option<Slot> {
        (self.knows(Known::Lone) || id.0.get() < self.capacity()).then_some(id.0.get() as Slot)
    }

    #[inline(always)]
    pub(crate) fn place(&self, id: PlaceId) -> &Place {
        match self.knows(Known::Lone) {
            true => &self.cell(id.0.get() as Slot).place,
            false => self.any_place(id),
        }
    }

    #[inline(always)]
    pub(super) fn place_mut(&mut self, id: PlaceId) -> &mut Place {
        match self.knows(Known::Lone) {
            true => &mut self.cell_mut(id.0.get() as Slot).place,
            false => self.any_place_mut(id),
        }
    }

    #[inline]
    fn any_place(&self, id: PlaceId) -> &Place {
        match self.resident(id) {
            Some(slot) => &self.cell(slot).place,
            None => self.spare_place(id),
        }
    }

    #[inline]
    fn any_place_mut(&mut self, id: PlaceId) -> &mut Place {
        match self.resident(id) {
            Some(slot) => &mut self.cell_mut(slot).place,
            None => self.spare_place_mut(id),
        }
    }

    #[inline(never)]
    fn spare_place(&self, id: PlaceId) -> &Place {
        self.find_spare_place(id)
    }

    /// The id of a place's owner. It makes no call, for which its caller would save registers.
    #[inline(always)]
    pub(crate) fn id_at(&self, id: PlaceId) -> FighterId {
        if let Some(slot) = self.resident(id) {
            return self.id(slot);
        }
        unusual();
        let turn = self.find_spare_place(id).turn;
        turn.map_or(0, |turn| self.id(self.identify(turn).0))
    }

    #[inline(always)]
    fn find_spare_place(&self, id: PlaceId) -> &Place {
        match id.spare_number().checked_sub(self.turn_capacity()) {
            Some(index) => within_bounds(self.storage.fighters().get(index)).spare_place(),
            None => &within_bounds(self.storage.turns().get(id.spare_number())).place,
        }
    }

    #[inline(never)]
    fn spare_place_mut(&mut self, id: PlaceId) -> &mut Place {
        match id.spare_number().checked_sub(self.turn_capacity()) {
            Some(index) => {
                within_bounds(self.storage.fighters_mut().get_mut(index)).spare_place_mut()
            }
            None => &mut within_bounds(self.storage.turns_mut().get_mut(id.spare_number())).place,
        }
    }

    pub(super) fn unused_spare_place(&mut self) -> PlaceId {
        if let Some(id) = self.head().agenda.free {
            self.head_mut().agenda.free = self.place(id).next;
            return id;
        }
        let used = &mut self.head_mut().agenda.used;
        *used += 1;
        PlaceId::spare(*used - 1)
    }

    #[inline]
    pub(super) fn free_place(&mut self, id: PlaceId) {
        if self.resident(id).is_none() {
            self.spare_place_mut(id).next = self.head_mut().agenda.free.replace(id);
        }
    }
}
