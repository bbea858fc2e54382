use crate::Digest;
use std::hint::black_box;
use std::time::{Duration, Instant};

/// Enough operations that reading the clock twice adds under half a nanosecond to each.
const LEAST_BATCH: usize = 256;

/// One operation at one size, timed in batches.
pub struct Case {
    /// What is timed.
    pub name: &'static str,
    /// The size of the fight.
    pub fighters: usize,
    operations: usize,
    batch: Box<dyn FnMut() -> Duration>,
}

impl Case {
    /// A case whose `batch` does this many operations, and says how long they took.
    pub fn new(
        name: &'static str,
        fighters: usize,
        operations: usize,
        batch: impl FnMut() -> Duration + 'static,
    ) -> Self {
        Self {
            name,
            fighters,
            operations,
            batch: Box::new(batch),
        }
    }

    /// An operation that can be repeated without end, `times` to a batch.
    pub fn repeated(
        name: &'static str,
        fighters: usize,
        times: usize,
        mut operation: impl FnMut(&mut Digest) + 'static,
    ) -> Self {
        Self::new(name, fighters, times, move || {
            timed(|digest| (0..times).for_each(|_| operation(digest)))
        })
    }

    /// Operations that use a fight up. `play` does `each` of them on a copy of `start`, and the
    /// copies are made off the clock.
    pub fn on_copies<F: Copy + 'static>(
        name: &'static str,
        fighters: usize,
        start: Box<F>,
        each: usize,
        play: impl Fn(&mut F, &mut Digest) + 'static,
    ) -> Self {
        let mut copies = vec![*start; LEAST_BATCH.div_ceil(each)];
        Self::new(name, fighters, each * copies.len(), move || {
            copies.iter_mut().for_each(|copy| *copy = *start);
            let copies = black_box(&mut copies);
            timed(|digest| copies.iter_mut().for_each(|copy| play(copy, digest)))
        })
    }

    /// A whole job, which is done once on a copy of `start` that is made off the clock.
    pub fn once_on_a_copy<F: Clone + 'static>(
        name: &'static str,
        fighters: usize,
        start: F,
        play: impl Fn(&mut F, &mut Digest) + 'static,
    ) -> Self {
        Self::new(name, fighters, 1, move || {
            let mut copy = start.clone();
            timed(|digest| play(&mut copy, digest))
        })
    }

    /// The mean nanoseconds of an operation, over whole batches that do at least this many.
    pub fn nanoseconds(&mut self, at_least: u64) -> f64 {
        let batches = at_least.div_ceil(self.operations as u64).max(1);
        let total: Duration = (0..batches).map(|_| (self.batch)()).sum();
        total.as_nanos() as f64 / (batches as f64 * self.operations as f64)
    }
}

fn timed(work: impl FnOnce(&mut Digest)) -> Duration {
    let mut digest = Digest::default();
    let start = Instant::now();
    work(&mut digest);
    black_box(digest);
    start.elapsed()
}
