//! How each value is written, in commands and in answers.

use crate::recording::HeapFight;
use std::fmt::Debug;
use turnwise_core::*;

pub trait Words {
    fn words(&self) -> String;
}

/// An enum that is written by name.
pub trait Choice: Copy + Debug + 'static {
    const ALL: &[Self];
}

macro_rules! words {
    ($($value:expr),* $(,)?) => {
        [$($value.words()),*].join(" ").trim_end().to_owned()
    };
}
pub(crate) use words;

macro_rules! written {
    ($(|$it:ident: $type:ty| $words:expr;)*) => {$(
        impl Words for $type {
            fn words(&self) -> String {
                let $it = self;
                $words
            }
        }
    )*};
}

impl<T: Choice> Words for T {
    fn words(&self) -> String {
        format!("{self:?}")
    }
}

impl<T: Words> Words for Option<T> {
    fn words(&self) -> String {
        self.as_ref().map_or("-".into(), T::words)
    }
}

impl<T: Words> Words for [T] {
    fn words(&self) -> String {
        Vec::from_iter(self.iter().map(T::words)).join(" ")
    }
}

/// The name of a variant that may be missing, and may carry data.
fn variant(value: Option<impl Debug>) -> String {
    let debug = value.map_or("None".into(), |value| format!("{value:?}"));
    debug.split('(').take(1).collect()
}

written! {
    |it: str| it.into();
    |it: u8| it.to_string();
    |it: u32| it.to_string();
    |it: i32| it.to_string();
    |it: u64| it.to_string();
    |it: usize| it.to_string();
    |it: Score| it.to_string();
    |it: bool| u8::from(*it).words();
    |it: f64| it.to_bits().words();
    |it: Points| it.to_f64().words();
    |it: Outcome| words![it.winner, it.reason];
    |it: Event| words!["event", it.round, it.turn_kind, it.kind];
    |it: Turn| words![it.fighter, it.round, it.kind, it.time].replace(' ', ":");
    |it: Time| it.to_f64().words();
    |it: Grant| words![it.placement, it.quiet];
    |it: Assignment| words![it.score, it.tiebreak, it.pinned];
    |it: Roll| match it {
        Roll::Number(number) => words![number, "-"],
        Roll::Card(card) => words!["-", card.index()],
        _ => words!["-", "-"],
    };
    |it: Fighter| words![
        it.id, it.team, it.group, it.speed, it.roll, it.assignment.score, it.assignment.tiebreak,
        it.draws, if it.keeps_worst { "Worst" } else { "Best" }, it.redraw,
        it.assignment.pinned == Some(true), it.surprised, it.holding, it.turns, it.step,
    ];
    |it: Effect| {
        let timer = match it.until {
            Some(Until::StartOf(timer) | Until::EndOf(timer)) => Some(timer),
            _ => None,
        };
        let target = match it.saving_throw {
            Some(SavingThrow::Against(target)) => Some(target),
            _ => None,
        };
        words![
            it.tag, it.bearer, variant(it.pulse), variant(it.until), timer, it.count,
            it.ends_on_wait, variant(it.saving_throw), target, it.skips, it.speed,
        ]
    };
    |it: Rules| words![
        it.seed(), it.deck().bits(), it.roll_min(), it.roll_range(), it.max_rounds(),
        it.score_min(), it.score_max(), it.reroll(), it.scoring(), it.first(), it.ties(),
        it.strictness(), it.start(), it.ending(), it.advance(), it.max_turns(), it.waiters(),
        it.resort(), it.sides(), it.pick(), it.schedule(), it.gauge(), it.tick(),
        it.round_length(),
    ];
    |it: HeapFight| words![it.capacity(), it.effect_capacity(), it.turn_capacity(), it.rules()];
}
