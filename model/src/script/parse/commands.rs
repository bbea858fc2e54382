//! Every line that is no expectation.

use super::arguments::Arguments;
use super::values::STRICTNESSES;
use super::words::Word;
use super::{Action, Name, Named, Settings, Statement, USAGE};
use crate::script::{Command, Join, Lasts, Mistake, NewEffect};
use std::borrow::Cow;
use turnwise_core::{Moment, Roll, SavingThrow, When};

fn keyword(usage: &str) -> &str {
    &usage[..usage.bytes().take_while(|&byte| byte != b' ').count()]
}

pub(super) fn command<'a>(line: &mut Arguments<'a>) -> Result<Statement<'a>, Mistake> {
    let first = line.keyword("a command")?;
    let usage = USAGE.into_iter().find(|usage| first.is(keyword(usage)));
    let usage = usage.ok_or_else(|| unknown(&first))?;
    statement(keyword(usage), line)
        .and_then(|statement| line.finish().map(|()| statement))
        .map_err(|mistake| mistake.help(format_args!("the form is `{usage}`")))
}

fn unknown(word: &Word<'_>) -> Mistake {
    let mistake = Mistake::new(format_args!("unknown command `{}`", word.shown()));
    if word.text.starts_with(['/', ';', '-']) {
        return mistake.help("a comment starts with `#`");
    }
    if word.text.contains('\x1b') {
        return mistake.help("the line holds a terminal's colour codes; copy it as plain text");
    }
    let known: Vec<_> = USAGE.into_iter().map(keyword).chain(["expect"]).collect();
    let mistake = mistake.suggest(&word.text, known.iter().copied());
    mistake.help(format_args!("the commands are {}", known.join(", ")))
}

fn statement<'a>(keyword: &str, line: &mut Arguments<'a>) -> Result<Statement<'a>, Mistake> {
    Ok(match keyword {
        "rules" => Statement::Do(Action::Rules(Box::new(Settings::parse(line)?))),
        "undo" => Statement::Do(Action::Undo),
        "load" => Statement::Do(Action::Load(file(line)?)),
        "save" => Statement::Save(file(line)?),
        "reload" => Statement::Reload,
        "show" => Statement::Show,
        "chance" => Statement::Chance(one_or_more(line, "an answer", Word::count)?),
        _ => Statement::Do(Action::Command(engine_command(keyword, line)?)),
    })
}

fn engine_command<'a>(keyword: &str, line: &mut Arguments<'a>) -> Result<Named<'a>, Mistake> {
    Ok(match keyword {
        "join" => Command::Join(Box::new(join(line)?)),
        "begin" => Command::Begin,
        "start" => Command::StartTurn(line.name()?),
        "end" if line.flag("holding")? => Command::EndHolding(line.name_or_whoever_is_up()?),
        "end" => Command::EndTurn(line.name_or_whoever_is_up()?),
        "end-group" => Command::EndGroup(line.name_or_whoever_is_up()?),
        "wait" => match line.option("behind", Word::name)? {
            Some(other) => Command::WaitBehind(line.name_or_whoever_is_up()?, other),
            None => Command::Wait(line.name_or_whoever_is_up()?),
        },
        "hold" => Command::Hold(line.name_or_whoever_is_up()?),
        "resume" => Command::Resume(line.name()?),
        "fall" => Command::Fall(one_or_more(line, "a name", Word::name)?.into()),
        "revive" => Command::Revive(line.name()?),
        "leave" => Command::Leave(line.name()?),
        "speed" => {
            let (name, when) = (line.name()?, when(line)?);
            Command::SetSpeed(name, line.word("the speed")?.number()?, when)
        }
        "roll" => {
            let (name, when) = (line.name()?, when(line)?);
            Command::Roll(
                name,
                line.optional_word().map_or(Ok(Roll::Random), Word::roll)?,
                when,
            )
        }
        "score" => score(line)?,
        "move" => move_beside(line)?,
        "effect" => Command::AddEffect(Box::new(effect(line)?)),
        "clear" => Command::ClearEffect(line.word("a tag")?.name()?),
        "strictness" => Command::SetStrictness(line.word("the strictness")?.choice(&STRICTNESSES)?),
        "stop" => Command::Stop(line.option("winner", Word::name_or_none)?.flatten()),
        _ => unreachable!("`{keyword}` has a usage but no parser"),
    })
}

fn file<'a>(line: &mut Arguments<'a>) -> Result<Cow<'a, str>, Mistake> {
    let name = line.optional_word().filter(|word| !word.text.is_empty());
    Ok(name.ok_or_else(|| line.missing("the file's name"))?.text)
}

fn one_or_more<'a, T>(
    line: &mut Arguments<'a>,
    what: &str,
    read: impl Fn(Word<'a>) -> Result<T, Mistake>,
) -> Result<Vec<T>, Mistake> {
    let first = line.word(what)?;
    std::iter::once(first)
        .chain(line.words())
        .map(read)
        .collect()
}

fn when(line: &mut Arguments<'_>) -> Result<When, Mistake> {
    Ok(if line.flag("now")? {
        When::Now
    } else {
        When::NextRound
    })
}

fn not_both(one: &str, other: &str) -> Mistake {
    Mistake::new(format_args!("`{one}` and `{other}` cannot both be given"))
}

fn join<'a>(line: &mut Arguments<'a>) -> Result<Join<Name<'a>, Name<'a>>, Mistake> {
    let (id, team) = (line.name()?, line.option("team", Word::name_or_none)?);
    let names_a_team = team.is_some();
    let join = Join {
        id,
        team: team.flatten(),
        group: line.option("group", Word::name)?,
        speed: line.option("speed", Word::number)?.unwrap_or(0.0),
        roll: line.option("roll", Word::roll)?.unwrap_or(Roll::Random),
        score: line.option("score", Word::number)?,
        tiebreak: line.option("tiebreak", Word::number)?,
        best_of: line.option("best-of", Word::count)?,
        worst_of: line.option("worst-of", Word::count)?,
        redraw: line.option("redraw", Word::integer)?,
        pinned: line.flag("pinned")?,
        surprised: line.flag("surprised")?,
        holding: line.flag("holding")?,
    };
    line.finish()?;
    if !names_a_team {
        Err(line
            .missing("`team=`")
            .help("name a team, or write `team=none` for a trap or a lair"))
    } else if join.best_of.is_some() && join.worst_of.is_some() {
        Err(not_both("best-of", "worst-of"))
    } else {
        Ok(join)
    }
}

fn score<'a>(line: &mut Arguments<'a>) -> Result<Named<'a>, Mistake> {
    let (name, when) = (line.name()?, when(line)?);
    let pinned = match (line.flag("pinned")?, line.flag("unpinned")?) {
        (true, true) => return Err(not_both("pinned", "unpinned")),
        (false, false) => None,
        (pinned, _) => Some(pinned),
    };
    let tiebreak = line.option("tiebreak", Word::number)?;
    let score = line.optional_word().map(Word::number).transpose()?;
    line.finish()?;
    match (score, tiebreak, pinned) {
        (None, None, None) => Err(line.missing("the score")),
        parts => Ok(Command::Assign(name, Box::new(parts), when)),
    }
}

fn move_beside<'a>(line: &mut Arguments<'a>) -> Result<Named<'a>, Mistake> {
    let (name, when) = (line.name()?, when(line)?);
    let sides = (
        line.option("ahead", Word::name)?,
        line.option("behind", Word::name)?,
    );
    line.finish()?;
    match sides {
        (Some(other), None) => Ok(Command::MoveAhead(name, other, when)),
        (None, Some(other)) => Ok(Command::MoveBehind(name, other, when)),
        (None, None) => Err(line.missing("`ahead=` or `behind=`")),
        (Some(_), Some(_)) => Err(not_both("ahead", "behind")),
    }
}

fn effect<'a>(line: &mut Arguments<'a>) -> Result<NewEffect<Name<'a>>, Mistake> {
    let moments = [("start", Moment::Start), ("end", Moment::End)];
    let tag = line.word("a tag")?.name()?;
    let bearer = line.option("on", Word::name)?;
    let pulse = line.option("pulse", |word| word.choice(&moments))?;
    let until = line.option("until", until)?;
    let count = line.option("count", Word::count)?.unwrap_or(1);
    let ends_on_wait = line.flag("ends-on-wait")?;
    let saving_throw = match (line.flag("save")?, line.option("save", saving_throw)?) {
        (true, Some(_)) => return Err(Mistake::new("`save` is given twice")),
        (true, None) => Some(SavingThrow::default()),
        (false, given) => given,
    };
    line.finish()?;
    let bearer = bearer.ok_or_else(|| line.missing("`on=`"))?;
    Ok(NewEffect {
        tag,
        bearer,
        pulse,
        until,
        count,
        ends_on_wait,
        saving_throw,
    })
}

fn until(word: Word<'_>) -> Result<Lasts<Name<'_>>, Mistake> {
    let (moment, name) = word.text.split_once(':').unwrap_or((&word.text, ""));
    let lasts = match (&*moment.to_ascii_lowercase(), name.is_empty()) {
        ("round", true) => return Ok(Lasts::RoundEnd),
        ("start", false) => Lasts::StartOf,
        ("end", false) => Lasts::EndOf,
        _ => {
            let mistake = word.is_not("`start:NAME`, `end:NAME` or `round`");
            return Err(mistake.help("write it without spaces, as in `until=end:Knight`"));
        }
    };
    let (text, quoted) = (name.to_owned().into(), word.quoted);
    Word { text, quoted }.name().map(lasts)
}

fn saving_throw(word: Word<'_>) -> Result<SavingThrow, Mistake> {
    if word.text.eq_ignore_ascii_case("ask") {
        return Ok(SavingThrow::Ask);
    }
    let target = word.whole(0..=u8::MAX).map(SavingThrow::Against);
    target.map_err(|mistake| mistake.help("give the d20's target, or `ask` to roll it yourself"))
}
