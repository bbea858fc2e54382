//! Commands as the ops of `console/ops.js`, less what only the page knows. A team is given by its
//! name, and a null field is one to leave out.

use serde_json::{Value, json};
use turnwise_core::{
    Assignment, CommandIn, Effect, Fighter, Placement, Roll, SavingThrow, TeamId, Until, When,
};
use turnwise_model::script::{Command, HeapFight, Keyword, Kind, Names};

pub fn op(command: &Command, chance: &[u32], fight: &HeapFight, names: &Names) -> Option<Value> {
    let (kind, fields) = Scene { fight, names }.kind_and_fields(command)?;
    let chance = (!chance.is_empty()).then_some(chance);
    Some(merged(json!({ "op": kind, "chance": chance }), fields))
}

struct Scene<'a> {
    fight: &'a HeapFight,
    names: &'a Names,
}

impl Scene<'_> {
    #[rustfmt::skip]
    fn kind_and_fields(&self, command: &Command) -> Option<(&'static str, Value)> {
        use CommandIn::*;
        let timed = |id: u64, when, fields| {
            let when = if when == When::Now { "now" } else { "nextRound" };
            merged(json!({ "id": id, "when": when }), fields)
        };
        Some(match *command {
            Join(fighter) => ("join", self.fighter(fighter)),
            Begin => ("begin", json!({})),
            Advance => ("advance", json!({})),
            Stop(winner) => ("stop", json!({ "team": self.team(winner) })),
            SetStrictness(it) => ("setStrictness", json!({ "strictness": it.keyword() })),
            StartTurn(id) => ("startTurn", json!({ "id": id })),
            EndTurn(id) => ("endTurn", json!({ "id": id })),
            EndHolding(id) => ("endHolding", json!({ "id": id })),
            EndGroup(id) => ("endGroup", json!({ "id": id })),
            EndTurnAtCost(id, cost) => ("endTurnAtCost", json!({ "id": id, "cost": cost })),
            Wait(id) => ("wait", json!({ "id": id })),
            WaitBehind(id, other) => ("waitBehind", json!({ "id": id, "other": other })),
            Hold(id) => ("hold", json!({ "id": id })),
            Resume(id) => ("resume", json!({ "id": id })),
            Fall(ref ids) => ("fall", json!({ "ids": ids })),
            Down(ref ids) => ("down", json!({ "ids": ids })),
            Revive(id) => ("revive", json!({ "id": id })),
            Leave(id) => ("leave", json!({ "id": id })),
            SetTeam(id, team) => ("setTeam", json!({ "id": id, "team": self.team(team) })),
            SetSpeed(id, speed, when) => ("setSpeed", timed(id, when, json!({ "speed": speed }))),
            Roll(id, roll, when) => ("roll", timed(id, when, json!({ "roll": self.roll(roll) }))),
            Assign(id, parts, when) => ("assign", timed(id, when, assignment(parts))),
            MoveAhead(id, it, when) => ("moveAhead", timed(id, when, json!({ "other": it }))),
            MoveBehind(id, it, when) => ("moveBehind", timed(id, when, json!({ "other": it }))),
            SetTurns(id, turns, step, when) => {
                ("setTurns", timed(id, when, json!({ "turns": turns, "step": step })))
            }
            Grant(id, grant) => {
                let placement = match grant.placement {
                    Placement::Now => "now",
                    Placement::Last => "last",
                    _ => "next",
                };
                ("grant", json!({ "id": id, "placement": placement, "quiet": grant.quiet }))
            }
            Shift(id, amount) => ("shift", json!({ "id": id, "amount": amount })),
            Elapse(time) => ("elapse", json!({ "time": time })),
            AddEffect(effect) => ("addEffect", self.effect(effect)),
            ClearEffect(tag) => ("clearEffect", json!({ "tag": tag })),
            _ => return None,
        })
    }

    fn team(&self, team: Option<TeamId>) -> Option<&str> {
        self.names.name(Kind::Team, team?.into())
    }

    fn roll(&self, roll: Roll) -> Value {
        match roll {
            Roll::Number(roll) if roll.is_finite() => roll.into(),
            // JSON has no NaN or infinity, which stand for this (rule 2.2).
            Roll::Number(_) => self.fight.rules().roll_min().into(),
            Roll::Card(card) => card.to_string().into(),
            _ => Value::Null,
        }
    }

    fn fighter(&self, fighter: Fighter) -> Value {
        let fields = json!({
            "id": fighter.id,
            "name": self.names.name(Kind::Fighter, fighter.id),
            "team": self.team(fighter.team),
            "group": fighter.group,
            "speed": fighter.speed,
            "roll": self.roll(fighter.roll),
            "bestOf": (!fighter.keeps_worst && fighter.draws > 1).then_some(fighter.draws),
            "worstOf": fighter.keeps_worst.then_some(fighter.draws),
            "redraw": fighter.redraw,
            "surprised": fighter.surprised.then_some(true),
            "holding": fighter.holding.then_some(true),
            "turns": (fighter.turns > 1).then_some(fighter.turns),
            "step": fighter.step,
        });
        merged(fields, assignment(fighter.assignment))
    }

    fn effect(&self, effect: Effect) -> Value {
        let (until, timer) = match effect.until {
            Some(Until::StartOf(id)) => (Some("startOf"), Some(id)),
            Some(Until::EndOf(id)) => (Some("endOf"), Some(id)),
            other => (other.map(|_| "roundEnd"), None),
        };
        let saving_throw = effect.saving_throw.map(|it| match it {
            SavingThrow::Against(target) => json!(target),
            _ => json!("ask"),
        });
        json!({
            "tag": effect.tag,
            "name": self.names.name(Kind::Effect, effect.tag),
            "bearer": effect.bearer,
            "pulse": effect.pulse.map(Keyword::keyword),
            "until": until,
            "timer": timer,
            "count": effect.count,
            "endsOnWait": effect.ends_on_wait.then_some(true),
            "savingThrow": saving_throw,
            "skips": effect.skips.then_some(true),
            "speed": effect.speed,
        })
    }
}

fn assignment(parts: Assignment) -> Value {
    json!({ "score": parts.score, "tiebreak": parts.tiebreak, "pinned": parts.pinned })
}

fn merged(mut object: Value, more: Value) -> Value {
    if let (Value::Object(fields), Value::Object(more)) = (&mut object, more) {
        fields.extend(more);
    }
    object
}
