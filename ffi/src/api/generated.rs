// Generated from ffi/names/templates/abi.rs.jinja by `cargo run -p turnwise-names`. Do not edit.

use super::{Failure, TwEvent, TwOutcome, TwScore, TwStatus};
use crate::codes::{Coded, team_code};
use core::ffi::CStr;
use turnwise_core::*;

/// Success.
pub const TW_OK: TwStatus = 0;
/// No event is waiting.
pub const TW_NO_EVENT: TwStatus = 1;
/// The fight is not over, so it has no outcome.
pub const TW_NO_OUTCOME: TwStatus = 2;
/// No pick is due.
pub const TW_NO_PICK: TwStatus = 3;
/// A pointer is null.
pub const TW_ERROR_NULL_POINTER: TwStatus = 10;
/// A pointer is not aligned for its type.
pub const TW_ERROR_MISALIGNED: TwStatus = 11;
/// A buffer or block is too small.
pub const TW_ERROR_BUFFER_TOO_SMALL: TwStatus = 12;
/// The block holds no fight: call tw_init first.
pub const TW_ERROR_NOT_INITIALISED: TwStatus = 13;
/// A fight cannot be used from inside one of its hooks.
pub const TW_ERROR_IN_HOOK: TwStatus = 14;
/// A value is none of the constants of its type.
pub const TW_ERROR_BAD_ENUM: TwStatus = 15;
/// A struct's size is wrong: fill it with its defaults function, and use a library as new as the
/// header.
pub const TW_ERROR_BAD_STRUCT_SIZE: TwStatus = 16;
/// That is no card: cards are numbered 0 to 53, and written like AS, 10H, 2C, JR or JB.
pub const TW_ERROR_BAD_CARD: TwStatus = 17;
/// Too many events are unread: poll them, discard them or switch them off.
pub const TW_ERROR_EVENTS_FULL: TwStatus = 18;
/// This is not a snapshot made by this build of the library.
pub const TW_ERROR_NOT_A_SNAPSHOT: TwStatus = 19;
/// That fight or snapshot has other capacities; use a save to change them.
pub const TW_ERROR_OTHER_CAPACITY: TwStatus = 20;
/// That is no score that a fight can give.
pub const TW_ERROR_BAD_SCORE: TwStatus = 21;
/// The library has no status for this failure, which is a bug in it.
pub const TW_ERROR_UNKNOWN: TwStatus = 22;
/// The fight was made without room for events, so they cannot be switched on.
pub const TW_ERROR_NO_EVENT_QUEUE: TwStatus = 23;
/// The fight is over.
pub const TW_REFUSED_FIGHT_OVER: TwStatus = 100;
/// The fight has not begun.
pub const TW_REFUSED_NOT_BEGUN: TwStatus = 101;
/// The fight has already begun.
pub const TW_REFUSED_ALREADY_BEGUN: TwStatus = 102;
/// No such fighter is on the roster.
pub const TW_REFUSED_UNKNOWN_FIGHTER: TwStatus = 103;
/// That fighter has left the fight.
pub const TW_REFUSED_HAS_LEFT: TwStatus = 104;
/// That fighter has fallen.
pub const TW_REFUSED_HAS_FALLEN: TwStatus = 105;
/// Only a fallen fighter can be revived.
pub const TW_REFUSED_NOT_FALLEN: TwStatus = 106;
/// The same fighter is named twice.
pub const TW_REFUSED_NAMED_TWICE: TwStatus = 107;
/// No fighter is named.
pub const TW_REFUSED_NOBODY_NAMED: TwStatus = 108;
/// A fighter with that id is already in the fight.
pub const TW_REFUSED_ALREADY_JOINED: TwStatus = 109;
/// That id fell or left this round, and cannot join until the next.
pub const TW_REFUSED_REJOIN_TOO_SOON: TwStatus = 110;
/// The roster is full; a slot opens in the round after a fighter falls or leaves.
pub const TW_REFUSED_ROSTER_FULL: TwStatus = 111;
/// That group belongs to another team.
pub const TW_REFUSED_GROUP_OF_OTHER_TEAM: TwStatus = 112;
/// 4294967295 is reserved, and cannot name a team or a group.
pub const TW_REFUSED_RESERVED_ID: TwStatus = 113;
/// It is not that fighter's turn.
pub const TW_REFUSED_NOT_THEIR_TURN: TwStatus = 114;
/// That fighter has already had its turn this round.
pub const TW_REFUSED_ALREADY_ACTED: TwStatus = 115;
/// That fighter sits this round out: it is surprised, or its place has passed.
pub const TW_REFUSED_SITS_OUT: TwStatus = 116;
/// That fighter has already waited or held this round.
pub const TW_REFUSED_ALREADY_PUT_OFF: TwStatus = 117;
/// Nobody is left to act after that fighter.
pub const TW_REFUSED_NOBODY_TO_WAIT_FOR: TwStatus = 118;
/// The fighter to wait behind is not still to act this round.
pub const TW_REFUSED_OTHER_NOT_TO_ACT: TwStatus = 119;
/// The fighter to wait behind is already ahead.
pub const TW_REFUSED_OTHER_IS_AHEAD: TwStatus = 120;
/// A fighter cannot be placed beside itself or moved beside its own group.
pub const TW_REFUSED_BESIDE_ITSELF: TwStatus = 121;
/// That fighter is not holding.
pub const TW_REFUSED_NOT_HOLDING: TwStatus = 122;
/// A speed must be a finite number from -1,000,000 to 1,000,000.
pub const TW_REFUSED_BAD_SPEED: TwStatus = 123;
/// A score must be a finite number from -1,000,000 to 1,000,000.
pub const TW_REFUSED_BAD_SCORE: TwStatus = 124;
/// A tie-breaker must be a finite number from -1,000,000 to 1,000,000.
pub const TW_REFUSED_BAD_TIEBREAK: TwStatus = 125;
/// Best-of and worst-of take 1 to 16 draws.
pub const TW_REFUSED_BAD_DRAWS: TwStatus = 126;
/// This fight is not scored with cards, so a roll must be a number.
pub const TW_REFUSED_CARD_IN_DICE_FIGHT: TwStatus = 127;
/// This fight is scored with cards, so a roll must be a card.
pub const TW_REFUSED_NUMBER_IN_CARD_FIGHT: TwStatus = 128;
/// That card was left out of the deck.
pub const TW_REFUSED_CARD_NOT_IN_DECK: TwStatus = 129;
/// That card is in another fighter's hand.
pub const TW_REFUSED_CARD_IN_HAND: TwStatus = 130;
/// An effect with that tag is already in force.
pub const TW_REFUSED_TAG_IN_USE: TwStatus = 131;
/// No effect with that tag is in force.
pub const TW_REFUSED_UNKNOWN_TAG: TwStatus = 132;
/// The fight has no room for another effect.
pub const TW_REFUSED_EFFECTS_FULL: TwStatus = 133;
/// A count of 0 means the end of a turn that is open now, and there is none.
pub const TW_REFUSED_BAD_COUNT: TwStatus = 134;
/// Play is paused until the host advances it.
pub const TW_REFUSED_PAUSED: TwStatus = 135;
/// Play is not paused; it pauses only between turns, under advance=host.
pub const TW_REFUSED_NOT_PAUSED: TwStatus = 136;
/// That could leave nobody to act, so it needs advance=host.
pub const TW_REFUSED_NEEDS_HOST_ADVANCE: TwStatus = 137;
/// The round has ended; a turn can be granted once the next has started.
pub const TW_REFUSED_ROUND_IS_OVER: TwStatus = 138;
/// The fight has no room for another extra turn; raise turn-capacity.
pub const TW_REFUSED_TURNS_FULL: TwStatus = 139;
/// That fighter has been granted all the turns that max-turns allows in a round.
pub const TW_REFUSED_TOO_MANY_GRANTS: TwStatus = 140;
/// A fighter's turns in a round must be from 1 to max-turns.
pub const TW_REFUSED_BAD_TURNS: TwStatus = 141;
/// A step must be a finite number from 0 to 1,000,000.
pub const TW_REFUSED_BAD_STEP: TwStatus = 142;
/// A member of a group cannot have several turns, or an effect that changes its speed.
pub const TW_REFUSED_IN_GROUP: TwStatus = 143;
/// A quiet turn cannot be put off.
pub const TW_REFUSED_QUIET_TURN: TwStatus = 144;
/// A granted turn cannot be ended holding, or at a cost.
pub const TW_REFUSED_GRANTED_TURN: TwStatus = 145;
/// An effect makes that fighter skip its turn.
pub const TW_REFUSED_LOSES_TURN: TwStatus = 146;
/// That fighter is already down.
pub const TW_REFUSED_ALREADY_DOWN: TwStatus = 147;
/// An effect that skips or changes speed can move play on, so add it with add_effect_with.
pub const TW_REFUSED_NEEDS_HOST_ARGUMENT: TwStatus = 148;
/// Sides and pick need strictness=strict.
pub const TW_REFUSED_NEEDS_STRICT: TwStatus = 149;
/// Costs, shifts and time need schedule=gauge.
pub const TW_REFUSED_NEEDS_GAUGE: TwStatus = 150;
/// Waits, holds, moves, groups, several turns and surprise need schedule=rounds.
pub const TW_REFUSED_NOT_UNDER_GAUGE: TwStatus = 151;
/// Under a gauge, a speed must be at least 0.001.
pub const TW_REFUSED_SPEED_NOT_POSITIVE: TwStatus = 152;
/// A cost must be a finite number from 0.001 to 1,000,000.
pub const TW_REFUSED_BAD_COST: TwStatus = 153;
/// A shift must be a finite number from -1,000,000 to 1,000,000.
pub const TW_REFUSED_BAD_SHIFT: TwStatus = 154;
/// The time that passes must be a whole number of ticks, from 0 to 1,000,000.
pub const TW_REFUSED_BAD_TIME: TwStatus = 155;
/// The capacity must be 2 to 8,192 fighters.
pub const TW_RULES_BAD_CAPACITY: TwStatus = 200;
/// The effect capacity must be at most 8,192.
pub const TW_RULES_BAD_EFFECT_CAPACITY: TwStatus = 201;
/// Rolls must lie from -100,000 to 100,000, with roll-min at most roll-range.
pub const TW_RULES_BAD_ROLL_RANGE: TwStatus = 202;
/// Max-rounds must be 1 to 1,000,000.
pub const TW_RULES_BAD_MAX_ROUNDS: TwStatus = 203;
/// Score bounds must be finite numbers from -1,000,000 to 1,000,000, with score-min at most
/// score-max.
pub const TW_RULES_BAD_SCORE_BOUNDS: TwStatus = 204;
/// The deck must hold at least one card.
pub const TW_RULES_EMPTY_DECK: TwStatus = 205;
/// The turn capacity must be at most 8,192.
pub const TW_RULES_BAD_TURN_CAPACITY: TwStatus = 206;
/// Max-turns must be 1 to 10,000.
pub const TW_RULES_BAD_MAX_TURNS: TwStatus = 207;
/// Gauge, tick and round-length must be finite numbers from 0.001 to 1,000,000.
pub const TW_RULES_BAD_GAUGE: TwStatus = 208;
/// Gauge, tick and round-length need schedule=gauge.
pub const TW_RULES_GAUGE_SETTING_IN_ROUNDS: TwStatus = 209;
/// A gauge orders turns by time, so scoring, reroll, first, score-min, score-max, ties, waiters,
/// resort, sides and pick must keep their defaults.
pub const TW_RULES_ROUND_SETTING_IN_GAUGE: TwStatus = 210;
/// A round of fixed length may hold no turn, so round-length needs advance=host.
pub const TW_RULES_ROUND_LENGTH_NEEDS_HOST: TwStatus = 211;
/// Sides and pick decide who may act, so they need strictness=strict.
pub const TW_RULES_SIDES_NEED_STRICT: TwStatus = 212;
/// Pick=anyone ignores teams, so it needs sides=off.
pub const TW_RULES_PICK_ANYONE_WITH_SIDES: TwStatus = 213;
/// Sides and pick decide which team goes next, so they cannot go with ties=alternate.
pub const TW_RULES_ALTERNATE_TIES_WITH_SIDES: TwStatus = 214;
/// This is not a Turnwise save.
pub const TW_LOAD_NOT_A_SAVE: TwStatus = 300;
/// The save is cut short.
pub const TW_LOAD_CUT_SHORT: TwStatus = 301;
/// The save was altered: its checksum or length does not match.
pub const TW_LOAD_ALTERED: TwStatus = 302;
/// The save was made by a newer version of Turnwise.
pub const TW_LOAD_NEWER_VERSION: TwStatus = 303;
/// The save holds more fighters than this fight's capacity.
pub const TW_LOAD_TOO_MANY_FIGHTERS: TwStatus = 304;
/// The save holds more effects than this fight's effect capacity.
pub const TW_LOAD_TOO_MANY_EFFECTS: TwStatus = 305;
/// The save describes a fight that the rules do not allow.
pub const TW_LOAD_IMPOSSIBLE: TwStatus = 306;
/// The save holds more extra turns than this fight's turn capacity.
pub const TW_LOAD_TOO_MANY_TURNS: TwStatus = 307;

pub(crate) const MESSAGES: &[(TwStatus, &CStr)] = &[
    (TW_OK, c"success"),
    (TW_NO_EVENT, c"no event is waiting"),
    (TW_NO_OUTCOME, c"the fight is not over, so it has no outcome"),
    (TW_NO_PICK, c"no pick is due"),
    (TW_ERROR_NULL_POINTER, c"a pointer is null"),
    (TW_ERROR_MISALIGNED, c"a pointer is not aligned for its type"),
    (TW_ERROR_BUFFER_TOO_SMALL, c"a buffer or block is too small"),
    (TW_ERROR_NOT_INITIALISED, c"the block holds no fight: call tw_init first"),
    (TW_ERROR_IN_HOOK, c"a fight cannot be used from inside one of its hooks"),
    (TW_ERROR_BAD_ENUM, c"a value is none of the constants of its type"),
    (TW_ERROR_BAD_STRUCT_SIZE, c"a struct's size is wrong: fill it with its defaults function, and use a library as new as the header"),
    (TW_ERROR_BAD_CARD, c"that is no card: cards are numbered 0 to 53, and written like AS, 10H, 2C, JR or JB"),
    (TW_ERROR_EVENTS_FULL, c"too many events are unread: poll them, discard them or switch them off"),
    (TW_ERROR_NOT_A_SNAPSHOT, c"this is not a snapshot made by this build of the library"),
    (TW_ERROR_OTHER_CAPACITY, c"that fight or snapshot has other capacities; use a save to change them"),
    (TW_ERROR_BAD_SCORE, c"that is no score that a fight can give"),
    (TW_ERROR_UNKNOWN, c"the library has no status for this failure, which is a bug in it"),
    (TW_ERROR_NO_EVENT_QUEUE, c"the fight was made without room for events, so they cannot be switched on"),
    (TW_REFUSED_FIGHT_OVER, Refusal::FightOver.c_message()),
    (TW_REFUSED_NOT_BEGUN, Refusal::NotBegun.c_message()),
    (TW_REFUSED_ALREADY_BEGUN, Refusal::AlreadyBegun.c_message()),
    (TW_REFUSED_UNKNOWN_FIGHTER, Refusal::UnknownFighter.c_message()),
    (TW_REFUSED_HAS_LEFT, Refusal::HasLeft.c_message()),
    (TW_REFUSED_HAS_FALLEN, Refusal::HasFallen.c_message()),
    (TW_REFUSED_NOT_FALLEN, Refusal::NotFallen.c_message()),
    (TW_REFUSED_NAMED_TWICE, Refusal::NamedTwice.c_message()),
    (TW_REFUSED_NOBODY_NAMED, Refusal::NobodyNamed.c_message()),
    (TW_REFUSED_ALREADY_JOINED, Refusal::AlreadyJoined.c_message()),
    (TW_REFUSED_REJOIN_TOO_SOON, Refusal::RejoinTooSoon.c_message()),
    (TW_REFUSED_ROSTER_FULL, Refusal::RosterFull.c_message()),
    (TW_REFUSED_GROUP_OF_OTHER_TEAM, Refusal::GroupOfOtherTeam.c_message()),
    (TW_REFUSED_RESERVED_ID, Refusal::ReservedId.c_message()),
    (TW_REFUSED_NOT_THEIR_TURN, Refusal::NotTheirTurn.c_message()),
    (TW_REFUSED_ALREADY_ACTED, Refusal::AlreadyActed.c_message()),
    (TW_REFUSED_SITS_OUT, Refusal::SitsOut.c_message()),
    (TW_REFUSED_ALREADY_PUT_OFF, Refusal::AlreadyPutOff.c_message()),
    (TW_REFUSED_NOBODY_TO_WAIT_FOR, Refusal::NobodyToWaitFor.c_message()),
    (TW_REFUSED_OTHER_NOT_TO_ACT, Refusal::OtherNotToAct.c_message()),
    (TW_REFUSED_OTHER_IS_AHEAD, Refusal::OtherIsAhead.c_message()),
    (TW_REFUSED_BESIDE_ITSELF, Refusal::BesideItself.c_message()),
    (TW_REFUSED_NOT_HOLDING, Refusal::NotHolding.c_message()),
    (TW_REFUSED_BAD_SPEED, Refusal::BadSpeed.c_message()),
    (TW_REFUSED_BAD_SCORE, Refusal::BadScore.c_message()),
    (TW_REFUSED_BAD_TIEBREAK, Refusal::BadTiebreak.c_message()),
    (TW_REFUSED_BAD_DRAWS, Refusal::BadDraws.c_message()),
    (TW_REFUSED_CARD_IN_DICE_FIGHT, Refusal::CardInDiceFight.c_message()),
    (TW_REFUSED_NUMBER_IN_CARD_FIGHT, Refusal::NumberInCardFight.c_message()),
    (TW_REFUSED_CARD_NOT_IN_DECK, Refusal::CardNotInDeck.c_message()),
    (TW_REFUSED_CARD_IN_HAND, Refusal::CardInHand.c_message()),
    (TW_REFUSED_TAG_IN_USE, Refusal::TagInUse.c_message()),
    (TW_REFUSED_UNKNOWN_TAG, Refusal::UnknownTag.c_message()),
    (TW_REFUSED_EFFECTS_FULL, Refusal::EffectsFull.c_message()),
    (TW_REFUSED_BAD_COUNT, Refusal::BadCount.c_message()),
    (TW_REFUSED_PAUSED, Refusal::Paused.c_message()),
    (TW_REFUSED_NOT_PAUSED, Refusal::NotPaused.c_message()),
    (TW_REFUSED_NEEDS_HOST_ADVANCE, Refusal::NeedsHostAdvance.c_message()),
    (TW_REFUSED_ROUND_IS_OVER, Refusal::RoundIsOver.c_message()),
    (TW_REFUSED_TURNS_FULL, Refusal::TurnsFull.c_message()),
    (TW_REFUSED_TOO_MANY_GRANTS, Refusal::TooManyGrants.c_message()),
    (TW_REFUSED_BAD_TURNS, Refusal::BadTurns.c_message()),
    (TW_REFUSED_BAD_STEP, Refusal::BadStep.c_message()),
    (TW_REFUSED_IN_GROUP, Refusal::InGroup.c_message()),
    (TW_REFUSED_QUIET_TURN, Refusal::QuietTurn.c_message()),
    (TW_REFUSED_GRANTED_TURN, Refusal::GrantedTurn.c_message()),
    (TW_REFUSED_LOSES_TURN, Refusal::LosesTurn.c_message()),
    (TW_REFUSED_ALREADY_DOWN, Refusal::AlreadyDown.c_message()),
    (TW_REFUSED_NEEDS_HOST_ARGUMENT, Refusal::NeedsHostArgument.c_message()),
    (TW_REFUSED_NEEDS_STRICT, Refusal::NeedsStrict.c_message()),
    (TW_REFUSED_NEEDS_GAUGE, Refusal::NeedsGauge.c_message()),
    (TW_REFUSED_NOT_UNDER_GAUGE, Refusal::NotUnderGauge.c_message()),
    (TW_REFUSED_SPEED_NOT_POSITIVE, Refusal::SpeedNotPositive.c_message()),
    (TW_REFUSED_BAD_COST, Refusal::BadCost.c_message()),
    (TW_REFUSED_BAD_SHIFT, Refusal::BadShift.c_message()),
    (TW_REFUSED_BAD_TIME, Refusal::BadTime.c_message()),
    (TW_RULES_BAD_CAPACITY, RulesError::BadCapacity.c_message()),
    (TW_RULES_BAD_EFFECT_CAPACITY, RulesError::BadEffectCapacity.c_message()),
    (TW_RULES_BAD_ROLL_RANGE, RulesError::BadRollRange.c_message()),
    (TW_RULES_BAD_MAX_ROUNDS, RulesError::BadMaxRounds.c_message()),
    (TW_RULES_BAD_SCORE_BOUNDS, RulesError::BadScoreBounds.c_message()),
    (TW_RULES_EMPTY_DECK, RulesError::EmptyDeck.c_message()),
    (TW_RULES_BAD_TURN_CAPACITY, RulesError::BadTurnCapacity.c_message()),
    (TW_RULES_BAD_MAX_TURNS, RulesError::BadMaxTurns.c_message()),
    (TW_RULES_BAD_GAUGE, RulesError::BadGauge.c_message()),
    (TW_RULES_GAUGE_SETTING_IN_ROUNDS, RulesError::GaugeSettingInRounds.c_message()),
    (TW_RULES_ROUND_SETTING_IN_GAUGE, RulesError::RoundSettingInGauge.c_message()),
    (TW_RULES_ROUND_LENGTH_NEEDS_HOST, RulesError::RoundLengthNeedsHost.c_message()),
    (TW_RULES_SIDES_NEED_STRICT, RulesError::SidesNeedStrict.c_message()),
    (TW_RULES_PICK_ANYONE_WITH_SIDES, RulesError::PickAnyoneWithSides.c_message()),
    (TW_RULES_ALTERNATE_TIES_WITH_SIDES, RulesError::AlternateTiesWithSides.c_message()),
    (TW_LOAD_NOT_A_SAVE, LoadError::NotASave.c_message()),
    (TW_LOAD_CUT_SHORT, LoadError::CutShort.c_message()),
    (TW_LOAD_ALTERED, LoadError::Altered.c_message()),
    (TW_LOAD_NEWER_VERSION, LoadError::NewerVersion.c_message()),
    (TW_LOAD_TOO_MANY_FIGHTERS, LoadError::TooManyFighters.c_message()),
    (TW_LOAD_TOO_MANY_EFFECTS, LoadError::TooManyEffects.c_message()),
    (TW_LOAD_IMPOSSIBLE, LoadError::Impossible.c_message()),
    (TW_LOAD_TOO_MANY_TURNS, LoadError::TooManyTurns.c_message()),
];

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
            Refusal::Paused => TW_REFUSED_PAUSED,
            Refusal::NotPaused => TW_REFUSED_NOT_PAUSED,
            Refusal::NeedsHostAdvance => TW_REFUSED_NEEDS_HOST_ADVANCE,
            Refusal::RoundIsOver => TW_REFUSED_ROUND_IS_OVER,
            Refusal::TurnsFull => TW_REFUSED_TURNS_FULL,
            Refusal::TooManyGrants => TW_REFUSED_TOO_MANY_GRANTS,
            Refusal::BadTurns => TW_REFUSED_BAD_TURNS,
            Refusal::BadStep => TW_REFUSED_BAD_STEP,
            Refusal::InGroup => TW_REFUSED_IN_GROUP,
            Refusal::QuietTurn => TW_REFUSED_QUIET_TURN,
            Refusal::GrantedTurn => TW_REFUSED_GRANTED_TURN,
            Refusal::LosesTurn => TW_REFUSED_LOSES_TURN,
            Refusal::AlreadyDown => TW_REFUSED_ALREADY_DOWN,
            Refusal::NeedsHostArgument => TW_REFUSED_NEEDS_HOST_ARGUMENT,
            Refusal::NeedsStrict => TW_REFUSED_NEEDS_STRICT,
            Refusal::NeedsGauge => TW_REFUSED_NEEDS_GAUGE,
            Refusal::NotUnderGauge => TW_REFUSED_NOT_UNDER_GAUGE,
            Refusal::SpeedNotPositive => TW_REFUSED_SPEED_NOT_POSITIVE,
            Refusal::BadCost => TW_REFUSED_BAD_COST,
            Refusal::BadShift => TW_REFUSED_BAD_SHIFT,
            Refusal::BadTime => TW_REFUSED_BAD_TIME,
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
            RulesError::BadTurnCapacity => TW_RULES_BAD_TURN_CAPACITY,
            RulesError::BadMaxTurns => TW_RULES_BAD_MAX_TURNS,
            RulesError::BadGauge => TW_RULES_BAD_GAUGE,
            RulesError::GaugeSettingInRounds => TW_RULES_GAUGE_SETTING_IN_ROUNDS,
            RulesError::RoundSettingInGauge => TW_RULES_ROUND_SETTING_IN_GAUGE,
            RulesError::RoundLengthNeedsHost => TW_RULES_ROUND_LENGTH_NEEDS_HOST,
            RulesError::SidesNeedStrict => TW_RULES_SIDES_NEED_STRICT,
            RulesError::PickAnyoneWithSides => TW_RULES_PICK_ANYONE_WITH_SIDES,
            RulesError::AlternateTiesWithSides => TW_RULES_ALTERNATE_TIES_WITH_SIDES,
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
            LoadError::TooManyTurns => TW_LOAD_TOO_MANY_TURNS,
            _ => TW_ERROR_UNKNOWN,
        })
    }
}

/// Who moves play on.
pub type TwAdvance = u32;
/// The engine, until someone is up.
pub const TW_ADVANCE_AUTO: TwAdvance = 0;
/// The game: play pauses at every boundary, until `tw_advance`.
pub const TW_ADVANCE_HOST: TwAdvance = 1;

impl Coded for Advance {
    #[inline]
    fn code(self) -> u32 {
        #[allow(unreachable_patterns, reason = "most of the enums are non-exhaustive")]
        match self {
            Self::Auto => TW_ADVANCE_AUTO,
            Self::Host => TW_ADVANCE_HOST,
            _ => u32::MAX,
        }
    }

    fn from_code(code: u32) -> Result<Self, Failure> {
        match code {
            TW_ADVANCE_AUTO => Ok(Self::Auto),
            TW_ADVANCE_HOST => Ok(Self::Host),
            _ => Err(Failure(TW_ERROR_BAD_ENUM)),
        }
    }
}

/// Where play pauses, in a fight that the game advances.
pub type TwBoundary = u32;
/// Play is not paused.
pub const TW_BOUNDARY_NONE: TwBoundary = 0;
/// Nobody is left to act at the place that was up.
pub const TW_BOUNDARY_AFTER_TURN: TwBoundary = 1;
/// Play has passed over a place, and that reported something.
pub const TW_BOUNDARY_AFTER_SKIP: TwBoundary = 2;
/// A round has ended. The round limit has yet to be judged.
pub const TW_BOUNDARY_ROUND_END: TwBoundary = 3;
/// A round has started, and no place in it has passed.
pub const TW_BOUNDARY_ROUND_START: TwBoundary = 4;

impl Coded for Boundary {
    #[inline]
    fn code(self) -> u32 {
        #[allow(unreachable_patterns, reason = "most of the enums are non-exhaustive")]
        match self {
            Self::AfterTurn => TW_BOUNDARY_AFTER_TURN,
            Self::AfterSkip => TW_BOUNDARY_AFTER_SKIP,
            Self::RoundEnd => TW_BOUNDARY_ROUND_END,
            Self::RoundStart => TW_BOUNDARY_ROUND_START,
            _ => u32::MAX,
        }
    }

    fn from_code(code: u32) -> Result<Self, Failure> {
        match code {
            TW_BOUNDARY_AFTER_TURN => Ok(Self::AfterTurn),
            TW_BOUNDARY_AFTER_SKIP => Ok(Self::AfterSkip),
            TW_BOUNDARY_ROUND_END => Ok(Self::RoundEnd),
            TW_BOUNDARY_ROUND_START => Ok(Self::RoundStart),
            _ => Err(Failure(TW_ERROR_BAD_ENUM)),
        }
    }
}

/// Why a turn ended.
pub type TwEndReason = u32;
/// The game ended it.
pub const TW_END_REASON_FINISHED: TwEndReason = 0;
/// It went unused, and the hold is carried into the next round.
pub const TW_END_REASON_HELD: TwEndReason = 1;
/// The fighter fell.
pub const TW_END_REASON_FELL: TwEndReason = 2;
/// The fighter left.
pub const TW_END_REASON_LEFT: TwEndReason = 3;
/// The fight ended.
pub const TW_END_REASON_FIGHT_OVER: TwEndReason = 4;
/// It was put off, and an effect that skips ended it in place of its resuming.
pub const TW_END_REASON_SKIPPED: TwEndReason = 5;

impl Coded for EndReason {
    #[inline]
    fn code(self) -> u32 {
        #[allow(unreachable_patterns, reason = "most of the enums are non-exhaustive")]
        match self {
            Self::Finished => TW_END_REASON_FINISHED,
            Self::Held => TW_END_REASON_HELD,
            Self::Fell => TW_END_REASON_FELL,
            Self::Left => TW_END_REASON_LEFT,
            Self::FightOver => TW_END_REASON_FIGHT_OVER,
            Self::Skipped => TW_END_REASON_SKIPPED,
            _ => u32::MAX,
        }
    }

    fn from_code(code: u32) -> Result<Self, Failure> {
        match code {
            TW_END_REASON_FINISHED => Ok(Self::Finished),
            TW_END_REASON_HELD => Ok(Self::Held),
            TW_END_REASON_FELL => Ok(Self::Fell),
            TW_END_REASON_LEFT => Ok(Self::Left),
            TW_END_REASON_FIGHT_OVER => Ok(Self::FightOver),
            TW_END_REASON_SKIPPED => Ok(Self::Skipped),
            _ => Err(Failure(TW_ERROR_BAD_ENUM)),
        }
    }
}

/// What ends the fight, besides the round limit and `tw_stop`.
pub type TwEnding = u32;
/// Fewer than two teams are left.
pub const TW_ENDING_AUTO: TwEnding = 0;
/// Nobody at all is left.
pub const TW_ENDING_HOST: TwEnding = 1;

impl Coded for Ending {
    #[inline]
    fn code(self) -> u32 {
        #[allow(unreachable_patterns, reason = "most of the enums are non-exhaustive")]
        match self {
            Self::Auto => TW_ENDING_AUTO,
            Self::Host => TW_ENDING_HOST,
            _ => u32::MAX,
        }
    }

    fn from_code(code: u32) -> Result<Self, Failure> {
        match code {
            TW_ENDING_AUTO => Ok(Self::Auto),
            TW_ENDING_HOST => Ok(Self::Host),
            _ => Err(Failure(TW_ERROR_BAD_ENUM)),
        }
    }
}

/// What happened, and which fields of `TwEvent` tell more. Skip any kind that you do not know.
pub type TwEventKind = u32;
/// The fight began.
pub const TW_EVENT_FIGHT_BEGAN: TwEventKind = 1;
/// The fight ended. No event follows. See `winner` and a `TwOutcomeReason` as `reason`.
pub const TW_EVENT_FIGHT_OVER: TwEventKind = 2;
/// A round started.
pub const TW_EVENT_ROUND_STARTED: TwEventKind = 3;
/// A round ended, with nobody left to act.
pub const TW_EVENT_ROUND_ENDED: TwEventKind = 4;
/// A fighter joined. See `fighter` and `next_round`.
pub const TW_EVENT_JOINED: TwEventKind = 5;
/// A fighter was scored. See `fighter` and `score`.
pub const TW_EVENT_SCORED: TwEventKind = 6;
/// The scorer's answer for this fighter was no valid number, so dice were rolled instead. See
/// `fighter`.
pub const TW_EVENT_SCORE_REFUSED: TwEventKind = 7;
/// A fighter came to the head of the order, or came back to it. See `fighter` and `turn_kind`.
pub const TW_EVENT_CAME_UP: TwEventKind = 8;
/// Play passed a fighter who is surprised, fell this round, or bears an effect that skips. See
/// `fighter` and `turn_kind`.
pub const TW_EVENT_SKIPPED: TwEventKind = 9;
/// A fighter fell. See `fighter`.
pub const TW_EVENT_FELL: TwEventKind = 10;
/// A fighter was revived. See `fighter`.
pub const TW_EVENT_REVIVED: TwEventKind = 11;
/// A fighter left, or gave way to a newcomer. See `fighter`.
pub const TW_EVENT_LEFT: TwEventKind = 12;
/// A turn opened. This happens once at most for each turn that is owed. See `fighter` and
/// `turn_kind`.
pub const TW_EVENT_TURN_STARTED: TwEventKind = 13;
/// A turn was put off. See `fighter`, `holding` and `turn_kind`.
pub const TW_EVENT_TURN_PUT_OFF: TwEventKind = 14;
/// A turn that was put off became active again. See `fighter` and `turn_kind`.
pub const TW_EVENT_TURN_RESUMED: TwEventKind = 15;
/// A turn ended. Every start has its end. See `fighter`, a `TwEndReason` as `reason` and
/// `turn_kind`.
pub const TW_EVENT_TURN_ENDED: TwEventKind = 16;
/// An effect pulsed. See `tag` and `fighter`.
pub const TW_EVENT_EFFECT_PULSED: TwEventKind = 17;
/// An effect ended. See `tag`, `fighter` and a `TwExpiryReason` as `reason`.
pub const TW_EVENT_EFFECT_EXPIRED: TwEventKind = 18;
/// The game should make a saving throw, and clear the effect if it succeeds. See `tag` and
/// `fighter`.
pub const TW_EVENT_SAVE_DUE: TwEventKind = 19;
/// The engine made a saving throw. See `tag`, `fighter`, `tw_roll`, `target` and `success`.
pub const TW_EVENT_SAVE_ROLLED: TwEventKind = 20;
/// The discards went back into the pile, or a fresh deck was opened. See a `TwShuffleReason` as
/// `reason`.
pub const TW_EVENT_DECK_SHUFFLED: TwEventKind = 21;
/// Play paused, until the game advances it. See a `TwBoundary` as `reason`.
pub const TW_EVENT_PAUSED: TwEventKind = 22;
/// A fighter was granted a turn. See `fighter` and `turn_kind`.
pub const TW_EVENT_GRANTED: TwEventKind = 23;
/// A fighter was put in a team. See `fighter` and `team`.
pub const TW_EVENT_TEAM_CHANGED: TwEventKind = 24;
/// A fighter went down: it has turns, but no longer holds the field. See `fighter`.
pub const TW_EVENT_DOWNED: TwEventKind = 25;
/// It is a team's go, and the game is to pick one of those who are up. No team is named for those
/// with none, or when anyone may be picked. See `team`.
pub const TW_EVENT_PICK_DUE: TwEventKind = 26;

/// Why an effect ended.
pub type TwExpiryReason = u32;
/// Its time ran out.
pub const TW_EXPIRY_REASON_TIME_UP: TwExpiryReason = 0;
/// Its last turn was put off.
pub const TW_EXPIRY_REASON_WAITED: TwExpiryReason = 1;
/// The bearer made the save.
pub const TW_EXPIRY_REASON_SAVED: TwExpiryReason = 2;
/// The game cleared it.
pub const TW_EXPIRY_REASON_CLEARED: TwExpiryReason = 3;
/// Its bearer, or the fighter who timed it, left.
pub const TW_EXPIRY_REASON_LEFT: TwExpiryReason = 4;

impl Coded for ExpiryReason {
    #[inline]
    fn code(self) -> u32 {
        #[allow(unreachable_patterns, reason = "most of the enums are non-exhaustive")]
        match self {
            Self::TimeUp => TW_EXPIRY_REASON_TIME_UP,
            Self::Waited => TW_EXPIRY_REASON_WAITED,
            Self::Saved => TW_EXPIRY_REASON_SAVED,
            Self::Cleared => TW_EXPIRY_REASON_CLEARED,
            Self::Left => TW_EXPIRY_REASON_LEFT,
            _ => u32::MAX,
        }
    }

    fn from_code(code: u32) -> Result<Self, Failure> {
        match code {
            TW_EXPIRY_REASON_TIME_UP => Ok(Self::TimeUp),
            TW_EXPIRY_REASON_WAITED => Ok(Self::Waited),
            TW_EXPIRY_REASON_SAVED => Ok(Self::Saved),
            TW_EXPIRY_REASON_CLEARED => Ok(Self::Cleared),
            TW_EXPIRY_REASON_LEFT => Ok(Self::Left),
            _ => Err(Failure(TW_ERROR_BAD_ENUM)),
        }
    }
}

/// Which scores act first.
pub type TwFirst = u32;
/// The highest.
pub const TW_FIRST_HIGH: TwFirst = 0;
/// The lowest.
pub const TW_FIRST_LOW: TwFirst = 1;

impl Coded for First {
    #[inline]
    fn code(self) -> u32 {
        #[allow(unreachable_patterns, reason = "most of the enums are non-exhaustive")]
        match self {
            Self::High => TW_FIRST_HIGH,
            Self::Low => TW_FIRST_LOW,
            _ => u32::MAX,
        }
    }

    fn from_code(code: u32) -> Result<Self, Failure> {
        match code {
            TW_FIRST_HIGH => Ok(Self::High),
            TW_FIRST_LOW => Ok(Self::Low),
            _ => Err(Failure(TW_ERROR_BAD_ENUM)),
        }
    }
}

/// Which of several draws counts.
pub type TwKeep = u32;
/// The one that acts first.
pub const TW_KEEP_BEST: TwKeep = 0;
/// The one that acts last, or a joker.
pub const TW_KEEP_WORST: TwKeep = 1;

/// One of the two moments of every whole turn, taken or passed over.
pub type TwMoment = u32;
/// Neither.
pub const TW_MOMENT_NONE: TwMoment = 0;
/// Its turn opens, or play passes its place.
pub const TW_MOMENT_START: TwMoment = 1;
/// Its turn ends, or play passes its place.
pub const TW_MOMENT_END: TwMoment = 2;

impl Coded for Moment {
    #[inline]
    fn code(self) -> u32 {
        #[allow(unreachable_patterns, reason = "most of the enums are non-exhaustive")]
        match self {
            Self::Start => TW_MOMENT_START,
            Self::End => TW_MOMENT_END,
            _ => u32::MAX,
        }
    }

    fn from_code(code: u32) -> Result<Self, Failure> {
        match code {
            TW_MOMENT_START => Ok(Self::Start),
            TW_MOMENT_END => Ok(Self::End),
            _ => Err(Failure(TW_ERROR_BAD_ENUM)),
        }
    }
}

/// Why a fight ended.
pub type TwOutcomeReason = u32;
/// Only the winner has living fighters.
pub const TW_OUTCOME_REASON_LAST_TEAM: TwOutcomeReason = 0;
/// No team has living fighters.
pub const TW_OUTCOME_REASON_NOBODY_LEFT: TwOutcomeReason = 1;
/// The last round ended.
pub const TW_OUTCOME_REASON_ROUND_LIMIT: TwOutcomeReason = 2;
/// The game stopped it.
pub const TW_OUTCOME_REASON_STOPPED: TwOutcomeReason = 3;
/// Time would have passed 10^15.
pub const TW_OUTCOME_REASON_TIME_LIMIT: TwOutcomeReason = 4;

impl Coded for OutcomeReason {
    #[inline]
    fn code(self) -> u32 {
        #[allow(unreachable_patterns, reason = "most of the enums are non-exhaustive")]
        match self {
            Self::LastTeam => TW_OUTCOME_REASON_LAST_TEAM,
            Self::NobodyLeft => TW_OUTCOME_REASON_NOBODY_LEFT,
            Self::RoundLimit => TW_OUTCOME_REASON_ROUND_LIMIT,
            Self::Stopped => TW_OUTCOME_REASON_STOPPED,
            Self::TimeLimit => TW_OUTCOME_REASON_TIME_LIMIT,
            _ => u32::MAX,
        }
    }

    fn from_code(code: u32) -> Result<Self, Failure> {
        match code {
            TW_OUTCOME_REASON_LAST_TEAM => Ok(Self::LastTeam),
            TW_OUTCOME_REASON_NOBODY_LEFT => Ok(Self::NobodyLeft),
            TW_OUTCOME_REASON_ROUND_LIMIT => Ok(Self::RoundLimit),
            TW_OUTCOME_REASON_STOPPED => Ok(Self::Stopped),
            TW_OUTCOME_REASON_TIME_LIMIT => Ok(Self::TimeLimit),
            _ => Err(Failure(TW_ERROR_BAD_ENUM)),
        }
    }
}

/// The four phases of a fight.
pub type TwPhase = u32;
/// The fight has not begun.
pub const TW_PHASE_BEFORE: TwPhase = 0;
/// The first turn of a round.
pub const TW_PHASE_FIRST: TwPhase = 1;
/// A later turn of a round.
pub const TW_PHASE_LATER: TwPhase = 2;
/// The fight has an outcome.
pub const TW_PHASE_OVER: TwPhase = 3;

impl Coded for Phase {
    #[inline]
    fn code(self) -> u32 {
        #[allow(unreachable_patterns, reason = "most of the enums are non-exhaustive")]
        match self {
            Self::Before => TW_PHASE_BEFORE,
            Self::First => TW_PHASE_FIRST,
            Self::Later => TW_PHASE_LATER,
            Self::Over => TW_PHASE_OVER,
            _ => u32::MAX,
        }
    }

    fn from_code(code: u32) -> Result<Self, Failure> {
        match code {
            TW_PHASE_BEFORE => Ok(Self::Before),
            TW_PHASE_FIRST => Ok(Self::First),
            TW_PHASE_LATER => Ok(Self::Later),
            TW_PHASE_OVER => Ok(Self::Over),
            _ => Err(Failure(TW_ERROR_BAD_ENUM)),
        }
    }
}

/// Who may take a go.
pub type TwPick = u32;
/// The first in the order.
pub const TW_PICK_OFF: TwPick = 0;
/// Any member of the team, as the game picks.
pub const TW_PICK_TEAM: TwPick = 1;
/// Any fighter, as the game picks.
pub const TW_PICK_ANYONE: TwPick = 2;

impl Coded for Pick {
    #[inline]
    fn code(self) -> u32 {
        #[allow(unreachable_patterns, reason = "most of the enums are non-exhaustive")]
        match self {
            Self::Off => TW_PICK_OFF,
            Self::Team => TW_PICK_TEAM,
            Self::Anyone => TW_PICK_ANYONE,
            _ => u32::MAX,
        }
    }

    fn from_code(code: u32) -> Result<Self, Failure> {
        match code {
            TW_PICK_OFF => Ok(Self::Off),
            TW_PICK_TEAM => Ok(Self::Team),
            TW_PICK_ANYONE => Ok(Self::Anyone),
            _ => Err(Failure(TW_ERROR_BAD_ENUM)),
        }
    }
}

/// Where a granted turn goes.
pub type TwPlacement = u32;
/// After whoever is up, behind earlier grants.
pub const TW_PLACEMENT_NEXT: TwPlacement = 0;
/// First. Whoever was up carries on afterwards.
pub const TW_PLACEMENT_NOW: TwPlacement = 1;
/// At the very end, among the waiters.
pub const TW_PLACEMENT_LAST: TwPlacement = 2;

impl Coded for Placement {
    #[inline]
    fn code(self) -> u32 {
        #[allow(unreachable_patterns, reason = "most of the enums are non-exhaustive")]
        match self {
            Self::Next => TW_PLACEMENT_NEXT,
            Self::Now => TW_PLACEMENT_NOW,
            Self::Last => TW_PLACEMENT_LAST,
            _ => u32::MAX,
        }
    }

    fn from_code(code: u32) -> Result<Self, Failure> {
        match code {
            TW_PLACEMENT_NEXT => Ok(Self::Next),
            TW_PLACEMENT_NOW => Ok(Self::Now),
            TW_PLACEMENT_LAST => Ok(Self::Last),
            _ => Err(Failure(TW_ERROR_BAD_ENUM)),
        }
    }
}

/// When a changed score changes the order.
pub type TwResort = u32;
/// From the next round, unless it is sent with `When::Now`.
pub const TW_RESORT_NEXT_ROUND: TwResort = 0;
/// At once.
pub const TW_RESORT_LIVE: TwResort = 1;

impl Coded for Resort {
    #[inline]
    fn code(self) -> u32 {
        #[allow(unreachable_patterns, reason = "most of the enums are non-exhaustive")]
        match self {
            Self::NextRound => TW_RESORT_NEXT_ROUND,
            Self::Live => TW_RESORT_LIVE,
            _ => u32::MAX,
        }
    }

    fn from_code(code: u32) -> Result<Self, Failure> {
        match code {
            TW_RESORT_NEXT_ROUND => Ok(Self::NextRound),
            TW_RESORT_LIVE => Ok(Self::Live),
            _ => Err(Failure(TW_ERROR_BAD_ENUM)),
        }
    }
}

/// Who makes a newcomer's roll.
pub type TwRollKind = u32;
/// The engine rolls, or draws a card.
pub const TW_ROLL_KIND_RANDOM: TwRollKind = 0;
/// You supply `tw_roll`.
pub const TW_ROLL_KIND_NUMBER: TwRollKind = 1;
/// You supply `card`.
pub const TW_ROLL_KIND_CARD: TwRollKind = 2;

/// A chance to shake an effect off, at each of the bearer's end moments.
pub type TwSavingThrow = u32;
/// There is none.
pub const TW_SAVING_THROW_NONE: TwSavingThrow = 0;
/// The engine rolls a d20, and the save target or more ends the effect.
pub const TW_SAVING_THROW_AGAINST: TwSavingThrow = 1;
/// The engine only reports that a save is due.
pub const TW_SAVING_THROW_ASK: TwSavingThrow = 2;

/// What earns a turn.
pub type TwSchedule = u32;
/// A place in each round.
pub const TW_SCHEDULE_ROUNDS: TwSchedule = 0;
/// A full gauge. Gauges fill with time, so the fast lap the slow.
pub const TW_SCHEDULE_GAUGE: TwSchedule = 1;

impl Coded for Schedule {
    #[inline]
    fn code(self) -> u32 {
        #[allow(unreachable_patterns, reason = "most of the enums are non-exhaustive")]
        match self {
            Self::Rounds => TW_SCHEDULE_ROUNDS,
            Self::Gauge => TW_SCHEDULE_GAUGE,
            _ => u32::MAX,
        }
    }

    fn from_code(code: u32) -> Result<Self, Failure> {
        match code {
            TW_SCHEDULE_ROUNDS => Ok(Self::Rounds),
            TW_SCHEDULE_GAUGE => Ok(Self::Gauge),
            _ => Err(Failure(TW_ERROR_BAD_ENUM)),
        }
    }
}

/// What a score is made of.
pub type TwScoreKind = u32;
/// No card was dealt, so the fighter's place is last.
pub const TW_SCORE_KIND_NO_CARD: TwScoreKind = 0;
/// Speed plus a roll, an assigned score, or how full a gauge is.
pub const TW_SCORE_KIND_POINTS: TwScoreKind = 1;
/// A card.
pub const TW_SCORE_KIND_CARD: TwScoreKind = 2;

/// Where scores come from.
pub type TwScoring = u32;
/// Speed plus a roll.
pub const TW_SCORING_DICE: TwScoring = 0;
/// A card, dealt anew each round.
pub const TW_SCORING_CARDS: TwScoring = 1;
/// The scorer hook, or dice where it gives no answer.
pub const TW_SCORING_SCORER: TwScoring = 2;

impl Coded for Scoring {
    #[inline]
    fn code(self) -> u32 {
        #[allow(unreachable_patterns, reason = "most of the enums are non-exhaustive")]
        match self {
            Self::Dice => TW_SCORING_DICE,
            Self::Cards => TW_SCORING_CARDS,
            Self::Scorer => TW_SCORING_SCORER,
            _ => u32::MAX,
        }
    }

    fn from_code(code: u32) -> Result<Self, Failure> {
        match code {
            TW_SCORING_DICE => Ok(Self::Dice),
            TW_SCORING_CARDS => Ok(Self::Cards),
            TW_SCORING_SCORER => Ok(Self::Scorer),
            _ => Err(Failure(TW_ERROR_BAD_ENUM)),
        }
    }
}

/// Why the deck was shuffled.
pub type TwShuffleReason = u32;
/// A joker was drawn in the last round.
pub const TW_SHUFFLE_REASON_JOKER: TwShuffleReason = 0;
/// The pile ran out.
pub const TW_SHUFFLE_REASON_PILE_EMPTY: TwShuffleReason = 1;
/// Every card was in a hand, so a fresh deck was opened.
pub const TW_SHUFFLE_REASON_FRESH_DECK: TwShuffleReason = 2;

impl Coded for ShuffleReason {
    #[inline]
    fn code(self) -> u32 {
        #[allow(unreachable_patterns, reason = "most of the enums are non-exhaustive")]
        match self {
            Self::Joker => TW_SHUFFLE_REASON_JOKER,
            Self::PileEmpty => TW_SHUFFLE_REASON_PILE_EMPTY,
            Self::FreshDeck => TW_SHUFFLE_REASON_FRESH_DECK,
            _ => u32::MAX,
        }
    }

    fn from_code(code: u32) -> Result<Self, Failure> {
        match code {
            TW_SHUFFLE_REASON_JOKER => Ok(Self::Joker),
            TW_SHUFFLE_REASON_PILE_EMPTY => Ok(Self::PileEmpty),
            TW_SHUFFLE_REASON_FRESH_DECK => Ok(Self::FreshDeck),
            _ => Err(Failure(TW_ERROR_BAD_ENUM)),
        }
    }
}

/// Which team has the next go.
pub type TwSides = u32;
/// Scores decide.
pub const TW_SIDES_OFF: TwSides = 0;
/// The next in the ring. Each round starts with the first.
pub const TW_SIDES_ALTERNATE: TwSides = 1;
/// The next in the ring, from one round to the next too.
pub const TW_SIDES_RELAY: TwSides = 2;
/// The next in the ring, and a larger team takes several goes in a row.
pub const TW_SIDES_SPREAD: TwSides = 3;

impl Coded for Sides {
    #[inline]
    fn code(self) -> u32 {
        #[allow(unreachable_patterns, reason = "most of the enums are non-exhaustive")]
        match self {
            Self::Off => TW_SIDES_OFF,
            Self::Alternate => TW_SIDES_ALTERNATE,
            Self::Relay => TW_SIDES_RELAY,
            Self::Spread => TW_SIDES_SPREAD,
            _ => u32::MAX,
        }
    }

    fn from_code(code: u32) -> Result<Self, Failure> {
        match code {
            TW_SIDES_OFF => Ok(Self::Off),
            TW_SIDES_ALTERNATE => Ok(Self::Alternate),
            TW_SIDES_RELAY => Ok(Self::Relay),
            TW_SIDES_SPREAD => Ok(Self::Spread),
            _ => Err(Failure(TW_ERROR_BAD_ENUM)),
        }
    }
}

/// Where a fighter stands in this round: the one word to show under its portrait.
pub type TwStanding = u32;
/// Still to act.
pub const TW_STANDING_TO_ACT: TwStanding = 0;
/// At the head of the order.
pub const TW_STANDING_UP: TwStanding = 1;
/// Has put off its turn.
pub const TW_STANDING_WAITING: TwStanding = 2;
/// Still to act, and may cut in.
pub const TW_STANDING_HOLDING: TwStanding = 3;
/// Has had its turn.
pub const TW_STANDING_ACTED: TwStanding = 4;
/// Sits this round out.
pub const TW_STANDING_SURPRISED: TwStanding = 5;
/// Its place passed without a turn: it came too late, or an effect skipped it.
pub const TW_STANDING_NEXT_ROUND: TwStanding = 6;
/// Skipped until it is revived.
pub const TW_STANDING_FALLEN: TwStanding = 7;
/// Gone for good. It stays on the roster until the round ends.
pub const TW_STANDING_LEFT: TwStanding = 8;
/// Its gauge has yet to earn it a turn.
pub const TW_STANDING_FILLING: TwStanding = 9;

impl Coded for Standing {
    #[inline]
    fn code(self) -> u32 {
        #[allow(unreachable_patterns, reason = "most of the enums are non-exhaustive")]
        match self {
            Self::ToAct => TW_STANDING_TO_ACT,
            Self::Up => TW_STANDING_UP,
            Self::Waiting => TW_STANDING_WAITING,
            Self::Holding => TW_STANDING_HOLDING,
            Self::Acted => TW_STANDING_ACTED,
            Self::Surprised => TW_STANDING_SURPRISED,
            Self::NextRound => TW_STANDING_NEXT_ROUND,
            Self::Fallen => TW_STANDING_FALLEN,
            Self::Left => TW_STANDING_LEFT,
            Self::Filling => TW_STANDING_FILLING,
            _ => u32::MAX,
        }
    }

    fn from_code(code: u32) -> Result<Self, Failure> {
        match code {
            TW_STANDING_TO_ACT => Ok(Self::ToAct),
            TW_STANDING_UP => Ok(Self::Up),
            TW_STANDING_WAITING => Ok(Self::Waiting),
            TW_STANDING_HOLDING => Ok(Self::Holding),
            TW_STANDING_ACTED => Ok(Self::Acted),
            TW_STANDING_SURPRISED => Ok(Self::Surprised),
            TW_STANDING_NEXT_ROUND => Ok(Self::NextRound),
            TW_STANDING_FALLEN => Ok(Self::Fallen),
            TW_STANDING_LEFT => Ok(Self::Left),
            TW_STANDING_FILLING => Ok(Self::Filling),
            _ => Err(Failure(TW_ERROR_BAD_ENUM)),
        }
    }
}

/// When a turn opens.
pub type TwStart = u32;
/// As the fighter comes up.
pub const TW_START_AUTO: TwStart = 0;
/// On `tw_start_turn`, sent with the fighter's first order.
pub const TW_START_ON_ORDER: TwStart = 1;

impl Coded for Start {
    #[inline]
    fn code(self) -> u32 {
        #[allow(unreachable_patterns, reason = "most of the enums are non-exhaustive")]
        match self {
            Self::Auto => TW_START_AUTO,
            Self::OnOrder => TW_START_ON_ORDER,
            _ => u32::MAX,
        }
    }

    fn from_code(code: u32) -> Result<Self, Failure> {
        match code {
            TW_START_AUTO => Ok(Self::Auto),
            TW_START_ON_ORDER => Ok(Self::OnOrder),
            _ => Err(Failure(TW_ERROR_BAD_ENUM)),
        }
    }
}

/// Who may act.
pub type TwStrictness = u32;
/// Only those who are up.
pub const TW_STRICTNESS_STRICT: TwStrictness = 0;
/// Also their allies who come next in the order.
pub const TW_STRICTNESS_ALLIES: TwStrictness = 1;
/// Anyone still to act.
pub const TW_STRICTNESS_FREE: TwStrictness = 2;

impl Coded for Strictness {
    #[inline]
    fn code(self) -> u32 {
        #[allow(unreachable_patterns, reason = "most of the enums are non-exhaustive")]
        match self {
            Self::Strict => TW_STRICTNESS_STRICT,
            Self::Allies => TW_STRICTNESS_ALLIES,
            Self::Free => TW_STRICTNESS_FREE,
            _ => u32::MAX,
        }
    }

    fn from_code(code: u32) -> Result<Self, Failure> {
        match code {
            TW_STRICTNESS_STRICT => Ok(Self::Strict),
            TW_STRICTNESS_ALLIES => Ok(Self::Allies),
            TW_STRICTNESS_FREE => Ok(Self::Free),
            _ => Err(Failure(TW_ERROR_BAD_ENUM)),
        }
    }
}

/// A suit, from lowest to highest.
pub type TwSuit = u32;
/// Written `C`.
pub const TW_SUIT_CLUBS: TwSuit = 0;
/// Written `D`.
pub const TW_SUIT_DIAMONDS: TwSuit = 1;
/// Written `H`.
pub const TW_SUIT_HEARTS: TwSuit = 2;
/// Written `S`.
pub const TW_SUIT_SPADES: TwSuit = 3;
/// A joker has no suit.
pub const TW_SUIT_NONE: TwSuit = 4;

impl Coded for Suit {
    #[inline]
    fn code(self) -> u32 {
        #[allow(unreachable_patterns, reason = "most of the enums are non-exhaustive")]
        match self {
            Self::Clubs => TW_SUIT_CLUBS,
            Self::Diamonds => TW_SUIT_DIAMONDS,
            Self::Hearts => TW_SUIT_HEARTS,
            Self::Spades => TW_SUIT_SPADES,
            _ => u32::MAX,
        }
    }

    fn from_code(code: u32) -> Result<Self, Failure> {
        match code {
            TW_SUIT_CLUBS => Ok(Self::Clubs),
            TW_SUIT_DIAMONDS => Ok(Self::Diamonds),
            TW_SUIT_HEARTS => Ok(Self::Hearts),
            TW_SUIT_SPADES => Ok(Self::Spades),
            _ => Err(Failure(TW_ERROR_BAD_ENUM)),
        }
    }
}

/// How fighters equal in score and tie-breaker are ordered.
pub type TwTies = u32;
/// By joining order.
pub const TW_TIES_FIXED: TwTies = 0;
/// By lot.
pub const TW_TIES_ROLL_OFF: TwTies = 1;
/// By joining order, but the team that moved last goes after the others.
pub const TW_TIES_ALTERNATE: TwTies = 2;

impl Coded for Ties {
    #[inline]
    fn code(self) -> u32 {
        #[allow(unreachable_patterns, reason = "most of the enums are non-exhaustive")]
        match self {
            Self::Fixed => TW_TIES_FIXED,
            Self::RollOff => TW_TIES_ROLL_OFF,
            Self::Alternate => TW_TIES_ALTERNATE,
            _ => u32::MAX,
        }
    }

    fn from_code(code: u32) -> Result<Self, Failure> {
        match code {
            TW_TIES_FIXED => Ok(Self::Fixed),
            TW_TIES_ROLL_OFF => Ok(Self::RollOff),
            TW_TIES_ALTERNATE => Ok(Self::Alternate),
            _ => Err(Failure(TW_ERROR_BAD_ENUM)),
        }
    }
}

/// Why a turn is owed.
pub type TwTurnKind = u32;
/// It comes with the round, or with a full gauge.
pub const TW_TURN_KIND_ORDINARY: TwTurnKind = 0;
/// A whole extra turn, with its own moments and its own wait.
pub const TW_TURN_KIND_GRANTED: TwTurnKind = 1;
/// A reaction: it has no moments, cannot be put off and is never skipped.
pub const TW_TURN_KIND_QUIET: TwTurnKind = 2;

impl Coded for TurnKind {
    #[inline]
    fn code(self) -> u32 {
        #[allow(unreachable_patterns, reason = "most of the enums are non-exhaustive")]
        match self {
            Self::Ordinary => TW_TURN_KIND_ORDINARY,
            Self::Granted => TW_TURN_KIND_GRANTED,
            Self::Quiet => TW_TURN_KIND_QUIET,
            _ => u32::MAX,
        }
    }

    fn from_code(code: u32) -> Result<Self, Failure> {
        match code {
            TW_TURN_KIND_ORDINARY => Ok(Self::Ordinary),
            TW_TURN_KIND_GRANTED => Ok(Self::Granted),
            TW_TURN_KIND_QUIET => Ok(Self::Quiet),
            _ => Err(Failure(TW_ERROR_BAD_ENUM)),
        }
    }
}

/// How far a turn has come.
pub type TwTurnState = u32;
/// It has not opened.
pub const TW_TURN_STATE_UNOPENED: TwTurnState = 0;
/// It is open and going on.
pub const TW_TURN_STATE_ACTIVE: TwTurnState = 1;
/// It is open and put off.
pub const TW_TURN_STATE_PAUSED: TwTurnState = 2;
/// It is over.
pub const TW_TURN_STATE_ENDED: TwTurnState = 3;

impl Coded for TurnState {
    #[inline]
    fn code(self) -> u32 {
        #[allow(unreachable_patterns, reason = "most of the enums are non-exhaustive")]
        match self {
            Self::Unopened => TW_TURN_STATE_UNOPENED,
            Self::Active => TW_TURN_STATE_ACTIVE,
            Self::Paused => TW_TURN_STATE_PAUSED,
            Self::Ended => TW_TURN_STATE_ENDED,
            _ => u32::MAX,
        }
    }

    fn from_code(code: u32) -> Result<Self, Failure> {
        match code {
            TW_TURN_STATE_UNOPENED => Ok(Self::Unopened),
            TW_TURN_STATE_ACTIVE => Ok(Self::Active),
            TW_TURN_STATE_PAUSED => Ok(Self::Paused),
            TW_TURN_STATE_ENDED => Ok(Self::Ended),
            _ => Err(Failure(TW_ERROR_BAD_ENUM)),
        }
    }
}

/// What times an effect.
pub type TwUntil = u32;
/// Nothing.
pub const TW_UNTIL_NONE: TwUntil = 0;
/// The start of a turn of the effect's timer.
pub const TW_UNTIL_START_OF: TwUntil = 1;
/// The end of a turn of the effect's timer.
pub const TW_UNTIL_END_OF: TwUntil = 2;
/// The end of a round.
pub const TW_UNTIL_ROUND_END: TwUntil = 3;

/// How those who wait at the end of the round are ordered.
pub type TwWaiters = u32;
/// In the order in which they waited.
pub const TW_WAITERS_IN_ORDER: TwWaiters = 0;
/// Against their ranking.
pub const TW_WAITERS_WORST_FIRST: TwWaiters = 1;

impl Coded for Waiters {
    #[inline]
    fn code(self) -> u32 {
        #[allow(unreachable_patterns, reason = "most of the enums are non-exhaustive")]
        match self {
            Self::InOrder => TW_WAITERS_IN_ORDER,
            Self::WorstFirst => TW_WAITERS_WORST_FIRST,
            _ => u32::MAX,
        }
    }

    fn from_code(code: u32) -> Result<Self, Failure> {
        match code {
            TW_WAITERS_IN_ORDER => Ok(Self::InOrder),
            TW_WAITERS_WORST_FIRST => Ok(Self::WorstFirst),
            _ => Err(Failure(TW_ERROR_BAD_ENUM)),
        }
    }
}

/// When a changed score changes the order. Before the fight, both mean at once.
pub type TwWhen = u32;
/// From the next round.
pub const TW_WHEN_NEXT_ROUND: TwWhen = 0;
/// In this round too, if the fighter is still at its own place and no turn there is active.
pub const TW_WHEN_NOW: TwWhen = 1;

impl Coded for When {
    #[inline]
    fn code(self) -> u32 {
        #[allow(unreachable_patterns, reason = "most of the enums are non-exhaustive")]
        match self {
            Self::NextRound => TW_WHEN_NEXT_ROUND,
            Self::Now => TW_WHEN_NOW,
            _ => u32::MAX,
        }
    }

    fn from_code(code: u32) -> Result<Self, Failure> {
        match code {
            TW_WHEN_NEXT_ROUND => Ok(Self::NextRound),
            TW_WHEN_NOW => Ok(Self::Now),
            _ => Err(Failure(TW_ERROR_BAD_ENUM)),
        }
    }
}

impl TwEvent {
    #[inline(always)]
    pub(crate) fn new(event: Event) -> Self {
        let mut it = Self::common(event);
        match event.kind {
            EventKind::FightBegan => {
                it.kind = TW_EVENT_FIGHT_BEGAN;
            }
            EventKind::FightOver(outcome) => {
                it.kind = TW_EVENT_FIGHT_OVER;
                TwOutcome { winner: it.winner, reason: it.reason, .. } = TwOutcome::new(outcome);
            }
            EventKind::RoundStarted => {
                it.kind = TW_EVENT_ROUND_STARTED;
            }
            EventKind::RoundEnded => {
                it.kind = TW_EVENT_ROUND_ENDED;
            }
            EventKind::Joined { fighter, next_round } => {
                it.kind = TW_EVENT_JOINED;
                it.fighter = fighter;
                it.next_round = next_round.into();
            }
            EventKind::Scored { fighter, score } => {
                it.kind = TW_EVENT_SCORED;
                it.fighter = fighter;
                it.score = TwScore::new(score);
            }
            EventKind::ScoreRefused(fighter) => {
                it.kind = TW_EVENT_SCORE_REFUSED;
                it.fighter = fighter;
            }
            EventKind::CameUp(fighter) => {
                it.kind = TW_EVENT_CAME_UP;
                it.fighter = fighter;
            }
            EventKind::Skipped(fighter) => {
                it.kind = TW_EVENT_SKIPPED;
                it.fighter = fighter;
            }
            EventKind::Fell(fighter) => {
                it.kind = TW_EVENT_FELL;
                it.fighter = fighter;
            }
            EventKind::Revived(fighter) => {
                it.kind = TW_EVENT_REVIVED;
                it.fighter = fighter;
            }
            EventKind::Left(fighter) => {
                it.kind = TW_EVENT_LEFT;
                it.fighter = fighter;
            }
            EventKind::TurnStarted(fighter) => {
                it.kind = TW_EVENT_TURN_STARTED;
                it.fighter = fighter;
            }
            EventKind::TurnPutOff { fighter, holding } => {
                it.kind = TW_EVENT_TURN_PUT_OFF;
                it.fighter = fighter;
                it.holding = holding.into();
            }
            EventKind::TurnResumed(fighter) => {
                it.kind = TW_EVENT_TURN_RESUMED;
                it.fighter = fighter;
            }
            EventKind::TurnEnded { fighter, reason } => {
                it.kind = TW_EVENT_TURN_ENDED;
                it.fighter = fighter;
                it.reason = reason.code();
            }
            EventKind::EffectPulsed { tag, bearer } => {
                it.kind = TW_EVENT_EFFECT_PULSED;
                it.tag = tag;
                it.fighter = bearer;
            }
            EventKind::EffectExpired { tag, bearer, reason } => {
                it.kind = TW_EVENT_EFFECT_EXPIRED;
                it.tag = tag;
                it.fighter = bearer;
                it.reason = reason.code();
            }
            EventKind::SaveDue { tag, bearer } => {
                it.kind = TW_EVENT_SAVE_DUE;
                it.tag = tag;
                it.fighter = bearer;
            }
            EventKind::SaveRolled { tag, bearer, roll, target, success } => {
                it.kind = TW_EVENT_SAVE_ROLLED;
                it.tag = tag;
                it.fighter = bearer;
                it.roll = roll;
                it.target = target;
                it.success = success.into();
            }
            EventKind::DeckShuffled(reason) => {
                it.kind = TW_EVENT_DECK_SHUFFLED;
                it.reason = reason.code();
            }
            EventKind::Paused(boundary) => {
                it.kind = TW_EVENT_PAUSED;
                it.reason = boundary.code();
            }
            EventKind::Granted(fighter) => {
                it.kind = TW_EVENT_GRANTED;
                it.fighter = fighter;
            }
            EventKind::TeamChanged { fighter, team } => {
                it.kind = TW_EVENT_TEAM_CHANGED;
                it.fighter = fighter;
                it.team = team_code(team);
            }
            EventKind::Downed(fighter) => {
                it.kind = TW_EVENT_DOWNED;
                it.fighter = fighter;
            }
            EventKind::PickDue { team } => {
                it.kind = TW_EVENT_PICK_DUE;
                it.team = team_code(team);
            }
            _ => {}
        }
        it
    }
}
