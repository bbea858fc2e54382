use crate::state::{Key, Progress, Slot};
use crate::storage::Storage;
use crate::{EventKind, FightIn, FighterId, Host, Phase, Refusal};
use core::ops::Range;

/// Where a waiter goes: before this position, with this borrowed key.
type Destination = (usize, (Key, Slot));

/// # Waiting and holding
impl<S: Storage> FightIn<S> {
    /// Pauses a turn until the end of the round, behind earlier waiters. A fighter may put off its
    /// turn once a round, and only if someone is left to act after it.
    pub fn wait(&mut self, id: FighterId, host: &mut impl Host) -> Result<(), Refusal> {
        let slot = self.waiter(id)?;
        self.put_off(slot, self.end_of_round(slot), false, host);
        Ok(())
    }

    /// Pauses a turn until directly after the place of `other`, who must be still to act and not
    /// ahead.
    pub fn wait_behind(
        &mut self,
        id: FighterId,
        other: FighterId,
        host: &mut impl Host,
    ) -> Result<(), Refusal> {
        let slot = self.waiter(id)?;
        self.put_off(slot, self.behind(slot, other)?, false, host);
        Ok(())
    }

    /// Waits, with the right to cut in by [`resume`](Self::resume).
    pub fn hold(&mut self, id: FighterId, host: &mut impl Host) -> Result<(), Refusal> {
        let slot = self.waiter(id)?;
        self.put_off(slot, self.end_of_round(slot), true, host);
        Ok(())
    }

    /// Puts a holder ahead of whoever is up, and makes its turn active. The interrupted turn goes
    /// on afterwards.
    pub fn resume(&mut self, id: FighterId, host: &mut impl Host) -> Result<(), Refusal> {
        let slot = self.holder(id)?;
        let was_up = self.cell(slot).up;
        self.stand_down();
        self.cell_mut(slot).up = was_up;
        self.send_away(slot, self.cursor(), self.lend(self.head_place()));
        self.play_on(host);
        self.activate(slot, host);
        self.free_expired_effects();
        Ok(())
    }

    /// Whether [`wait`](Self::wait) and [`hold`](Self::hold) would be accepted.
    pub fn may_wait(&self, id: FighterId) -> Result<(), Refusal> {
        self.waiter(id).map(drop)
    }

    /// Whether [`wait_behind`](Self::wait_behind) would be accepted.
    pub fn may_wait_behind(&self, id: FighterId, other: FighterId) -> Result<(), Refusal> {
        self.behind(self.waiter(id)?, other).map(drop)
    }

    /// Whether [`resume`](Self::resume) would be accepted.
    pub fn may_resume(&self, id: FighterId) -> Result<(), Refusal> {
        self.holder(id).map(drop)
    }

    /// Rule 3.3. Group mates share the place, so they count as coming after.
    fn waiter(&self, id: FighterId) -> Result<Slot, Refusal> {
        let slot = self.actor(id)?;
        if self.cell(slot).put_off {
            return Err(Refusal::AlreadyPutOff);
        }
        let mut from_its_place = self.actors(self.place_of(slot).start..self.to_come().end);
        match from_its_place.any(|other| other != slot) {
            true => Ok(slot),
            false => Err(Refusal::NobodyToWaitFor),
        }
    }

    fn holder(&self, id: FighterId) -> Result<Slot, Refusal> {
        let slot = self.still_to_act(id)?;
        let holding = self.cell(slot).holding;
        holding.then_some(slot).ok_or(Refusal::NotHolding)
    }

    fn end_of_round(&self, slot: Slot) -> Destination {
        (self.to_come().end, (Key::END, slot))
    }

    /// Rule 8.1.
    fn behind(&self, slot: Slot, other: FighterId) -> Result<Destination, Refusal> {
        let other = self.named(other)?;
        if other == slot {
            return Err(Refusal::BesideItself);
        }
        if !self.cell(other).is_to_act() {
            return Err(Refusal::OtherNotToAct);
        }
        let place = self.place_of(other);
        if place.start < self.place_of(slot).start {
            return Err(Refusal::OtherIsAhead);
        }
        Ok((place.end, self.lend(place)))
    }

    /// The key of a place, in the name of someone to act there: only they are sure to stay on the
    /// roster for the whole round.
    fn lend(&self, mut place: Range<usize>) -> (Key, Slot) {
        let first = place.start;
        let at = place.find(|&at| self.actor_at(at).is_some());
        self.place_key(at.unwrap_or(first))
    }

    fn put_off(&mut self, slot: Slot, to: Destination, holding: bool, host: &mut impl Host) {
        self.open_if_unopened(slot, host);
        self.send_away(slot, to.0, to.1);
        let cell = self.cell_mut(slot);
        (cell.progress, cell.up) = (Progress::Paused, false);
        (cell.put_off, cell.holding) = (true, holding);
        let fighter = cell.id;
        self.head_mut().phase = Phase::Later;
        self.report(EventKind::TurnPutOff { fighter, holding }, host);
        self.expire_on_wait(slot, host);
        self.play_on(host);
    }
}
