//! From lines of text to statements. Nothing here knows the state of a fight.

mod arguments;
mod commands;
mod expectations;
mod settings;
mod values;
mod words;

pub(super) use settings::Settings;
pub(super) use values::{PHASES, keyword_of};

use super::expect::Expectation;
use super::{Command, Mistake, source};
use arguments::Arguments;
use std::borrow::Cow;

pub(super) type Name<'a> = Cow<'a, str>;

/// A command as it was written.
pub(super) type Named<'a> = Command<Name<'a>, Name<'a>>;

/// Stands for a name that was left out. No real name is empty.
pub(super) const WHOEVER_IS_UP: &str = "";

/// The form of every command, each led by its keyword.
pub const USAGE: [&str; 26] = [
    "rules SETTING=VALUE...",
    "join NAME team=TEAM|none [speed=S] [roll=R] [score=N] [tiebreak=N] [group=G] [best-of=K] \
     [worst-of=K] [redraw=R] [pinned] [surprised] [holding]",
    "begin",
    "start NAME",
    "end [NAME] [holding]",
    "end-group [NAME]",
    "wait [NAME] [behind=OTHER]",
    "hold [NAME]",
    "resume NAME",
    "fall NAME...",
    "revive NAME",
    "leave NAME",
    "speed NAME S [now]",
    "roll NAME [R] [now]",
    "score NAME [N] [tiebreak=N] [pinned|unpinned] [now]",
    "move NAME ahead=OTHER|behind=OTHER [now]",
    "effect TAG on=NAME [pulse=start|end] [until=start:NAME|end:NAME|round] [count=N] \
     [ends-on-wait] [save|save=N|save=ask]",
    "clear TAG",
    "strictness strict|allies|free",
    "stop [winner=TEAM]",
    "undo",
    "reload",
    "save FILE",
    "load FILE",
    "chance N...",
    "show",
];

/// A parsed line, ready for a [`Player`](super::Player).
#[derive(Clone, Debug, PartialEq)]
pub struct Line<'a> {
    pub(super) number: usize,
    pub(super) statement: Statement<'a>,
}

#[derive(Clone, Debug, PartialEq)]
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
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Action<'a> {
    Command(Named<'a>),
    Rules(Box<Settings>),
    Load(Cow<'a, str>),
    Undo,
}

/// Parses each line that is more than space and comment, as it is asked for.
pub fn parse(text: &str) -> impl Iterator<Item = Result<Line<'_>, Mistake>> {
    source::lines(text).filter_map(|(number, line)| parse_line(number, line).transpose())
}

fn parse_line(number: usize, text: &str) -> Result<Option<Line<'_>>, Mistake> {
    let parsed = source::check_length(text).and_then(|()| {
        let mut arguments = Arguments::split(text)?;
        if arguments.is_empty() {
            return Ok(None);
        }
        let statement = statement(&mut arguments)?;
        Ok(Some(Line { number, statement }))
    });
    parsed.map_err(|mistake| mistake.at(number))
}

fn statement<'a>(arguments: &mut Arguments<'a>) -> Result<Statement<'a>, Mistake> {
    if !arguments.leads_with("expect") {
        return commands::command(arguments);
    }
    if !arguments.leads_with("refused") {
        return expectations::expectation(arguments).map(Statement::Expect);
    }
    match commands::command(arguments)? {
        Statement::Do(action) => Ok(Statement::ExpectRefused(action)),
        _ => Err(Mistake::new(
            "`expect refused` needs a command that changes the fight",
        )),
    }
}
