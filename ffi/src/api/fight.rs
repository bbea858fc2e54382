//! Making, beginning, advancing and stopping a fight

use super::*;
use crate::block::Block;
use crate::codes::{Coded, team_of};
use crate::layout::{ALIGN, Layout};

/// A fight: a block of your memory that `tw_init` has prepared. It needs no tearing down.
///
/// Between calls you may move or copy the whole block, to any address that is aligned. The copy is
/// a fight of its own, with the same hooks and unread events.
pub struct TwFight {
    _opaque: [u8; 0],
}

/// The bytes that a fight needs, to hold `capacity` fighters and `effect_capacity` effects. Most
/// of them are its event queue. The answer may differ between releases, so always ask.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_fight_size(
    capacity: u32,
    effect_capacity: u32,
    size: *mut u32,
) -> TwStatus {
    unsafe { tw_fight_size_with_turns(capacity, effect_capacity, 0, size) }
}

/// `tw_fight_size`, for `tw_init_with_turns`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_fight_size_with_turns(
    capacity: u32,
    effect_capacity: u32,
    turn_capacity: u32,
    size: *mut u32,
) -> TwStatus {
    let layout = Layout::new(capacity, effect_capacity, turn_capacity);
    status(|| out!(size).fill(|| Ok(Block::size(&layout?))))
}

/// The alignment that a fight needs. `malloc` gives enough.
#[unsafe(no_mangle)]
pub extern "C" fn tw_fight_align() -> u32 {
    ALIGN as u32
}

/// Makes an empty fight in the `size` bytes at `fight`, with no hooks and with events on.
///
/// It never reads the block, which may hold anything. So it is the one call that cannot notice a
/// running hook: a hook must not initialise its own fight, any more than free it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_init(
    fight: *mut TwFight,
    size: u32,
    capacity: u32,
    effect_capacity: u32,
    rules: *const TwRules,
) -> TwStatus {
    unsafe { tw_init_with_turns(fight, size, capacity, effect_capacity, 0, rules) }
}

/// `tw_init`, with room for `turn_capacity` extra turns. A granted turn takes one until it is over,
/// and a fighter with several `turns` takes one for each but its first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_init_with_turns(
    fight: *mut TwFight,
    size: u32,
    capacity: u32,
    effect_capacity: u32,
    turn_capacity: u32,
    rules: *const TwRules,
) -> TwStatus {
    status(|| {
        let layout = Layout::new(capacity, effect_capacity, turn_capacity)?;
        unsafe { Block::create(fight, size, layout, true, TwRules::read(rules)?) }
    })
}

/// `tw_fight_size`, for `tw_init_without_events`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_fight_size_without_events(
    capacity: u32,
    effect_capacity: u32,
    turn_capacity: u32,
    size: *mut u32,
) -> TwStatus {
    let layout = Layout::new(capacity, effect_capacity, turn_capacity);
    status(|| out!(size).fill(|| Ok(Block::queue_at(&layout?))))
}

/// `tw_init_with_turns`, for a much smaller fight that has no event queue, such as a search keeps
/// at each depth. Its events are off for good. `tw_copy` works between the two kinds.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_init_without_events(
    fight: *mut TwFight,
    size: u32,
    capacity: u32,
    effect_capacity: u32,
    turn_capacity: u32,
    rules: *const TwRules,
) -> TwStatus {
    status(|| {
        let layout = Layout::new(capacity, effect_capacity, turn_capacity)?;
        unsafe { Block::create(fight, size, layout, false, TwRules::read(rules)?) }
    })
}

/// Begins round 1. With fewer than two teams, the fight is over at once.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_begin(fight: *mut TwFight) -> TwStatus {
    command(handle!(fight), |fight, host| Ok(fight.begin(host)?))
}

/// The status that `tw_begin` would give.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_may_begin(fight: *const TwFight) -> TwStatus {
    may(handle!(fight), |fight| Ok(fight.may_begin()?))
}

/// Takes paused play on to the next boundary, or until someone is up.
///
/// Under `TW_ADVANCE_HOST`, play pauses after each turn, and as each round ends and starts, so that
/// you can answer what happened before the next turn opens. While it is paused, nobody is up.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_advance(fight: *mut TwFight) -> TwStatus {
    command(handle!(fight), |fight, host| Ok(fight.advance(host)?))
}

/// The status that `tw_advance` would give.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_may_advance(fight: *const TwFight) -> TwStatus {
    may(handle!(fight), |fight| Ok(fight.may_advance()?))
}

/// Ends a running fight with this winner, or with `TW_NO_TEAM` as a draw.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_stop(fight: *mut TwFight, winner: TwTeamId) -> TwStatus {
    command(handle!(fight), |fight, host| {
        Ok(fight.stop(team_of(winner), host)?)
    })
}

/// The status that `tw_stop` would give.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_may_stop(fight: *const TwFight) -> TwStatus {
    may(handle!(fight), |fight| Ok(fight.may_stop()?))
}

/// Changes who may act, before the fight or during it. It reports no event.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_set_strictness(
    fight: *mut TwFight,
    strictness: TwStrictness,
) -> TwStatus {
    command(handle!(fight), |fight, _| {
        Ok(fight.set_strictness(Coded::from_code(strictness)?)?)
    })
}

/// The status that `tw_set_strictness` would give, with a strictness that suits the settings.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_may_set_strictness(fight: *const TwFight) -> TwStatus {
    may(handle!(fight), |fight| Ok(fight.may_set_strictness()?))
}
