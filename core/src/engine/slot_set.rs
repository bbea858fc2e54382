//! A set of slots or seniorities, on the stack.

use crate::MAX_CAPACITY;

/// Each fighter keeps at most two seniorities in use: its own, and a borrowed one.
const WORDS: usize = 2 * MAX_CAPACITY / 64;

pub(crate) struct SlotSet([u64; WORDS]);

/// The members of a set, numbered from 0 with no gaps.
pub(crate) struct Ranks<'a> {
    set: &'a SlotSet,
    /// How many members lie in the words before each.
    below: [u16; WORDS + 1],
}

impl SlotSet {
    pub(crate) fn new() -> Self {
        Self([0; WORDS])
    }

    #[inline(always)]
    pub(crate) fn contains(&self, value: u16) -> bool {
        self.0[usize::from(value / 64)] >> (value % 64) & 1 == 1
    }

    /// Whether `value` is new to the set.
    #[inline(always)]
    pub(crate) fn insert(&mut self, value: u16) -> bool {
        let new = !self.contains(value);
        self.0[usize::from(value / 64)] |= 1 << (value % 64);
        new
    }

    pub(crate) fn ranks(&self) -> Ranks<'_> {
        let mut below = [0; WORDS + 1];
        for (at, word) in self.0.iter().enumerate() {
            below[at + 1] = below[at] + word.count_ones() as u16;
        }
        Ranks { set: self, below }
    }
}

impl Ranks<'_> {
    /// How many members are lower.
    #[inline(always)]
    pub(crate) fn of(&self, value: u16) -> u16 {
        let (at, bit) = (usize::from(value / 64), value % 64);
        self.below[at]
            + match self.set.0.get(at) {
                // Most words are full, and counting bits is slow on a processor's baseline.
                Some(&u64::MAX) => bit,
                word => word.map_or(0, |word| (word & ((1 << bit) - 1)).count_ones() as u16),
            }
    }
}
