//! Equality of fights. It names the fields to ignore, so a new field counts unless it is added
//! here, and a save that forgets one is no longer equal.

use super::tally::Tally;
use super::{EffectCell, FighterCell, Header, Key, NIL, NO_ID, optional_id};
use crate::FightIn;
use crate::storage::Storage;
use core::hash::{Hash, Hasher};

impl Header {
    /// Less what only says how the round's order is stored.
    fn essence(&self) -> Self {
        Self {
            cursor: 0,
            entries: 0,
            lone_up: 0,
            disturbed: true,
            ..*self
        }
    }
}

impl FighterCell {
    /// Less the keys, which count only for the entries still to come, and the index of ids, which
    /// depends on the capacity.
    fn essence(&self) -> Self {
        Self {
            home: Key::default(),
            borrowed: Key::default(),
            lender: 0,
            bucket: NIL,
            same_hash: NIL,
            ..*self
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
    /// Hashes all that a later command could read, shortcuts included, but for the values of ids,
    /// teams and tags. The model checker tells states apart by it.
    #[doc(hidden)]
    pub fn hash_up_to_renaming(&self, hasher: &mut impl Hasher) {
        let (mut head, mut tally) = (self.head().essence(), Tally::default());
        let reused = !self.head().disturbed;
        self.ranked().hash(hasher);
        for (slot, cell) in (0..).zip(self.roster()) {
            let (id, team) = (0, self.renamed_team(cell.team));
            FighterCell {
                id,
                team,
                ..cell.essence()
            }
            .hash(hasher);
            reused.then_some(cell.home).hash(hasher);
            // The index and the tally depend on the names, so only their being right is hashed.
            (self.find(cell.id) == Some(slot)).hash(hasher);
            if cell.is_living() {
                tally.add(cell.team);
            }
        }
        (core::mem::take(&mut head.tally) == tally).hash(hasher);
        head.winner = self.renamed_team(head.winner);
        (head, self.head().lone_up).hash(hasher);
        for cell in self.effect_cells() {
            EffectCell { tag: 0, ..*cell }.hash(hasher);
        }
        reused.then(|| self.queue()).hash(hasher);
        self.keyed_entries().for_each(|entry| entry.hash(hasher));
    }

    /// A team, named by its first member's slot.
    fn renamed_team(&self, team: u32) -> u32 {
        let others = self.roster().iter().take_while(|cell| cell.team != team);
        optional_id(team).map_or(NO_ID, |_| others.count() as u32)
    }
}
