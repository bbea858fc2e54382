//! Commands as data, so that one can go to several fights and be printed on a failure.

use crate::table::Table;
use turnwise_core::storage::Storage;
use turnwise_core::{
    Assignment, Effect, EffectTag, FightIn, Fighter, FighterId, GroupId, Moment, Refusal, Roll,
    SavingThrow, Strictness, TeamId, Until, When,
};

#[derive(Clone, Debug)]
pub enum Command {
    Begin,
    Stop(Option<TeamId>),
    SetStrictness(Strictness),
    Join(Recruit),
    Fall(Vec<FighterId>),
    Revive(FighterId),
    Leave(FighterId),
    StartTurn(FighterId),
    EndTurn(FighterId),
    EndHolding(FighterId),
    EndGroup(FighterId),
    Wait(FighterId),
    WaitBehind(FighterId, FighterId),
    Hold(FighterId),
    Resume(FighterId),
    SetSpeed(FighterId, f64, When),
    Roll(FighterId, Roll, When),
    Assign(FighterId, Change, When),
    MoveAhead(FighterId, FighterId, When),
    MoveBehind(FighterId, FighterId, When),
    AddEffect(Spell),
    ClearEffect(EffectTag),
}

/// A [`Fighter`] with open fields.
#[derive(Clone, Copy, Debug)]
pub struct Recruit {
    pub id: FighterId,
    pub team: Option<TeamId>,
    pub group: Option<GroupId>,
    pub speed: f64,
    pub roll: Roll,
    pub change: Change,
    pub draws: u32,
    pub keeps_worst: bool,
    pub redraw: Option<i32>,
    pub surprised: bool,
    pub holding: bool,
}

/// An [`Assignment`] with open fields.
#[derive(Clone, Copy, Debug, Default)]
pub struct Change {
    pub score: Option<f64>,
    pub tiebreak: Option<f64>,
    pub pinned: Option<bool>,
}

/// An [`Effect`] with open fields.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spell {
    pub tag: EffectTag,
    pub bearer: FighterId,
    pub pulse: Option<Moment>,
    pub until: Option<Until>,
    pub count: u32,
    pub ends_on_wait: bool,
    pub saving_throw: Option<SavingThrow>,
}

fn set<B, T>(builder: B, value: Option<T>, setter: fn(B, T) -> B) -> B {
    match value {
        Some(value) => setter(builder, value),
        None => builder,
    }
}

fn flag<B>(builder: B, on: bool, setter: fn(B) -> B) -> B {
    if on { setter(builder) } else { builder }
}

impl Recruit {
    fn build(&self) -> Fighter {
        let mut it = Fighter::new(self.id).speed(self.speed).roll(self.roll);
        it = set(it, self.team, Fighter::team);
        it = set(it, self.group, Fighter::group);
        it = set(it, self.change.score, Fighter::score);
        it = set(it, self.change.tiebreak, Fighter::tiebreak);
        it = set(it, self.redraw, Fighter::redraw);
        it = flag(it, self.change.pinned == Some(true), Fighter::pinned);
        it = flag(it, self.surprised, Fighter::surprised);
        it = flag(it, self.holding, Fighter::holding);
        match self.keeps_worst {
            true => it.worst_of(self.draws),
            false => it.best_of(self.draws),
        }
    }
}

impl Change {
    fn build(&self) -> Assignment {
        let it = set(Assignment::new(), self.score, Assignment::score);
        let it = set(it, self.tiebreak, Assignment::tiebreak);
        set(it, self.pinned, Assignment::pinned)
    }
}

impl Spell {
    fn build(&self) -> Effect {
        let mut it = Effect::new(self.tag, self.bearer).count(self.count);
        it = set(it, self.pulse, Effect::pulse);
        it = set(it, self.until, Effect::until);
        it = set(it, self.saving_throw, Effect::saving_throw);
        flag(it, self.ends_on_wait, Effect::ends_on_wait)
    }
}

impl Command {
    pub fn send(
        &self,
        fight: &mut FightIn<impl Storage>,
        table: &mut Table,
    ) -> Result<(), Refusal> {
        match *self {
            Self::Begin => fight.begin(table),
            Self::Stop(winner) => fight.stop(winner, table),
            Self::SetStrictness(strictness) => fight.set_strictness(strictness),
            Self::Join(recruit) => fight.join(recruit.build(), table),
            Self::Fall(ref ids) => fight.fall(ids, table),
            Self::Revive(id) => fight.revive(id, table),
            Self::Leave(id) => fight.leave(id, table),
            Self::StartTurn(id) => fight.start_turn(id, table),
            Self::EndTurn(id) => fight.end_turn(id, table),
            Self::EndHolding(id) => fight.end_holding(id, table),
            Self::EndGroup(id) => fight.end_group(id, table),
            Self::Wait(id) => fight.wait(id, table),
            Self::WaitBehind(id, other) => fight.wait_behind(id, other, table),
            Self::Hold(id) => fight.hold(id, table),
            Self::Resume(id) => fight.resume(id, table),
            Self::SetSpeed(id, speed, when) => fight.set_speed(id, speed, when, table),
            Self::Roll(id, roll, when) => fight.roll(id, roll, when, table),
            Self::Assign(id, change, when) => fight.assign(id, change.build(), when, table),
            Self::MoveAhead(id, other, when) => fight.move_ahead(id, other, when, table),
            Self::MoveBehind(id, other, when) => fight.move_behind(id, other, when, table),
            Self::AddEffect(spell) => fight.add_effect(spell.build()),
            Self::ClearEffect(tag) => fight.clear_effect(tag, table),
        }
    }

    /// What the command's `may_` query says.
    pub fn ask(&self, fight: &FightIn<impl Storage>) -> Result<(), Refusal> {
        match *self {
            Self::Begin => fight.may_begin(),
            Self::Join(recruit) => fight.may_join(recruit.build()),
            Self::Fall(ref ids) => fight.may_fall(ids),
            Self::Revive(id) => fight.may_revive(id),
            Self::Leave(id) => fight.may_leave(id),
            Self::StartTurn(id) | Self::EndTurn(id) => fight.may_act(id),
            Self::EndHolding(id) | Self::EndGroup(id) => fight.may_act(id),
            Self::Wait(id) | Self::Hold(id) => fight.may_wait(id),
            Self::WaitBehind(id, other) => fight.may_wait_behind(id, other),
            Self::Resume(id) => fight.may_resume(id),
            Self::AddEffect(spell) => fight.may_add_effect(spell.build()),
            Self::ClearEffect(tag) => fight.may_clear_effect(tag),
            Self::Stop(_) => fight.may_stop(),
            Self::SetStrictness(_) => fight.may_set_strictness(),
            Self::SetSpeed(id, ..) | Self::Roll(id, ..) | Self::Assign(id, ..) => {
                fight.may_rescore(id)
            }
            Self::MoveAhead(id, other, _) | Self::MoveBehind(id, other, _) => {
                fight.may_move(id, other)
            }
        }
    }

    /// The refusals that concern an argument which the `may_` query is not told.
    pub fn unforeseeable(&self) -> &[Refusal] {
        match self {
            Self::Stop(_) => &[Refusal::ReservedId],
            Self::SetSpeed(..) => &[Refusal::BadSpeed],
            Self::Assign(..) => &[Refusal::BadScore, Refusal::BadTiebreak],
            Self::Roll(..) => &[
                Refusal::CardInDiceFight,
                Refusal::NumberInCardFight,
                Refusal::CardNotInDeck,
            ],
            _ => &[],
        }
    }
}
