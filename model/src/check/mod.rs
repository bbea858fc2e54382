//! The model checker: stateright over the shipped core. `docs/checker.md` explains the method.

mod alphabet;
mod chance;
mod config;
mod expected;
mod feature;
mod flags;
mod model;
mod moves;
#[cfg(test)]
mod pairs;
mod report;
mod search;
mod sightings;
mod state;
mod suites;
#[cfg(test)]
mod tests;
mod walk;
mod witness;
mod wording;
mod world;

pub use crate::monitor::Command;
pub use chance::Draw;
pub use config::Config;
pub use flags::{CheckArgs, ExploreArgs};
pub use suites::small as small_configurations;
pub use walk::{Transition, Walk};
pub use world::ModelFight;

use report::{Row, grouped};
use search::Limits;
use stateright::Model;
use std::io::{ErrorKind, IsTerminal, Write};
use std::net::{Ipv4Addr, TcpListener};
use std::process::ExitCode;
use std::time::{Duration, Instant};

/// The exit code for flags that make no sense, as clap has it, and for output that is lost.
const USAGE: u8 = 2;

fn usage_error(message: &str) -> ExitCode {
    // With standard error gone too, the exit code is all that is left to tell.
    let _ = writeln!(std::io::stderr(), "error: {message}");
    ExitCode::from(USAGE)
}

/// A closed pipe only means that the reader has seen enough, and the exit code has the verdict.
fn print(text: &str) -> Result<(), ExitCode> {
    let mut stdout = std::io::stdout();
    match stdout
        .write_all(text.as_bytes())
        .and_then(|()| stdout.flush())
    {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(usage_error(&format!("cannot write the output: {error}")))
        }
        _ => Ok(()),
    }
}

/// Runs `turnwise check`. It fails on a violation, an unreached witness or an incomplete search.
pub fn check(args: &CheckArgs) -> ExitCode {
    let configs = match args.scope.configs() {
        Ok(configs) if !configs.is_empty() => configs,
        Ok(_) if args.deep => [suites::standard(), suites::deep()].concat(),
        Ok(_) => suites::standard(),
        Err(message) => return usage_error(&message),
    };
    if args.list {
        return print(&report::list(&configs))
            .err()
            .unwrap_or(ExitCode::SUCCESS);
    }
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let limits = Limits {
        threads: args.threads.map_or(cores, usize::from),
        states: args.max_states,
        bytes: u64::from(args.max_memory) * 1_000_000_000,
        only: args.guarantee,
    };
    let rows = Vec::from_iter((1..).zip(&configs).map(|(number, config)| {
        let label = format!("[{number}/{}] {}", configs.len(), config.name);
        let findings = search_with_progress(config, limits, &label);
        Row { config, findings }
    }));
    let report = if args.json {
        report::json
    } else {
        report::table
    };
    let verdict = ExitCode::from(u8::from(!report::passed(&rows)));
    print(&report(&rows)).err().unwrap_or(verdict)
}

/// At a terminal the count runs in place. In a log there is a line every ten seconds.
fn search_with_progress(config: &Config, limits: Limits, label: &str) -> search::Findings {
    let live = std::io::stderr().is_terminal();
    let (start, end, pause) = if live {
        ("\r", "", 0.1)
    } else {
        ("", "\n", 10.0)
    };
    let show = |states, end| {
        drop(write!(
            std::io::stderr(),
            "{start}{label}: {} states{end}",
            grouped(states)
        ))
    };
    let mut last = Instant::now();
    let findings = search::search(config, limits, |states| {
        if last.elapsed() > Duration::from_secs_f64(pause) {
            last = Instant::now();
            show(states, end);
        }
    });
    show(
        findings.states,
        if findings.passed() {
            ", passed\n"
        } else {
            ", FAILED\n"
        },
    );
    findings
}

/// Runs `turnwise explore`, which serves until it is interrupted.
pub fn explore(args: &ExploreArgs) -> ExitCode {
    let config = match args.scope.configs().as_deref() {
        Ok([]) => args.scope.own.config(),
        Ok([config]) => Ok(config.clone()),
        Ok(_) => Err("the Explorer shows one configuration at a time".into()),
        Err(message) => Err(message.clone()),
    };
    // Stateright panics on a port that is taken, so it is tried first.
    let address =
        TcpListener::bind((Ipv4Addr::LOCALHOST, args.port)).and_then(|it| it.local_addr());
    match (config, address) {
        (Err(message), _) => usage_error(&message),
        (_, Err(error)) => usage_error(&format!(
            "cannot serve on port {}: {error}; try --port 0",
            args.port
        )),
        (Ok(config), Ok(address)) => {
            let notice = format!("The Explorer is at http://{address}/. Press Ctrl-C to stop.\n");
            if let Err(code) = print(&notice) {
                return code;
            }
            model::FightModel::new(config, None, u64::MAX)
                .checker()
                .serve(address);
            ExitCode::SUCCESS
        }
    }
}
