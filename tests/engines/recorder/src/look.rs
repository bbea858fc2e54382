//! The answer to `look`.

use crate::recording::HeapFight;
use crate::words::{Words, words};

const FORECAST_TURNS: usize = 12;

pub fn look(fight: &HeapFight) -> Vec<String> {
    let turns = Vec::from_iter(fight.forecast().take(FORECAST_TURNS));
    let go = fight.picking();
    let mut lines = vec![
        words![
            "phase",
            fight.phase(),
            fight.round(),
            fight.time(),
            fight.paused_at()
        ],
        words!["picking", go.is_some(), go.and_then(|go| go.team)],
        words!["up", Vec::from_iter(fight.up())],
        words!["order", Vec::from_iter(fight.order())],
        words!["ranking", Vec::from_iter(fight.ranking())],
        words!["forecast", turns],
    ];
    for it in fight.fighters() {
        let may = [fight.may_act(it.id).is_ok(), fight.may_wait(it.id).is_ok()];
        let turns = words![it.turn_kind, it.turns_left, it.turns, it.step];
        let state = words![it.team, it.down, it.speed, it.base_speed];
        lines.push(words![
            "fighter",
            it.id,
            it.score,
            it.standing,
            may,
            turns,
            state
        ]);
    }
    for it in fight.effects() {
        let speed = it.speed.unwrap_or_default();
        lines.push(words![
            "effect", it.tag, it.bearer, it.count, it.skips, speed
        ]);
    }
    lines
}
