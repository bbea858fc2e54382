//! Turn records. A fighter's first ordinary turn is kept in its own cell, and every other turn in a
//! cell of the turn capacity, from when it is owed until it is over.

use super::{Index, Known, Slot, within_bounds};
use crate::agenda::{Link, Place, PlaceId};
use crate::engine::Up;
use crate::storage::Storage;
use crate::{FightIn, MAX_CAPACITY, TurnKind};

/// The slot of a fighter, for its first turn, or `FIRST_EXTRA` plus the index of a turn cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct TurnId(pub(crate) Index);

const FIRST_EXTRA: usize = MAX_CAPACITY;

impl TurnId {
    #[inline(always)]
    pub(crate) fn first_of(slot: Slot) -> Self {
        Self(Index::new(slot.into()))
    }

    pub(super) fn extra(index: u16) -> Self {
        Self(Index::new(FIRST_EXTRA + usize::from(index)))
    }

    #[inline(always)]
    pub(crate) fn is_first(self) -> bool {
        self.0.get() < FIRST_EXTRA
    }

    /// The owner of a first turn.
    #[inline(always)]
    pub(crate) fn slot(self) -> Slot {
        self.0.get() as Slot
    }

    #[inline(always)]
    pub(super) fn extra_index(self) -> usize {
        self.0.get().wrapping_sub(FIRST_EXTRA)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Progress {
    Pending,
    Active,
    Paused,
    Done,
    /// Its place passed without a turn, or it never had one.
    Missed,
}

impl Progress {
    pub(crate) fn is_open(self) -> bool {
        matches!(self, Self::Active | Self::Paused)
    }

    pub(crate) fn is_unfinished(self) -> bool {
        matches!(self, Self::Pending | Self::Active | Self::Paused)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct TurnRecord {
    pub(crate) owner: Slot,
    pub(crate) link: Link,
    pub(crate) kind: TurnKind,
    pub(crate) progress: Progress,
    pub(crate) put_off: bool,
    pub(crate) up: Up,
}

impl TurnRecord {
    pub(crate) fn new(owner: Slot, kind: TurnKind) -> Self {
        Self {
            owner,
            link: Link::NOWHERE,
            kind,
            progress: Progress::Pending,
            put_off: false,
            up: Up::default(),
        }
    }

    pub(crate) fn first(owner: Slot) -> Self {
        Self::new(owner, TurnKind::Ordinary)
    }

    /// The first turn of a fighter who is owed none.
    pub(crate) fn missed(owner: Slot) -> Self {
        Self {
            progress: Progress::Missed,
            ..Self::first(owner)
        }
    }

    #[inline]
    pub(crate) fn is_whole(&self) -> bool {
        self.kind != TurnKind::Quiet
    }

    #[inline]
    pub(crate) fn is_granted(&self) -> bool {
        self.kind != TurnKind::Ordinary
    }
}

/// Room for one extra turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TurnCell {
    record: TurnRecord,
    pub(super) nth: u16,
    pub(super) next_free: Option<TurnId>,
    /// A place for the agenda to use, for any turn.
    pub(crate) place: Place,
}

impl Default for TurnCell {
    fn default() -> Self {
        Self {
            record: TurnRecord::first(0),
            nth: 0,
            next_free: None,
            place: Place::UNUSED,
        }
    }
}

impl<S: Storage> FightIn<S> {
    #[inline(always)]
    pub(crate) fn turn(&self, id: TurnId) -> &TurnRecord {
        match self.knows(Known::Lone) {
            true => &self.cell(id.slot()).turn,
            false => self.any_turn(id),
        }
    }

    #[inline(always)]
    pub(crate) fn turn_mut(&mut self, id: TurnId) -> &mut TurnRecord {
        match self.knows(Known::Lone) {
            true => &mut self.cell_mut(id.slot()).turn,
            false => self.any_turn_mut(id),
        }
    }

    /// [`TurnId::is_first`], in a way that spares a check of bounds afterwards.
    #[inline(always)]
    pub(crate) fn is_first(&self, id: TurnId) -> bool {
        self.knows(Known::Lone) || id.0.get() < self.capacity()
    }

    #[inline]
    fn any_turn(&self, id: TurnId) -> &TurnRecord {
        match self.is_first(id) {
            true => &self.cell(id.slot()).turn,
            false => &within_bounds(self.storage.turns().get(id.extra_index())).record,
        }
    }

    #[inline]
    fn any_turn_mut(&mut self, id: TurnId) -> &mut TurnRecord {
        match self.is_first(id) {
            true => &mut self.cell_mut(id.slot()).turn,
            false => &mut within_bounds(self.storage.turns_mut().get_mut(id.extra_index())).record,
        }
    }

    /// Which of its owner's ordinary turns it is, from 0. For a granted turn it is 0.
    pub(crate) fn nth(&self, id: TurnId) -> u16 {
        let cell = self.storage.turns().get(id.extra_index());
        cell.map_or(0, |cell| cell.nth)
    }

    /// A turn's place, unless play has passed it.
    #[inline]
    pub(crate) fn place_of(&self, id: TurnId) -> Option<PlaceId> {
        let place = self.turn(id).link.place()?;
        Some(match self.knows(Known::Lone) {
            true => PlaceId::own(self.identify(id).0),
            false => place,
        })
    }

    #[inline(always)]
    pub(crate) fn has_extra_turns(&self, slot: Slot) -> bool {
        !self.knows(Known::Lone) && self.cell(slot).allowance.has_extra_turns()
    }

    #[inline(always)]
    pub(crate) fn has_grants(&self) -> bool {
        !self.knows(Known::Lone) && self.head().turns.grants() > 0
    }

    /// A turn's owner and kind.
    #[inline(always)]
    pub(crate) fn identify(&self, id: TurnId) -> (Slot, TurnKind) {
        if self.knows(Known::Lone) {
            return (id.slot(), TurnKind::Ordinary);
        }
        let record = self.turn(id);
        (record.owner, record.kind)
    }
}
