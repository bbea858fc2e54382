//! The ranking: every slot, by current score, with each party's members side by side.
//!
//! Lots and moves are recorded by position alone, so the ranking is only ever changed by taking a
//! party out and putting it back.

use crate::host::AnyHost;
use crate::state::{Initiative, Key, Life, Side, Slot, within_bounds};
use crate::storage::Storage;
use crate::{EventKind, FightIn, Ties};
use core::cmp::Reverse;
use core::ops::Range;

impl<S: Storage> FightIn<S> {
    #[inline]
    pub(crate) fn ranked(&self) -> &[Slot] {
        within_bounds(
            self.storage
                .orders()
                .as_flattened()
                .get(..usize::from(self.head().fighters)),
        )
    }

    pub(crate) fn ranked_mut(&mut self) -> &mut [Slot] {
        let len = usize::from(self.head().fighters);
        within_bounds(self.storage.orders_mut().as_flattened_mut().get_mut(..len))
    }

    /// One number for each fighter, for any use. Whatever it held is void.
    pub(crate) fn scratch_mut(&mut self) -> &mut [u16] {
        self.note_change();
        let (from, len) = (self.capacity(), usize::from(self.head().fighters));
        &mut self.storage.orders_mut().as_flattened_mut()[from..][..len]
    }

    #[inline]
    pub(crate) fn scratch(&self) -> &[u16] {
        within_bounds(self.storage.orders().as_flattened().get(self.capacity()..))
    }

    #[inline]
    pub(crate) fn set_indexed(&mut self, at: u16, value: u16) {
        let at = self.capacity() + usize::from(at);
        *within_bounds(self.storage.orders_mut().as_flattened_mut().get_mut(at)) = value;
    }

    #[inline(always)]
    pub(crate) fn indexed(&self, slot: Slot) -> u16 {
        *within_bounds(
            self.storage
                .orders()
                .as_flattened()
                .get(self.capacity() + usize::from(slot)),
        )
    }

    /// Makes [`indexed`](Self::indexed) give each fighter's position in the ranking.
    pub(crate) fn index_ranking(&mut self) {
        for at in 0..self.head().fighters {
            let slot = self.ranked()[usize::from(at)];
            self.scratch_mut()[usize::from(slot)] = at;
        }
    }

    /// Whether a fighter's party ranks ahead of that of another with the same key.
    pub(crate) fn ranks_ahead_of_tied(&self, slot: Slot, other: Slot) -> bool {
        let (one, two) = (self.cell(slot), self.cell(other));
        let (ours, theirs) = (self.fixed_order(slot), self.fixed_order(other));
        if ours != theirs && !self.draws_lots(self.key(slot)) {
            return ours < theirs;
        }
        let better = self
            .ranked()
            .partition_point(|&it| self.key(it) > self.key(slot));
        let mut tied = self.ranked()[better..].iter();
        !one.same_party(two) && tied.find(|&&it| it == slot || it == other) == Some(&slot)
    }

    #[inline]
    pub(crate) fn key(&self, slot: Slot) -> Key {
        self.cell(slot).initiative.key(&self.head().rules)
    }

    /// The positions of the party that has a member at position `at`.
    pub(crate) fn party_at(&self, at: usize) -> Range<usize> {
        let (before, after) = self.ranked().split_at(at);
        let cell = self.cell(after[0]);
        if !cell.is_grouped() {
            return at..at + 1;
        }
        let mate = |slot: &&Slot| self.cell(**slot).same_party(cell);
        at - before.iter().rev().take_while(mate).count()
            ..at + after.iter().take_while(mate).count()
    }

    pub(crate) fn party_of(&self, slot: Slot) -> Range<usize> {
        let at = self.ranked().iter().rposition(|&other| other == slot);
        self.party_at(at.unwrap_or(0))
    }

    pub(crate) fn members(&self, party: &Range<usize>) -> &[Slot] {
        &self.ranked()[party.clone()]
    }

    pub(crate) fn initiative_of(&self, party: &Range<usize>) -> Initiative {
        self.cell(self.ranked()[party.start]).initiative
    }

    pub(crate) fn share(&mut self, party: &Range<usize>, initiative: Initiative) {
        for at in party.clone() {
            self.cell_mut(self.ranked()[at]).initiative = initiative;
        }
    }

    pub(crate) fn report_scores(&self, party: &Range<usize>, host: &mut AnyHost<'_>) {
        for &slot in self.members(party) {
            self.report_score(slot, host);
        }
    }

    /// Reports the score of a fighter's whole party.
    pub(crate) fn report_party(&self, slot: Slot, host: &mut AnyHost<'_>) {
        match self.cell(slot).is_grouped() {
            true => self.report_scores(&self.party_of(slot), host),
            false => self.report_score(slot, host),
        }
    }

    pub(crate) fn report_score(&self, slot: Slot, host: &mut AnyHost<'_>) {
        let cell = self.cell(slot);
        if cell.life != Life::Left {
            let (fighter, score) = (cell.id, self.score_of(cell));
            self.report(EventKind::Scored { fighter, score }, host);
        }
    }

    /// Moves a party to start at `to`, counted without it, and gives its new positions.
    pub(crate) fn shift_party(&mut self, party: Range<usize>, to: usize) -> Range<usize> {
        let moved = to..to + party.len();
        shift(self.ranked_mut(), party, to);
        moved
    }

    pub(crate) fn shift_party_last(&mut self, party: Range<usize>) -> Range<usize> {
        let last = self.ranked().len() - party.len();
        self.shift_party(party, last)
    }

    /// Gives a party a new initiative, and its place among everyone else.
    pub(crate) fn rerank(
        &mut self,
        party: Range<usize>,
        initiative: Initiative,
        host: &mut AnyHost<'_>,
    ) -> Range<usize> {
        let party = self.shift_party_last(party);
        self.rank(party, initiative, false, host)
    }

    /// Gives a party a new initiative, and its place among those before it (rules 2.4 and 5.3).
    /// It is quicker if it is told that [all stand alone](Self::all_stand_alone).
    pub(crate) fn rank(
        &mut self,
        party: Range<usize>,
        mut initiative: Initiative,
        all_stand_alone: bool,
        host: &mut AnyHost<'_>,
    ) -> Range<usize> {
        initiative.stand_alone();
        self.share(&party, initiative);
        let key = initiative.key(&self.head().rules);
        let others = &self.ranked()[..party.start];
        let to = if self.draws_lots(key) {
            let from = others.partition_point(|&slot| self.key(slot) > key);
            let tied = others[from..].partition_point(|&slot| self.key(slot) == key);
            from + self.draw_lot(from..from + tied, all_stand_alone, host)
        } else {
            let own = (Reverse(key), initiative.tie, initiative.side);
            others.partition_point(|&slot| self.fixed_order(slot) <= own)
        };
        self.shift_party(party, to)
    }

    pub(crate) fn draws_lots(&self, key: Key) -> bool {
        self.head().rules.ties == Ties::RollOff && key.lead != Key::NO_CARD
    }

    /// Sorts the fighters who draw no lots: the lower acts first.
    #[inline]
    pub(crate) fn fixed_order(&self, slot: Slot) -> (Reverse<Key>, u16, Side) {
        let Initiative { tie, side, .. } = self.cell(slot).initiative;
        (Reverse(self.key(slot)), tie, side)
    }

    /// How many of the tied fighters stay ahead. One draw picks a gap between them, which makes
    /// every order equally likely. There is no gap inside a group, or where a move closed it.
    fn draw_lot(&mut self, tied: Range<usize>, are_alone: bool, host: &mut AnyHost<'_>) -> usize {
        if are_alone {
            return self.below(tied.len() as u32 + 1, host) as usize;
        }
        let gaps = self.blocs(&tied).count() + 1;
        let ahead = self.below(gaps as u32, host) as usize;
        self.blocs(&tied).take(ahead).map(<[Slot]>::len).sum()
    }

    /// Whether nobody is in a group, or stands beside another by a move.
    pub(crate) fn all_stand_alone(&self) -> bool {
        let mut cells = self.roster().iter();
        cells.all(|cell| !cell.is_grouped() && cell.initiative.side == Side::Own)
    }

    fn blocs(&self, tied: &Range<usize>) -> impl Iterator<Item = &[Slot]> {
        let tie = |slot: &Slot| self.cell(*slot).initiative.tie;
        self.members(tied).chunk_by(move |a, b| tie(a) == tie(b))
    }
}

/// Moves `items[run]` so that it starts at `to`, counted as if the run were not there.
fn shift(items: &mut [u16], run: Range<usize>, to: usize) {
    // A lone fighter is the usual case, and one `memmove` is much faster than a rotation.
    if run.len() == 1 && to <= run.start {
        let item = items[run.start];
        items.copy_within(to..run.start, to + 1);
        items[to] = item;
    } else if to <= run.start {
        rotate(&mut items[to..run.end], run.start - to);
    } else {
        rotate(&mut items[run.start..to + run.len()], run.len());
    }
}

/// `rotate_left`, in a fraction of the code.
fn rotate(items: &mut [u16], by: usize) {
    let (front, back) = items.split_at_mut(by);
    if !front.is_empty() && !back.is_empty() {
        front.reverse();
        back.reverse();
        items.reverse();
    }
}
