//! Finding fighters by id, and adding them to the roster.

use crate::error::require;
use crate::state::{FighterCell, Life, NIL, Slot, bucket_of};
use crate::storage::Storage;
use crate::{FightIn, FighterId, Phase, Refusal};

impl<S: Storage> FightIn<S> {
    #[inline]
    fn bucket_of(&self, id: FighterId) -> Slot {
        bucket_of(id, self.capacity())
    }

    #[inline]
    pub(crate) fn find(&self, id: FighterId) -> Option<Slot> {
        let mut slot = self.cell(self.bucket_of(id)).bucket;
        while slot != NIL {
            if self.id(slot) == id {
                return Some(slot);
            }
            slot = self.cell(slot).same_hash;
        }
        None
    }

    /// The slot of a fighter that a command may name (rules 1.1 and 1.2).
    #[inline]
    pub(crate) fn named(&self, id: FighterId) -> Result<Slot, Refusal> {
        self.ensure_not_over()?;
        let slot = self.find(id).ok_or(Refusal::UnknownFighter)?;
        match self.cell(slot).life {
            Life::Left => Err(Refusal::HasLeft),
            _ => Ok(slot),
        }
    }

    pub(crate) fn ensure_not_over(&self) -> Result<(), Refusal> {
        match self.head().phase {
            Phase::Over => Err(Refusal::FightOver),
            _ => Ok(()),
        }
    }

    pub(crate) fn ensure_running(&self) -> Result<(), Refusal> {
        match self.head().phase {
            Phase::Before => Err(Refusal::NotBegun),
            _ => self.ensure_not_over(),
        }
    }

    /// Rule 19.10.
    pub(crate) fn ensure_rounds(&self) -> Result<(), Refusal> {
        self.ensure_not_over()?;
        require(!self.uses_gauge(), Refusal::NotUnderGauge)
    }

    pub(crate) fn ensure_gauge(&self) -> Result<(), Refusal> {
        self.ensure_not_over()?;
        require(self.uses_gauge(), Refusal::NeedsGauge)
    }

    /// The slot of a living fighter.
    pub(crate) fn living(&self, id: FighterId) -> Result<Slot, Refusal> {
        let slot = self.named(id)?;
        require(self.cell(slot).is_living(), Refusal::HasFallen).map(|()| slot)
    }

    /// Appends a fighter to the roster, and to the end of the ranking.
    pub(crate) fn enrol(&mut self, cell: &FighterCell) -> Slot {
        let slot = self.head().fighters;
        self.cell_mut(slot).house(cell, slot);
        self.head_mut().fighters += 1;
        self.head_mut().tally.add(cell);
        self.index(slot);
        match self.uses_gauge() {
            true => self.widen_tournament(),
            false => self.ranked_mut()[usize::from(slot)] = slot,
        }
        slot
    }

    /// Changes a fighter's life or team, or whether it is down, and keeps the tally right.
    pub(crate) fn recount(&mut self, slot: Slot, change: impl FnOnce(&mut FighterCell)) {
        let mut tally = self.head().tally;
        let cell = self.cell_mut(slot);
        tally.remove(cell);
        change(cell);
        tally.add(cell);
        self.head_mut().tally = tally;
    }

    pub(crate) fn new_seniority(&mut self) -> u16 {
        self.head_mut().next_seniority += 1;
        self.head().next_seniority - 1
    }

    #[inline(always)]
    fn index(&mut self, slot: Slot) {
        let bucket = self.bucket_of(self.id(slot));
        self.cell_mut(slot).same_hash = self.cell(bucket).bucket;
        self.cell_mut(bucket).bucket = slot;
    }

    pub(crate) fn rebuild_index(&mut self) {
        for cell in self.storage.fighters_mut() {
            cell.bucket = NIL;
        }
        for slot in 0..self.head().fighters {
            self.index(slot);
        }
    }

    /// Takes a fighter out of the index of ids.
    pub(super) fn unindex(&mut self, slot: Slot) {
        let (bucket, next) = (self.bucket_of(self.id(slot)), self.cell(slot).same_hash);
        let mut link = &mut self.cell_mut(bucket).bucket;
        while *link != slot {
            let ahead = *link;
            link = &mut self.cell_mut(ahead).same_hash;
        }
        *link = next;
    }
}
