//! The lines of answers.txt for an event and for `look`.

use crate::line::{Optional, list};
use turnwise_core::{Event, EventKind};
use turnwise_model::script::HeapFight;

const FORECAST_TURNS: usize = 12;

pub fn event(event: &Event) -> String {
    use EventKind::*;
    let fields = match event.kind {
        FightBegan | RoundStarted | RoundEnded => String::new(),
        FightOver(outcome) => format!(" {} {:?}", Optional(outcome.winner), outcome.reason),
        Scored { fighter, score } => format!(" {fighter} {score}"),
        CameUp(id) | Skipped(id) | Fell(id) | Revived(id) | Left(id) | TurnStarted(id)
        | TurnResumed(id) => format!(" {id}"),
        Joined {
            fighter,
            next_round: flag,
        }
        | TurnPutOff {
            fighter,
            holding: flag,
        } => format!(" {fighter} {}", u8::from(flag)),
        TurnEnded { fighter, reason } => format!(" {fighter} {reason:?}"),
        EffectPulsed { tag, bearer } | SaveDue { tag, bearer } => format!(" {tag} {bearer}"),
        EffectExpired {
            tag,
            bearer,
            reason,
        } => format!(" {tag} {bearer} {reason:?}"),
        SaveRolled {
            tag,
            bearer,
            roll,
            target,
            success,
        } => format!(" {tag} {bearer} {roll} {target} {}", u8::from(success)),
        DeckShuffled(reason) => format!(" {reason:?}"),
        kind => panic!("the format has no line for {kind:?}"),
    };
    let debug = format!("{:?}", event.kind);
    let name = debug.split(['(', ' ']).next().unwrap_or_default();
    format!("event {} {name}{fields}", event.round)
}

pub fn look(fight: &HeapFight) -> Vec<String> {
    let turns = fight.forecast().take(FORECAST_TURNS);
    let turns = turns.map(|turn| format!("{}:{}", turn.fighter, turn.round));
    let mut lines = vec![
        format!("phase {:?} {}", fight.phase(), fight.round()),
        list("up", fight.up()),
        list("order", fight.order()),
        list("ranking", fight.ranking()),
        list("forecast", turns),
    ];
    lines.extend(fight.fighters().map(|fighter| {
        let (id, score, standing) = (fighter.id, fighter.score, fighter.standing);
        let may_act = u8::from(fight.may_act(id).is_ok());
        let may_wait = u8::from(fight.may_wait(id).is_ok());
        format!("fighter {id} {score} {standing:?} {may_act} {may_wait}")
    }));
    let effects = fight.effects();
    lines.extend(effects.map(|e| format!("effect {} {} {}", e.tag, e.bearer, e.count)));
    lines
}
