//! Statuses

#![allow(
    missing_docs,
    reason = "the header gives each status its message as a comment"
)]

use core::ffi::{CStr, c_char};
use turnwise_core::{LoadError, Refusal, RulesError};

/// What a call came to. On anything but `TW_OK`, it changed nothing and wrote no output.
///
/// 1 to 9 are empty answers, 10 to 99 mistakes in the call, 100 to 199 commands that the rules
/// refuse, 200 to 299 bad settings, and 300 to 399 bad saves. Later releases may add to each range.
/// 90 to 99 are kept for the bindings of other languages.
pub type TwStatus = u32;
pub const TW_OK: TwStatus = 0;
pub const TW_NO_EVENT: TwStatus = 1;
pub const TW_NO_OUTCOME: TwStatus = 2;
pub const TW_ERROR_NULL_POINTER: TwStatus = 10;
pub const TW_ERROR_MISALIGNED: TwStatus = 11;
pub const TW_ERROR_BUFFER_TOO_SMALL: TwStatus = 12;
pub const TW_ERROR_NOT_INITIALISED: TwStatus = 13;
pub const TW_ERROR_IN_HOOK: TwStatus = 14;
pub const TW_ERROR_BAD_ENUM: TwStatus = 15;
pub const TW_ERROR_BAD_STRUCT_SIZE: TwStatus = 16;
pub const TW_ERROR_BAD_CARD: TwStatus = 17;
pub const TW_ERROR_EVENTS_FULL: TwStatus = 18;
pub const TW_ERROR_NOT_A_SNAPSHOT: TwStatus = 19;
pub const TW_ERROR_OTHER_CAPACITY: TwStatus = 20;
pub const TW_ERROR_BAD_SCORE: TwStatus = 21;
pub const TW_ERROR_UNKNOWN: TwStatus = 22;

pub const TW_REFUSED_FIGHT_OVER: TwStatus = 100;
pub const TW_REFUSED_NOT_BEGUN: TwStatus = 101;
pub const TW_REFUSED_ALREADY_BEGUN: TwStatus = 102;
pub const TW_REFUSED_UNKNOWN_FIGHTER: TwStatus = 103;
pub const TW_REFUSED_HAS_LEFT: TwStatus = 104;
pub const TW_REFUSED_HAS_FALLEN: TwStatus = 105;
pub const TW_REFUSED_NOT_FALLEN: TwStatus = 106;
pub const TW_REFUSED_NAMED_TWICE: TwStatus = 107;
pub const TW_REFUSED_NOBODY_NAMED: TwStatus = 108;
pub const TW_REFUSED_ALREADY_JOINED: TwStatus = 109;
pub const TW_REFUSED_REJOIN_TOO_SOON: TwStatus = 110;
pub const TW_REFUSED_ROSTER_FULL: TwStatus = 111;
pub const TW_REFUSED_GROUP_OF_OTHER_TEAM: TwStatus = 112;
pub const TW_REFUSED_RESERVED_ID: TwStatus = 113;
pub const TW_REFUSED_NOT_THEIR_TURN: TwStatus = 114;
pub const TW_REFUSED_ALREADY_ACTED: TwStatus = 115;
pub const TW_REFUSED_SITS_OUT: TwStatus = 116;
pub const TW_REFUSED_ALREADY_PUT_OFF: TwStatus = 117;
pub const TW_REFUSED_NOBODY_TO_WAIT_FOR: TwStatus = 118;
pub const TW_REFUSED_OTHER_NOT_TO_ACT: TwStatus = 119;
pub const TW_REFUSED_OTHER_IS_AHEAD: TwStatus = 120;
pub const TW_REFUSED_BESIDE_ITSELF: TwStatus = 121;
pub const TW_REFUSED_NOT_HOLDING: TwStatus = 122;
pub const TW_REFUSED_BAD_SPEED: TwStatus = 123;
pub const TW_REFUSED_BAD_SCORE: TwStatus = 124;
pub const TW_REFUSED_BAD_TIEBREAK: TwStatus = 125;
pub const TW_REFUSED_BAD_DRAWS: TwStatus = 126;
pub const TW_REFUSED_CARD_IN_DICE_FIGHT: TwStatus = 127;
pub const TW_REFUSED_NUMBER_IN_CARD_FIGHT: TwStatus = 128;
pub const TW_REFUSED_CARD_NOT_IN_DECK: TwStatus = 129;
pub const TW_REFUSED_CARD_IN_HAND: TwStatus = 130;
pub const TW_REFUSED_TAG_IN_USE: TwStatus = 131;
pub const TW_REFUSED_UNKNOWN_TAG: TwStatus = 132;
pub const TW_REFUSED_EFFECTS_FULL: TwStatus = 133;
pub const TW_REFUSED_BAD_COUNT: TwStatus = 134;

pub const TW_RULES_BAD_CAPACITY: TwStatus = 200;
pub const TW_RULES_BAD_EFFECT_CAPACITY: TwStatus = 201;
pub const TW_RULES_BAD_ROLL_RANGE: TwStatus = 202;
pub const TW_RULES_BAD_MAX_ROUNDS: TwStatus = 203;
pub const TW_RULES_BAD_SCORE_BOUNDS: TwStatus = 204;
pub const TW_RULES_EMPTY_DECK: TwStatus = 205;

pub const TW_LOAD_NOT_A_SAVE: TwStatus = 300;
pub const TW_LOAD_CUT_SHORT: TwStatus = 301;
pub const TW_LOAD_ALTERED: TwStatus = 302;
pub const TW_LOAD_NEWER_VERSION: TwStatus = 303;
pub const TW_LOAD_TOO_MANY_FIGHTERS: TwStatus = 304;
pub const TW_LOAD_TOO_MANY_EFFECTS: TwStatus = 305;
pub const TW_LOAD_IMPOSSIBLE: TwStatus = 306;

/// A status in English. The text is never null, and lasts as long as the library is loaded.
#[unsafe(no_mangle)]
pub extern "C" fn tw_status_message(status: TwStatus) -> *const c_char {
    message(status).as_ptr()
}

pub(crate) fn message(status: TwStatus) -> &'static CStr {
    match status {
        TW_OK => c"success",
        TW_NO_EVENT => c"no event is waiting",
        TW_NO_OUTCOME => c"the fight is not over, so it has no outcome",
        TW_ERROR_NULL_POINTER => c"a pointer is null",
        TW_ERROR_MISALIGNED => c"a pointer is not aligned for its type",
        TW_ERROR_BUFFER_TOO_SMALL => c"a buffer or block is too small",
        TW_ERROR_NOT_INITIALISED => c"the block holds no fight: call tw_init first",
        TW_ERROR_IN_HOOK => c"a fight cannot be used from inside one of its hooks",
        TW_ERROR_BAD_ENUM => c"a value is none of the constants of its type",
        TW_ERROR_BAD_STRUCT_SIZE => c"a struct's size is wrong: fill it with its defaults function, and use a library as new as the header",
        TW_ERROR_BAD_CARD => c"that is no card: cards are numbered 0 to 53, and written like AS, 10H, 2C, JR or JB",
        TW_ERROR_EVENTS_FULL => c"too many events are unread: poll them, discard them or switch them off",
        TW_ERROR_NOT_A_SNAPSHOT => c"this is not a snapshot made by this build of the library",
        TW_ERROR_OTHER_CAPACITY => c"that fight or snapshot has other capacities; use a save to change them",
        TW_ERROR_BAD_SCORE => c"that is no score that a fight can give",
        TW_ERROR_UNKNOWN => c"the library has no status for this failure, which is a bug in it",
        _ => message_of(Refusal::ALL, status, Refusal::c_message)
            .or_else(|| message_of(RulesError::ALL, status, RulesError::c_message))
            .or_else(|| message_of(LoadError::ALL, status, LoadError::c_message))
            .unwrap_or(c"this status is not known to this version of the library"),
    }
}

fn message_of<E: Copy + Into<Failure>>(
    all: &[E],
    status: TwStatus,
    text: fn(E) -> &'static CStr,
) -> Option<&'static CStr> {
    let mut reasons = all.iter().copied();
    reasons.find(|&reason| reason.into().0 == status).map(text)
}

/// Any status but `TW_OK`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Failure(pub(crate) TwStatus);

#[inline(always)]
pub(crate) fn status(call: impl FnOnce() -> Result<(), Failure>) -> TwStatus {
    match call() {
        Ok(()) => TW_OK,
        Err(Failure(status)) => status,
    }
}

impl From<Refusal> for Failure {
    fn from(reason: Refusal) -> Self {
        Self(match reason {
            Refusal::FightOver => TW_REFUSED_FIGHT_OVER,
            Refusal::NotBegun => TW_REFUSED_NOT_BEGUN,
            Refusal::AlreadyBegun => TW_REFUSED_ALREADY_BEGUN,
            Refusal::UnknownFighter => TW_REFUSED_UNKNOWN_FIGHTER,
            Refusal::HasLeft => TW_REFUSED_HAS_LEFT,
            Refusal::HasFallen => TW_REFUSED_HAS_FALLEN,
            Refusal::NotFallen => TW_REFUSED_NOT_FALLEN,
            Refusal::NamedTwice => TW_REFUSED_NAMED_TWICE,
            Refusal::NobodyNamed => TW_REFUSED_NOBODY_NAMED,
            Refusal::AlreadyJoined => TW_REFUSED_ALREADY_JOINED,
            Refusal::RejoinTooSoon => TW_REFUSED_REJOIN_TOO_SOON,
            Refusal::RosterFull => TW_REFUSED_ROSTER_FULL,
            Refusal::GroupOfOtherTeam => TW_REFUSED_GROUP_OF_OTHER_TEAM,
            Refusal::ReservedId => TW_REFUSED_RESERVED_ID,
            Refusal::NotTheirTurn => TW_REFUSED_NOT_THEIR_TURN,
            Refusal::AlreadyActed => TW_REFUSED_ALREADY_ACTED,
            Refusal::SitsOut => TW_REFUSED_SITS_OUT,
            Refusal::AlreadyPutOff => TW_REFUSED_ALREADY_PUT_OFF,
            Refusal::NobodyToWaitFor => TW_REFUSED_NOBODY_TO_WAIT_FOR,
            Refusal::OtherNotToAct => TW_REFUSED_OTHER_NOT_TO_ACT,
            Refusal::OtherIsAhead => TW_REFUSED_OTHER_IS_AHEAD,
            Refusal::BesideItself => TW_REFUSED_BESIDE_ITSELF,
            Refusal::NotHolding => TW_REFUSED_NOT_HOLDING,
            Refusal::BadSpeed => TW_REFUSED_BAD_SPEED,
            Refusal::BadScore => TW_REFUSED_BAD_SCORE,
            Refusal::BadTiebreak => TW_REFUSED_BAD_TIEBREAK,
            Refusal::BadDraws => TW_REFUSED_BAD_DRAWS,
            Refusal::CardInDiceFight => TW_REFUSED_CARD_IN_DICE_FIGHT,
            Refusal::NumberInCardFight => TW_REFUSED_NUMBER_IN_CARD_FIGHT,
            Refusal::CardNotInDeck => TW_REFUSED_CARD_NOT_IN_DECK,
            Refusal::CardInHand => TW_REFUSED_CARD_IN_HAND,
            Refusal::TagInUse => TW_REFUSED_TAG_IN_USE,
            Refusal::UnknownTag => TW_REFUSED_UNKNOWN_TAG,
            Refusal::EffectsFull => TW_REFUSED_EFFECTS_FULL,
            Refusal::BadCount => TW_REFUSED_BAD_COUNT,
            _ => TW_ERROR_UNKNOWN,
        })
    }
}

impl From<RulesError> for Failure {
    fn from(reason: RulesError) -> Self {
        Self(match reason {
            RulesError::BadCapacity => TW_RULES_BAD_CAPACITY,
            RulesError::BadEffectCapacity => TW_RULES_BAD_EFFECT_CAPACITY,
            RulesError::BadRollRange => TW_RULES_BAD_ROLL_RANGE,
            RulesError::BadMaxRounds => TW_RULES_BAD_MAX_ROUNDS,
            RulesError::BadScoreBounds => TW_RULES_BAD_SCORE_BOUNDS,
            RulesError::EmptyDeck => TW_RULES_EMPTY_DECK,
            _ => TW_ERROR_UNKNOWN,
        })
    }
}

impl From<LoadError> for Failure {
    fn from(reason: LoadError) -> Self {
        Self(match reason {
            LoadError::NotASave => TW_LOAD_NOT_A_SAVE,
            LoadError::CutShort => TW_LOAD_CUT_SHORT,
            LoadError::Altered => TW_LOAD_ALTERED,
            LoadError::NewerVersion => TW_LOAD_NEWER_VERSION,
            LoadError::TooManyFighters => TW_LOAD_TOO_MANY_FIGHTERS,
            LoadError::TooManyEffects => TW_LOAD_TOO_MANY_EFFECTS,
            LoadError::Impossible => TW_LOAD_IMPOSSIBLE,
            _ => TW_ERROR_UNKNOWN,
        })
    }
}
