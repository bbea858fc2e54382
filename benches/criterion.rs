//! Each operation under Criterion: `cargo bench -p turnwise-benches -- "a turn/"`.

use criterion::{BenchmarkId, Criterion};
use std::time::Duration;

fn main() {
    let mut criterion = Criterion::default()
        .warm_up_time(Duration::from_millis(300))
        .measurement_time(Duration::from_secs(1))
        .sample_size(30)
        .configure_from_args();
    for mut case in turnwise_benches::operations::all() {
        let id = BenchmarkId::from_parameter(case.fighters);
        let mut group = criterion.benchmark_group(case.name);
        group.bench_function(id, |bencher| {
            bencher.iter_custom(|operations| {
                Duration::from_secs_f64(case.nanoseconds(operations) * operations as f64 / 1e9)
            });
        });
    }
    criterion.final_summary();
}
