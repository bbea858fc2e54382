//! Requests, as the base-128 numbers that `model/spec/Driver/Read.lean` reads.

use turnwise_core::{
    Advance, Assignment, Card, CommandIn, Effect, Ending, Fighter, FighterId, First, Grant, Moment,
    Pick, Placement, Points, Resort, Roll, Rules, SavingThrow, Schedule, Scoring, Sides, Start,
    Strictness, Ties, Until, Waiters, When,
};

/// What can be part of a request.
pub trait Encode {
    fn encode(&self, out: &mut Vec<u8>);
}

/// Encodes each of the values in turn.
macro_rules! encode {
    ($out:expr; $($value:expr),+) => {{ $($crate::request::Encode::encode(&$value, $out);)+ }};
}
pub(crate) use encode;

/// `Type => |value| what it is encoded as`.
macro_rules! encode_as {
    ($($type:ty => |$it:ident| $($value:expr),+;)+) => {$(
        impl Encode for $type {
            fn encode(&self, out: &mut Vec<u8>) {
                let $it = *self;
                encode!(out; $($value),+)
            }
        }
    )+};
}

/// The position of a value among those that the specification knows.
fn position<T: PartialEq>(value: T, known: &[T]) -> usize {
    let position = known.iter().position(|it| *it == value);
    position.expect("a value that the specification knows")
}

impl Encode for u64 {
    fn encode(&self, out: &mut Vec<u8>) {
        let mut rest = *self;
        while rest >= 128 {
            out.push(rest as u8 | 128);
            rest >>= 7;
        }
        out.push(rest as u8);
    }
}

impl<T: Encode> Encode for Option<T> {
    fn encode(&self, out: &mut Vec<u8>) {
        self.is_some().encode(out);
        self.iter().for_each(|it| it.encode(out));
    }
}

impl<T: Encode> Encode for [T] {
    fn encode(&self, out: &mut Vec<u8>) {
        self.len().encode(out);
        self.iter().for_each(|it| it.encode(out));
    }
}

encode_as! {
    bool => |it| u64::from(it);
    u32 => |it| u64::from(it);
    usize => |it| it as u64;
    i64 => |it| it.unsigned_abs().min(u64::MAX >> 1) << 1 | u64::from(it < 0);
    i32 => |it| i64::from(it);
    f64 => |it| it.is_finite().then(|| (it * 1e6).round() as i64);
    (f64, Option<f64>) => |it| it.0, it.1;
    Points => |it| it.thousandths();
    Card => |it| u64::from(it.index());
    When => |it| it == When::Now;
    Moment => |it| position(it, &[Moment::Start, Moment::End]);
    Strictness => |it| position(it, &[Strictness::Strict, Strictness::Allies, Strictness::Free]);
    Assignment => |it| it.score, it.tiebreak, it.pinned;
    Fighter => |it| it.id, it.team, it.group, it.speed, it.roll, it.assignment, it.draws,
        it.keeps_worst, it.redraw, it.surprised, it.holding, it.turns, it.step;
    Effect => |it| it.tag, it.bearer, it.pulse, it.until, it.count, it.ends_on_wait,
        it.saving_throw, it.skips, it.speed;
    Grant => |it| position(it.placement, &[Placement::Next, Placement::Now, Placement::Last]),
        it.quiet;
    Rules => |it| it.max_rounds(), it.roll_min(), it.roll_range(), it.reroll(),
        position(it.scoring(), &[Scoring::Dice, Scoring::Cards, Scoring::Scorer]),
        position(it.first(), &[First::High, First::Low]),
        it.score_min(), it.score_max(),
        position(it.ties(), &[Ties::Fixed, Ties::RollOff, Ties::Alternate]),
        it.strictness(),
        position(it.start(), &[Start::Auto, Start::OnOrder]),
        position(it.ending(), &[Ending::Auto, Ending::Host]),
        Vec::from_iter(it.deck().iter())[..],
        position(it.advance(), &[Advance::Auto, Advance::Host]),
        it.max_turns(),
        position(it.waiters(), &[Waiters::InOrder, Waiters::WorstFirst]),
        position(it.resort(), &[Resort::NextRound, Resort::Live]),
        position(it.sides(), &[Sides::Off, Sides::Alternate, Sides::Relay, Sides::Spread]),
        position(it.pick(), &[Pick::Off, Pick::Team, Pick::Anyone]),
        position(it.schedule(), &[Schedule::Rounds, Schedule::Gauge]),
        it.gauge(), it.tick(), it.round_length();
}

impl Encode for Roll {
    fn encode(&self, out: &mut Vec<u8>) {
        match *self {
            Self::Random => encode!(out; 0_u32),
            Self::Number(roll) => encode!(out; 1_u32, roll),
            Self::Card(card) => encode!(out; 2_u32, card),
            unknown => panic!("the specification has no {unknown:?}"),
        }
    }
}

impl Encode for Until {
    fn encode(&self, out: &mut Vec<u8>) {
        match *self {
            Self::StartOf(id) => encode!(out; 0_u32, id),
            Self::EndOf(id) => encode!(out; 1_u32, id),
            Self::RoundEnd => encode!(out; 2_u32),
            unknown => panic!("the specification has no {unknown:?}"),
        }
    }
}

impl Encode for SavingThrow {
    fn encode(&self, out: &mut Vec<u8>) {
        match *self {
            Self::Ask => encode!(out; false),
            Self::Against(target) => encode!(out; true, u32::from(target)),
            unknown => panic!("the specification has no {unknown:?}"),
        }
    }
}

impl<Ids: AsRef<[FighterId]> + std::fmt::Debug> Encode for CommandIn<Ids> {
    fn encode(&self, out: &mut Vec<u8>) {
        match *self {
            Self::Join(ref fighter) => encode!(out; 0_u32, *fighter),
            Self::Begin => encode!(out; 1_u32),
            Self::Stop(winner) => encode!(out; 2_u32, winner),
            Self::SetStrictness(level) => encode!(out; 3_u32, level),
            Self::StartTurn(id) => encode!(out; 4_u32, id),
            Self::EndTurn(id) => encode!(out; 5_u32, id),
            Self::EndHolding(id) => encode!(out; 6_u32, id),
            Self::EndGroup(id) => encode!(out; 7_u32, id),
            Self::Wait(id) => encode!(out; 8_u32, id),
            Self::WaitBehind(id, other) => encode!(out; 9_u32, id, other),
            Self::Hold(id) => encode!(out; 10_u32, id),
            Self::Resume(id) => encode!(out; 11_u32, id),
            Self::Fall(ref ids) => encode!(out; 12_u32, *ids.as_ref()),
            Self::Revive(id) => encode!(out; 13_u32, id),
            Self::Leave(id) => encode!(out; 14_u32, id),
            Self::SetSpeed(id, speed, when) => encode!(out; 15_u32, id, speed, when),
            Self::Roll(id, roll, when) => encode!(out; 16_u32, id, roll, when),
            Self::Assign(id, parts, when) => encode!(out; 17_u32, id, parts, when),
            Self::MoveAhead(id, other, when) => encode!(out; 18_u32, id, other, when),
            Self::MoveBehind(id, other, when) => encode!(out; 19_u32, id, other, when),
            Self::AddEffect(ref effect) => encode!(out; 20_u32, *effect),
            Self::ClearEffect(tag) => encode!(out; 21_u32, tag),
            Self::Advance => encode!(out; 22_u32),
            Self::Grant(id, grant) => encode!(out; 23_u32, id, grant),
            Self::SetTurns(id, turns, step, when) => encode!(out; 24_u32, id, turns, step, when),
            Self::SetTeam(id, team) => encode!(out; 25_u32, id, team),
            Self::Down(ref ids) => encode!(out; 26_u32, *ids.as_ref()),
            Self::EndTurnAtCost(id, cost) => encode!(out; 27_u32, id, cost),
            Self::Shift(id, amount) => encode!(out; 28_u32, id, amount),
            Self::Elapse(time) => encode!(out; 29_u32, time),
            ref unknown => panic!("the specification has no {unknown:?}"),
        }
    }
}
