//! Finding fighters by id, and taking them off the roster.

use super::Entry;
use crate::state::{FighterCell, Life, NIL, Slot};
use crate::storage::Storage;
use crate::{FightIn, FighterId, MAX_CAPACITY, Phase, Refusal};

/// Each fighter keeps at most two seniorities in use: its own, and a borrowed one.
const WORDS: usize = 2 * MAX_CAPACITY / 64;

/// A set of slots or seniorities, on the stack.
pub(crate) struct SlotSet([u64; WORDS]);

impl SlotSet {
    pub(crate) fn new() -> Self {
        Self([0; WORDS])
    }

    pub(crate) fn contains(&self, value: u16) -> bool {
        self.0[usize::from(value / 64)] >> (value % 64) & 1 == 1
    }

    /// Whether `value` is new to the set.
    pub(crate) fn insert(&mut self, value: u16) -> bool {
        let new = !self.contains(value);
        self.0[usize::from(value / 64)] |= 1 << (value % 64);
        new
    }

    /// How many members are lower: the new number of `value` once the gaps are closed.
    fn rank(&self, value: u16) -> u16 {
        let (whole, rest) = self.0.split_at(usize::from(value / 64));
        let part = rest.first().unwrap_or(&0) & ((1 << (value % 64)) - 1);
        let lower: u32 = whole.iter().map(|word| word.count_ones()).sum();
        (lower + part.count_ones()) as u16
    }
}

impl<S: Storage> FightIn<S> {
    #[inline]
    fn bucket_of(&self, id: FighterId) -> Slot {
        let hash = id.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32;
        ((hash * self.capacity() as u64) >> 32) as Slot
    }

    #[inline]
    pub(crate) fn find(&self, id: FighterId) -> Option<Slot> {
        let mut slot = self.cell(self.bucket_of(id)).bucket;
        while slot != NIL {
            if self.id(slot) == id {
                return Some(slot);
            }
            slot = self.cell(slot).same_hash;
        }
        None
    }

    /// The slot of a fighter that a command may name (rules 1.1 and 1.2).
    #[inline]
    pub(crate) fn named(&self, id: FighterId) -> Result<Slot, Refusal> {
        self.ensure_not_over()?;
        let slot = self.find(id).ok_or(Refusal::UnknownFighter)?;
        match self.cell(slot).life {
            Life::Left => Err(Refusal::HasLeft),
            _ => Ok(slot),
        }
    }

    pub(crate) fn ensure_not_over(&self) -> Result<(), Refusal> {
        match self.head().phase {
            Phase::Over => Err(Refusal::FightOver),
            _ => Ok(()),
        }
    }

    pub(crate) fn ensure_running(&self) -> Result<(), Refusal> {
        match self.head().phase {
            Phase::Before => Err(Refusal::NotBegun),
            _ => self.ensure_not_over(),
        }
    }

    /// Appends a fighter to the roster, and to the end of the ranking.
    pub(crate) fn enrol(&mut self, cell: FighterCell) -> Slot {
        let slot = self.head().fighters;
        let bucket = self.cell(slot).bucket;
        *self.cell_mut(slot) = FighterCell { bucket, ..cell };
        self.head_mut().fighters += 1;
        if cell.is_living() {
            self.head_mut().tally.add(cell.team);
        }
        self.index(slot);
        self.ranked_mut()[usize::from(slot)] = slot;
        slot
    }

    fn index(&mut self, slot: Slot) {
        let bucket = self.bucket_of(self.id(slot));
        self.cell_mut(slot).same_hash = self.cell(bucket).bucket;
        self.cell_mut(bucket).bucket = slot;
    }

    pub(crate) fn rebuild_index(&mut self) {
        for cell in self.storage.fighters_mut() {
            cell.bucket = NIL;
        }
        for slot in 0..self.head().fighters {
            self.index(slot);
        }
    }

    /// Takes the fighters that `goes` picks off the roster, which must not be living or concern any
    /// effect. This is the only place where slots change.
    pub(crate) fn sweep(&mut self, goes: impl Fn(&FighterCell) -> bool) {
        if !self.roster().iter().any(&goes) {
            return;
        }
        let mut stay = SlotSet::new();
        for (slot, cell) in (0..).zip(self.roster()) {
            if !goes(cell) {
                stay.insert(slot);
            }
        }
        self.discard_abandoned_hands(&stay);
        self.renumber_orders(&stay);
        for index in 0..self.head().effects {
            let effect = self.effect_cell_mut(index);
            effect.bearer = stay.rank(effect.bearer);
            if effect.timer != NIL {
                effect.timer = stay.rank(effect.timer);
            }
        }
        let mut kept = 0;
        for slot in (0..self.head().fighters).filter(|&slot| stay.contains(slot)) {
            let cell = *self.cell(slot);
            let lender = stay.rank(cell.lender);
            *self.cell_mut(kept) = FighterCell { lender, ..cell };
            kept += 1;
        }
        self.head_mut().fighters = kept;
        self.renumber_seniorities();
        self.rebuild_index();
    }

    fn discard_abandoned_hands(&mut self, stay: &SlotSet) {
        let mut at = 0;
        while at < self.ranked().len() {
            let party = self.party_at(at);
            let members = &self.ranked()[party.clone()];
            if !members.iter().any(|&slot| stay.contains(slot)) {
                self.discard(self.cell(members[0]).initiative.card());
            }
            at = party.end;
        }
    }

    fn renumber_orders(&mut self, stay: &SlotSet) {
        let renumber = |raw: u16| {
            let entry = Entry(raw);
            let stays = stay.contains(entry.slot());
            stays.then(|| Entry::new(stay.rank(entry.slot()), entry.is_away()).0)
        };
        compact(self.ranked_mut(), 0, renumber);
        let cursor = self.cursor();
        let entries = compact(self.queue_mut(), cursor, renumber);
        let head = self.head_mut();
        (head.cursor, head.entries) = (0, entries.into());
    }

    /// Closes the gaps, so that no stream of newcomers can overflow the counter.
    fn renumber_seniorities(&mut self) {
        let mut used = SlotSet::new();
        for cell in self.roster() {
            used.insert(cell.initiative.seniority);
            used.insert(cell.initiative.tie);
        }
        for FighterCell { initiative, .. } in self.roster_mut() {
            initiative.seniority = used.rank(initiative.seniority);
            initiative.tie = used.rank(initiative.tie);
        }
        let head = self.head_mut();
        head.next_seniority = used.rank(head.next_seniority);
    }
}

/// Moves what `keep` returns for `items[from..]` to the front, and gives its count.
fn compact(items: &mut [u16], from: usize, keep: impl Fn(u16) -> Option<u16>) -> u16 {
    let mut kept = 0;
    for at in from..items.len() {
        if let Some(item) = keep(items[at]) {
            items[usize::from(kept)] = item;
            kept += 1;
        }
    }
    kept
}

/// Moves `items[run]` so that it starts at `to`, counted as if the run were not there.
pub(super) fn shift(items: &mut [u16], run: core::ops::Range<usize>, to: usize) {
    // A lone fighter is the usual case, and one `memmove` is much faster than a rotation.
    if run.len() == 1 && to <= run.start {
        let item = items[run.start];
        items.copy_within(to..run.start, to + 1);
        items[to] = item;
    } else if to <= run.start {
        items[to..run.end].rotate_right(run.len());
    } else {
        items[run.start..to + run.len()].rotate_left(run.len());
    }
}
