//! From a script to the commands that stand at its end: those neither refused nor undone.

use crate::ops::op;
use serde_json::{Value, json};
use std::io;
use turnwise_model::script::{self, Files, HeapFight, Mistake, Player, Step};

/// The page waits while a script plays, so lines that add no command are bounded too.
const MAX_LINES: usize = 100_000;

#[derive(Clone, Copy)]
pub struct Limits {
    /// For fighters, and for effects.
    pub capacity: usize,
    pub max_ops: usize,
}

/// A page has no folder. Nothing could read a `save` again, so it is dropped.
struct NoFiles;

impl Files for NoFiles {
    fn read(&self, _: &str) -> io::Result<Vec<u8>> {
        Err(io::Error::other("the console reads no file but the script"))
    }

    fn write(&mut self, _: &str, _: &[u8]) -> io::Result<()> {
        Ok(())
    }
}

/// An empty fight, and the commands since.
struct Timeline {
    start: Value,
    commands: Vec<Value>,
}

impl Timeline {
    fn new(fight: &HeapFight) -> Self {
        let mut buffer = vec![0; fight.save_size()];
        Self {
            start: json!({ "save": fight.save(&mut buffer), "capacity": fight.capacity() }),
            commands: Vec::new(),
        }
    }
}

pub fn read(bytes: &[u8], limits: Limits) -> Result<Value, Mistake> {
    let text = script::read(bytes)?;
    check_form(&text)?;
    let mut player = Player::new(NoFiles);
    let (mut now, mut earlier) = (Timeline::new(player.fight()), Vec::new());
    let mut warnings = Vec::new();
    for line in script::parse(&text) {
        let line = line?;
        let number = line.number();
        let step = player.run(line)?;
        warnings.extend(player.warnings().iter().map(Mistake::to_string));
        let (fight, names) = player.fight_and_names();
        match step {
            Some(Step::Rules) => earlier.push(std::mem::replace(&mut now, Timeline::new(fight))),
            Some(Step::Command {
                command,
                chance,
                result: Ok(_),
            }) => {
                let unknown = || mistake(number, "the console does not know this command");
                let op = op(&command, &chance, fight, names).ok_or_else(unknown)?;
                now.commands.push(json!({ "line": number, "op": op }));
                limits.check(number, fight, now.commands.len())?;
            }
            Some(Step::Undo) => match now.commands.pop() {
                Some(_) => {}
                None => now = earlier.pop().unwrap_or(now),
            },
            _ => {}
        }
    }
    player.finish()?;
    Ok(json!({
        "start": now.start,
        "commands": now.commands,
        "checksum": format!("{:016x}", player.fight().checksum()),
        "warnings": warnings,
    }))
}

/// As in `turnwise play`, nothing is played unless all of it parses.
fn check_form(text: &str) -> Result<(), Mistake> {
    let mut lines = script::parse(text);
    let count = (lines.by_ref().take(MAX_LINES)).try_fold(0, |count, it| it.map(|_| count + 1))?;
    match (count, lines.next()) {
        (0, _) => Err(mistake(0, "it holds no commands")),
        (_, Some(_)) => Err(mistake(0, format!("it has over {MAX_LINES} lines to play"))),
        _ => Ok(()),
    }
}

impl Limits {
    fn check(self, line: usize, fight: &HeapFight, commands: usize) -> Result<(), Mistake> {
        let counts = [
            (fight.fighters().count(), self.capacity, "fighters"),
            (fight.effects().count(), self.capacity, "effects"),
            (commands, self.max_ops, "commands"),
        ];
        match counts.iter().find(|(count, most, _)| count > most) {
            Some((_, most, things)) => {
                Err(mistake(line, format!("the console holds {most} {things}")))
            }
            None => Ok(()),
        }
    }
}

fn mistake(line: usize, message: impl Into<String>) -> Mistake {
    Mistake {
        line,
        message: message.into(),
        help: None,
    }
}
