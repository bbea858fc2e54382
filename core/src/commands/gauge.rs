use super::turns::Actor;
use crate::engine::Step;
use crate::error::require;
use crate::host::AnyHost;
use crate::state::Slot;
use crate::storage::Storage;
use crate::{Advance, EndReason, FightIn, FighterId, Host, Points, Refusal};

/// # The gauge
///
/// These need [`Schedule::Gauge`](crate::Schedule::Gauge).
impl<S: Storage> FightIn<S> {
    /// Ends an earned turn, which costs the gauge `cost` in place of its full amount.
    pub fn end_turn_at_cost(
        &mut self,
        id: FighterId,
        cost: impl Into<f64>,
        host: &mut impl Host,
    ) -> Result<(), Refusal> {
        let host = &mut AnyHost(host);
        let (Actor { turn, .. }, cost) = self.checked_cost(id, cost.into())?;
        self.open_if_unopened(turn, host);
        self.set_cost(self.turn(turn).owner, cost);
        self.close_any_turn(turn, EndReason::Finished, host);
        self.play_on(host);
        Ok(())
    }

    /// Adds to a living fighter's gauge, but not beyond full. A negative amount delays it.
    pub fn shift(
        &mut self,
        id: FighterId,
        amount: impl Into<f64>,
        host: &mut impl Host,
    ) -> Result<(), Refusal> {
        let host = &mut AnyHost(host);
        let (slot, amount) = self.checked_shift(id, amount.into())?;
        self.shift_gauge(slot, amount);
        self.report_score(slot, host);
        self.conclude(host);
        Ok(())
    }

    /// Lets a whole number of ticks pass, even while someone is up. If play is paused, it then does
    /// what [`advance`](Self::advance) would, unless that takes more time.
    pub fn elapse(&mut self, time: impl Into<f64>, host: &mut impl Host) -> Result<(), Refusal> {
        let tick = self.head().timeline.now + self.checked_ticks(time.into())?;
        let host = &mut AnyHost(host);
        self.pass_time(tick.min(self.last_tick_of_round().unwrap_or(tick)), host);
        if self.paused_at().is_some() {
            while self.step(host) == Step::Passed {}
        }
        self.conclude(host);
        Ok(())
    }

    /// Whether [`end_turn_at_cost`](Self::end_turn_at_cost) would be accepted.
    pub fn may_end_turn_at_cost(&self, id: FighterId, cost: impl Into<f64>) -> Result<(), Refusal> {
        self.checked_cost(id, cost.into()).map(drop)
    }

    /// Whether [`shift`](Self::shift) would be accepted.
    pub fn may_shift(&self, id: FighterId, amount: impl Into<f64>) -> Result<(), Refusal> {
        self.checked_shift(id, amount.into()).map(drop)
    }

    /// Whether [`elapse`](Self::elapse) would be accepted.
    pub fn may_elapse(&self, time: impl Into<f64>) -> Result<(), Refusal> {
        self.checked_ticks(time.into()).map(drop)
    }

    fn checked_cost(&self, id: FighterId, cost: f64) -> Result<(Actor, Points), Refusal> {
        self.ensure_gauge()?;
        let actor = self.actor(id)?;
        let cost = Points::at_least(1, cost).ok_or(Refusal::BadCost)?;
        require(!self.turn(actor.turn).is_granted(), Refusal::GrantedTurn)?;
        Ok((actor, cost))
    }

    fn checked_shift(&self, id: FighterId, amount: f64) -> Result<(Slot, Points), Refusal> {
        self.ensure_gauge()?;
        let slot = self.living(id)?;
        Ok((slot, Points::from_input(amount).ok_or(Refusal::BadShift)?))
    }

    fn checked_ticks(&self, time: f64) -> Result<u64, Refusal> {
        self.ensure_gauge()?;
        let rules = self.settings();
        require(rules.advance == Advance::Host, Refusal::NeedsHostAdvance)?;
        self.ensure_running()?;
        let time = Points::at_least(0, time).filter(|time| time.0 % rules.tick == 0);
        let Points(time) = time.ok_or(Refusal::BadTime)?;
        Ok((time / rules.tick).unsigned_abs().into())
    }
}
