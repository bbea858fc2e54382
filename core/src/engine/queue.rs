//! The queue: this round's order, as a list of entries.
//!
//! Every fighter with a place has a *home* entry, and a group's home entries are side by side and
//! form one place. A fighter who waits or cuts in gains an *away* entry, a place of its own. Its
//! home entry stays, so a group keeps its place whoever has left it.

use super::roster::shift;
use crate::FightIn;
use crate::state::{Key, Slot};
use crate::storage::Storage;
use core::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Entry(pub(crate) u16);

impl Entry {
    const AWAY: u16 = 0x8000;

    pub(crate) fn new(slot: Slot, away: bool) -> Self {
        Self(if away { slot + Self::AWAY } else { slot })
    }

    #[inline]
    pub(crate) fn slot(self) -> Slot {
        self.0 & !Self::AWAY
    }

    #[inline]
    pub(crate) fn is_away(self) -> bool {
        self.0 >= Self::AWAY
    }
}

impl<S: Storage> FightIn<S> {
    #[inline]
    pub(crate) fn queue(&self) -> &[u16] {
        let all = &self.storage.orders().as_flattened()[self.capacity()..];
        &all[..self.head().entries as usize]
    }

    pub(crate) fn queue_mut(&mut self) -> &mut [u16] {
        let (from, len) = (self.capacity(), self.head().entries as usize);
        &mut self.storage.orders_mut().as_flattened_mut()[from..][..len]
    }

    #[inline]
    pub(crate) fn cursor(&self) -> usize {
        self.head().cursor as usize
    }

    /// The positions of the entries that play has not passed.
    #[inline]
    pub(crate) fn to_come(&self) -> Range<usize> {
        self.cursor()..self.head().entries as usize
    }

    #[inline]
    pub(crate) fn entry(&self, at: usize) -> Entry {
        Entry(self.storage.orders().as_flattened()[self.capacity() + at])
    }

    /// The fighter at this position, unless it has moved away from it.
    #[inline]
    pub(crate) fn occupant(&self, at: usize) -> Option<Slot> {
        let entry = self.entry(at);
        (self.cell(entry.slot()).away == entry.is_away()).then_some(entry.slot())
    }

    /// The fighter who is still to act at this position.
    #[inline]
    pub(crate) fn actor_at(&self, at: usize) -> Option<Slot> {
        self.occupant(at)
            .filter(|&slot| self.cell(slot).is_to_act())
    }

    /// Those still to act at these positions.
    pub(crate) fn actors(&self, positions: Range<usize>) -> impl Iterator<Item = Slot> {
        positions.filter_map(|at| self.actor_at(at))
    }

    /// Where a fighter stands, unless play has passed it.
    pub(crate) fn position(&self, slot: Slot) -> Option<usize> {
        let entry = Entry::new(slot, self.cell(slot).away);
        self.to_come().find(|&at| self.entry(at) == entry)
    }

    /// The place of a fighter who is still to act, or an empty range.
    pub(crate) fn place_of(&self, slot: Slot) -> Range<usize> {
        self.position(slot).map_or(0..0, |at| self.place_at(at))
    }

    /// The positions of the place that has an entry at `at`.
    #[inline]
    pub(crate) fn place_at(&self, at: usize) -> Range<usize> {
        let entry = self.entry(at);
        match self.cell(entry.slot()).is_grouped() && !entry.is_away() {
            true => self.group_place_at(at),
            false => at..at + 1,
        }
    }

    fn group_place_at(&self, at: usize) -> Range<usize> {
        let cell = self.cell(self.entry(at).slot());
        let mate = |&other: &usize| {
            let entry = self.entry(other);
            !entry.is_away() && self.cell(entry.slot()).same_party(cell)
        };
        let before = (self.cursor()..at).rev().take_while(mate).count();
        at - before..at + (at..self.to_come().end).take_while(mate).count()
    }

    /// The one fighter who is up, in the usual case that it is at its own place and in no group.
    #[inline]
    pub(crate) fn lone_up(&self) -> Option<Slot> {
        let slot = self.head().lone_up;
        ((slot as usize) < self.capacity()).then_some(slot as Slot)
    }

    /// The place that is up; empty unless the fight is running.
    #[inline(never)]
    pub(crate) fn head_place(&self) -> Range<usize> {
        self.places().next().unwrap_or_default()
    }

    /// The places that play has not passed.
    pub(crate) fn places(&self) -> impl Iterator<Item = Range<usize>> {
        let mut rest = self.to_come();
        core::iter::from_fn(move || {
            let place = self.place_at(rest.clone().next()?);
            rest.start = place.end;
            Some(place)
        })
    }

    /// The key that a place has or borrows, and the fighter whose key it was.
    pub(crate) fn place_key(&self, at: usize) -> (Key, Slot) {
        let entry = self.entry(at);
        let cell = self.cell(entry.slot());
        match entry.is_away() {
            true => (cell.borrowed, cell.lender),
            false => (cell.home, entry.slot()),
        }
    }

    pub(crate) fn keyed_entries(&self) -> impl Iterator<Item = (Entry, (Key, Slot))> {
        self.to_come()
            .map(|at| (self.entry(at), self.place_key(at)))
    }

    pub(crate) fn insert_entry(&mut self, entry: Entry, at: usize) {
        let last = self.queue().len();
        let head = self.head_mut();
        head.entries += 1;
        head.disturbed = true;
        self.queue_mut()[last] = entry.0;
        shift(self.queue_mut(), last..last + 1, at);
    }

    /// Gives a fighter a place of its own, just before what is now at position `before`.
    pub(crate) fn send_away(&mut self, slot: Slot, before: usize, borrowed: (Key, Slot)) {
        let was_away = self.cell(slot).away.then(|| self.position(slot));
        match was_away.flatten() {
            Some(at) => self.shift_entries(at..at + 1, before),
            None => self.insert_entry(Entry::new(slot, true), before),
        }
        let cell = self.cell_mut(slot);
        cell.away = true;
        (cell.borrowed, cell.lender) = borrowed;
    }

    /// Moves entries to just before what is now at position `before`, outside the run or at an end.
    pub(crate) fn shift_entries(&mut self, run: Range<usize>, before: usize) {
        let to = match before < run.end {
            true => before,
            false => before - run.len(),
        };
        shift(self.queue_mut(), run, to);
    }

    /// Those who are up stop being so, as another place is about to come first.
    pub(crate) fn stand_down(&mut self) {
        for at in self.head_place() {
            if let Some(slot) = self.occupant(at) {
                self.cell_mut(slot).up = false;
            }
        }
    }
}
