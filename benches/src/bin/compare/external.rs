//! Contenders in another process, which stays alive so that its samples interleave with the rest.
//!
//! It is sent the number of fighters, then `ID TEAM SPEED ROLL` for each, a line at a time. After
//! that it answers `order TURNS` with a line of ids, and `time TURNS` with nanoseconds.

use crate::peers::Contender;
use std::io::{self, BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::Duration;
use turnwise_benches::operations::turns_per_batch;
use turnwise_benches::{Case, roster};

/// A process wakes with cold caches, so its batches are longer. JavaScript is slow enough as it is.
const BATCHES_PER_REQUEST: usize = 16;

/// Where a process lands in memory can double the time of a short turn for its whole life, so a
/// compiled contender has several, which take the samples in turn.
const PROCESSES: usize = 4;

/// What `benches/compare` has built or found.
#[derive(clap::Args)]
pub struct Programs {
    #[arg(long, hide = true)]
    built_in: PathBuf,
    #[arg(long, hide = true)]
    pub with_rot_js: bool,
    #[arg(long, hide = true)]
    pub with_binding: bool,
}

impl Programs {
    pub fn turnwise_c(&self, kind: &str) -> Command {
        let mut command = Command::new(self.built_in.join("turnwise"));
        command.arg(kind);
        command
    }

    pub fn priority_queue(&self) -> Command {
        Command::new(self.built_in.join("priority_queue"))
    }
}

pub fn node(script: &str, kind: &str) -> Command {
    let mut command = Command::new("node");
    command
        .arg(format!("benches/contenders/{script}"))
        .arg(kind);
    command
}

pub fn contender(
    name: &'static str,
    mut command: Command,
    fighters: usize,
    turns_to_check: usize,
) -> Result<Contender, String> {
    let is_slow = command.get_program() == "node";
    let turns = turns_per_batch(fighters) * if is_slow { 1 } else { BATCHES_PER_REQUEST };
    let processes = (0..if is_slow { 1 } else { PROCESSES })
        .map(|_| Process::start(&mut command, fighters))
        .collect::<io::Result<Vec<_>>>();
    let started = processes.and_then(|mut processes| {
        let order = processes[0].ask(&format!("order {turns_to_check}"))?;
        let case = case_of(processes, name, fighters, turns);
        Ok(Contender { order, case })
    });
    started.map_err(|error| format!("{name}: {error}"))
}

/// A whole job, which its process takes for one turn.
pub fn job(name: &'static str, mut command: Command, fighters: usize) -> Result<Case, String> {
    let process =
        Process::start(&mut command, fighters).map_err(|error| format!("{name}: {error}"))?;
    Ok(case_of(vec![process], name, fighters, 1))
}

fn case_of(mut processes: Vec<Process>, name: &'static str, fighters: usize, turns: usize) -> Case {
    let request = format!("time {turns}");
    Case::new(name, fighters, turns, move || {
        processes.rotate_left(1);
        match processes[0].ask(&request) {
            Ok(answer) => Duration::from_nanos(answer[0]),
            Err(error) => panic!("{name}: {error}"),
        }
    })
}

struct Process {
    child: Child,
    answers: BufReader<ChildStdout>,
}

impl Process {
    fn start(command: &mut Command, fighters: usize) -> io::Result<Self> {
        let piped = command.stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = piped.spawn()?;
        let answers = BufReader::new(child.stdout.take().unwrap());
        let mut process = Self { child, answers };
        process.send(&fighters.to_string())?;
        for e in roster(fighters) {
            process.send(&format!("{} {} {} {}", e.id, e.team, e.speed, e.roll))?;
        }
        Ok(process)
    }

    fn send(&mut self, line: &str) -> io::Result<()> {
        let input = self.child.stdin.as_mut().unwrap();
        input.write_all(format!("{line}\n").as_bytes())
    }

    fn ask(&mut self, request: &str) -> io::Result<Vec<u64>> {
        self.send(request)?;
        let mut answer = String::new();
        if self.answers.read_line(&mut answer)? == 0 {
            return Err(io::Error::other(format!("no answer to `{request}`")));
        }
        let numbers = answer.split_whitespace().map(str::parse);
        numbers.collect::<Result<_, _>>().map_err(io::Error::other)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // Waiting closes its input, which ends it.
        let _ = self.child.wait();
    }
}
