//! Queries
//!
//! Queries change nothing, and still answer once the fight is over.

use super::*;
use crate::codes::{Coded, team_code};
use turnwise_core::{FightIn, Outcome};

/// The phase.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_phase(fight: *const TwFight, phase: *mut TwPhase) -> TwStatus {
    query(handle!(fight), out!(phase), |fight| {
        Ok(fight.phase().code())
    })
}

/// The round; 0 before the first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_round(fight: *const TwFight, round: *mut u32) -> TwStatus {
    query(handle!(fight), out!(round), |fight| Ok(fight.round()))
}

/// Where play waits for `tw_advance`, or `TW_BOUNDARY_NONE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_paused_at(
    fight: *const TwFight,
    boundary: *mut TwBoundary,
) -> TwStatus {
    query(handle!(fight), out!(boundary), |fight| {
        Ok(fight.paused_at().map_or(TW_BOUNDARY_NONE, Coded::code))
    })
}

/// The team whose go it is, while you are to pick one of those who are `tw_up`; else `TW_NO_PICK`.
/// It is `TW_NO_TEAM` for those with no team, and when anyone may be picked.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_picking(fight: *const TwFight, team: *mut TwTeamId) -> TwStatus {
    query(handle!(fight), out!(team), |fight| {
        Ok(team_code(fight.picking().ok_or(Failure(TW_NO_PICK))?.team))
    })
}

/// How a fight ended.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
pub struct TwOutcome {
    /// The winning team, or `TW_NO_TEAM` for a draw.
    pub winner: TwTeamId,
    /// Why it ended.
    pub reason: TwOutcomeReason,
    /// Room for later releases.
    pub reserved: [u8; 8],
}

/// How the fight ended, or `TW_NO_OUTCOME` while it has not.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_outcome(fight: *const TwFight, outcome: *mut TwOutcome) -> TwStatus {
    query(handle!(fight), out!(outcome), |fight| {
        fight
            .outcome()
            .map(TwOutcome::new)
            .ok_or(Failure(TW_NO_OUTCOME))
    })
}

/// Lists whose turn it is: one fighter, the members of a group who are still to act, or those who
/// may be picked. The list is empty exactly when the fight is paused or not running.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_up(
    fight: *const TwFight,
    ids: *mut TwFighterId,
    capacity: u32,
    count: *mut u32,
) -> TwStatus {
    // Hosts ask this every turn, and the answer is nearly always one fighter.
    if let Ok(block) = handle!(fight).open()
        && is_usable(ids)
        && is_usable(count)
        && capacity != 0
        && let Some(id) = block.fight().only_one_up()
    {
        unsafe { (ids.write(id), count.write(1)) };
        return TW_OK;
    }
    unsafe { list_up(fight, ids, capacity, count) }
}

/// It takes the arguments as they came, so that `tw_up` need keep none of them.
#[inline(never)]
unsafe fn list_up(
    fight: *const TwFight,
    ids: *mut TwFighterId,
    capacity: u32,
    count: *mut u32,
) -> TwStatus {
    with_block(handle!(fight), |block| {
        let fight = block.fight();
        list!(ids, capacity, count).put_all(|| fight.up(), fight.capacity())
    })
}

/// Lists those still to act in this round, each once, from whoever is up. Before the fight, it is
/// round 1. Under a gauge, it is those who have earned a turn.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_order(
    fight: *const TwFight,
    ids: *mut TwFighterId,
    capacity: u32,
    count: *mut u32,
) -> TwStatus {
    with_block(handle!(fight), |block| {
        let fight = block.fight();
        list!(ids, capacity, count).put_all(|| fight.order(), fight.capacity())
    })
}

/// Lists the whole roster by current score, whoever has acted or fallen.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_ranking(
    fight: *const TwFight,
    ids: *mut TwFighterId,
    capacity: u32,
    count: *mut u32,
) -> TwStatus {
    with_block(handle!(fight), |block| {
        let fight = block.fight();
        list!(ids, capacity, count).put_all(|| fight.ranking(), fight.capacity())
    })
}

/// A turn to come.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
pub struct TwTurn {
    /// Whose it is.
    pub fighter: TwFighterId,
    /// The round that it is in.
    pub round: u32,
    /// Why it is owed.
    pub kind: TwTurnKind,
    /// Under a gauge, the `tw_time` at which it comes; otherwise 0.
    pub time: f64,
}

/// The turn bar: the next `capacity` turns, from whoever is up, if everyone just ends their turn.
/// It has every kind of turn, leaves out the skipped, looks through pauses, and supposes that the
/// first of a team is picked. There are fewer where the fight would end, or where a roll or a save
/// not yet made would decide.
///
/// It calls no hook and leaves the fight as it is, but it plays in a spare part of the block, so
/// for threads it counts as a change.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_forecast(
    fight: *mut TwFight,
    turns: *mut TwTurn,
    capacity: u32,
    count: *mut u32,
) -> TwStatus {
    with_block(handle!(fight), |block| {
        list!(turns, capacity, count).put_some(|| {
            let forecast = FightIn::attach(block.copy_to_scratch()).into_forecast();
            forecast.map(|turn| TwTurn {
                fighter: turn.fighter,
                round: turn.round,
                kind: turn.kind.code(),
                time: turn.time.to_f64(),
            })
        })
    })
}

/// The cards that are still to be drawn.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_pile(fight: *const TwFight, cards: *mut TwCardSet) -> TwStatus {
    query(handle!(fight), out!(cards), |fight| Ok(fight.pile().bits()))
}

/// The cards that wait for the next shuffle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_discards(fight: *const TwFight, cards: *mut TwCardSet) -> TwStatus {
    query(handle!(fight), out!(cards), |fight| {
        Ok(fight.discards().bits())
    })
}

/// The settings, with the strictness as it is now. `size` is `sizeof *rules`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_rules(
    fight: *const TwFight,
    size: u32,
    rules: *mut TwRules,
) -> TwStatus {
    with_block(handle!(fight), |block| {
        let answer = TwRules::new(block.fight().rules());
        unsafe { answer.write_to(size, rules) }
    })
}

/// How many fighters the roster can hold.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_capacity(fight: *const TwFight, capacity: *mut u32) -> TwStatus {
    query(handle!(fight), out!(capacity), |fight| {
        Ok(fight.capacity() as u32)
    })
}

/// How many effects can be in force.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_effect_capacity(fight: *const TwFight, capacity: *mut u32) -> TwStatus {
    query(handle!(fight), out!(capacity), |fight| {
        Ok(fight.effect_capacity() as u32)
    })
}

/// How many extra turns the fight has room for.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_turn_capacity(fight: *const TwFight, capacity: *mut u32) -> TwStatus {
    query(handle!(fight), out!(capacity), |fight| {
        Ok(fight.turn_capacity() as u32)
    })
}

impl TwOutcome {
    #[inline]
    pub(crate) fn new(outcome: Outcome) -> Self {
        Self {
            winner: team_code(outcome.winner),
            reason: outcome.reason.code(),
            reserved: [0; 8],
        }
    }
}
