//! Taking the measurements.

use std::time::{Duration, Instant};
use turnwise_benches::{Case, SIZES};

/// A sample is short, so that on a busy machine some run without being interrupted.
const SAMPLE_NANOSECONDS: f64 = 500_000.0;

/// Nanoseconds for an operation, at each of `SIZES`.
pub type Row = [f64; SIZES.len()];

pub struct Figures {
    /// Each case's name, fighters and nanoseconds.
    times: Vec<(&'static str, usize, f64)>,
    pub samples: usize,
}

impl Figures {
    /// Samples every case in turn, over and over, so that all meet the same noise. Noise only adds
    /// time, so each figure is the 5th percentile of its samples.
    pub fn measure(cases: &mut [Case], budget: Duration) -> Self {
        let calibrate = |case: &mut Case| (SAMPLE_NANOSECONDS / case.nanoseconds(1)) as u64;
        let lengths: Vec<u64> = cases.iter_mut().map(calibrate).collect();
        let mut samples = vec![Vec::new(); cases.len()];
        let start = Instant::now();
        while samples[0].is_empty() || start.elapsed() < budget {
            for ((case, &length), samples) in cases.iter_mut().zip(&lengths).zip(&mut samples) {
                samples.push(case.nanoseconds(length));
            }
        }
        let percentile = |(case, samples): (&Case, &mut Vec<f64>)| {
            samples.sort_by(f64::total_cmp);
            (case.name, case.fighters, samples[samples.len() / 20])
        };
        Self {
            times: cases.iter().zip(&mut samples).map(percentile).collect(),
            samples: samples[0].len(),
        }
    }

    /// Both sets of figures, with the fewest samples that either has.
    pub fn and(mut self, other: Self) -> Self {
        self.times.extend(other.times);
        self.samples = self.samples.min(other.samples);
        self
    }

    /// Each name once, in the order measured.
    pub fn names(&self) -> impl Iterator<Item = &'static str> {
        let fighters = self.times[0].1;
        let first = self.times.iter().filter(move |time| time.1 == fighters);
        first.map(|time| time.0)
    }

    pub fn row(&self, name: &str) -> Option<Row> {
        let was_run = self.names().any(|it| it == name);
        was_run.then(|| SIZES.map(|size| self.at(name, size)))
    }

    pub fn at(&self, name: &str, fighters: usize) -> f64 {
        let found = self
            .times
            .iter()
            .find(|it| (it.0, it.1) == (name, fighters));
        found.expect("it was measured").2
    }
}
