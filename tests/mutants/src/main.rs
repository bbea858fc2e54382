//! Mutation testing with one build. `cargo-mutants` lists the mutants, and each is woven into a copy
//! of the core behind a switch. `tests/mutants/run` makes the copy and starts this.

mod build;
mod judge;
mod list;
mod weave;

use anyhow::{Context, Result};
use clap::Parser;
use judge::Verdict;
use std::fs;
use std::path::PathBuf;
use std::process::ExitCode;

/// Tests each mutant of the core. It exits 1 if any survives.
#[derive(Parser)]
struct Options {
    /// The folder that holds the copy, as `tree`, and gets the build and the lists
    #[arg(long, hide = true)]
    work: PathBuf,
    /// The specification's program
    #[arg(long, hide = true)]
    driver: PathBuf,
    /// Only the mutants whose names contain one of these, such as `card.rs`
    only: Vec<String>,
    /// Only the mutants that are named in this file, such as a copy of the last `survived.txt`
    #[arg(long)]
    from: Option<PathBuf>,
    /// Add the slow tests, and more fights against the specification
    #[arg(long)]
    thorough: bool,
}

fn run(options: &Options) -> Result<bool> {
    let mut mutants = list::mutants(&options.work.join("tree"))?;
    // All are woven, so that one build serves any choice of them.
    let every = mutants.clone();
    if !options.only.is_empty() {
        mutants.retain(|it| options.only.iter().any(|part| it.name.contains(part)));
    }
    if let Some(path) = &options.from {
        let names = fs::read_to_string(path).with_context(|| format!("cannot read {path:?}"))?;
        mutants.retain(|it| names.lines().any(|name| name == it.name));
    }
    anyhow::ensure!(!mutants.is_empty(), "no mutant has such a name");

    let mut woven = build::weave_what_compiles(&options.work, &every)?;
    woven.retain(|it| mutants.iter().any(|chosen| chosen.number == it.number));
    let tests = build::tests(&options.work, &options.driver, options.thorough)?;
    let verdicts = judge::all(&options.work, &woven, tests)?;

    let mut lists = Verdict::ALL.map(|_| String::new());
    for mutant in &mutants {
        let verdict = verdicts.get(&mutant.number).unwrap_or(&Verdict::Unbuilt);
        lists[*verdict as usize] += &format!("{}\n", mutant.name);
    }
    for (verdict, list) in Verdict::ALL.iter().zip(&lists) {
        let path = options.work.join(format!("{verdict:?}.txt").to_lowercase());
        fs::write(&path, list)?;
        println!("{:5} in {}", list.lines().count(), path.display());
    }
    Ok(verdicts.values().all(|&it| it == Verdict::Caught))
}

fn main() -> ExitCode {
    match run(&Options::parse()) {
        Ok(all_caught) => ExitCode::from(u8::from(!all_caught)),
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::from(2)
        }
    }
}
