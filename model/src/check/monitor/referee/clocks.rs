//! Effects (rule 10).

use super::{Play, Referee};
use crate::check::command::{Name, Spell};
use crate::check::guarantee::Guarantee;
use crate::check::world::Label;
use turnwise_core::{EffectInfo, EventKind, ExpiryReason, Moment, SavingThrow, Until};

/// An effect in force. Fighters are named by their position on the roster.
#[derive(Clone, Copy, Default, Hash)]
pub struct Timer {
    pub tag: Label,
    bearer: u8,
    pulse: Option<Moment>,
    save: Option<SavingThrow>,
    /// The fighter whose moment ends it, and which.
    until: Option<(u8, Moment)>,
    until_round: bool,
    ends_on_wait: bool,
    count: u8,
}

impl Timer {
    fn timed_by(&self, who: usize) -> Option<Moment> {
        self.until
            .filter(|it| usize::from(it.0) == who)
            .map(|it| it.1)
    }

    fn is_on(&self, who: usize) -> bool {
        usize::from(self.bearer) == who
    }

    pub fn concerns(&self, who: usize) -> bool {
        self.is_on(who) || self.timed_by(who).is_some()
    }

    pub fn ends_as_put_off(&self, who: usize) -> bool {
        self.ends_on_wait && self.count == 0 && self.timed_by(who).is_some()
    }
}

impl Referee {
    pub(super) fn has_effect(&self, tag: u64) -> bool {
        self.timers.iter().any(|it| it.tag.0 == tag)
    }

    pub(super) fn forget_in_timers(&mut self, who: usize) {
        let shift = |other: u8| other - u8::from(usize::from(other) > who);
        for timer in &mut self.timers {
            timer.bearer = shift(timer.bearer);
            timer.until = timer.until.map(|(other, moment)| (shift(other), moment));
        }
    }
}

impl Play<'_> {
    pub(super) fn add_effect(&mut self, spell: &Spell) {
        let until = match spell.until {
            Some(Until::StartOf(id)) => Some((self.who(id) as u8, Moment::Start)),
            Some(Until::EndOf(id)) => Some((self.who(id) as u8, Moment::End)),
            _ => None,
        };
        self.state.timers.push(Timer {
            tag: Label(spell.tag),
            bearer: self.who(spell.bearer) as u8,
            pulse: spell.pulse,
            save: spell.save,
            until,
            until_round: spell.until == Some(Until::RoundEnd),
            ends_on_wait: spell.ends_on_wait,
            count: spell.until.map_or(0, |_| spell.count as u8),
        });
    }

    pub(super) fn expire(&mut self, reason: ExpiryReason, ends: impl Fn(&Timer) -> bool) {
        for timer in self.state.timers.into_iter().filter(&ends) {
            let (tag, bearer) = (timer.tag.0, self.id(timer.bearer.into()));
            self.expect(EventKind::EffectExpired {
                tag,
                bearer,
                reason,
            });
        }
        self.state.timers.retain(|it| !ends(it));
    }

    /// Rules 10.1 and 10.5.
    pub(super) fn moment(&mut self, who: usize, moment: Moment) {
        let (bearer, living) = (self.id(who), self.member(who).is_living());
        let due = if moment == Moment::Start { 2 } else { 1 };
        if std::mem::replace(&mut self.member(who).moments_due, due - 1) != due {
            let name = Name(bearer);
            self.disagree(
                Guarantee::Clocks,
                format_args!("{name}'s moments are out of step"),
            );
        }
        for timer in self.state.timers {
            if living && timer.is_on(who) && timer.pulse == Some(moment) {
                let tag = timer.tag.0;
                self.expect(EventKind::EffectPulsed { tag, bearer });
            }
        }
        for timer in &mut self.state.timers {
            timer.count -= u8::from(moment == Moment::Start && timer.timed_by(who).is_some());
        }
        self.expire(ExpiryReason::TimeUp, |it| {
            it.count == 0 && it.timed_by(who) == Some(moment)
        });
        for timer in self.state.timers {
            if let Some(save) = timer
                .save
                .filter(|_| living && timer.is_on(who) && moment == Moment::End)
            {
                self.saving_throw(timer.tag.0, bearer, save);
            }
        }
    }

    /// Rule 10.4.
    fn saving_throw(&mut self, tag: u64, bearer: u64, save: SavingThrow) {
        let SavingThrow::Against(target) = save else {
            return self.expect(EventKind::SaveDue { tag, bearer });
        };
        let rolled = |kind| match kind {
            EventKind::SaveRolled { roll, .. } => Some(roll),
            _ => None,
        };
        let roll = self
            .events
            .clone()
            .find_map(|it| rolled(it.kind))
            .unwrap_or(1)
            .clamp(1, 20);
        let success = roll >= target;
        self.expect(EventKind::SaveRolled {
            tag,
            bearer,
            roll,
            target,
            success,
        });
        self.expire(ExpiryReason::Saved, |it| success && it.tag.0 == tag);
    }

    pub(super) fn end_of_round_clocks(&mut self) {
        for timer in &mut self.state.timers {
            timer.count -= u8::from(timer.until_round);
        }
        self.expire(ExpiryReason::TimeUp, |it| it.until_round && it.count == 0);
    }

    pub(super) fn compare_effects(&mut self) {
        let shown = |it: EffectInfo| (it.tag, it.bearer, it.count);
        let ruled = |it: &Timer| (it.tag.0, self.id(it.bearer.into()), u32::from(it.count));
        if !self
            .after
            .fight
            .effects()
            .map(shown)
            .eq(self.state.timers.iter().map(ruled))
        {
            self.disagree(
                Guarantee::Clocks,
                format_args!("other effects are in force"),
            );
        }
    }
}
