//! Effects (part 10).

use super::{Reference, Verdict, require};
use crate::command::Spell;
use turnwise_core::{
    EffectTag, EventKind, ExpiryReason, FighterId, Moment, Refusal, SavingThrow, Until,
};

fn timer(spell: &Spell) -> Option<FighterId> {
    match spell.until {
        Some(Until::StartOf(id) | Until::EndOf(id)) => Some(id),
        _ => None,
    }
}

impl Reference {
    pub(super) fn add_effect(&mut self, mut spell: Spell) -> Verdict {
        self.named(spell.bearer)?;
        let timer = timer(&spell).map(|id| self.named(id)).transpose()?;
        let until_an_end = matches!(spell.until, Some(Until::EndOf(_)));
        let ends_open_turn = until_an_end && timer.is_some_and(|timer| timer.is_open());
        require(spell.count > 0 || ends_open_turn, Refusal::BadCount)?;
        let is_new = self.effects.iter().all(|it| it.tag != spell.tag);
        require(is_new, Refusal::TagInUse)?;
        require(
            self.effects.len() < self.effect_capacity,
            Refusal::EffectsFull,
        )?;
        spell.ends_on_wait &= until_an_end;
        if spell.until.is_none() {
            spell.count = 0;
        }
        self.effects.push(spell);
        Ok(())
    }

    pub(super) fn clear_effect(&mut self, tag: EffectTag) -> Verdict {
        require(
            self.effects.iter().any(|it| it.tag == tag),
            Refusal::UnknownTag,
        )?;
        self.expire(ExpiryReason::Cleared, &|it| it.tag == tag);
        Ok(())
    }

    fn expire(&mut self, reason: ExpiryReason, ends: &dyn Fn(&Spell) -> bool) {
        let (ended, lasting): (Vec<_>, _) = self.effects.iter().partition(|it| ends(it));
        self.effects = lasting;
        for Spell { tag, bearer, .. } in ended {
            self.tell(EventKind::EffectExpired {
                tag,
                bearer,
                reason,
            });
        }
    }

    /// Rule 10.5.
    pub(super) fn moment(&mut self, id: FighterId, moment: Moment) {
        for Spell {
            tag, bearer, pulse, ..
        } in self.felt_by(id)
        {
            if pulse == Some(moment) {
                self.tell(EventKind::EffectPulsed { tag, bearer });
            }
        }
        if moment == Moment::Start {
            for spell in self.effects.iter_mut().filter(|it| timer(it) == Some(id)) {
                spell.count -= 1;
            }
            return self.expire_at(Until::StartOf(id));
        }
        self.expire_at(Until::EndOf(id));
        for spell in self.felt_by(id) {
            self.save_against(spell);
        }
    }

    fn felt_by(&self, id: FighterId) -> Vec<Spell> {
        let felt = |it: &Spell| it.bearer == id && self.members[&id].is_living();
        self.effects.iter().copied().filter(felt).collect()
    }

    fn expire_at(&mut self, until: Until) {
        let ends = |it: &Spell| it.until == Some(until) && it.count == 0;
        self.expire(ExpiryReason::TimeUp, &ends);
    }

    fn save_against(&mut self, spell: Spell) {
        let Spell { tag, bearer, .. } = spell;
        match spell.saving_throw {
            None => {}
            Some(SavingThrow::Against(target)) => {
                let roll = 1 + self.dice.below(20) as u8;
                let success = roll >= target;
                self.tell(EventKind::SaveRolled {
                    tag,
                    bearer,
                    roll,
                    target,
                    success,
                });
                self.expire(ExpiryReason::Saved, &|it| success && it.tag == tag);
            }
            Some(_) => self.tell(EventKind::SaveDue { tag, bearer }),
        }
    }

    pub(super) fn round_end_moment(&mut self) {
        for spell in &mut self.effects {
            spell.count -= u32::from(spell.until == Some(Until::RoundEnd));
        }
        self.expire_at(Until::RoundEnd);
    }

    pub(super) fn expire_on_wait(&mut self, id: FighterId) {
        let ends = |it: &Spell| it.ends_on_wait && timer(it) == Some(id) && it.count == 0;
        self.expire(ExpiryReason::Waited, &ends);
    }

    pub(super) fn expire_on_leaving(&mut self, id: FighterId) {
        self.expire(ExpiryReason::Left, &|it| {
            it.bearer == id || timer(it) == Some(id)
        });
    }
}
