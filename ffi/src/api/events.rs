//! Events
//!
//! A command adds what happened to the fight's queue, and you poll it afterwards. You may answer an
//! event with further commands at once; their events come after those that already wait.
//!
//! No event is ever lost. The queue holds twice `tw_max_events`, and while more than half of it is
//! unread, commands give `TW_ERROR_EVENTS_FULL`. Only polling, `tw_discard_events` and `tw_init`
//! take events out of it.

use super::*;
use crate::block::{Block, with_block};
use crate::codes::Coded;
use crate::layout::Layout;
use crate::pointers::{Out, check, check_array};
use turnwise_core::{Event, EventKind, max_events};

/// What happened, and which fields of `TwEvent` tell more. Skip any kind that you do not know.
pub type TwEventKind = u32;
/// The fight began.
pub const TW_EVENT_FIGHT_BEGAN: TwEventKind = 1;
/// The fight ended, with a `winner` and a `TwOutcomeReason`. No event follows.
pub const TW_EVENT_FIGHT_OVER: TwEventKind = 2;
/// A round started.
pub const TW_EVENT_ROUND_STARTED: TwEventKind = 3;
/// A round ended, with nobody left to act.
pub const TW_EVENT_ROUND_ENDED: TwEventKind = 4;
/// `fighter` joined; see `next_round`.
pub const TW_EVENT_JOINED: TwEventKind = 5;
/// `fighter` was given `score`.
pub const TW_EVENT_SCORED: TwEventKind = 6;
/// The scorer's answer for `fighter` was no valid number, so dice were rolled instead.
pub const TW_EVENT_SCORE_REFUSED: TwEventKind = 7;
/// `fighter` came to the head of the order, or came back to it.
pub const TW_EVENT_CAME_UP: TwEventKind = 8;
/// Play passed `fighter`, who is surprised or fell this round before its turn.
pub const TW_EVENT_SKIPPED: TwEventKind = 9;
/// `fighter` fell.
pub const TW_EVENT_FELL: TwEventKind = 10;
/// `fighter` was revived.
pub const TW_EVENT_REVIVED: TwEventKind = 11;
/// `fighter` left, or gave way to a newcomer.
pub const TW_EVENT_LEFT: TwEventKind = 12;
/// The turn of `fighter` opened. This happens at most once for each fighter in a round.
pub const TW_EVENT_TURN_STARTED: TwEventKind = 13;
/// `fighter` put off its turn; see `holding`.
pub const TW_EVENT_TURN_PUT_OFF: TwEventKind = 14;
/// The turn that `fighter` put off became active again.
pub const TW_EVENT_TURN_RESUMED: TwEventKind = 15;
/// The turn of `fighter` ended, for a `TwEndReason`. Every start has its end.
pub const TW_EVENT_TURN_ENDED: TwEventKind = 16;
/// The effect `tag` pulsed on `fighter`.
pub const TW_EVENT_EFFECT_PULSED: TwEventKind = 17;
/// The effect `tag` on `fighter` ended, for a `TwExpiryReason`.
pub const TW_EVENT_EFFECT_EXPIRED: TwEventKind = 18;
/// You should make a saving throw for `fighter`, and clear `tag` if it succeeds.
pub const TW_EVENT_SAVE_DUE: TwEventKind = 19;
/// The engine made a saving throw for `fighter` against `tag`; see `roll`, `target` and `success`.
pub const TW_EVENT_SAVE_ROLLED: TwEventKind = 20;
/// The deck was shuffled, for a `TwShuffleReason`.
pub const TW_EVENT_DECK_SHUFFLED: TwEventKind = 21;

/// Why a fight ended.
pub type TwOutcomeReason = u32;
/// Only the winner has living fighters.
pub const TW_OUTCOME_REASON_LAST_TEAM: TwOutcomeReason = 0;
/// No team has living fighters.
pub const TW_OUTCOME_REASON_NOBODY_LEFT: TwOutcomeReason = 1;
/// The last round ended.
pub const TW_OUTCOME_REASON_ROUND_LIMIT: TwOutcomeReason = 2;
/// You stopped it.
pub const TW_OUTCOME_REASON_STOPPED: TwOutcomeReason = 3;

/// Why a turn ended.
pub type TwEndReason = u32;
/// You ended it.
pub const TW_END_REASON_FINISHED: TwEndReason = 0;
/// It went unused, and the hold is carried into the next round.
pub const TW_END_REASON_HELD: TwEndReason = 1;
/// The fighter fell.
pub const TW_END_REASON_FELL: TwEndReason = 2;
/// The fighter left.
pub const TW_END_REASON_LEFT: TwEndReason = 3;
/// The fight ended.
pub const TW_END_REASON_FIGHT_OVER: TwEndReason = 4;

/// Why an effect ended.
pub type TwExpiryReason = u32;
/// Its time ran out.
pub const TW_EXPIRY_REASON_TIME_UP: TwExpiryReason = 0;
/// Its last turn was put off.
pub const TW_EXPIRY_REASON_WAITED: TwExpiryReason = 1;
/// The bearer made the save.
pub const TW_EXPIRY_REASON_SAVED: TwExpiryReason = 2;
/// You cleared it.
pub const TW_EXPIRY_REASON_CLEARED: TwExpiryReason = 3;
/// Its bearer, or the fighter who timed it, left.
pub const TW_EXPIRY_REASON_LEFT: TwExpiryReason = 4;

/// Why the deck was shuffled.
pub type TwShuffleReason = u32;
/// A joker was drawn in the last round.
pub const TW_SHUFFLE_REASON_JOKER: TwShuffleReason = 0;
/// The pile ran out.
pub const TW_SHUFFLE_REASON_PILE_EMPTY: TwShuffleReason = 1;
/// Every card was in a hand, so a fresh deck was opened.
pub const TW_SHUFFLE_REASON_FRESH_DECK: TwShuffleReason = 2;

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
    /// Why, in the type that the kind names.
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
    pub reserved: [u8; 11],
}

/// Takes the oldest unread event, or gives `TW_NO_EVENT`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_poll_event(fight: *mut TwFight, event: *mut TwEvent) -> TwStatus {
    status(|| {
        let (queue, base) = Block::open(fight)?.queue();
        match queue.pop(base, check(event)?.cast_mut(), 1) {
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
        let block = Block::open(fight)?;
        let (events, count) = (check_array(events, capacity)?.cast_mut(), Out::new(count)?);
        let (queue, base) = block.queue();
        count.put(queue.pop(base, events, capacity))
    })
}

/// How many events are unread.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_event_count(fight: *const TwFight, count: *mut u32) -> TwStatus {
    with_block(fight, |block| {
        Out::new(count)?.put(block.queue_state().len())
    })
}

/// Throws the unread events away.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_discard_events(fight: *mut TwFight) -> TwStatus {
    with_block(fight, |block| {
        block.queue().0.clear();
        Ok(())
    })
}

/// Switches events off, for a search or a host that only queries, or on again. While they are off,
/// commands report nothing and never give `TW_ERROR_EVENTS_FULL`. Unread events stay.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_set_events_enabled(fight: *mut TwFight, enabled: TwBool) -> TwStatus {
    with_block(fight, |block| {
        block.queue().0.set_enabled(enabled != 0);
        Ok(())
    })
}

/// The most events that one command can report: 6 * `capacity` + 5 * `effect_capacity` + 16.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_max_events(
    capacity: u32,
    effect_capacity: u32,
    count: *mut u32,
) -> TwStatus {
    status(|| {
        let layout = Layout::new(capacity, effect_capacity)?;
        Out::new(count)?.put(max_events(layout.capacity(), layout.effect_capacity()) as u32)
    })
}

impl TwEvent {
    #[inline(always)]
    #[rustfmt::skip]
    pub(crate) fn new(event: Event) -> Self {
        use EventKind::*;
        let of = |kind, fighter| Self { kind, round: event.round, fighter, ..Self::default() };
        match event.kind {
            FightBegan => of(TW_EVENT_FIGHT_BEGAN, 0),
            FightOver(outcome) => {
                let TwOutcome { winner, reason, .. } = TwOutcome::new(outcome);
                Self { winner, reason, ..of(TW_EVENT_FIGHT_OVER, 0) }
            }
            RoundStarted => of(TW_EVENT_ROUND_STARTED, 0),
            RoundEnded => of(TW_EVENT_ROUND_ENDED, 0),
            Joined { fighter, next_round } =>
                Self { next_round: next_round.into(), ..of(TW_EVENT_JOINED, fighter) },
            Scored { fighter, score } =>
                Self { score: TwScore::new(score), ..of(TW_EVENT_SCORED, fighter) },
            ScoreRefused(fighter) => of(TW_EVENT_SCORE_REFUSED, fighter),
            CameUp(fighter) => of(TW_EVENT_CAME_UP, fighter),
            Skipped(fighter) => of(TW_EVENT_SKIPPED, fighter),
            Fell(fighter) => of(TW_EVENT_FELL, fighter),
            Revived(fighter) => of(TW_EVENT_REVIVED, fighter),
            Left(fighter) => of(TW_EVENT_LEFT, fighter),
            TurnStarted(fighter) => of(TW_EVENT_TURN_STARTED, fighter),
            TurnPutOff { fighter, holding } =>
                Self { holding: holding.into(), ..of(TW_EVENT_TURN_PUT_OFF, fighter) },
            TurnResumed(fighter) => of(TW_EVENT_TURN_RESUMED, fighter),
            TurnEnded { fighter, reason } =>
                Self { reason: reason.code(), ..of(TW_EVENT_TURN_ENDED, fighter) },
            EffectPulsed { tag, bearer } => Self { tag, ..of(TW_EVENT_EFFECT_PULSED, bearer) },
            EffectExpired { tag, bearer, reason } =>
                Self { tag, reason: reason.code(), ..of(TW_EVENT_EFFECT_EXPIRED, bearer) },
            SaveDue { tag, bearer } => Self { tag, ..of(TW_EVENT_SAVE_DUE, bearer) },
            SaveRolled { tag, bearer, roll, target, success } => {
                let success = success.into();
                Self { tag, roll, target, success, ..of(TW_EVENT_SAVE_ROLLED, bearer) }
            }
            DeckShuffled(reason) => Self { reason: reason.code(), ..of(TW_EVENT_DECK_SHUFFLED, 0) },
            _ => of(0, 0),
        }
    }
}
