//! What the core said, in the words that `model/spec/Driver/Write.lean` uses for the specification.

use std::fmt::Write;
use turnwise_core::storage::Storage;
use turnwise_core::{
    Boundary, Card, EffectInfo, EndReason, Event, EventKind, ExpiryReason, FightIn, Moment,
    Outcome, OutcomeReason, Phase, Points, Refusal, SavingThrow, Score, ScoreRequest,
    ShuffleReason, Standing, Strictness, Turn, TurnKind, TurnState, Until,
};

/// The forecast is compared no further than a gap of this many rounds, which the specification
/// plays through one by one.
const IDLE_ROUNDS: u32 = 8;

/// What can be added to a reply, as words that each follow a space.
pub trait Words {
    fn put(&self, out: &mut String);
}

/// Adds each of the values in turn.
macro_rules! put {
    ($out:expr; $($value:expr),+) => {{ $($crate::reply::Words::put(&$value, $out);)+ }};
}
pub(crate) use put;

macro_rules! put_as_debug {
    ($($type:ty)+) => {$(
        impl Words for $type {
            fn put(&self, out: &mut String) {
                write!(out, " {self:?}").expect("a string has room");
            }
        }
    )+};
}

/// `Type => |value| the words for it`.
macro_rules! put_as {
    ($($type:ty => |$it:ident| $($value:expr),+;)+) => {$(
        impl Words for $type {
            fn put(&self, out: &mut String) {
                let $it = self;
                put!(out; $($value),+)
            }
        }
    )+};
}

/// The word that starts a line.
struct Line(&'static str);

/// Something that the core asked of its host.
#[derive(Clone, Copy)]
pub enum Question {
    Draw(u32),
    Scorer(ScoreRequest),
}

put_as_debug!(u8 u32 u64 i32 Refusal ShuffleReason ExpiryReason EndReason OutcomeReason);
put_as_debug!(Phase Standing TurnState Strictness Moment TurnKind Boundary);

put_as! {
    bool => |it| if *it { "yes" } else { "no" };
    Points => |it| it.thousandths();
    Card => |it| it.index();
    Outcome => |it| it.winner, it.reason;
    Turn => |it| it.fighter, it.round, it.kind, it.time.thousandths(), "|";
    Event => |it| Line("event"), it.round, it.kind, it.turn_kind;
    EffectInfo => |it| Line("effect"), it.tag, it.bearer, it.pulse, it.until, it.count,
        it.ends_on_wait, it.saving_throw, it.skips, it.speed;
}

impl Words for &str {
    fn put(&self, out: &mut String) {
        out.extend([" ", self]);
    }
}

impl Words for Line {
    fn put(&self, out: &mut String) {
        out.extend(["\n", self.0]);
    }
}

impl<T: Words> Words for Option<T> {
    fn put(&self, out: &mut String) {
        match self {
            Some(it) => it.put(out),
            None => "-".put(out),
        }
    }
}

impl<T: Words> Words for [T] {
    fn put(&self, out: &mut String) {
        self.iter().for_each(|it| it.put(out));
    }
}

impl Words for Question {
    fn put(&self, out: &mut String) {
        match *self {
            Self::Draw(n) => put!(out; "draw", n),
            Self::Scorer(it) => {
                put!(out; "scorer", it.fighter, it.speed, it.round);
                put!(out; it.previous_score, it.previous_tiebreak);
            }
        }
    }
}

impl Words for Score {
    fn put(&self, out: &mut String) {
        match *self {
            Self::Card(card) => put!(out; "card", card),
            _ => put!(out; self.points()),
        }
    }
}

impl Words for Until {
    fn put(&self, out: &mut String) {
        match *self {
            Self::StartOf(id) => put!(out; "start-of", id),
            Self::EndOf(id) => put!(out; "end-of", id),
            _ => put!(out; "round"),
        }
    }
}

impl Words for SavingThrow {
    fn put(&self, out: &mut String) {
        match *self {
            Self::Against(target) => put!(out; target),
            _ => put!(out; "ask"),
        }
    }
}

impl Words for EventKind {
    #[rustfmt::skip]
    fn put(&self, out: &mut String) {
        match *self {
            Self::FightBegan => put!(out; "began"),
            Self::FightOver(outcome) => put!(out; "over", outcome),
            Self::RoundStarted => put!(out; "round-started"),
            Self::RoundEnded => put!(out; "round-ended"),
            Self::Joined { fighter, next_round } => put!(out; "joined", fighter, next_round),
            Self::CameUp(id) => put!(out; "came-up", id),
            Self::Skipped(id) => put!(out; "skipped", id),
            Self::Fell(id) => put!(out; "fell", id),
            Self::Revived(id) => put!(out; "revived", id),
            Self::Downed(id) => put!(out; "downed", id),
            Self::Granted(id) => put!(out; "granted", id),
            Self::TeamChanged { fighter, team } => put!(out; "team-changed", fighter, team),
            Self::Paused(boundary) => put!(out; "paused", boundary),
            Self::PickDue { team } => put!(out; "pick-due", team),
            Self::Left(id) => put!(out; "left", id),
            Self::TurnStarted(id) => put!(out; "started", id),
            Self::TurnPutOff { fighter, holding } => put!(out; "put-off", fighter, holding),
            Self::TurnResumed(id) => put!(out; "resumed", id),
            Self::TurnEnded { fighter, reason } => put!(out; "ended", fighter, reason),
            Self::Scored { fighter, score } => put!(out; "scored", fighter, score),
            Self::ScoreRefused(id) => put!(out; "score-refused", id),
            Self::DeckShuffled(reason) => put!(out; "shuffled", reason),
            Self::EffectPulsed { tag, bearer } => put!(out; "pulsed", tag, bearer),
            Self::EffectExpired { tag, bearer, reason } => put!(out; "expired", tag, bearer, reason),
            Self::SaveDue { tag, bearer } => put!(out; "save-due", tag, bearer),
            Self::SaveRolled { tag, bearer, roll, target, success } => {
                put!(out; "save-rolled", tag, bearer, roll, target, success);
            }
            unknown => put!(out; format!("{unknown:?}").as_str()),
        }
    }
}

fn put_line<T: Words>(out: &mut String, name: &'static str, items: impl Iterator<Item = T>) {
    Line(name).put(out);
    items.for_each(|it| it.put(out));
}

/// The answers to all the queries, with at most so many turns of the forecast. It gives how many
/// those were, and whether the forecast ended there.
pub fn put_queries(
    out: &mut String,
    fight: &FightIn<impl Storage + Clone>,
    turns: usize,
) -> (usize, bool) {
    put!(out; Line("fight"), fight.phase(), fight.round(), fight.outcome());
    put!(out; fight.rules().strictness(), fight.paused_at(), fight.picking().is_some());
    put!(out; fight.picking().and_then(|it| it.team), fight.time().thousandths());
    put_line(out, "up", fight.up());
    put_line(out, "order", fight.order());
    put_line(out, "ranking", fight.ranking());
    for it in fight.fighters() {
        put!(out; Line("fighter"), it.id, it.team, it.group, it.down, it.turns, it.step);
        put!(out; it.score, it.speed, it.base_speed, it.roll, it.card, it.tiebreak, it.pinned);
        put!(out; it.standing, it.turn, it.turn_kind, it.turns_left, it.holding, it.has_put_off);
        put!(out; fight.may_act(it.id).err(), fight.may_wait(it.id).err());
        put!(out; fight.may_resume(it.id).err());
        if fight.fighter(it.id) != Some(it) {
            put!(out; "differs-when-asked-for-by-id");
        }
    }
    for it in fight.effects() {
        put!(out; it);
        if fight.effect(it.tag) != Some(it) {
            put!(out; "differs-when-asked-for-by-tag");
        }
    }
    put!(out; Line("cards"), fight.pile().bits(), fight.discards().bits());
    put!(out; Line("forecast"));
    let (mut forecast, mut round) = (fight.forecast(), fight.round());
    for shown in 0..turns {
        match forecast.next() {
            None => return (shown, true),
            Some(turn) if turn.round > round + IDLE_ROUNDS => return (shown, false),
            Some(turn) => {
                put!(out; turn);
                round = turn.round;
            }
        }
    }
    (turns, false)
}
