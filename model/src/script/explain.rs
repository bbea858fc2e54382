//! Why a command was not carried out, in the script's own terms.

use super::parse::{Named, WHOEVER_IS_UP};
use super::{Command, HeapFight, Kind, Mistake, Names};
use std::collections::HashSet;
use turnwise_core::Refusal;

pub(super) fn explain(
    refusal: Refusal,
    named: &Named<'_>,
    fight: &HeapFight,
    names: &Names,
) -> Mistake {
    let mistake = Mistake::new(format_args!("refused: {refusal}"));
    let unknown = |kind, mistake| match first_unknown(kind, named, fight, names) {
        Some(name) => names.explain_unknown(mistake, (kind, name), fight),
        None => mistake,
    };
    match (refusal, fight.up().next()) {
        (Refusal::UnknownFighter, _) => unknown(Kind::Fighter, mistake),
        (Refusal::UnknownTag, _) => unknown(Kind::Effect, mistake),
        (Refusal::NotTheirTurn | Refusal::AlreadyActed | Refusal::SitsOut, Some(up)) => {
            mistake.help(format_args!("{} is up", names.show(Kind::Fighter, up)))
        }
        (Refusal::NotBegun, _) => mistake.help("`begin` starts the first round"),
        (Refusal::RosterFull, _) => mistake.help("`rules capacity=N` makes more room"),
        (Refusal::EffectsFull, _) => mistake.help("`rules effect-capacity=N` makes more room"),
        (Refusal::CardInDiceFight, _) => mistake.help("`rules scoring=cards` deals cards"),
        _ => mistake,
    }
}

fn first_unknown<'a>(
    wanted: Kind,
    named: &'a Named<'_>,
    fight: &HeapFight,
    names: &Names,
) -> Option<&'a str> {
    let in_use: HashSet<_> = wanted.in_use(fight).into_iter().collect();
    let mut first = None;
    // Numbering is the one walk over a command's names.
    named.numbered(|kind, name| {
        let is_known = names
            .number(kind, name)
            .is_some_and(|id| in_use.contains(&id));
        if kind == wanted && name != WHOEVER_IS_UP && !is_known {
            first.get_or_insert(&**name);
        }
        0
    });
    first
}

/// `end holding` has two meanings once a fighter is called that.
pub(super) fn check_holding_is_a_keyword(named: &Named<'_>, names: &Names) -> Result<(), Mistake> {
    let is_a_name = |word: &&str| names.number(Kind::Fighter, word).is_some();
    if let Command::EndHolding(name) = named
        && name == WHOEVER_IS_UP
        && let Some(word) = ["holding", "Holding", "HOLDING"]
            .into_iter()
            .find(is_a_name)
    {
        let mistake = Mistake::new(format_args!("`{word}` is both a fighter and a keyword"));
        return Err(mistake.help(format_args!("write `end \"{word}\"` or `end NAME holding`")));
    }
    Ok(())
}
