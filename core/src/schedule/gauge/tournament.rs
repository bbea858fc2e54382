//! Which gauge fills next (rule 19.3), kept as a knockout tournament between the slots.
//!
//! A gauge has no ranking, so the tournament lies where that would. Node 1 is the final, node `k` is
//! won by the winner of `2k` or of `2k + 1`, and the slots are the leaves from `width` on. Unlike a
//! heap, it knows which nodes a change will read before it compares any.

use super::Gauge;
use crate::FightIn;
use crate::state::{FighterCell, Slot, within_bounds};
use crate::storage::Storage;
use core::cmp::Reverse;

/// Among those who fill at the same moment, the lower goes first.
#[inline(always)]
pub(super) fn tie_order(cell: &FighterCell) -> (Reverse<i32>, u64) {
    (Reverse(cell.initiative.tiebreak), cell.gauge().since)
}

impl<S: Storage> FightIn<S> {
    #[inline]
    fn fills_earlier_in_the_tick(&self, slot: Slot, rival: Slot) -> bool {
        let (a, b) = (self.cell(slot), self.cell(rival));
        // Whoever has been over full for longer, which is its surplus over its speed, filled first.
        let over = |it: &FighterCell, by: &FighterCell| {
            i128::from(it.gauge().level - self.full()) * i128::from(by.initiative.speed)
        };
        let pace = |it: &FighterCell| (it.gauge().level, it.initiative.speed);
        match pace(a) == pace(b) || over(a, b) == over(b, a) {
            true => (tie_order(a), slot) < (tie_order(b), rival),
            false => over(a, b) > over(b, a),
        }
    }

    /// The winner of a node, and the tick at which it fills.
    #[inline(always)]
    fn winner_at(&self, node: usize) -> (u64, Slot) {
        let slot = *within_bounds(self.storage.orders().as_flattened().get(node));
        (self.cell(slot).due(), slot)
    }

    #[inline(always)]
    fn set_winner(&mut self, node: usize, slot: Slot) {
        *within_bounds(self.storage.orders_mut().as_flattened_mut().get_mut(node)) = slot;
    }

    #[inline(always)]
    fn leaf_of(&self, slot: Slot) -> usize {
        usize::from(self.head().timeline.width) + usize::from(slot)
    }

    /// The tick at which the next gauge fills, which may be `NEVER`, and whose it is.
    #[inline]
    pub(super) fn next_to_fill(&self) -> (u64, Slot) {
        self.winner_at(1)
    }

    /// A gauge that was stopped has been set filling.
    #[inline]
    pub(super) fn enter_tournament(&mut self, slot: Slot) {
        let (mut node, entrant) = (self.leaf_of(slot) / 2, (self.cell(slot).due(), slot));
        while node > 0 {
            let holder = self.winner_at(node);
            if holder.1 != slot && self.better_of(holder, entrant).1 != slot {
                break;
            }
            self.set_winner(node, slot);
            node /= 2;
        }
    }

    /// A gauge has stopped. It gives the new winner.
    #[inline(never)]
    pub(super) fn leave_tournament(&mut self, slot: Slot) -> (u64, Slot) {
        let (mut node, mut winner) = (self.leaf_of(slot), (Gauge::NEVER, slot));
        loop {
            winner = self.better_of(winner, self.winner_at(node ^ 1));
            node /= 2;
            self.set_winner(node, winner.1);
            if node == 1 {
                return winner;
            }
        }
    }

    #[inline(always)]
    fn better_of(&self, one: (u64, Slot), other: (u64, Slot)) -> (u64, Slot) {
        if one.0 == other.0 {
            let other_wins =
                one.0 != Gauge::NEVER && self.fills_earlier_in_the_tick(other.1, one.1);
            return if other_wins { other } else { one };
        }
        // Either is as likely to win, so a branch would often be mispredicted.
        let slot = core::hint::select_unpredictable(other.0 < one.0, other.1, one.1);
        (one.0.min(other.0), slot)
    }

    /// Makes sure that a newcomer's slot is a leaf.
    pub(crate) fn widen_tournament(&mut self) {
        if self.head().fighters > self.head().timeline.width {
            self.hold_tournament();
        }
    }

    /// Plays every match anew. There is room for the roster to grow, so that this is seldom.
    pub(super) fn hold_tournament(&mut self) {
        let fighters = self.roster().len();
        let width = fighters.next_power_of_two().max(2).min(self.capacity());
        self.head_mut().timeline.width = width as u16;
        for empty in within_bounds(self.storage.fighters_mut().get_mut(fighters..width)) {
            empty.fit_gauge();
        }
        for node in (1..2 * width).rev() {
            let winner = node.checked_sub(width).map(|slot| slot as Slot);
            let winner = winner.unwrap_or_else(|| self.replay(node).1);
            self.set_winner(node, winner);
        }
    }

    #[inline(never)]
    fn replay(&self, node: usize) -> (u64, Slot) {
        self.better_of(self.winner_at(2 * node), self.winner_at(2 * node + 1))
    }

    /// Whether everyone takes part, and every match has the right winner.
    pub(crate) fn tournament_is_sound(&self) -> bool {
        let (width, now) = (self.head().timeline.width, self.head().timeline.now);
        let is_won = |node| {
            let (holder, best) = (self.winner_at(node), self.replay(node));
            holder == best || holder.0.min(best.0) == Gauge::NEVER
        };
        self.roster().is_empty()
            || width >= self.head().fighters
                && (1..width.into()).all(is_won)
                && self.winner_at(1).0 > now
    }
}
