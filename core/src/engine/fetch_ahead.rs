//! Fetching the cells of a large fight before their turns come.
//!
//! Each cell names the next, so once the cells outgrow the processor's cache, every turn would wait
//! for memory. The scratch column therefore names, for each fighter, one who acts a little later.
//! It is only a hint: whatever else is written there costs time, and changes no answer.

use crate::FightIn;
use crate::state::Slot;
use crate::storage::Storage;

/// Fewer cells than this stay in the cache.
const LEAST_CAPACITY: usize = 1024;
const TURNS_AHEAD: usize = 8;

impl<S: Storage> FightIn<S> {
    pub(crate) fn plan_fetches(&mut self) {
        if self.capacity() >= LEAST_CAPACITY && self.head().has_plain_rules {
            for at in TURNS_AHEAD..self.ranked().len() {
                self.set_indexed(self.ranked()[at - TURNS_AHEAD], self.ranked()[at]);
            }
        }
    }

    #[inline(always)]
    pub(super) fn fetch_ahead_of(&self, slot: Slot) {
        if self.capacity() >= LEAST_CAPACITY
            && let Some(cell) = self.storage.fighters().get(usize::from(self.indexed(slot)))
        {
            // The first and the last that a turn reads, which may lie in two cache lines.
            core::hint::black_box((cell.id, cell.place.next()));
        }
    }
}
