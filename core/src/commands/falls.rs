use crate::engine::SlotSet;
use crate::error::require;
use crate::host::AnyHost;
use crate::state::{Life, Progress, Slot};
use crate::storage::Storage;
use crate::{EndReason, EventKind, FightIn, FighterId, Host, Phase, Refusal};

/// # Falling and leaving
impl<S: Storage> FightIn<S> {
    /// Fells one or several fighters at the same instant. Their open turns end, in the order
    /// named, and play passes on or the fight ends.
    pub fn fall(&mut self, ids: &[FighterId], host: &mut impl Host) -> Result<(), Refusal> {
        let host = &mut AnyHost(host);
        self.may_fall(ids)?;
        for &id in ids {
            self.take_out(self.named(id)?, Life::FellThisRound);
            self.report(EventKind::Fell(id), host);
        }
        for &id in ids {
            self.close_open_turns(self.named(id)?, EndReason::Fell, host);
        }
        self.finish_if_decided(host);
        self.carry_on(host);
        Ok(())
    }

    /// Marks one or several fighters as dying, at the same instant. They still have turns, pulses
    /// and saves, but a team that is all down has lost.
    pub fn down(&mut self, ids: &[FighterId], host: &mut impl Host) -> Result<(), Refusal> {
        let host = &mut AnyHost(host);
        self.may_down(ids)?;
        for &id in ids {
            self.recount(self.named(id)?, |cell| cell.set_down(true));
            self.report(EventKind::Downed(id), host);
        }
        self.conclude(host);
        Ok(())
    }

    /// Brings back a fighter who is down or fallen. One who fell takes those of its turns in this
    /// round that have not opened, and whose places have not passed.
    pub fn revive(&mut self, id: FighterId, host: &mut impl Host) -> Result<(), Refusal> {
        let host = &mut AnyHost(host);
        let slot = self.revivable(id)?;
        let had_fallen = !self.cell(slot).is_living();
        self.recount(slot, |cell| {
            cell.life = Life::Living;
            cell.set_down(false);
        });
        if had_fallen && self.uses_gauge() {
            self.restart_gauge(slot);
        }
        self.report(EventKind::Revived(id), host);
        self.conclude(host);
        Ok(())
    }

    /// Takes a fighter out for good, and ends the effects on it or timed by it. Its slot is freed
    /// as the next round starts, or at once before the fight.
    pub fn leave(&mut self, id: FighterId, host: &mut impl Host) -> Result<(), Refusal> {
        let host = &mut AnyHost(host);
        let slot = self.named(id)?;
        self.take_out(slot, Life::Left);
        self.report(EventKind::Left(id), host);
        self.close_open_turns(slot, EndReason::Left, host);
        self.expire_on_leaving(slot, host);
        if self.head().phase == Phase::Before {
            self.sweep(Some(slot));
        }
        self.conclude(host);
        Ok(())
    }

    /// Whether [`fall`](Self::fall) would be accepted.
    pub fn may_fall(&self, ids: &[FighterId]) -> Result<(), Refusal> {
        self.check_each(ids, Self::living)
    }

    /// Whether [`down`](Self::down) would be accepted.
    pub fn may_down(&self, ids: &[FighterId]) -> Result<(), Refusal> {
        self.check_each(ids, |fight, id| {
            let slot = fight.living(id)?;
            require(!fight.cell(slot).down(), Refusal::AlreadyDown).map(|()| slot)
        })
    }

    /// Whether [`revive`](Self::revive) would be accepted.
    pub fn may_revive(&self, id: FighterId) -> Result<(), Refusal> {
        self.revivable(id).map(drop)
    }

    /// Whether [`leave`](Self::leave) would be accepted.
    pub fn may_leave(&self, id: FighterId) -> Result<(), Refusal> {
        self.named(id).map(drop)
    }

    #[inline]
    fn check_each(
        &self,
        ids: &[FighterId],
        check: fn(&Self, FighterId) -> Result<Slot, Refusal>,
    ) -> Result<(), Refusal> {
        self.ensure_not_over()?;
        match ids {
            [] => Err(Refusal::NobodyNamed),
            // One name cannot repeat, so it is spared the clearing of a set.
            [id] => check(self, *id).map(drop),
            _ => {
                let mut seen = SlotSet::new();
                let mut ids = ids.iter();
                ids.try_for_each(|&id| require(seen.insert(check(self, id)?), Refusal::NamedTwice))
            }
        }
    }

    fn revivable(&self, id: FighterId) -> Result<Slot, Refusal> {
        let slot = self.named(id)?;
        let cell = self.cell(slot);
        require(!cell.is_living() || cell.down(), Refusal::NotFallen).map(|()| slot)
    }

    fn take_out(&mut self, slot: Slot, life: Life) {
        if self.is_fighter_up(slot) {
            self.head_mut().phase = Phase::Later;
            self.stand_down(self.turn_meant(slot));
        }
        self.recount(slot, |cell| {
            cell.life = life;
            cell.set_down(false);
            cell.set_holding(false);
        });
        let is_unopened_grant = |fight: &Self, turn| {
            fight.turn(turn).is_granted() && fight.turn(turn).progress == Progress::Pending
        };
        while self.cell(slot).allowance.grants() > 0
            && let Some(turn) = self.find_turn(slot, &is_unopened_grant)
        {
            self.drop_turn(turn);
        }
        if self.uses_gauge() {
            self.empty_gauge(slot);
        }
    }

    fn close_open_turns(&mut self, slot: Slot, reason: EndReason, host: &mut AnyHost<'_>) {
        while (self.open_turn(slot).is_some() || self.cell(slot).allowance.grants() > 0)
            && let Some(turn) = self.find_turn(slot, &|fight, it| fight.turn(it).progress.is_open())
        {
            self.close_any_turn(turn, reason, host);
        }
    }
}
