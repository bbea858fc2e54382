//! The room for extra turns (rule 15.1). The room taken never exceeds the turn capacity, so a cell
//! is free whenever one is needed.

use super::{Slot, TurnId, TurnRecord, within_bounds};
use crate::storage::Storage;
use crate::{FightIn, Points};

/// The turns that one fighter has beyond its first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Allowance {
    turns: u16,
    /// The most places that it has had in this round, so that a dropped one does not return.
    laid: u16,
    /// How many turns it was granted in this round.
    pub(crate) granted: u16,
    /// Its records of further turns, and of granted ones.
    further: u16,
    grants: u16,
    /// The one of those that is its open whole turn.
    pub(crate) open: Option<TurnId>,
    /// In thousandths, and negative for passes.
    step: i32,
}

impl Allowance {
    pub(crate) const ONE_TURN: Self = Self {
        turns: 1,
        laid: 1,
        granted: 0,
        further: 0,
        grants: 0,
        open: None,
        step: -1,
    };

    pub(crate) fn turns(&self) -> u16 {
        self.turns
    }

    pub(crate) fn laid(&self) -> u16 {
        self.laid
    }

    pub(crate) fn step(&self) -> Option<Points> {
        (self.step >= 0).then_some(Points(self.step))
    }

    pub(crate) fn set_step(&mut self, step: Option<Points>) {
        self.step = step.map_or(-1, Points::thousandths);
    }

    pub(crate) fn further(&self) -> u16 {
        self.further
    }

    pub(crate) fn grants(&self) -> u16 {
        self.grants
    }

    #[inline]
    pub(crate) fn has_extra_turns(&self) -> bool {
        self.further | self.grants != 0
    }

    /// The room that its further places take.
    pub(crate) fn reserved(&self) -> u16 {
        self.turns.max(self.laid).saturating_sub(1)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct TurnPool {
    /// The cells that were freed, and how many have ever been used.
    free: Option<TurnId>,
    used: u16,
    /// The room that further places take, and that granted turns do.
    reserved: u16,
    grants: u16,
}

impl TurnPool {
    pub(crate) const EMPTY: Self = Self {
        free: None,
        used: 0,
        reserved: 0,
        grants: 0,
    };

    /// Less which cells are in use.
    pub(crate) fn essence(self) -> Self {
        Self {
            free: None,
            used: 0,
            ..self
        }
    }

    /// The cells that hold a turn, or have held one.
    pub(crate) fn ever_used(self) -> impl Iterator<Item = TurnId> {
        (0..self.used).map(TurnId::extra)
    }

    pub(crate) fn grants(&self) -> u16 {
        self.grants
    }

    pub(crate) fn room_taken(&self) -> usize {
        usize::from(self.reserved) + usize::from(self.grants)
    }
}

impl<S: Storage> FightIn<S> {
    /// Whether the turn capacity has this much room left.
    pub(crate) fn has_room_for_turns(&self, more: u16) -> bool {
        self.head().turns.room_taken() + usize::from(more) <= self.turn_capacity()
    }

    /// Sets a fighter's turns in each round, and the places that it has had in this one.
    #[inline]
    pub(crate) fn allow_turns(&mut self, slot: Slot, turns: u16, laid: u16) {
        let allowance = &mut self.cell_mut(slot).allowance;
        let before = allowance.reserved();
        (allowance.turns, allowance.laid) = (turns, laid);
        let after = allowance.reserved();
        let pool = &mut self.head_mut().turns;
        pool.reserved = pool.reserved - before + after;
    }

    /// Keeps the record of a granted or a further turn.
    pub(crate) fn new_extra_turn(&mut self, record: TurnRecord, nth: u16) -> TurnId {
        let mut pool = self.head().turns;
        let id = match pool.free {
            Some(id) => {
                pool.free = within_bounds(self.storage.turns().get(id.extra_index())).next_free;
                id
            }
            None => {
                pool.used += 1;
                TurnId::extra(pool.used - 1)
            }
        };
        self.head_mut().turns = pool;
        *self.turn_mut(id) = record;
        within_bounds(self.storage.turns_mut().get_mut(id.extra_index())).nth = nth;
        self.count_extra_turn(record, 1);
        if record.is_whole() && record.progress.is_open() {
            self.cell_mut(record.owner).allowance.open = Some(id);
        }
        id
    }

    /// Frees the record of a granted or a further turn that has no place.
    pub(crate) fn free_extra_turn(&mut self, id: TurnId) {
        let record = *self.turn(id);
        self.count_extra_turn(record, -1);
        let allowance = &mut self.cell_mut(record.owner).allowance;
        if allowance.open == Some(id) {
            allowance.open = None;
        }
        let next_free = self.head_mut().turns.free.replace(id);
        within_bounds(self.storage.turns_mut().get_mut(id.extra_index())).next_free = next_free;
    }

    fn count_extra_turn(&mut self, record: TurnRecord, step: i16) {
        let count = |counter: &mut u16| *counter = counter.wrapping_add_signed(step);
        if record.is_granted() {
            count(&mut self.cell_mut(record.owner).allowance.grants);
            count(&mut self.head_mut().turns.grants);
        } else {
            count(&mut self.cell_mut(record.owner).allowance.further);
        }
    }
}
