//! Taking the measurements.

use std::time::{Duration, Instant};
use turnwise_benches::{Case, SIZES};

/// A sample is short, so that on a busy machine some run without being interrupted.
const SAMPLE_NANOSECONDS: f64 = 500_000.0;

/// Nanoseconds for an operation, at each of `SIZES`.
pub type Row = [f64; SIZES.len()];

pub struct Figures {
    pub rows: Vec<(&'static str, Row)>,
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
        let mut figures = Self {
            rows: Vec::new(),
            samples: samples[0].len(),
        };
        for (case, mut samples) in cases.iter().zip(samples) {
            samples.sort_by(f64::total_cmp);
            figures.row_mut(case.name)[column(case.fighters)] = samples[samples.len() / 20];
        }
        figures
    }

    pub fn row(&self, name: &str) -> Option<Row> {
        let found = self.rows.iter().find(|row| row.0 == name);
        found.map(|row| row.1)
    }

    pub fn at(&self, name: &str, fighters: usize) -> f64 {
        self.row(name).expect("it was measured")[column(fighters)]
    }

    fn row_mut(&mut self, name: &'static str) -> &mut Row {
        let found = self.rows.iter().position(|row| row.0 == name);
        let index = found.unwrap_or_else(|| {
            self.rows.push((name, [f64::NAN; SIZES.len()]));
            self.rows.len() - 1
        });
        &mut self.rows[index].1
    }
}

fn column(fighters: usize) -> usize {
    SIZES.binary_search(&fighters).expect("one of the sizes")
}
