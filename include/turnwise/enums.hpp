// The constants of turnwise.h as scoped enums, which are documented there. Include turnwise.hpp.
// SPDX-License-Identifier: MIT OR Apache-2.0
// Generated from ffi/names/templates/enums.hpp.jinja by `cargo run -p turnwise-names`. Do not edit.

#ifndef TURNWISE_ENUMS_HPP
#define TURNWISE_ENUMS_HPP

#include "../turnwise.h"

namespace turnwise {

enum class [[nodiscard]] Status : TwStatus {
    Ok = TW_OK,
    NoEvent = TW_NO_EVENT,
    NoOutcome = TW_NO_OUTCOME,
    NoPick = TW_NO_PICK,
    ErrorNullPointer = TW_ERROR_NULL_POINTER,
    ErrorMisaligned = TW_ERROR_MISALIGNED,
    ErrorBufferTooSmall = TW_ERROR_BUFFER_TOO_SMALL,
    ErrorNotInitialised = TW_ERROR_NOT_INITIALISED,
    ErrorInHook = TW_ERROR_IN_HOOK,
    ErrorBadEnum = TW_ERROR_BAD_ENUM,
    ErrorBadStructSize = TW_ERROR_BAD_STRUCT_SIZE,
    ErrorBadCard = TW_ERROR_BAD_CARD,
    ErrorEventsFull = TW_ERROR_EVENTS_FULL,
    ErrorNotASnapshot = TW_ERROR_NOT_A_SNAPSHOT,
    ErrorOtherCapacity = TW_ERROR_OTHER_CAPACITY,
    ErrorBadScore = TW_ERROR_BAD_SCORE,
    ErrorUnknown = TW_ERROR_UNKNOWN,
    ErrorNoEventQueue = TW_ERROR_NO_EVENT_QUEUE,
    RefusedFightOver = TW_REFUSED_FIGHT_OVER,
    RefusedNotBegun = TW_REFUSED_NOT_BEGUN,
    RefusedAlreadyBegun = TW_REFUSED_ALREADY_BEGUN,
    RefusedUnknownFighter = TW_REFUSED_UNKNOWN_FIGHTER,
    RefusedHasLeft = TW_REFUSED_HAS_LEFT,
    RefusedHasFallen = TW_REFUSED_HAS_FALLEN,
    RefusedNotFallen = TW_REFUSED_NOT_FALLEN,
    RefusedNamedTwice = TW_REFUSED_NAMED_TWICE,
    RefusedNobodyNamed = TW_REFUSED_NOBODY_NAMED,
    RefusedAlreadyJoined = TW_REFUSED_ALREADY_JOINED,
    RefusedRejoinTooSoon = TW_REFUSED_REJOIN_TOO_SOON,
    RefusedRosterFull = TW_REFUSED_ROSTER_FULL,
    RefusedGroupOfOtherTeam = TW_REFUSED_GROUP_OF_OTHER_TEAM,
    RefusedReservedId = TW_REFUSED_RESERVED_ID,
    RefusedNotTheirTurn = TW_REFUSED_NOT_THEIR_TURN,
    RefusedAlreadyActed = TW_REFUSED_ALREADY_ACTED,
    RefusedSitsOut = TW_REFUSED_SITS_OUT,
    RefusedAlreadyPutOff = TW_REFUSED_ALREADY_PUT_OFF,
    RefusedNobodyToWaitFor = TW_REFUSED_NOBODY_TO_WAIT_FOR,
    RefusedOtherNotToAct = TW_REFUSED_OTHER_NOT_TO_ACT,
    RefusedOtherIsAhead = TW_REFUSED_OTHER_IS_AHEAD,
    RefusedBesideItself = TW_REFUSED_BESIDE_ITSELF,
    RefusedNotHolding = TW_REFUSED_NOT_HOLDING,
    RefusedBadSpeed = TW_REFUSED_BAD_SPEED,
    RefusedBadScore = TW_REFUSED_BAD_SCORE,
    RefusedBadTiebreak = TW_REFUSED_BAD_TIEBREAK,
    RefusedBadDraws = TW_REFUSED_BAD_DRAWS,
    RefusedCardInDiceFight = TW_REFUSED_CARD_IN_DICE_FIGHT,
    RefusedNumberInCardFight = TW_REFUSED_NUMBER_IN_CARD_FIGHT,
    RefusedCardNotInDeck = TW_REFUSED_CARD_NOT_IN_DECK,
    RefusedCardInHand = TW_REFUSED_CARD_IN_HAND,
    RefusedTagInUse = TW_REFUSED_TAG_IN_USE,
    RefusedUnknownTag = TW_REFUSED_UNKNOWN_TAG,
    RefusedEffectsFull = TW_REFUSED_EFFECTS_FULL,
    RefusedBadCount = TW_REFUSED_BAD_COUNT,
    RefusedPaused = TW_REFUSED_PAUSED,
    RefusedNotPaused = TW_REFUSED_NOT_PAUSED,
    RefusedNeedsHostAdvance = TW_REFUSED_NEEDS_HOST_ADVANCE,
    RefusedRoundIsOver = TW_REFUSED_ROUND_IS_OVER,
    RefusedTurnsFull = TW_REFUSED_TURNS_FULL,
    RefusedTooManyGrants = TW_REFUSED_TOO_MANY_GRANTS,
    RefusedBadTurns = TW_REFUSED_BAD_TURNS,
    RefusedBadStep = TW_REFUSED_BAD_STEP,
    RefusedInGroup = TW_REFUSED_IN_GROUP,
    RefusedQuietTurn = TW_REFUSED_QUIET_TURN,
    RefusedGrantedTurn = TW_REFUSED_GRANTED_TURN,
    RefusedLosesTurn = TW_REFUSED_LOSES_TURN,
    RefusedAlreadyDown = TW_REFUSED_ALREADY_DOWN,
    RefusedNeedsHostArgument = TW_REFUSED_NEEDS_HOST_ARGUMENT,
    RefusedNeedsStrict = TW_REFUSED_NEEDS_STRICT,
    RefusedNeedsGauge = TW_REFUSED_NEEDS_GAUGE,
    RefusedNotUnderGauge = TW_REFUSED_NOT_UNDER_GAUGE,
    RefusedSpeedNotPositive = TW_REFUSED_SPEED_NOT_POSITIVE,
    RefusedBadCost = TW_REFUSED_BAD_COST,
    RefusedBadShift = TW_REFUSED_BAD_SHIFT,
    RefusedBadTime = TW_REFUSED_BAD_TIME,
    RulesBadCapacity = TW_RULES_BAD_CAPACITY,
    RulesBadEffectCapacity = TW_RULES_BAD_EFFECT_CAPACITY,
    RulesBadRollRange = TW_RULES_BAD_ROLL_RANGE,
    RulesBadMaxRounds = TW_RULES_BAD_MAX_ROUNDS,
    RulesBadScoreBounds = TW_RULES_BAD_SCORE_BOUNDS,
    RulesEmptyDeck = TW_RULES_EMPTY_DECK,
    RulesBadTurnCapacity = TW_RULES_BAD_TURN_CAPACITY,
    RulesBadMaxTurns = TW_RULES_BAD_MAX_TURNS,
    RulesBadGauge = TW_RULES_BAD_GAUGE,
    RulesGaugeSettingInRounds = TW_RULES_GAUGE_SETTING_IN_ROUNDS,
    RulesRoundSettingInGauge = TW_RULES_ROUND_SETTING_IN_GAUGE,
    RulesRoundLengthNeedsHost = TW_RULES_ROUND_LENGTH_NEEDS_HOST,
    RulesSidesNeedStrict = TW_RULES_SIDES_NEED_STRICT,
    RulesPickAnyoneWithSides = TW_RULES_PICK_ANYONE_WITH_SIDES,
    RulesAlternateTiesWithSides = TW_RULES_ALTERNATE_TIES_WITH_SIDES,
    LoadNotASave = TW_LOAD_NOT_A_SAVE,
    LoadCutShort = TW_LOAD_CUT_SHORT,
    LoadAltered = TW_LOAD_ALTERED,
    LoadNewerVersion = TW_LOAD_NEWER_VERSION,
    LoadTooManyFighters = TW_LOAD_TOO_MANY_FIGHTERS,
    LoadTooManyEffects = TW_LOAD_TOO_MANY_EFFECTS,
    LoadImpossible = TW_LOAD_IMPOSSIBLE,
    LoadTooManyTurns = TW_LOAD_TOO_MANY_TURNS,
};

enum class Advance : TwAdvance {
    Auto = TW_ADVANCE_AUTO,
    Host = TW_ADVANCE_HOST,
};

enum class Boundary : TwBoundary {
    None = TW_BOUNDARY_NONE,
    AfterTurn = TW_BOUNDARY_AFTER_TURN,
    AfterSkip = TW_BOUNDARY_AFTER_SKIP,
    RoundEnd = TW_BOUNDARY_ROUND_END,
    RoundStart = TW_BOUNDARY_ROUND_START,
};

enum class EndReason : TwEndReason {
    Finished = TW_END_REASON_FINISHED,
    Held = TW_END_REASON_HELD,
    Fell = TW_END_REASON_FELL,
    Left = TW_END_REASON_LEFT,
    FightOver = TW_END_REASON_FIGHT_OVER,
    Skipped = TW_END_REASON_SKIPPED,
};

enum class Ending : TwEnding {
    Auto = TW_ENDING_AUTO,
    Host = TW_ENDING_HOST,
};

enum class EventKind : TwEventKind {
    FightBegan = TW_EVENT_FIGHT_BEGAN,
    FightOver = TW_EVENT_FIGHT_OVER,
    RoundStarted = TW_EVENT_ROUND_STARTED,
    RoundEnded = TW_EVENT_ROUND_ENDED,
    Joined = TW_EVENT_JOINED,
    Scored = TW_EVENT_SCORED,
    ScoreRefused = TW_EVENT_SCORE_REFUSED,
    CameUp = TW_EVENT_CAME_UP,
    Skipped = TW_EVENT_SKIPPED,
    Fell = TW_EVENT_FELL,
    Revived = TW_EVENT_REVIVED,
    Left = TW_EVENT_LEFT,
    TurnStarted = TW_EVENT_TURN_STARTED,
    TurnPutOff = TW_EVENT_TURN_PUT_OFF,
    TurnResumed = TW_EVENT_TURN_RESUMED,
    TurnEnded = TW_EVENT_TURN_ENDED,
    EffectPulsed = TW_EVENT_EFFECT_PULSED,
    EffectExpired = TW_EVENT_EFFECT_EXPIRED,
    SaveDue = TW_EVENT_SAVE_DUE,
    SaveRolled = TW_EVENT_SAVE_ROLLED,
    DeckShuffled = TW_EVENT_DECK_SHUFFLED,
    Paused = TW_EVENT_PAUSED,
    Granted = TW_EVENT_GRANTED,
    TeamChanged = TW_EVENT_TEAM_CHANGED,
    Downed = TW_EVENT_DOWNED,
    PickDue = TW_EVENT_PICK_DUE,
};

enum class ExpiryReason : TwExpiryReason {
    TimeUp = TW_EXPIRY_REASON_TIME_UP,
    Waited = TW_EXPIRY_REASON_WAITED,
    Saved = TW_EXPIRY_REASON_SAVED,
    Cleared = TW_EXPIRY_REASON_CLEARED,
    Left = TW_EXPIRY_REASON_LEFT,
};

enum class First : TwFirst {
    High = TW_FIRST_HIGH,
    Low = TW_FIRST_LOW,
};

enum class Moment : TwMoment {
    None = TW_MOMENT_NONE,
    Start = TW_MOMENT_START,
    End = TW_MOMENT_END,
};

enum class OutcomeReason : TwOutcomeReason {
    LastTeam = TW_OUTCOME_REASON_LAST_TEAM,
    NobodyLeft = TW_OUTCOME_REASON_NOBODY_LEFT,
    RoundLimit = TW_OUTCOME_REASON_ROUND_LIMIT,
    Stopped = TW_OUTCOME_REASON_STOPPED,
    TimeLimit = TW_OUTCOME_REASON_TIME_LIMIT,
};

enum class Phase : TwPhase {
    Before = TW_PHASE_BEFORE,
    First = TW_PHASE_FIRST,
    Later = TW_PHASE_LATER,
    Over = TW_PHASE_OVER,
};

enum class Pick : TwPick {
    Off = TW_PICK_OFF,
    Team = TW_PICK_TEAM,
    Anyone = TW_PICK_ANYONE,
};

enum class Placement : TwPlacement {
    Next = TW_PLACEMENT_NEXT,
    Now = TW_PLACEMENT_NOW,
    Last = TW_PLACEMENT_LAST,
};

enum class Resort : TwResort {
    NextRound = TW_RESORT_NEXT_ROUND,
    Live = TW_RESORT_LIVE,
};

enum class SavingThrow : TwSavingThrow {
    None = TW_SAVING_THROW_NONE,
    Against = TW_SAVING_THROW_AGAINST,
    Ask = TW_SAVING_THROW_ASK,
};

enum class Schedule : TwSchedule {
    Rounds = TW_SCHEDULE_ROUNDS,
    Gauge = TW_SCHEDULE_GAUGE,
};

enum class ScoreKind : TwScoreKind {
    NoCard = TW_SCORE_KIND_NO_CARD,
    Points = TW_SCORE_KIND_POINTS,
    Card = TW_SCORE_KIND_CARD,
};

enum class Scoring : TwScoring {
    Dice = TW_SCORING_DICE,
    Cards = TW_SCORING_CARDS,
    Scorer = TW_SCORING_SCORER,
};

enum class ShuffleReason : TwShuffleReason {
    Joker = TW_SHUFFLE_REASON_JOKER,
    PileEmpty = TW_SHUFFLE_REASON_PILE_EMPTY,
    FreshDeck = TW_SHUFFLE_REASON_FRESH_DECK,
};

enum class Sides : TwSides {
    Off = TW_SIDES_OFF,
    Alternate = TW_SIDES_ALTERNATE,
    Relay = TW_SIDES_RELAY,
    Spread = TW_SIDES_SPREAD,
};

enum class Standing : TwStanding {
    ToAct = TW_STANDING_TO_ACT,
    Up = TW_STANDING_UP,
    Waiting = TW_STANDING_WAITING,
    Holding = TW_STANDING_HOLDING,
    Acted = TW_STANDING_ACTED,
    Surprised = TW_STANDING_SURPRISED,
    NextRound = TW_STANDING_NEXT_ROUND,
    Fallen = TW_STANDING_FALLEN,
    Left = TW_STANDING_LEFT,
    Filling = TW_STANDING_FILLING,
};

enum class Start : TwStart {
    Auto = TW_START_AUTO,
    OnOrder = TW_START_ON_ORDER,
};

enum class Strictness : TwStrictness {
    Strict = TW_STRICTNESS_STRICT,
    Allies = TW_STRICTNESS_ALLIES,
    Free = TW_STRICTNESS_FREE,
};

enum class Suit : TwSuit {
    Clubs = TW_SUIT_CLUBS,
    Diamonds = TW_SUIT_DIAMONDS,
    Hearts = TW_SUIT_HEARTS,
    Spades = TW_SUIT_SPADES,
    None = TW_SUIT_NONE,
};

enum class Ties : TwTies {
    Fixed = TW_TIES_FIXED,
    RollOff = TW_TIES_ROLL_OFF,
    Alternate = TW_TIES_ALTERNATE,
};

enum class TurnKind : TwTurnKind {
    Ordinary = TW_TURN_KIND_ORDINARY,
    Granted = TW_TURN_KIND_GRANTED,
    Quiet = TW_TURN_KIND_QUIET,
};

enum class TurnState : TwTurnState {
    Unopened = TW_TURN_STATE_UNOPENED,
    Active = TW_TURN_STATE_ACTIVE,
    Paused = TW_TURN_STATE_PAUSED,
    Ended = TW_TURN_STATE_ENDED,
};

enum class Until : TwUntil {
    None = TW_UNTIL_NONE,
    StartOf = TW_UNTIL_START_OF,
    EndOf = TW_UNTIL_END_OF,
    RoundEnd = TW_UNTIL_ROUND_END,
};

enum class Waiters : TwWaiters {
    InOrder = TW_WAITERS_IN_ORDER,
    WorstFirst = TW_WAITERS_WORST_FIRST,
};

enum class When : TwWhen {
    NextRound = TW_WHEN_NEXT_ROUND,
    Now = TW_WHEN_NOW,
};

} // namespace turnwise

#endif // TURNWISE_ENUMS_HPP
