//! Events
//!
//! A command adds what happened to the fight's queue, and you poll it afterwards. You may answer an
//! event with further commands at once; their events come after those that already wait.
//!
//! No event is ever lost. The queue holds twice `tw_max_events_with_turns`, and while more than
//! half of it is unread, commands give `TW_ERROR_EVENTS_FULL`. Only polling, `tw_discard_events`
//! and `tw_init` take events out of it.

use super::*;
use crate::codes::Coded;
use crate::layout::Layout;
use crate::queue::Queue;
use turnwise_core::{Event, max_events_with_turns};

/// One thing that happened. Fields that its kind does not use are all zero.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
pub struct TwEvent {
    /// What happened.
    pub kind: TwEventKind,
    /// The round in which it happened; 0 before the first.
    pub round: u32,
    /// To whom. For an effect, this is its bearer.
    pub fighter: TwFighterId,
    /// Which effect.
    pub tag: TwEffectTag,
    /// The new score.
    pub score: TwScore,
    /// Why or where, in the type that the kind names.
    pub reason: u32,
    /// The winning team, or `TW_NO_TEAM` for a draw.
    pub winner: TwTeamId,
    /// Whether the fighter joined mid-round and first acts in the next.
    pub next_round: TwBool,
    /// Whether the fighter may cut in.
    pub holding: TwBool,
    /// The d20 of a saving throw.
    pub roll: u8,
    /// The number to reach.
    pub target: u8,
    /// Whether the roll reached it.
    pub success: TwBool,
    /// Room for later releases.
    pub reserved: [u8; 3],
    /// Which team, or `TW_NO_TEAM`.
    pub team: TwTeamId,
    /// The kind of the turn that it is about.
    pub turn_kind: TwTurnKind,
}

/// Takes the oldest unread event, or gives `TW_NO_EVENT`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_poll_event(fight: *mut TwFight, event: *mut TwEvent) -> TwStatus {
    status(|| {
        let (block, event) = (handle!(fight).open()?, check(event)?.cast_mut());
        match unsafe { block.poll(event, 1) } {
            0 => Err(Failure(TW_NO_EVENT)),
            _ => Ok(()),
        }
    })
}

/// Takes up to `capacity` of the oldest unread events, and leaves the rest. `count` may come to 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_poll_events(
    fight: *mut TwFight,
    events: *mut TwEvent,
    capacity: u32,
    count: *mut u32,
) -> TwStatus {
    status(|| {
        let block = handle!(fight).open()?;
        let events = check_array(events, capacity)?.cast_mut();
        out!(count).fill(|| Ok(unsafe { block.poll(events, capacity) }))
    })
}

/// How many events are unread.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_event_count(fight: *const TwFight, count: *mut u32) -> TwStatus {
    with_block(handle!(fight), |block| {
        out!(count).put(block.queue_state().len())
    })
}

/// Throws the unread events away.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_discard_events(fight: *mut TwFight) -> TwStatus {
    with_block(handle!(fight), |block| {
        block.change_queue(Queue::clear);
        Ok(())
    })
}

/// Switches events off, for a search or a host that only queries, or on again. While they are off,
/// commands report nothing and never give `TW_ERROR_EVENTS_FULL`. Unread events stay.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_set_events_enabled(fight: *mut TwFight, enabled: TwBool) -> TwStatus {
    with_block(handle!(fight), |block| {
        block.change_queue(|queue| queue.set_enabled(enabled != 0))
    })
}

/// The most events that one command can report, in a fight with no room for extra turns:
/// 6 * `capacity` + 5 * `effect_capacity` + 16.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_max_events(
    capacity: u32,
    effect_capacity: u32,
    count: *mut u32,
) -> TwStatus {
    unsafe { tw_max_events_with_turns(capacity, effect_capacity, 0, count) }
}

/// `tw_max_events`, for a fight of any turn capacity.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_max_events_with_turns(
    capacity: u32,
    effect_capacity: u32,
    turn_capacity: u32,
    count: *mut u32,
) -> TwStatus {
    status(|| {
        let layout = Layout::new(capacity, effect_capacity, turn_capacity)?;
        out!(count).put(layout.measure(max_events_with_turns))
    })
}

impl TwEvent {
    /// What every kind of event tells.
    #[inline(always)]
    pub(crate) fn common(event: Event) -> Self {
        Self {
            round: event.round,
            turn_kind: event.turn_kind.code(),
            ..Self::default()
        }
    }
}
