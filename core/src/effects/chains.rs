//! Each fighter heads two chains of effects: those that it bears and those that it times. So a
//! moment costs nothing for effects that concern others.

use super::{Clock, EffectCell};
use crate::FightIn;
use crate::state::{NIL, Slot};
use crate::storage::Storage;

/// The youngest effect of a ring, in which each names the next younger, and it names the oldest.
/// An effect that has ended stays in the ring until a walk meets it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Chain(u16);

impl Chain {
    pub(crate) const EMPTY: Self = Self(NIL);

    /// `NIL` if it is empty.
    #[inline(always)]
    pub(crate) fn youngest(self) -> u16 {
        self.0
    }

    #[inline(always)]
    pub(crate) fn is_empty(self) -> bool {
        self == Self::EMPTY
    }
}

/// How the effects of a chain concern its fighter. Those that rounds time have `NIL` for a fighter.
#[derive(Clone, Copy)]
pub(super) enum Bond {
    Borne,
    Timed,
}

impl<S: Storage> FightIn<S> {
    #[inline]
    fn chain(&self, bond: Bond, slot: Slot) -> Chain {
        match (bond, self.storage.fighters().get(usize::from(slot))) {
            (Bond::Borne, Some(cell)) => cell.borne,
            (Bond::Timed, Some(cell)) => cell.timed,
            (_, None) => self.head().effects.round_timed,
        }
    }

    fn set_chain(&mut self, bond: Bond, slot: Slot, chain: Chain) {
        match (bond, self.storage.fighters_mut().get_mut(usize::from(slot))) {
            (Bond::Borne, Some(cell)) => cell.borne = chain,
            (Bond::Timed, Some(cell)) => cell.timed = chain,
            (_, None) => self.head_mut().effects.round_timed = chain,
        }
    }

    #[inline]
    fn next_in_chain(&self, bond: Bond, index: u16) -> u16 {
        self.effect_cell(index).next[bond as usize]
    }

    fn link_in_chain(&mut self, bond: Bond, index: u16, next: u16) {
        self.effect_cell_mut(index).next[bond as usize] = next;
    }

    /// Makes an effect the youngest of its bearer's chain, and of its timer's.
    pub(super) fn chain_effect(&mut self, index: u16) {
        let effect = *self.effect_cell(index);
        self.append_to_chain(Bond::Borne, effect.bearer, index);
        if effect.clock != Clock::Untimed {
            self.append_to_chain(Bond::Timed, effect.timer, index);
        }
    }

    fn append_to_chain(&mut self, bond: Bond, slot: Slot, index: u16) {
        let Chain(youngest) = self.chain(bond, slot);
        self.link_in_chain(bond, index, index);
        if youngest != NIL {
            self.link_in_chain(bond, index, self.next_in_chain(bond, youngest));
            self.link_in_chain(bond, youngest, index);
        }
        self.set_chain(bond, slot, Chain(index));
    }

    pub(super) fn empty_chains_of(&mut self, index: u16) {
        let effect = *self.effect_cell(index);
        self.set_chain(Bond::Borne, effect.bearer, Chain::EMPTY);
        self.set_chain(Bond::Timed, effect.timer, Chain::EMPTY);
    }

    /// Visits the effects in force of a chain, oldest first, and drops the others from it.
    #[inline]
    pub(super) fn walk(&mut self, bond: Bond, slot: Slot, mut visit: impl FnMut(&mut Self, u16)) {
        let Chain(youngest) = self.chain(bond, slot);
        let (mut kept, mut index) = (youngest, NIL);
        while index != youngest {
            index = self.next_in_chain(bond, kept);
            if self.effect_cell(index).is_in_force() {
                visit(self, index);
            }
            match self.effect_cell(index).is_in_force() {
                true => kept = index,
                false => self.unchain_after(bond, slot, kept),
            }
        }
    }

    #[inline(never)]
    fn unchain_after(&mut self, bond: Bond, slot: Slot, kept: u16) {
        let gone = self.next_in_chain(bond, kept);
        self.link_in_chain(bond, kept, self.next_in_chain(bond, gone));
        if self.chain(bond, slot) == Chain(gone) {
            self.set_chain(bond, slot, Chain(if gone == kept { NIL } else { kept }));
        }
    }

    /// The effects in force on a fighter.
    pub(crate) fn borne_by(&self, slot: Slot) -> impl Iterator<Item = &EffectCell> {
        self.chained(Bond::Borne, slot)
    }

    fn chained(&self, bond: Bond, slot: Slot) -> impl Iterator<Item = &EffectCell> {
        let Chain(youngest) = self.chain(bond, slot);
        let after = move |index| self.next_in_chain(bond, index);
        let oldest = (youngest != NIL).then(|| after(youngest));
        core::iter::successors(oldest, move |&it| (it != youngest).then(|| after(it)))
            .map(|index| self.effect_cell(index))
            .filter(|effect| effect.is_in_force())
    }

    pub(super) fn chains_are_whole(&self) -> bool {
        let (mut borne, mut timed) = (0, self.chained(Bond::Timed, NIL).count());
        for slot in 0..self.head().fighters {
            borne += self.borne_by(slot).filter(|it| it.bearer == slot).count();
            let timed_by_it = self.chained(Bond::Timed, slot);
            timed += timed_by_it.filter(|it| it.timer == slot).count();
        }
        let has_clock = self.effect_cells().filter(|it| it.clock != Clock::Untimed);
        (borne, timed) == (self.effect_count().into(), has_clock.count())
    }
}
