//! Times Turnwise and its peers in one run, and judges the targets. `benches/compare` builds what
//! this needs and runs it from the top of the repository.

mod external;
mod figures;
mod gauge_peer;
mod peers;
mod plot;
mod races;
mod report;
mod targets;

use clap::Parser;
use figures::Figures;
use std::error::Error;
use std::process::ExitCode;
use std::time::Duration;
use targets::Target;
use turnwise_benches::{growth, operations};

/// The numbers of fighters at which whole jobs are timed.
const JOB_SIZES: [usize; 2] = [800, 8000];

/// Times Turnwise and its peers. Exits 1 on a missed target, and 2 if it could not measure.
#[derive(Parser)]
#[command(bin_name = "benches/compare")]
struct Options {
    /// Rewrite the tables in docs/performance.md, and redraw the plot
    #[arg(long)]
    write: bool,
    /// How long to take samples for. The whole jobs take as long again, and a little more
    #[arg(long, default_value_t = 45)]
    seconds: u64,
    /// Only show that everything runs: one sample of a dev build, with no time judged
    #[arg(long, conflicts_with_all = ["write", "seconds"])]
    smoke: bool,
    #[command(flatten)]
    programs: external::Programs,
    #[command(flatten)]
    sizes: targets::CSizes,
    #[arg(long, hide = true)]
    machine: String,
}

fn main() -> ExitCode {
    match compare(&Options::parse()) {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(error) => {
            eprintln!("benches/compare: {error}");
            ExitCode::from(2)
        }
    }
}

/// Whether every target is met.
fn compare(options: &Options) -> Result<bool, Box<dyn Error>> {
    let contenders = races::contenders_that_agree(&options.programs)?;
    eprintln!("Every contender gives the order that Turnwise does, at each size.");
    let mut cases = operations::all();
    let allocations = allocation_counter::measure(|| {
        for case in &mut cases {
            case.nanoseconds(1);
        }
    });
    cases.extend(contenders);

    let budget = Duration::from_secs(if options.smoke { 0 } else { options.seconds });
    let figures = Figures::measure(&mut cases, budget);
    drop(cases);
    let job_sizes = JOB_SIZES.map(|size| if options.smoke { size / 10 } else { size });
    let mut jobs = Vec::new();
    for size in job_sizes {
        let from_c = options.programs.turnwise_c("refill");
        jobs.push(external::job(targets::REFILL_FROM_C, from_c, size)?);
        jobs.extend(growth::all_at(size));
    }
    // The quadratic jobs take seconds, and would leave the others too few samples.
    let quadratic = [targets::REFILL_FROM_C, growth::REFILL, growth::LEAVE];
    let (mut slow, mut quick): (Vec<_>, Vec<_>) =
        (jobs.into_iter()).partition(|job| quadratic.contains(&job.name));
    let jobs = Figures::measure(&mut slow, budget).and(Figures::measure(&mut quick, budget / 4));

    let mut targets = targets::at_each_size(&figures);
    targets.extend(targets::across_sizes(&figures));
    targets.extend(targets::of_jobs(&jobs, job_sizes));
    targets.retain(|_| !options.smoke);
    targets.extend(targets::counted(allocations.count_total, &options.sizes));

    let report = report::render(&figures, (&jobs, job_sizes), &targets, &options.machine);
    print!("{report}");
    if options.write {
        report::rewrite("docs/performance.md".as_ref(), &report)?;
        plot::draw(&figures, "docs/performance.svg".as_ref())?;
    }
    Ok(targets.iter().all(Target::is_met))
}
