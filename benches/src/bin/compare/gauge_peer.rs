//! A gauge on `BinaryHeap`. It keeps rule 19.3's order exactly, and only says who is next.

use std::cmp::Ordering;
use std::collections::BinaryHeap;
use turnwise_benches::Entrant;

/// In millionths, with time in thousandths: the preset's gauge and tick.
const FULL: u64 = 100_000_000;

#[derive(PartialEq, Eq)]
struct Filling {
    due: u64,
    since: u64,
    /// How far past full it is at the end of that tick.
    surplus: u32,
    /// What a tick adds.
    rate: u32,
    id: u64,
}

impl Filling {
    fn new(id: u64, rate: u32, level: u64, now: u64, since: u64) -> Self {
        let ticks = (FULL - level).div_ceil(rate.into());
        Self {
            due: now + ticks,
            since,
            surplus: (level + ticks * u64::from(rate) - FULL) as u32,
            rate,
            id,
        }
    }
}

impl Ord for Filling {
    /// The greater fills first.
    fn cmp(&self, other: &Self) -> Ordering {
        let over = |it: &Self, by: &Self| u64::from(it.surplus) * u64::from(by.rate);
        (other.due.cmp(&self.due))
            .then_with(|| over(self, other).cmp(&over(other, self)))
            .then_with(|| other.since.cmp(&self.since))
    }
}

impl PartialOrd for Filling {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

pub fn binary_heap(entrants: &[Entrant]) -> impl FnMut() -> u64 + use<> {
    let start = |(it, since): (&Entrant, u64)| {
        Filling::new(
            it.id,
            it.speed * 1000,
            u64::from(it.roll) * 1_000_000,
            0,
            since,
        )
    };
    let mut heap: BinaryHeap<_> = entrants.iter().zip(0..).map(start).collect();
    let mut starts = entrants.len() as u64;
    move || {
        let up = heap.pop().unwrap();
        starts += 1;
        heap.push(Filling::new(
            up.id,
            up.rate,
            up.surplus.into(),
            up.due,
            starts,
        ));
        up.id
    }
}
