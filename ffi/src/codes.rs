//! The numbers that stand for the core's enums.

use crate::api::*;
use turnwise_core::*;

pub(crate) trait Coded: Sized {
    fn code(self) -> u32;
    fn from_code(code: u32) -> Result<Self, Failure>;
}

macro_rules! codes {
    ($($type:ty { $($variant:ident = $code:ident),* $(,)? })*) => {$(
        impl Coded for $type {
            #[inline]
            fn code(self) -> u32 {
                #[allow(unreachable_patterns, reason = "most of the enums are non-exhaustive")]
                match self {
                    $(Self::$variant => $code,)*
                    _ => u32::MAX,
                }
            }

            fn from_code(code: u32) -> Result<Self, Failure> {
                match code {
                    $($code => Ok(Self::$variant),)*
                    _ => Err(Failure(TW_ERROR_BAD_ENUM)),
                }
            }
        }
    )*};
}

codes! {
    Scoring { Dice = TW_SCORING_DICE, Cards = TW_SCORING_CARDS, Scorer = TW_SCORING_SCORER }
    First { High = TW_FIRST_HIGH, Low = TW_FIRST_LOW }
    Ties { Fixed = TW_TIES_FIXED, RollOff = TW_TIES_ROLL_OFF }
    Strictness {
        Strict = TW_STRICTNESS_STRICT, Allies = TW_STRICTNESS_ALLIES, Free = TW_STRICTNESS_FREE,
    }
    Start { Auto = TW_START_AUTO, OnOrder = TW_START_ON_ORDER }
    Ending { Auto = TW_ENDING_AUTO, Host = TW_ENDING_HOST }
    When { NextRound = TW_WHEN_NEXT_ROUND, Now = TW_WHEN_NOW }
    Moment { Start = TW_MOMENT_START, End = TW_MOMENT_END }
    Suit {
        Clubs = TW_SUIT_CLUBS, Diamonds = TW_SUIT_DIAMONDS,
        Hearts = TW_SUIT_HEARTS, Spades = TW_SUIT_SPADES,
    }
    Phase {
        Before = TW_PHASE_BEFORE, First = TW_PHASE_FIRST,
        Later = TW_PHASE_LATER, Over = TW_PHASE_OVER,
    }
    Standing {
        ToAct = TW_STANDING_TO_ACT, Up = TW_STANDING_UP, Waiting = TW_STANDING_WAITING,
        Holding = TW_STANDING_HOLDING, Acted = TW_STANDING_ACTED,
        Surprised = TW_STANDING_SURPRISED, NextRound = TW_STANDING_NEXT_ROUND,
        Fallen = TW_STANDING_FALLEN, Left = TW_STANDING_LEFT,
    }
    TurnState {
        Unopened = TW_TURN_STATE_UNOPENED, Active = TW_TURN_STATE_ACTIVE,
        Paused = TW_TURN_STATE_PAUSED, Ended = TW_TURN_STATE_ENDED,
    }
    OutcomeReason {
        LastTeam = TW_OUTCOME_REASON_LAST_TEAM, NobodyLeft = TW_OUTCOME_REASON_NOBODY_LEFT,
        RoundLimit = TW_OUTCOME_REASON_ROUND_LIMIT, Stopped = TW_OUTCOME_REASON_STOPPED,
    }
    EndReason {
        Finished = TW_END_REASON_FINISHED, Held = TW_END_REASON_HELD, Fell = TW_END_REASON_FELL,
        Left = TW_END_REASON_LEFT, FightOver = TW_END_REASON_FIGHT_OVER,
    }
    ExpiryReason {
        TimeUp = TW_EXPIRY_REASON_TIME_UP, Waited = TW_EXPIRY_REASON_WAITED,
        Saved = TW_EXPIRY_REASON_SAVED, Cleared = TW_EXPIRY_REASON_CLEARED,
        Left = TW_EXPIRY_REASON_LEFT,
    }
    ShuffleReason {
        Joker = TW_SHUFFLE_REASON_JOKER, PileEmpty = TW_SHUFFLE_REASON_PILE_EMPTY,
        FreshDeck = TW_SHUFFLE_REASON_FRESH_DECK,
    }
}

impl Coded for Card {
    #[inline]
    fn code(self) -> u32 {
        self.index().into()
    }

    fn from_code(code: u32) -> Result<Self, Failure> {
        let card = u8::try_from(code).ok().and_then(Card::from_index);
        card.ok_or(Failure(TW_ERROR_BAD_CARD))
    }
}

/// A value that C marks as given with a flag.
pub(crate) fn given<T>(flag: TwBool, value: T) -> Option<T> {
    (flag != 0).then_some(value)
}
