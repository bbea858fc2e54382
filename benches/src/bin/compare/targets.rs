//! The targets, and how the figures stand against them.

use crate::figures::Figures;
use crate::peers::{BINARY_HEAP, GAMETOOLS, PRIORITY_QUEUE};
use crate::races::*;
use turnwise_benches::SIZES;
use turnwise_benches::growth::{LEAVE, REFILL};
use turnwise_benches::operations::*;
use turnwise_core::Fight;

pub const REFILL_FROM_C: &str = "half fall, and as many join, from C";

/// A figure, or one at each of `SIZES`, and the most that each may be.
pub struct Target {
    pub measure: String,
    pub found: Vec<f64>,
    pub at_most: Vec<f64>,
}

impl Target {
    fn single(measure: impl Into<String>, found: f64, at_most: f64) -> Self {
        Self {
            measure: measure.into(),
            found: vec![found],
            at_most: vec![at_most],
        }
    }

    pub fn is_met(&self) -> bool {
        let mut pairs = self.found.iter().zip(&self.at_most);
        pairs.all(|(found, at_most)| found <= at_most)
    }
}

/// Ratios at each size. One whose contenders were not run is left out.
pub fn at_each_size(figures: &Figures) -> Vec<Target> {
    let ratios = [
        (GAUGE_TURN, GAUGE_HEAP, 2.0, 1.25),
        (JS_GAUGE, ROT_SPEED, 1.0, 1.0),
        (SIDES_TURN, TURN, 4.0, 4.0),
        (TURN, BINARY_HEAP, 0.75, 0.4),
        (TURN, PRIORITY_QUEUE, f64::INFINITY, 0.4),
        (TURN, GAMETOOLS, f64::INFINITY, 0.4),
        (C_SILENT, STD_PRIORITY_QUEUE, 1.5, 0.5),
        (C_EVENTS, STD_PRIORITY_QUEUE, 2.5, 1.0),
        (TURN_BESIDE_EFFECTS, TURN_BESIDE_NONE, 2.0, 2.0),
    ];
    let target = |(name, base, at_8, from_64)| {
        let times = figures.row(name)?.into_iter().zip(figures.row(base)?);
        Some(Target {
            measure: format!("{name}, against {base}"),
            found: times.map(|(time, base)| time / base).collect(),
            at_most: SIZES
                .map(|size| if size < 64 { at_8 } else { from_64 })
                .into(),
        })
    };
    ratios.into_iter().filter_map(target).collect()
}

pub fn across_sizes(figures: &Figures) -> Vec<Target> {
    let constant = [FALL, REVIVE, WAIT, QUERY].map(|name| (name, 64, 640, 3.0));
    let whole_roster = [FILL, REROLL_ROUND].map(|name| (name, 64, 640, 20.0));
    let all = [(TURN, 8, 4096, 1.5)].into_iter().chain(constant);
    let target = |(name, from, to, at_most)| growth(figures, name, [from, to], at_most);
    all.chain(whole_roster).map(target).collect()
}

pub fn of_jobs(jobs: &Figures, sizes: [usize; 2]) -> Vec<Target> {
    let target = |name| {
        let may_be_quadratic = [REFILL, REFILL_FROM_C, LEAVE].contains(&name);
        growth(
            jobs,
            name,
            sizes,
            if may_be_quadratic { 120.0 } else { 25.0 },
        )
    };
    let seconds = jobs.at(REFILL_FROM_C, sizes[1]) / 1e9;
    let measure = format!("{REFILL_FROM_C}, in seconds at {}", sizes[1]);
    let in_seconds = Target::single(measure, seconds, 1.6);
    jobs.names().map(target).chain([in_seconds]).collect()
}

fn growth(figures: &Figures, name: &str, [from, to]: [usize; 2], at_most: f64) -> Target {
    let found = figures.at(name, to) / figures.at(name, from);
    Target::single(format!("{name}, {to} against {from}"), found, at_most)
}

/// The sizes that only a C program can tell.
#[derive(clap::Args)]
pub struct CSizes {
    #[arg(long, hide = true)]
    library_bytes: u64,
    #[arg(long, hide = true)]
    search_fight_bytes: u64,
}

pub fn counted(allocations: u64, sizes: &CSizes) -> Vec<Target> {
    let library = "bytes that the whole static library adds to a stripped C program";
    let for_search = "bytes in a C fight for 8 and 8 with no event queue";
    let counts = [
        (
            "bytes in `Fight<8, 8>`",
            snapshot_size::<Fight<8, 8>>(),
            1536,
        ),
        (for_search, sizes.search_fight_bytes, 4096),
        (library, sizes.library_bytes, 160_000),
        ("allocations in all the operations", allocations, 0),
    ];
    let target =
        |(measure, found, at_most)| Target::single(measure, found as f64, f64::from(at_most));
    counts.map(target).into()
}

/// The bound is the proof that a snapshot is one copy.
fn snapshot_size<T: Copy>() -> u64 {
    size_of::<T>() as u64
}
