//! The effects in force: where they are kept, and the clocks that run them.
//!
//! They lie in their cells oldest first. One that ends keeps its cell until a new one needs the
//! room, so neither adding nor ending one moves the others. The links are private to this module.

mod cell;
mod chains;
mod clocks;

pub(crate) use cell::Clock;
pub use cell::EffectCell;
pub(crate) use chains::Chain;

use crate::state::{NIL, bucket_of, within_bounds};
use crate::storage::Storage;
use crate::{EffectTag, FightIn};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Effects {
    in_force: u16,
    /// How many cells are taken, by those in force and by those that have ended.
    used: u16,
    round_timed: Chain,
}

impl Effects {
    pub(crate) const NONE: Self = Self {
        in_force: 0,
        used: 0,
        round_timed: Chain::EMPTY,
    };
}

impl<S: Storage> FightIn<S> {
    #[inline]
    pub(crate) fn effect_count(&self) -> u16 {
        self.head().effects.in_force
    }

    /// The effects in force, oldest first.
    pub(crate) fn effect_cells(&self) -> impl Iterator<Item = &EffectCell> {
        let used = within_bounds(
            self.storage
                .effects()
                .get(..usize::from(self.head().effects.used)),
        );
        used.iter().filter(|cell| cell.is_in_force())
    }

    #[inline]
    pub(crate) fn effect_cell(&self, index: u16) -> &EffectCell {
        within_bounds(self.storage.effects().get(usize::from(index)))
    }

    #[inline]
    fn effect_cell_mut(&mut self, index: u16) -> &mut EffectCell {
        within_bounds(self.storage.effects_mut().get_mut(usize::from(index)))
    }

    fn tag_bucket(&self, tag: EffectTag) -> u16 {
        bucket_of(tag, self.effect_capacity())
    }

    pub(crate) fn find_effect(&self, tag: EffectTag) -> Option<u16> {
        let cells = self.storage.effects();
        let mut index = cells.get(usize::from(self.tag_bucket(tag)))?.bucket;
        while let Some(cell) = cells.get(usize::from(index)) {
            if cell.tag == tag {
                return Some(index);
            }
            index = cell.same_hash;
        }
        None
    }

    /// Adds the youngest effect. There must be room for it.
    pub(crate) fn keep_effect(&mut self, effect: EffectCell) {
        let Effects { in_force, used, .. } = self.head().effects;
        if used > 2 * in_force || usize::from(used) == self.effect_capacity() {
            self.retain_effects(|_| true);
        }
        self.append_effect(effect);
    }

    fn append_effect(&mut self, effect: EffectCell) {
        let (index, home) = (self.head().effects.used, self.tag_bucket(effect.tag));
        let same_hash = core::mem::replace(&mut self.effect_cell_mut(home).bucket, index);
        let cell = self.effect_cell_mut(index);
        *cell = EffectCell {
            same_hash,
            bucket: cell.bucket,
            ..effect
        };
        let effects = &mut self.head_mut().effects;
        (effects.in_force, effects.used) = (effects.in_force + 1, index + 1);
        self.chain_effect(index);
    }

    /// Ends an effect, with no event.
    fn forget_effect(&mut self, index: u16) {
        self.head_mut().effects.in_force -= 1;
        let effect = self.effect_cell_mut(index);
        effect.clock = Clock::Expired;
        let (tag, next) = (effect.tag, effect.same_hash);
        let mut link = &mut self.effect_cell_mut(self.tag_bucket(tag)).bucket;
        while *link != index {
            let ahead = *link;
            link = &mut self.effect_cell_mut(ahead).same_hash;
        }
        *link = next;
    }

    /// Follows the fighters to their new slots.
    pub(crate) fn renumber_effects(&mut self) {
        for index in 0..self.head().effects.used {
            let EffectCell { bearer, timer, .. } = *self.effect_cell(index);
            let new = [bearer, timer].map(|slot| self.renumbering().slot(slot));
            let effect = self.effect_cell_mut(index);
            [effect.bearer, effect.timer] = new;
        }
    }

    /// Forgets the effects that `stays` does not pick, and frees the cells of all that have ended.
    #[inline(never)]
    pub(crate) fn retain_effects(&mut self, stays: fn(&EffectCell) -> bool) {
        let used = core::mem::replace(&mut self.head_mut().effects, Effects::NONE).used;
        for index in 0..used {
            let tag = self.effect_cell(index).tag;
            self.effect_cell_mut(self.tag_bucket(tag)).bucket = NIL;
            self.empty_chains_of(index);
        }
        for index in 0..used {
            let effect = *self.effect_cell(index);
            if effect.is_in_force() && stays(&effect) {
                self.append_effect(effect);
            }
        }
    }

    /// Prepares storage that may have held anything for a fight with no effects.
    pub(crate) fn reset_effect_index(&mut self) {
        for cell in self.storage.effects_mut() {
            cell.bucket = NIL;
        }
    }

    /// Whether each effect in force is counted, is found by its tag, and is in its chains.
    pub(crate) fn effects_are_linked(&self) -> bool {
        let is_found = |cell: &&EffectCell| {
            let found = self.find_effect(cell.tag);
            found.is_some_and(|index| core::ptr::eq(self.effect_cell(index), *cell))
        };
        self.effect_cells().filter(is_found).count() == usize::from(self.effect_count())
            && self.chains_are_whole()
    }
}
