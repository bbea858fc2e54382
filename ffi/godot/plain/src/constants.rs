//! The constants of the `Turnwise` class. Each is the C header's, less its `TW_`.

use crate::Failure;

/// Hands the constants, in groups under their class docs, to another macro. Those in `enums` stand
/// for the variants of one of the core's enums.
#[macro_export]
macro_rules! with_constants {
    ($consumer:ident) => {
        $consumer! {
            numbers {
                "The status of a call that happened whole." {
                    OK = 0,
                }
                "The status of a mistake in a call. The printed error names it." {
                    ERROR_IN_HOOK = 14,
                    ERROR_BAD_ENUM = 15,
                    ERROR_BAD_CARD = 17,
                    ERROR_NOT_A_SNAPSHOT = 19,
                    ERROR_UNKNOWN = 22,
                    ERROR_BAD_ARGUMENT = 90,
                }
                "A limit. A call that passes it fails." {
                    MIN_CAPACITY = 2,
                    MAX_CAPACITY = 8192,
                    MAX_ROUNDS = 1000000,
                    MAX_ROLL = 100000,
                    MAX_DRAWS = 16,
                    MAX_FORECAST = 65536,
                }
                "The version of the saves that this release writes." {
                    SAVE_VERSION = 1,
                }
                "The team of a trap or a lair, and the winner of a draw." {
                    NO_TEAM = 4294967295,
                }
                "The group of a fighter who has its own place." {
                    NO_GROUP = 4294967295,
                }
                "The suit of a joker." {
                    SUIT_NONE = 4,
                }
                "The [member TurnwiseEffectInfo.pulse] of an effect that never pulses." {
                    MOMENT_NONE = 0,
                }
                "A value of [member TurnwiseEffectInfo.until]." {
                    UNTIL_NONE = 0,
                    UNTIL_START_OF = 1,
                    UNTIL_END_OF = 2,
                    UNTIL_ROUND_END = 3,
                }
                "A value of [member TurnwiseEffectInfo.saving_throw]." {
                    SAVING_THROW_NONE = 0,
                    SAVING_THROW_AGAINST = 1,
                    SAVING_THROW_ASK = 2,
                }
                "A value of [member TurnwiseEvent.kind]." {
                    EVENT_FIGHT_BEGAN = 1,
                    EVENT_FIGHT_OVER = 2,
                    EVENT_ROUND_STARTED = 3,
                    EVENT_ROUND_ENDED = 4,
                    EVENT_JOINED = 5,
                    EVENT_SCORED = 6,
                    EVENT_SCORE_REFUSED = 7,
                    EVENT_CAME_UP = 8,
                    EVENT_SKIPPED = 9,
                    EVENT_FELL = 10,
                    EVENT_REVIVED = 11,
                    EVENT_LEFT = 12,
                    EVENT_TURN_STARTED = 13,
                    EVENT_TURN_PUT_OFF = 14,
                    EVENT_TURN_RESUMED = 15,
                    EVENT_TURN_ENDED = 16,
                    EVENT_EFFECT_PULSED = 17,
                    EVENT_EFFECT_EXPIRED = 18,
                    EVENT_SAVE_DUE = 19,
                    EVENT_SAVE_ROLLED = 20,
                    EVENT_DECK_SHUFFLED = 21,
                }
            }
            enums {
                "The status of a refused command; see [method status_message]." Refusal {
                    REFUSED_FIGHT_OVER = 100 => FightOver,
                    REFUSED_NOT_BEGUN = 101 => NotBegun,
                    REFUSED_ALREADY_BEGUN = 102 => AlreadyBegun,
                    REFUSED_UNKNOWN_FIGHTER = 103 => UnknownFighter,
                    REFUSED_HAS_LEFT = 104 => HasLeft,
                    REFUSED_HAS_FALLEN = 105 => HasFallen,
                    REFUSED_NOT_FALLEN = 106 => NotFallen,
                    REFUSED_NAMED_TWICE = 107 => NamedTwice,
                    REFUSED_NOBODY_NAMED = 108 => NobodyNamed,
                    REFUSED_ALREADY_JOINED = 109 => AlreadyJoined,
                    REFUSED_REJOIN_TOO_SOON = 110 => RejoinTooSoon,
                    REFUSED_ROSTER_FULL = 111 => RosterFull,
                    REFUSED_GROUP_OF_OTHER_TEAM = 112 => GroupOfOtherTeam,
                    REFUSED_RESERVED_ID = 113 => ReservedId,
                    REFUSED_NOT_THEIR_TURN = 114 => NotTheirTurn,
                    REFUSED_ALREADY_ACTED = 115 => AlreadyActed,
                    REFUSED_SITS_OUT = 116 => SitsOut,
                    REFUSED_ALREADY_PUT_OFF = 117 => AlreadyPutOff,
                    REFUSED_NOBODY_TO_WAIT_FOR = 118 => NobodyToWaitFor,
                    REFUSED_OTHER_NOT_TO_ACT = 119 => OtherNotToAct,
                    REFUSED_OTHER_IS_AHEAD = 120 => OtherIsAhead,
                    REFUSED_BESIDE_ITSELF = 121 => BesideItself,
                    REFUSED_NOT_HOLDING = 122 => NotHolding,
                    REFUSED_BAD_SPEED = 123 => BadSpeed,
                    REFUSED_BAD_SCORE = 124 => BadScore,
                    REFUSED_BAD_TIEBREAK = 125 => BadTiebreak,
                    REFUSED_BAD_DRAWS = 126 => BadDraws,
                    REFUSED_CARD_IN_DICE_FIGHT = 127 => CardInDiceFight,
                    REFUSED_NUMBER_IN_CARD_FIGHT = 128 => NumberInCardFight,
                    REFUSED_CARD_NOT_IN_DECK = 129 => CardNotInDeck,
                    REFUSED_CARD_IN_HAND = 130 => CardInHand,
                    REFUSED_TAG_IN_USE = 131 => TagInUse,
                    REFUSED_UNKNOWN_TAG = 132 => UnknownTag,
                    REFUSED_EFFECTS_FULL = 133 => EffectsFull,
                    REFUSED_BAD_COUNT = 134 => BadCount,
                }
                "The status of bad rules; see [method status_message]." RulesError {
                    RULES_BAD_CAPACITY = 200 => BadCapacity,
                    RULES_BAD_EFFECT_CAPACITY = 201 => BadEffectCapacity,
                    RULES_BAD_ROLL_RANGE = 202 => BadRollRange,
                    RULES_BAD_MAX_ROUNDS = 203 => BadMaxRounds,
                    RULES_BAD_SCORE_BOUNDS = 204 => BadScoreBounds,
                    RULES_EMPTY_DECK = 205 => EmptyDeck,
                }
                "The status of a bad save; see [method status_message]." LoadError {
                    LOAD_NOT_A_SAVE = 300 => NotASave,
                    LOAD_CUT_SHORT = 301 => CutShort,
                    LOAD_ALTERED = 302 => Altered,
                    LOAD_NEWER_VERSION = 303 => NewerVersion,
                    LOAD_TOO_MANY_FIGHTERS = 304 => TooManyFighters,
                    LOAD_TOO_MANY_EFFECTS = 305 => TooManyEffects,
                    LOAD_IMPOSSIBLE = 306 => Impossible,
                }
                "A value of [member TurnwiseRules.scoring]." Scoring {
                    SCORING_DICE = 0 => Dice,
                    SCORING_CARDS = 1 => Cards,
                    SCORING_SCORER = 2 => Scorer,
                }
                "A value of [member TurnwiseRules.first]." First {
                    FIRST_HIGH = 0 => High,
                    FIRST_LOW = 1 => Low,
                }
                "A value of [member TurnwiseRules.ties]." Ties {
                    TIES_FIXED = 0 => Fixed,
                    TIES_ROLL_OFF = 1 => RollOff,
                }
                "A value of [member TurnwiseRules.strictness]." Strictness {
                    STRICTNESS_STRICT = 0 => Strict,
                    STRICTNESS_ALLIES = 1 => Allies,
                    STRICTNESS_FREE = 2 => Free,
                }
                "A value of [member TurnwiseRules.start]." Start {
                    START_AUTO = 0 => Auto,
                    START_ON_ORDER = 1 => OnOrder,
                }
                "A value of [member TurnwiseRules.ending]." Ending {
                    ENDING_AUTO = 0 => Auto,
                    ENDING_HOST = 1 => Host,
                }
                "When a changed score changes the order; see [method TurnwiseFight.set_speed]." When {
                    WHEN_NEXT_ROUND = 0 => NextRound,
                    WHEN_NOW = 1 => Now,
                }
                "A value of [member TurnwiseEffectInfo.pulse]." Moment {
                    MOMENT_START = 1 => Start,
                    MOMENT_END = 2 => End,
                }
                "A value of [member TurnwiseCardInfo.suit]." Suit {
                    SUIT_CLUBS = 0 => Clubs,
                    SUIT_DIAMONDS = 1 => Diamonds,
                    SUIT_HEARTS = 2 => Hearts,
                    SUIT_SPADES = 3 => Spades,
                }
                "An answer of [method TurnwiseFight.phase]." Phase {
                    PHASE_BEFORE = 0 => Before,
                    PHASE_FIRST = 1 => First,
                    PHASE_LATER = 2 => Later,
                    PHASE_OVER = 3 => Over,
                }
                "A value of [member TurnwiseFighterInfo.standing]." Standing {
                    STANDING_TO_ACT = 0 => ToAct,
                    STANDING_UP = 1 => Up,
                    STANDING_WAITING = 2 => Waiting,
                    STANDING_HOLDING = 3 => Holding,
                    STANDING_ACTED = 4 => Acted,
                    STANDING_SURPRISED = 5 => Surprised,
                    STANDING_NEXT_ROUND = 6 => NextRound,
                    STANDING_FALLEN = 7 => Fallen,
                    STANDING_LEFT = 8 => Left,
                }
                "A value of [member TurnwiseFighterInfo.turn]." TurnState {
                    TURN_STATE_UNOPENED = 0 => Unopened,
                    TURN_STATE_ACTIVE = 1 => Active,
                    TURN_STATE_PAUSED = 2 => Paused,
                    TURN_STATE_ENDED = 3 => Ended,
                }
                "A value of [member TurnwiseOutcome.reason]." OutcomeReason {
                    OUTCOME_REASON_LAST_TEAM = 0 => LastTeam,
                    OUTCOME_REASON_NOBODY_LEFT = 1 => NobodyLeft,
                    OUTCOME_REASON_ROUND_LIMIT = 2 => RoundLimit,
                    OUTCOME_REASON_STOPPED = 3 => Stopped,
                }
                "A reason of [signal TurnwiseFight.turn_ended]." EndReason {
                    END_REASON_FINISHED = 0 => Finished,
                    END_REASON_HELD = 1 => Held,
                    END_REASON_FELL = 2 => Fell,
                    END_REASON_LEFT = 3 => Left,
                    END_REASON_FIGHT_OVER = 4 => FightOver,
                }
                "A reason of [signal TurnwiseFight.effect_expired]." ExpiryReason {
                    EXPIRY_REASON_TIME_UP = 0 => TimeUp,
                    EXPIRY_REASON_WAITED = 1 => Waited,
                    EXPIRY_REASON_SAVED = 2 => Saved,
                    EXPIRY_REASON_CLEARED = 3 => Cleared,
                    EXPIRY_REASON_LEFT = 4 => Left,
                }
                "A reason of [signal TurnwiseFight.deck_shuffled]." ShuffleReason {
                    SHUFFLE_REASON_JOKER = 0 => Joker,
                    SHUFFLE_REASON_PILE_EMPTY = 1 => PileEmpty,
                    SHUFFLE_REASON_FRESH_DECK = 2 => FreshDeck,
                }
            }
        }
    };
}

/// One of the core's enums, as scripts see it.
pub trait Coded: Copy + PartialEq + 'static {
    /// Each variant, with the value and the name of its constant.
    const CODES: &[(Self, i64, &str)];

    fn code(self) -> i64 {
        let found = Self::CODES.iter().find(|entry| entry.0 == self);
        found.map_or(ERROR_UNKNOWN, |entry| entry.1)
    }

    /// `what` names the argument in the error.
    fn from_code(what: &str, code: i64) -> Result<Self, Failure> {
        let found = Self::CODES.iter().find(|entry| entry.1 == code);
        let names = Self::CODES.iter().map(|entry| entry.2);
        found
            .map(|entry| entry.0)
            .ok_or_else(|| Failure::bad_enum(what, code, names))
    }
}

macro_rules! define {
    (
        numbers { $($_number_doc:tt { $($number:ident = $value:tt,)* })* }
        enums { $($_doc:tt $type:ident { $($name:ident = $code:tt => $variant:ident,)* })* }
    ) => {
        $($(pub const $number: i64 = $value;)*)*
        $($(pub const $name: i64 = $code;)*)*

        pub const ALL: &[(&str, i64)] = &[
            $($((stringify!($number), $number),)*)*
            $($((stringify!($name), $name),)*)*
        ];

        $(impl Coded for turnwise_core::$type {
            const CODES: &[(Self, i64, &str)] = &[$((Self::$variant, $name, stringify!($name)),)*];
        })*
    };
}

with_constants!(define);
