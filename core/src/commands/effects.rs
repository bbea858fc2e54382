use crate::effects::{Clock, EffectCell};
use crate::error::require;
use crate::host::AnyHost;
use crate::state::{NIL, Progress};
use crate::storage::Storage;
use crate::{Advance, Effect, EffectTag, ExpiryReason, FightIn, Host, Points, Refusal, Until};

/// # Effects
impl<S: Storage> FightIn<S> {
    /// Puts an effect in force that neither skips nor changes speed. It reports no event.
    pub fn add_effect(&mut self, effect: Effect) -> Result<(), Refusal> {
        let cell = self.checked_effect(&effect)?;
        require(!cell.steers_play(), Refusal::NeedsHostArgument)?;
        self.put_in_force(cell, &mut AnyHost(&mut ()));
        Ok(())
    }

    /// Puts any effect in force. One that skips or changes speed can change who is up, and that is
    /// reported.
    pub fn add_effect_with(&mut self, effect: Effect, host: &mut impl Host) -> Result<(), Refusal> {
        self.put_in_force(self.checked_effect(&effect)?, &mut AnyHost(host));
        Ok(())
    }

    /// Ends an effect.
    pub fn clear_effect(&mut self, tag: EffectTag, host: &mut impl Host) -> Result<(), Refusal> {
        let (index, host) = (self.clearable(tag)?, &mut AnyHost(host));
        self.expire(index, ExpiryReason::Cleared, host);
        self.carry_on(host);
        Ok(())
    }

    /// Whether [`add_effect_with`](Self::add_effect_with) would be accepted, and so
    /// [`add_effect`](Self::add_effect) for the effects that it takes.
    pub fn may_add_effect(&self, effect: Effect) -> Result<(), Refusal> {
        self.checked_effect(&effect).map(drop)
    }

    /// Whether [`clear_effect`](Self::clear_effect) would be accepted.
    pub fn may_clear_effect(&self, tag: EffectTag) -> Result<(), Refusal> {
        self.clearable(tag).map(drop)
    }

    fn put_in_force(&mut self, mut effect: EffectCell, host: &mut AnyHost<'_>) {
        let bearer = effect.bearer;
        // Rule 15.7: a paused turn is the first that such an effect costs.
        let is_paused = |turn| self.turn(turn).progress == Progress::Paused;
        let ends_with_turn = effect.timer == bearer && effect.clock != Clock::TurnStart;
        if effect.skips() && ends_with_turn && self.open_turn(bearer).is_some_and(is_paused) {
            effect.count = effect.count.saturating_sub(1);
        }
        self.keep_effect(effect);
        if !effect.steers_play() {
            return self.tidy_up();
        }
        let turn = self.turn_meant(bearer);
        if self.is_skipped(turn) {
            self.stand_down(turn);
        }
        if effect.speed != 0 {
            self.refresh_speed(bearer, host);
        }
        self.play_on(host);
    }

    fn clearable(&self, tag: EffectTag) -> Result<u16, Refusal> {
        self.ensure_not_over()?;
        self.find_effect(tag).ok_or(Refusal::UnknownTag)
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
        let speed = Points::from_input(effect.speed.unwrap_or(0.0));
        let Points(speed) = speed.ok_or(Refusal::BadSpeed)?;
        let can_pause = self.settings().advance == Advance::Host;
        require(can_pause || !effect.skips, Refusal::NeedsHostAdvance)?;
        require(
            speed == 0 || !self.cell(bearer).is_grouped(),
            Refusal::InGroup,
        )?;
        require(
            effect.count > 0 || self.may_count_zero(clock, timer),
            Refusal::BadCount,
        )?;
        require(self.find_effect(effect.tag).is_none(), Refusal::TagInUse)?;
        require(
            usize::from(self.effect_count()) < self.effect_capacity(),
            Refusal::EffectsFull,
        )?;
        let count = effect.until.map_or(0, |_| effect.count);
        let mut cell = EffectCell::new(effect.tag, bearer, timer, count, clock);
        (cell.saving_throw, cell.speed) = (effect.saving_throw, speed);
        cell.set_pulse(effect.pulse);
        cell.set_skips(effect.skips);
        Ok(cell)
    }

    /// Rule 10.3: a count of 0 is the end of the timer's open turn.
    pub(crate) fn may_count_zero(&self, clock: Clock, timer: u16) -> bool {
        matches!(clock, Clock::TurnEnd | Clock::TurnEndOrWait) && self.open_turn(timer).is_some()
    }
}
