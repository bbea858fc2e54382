//! Accepted commands, of which the engine left a part unused or changed it.

use crate::script::{Command, HeapFight, Kind, Mistake, Names};
use turnwise_core::{
    CardSet, Effect, Fighter, FighterId, FighterInfo, Outcome, OutcomeReason, Points, Roll,
    Schedule, Score, Scoring, Until,
};

/// The warnings for a command, given the fight as it left it.
pub(in crate::script) fn about_command(
    command: &Command,
    fight: &HeapFight,
    names: &Names,
) -> Vec<Mistake> {
    let warnings = match *command {
        Command::Join(fighter) => about_join(&fighter, fight, names),
        Command::Roll(id, roll, _) => [changed_roll(id, roll, fight), None],
        Command::Assign(id, parts, _) => [held_score(id, parts.score, fight), None],
        Command::AddEffect(effect) => [unused_count(&effect), unused_ends_on_wait(&effect)],
        Command::Begin => [
            fight.outcome().map(|end| over_at_once(end, names)),
            unused_deck(fight),
        ],
        Command::Stop(Some(team)) => [empty_winner(team, fight, names), None],
        _ => return Vec::new(),
    };
    warnings.into_iter().flatten().collect()
}

fn about_join(fighter: &Fighter, fight: &HeapFight, names: &Names) -> [Option<Mistake>; 2] {
    let is_mate = |other: &FighterInfo| other.group == fighter.group && other.id != fighter.id;
    let group = (fighter.group).filter(|_| fight.fighters().any(|other| is_mate(&other)));
    match (group, fighter.assignment.score, fighter.roll) {
        (Some(group), ..) => [overruled_by_group(fighter, group, fight, names), None],
        (None, None, roll) => [changed_roll(fighter.id, roll, fight), None],
        (None, score, roll) => {
            let unused = matches!(roll, Roll::Number(_)).then(|| {
                Mistake::new("`roll` is ignored, as `score` sets the score outright")
                    .help("give one of the two")
            });
            [held_score(fighter.id, score, fight), unused]
        }
    }
}

/// Whether a number is another than the one given, beyond the rounding to thousandths.
fn differs(kept: Points, given: f64) -> bool {
    (kept.to_f64() - given).abs() >= 0.001
}

fn overruled_by_group(
    fighter: &Fighter,
    group: u32,
    fight: &HeapFight,
    names: &Names,
) -> Option<Mistake> {
    let joined = fight.fighter(fighter.id)?;
    let other_roll = match fighter.roll {
        Roll::Number(roll) => joined.roll.map(f64::from) != Some(roll),
        Roll::Card(card) => joined.card != Some(card),
        _ => false,
    };
    let other = |kept: Option<Points>, given: Option<f64>| {
        given.is_some_and(|given| kept.is_none_or(|kept| differs(kept, given)))
    };
    let parts = fighter.assignment;
    let options = [
        (
            "speed",
            fighter.speed != 0.0 && differs(joined.speed, fighter.speed),
        ),
        ("roll", other_roll),
        ("score", other(joined.score.points(), parts.score)),
        ("tiebreak", other(Some(joined.tiebreak), parts.tiebreak)),
    ];
    let (option, _) = options.into_iter().find(|option| option.1)?;
    let group = names.show(Kind::Group, group);
    let mistake = Mistake::new(format_args!(
        "`{option}` is ignored, as the group {group} has its own already"
    ));
    Some(mistake.help("a group takes its numbers from its first member"))
}

fn changed_roll(id: FighterId, roll: Roll, fight: &HeapFight) -> Option<Mistake> {
    let Roll::Number(given) = roll else {
        return None;
    };
    let (low, high) = (fight.rules().roll_min(), fight.rules().roll_range());
    if given.fract() == 0.0 && (f64::from(low)..=f64::from(high)).contains(&given) {
        return None;
    }
    let fate = match fight.fighter(id)?.roll {
        Some(kept) => format!("counts as {kept}"),
        None => "is held in range".into(),
    };
    let mistake = Mistake::new(format_args!(
        "the roll {fate}, as rolls are whole numbers from {low} to {high}"
    ));
    Some(mistake.help("`rules roll-min=N roll-range=N` sets the range, and `score` sets a total"))
}

fn held_score(id: FighterId, given: Option<f64>, fight: &HeapFight) -> Option<Mistake> {
    let (given, Score::Points(kept)) = (given?, fight.fighter(id)?.score) else {
        return None;
    };
    let rules = fight.rules();
    let (setting, bound) = match (given < kept.to_f64(), rules.schedule()) {
        (true, _) => ("score-min", rules.score_min()),
        (false, Schedule::Gauge) => ("gauge", Some(rules.gauge())),
        (false, _) => ("score-max", rules.score_max()),
    };
    (bound == Some(kept) && differs(kept, given)).then(|| {
        Mistake::new(format_args!(
            "the score counts as {kept}, which is `{setting}`"
        ))
    })
}

fn unused_count(effect: &Effect) -> Option<Mistake> {
    (effect.until.is_none() && effect.count != 1).then(|| {
        Mistake::new("`count` is ignored without `until`, so the effect has no time limit")
            .help("say what to count, as in `until=round` or `until=end:NAME`")
    })
}

fn unused_ends_on_wait(effect: &Effect) -> Option<Mistake> {
    (effect.ends_on_wait && !matches!(effect.until, Some(Until::EndOf(_)))).then(|| {
        Mistake::new("`ends-on-wait` is ignored without `until=end:NAME`")
            .help("it ends the effect when that fighter puts off the last turn that it lasts for")
    })
}

fn unused_deck(fight: &HeapFight) -> Option<Mistake> {
    let rules = fight.rules();
    (rules.deck() != CardSet::FULL && rules.scoring() != Scoring::Cards).then(|| {
        Mistake::new("`deck` and `without` are ignored, as no cards are dealt")
            .help("`rules scoring=cards` deals them")
    })
}

fn over_at_once(outcome: Outcome, names: &Names) -> Mistake {
    let cause = match (outcome.winner, outcome.reason) {
        (Some(team), _) => format!("{} is the only team standing", names.show(Kind::Team, team)),
        (None, OutcomeReason::NobodyLeft) => "no team is standing".into(),
        (None, _) => "nobody has a turn before the last round ends".into(),
    };
    Mistake::new(format_args!("the fight ends as it begins: {cause}"))
        .help("join fighters of two teams before `begin`, or use `rules ending=host`")
}

fn empty_winner(team: u32, fight: &HeapFight, names: &Names) -> Option<Mistake> {
    let is_empty = fight.fighters().all(|fighter| fighter.team != Some(team));
    let name = names.show(Kind::Team, team);
    is_empty.then(|| Mistake::new(format_args!("no fighter is in the winning team, {name}")))
}
