use crate::engine::SlotSet;
use crate::state::{Life, Slot};
use crate::storage::Storage;
use crate::{EndReason, EventKind, FightIn, FighterId, Host, Phase, Refusal};

/// # Falling and leaving
impl<S: Storage> FightIn<S> {
    /// Fells one or several fighters at the same instant. Their open turns end, in the order
    /// named, and play passes on or the fight ends.
    pub fn fall(&mut self, ids: &[FighterId], host: &mut impl Host) -> Result<(), Refusal> {
        self.may_fall(ids)?;
        for &id in ids {
            self.take_out(self.named(id)?, Life::FellThisRound);
            self.report(EventKind::Fell(id), host);
        }
        for &id in ids {
            self.close_if_open(self.named(id)?, EndReason::Fell, host);
        }
        self.judge_and_play_on(host);
        Ok(())
    }

    /// Brings a fallen fighter back. It acts in this round only if it has had no turn in it and
    /// its place has not passed.
    pub fn revive(&mut self, id: FighterId, host: &mut impl Host) -> Result<(), Refusal> {
        let cell = self.cell_mut(self.fallen(id)?);
        cell.life = Life::Living;
        let team = cell.team;
        self.head_mut().tally.add(team);
        self.report(EventKind::Revived(id), host);
        self.play_on(host);
        Ok(())
    }

    /// Takes a fighter out for good, and ends the effects on it or timed by it. Its slot is freed
    /// when the round ends, or at once before the fight.
    pub fn leave(&mut self, id: FighterId, host: &mut impl Host) -> Result<(), Refusal> {
        let slot = self.named(id)?;
        self.take_out(slot, Life::Left);
        self.report(EventKind::Left(id), host);
        self.close_if_open(slot, EndReason::Left, host);
        self.expire_on_leaving(slot, host);
        if self.head().phase == Phase::Before {
            self.sweep(|cell| cell.id == id);
        }
        self.judge_and_play_on(host);
        Ok(())
    }

    /// Whether [`fall`](Self::fall) would be accepted.
    pub fn may_fall(&self, ids: &[FighterId]) -> Result<(), Refusal> {
        self.ensure_not_over()?;
        match ids {
            [] => Err(Refusal::NobodyNamed),
            // One name cannot repeat, so it is spared the clearing of a set.
            [id] => self.living(*id).map(drop),
            _ => {
                let mut seen = SlotSet::new();
                ids.iter().try_for_each(|&id| {
                    let is_new = seen.insert(self.living(id)?);
                    is_new.then_some(()).ok_or(Refusal::NamedTwice)
                })
            }
        }
    }

    /// Whether [`revive`](Self::revive) would be accepted.
    pub fn may_revive(&self, id: FighterId) -> Result<(), Refusal> {
        self.fallen(id).map(drop)
    }

    /// Whether [`leave`](Self::leave) would be accepted.
    pub fn may_leave(&self, id: FighterId) -> Result<(), Refusal> {
        self.named(id).map(drop)
    }

    fn living(&self, id: FighterId) -> Result<Slot, Refusal> {
        let slot = self.named(id)?;
        let living = self.cell(slot).is_living();
        living.then_some(slot).ok_or(Refusal::HasFallen)
    }

    fn fallen(&self, id: FighterId) -> Result<Slot, Refusal> {
        let slot = self.named(id)?;
        let fallen = !self.cell(slot).is_living();
        fallen.then_some(slot).ok_or(Refusal::NotFallen)
    }

    fn take_out(&mut self, slot: Slot, life: Life) {
        let cell = self.cell_mut(slot);
        let (was_living, was_up, team) = (cell.is_living(), cell.up, cell.team);
        (cell.life, cell.up, cell.holding) = (life, false, false);
        let head = self.head_mut();
        head.disturbed = true;
        if was_living {
            head.tally.remove(team);
        }
        if was_up {
            head.phase = Phase::Later;
        }
    }

    fn close_if_open(&mut self, slot: Slot, reason: EndReason, host: &mut impl Host) {
        if self.cell(slot).progress.is_open() {
            self.close_turn(slot, reason, host);
        }
    }
}
