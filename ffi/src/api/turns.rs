//! Taking turns, waiting and holding

use super::*;

/// Opens a turn, or resumes a paused one. It does nothing to an active turn.
///
/// Send it with a fighter's first order under `TW_START_ON_ORDER`, to pick who takes a team's go,
/// or to take a turn early. Apply the effects that pulse, then carry out the order only if
/// `tw_may_act` still gives `TW_OK`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_start_turn(fight: *mut TwFight, id: TwFighterId) -> TwStatus {
    command(
        handle!(fight),
        |fight, host| Ok(fight.start_turn(id, host)?),
    )
}

/// Ends a fighter's turn, opening it first if need be.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_end_turn(fight: *mut TwFight, id: TwFighterId) -> TwStatus {
    if let Ok(block) = handle!(fight).open()
        && block.end_usual_turn(id)
    {
        return TW_OK;
    }
    unsafe { end_round_or_any_turn(fight, id) }
}

#[inline(never)]
unsafe fn end_round_or_any_turn(fight: *mut TwFight, id: TwFighterId) -> TwStatus {
    if let Ok(block) = handle!(fight).open()
        && block.end_usual_round(id)
    {
        return TW_OK;
    }
    unsafe { end_any_turn(fight, id) }
}

#[inline(never)]
unsafe fn end_any_turn(fight: *mut TwFight, id: TwFighterId) -> TwStatus {
    command(handle!(fight), |fight, host| {
        Ok(fight.end_unusual_turn(id, host)?)
    })
}

/// Ends the turn of everyone who is still to act at this fighter's place.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_end_group(fight: *mut TwFight, id: TwFighterId) -> TwStatus {
    command(handle!(fight), |fight, host| Ok(fight.end_group(id, host)?))
}

/// Ends a turn unused, and carries a hold into the next round. There the fighter may `tw_resume`
/// before its place comes, as its one turn of that round.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_end_holding(fight: *mut TwFight, id: TwFighterId) -> TwStatus {
    command(handle!(fight), |fight, host| {
        Ok(fight.end_holding(id, host)?)
    })
}

/// The status that `tw_end_holding` would give.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_may_end_holding(fight: *const TwFight, id: TwFighterId) -> TwStatus {
    may(handle!(fight), |fight| Ok(fight.may_end_holding(id)?))
}

/// The status that `tw_start_turn`, `tw_end_turn` and `tw_end_group` would give.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_may_act(fight: *const TwFight, id: TwFighterId) -> TwStatus {
    may(handle!(fight), |fight| Ok(fight.may_act(id)?))
}

/// Pauses a turn until the end of the round, behind earlier waiters. Each turn may be put off
/// once, and only if someone is left to act after it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_wait(fight: *mut TwFight, id: TwFighterId) -> TwStatus {
    command(handle!(fight), |fight, host| Ok(fight.wait(id, host)?))
}

/// Waits, with the right to cut in by `tw_resume`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_hold(fight: *mut TwFight, id: TwFighterId) -> TwStatus {
    command(handle!(fight), |fight, host| Ok(fight.hold(id, host)?))
}

/// The status that `tw_wait` and `tw_hold` would give.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_may_wait(fight: *const TwFight, id: TwFighterId) -> TwStatus {
    may(handle!(fight), |fight| Ok(fight.may_wait(id)?))
}

/// Pauses a turn until directly after the place of `other`, who must be still to act and not ahead.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_wait_behind(
    fight: *mut TwFight,
    id: TwFighterId,
    other: TwFighterId,
) -> TwStatus {
    command(handle!(fight), |fight, host| {
        Ok(fight.wait_behind(id, other, host)?)
    })
}

/// The status that `tw_wait_behind` would give.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_may_wait_behind(
    fight: *const TwFight,
    id: TwFighterId,
    other: TwFighterId,
) -> TwStatus {
    may(
        handle!(fight),
        |fight| Ok(fight.may_wait_behind(id, other)?),
    )
}

/// Puts a holder ahead of whoever is up, and makes its turn active. The interrupted turn goes on
/// afterwards.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_resume(fight: *mut TwFight, id: TwFighterId) -> TwStatus {
    command(handle!(fight), |fight, host| Ok(fight.resume(id, host)?))
}

/// The status that `tw_resume` would give.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_may_resume(fight: *const TwFight, id: TwFighterId) -> TwStatus {
    may(handle!(fight), |fight| Ok(fight.may_resume(id)?))
}
