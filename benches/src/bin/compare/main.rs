//! Times Turnwise and its peers in one run, and judges the targets. `benches/compare` builds what
//! this needs and runs it from the top of the repository.

mod external;
mod figures;
mod peers;
mod plot;
mod report;
mod targets;

use clap::Parser;
use external::{C_ABI, ROT_JS};
use figures::Figures;
use std::error::Error;
use std::path::PathBuf;
use std::process::{Command, ExitCode};
use std::time::Duration;
use turnwise_benches::{Case, Digest, SIZES, at_each_size, begun, operations, roster};
use turnwise_core::Rules;

const ROUNDS_TO_CHECK: usize = 3;

/// Times Turnwise and its peers. Exits 1 on a missed target, and 2 if it could not measure.
#[derive(Parser)]
#[command(bin_name = "benches/compare")]
struct Options {
    /// Rewrite the tables in docs/performance.md, and redraw the plot
    #[arg(long)]
    write: bool,
    /// How long to take samples for
    #[arg(long, default_value_t = 45)]
    seconds: u64,
    /// Only show that everything runs: one sample of a dev build, with no time judged
    #[arg(long, conflicts_with_all = ["write", "seconds"])]
    smoke: bool,
    #[arg(long, hide = true)]
    c_program: PathBuf,
    #[arg(long, hide = true)]
    rot_js: Option<PathBuf>,
    #[arg(long, hide = true)]
    library_bytes: u64,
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
    let contenders = contenders_that_agree(options)?;
    eprintln!("Every contender gives the same order for {ROUNDS_TO_CHECK} rounds at each size.");
    let mut cases = operations::all();
    let allocations = allocation_counter::measure(|| {
        for case in &mut cases {
            case.nanoseconds(1);
        }
    });
    cases.extend(contenders);

    let seconds = if options.smoke { 0 } else { options.seconds };
    let figures = Figures::measure(&mut cases, Duration::from_secs(seconds));
    let mut targets = targets::timed(&figures);
    targets.retain(|_| !options.smoke);
    let counted = targets::counted(allocations.count_total, options.library_bytes);
    targets.extend(counted);

    let report = report::render(&figures, &targets, &options.machine);
    print!("{report}");
    if options.write {
        report::rewrite("docs/performance.md".as_ref(), &report)?;
        plot::draw(&figures, "docs/performance.svg".as_ref())?;
    }
    Ok(targets.iter().all(targets::Target::is_met))
}

fn contenders_that_agree(options: &Options) -> Result<Vec<Case>, Box<dyn Error>> {
    let mut cases = Vec::new();
    for (size, expected) in SIZES.into_iter().zip(at_each_size!(our_order)) {
        let turns = expected.len();
        let start = |name, command: &mut Command| {
            external::contender(name, command, size, turns).map_err(|e| format!("{name}: {e}"))
        };
        let mut contenders = Vec::from(peers::all(size, turns));
        contenders.push(start(C_ABI, &mut Command::new(&options.c_program))?);
        if let Some(script) = &options.rot_js {
            contenders.push(start(ROT_JS, Command::new("node").arg(script))?);
        }
        for peers::Contender { order, case } in contenders {
            if order != expected {
                return Err(format!("{} gives another order of {size} fighters", case.name).into());
            }
            cases.push(case);
        }
    }
    Ok(cases)
}

fn our_order<const N: usize>() -> Vec<u64> {
    let mut fight = begun::<N, N>(Rules::default(), &roster(N));
    let turn = |_| operations::turn(&mut fight, &mut Digest::default());
    (0..ROUNDS_TO_CHECK * N).map(turn).collect()
}
