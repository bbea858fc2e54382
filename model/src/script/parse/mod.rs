//! From lines of text to statements. Nothing here knows the state of a fight.

mod arguments;
mod commands;
mod expectations;
mod forms;
mod mentions;
mod settings;
mod values;
mod words;

pub use forms::usage;
pub(super) use mentions::{Mention, WHOEVER_IS_UP};
pub use settings::rules_line;
pub(super) use settings::{Settings, Setup};
pub(super) use words::quoted;

use super::expect::Expectation;
use super::{Command, Mistake, source};
use arguments::Arguments;
use std::borrow::Cow;

pub(super) type Name<'a> = Cow<'a, str>;

/// A parsed line, ready for a [`Player`](super::Player).
#[derive(Clone, Debug)]
pub struct Line<'a> {
    pub(super) number: usize,
    text: &'a str,
    pub(super) statement: Statement<'a>,
    pub(super) mentions: Vec<Mention<'a>>,
}

#[derive(Clone, Debug)]
pub(super) enum Statement<'a> {
    Do(Action<'a>),
    ExpectRefused(Action<'a>),
    Expect(Expectation<'a>),
    Chance(Vec<u32>),
    Reload,
    Save(Cow<'a, str>),
    Show,
}

/// What changes the fight, unless it is refused.
#[derive(Clone, Debug)]
pub(super) enum Action<'a> {
    /// Every name in it counts as 0. [`Line::numbered`] gives the real command.
    Command(Command),
    Rules(Settings<'a>),
    Load(Cow<'a, str>),
    Undo,
}

impl<'a> From<Action<'a>> for Statement<'a> {
    fn from(action: Action<'a>) -> Self {
        Self::Do(action)
    }
}

impl<'a> Line<'a> {
    /// Its place in the script, counted from 1.
    pub fn number(&self) -> usize {
        self.number
    }

    /// The line as it was written.
    pub fn text(&self) -> &'a str {
        self.text
    }

    /// The line's command, with these numbers for its `mentions`.
    pub(super) fn numbered(&self, numbers: Vec<u64>) -> Command {
        use {Action::Command, Statement::*};
        let arguments = Arguments::split(self.text, numbers);
        match arguments.and_then(|mut arguments| statement(&mut arguments)) {
            Ok(Do(Command(command)) | ExpectRefused(Command(command))) => command,
            _ => unreachable!("the line was a command when it was first read"),
        }
    }
}

/// Parses each line that is more than space and comment, as it is asked for.
pub fn parse(text: &str) -> impl Iterator<Item = Result<Line<'_>, Mistake>> {
    source::lines(text).filter_map(|(number, line)| parse_line(number, line).transpose())
}

fn parse_line(number: usize, text: &str) -> Result<Option<Line<'_>>, Mistake> {
    let parsed = source::check_length(text).and_then(|()| {
        let mut arguments = Arguments::split(text, Vec::new())?;
        if arguments.is_empty() {
            return Ok(None);
        }
        Ok(Some(Line {
            number,
            text,
            statement: statement(&mut arguments)?,
            mentions: arguments.mentions,
        }))
    });
    parsed.map_err(|mistake| mistake.at(number))
}

fn statement<'a>(arguments: &mut Arguments<'a>) -> Result<Statement<'a>, Mistake> {
    if !arguments.leads_with("expect") {
        return forms::command(arguments);
    }
    if !arguments.leads_with("refused") {
        return expectations::expectation(arguments).map(Statement::Expect);
    }
    match forms::command(arguments)? {
        Statement::Do(action) => Ok(Statement::ExpectRefused(action)),
        _ => Err(Mistake::new(
            "`expect refused` needs a command that changes the fight",
        )),
    }
}
