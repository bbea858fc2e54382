//! The `show` command.

use super::output::{BOLD, DIM, EFFECT, GOOD, Output, PLAIN, Padded, ROUND};
use super::wording::{go, has_gauges, outcome_line, pause, special, terms};
use std::collections::HashSet;
use turnwise_core::{FighterInfo, Phase, Standing};
use turnwise_model::script::{HeapFight, Kind, Names};
use unicode_width::UnicodeWidthStr;

const COMING_TURNS: usize = 10;

pub fn show(output: &mut Output, fight: &HeapFight, names: &Names) {
    match (fight.outcome(), fight.phase()) {
        (Some(outcome), _) => output.line(GOOD, outcome_line(outcome, names)),
        (None, Phase::Before) => output.line(ROUND, "Before the fight"),
        (None, _) => {
            let (round, limit) = (fight.round(), fight.rules().max_rounds());
            output.print(ROUND, format_args!("Round {round} of at most {limit}"));
            if has_gauges(fight) {
                output.print(ROUND, format_args!(", at time {}", fight.time()));
            }
            output.line(PLAIN, "");
        }
    }
    if let Some(boundary) = fight.paused_at() {
        output.line(BOLD, format_args!("  {}, until `advance`", pause(boundary)));
    }
    if let Some(picking) = fight.picking() {
        output.line(BOLD, format_args!("  {}", go(picking.team, fight, names)));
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
        .map(|fighter| (fighter, cells(&fighter, fight, names)))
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
        let standing = standing(fighter).to_owned() + &remarks(fighter, fight);
        output.line(
            style,
            format_args!("  {mark} {name}  {score}  {side}  {standing}"),
        );
    }
}

fn cells(fighter: &FighterInfo, fight: &HeapFight, names: &Names) -> [String; 3] {
    let mut side = match fighter.team {
        Some(team) => names.show(Kind::Team, team).to_string(),
        None => "no team".into(),
    };
    if let Some(group) = fighter.group {
        side += &format!(" ({})", names.show(Kind::Group, group));
    }
    let name = names.show(Kind::Fighter, fighter.id);
    let score = match has_gauges(fight) {
        true => format!("{}/{}", fighter.score, fight.rules().gauge()),
        false => fighter.score.to_string(),
    };
    [name.to_string(), score, side]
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
        Standing::Filling => "filling",
        Standing::Fallen => "fallen",
        Standing::Left => "has left",
        _ => "to act",
    }
}

/// What sets a fighter apart from one with a plain turn each round, each after a comma.
fn remarks(fighter: &FighterInfo, fight: &HeapFight) -> String {
    let remarks = [
        special(fighter.turn_kind).map(|kind| format!("{kind} turn")),
        (fighter.turns_left > 1).then(|| format!("{} turns left", fighter.turns_left)),
        (fighter.turns > 1).then(|| format!("{} turns a round", fighter.turns)),
        has_gauges(fight).then(|| format!("speed {}", fighter.speed)),
        fighter.down.then(|| "down".into()),
    ];
    let remarks = remarks.into_iter().flatten();
    remarks.fold(String::new(), |text, remark| text + ", " + &remark)
}

/// The first turns of the forecast. Rounds repeat, so without gauges it stops after the next.
fn coming_turns(output: &mut Output, fight: &HeapFight, names: &Names) {
    let (mut text, this_round) = (String::new(), fight.round().max(1));
    let mut round = this_round;
    let turns = fight.forecast().take(COMING_TURNS);
    for turn in turns.take_while(|turn| has_gauges(fight) || turn.round <= this_round + 1) {
        let is_new_round = std::mem::replace(&mut round, turn.round) != turn.round;
        if !text.is_empty() {
            text += if is_new_round { "; " } else { ", " };
        }
        if is_new_round {
            text += &format!("round {round}: ");
        }
        text += &names.show(Kind::Fighter, turn.fighter).to_string();
        if let Some(kind) = special(turn.kind) {
            text += &format!(" ({kind})");
        } else if has_gauges(fight) {
            text += &format!(" at {}", turn.time);
        }
    }
    if !text.is_empty() {
        output.line(PLAIN, format_args!("  Coming turns: {text}"));
    }
}
