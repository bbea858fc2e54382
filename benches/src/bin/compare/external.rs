//! Contenders in another process, which stays alive so that its samples interleave with the rest.
//!
//! It is sent the number of fighters, then `ID TEAM SPEED ROLL` for each, a line at a time. After
//! that it answers `order TURNS` with a line of ids, and `time TURNS` with nanoseconds.

use crate::peers::Contender;
use std::io::{self, BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::Duration;
use turnwise_benches::operations::turns_per_batch;
use turnwise_benches::{Case, roster};

pub const C_ABI: &str = "a turn through the C ABI";
pub const ROT_JS: &str = "rot-js";

/// A process wakes with cold caches, so its batches are longer.
const BATCHES_PER_REQUEST: usize = 16;

pub fn contender(
    name: &'static str,
    command: &mut Command,
    fighters: usize,
    turns_to_check: usize,
) -> io::Result<Contender> {
    let mut process = Process::start(command)?;
    process.send(&fighters.to_string())?;
    for e in roster(fighters) {
        process.send(&format!("{} {} {} {}", e.id, e.team, e.speed, e.roll))?;
    }
    let order = process.ask(&format!("order {turns_to_check}"))?;
    // rot-js is slow enough to need no more than one.
    let batches = if name == ROT_JS {
        1
    } else {
        BATCHES_PER_REQUEST
    };
    let turns = batches * turns_per_batch(fighters);
    let request = format!("time {turns}");
    let case = Case::new(name, fighters, turns, move || match process.ask(&request) {
        Ok(answer) => Duration::from_nanos(answer[0]),
        Err(error) => panic!("{name}: {error}"),
    });
    Ok(Contender { order, case })
}

struct Process {
    child: Child,
    answers: BufReader<ChildStdout>,
}

impl Process {
    fn start(command: &mut Command) -> io::Result<Self> {
        let piped = command.stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = piped.spawn()?;
        let answers = BufReader::new(child.stdout.take().unwrap());
        Ok(Self { child, answers })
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
