//! The commands that the model sends, in a form that the monitor can read. Unlike a script's, they
//! hold nothing on the heap, as a search makes hundreds of millions.

use super::world::{Few, ModelFight};
pub use crate::script::Join as Entrant;
use std::fmt;
use turnwise_core::{
    Assignment, Effect, FighterId, Host, Moment, Refusal, Roll, SavingThrow, Strictness, Until,
    When,
};

/// An effect about to be added.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spell {
    pub tag: u64,
    pub bearer: FighterId,
    pub pulse: Option<Moment>,
    pub until: Option<Until>,
    pub count: u32,
    pub ends_on_wait: bool,
    pub save: Option<SavingThrow>,
}

/// A change of score.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Change {
    Speed(f64),
    Roll(Roll),
    Score(f64),
    Tiebreak(f64),
    Pin(f64),
    Ahead(FighterId),
    Behind(FighterId),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Begin,
    Stop(Option<u32>),
    Strictness(Strictness),
    Join(Entrant),
    Start(FighterId),
    End(FighterId),
    EndHolding(FighterId),
    EndGroup(FighterId),
    Wait(FighterId),
    WaitBehind(FighterId, FighterId),
    Hold(FighterId),
    Resume(FighterId),
    Fall(Few<FighterId>),
    Revive(FighterId),
    Leave(FighterId),
    Rescore(FighterId, Change, When),
    Effect(Spell),
    Clear(u64),
}

impl Entrant {
    pub(super) fn new(id: FighterId, team: Option<u32>) -> Self {
        Self {
            id,
            team,
            group: None,
            speed: 0.0,
            roll: Roll::Random,
            score: None,
            tiebreak: None,
            best_of: None,
            worst_of: None,
            redraw: None,
            pinned: false,
            surprised: false,
            holding: false,
        }
    }
}

impl Spell {
    fn build(&self) -> Effect {
        let mut effect = Effect::new(self.tag, self.bearer).count(self.count);
        effect = self.pulse.into_iter().fold(effect, Effect::pulse);
        effect = self.until.into_iter().fold(effect, Effect::until);
        effect = self.save.into_iter().fold(effect, Effect::saving_throw);
        if self.ends_on_wait {
            effect.ends_on_wait()
        } else {
            effect
        }
    }
}

impl Command {
    pub fn send(&self, fight: &mut ModelFight, host: &mut impl Host) -> Result<(), Refusal> {
        match *self {
            Self::Begin => fight.begin(host),
            Self::Stop(winner) => fight.stop(winner, host),
            Self::Strictness(strictness) => fight.set_strictness(strictness),
            Self::Join(entrant) => fight.join(entrant.fighter(), host),
            Self::Start(id) => fight.start_turn(id, host),
            Self::End(id) => fight.end_turn(id, host),
            Self::EndHolding(id) => fight.end_holding(id, host),
            Self::EndGroup(id) => fight.end_group(id, host),
            Self::Wait(id) => fight.wait(id, host),
            Self::WaitBehind(id, other) => fight.wait_behind(id, other, host),
            Self::Hold(id) => fight.hold(id, host),
            Self::Resume(id) => fight.resume(id, host),
            Self::Fall(ids) => fight.fall(&ids, host),
            Self::Revive(id) => fight.revive(id, host),
            Self::Leave(id) => fight.leave(id, host),
            Self::Effect(spell) => fight.add_effect(spell.build()),
            Self::Clear(tag) => fight.clear_effect(tag, host),
            Self::Rescore(id, change, when) => {
                let mut assign = |assignment| fight.assign(id, assignment, when, host);
                match change {
                    Change::Score(score) => assign(Assignment::new().score(score)),
                    Change::Pin(score) => assign(Assignment::new().score(score).pinned(true)),
                    Change::Tiebreak(tiebreak) => assign(Assignment::new().tiebreak(tiebreak)),
                    Change::Speed(speed) => fight.set_speed(id, speed, when, host),
                    Change::Roll(roll) => fight.roll(id, roll, when, host),
                    Change::Ahead(other) => fight.move_ahead(id, other, when, host),
                    Change::Behind(other) => fight.move_behind(id, other, when, host),
                }
            }
        }
    }

    /// The answer of the command's "may I?" query.
    pub fn ask(&self, fight: &ModelFight) -> Result<(), Refusal> {
        match *self {
            Self::Begin => fight.may_begin(),
            Self::Join(entrant) => fight.may_join(entrant.fighter()),
            Self::Start(id) | Self::End(id) | Self::EndHolding(id) | Self::EndGroup(id) => {
                fight.may_act(id)
            }
            Self::Wait(id) | Self::Hold(id) => fight.may_wait(id),
            Self::WaitBehind(id, other) => fight.may_wait_behind(id, other),
            Self::Resume(id) => fight.may_resume(id),
            Self::Fall(ids) => fight.may_fall(&ids),
            Self::Revive(id) => fight.may_revive(id),
            Self::Leave(id) => fight.may_leave(id),
            Self::Effect(spell) => fight.may_add_effect(spell.build()),
            Self::Clear(tag) => fight.may_clear_effect(tag),
            Self::Stop(_) => fight.may_stop(),
            Self::Strictness(_) => fight.may_set_strictness(),
            Self::Rescore(id, Change::Ahead(other) | Change::Behind(other), _) => {
                fight.may_move(id, other)
            }
            Self::Rescore(id, ..) => fight.may_rescore(id),
        }
    }
}

/// A fighter's name in scripts and reports: `A`, `B` and so on.
#[derive(Clone, Copy)]
pub struct Name(pub FighterId);

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match u8::try_from(self.0) {
            Ok(id @ 0..26) => write!(f, "{}", char::from(b'A' + id)),
            _ => f.write_str("Stranger"),
        }
    }
}
