//! Runs each mutant against the tests that reach it, the quickest first, until one fails.

use crate::list::Mutant;
use anyhow::{Result, ensure};
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use std::time::{Duration, Instant};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Caught,
    Survived,
    /// No test runs its code. That includes whatever only the compiler works out.
    Unreached,
    /// It does not compile, alone or behind the switch.
    Unbuilt,
}

impl Verdict {
    pub const ALL: [Self; 4] = [Self::Caught, Self::Survived, Self::Unreached, Self::Unbuilt];
}

#[derive(Debug)]
pub struct Test {
    pub program: PathBuf,
    pub arguments: Vec<String>,
}

/// A test, and what it did with every mutant asleep.
struct Baseline {
    test: Test,
    time: Duration,
    reach: BTreeSet<u32>,
}

impl Test {
    /// A mutant may loop for ever. The limit is on processor time, so that a busy machine cannot
    /// make a harmless one look caught.
    fn limited_to(&self, seconds: u64) -> Command {
        let mut command = Command::new("prlimit");
        command.args([&format!("--cpu={seconds}"), "--data=4000000000", "--core=0"]);
        command.arg(&self.program).args(&self.arguments);
        command.env("PROPTEST_MAX_SHRINK_ITERS", "0");
        command.env("PROPTEST_DISABLE_FAILURE_PERSISTENCE", "1");
        command.env("RUST_BACKTRACE", "0");
        command
    }

    fn baseline(self, log: &Path) -> Result<Baseline> {
        fs::write(log, "")?;
        let started = Instant::now();
        let output = self.limited_to(600).env("TURNWISE_REACH", log).output()?;
        let time = started.elapsed();
        let printed =
            String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
        ensure!(
            output.status.success(),
            "with no mutant awake, {self:?} fails:\n{printed}"
        );
        let log = fs::read(log)?;
        let reach = log.as_chunks().0.iter().map(|&it| u32::from_le_bytes(it));
        Ok(Baseline {
            test: self,
            time,
            reach: reach.collect(),
        })
    }
}

impl Baseline {
    fn catches(&self, mutant: &Mutant) -> Result<bool> {
        let mut command = self.test.limited_to((3 * self.time).as_secs() + 1);
        command.env("TURNWISE_MUTANT", mutant.number.to_string());
        let status = command.stdout(Stdio::null()).stderr(Stdio::null()).status();
        Ok(!status?.success())
    }
}

fn judge(mutant: &Mutant, baselines: &[Baseline]) -> Result<Verdict> {
    let mut verdict = Verdict::Unreached;
    for baseline in baselines {
        if baseline.reach.contains(&mutant.number) {
            if baseline.catches(mutant)? {
                return Ok(Verdict::Caught);
            }
            verdict = Verdict::Survived;
        }
    }
    println!("{verdict:?}: {}", mutant.name);
    Ok(verdict)
}

/// The verdict on each mutant, by its number.
pub fn all(work: &Path, mutants: &[Mutant], tests: Vec<Test>) -> Result<BTreeMap<u32, Verdict>> {
    let log = work.join("reach");
    let baselines = tests.into_iter().map(|test| test.baseline(&log));
    let mut baselines = baselines.collect::<Result<Vec<_>>>()?;
    baselines.sort_by_key(|it| it.time);
    println!("{} mutants face {} tests.", mutants.len(), baselines.len());

    let taken = AtomicUsize::new(0);
    let work = || {
        std::iter::from_fn(|| mutants.get(taken.fetch_add(1, Ordering::Relaxed)))
            .map(|mutant| Ok((mutant.number, judge(mutant, &baselines)?)))
            .collect::<Result<Vec<_>>>()
    };
    thread::scope(|scope| {
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        let mut verdicts = BTreeMap::new();
        for worker in Vec::from_iter((0..cores).map(|_| scope.spawn(work))) {
            verdicts.extend(worker.join().expect("no worker panics")?);
        }
        Ok(verdicts)
    })
}
