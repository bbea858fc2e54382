//! The `show` command.

use super::narrate::outcome_line;
use super::output::{BOLD, DIM, EFFECT, GOOD, Output, PLAIN, Padded, ROUND};
use std::collections::HashSet;
use turnwise_core::{EffectInfo, FighterInfo, Moment, Phase, SavingThrow, Standing, Until};
use turnwise_model::script::{HeapFight, Kind, Names};
use unicode_width::UnicodeWidthStr;

const COMING_TURNS: usize = 10;

pub fn show(output: &mut Output, fight: &HeapFight, names: &Names) {
    match (fight.outcome(), fight.phase()) {
        (Some(outcome), _) => output.line(GOOD, outcome_line(outcome, names)),
        (None, Phase::Before) => output.line(ROUND, "Before the fight"),
        (None, _) => {
            let (round, limit) = (fight.round(), fight.rules().max_rounds());
            output.line(ROUND, format_args!("Round {round} of at most {limit}"));
        }
    }
    roster(output, fight, names);
    for effect in fight.effects() {
        let tag = names.show(Kind::Effect, effect.tag);
        let bearer = names.show(Kind::Fighter, effect.bearer);
        output.line(
            EFFECT,
            format_args!("  Effect {tag} on {bearer}: {}", terms(&effect, names)),
        );
    }
    coming_turns(output, fight, names);
    output.line(DIM, format_args!("  Checksum {:016x}", fight.checksum()));
}

/// Those still to act, in their order, and then the rest by score.
fn roster(output: &mut Output, fight: &HeapFight, names: &Names) {
    let to_act: HashSet<_> = fight.order().collect();
    let others = fight.ranking().filter(|id| !to_act.contains(id));
    let fighters = fight
        .order()
        .chain(others)
        .filter_map(|id| fight.fighter(id));
    let rows: Vec<_> = fighters
        .map(|fighter| (fighter, cells(&fighter, names)))
        .collect();
    let width = |column: usize| {
        rows.iter()
            .map(|row| row.1[column].width())
            .max()
            .unwrap_or(0)
    };
    let widths = [0, 1, 2].map(width);
    for (fighter, cells) in &rows {
        let (style, mark) = match fighter.standing {
            Standing::Up => (BOLD, '>'),
            _ if to_act.contains(&fighter.id) => (PLAIN, ' '),
            _ => (DIM, ' '),
        };
        let [name, score, side] = [0, 1, 2].map(|column| Padded(&cells[column], widths[column]));
        let standing = standing(fighter);
        output.line(
            style,
            format_args!("  {mark} {name}  {score}  {side}  {standing}"),
        );
    }
}

fn cells(fighter: &FighterInfo, names: &Names) -> [String; 3] {
    let mut side = match fighter.team {
        Some(team) => names.show(Kind::Team, team).to_string(),
        None => "no team".into(),
    };
    if let Some(group) = fighter.group {
        side += &format!(" ({})", names.show(Kind::Group, group));
    }
    let name = names.show(Kind::Fighter, fighter.id);
    [name.to_string(), fighter.score.to_string(), side]
}

fn standing(fighter: &FighterInfo) -> &'static str {
    match fighter.standing {
        Standing::Up => "up",
        Standing::Waiting => "waiting",
        Standing::Holding => "holding",
        Standing::Acted if fighter.holding => "holding into the next round",
        Standing::Acted => "has acted",
        Standing::Surprised => "surprised",
        Standing::NextRound => "acts next round",
        Standing::Fallen => "fallen",
        Standing::Left => "has left",
        _ => "to act",
    }
}

/// The first turns of the forecast, as far as the next round.
fn coming_turns(output: &mut Output, fight: &HeapFight, names: &Names) {
    let (mut text, mut round) = (String::new(), None);
    let turns = fight.forecast().take(COMING_TURNS);
    for turn in turns.take_while(|turn| turn.round <= fight.round().max(1) + 1) {
        match round.replace(turn.round) {
            None => {}
            Some(round) if round == turn.round => text += ", ",
            Some(_) => text += &format!("; round {}: ", turn.round),
        }
        text += &names.show(Kind::Fighter, turn.fighter).to_string();
    }
    if round.is_some() {
        output.line(PLAIN, format_args!("  Coming turns: {text}"));
    }
}

/// When an effect pulses, and what ends it.
pub fn terms(effect: &EffectInfo, names: &Names) -> String {
    let pulse = effect.pulse.map(|moment| match moment {
        Moment::Start => "pulses as the turn starts".into(),
        _ => "pulses as the turn ends".into(),
    });
    let turn = |moment, id| {
        let name = names.show(Kind::Fighter, id);
        match effect.count {
            0 => format!("until {name} {moment} this turn"),
            1 => format!("until {name} {moment} the next turn"),
            count => format!("until {name} {moment} {count} new turns"),
        }
    };
    let until = effect.until.map(|until| match (until, effect.count) {
        (Until::StartOf(id), _) => turn("starts", id),
        (Until::EndOf(id), _) => turn("ends", id),
        (_, 1) => "until the round ends".into(),
        (_, count) => format!("until {count} rounds have ended"),
    });
    let wait = effect
        .ends_on_wait
        .then(|| "ends if that turn is put off".into());
    let save = effect.saving_throw.map(|save| match save {
        SavingThrow::Against(target) => format!("a save of {target} ends it"),
        _ => "a save ends it".into(),
    });
    let terms: Vec<String> = [pulse, until, wait, save].into_iter().flatten().collect();
    match terms.is_empty() {
        true => "until it is cleared".into(),
        false => terms.join(", "),
    }
}
