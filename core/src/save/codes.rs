//! How enums and flags are numbered in a save. The numbers never change; new values go last.

use super::sections::Holding;
use crate::effects::Clock;
use crate::state::{Life, Progress, Side, Source};
use crate::{
    Advance, Boundary, Ending, First, Moment, OutcomeReason, Phase, Pick, Resort, Schedule,
    Scoring, Sides, Start, Strictness, Ties, TurnKind, Waiters,
};

/// A value that is saved as one byte: its position in `VALUES`.
pub(super) trait Coded: Copy + PartialEq + 'static {
    const VALUES: &'static [Self];

    fn code(self) -> u8 {
        Self::VALUES.iter().take_while(|&&v| v != self).count() as u8
    }

    fn from_code(code: u8) -> Option<Self> {
        Self::VALUES.get(usize::from(code)).copied()
    }
}

macro_rules! coded {
    ($($type:ty: $values:expr;)*) => {$(
        impl Coded for $type {
            const VALUES: &'static [Self] = &$values;
        }
    )*};
}

coded! {
    bool: [false, true];
    Scoring: [Self::Dice, Self::Cards, Self::Scorer];
    First: [Self::High, Self::Low];
    Ties: [Self::Fixed, Self::RollOff, Self::Alternate];
    Strictness: [Self::Strict, Self::Allies, Self::Free];
    Start: [Self::Auto, Self::OnOrder];
    Ending: [Self::Auto, Self::Host];
    Phase: [Self::Before, Self::First, Self::Later, Self::Over];
    Option<OutcomeReason>: [
        None,
        Some(OutcomeReason::LastTeam),
        Some(OutcomeReason::NobodyLeft),
        Some(OutcomeReason::RoundLimit),
        Some(OutcomeReason::Stopped),
        Some(OutcomeReason::TimeLimit),
    ];
    Source: [Self::Rolled, Self::Assigned, Self::Card, Self::BesideCard, Self::NoCard];
    Side: [Self::Ahead, Self::Own, Self::Behind];
    Life: [Self::Living, Self::FellThisRound, Self::FellEarlier, Self::Left];
    Progress: [Self::Pending, Self::Active, Self::Paused, Self::Done, Self::Missed];
    Clock: [Self::Untimed, Self::TurnStart, Self::TurnEnd, Self::TurnEndOrWait, Self::RoundEnd];
    Option<Moment>: [None, Some(Moment::Start), Some(Moment::End)];
    Advance: [Self::Auto, Self::Host];
    Waiters: [Self::InOrder, Self::WorstFirst];
    Resort: [Self::NextRound, Self::Live];
    Sides: [Self::Off, Self::Alternate, Self::Relay, Self::Spread];
    Pick: [Self::Off, Self::Team, Self::Anyone];
    Schedule: [Self::Rounds, Self::Gauge];
    Option<Boundary>: [
        None,
        Some(Boundary::AfterTurn),
        Some(Boundary::AfterSkip),
        Some(Boundary::RoundEnd),
        Some(Boundary::RoundStart),
    ];
    Holding: [
        Self::Nothing,
        Self::FirstTurn,
        Self::Extra(TurnKind::Ordinary),
        Self::Extra(TurnKind::Granted),
        Self::Extra(TurnKind::Quiet),
    ];
}

/// The first flag is the lowest bit.
pub(super) fn pack<const N: usize>(flags: [bool; N]) -> u8 {
    let bits = flags.iter().rev();
    bits.fold(0, |byte, &flag| byte * 2 + u8::from(flag))
}

/// `None` if a bit beyond the flags is set.
pub(super) fn unpack<const N: usize>(byte: u8) -> Option<[bool; N]> {
    let flags = core::array::from_fn(|bit| byte >> bit & 1 == 1);
    (pack(flags) == byte).then_some(flags)
}
