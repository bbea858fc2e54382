//! The new slots of the fighters, as some leave the roster.

use super::{FighterCell, Index, NIL, Slot, within_bounds};
use crate::FightIn;
use crate::storage::Storage;

/// Each fighter's new slot, or `NIL` if it goes. It lies in the scratch column.
#[derive(Clone, Copy)]
pub(crate) struct Renumbering<'a>(&'a [Slot]);

impl Renumbering<'_> {
    #[inline(always)]
    pub(crate) fn slot(self, old: Slot) -> Slot {
        match self.0.get(usize::from(old)) {
            Some(&new) => new,
            None => NIL,
        }
    }

    /// Renames a place or a turn if it lies in a fighter's cell.
    #[inline(always)]
    pub(crate) fn rename(self, index: Option<&mut Index>) {
        if let Some(index) = index
            && let Some(&new) = self.0.get(index.get())
        {
            *index = Index::new(new.into());
        }
    }
}

impl<S: Storage> FightIn<S> {
    pub(crate) fn renumbering(&self) -> Renumbering<'_> {
        Renumbering(within_bounds(self.scratch().get(..self.roster().len())))
    }

    /// The fighters' cells and the ranking, to be changed by the renumbering.
    #[inline(always)]
    pub(crate) fn split_for_renumbering(
        &mut self,
    ) -> (&mut [FighterCell], &mut [Slot], Renumbering<'_>) {
        let len = self.roster().len();
        let (cells, orders) = self.storage.fighters_and_orders();
        let (ranking, scratch) = orders.as_flattened_mut().split_at_mut(cells.len());
        (cells, &mut ranking[..len], Renumbering(&scratch[..len]))
    }
}
