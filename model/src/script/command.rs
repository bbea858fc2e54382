//! The engine's commands as data.

use super::Kind;
use turnwise_core::storage::Storage;
use turnwise_core::{
    Assignment, Effect, FightIn, Fighter, Host, Moment, Refusal, Roll, SavingThrow, Strictness,
    Until, When,
};

/// A command for the engine. Each is named after the method of [`FightIn`] that it calls, and holds
/// that method's arguments in order.
///
/// `Id` names fighters and effects, and `Side` teams and groups. Both are text as a line is parsed,
/// and numbers once a [`Player`](super::Player) has looked them up.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs)]
pub enum Command<Id = u64, Side = u32> {
    Join(Box<Join<Id, Side>>),
    Begin,
    StartTurn(Id),
    EndTurn(Id),
    EndHolding(Id),
    EndGroup(Id),
    Wait(Id),
    WaitBehind(Id, Id),
    Hold(Id),
    Resume(Id),
    Fall(Box<[Id]>),
    Revive(Id),
    Leave(Id),
    SetSpeed(Id, f64, When),
    Roll(Id, Roll, When),
    /// The fighter, then the score, the tie-breaker and whether it is pinned.
    Assign(Id, Box<(Option<f64>, Option<f64>, Option<bool>)>, When),
    MoveAhead(Id, Id, When),
    MoveBehind(Id, Id, When),
    AddEffect(Box<NewEffect<Id>>),
    ClearEffect(Id),
    SetStrictness(Strictness),
    Stop(Option<Side>),
}

/// A [`Fighter`] whose parts can be read.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs)]
pub struct Join<Id = u64, Side = u32> {
    pub id: Id,
    pub team: Option<Side>,
    pub group: Option<Side>,
    pub speed: f64,
    pub roll: Roll,
    pub score: Option<f64>,
    pub tiebreak: Option<f64>,
    /// At most one of `best_of` and `worst_of` is given.
    pub best_of: Option<u32>,
    pub worst_of: Option<u32>,
    pub redraw: Option<i32>,
    pub pinned: bool,
    pub surprised: bool,
    pub holding: bool,
}

/// An [`Effect`] whose parts can be read.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs)]
pub struct NewEffect<Id = u64> {
    pub tag: Id,
    pub bearer: Id,
    pub pulse: Option<Moment>,
    pub until: Option<Lasts<Id>>,
    pub count: u32,
    pub ends_on_wait: bool,
    pub saving_throw: Option<SavingThrow>,
}

/// [`Until`], for any way of naming a fighter.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs)]
pub enum Lasts<Id = u64> {
    StartOf(Id),
    EndOf(Id),
    RoundEnd,
}

impl Command {
    /// Sends the command to a fight.
    pub fn apply<S: Storage>(
        &self,
        fight: &mut FightIn<S>,
        host: &mut impl Host,
    ) -> Result<(), Refusal> {
        match *self {
            Self::Join(ref join) => fight.join(join.fighter(), host),
            Self::Begin => fight.begin(host),
            Self::StartTurn(id) => fight.start_turn(id, host),
            Self::EndTurn(id) => fight.end_turn(id, host),
            Self::EndHolding(id) => fight.end_holding(id, host),
            Self::EndGroup(id) => fight.end_group(id, host),
            Self::Wait(id) => fight.wait(id, host),
            Self::WaitBehind(id, other) => fight.wait_behind(id, other, host),
            Self::Hold(id) => fight.hold(id, host),
            Self::Resume(id) => fight.resume(id, host),
            Self::Fall(ref ids) => fight.fall(ids, host),
            Self::Revive(id) => fight.revive(id, host),
            Self::Leave(id) => fight.leave(id, host),
            Self::SetSpeed(id, speed, when) => fight.set_speed(id, speed, when, host),
            Self::Roll(id, roll, when) => fight.roll(id, roll, when, host),
            Self::Assign(id, ref parts, when) => {
                let (score, tiebreak, pinned) = **parts;
                let assignment = with(Assignment::new(), score, Assignment::score);
                let assignment = with(assignment, tiebreak, Assignment::tiebreak);
                fight.assign(id, with(assignment, pinned, Assignment::pinned), when, host)
            }
            Self::MoveAhead(id, other, when) => fight.move_ahead(id, other, when, host),
            Self::MoveBehind(id, other, when) => fight.move_behind(id, other, when, host),
            Self::AddEffect(ref effect) => fight.add_effect(effect.effect()),
            Self::ClearEffect(tag) => fight.clear_effect(tag, host),
            Self::SetStrictness(strictness) => fight.set_strictness(strictness),
            Self::Stop(winner) => fight.stop(winner, host),
        }
    }
}

/// Calls a builder's method if there is a value for it.
pub(super) fn with<B, T>(builder: B, value: Option<T>, set: impl FnOnce(B, T) -> B) -> B {
    match value {
        Some(value) => set(builder, value),
        None => builder,
    }
}

impl Join {
    pub(crate) fn fighter(&self) -> Fighter {
        let mut fighter = Fighter::new(self.id).speed(self.speed).roll(self.roll);
        fighter = with(fighter, self.team, Fighter::team);
        fighter = with(fighter, self.group, Fighter::group);
        fighter = with(fighter, self.score, Fighter::score);
        fighter = with(fighter, self.tiebreak, Fighter::tiebreak);
        fighter = with(fighter, self.best_of, Fighter::best_of);
        fighter = with(fighter, self.worst_of, Fighter::worst_of);
        fighter = with(fighter, self.redraw, Fighter::redraw);
        fighter = if self.pinned {
            fighter.pinned()
        } else {
            fighter
        };
        fighter = if self.surprised {
            fighter.surprised()
        } else {
            fighter
        };
        if self.holding {
            fighter.holding()
        } else {
            fighter
        }
    }
}

impl NewEffect {
    fn effect(&self) -> Effect {
        let until = self.until.map(|lasts| match lasts {
            Lasts::StartOf(id) => Until::StartOf(id),
            Lasts::EndOf(id) => Until::EndOf(id),
            Lasts::RoundEnd => Until::RoundEnd,
        });
        let mut effect = Effect::new(self.tag, self.bearer).count(self.count);
        effect = with(effect, self.pulse, Effect::pulse);
        effect = with(effect, until, Effect::until);
        effect = with(effect, self.saving_throw, Effect::saving_throw);
        if self.ends_on_wait {
            effect.ends_on_wait()
        } else {
            effect
        }
    }
}

impl<N> Command<N, N> {
    /// The same command, with each name replaced by its number.
    pub(super) fn numbered<'a>(&'a self, mut number: impl FnMut(Kind, &'a N) -> u64) -> Command {
        let mut id = |name| number(Kind::Fighter, name);
        match self {
            Self::Join(join) => Command::Join(Box::new(join.numbered(number))),
            Self::Begin => Command::Begin,
            Self::StartTurn(name) => Command::StartTurn(id(name)),
            Self::EndTurn(name) => Command::EndTurn(id(name)),
            Self::EndHolding(name) => Command::EndHolding(id(name)),
            Self::EndGroup(name) => Command::EndGroup(id(name)),
            Self::Wait(name) => Command::Wait(id(name)),
            Self::WaitBehind(name, other) => Command::WaitBehind(id(name), id(other)),
            Self::Hold(name) => Command::Hold(id(name)),
            Self::Resume(name) => Command::Resume(id(name)),
            Self::Fall(names) => Command::Fall(names.iter().map(id).collect()),
            Self::Revive(name) => Command::Revive(id(name)),
            Self::Leave(name) => Command::Leave(id(name)),
            Self::SetSpeed(name, speed, when) => Command::SetSpeed(id(name), *speed, *when),
            Self::Roll(name, roll, when) => Command::Roll(id(name), *roll, *when),
            Self::Assign(name, parts, when) => Command::Assign(id(name), parts.clone(), *when),
            Self::MoveAhead(name, other, when) => Command::MoveAhead(id(name), id(other), *when),
            Self::MoveBehind(name, other, when) => Command::MoveBehind(id(name), id(other), *when),
            Self::AddEffect(effect) => Command::AddEffect(Box::new(effect.numbered(number))),
            Self::ClearEffect(tag) => Command::ClearEffect(number(Kind::Effect, tag)),
            Self::SetStrictness(strictness) => Command::SetStrictness(*strictness),
            Self::Stop(winner) => {
                Command::Stop(winner.as_ref().map(|team| number(Kind::Team, team) as u32))
            }
        }
    }
}

impl<N> Join<N, N> {
    fn numbered<'a>(&'a self, mut number: impl FnMut(Kind, &'a N) -> u64) -> Join {
        Join {
            id: number(Kind::Fighter, &self.id),
            team: (self.team.as_ref()).map(|team| number(Kind::Team, team) as u32),
            group: (self.group.as_ref()).map(|group| number(Kind::Group, group) as u32),
            speed: self.speed,
            roll: self.roll,
            score: self.score,
            tiebreak: self.tiebreak,
            best_of: self.best_of,
            worst_of: self.worst_of,
            redraw: self.redraw,
            pinned: self.pinned,
            surprised: self.surprised,
            holding: self.holding,
        }
    }
}

impl<N> NewEffect<N> {
    fn numbered<'a>(&'a self, mut number: impl FnMut(Kind, &'a N) -> u64) -> NewEffect {
        NewEffect {
            tag: number(Kind::Effect, &self.tag),
            bearer: number(Kind::Fighter, &self.bearer),
            pulse: self.pulse,
            until: self.until.as_ref().map(|lasts| match lasts {
                Lasts::StartOf(name) => Lasts::StartOf(number(Kind::Fighter, name)),
                Lasts::EndOf(name) => Lasts::EndOf(number(Kind::Fighter, name)),
                Lasts::RoundEnd => Lasts::RoundEnd,
            }),
            count: self.count,
            ends_on_wait: self.ends_on_wait,
            saving_throw: self.saving_throw,
        }
    }
}
