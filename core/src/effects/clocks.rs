//! The clocks of effects (rule 10).

use super::chains::Bond::{Borne, Timed};
use super::{Clock, EffectCell};
use crate::engine::unusual;
use crate::host::AnyHost;
use crate::state::{Known, NIL, Slot};
use crate::storage::Storage;
use crate::{EventKind, ExpiryReason, FightIn, Host, Moment, SavingThrow};

impl<S: Storage> FightIn<S> {
    /// Rule 10.5: pulses, then expiries, then saves.
    #[inline(always)]
    pub(crate) fn moment(&mut self, slot: Slot, moment: Moment, host: &mut impl Host) {
        if !self.knows(Known::Plain) && self.cell(slot).has_clocks() {
            unusual();
            self.whole().run_clocks(slot, moment, &mut AnyHost(host));
        }
    }

    #[inline(never)]
    fn run_clocks(&mut self, slot: Slot, moment: Moment, host: &mut AnyHost<'_>) {
        let (bearer, is_living) = (self.id(slot), self.cell(slot).is_living());
        let mut has_saves = false;
        self.walk(Borne, slot, |fight, index| {
            let effect = fight.effect_cell(index);
            has_saves |= effect.saving_throw.is_some();
            if is_living && effect.pulse() == Some(moment) {
                let tag = effect.tag;
                fight.report(EventKind::EffectPulsed { tag, bearer }, host);
            }
        });
        self.walk(Timed, slot, |fight, index| {
            let effect = fight.effect_cell_mut(index);
            effect.count -= u32::from(moment == Moment::Start);
            let is_its_moment = moment == Moment::End || effect.clock == Clock::TurnStart;
            if effect.count == 0 && is_its_moment {
                fight.expire(index, ExpiryReason::TimeUp, host);
            }
        });
        if has_saves && is_living && moment == Moment::End {
            self.walk(Borne, slot, |fight, index| fight.saving_throw(index, host));
        }
    }

    fn saving_throw(&mut self, index: u16, host: &mut AnyHost<'_>) {
        let effect = *self.effect_cell(index);
        let (tag, bearer) = (effect.tag, self.id(effect.bearer));
        match effect.saving_throw {
            None => {}
            Some(SavingThrow::Ask) => self.report(EventKind::SaveDue { tag, bearer }, host),
            Some(SavingThrow::Against(target)) => {
                let roll = self.below(20, host) as u8 + 1;
                let success = roll >= target;
                let rolled = EventKind::SaveRolled {
                    tag,
                    bearer,
                    roll,
                    target,
                    success,
                };
                self.report(rolled, host);
                if success {
                    self.expire(index, ExpiryReason::Saved, host);
                }
            }
        }
    }

    #[inline(always)]
    pub(crate) fn has_round_clocks(&self) -> bool {
        !self.knows(Known::Plain) && !self.head().effects.round_timed.is_empty()
    }

    #[inline(always)]
    pub(crate) fn round_end_moment(&mut self, host: &mut impl Host) {
        if self.has_round_clocks() {
            unusual();
            self.whole().run_round_clocks(&mut AnyHost(host));
        }
    }

    #[inline(never)]
    fn run_round_clocks(&mut self, host: &mut AnyHost<'_>) {
        self.walk(Timed, NIL, |fight, index| {
            let effect = fight.effect_cell_mut(index);
            effect.count -= 1;
            if effect.count == 0 {
                fight.expire(index, ExpiryReason::TimeUp, host);
            }
        });
    }

    /// Ends the effects that may not be stretched by putting off their last turn.
    pub(crate) fn expire_on_wait(&mut self, slot: Slot, host: &mut AnyHost<'_>) {
        self.walk(Timed, slot, |fight, index| {
            let effect = fight.effect_cell(index);
            if effect.clock == Clock::TurnEndOrWait && effect.count == 0 {
                fight.expire(index, ExpiryReason::Waited, host);
            }
        });
    }

    pub(crate) fn expire_on_leaving(&mut self, slot: Slot, host: &mut AnyHost<'_>) {
        if !self.cell(slot).has_clocks() {
            return;
        }
        for index in 0..self.head().effects.used {
            let effect = self.effect_cell(index);
            if effect.is_in_force() && [effect.bearer, effect.timer].contains(&slot) {
                self.expire(index, ExpiryReason::Left, host);
            }
        }
    }

    /// Rule 15.7: whether a fighter bears an effect that skips. If its turn `would_start`, one that
    /// would end at that moment does not count.
    #[inline(never)]
    pub(crate) fn bears_skip(&self, slot: Slot, would_start: bool) -> bool {
        let ends_then =
            |it: &EffectCell| (it.clock, it.timer, it.count) == (Clock::TurnStart, slot, 1);
        self.borne_by(slot)
            .any(|it| it.skips() && !(would_start && ends_then(it)))
    }

    pub(crate) fn expire(&mut self, index: u16, reason: ExpiryReason, host: &mut AnyHost<'_>) {
        self.forget_effect(index);
        let effect = *self.effect_cell(index);
        let (tag, slot, speed) = (effect.tag, effect.bearer, effect.speed);
        self.head_mut().is_steered |= effect.steers_play();
        let bearer = self.id(slot);
        let expired = EventKind::EffectExpired {
            tag,
            bearer,
            reason,
        };
        self.report(expired, host);
        if speed != 0 {
            self.refresh_speed(slot, host);
        }
    }
}
