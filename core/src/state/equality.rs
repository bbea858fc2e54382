//! Equality of fights. It names the fields to ignore, so a new field counts unless it is added
//! here, and a save that forgets one is no longer equal.

use super::{FighterCell, Header, Key, NIL};
use crate::FightIn;
use crate::storage::Storage;
use core::hash::{Hash, Hasher};

impl Header {
    /// Less what only says how the round's order is stored.
    fn essence(&self) -> Self {
        Self {
            cursor: 0,
            entries: 0,
            disturbed: true,
            ..*self
        }
    }
}

impl FighterCell {
    /// Less the keys, which count only for the entries still to come.
    fn keyless(&self) -> Self {
        Self {
            home: Key::default(),
            borrowed: Key::default(),
            lender: 0,
            ..*self
        }
    }

    /// Less the index of ids too, which depends on the capacity.
    fn essence(&self) -> Self {
        Self {
            bucket: NIL,
            same_hash: NIL,
            ..self.keyless()
        }
    }
}

impl<S: Storage, T: Storage> PartialEq<FightIn<T>> for FightIn<S> {
    fn eq(&self, other: &FightIn<T>) -> bool {
        let ours = self.roster().iter().map(FighterCell::essence);
        self.head().essence() == other.head().essence()
            && ours.eq(other.roster().iter().map(FighterCell::essence))
            && self.ranked() == other.ranked()
            && self.keyed_entries().eq(other.keyed_entries())
            && self.effect_cells() == other.effect_cells()
    }
}

impl<S: Storage> Eq for FightIn<S> {}

impl<S: Storage> FightIn<S> {
    /// Hashes all that a later command could read, caches included. The model checker tells states
    /// apart by it, so that equal fights with different caches are both explored.
    #[doc(hidden)]
    pub fn hash_with_caches(&self, hasher: &mut impl Hasher) {
        let reused = !self.head().disturbed;
        (self.head().essence(), reused).hash(hasher);
        for cell in self.roster() {
            (cell.keyless(), reused.then_some(cell.home)).hash(hasher);
        }
        for cell in self.storage.fighters() {
            cell.bucket.hash(hasher);
        }
        self.keyed_entries().for_each(|entry| entry.hash(hasher));
        reused.then(|| self.queue()).hash(hasher);
        (self.ranked(), self.effect_cells()).hash(hasher);
    }
}
