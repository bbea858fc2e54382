use crate::state::{Clock, EffectCell, NIL};
use crate::storage::Storage;
use crate::{Effect, EffectTag, ExpiryReason, FightIn, Host, Refusal, Until};

/// # Effects
impl<S: Storage> FightIn<S> {
    /// Puts an effect in force. It reports no event.
    pub fn add_effect(&mut self, effect: Effect) -> Result<(), Refusal> {
        let cell = self.checked_effect(&effect)?;
        let index = self.head().effects;
        *self.effect_cell_mut(index) = cell;
        self.head_mut().effects += 1;
        self.relink_effects();
        Ok(())
    }

    /// Ends an effect.
    pub fn clear_effect(&mut self, tag: EffectTag, host: &mut impl Host) -> Result<(), Refusal> {
        let index = self.clearable(tag)?;
        self.expire(index, ExpiryReason::Cleared, host);
        self.free_expired_effects();
        Ok(())
    }

    /// Whether [`add_effect`](Self::add_effect) would be accepted.
    pub fn may_add_effect(&self, effect: Effect) -> Result<(), Refusal> {
        self.checked_effect(&effect).map(drop)
    }

    /// Whether [`clear_effect`](Self::clear_effect) would be accepted.
    pub fn may_clear_effect(&self, tag: EffectTag) -> Result<(), Refusal> {
        self.clearable(tag).map(drop)
    }

    fn clearable(&self, tag: EffectTag) -> Result<u16, Refusal> {
        self.ensure_not_over()?;
        self.find_effect(tag).ok_or(Refusal::UnknownTag)
    }

    pub(crate) fn find_effect(&self, tag: EffectTag) -> Option<u16> {
        let index = self.effect_cells().iter().position(|cell| cell.tag == tag);
        index.map(|index| index as u16)
    }

    fn checked_effect(&self, effect: &Effect) -> Result<EffectCell, Refusal> {
        let bearer = self.named(effect.bearer)?;
        let (clock, timer) = match effect.until {
            None => (Clock::Untimed, NIL),
            Some(Until::RoundEnd) => (Clock::RoundEnd, NIL),
            Some(Until::StartOf(id)) => (Clock::TurnStart, self.named(id)?),
            Some(Until::EndOf(id)) if effect.ends_on_wait => {
                (Clock::TurnEndOrWait, self.named(id)?)
            }
            Some(Until::EndOf(id)) => (Clock::TurnEnd, self.named(id)?),
        };
        if effect.count == 0 && !self.may_count_zero(clock, timer) {
            return Err(Refusal::BadCount);
        }
        if self.find_effect(effect.tag).is_some() {
            return Err(Refusal::TagInUse);
        }
        if self.effect_cells().len() == self.effect_capacity() {
            return Err(Refusal::EffectsFull);
        }
        Ok(EffectCell {
            tag: effect.tag,
            bearer,
            timer,
            clock,
            count: effect.until.map_or(0, |_| effect.count),
            pulse: effect.pulse,
            saving_throw: effect.saving_throw,
            ..EffectCell::default()
        })
    }

    /// Rule 10.3: a count of 0 is the end of the timer's open turn.
    pub(crate) fn may_count_zero(&self, clock: Clock, timer: u16) -> bool {
        matches!(clock, Clock::TurnEnd | Clock::TurnEndOrWait)
            && self.cell(timer).progress.is_open()
    }
}
