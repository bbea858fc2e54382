use crate::engine::unusual;
use crate::state::{NO_ID, Progress, Slot};
use crate::storage::Storage;
use crate::{EndReason, FightIn, FighterId, Host, Refusal, Strictness};

/// # Turns
impl<S: Storage> FightIn<S> {
    /// Opens a turn, or resumes a paused one. It does nothing to an active turn.
    ///
    /// Send it with a fighter's first order under [`Start::OnOrder`](crate::Start::OnOrder), or to
    /// take a turn early. Apply the effects that pulse, and then carry out the order only if the
    /// fighter still [`may_act`](Self::may_act).
    pub fn start_turn(&mut self, id: FighterId, host: &mut impl Host) -> Result<(), Refusal> {
        let slot = self.actor(id)?;
        self.activate(slot, host);
        self.play_on(host);
        Ok(())
    }

    /// Ends a fighter's turn, opening it first if need be.
    #[inline(always)]
    pub fn end_turn(&mut self, id: FighterId, host: &mut impl Host) -> Result<(), Refusal> {
        if let Some(slot) = self.lone_up()
            && self.id(slot) == id
        {
            self.end_lone_turn(slot, host);
            return Ok(());
        }
        unusual();
        self.end_for(id, EndReason::Finished, host)
    }

    /// Ends a turn unused, and carries a hold into the next round. There the fighter may
    /// [`resume`](Self::resume) before its place comes, as its one turn of that round.
    pub fn end_holding(&mut self, id: FighterId, host: &mut impl Host) -> Result<(), Refusal> {
        self.end_for(id, EndReason::Held, host)
    }

    /// Ends the turn of everyone who is still to act at this fighter's place.
    pub fn end_group(&mut self, id: FighterId, host: &mut impl Host) -> Result<(), Refusal> {
        for at in self.place_of(self.actor(id)?) {
            if let Some(slot) = self.actor_at(at) {
                self.open_if_unopened(slot, host);
                self.close_turn(slot, EndReason::Finished, host);
            }
        }
        self.play_on(host);
        Ok(())
    }

    /// Whether a fighter may act: that is, whether [`start_turn`](Self::start_turn),
    /// [`end_turn`](Self::end_turn), [`end_holding`](Self::end_holding) and
    /// [`end_group`](Self::end_group) would be accepted.
    pub fn may_act(&self, id: FighterId) -> Result<(), Refusal> {
        self.actor(id).map(drop)
    }

    #[inline(never)]
    fn end_for(
        &mut self,
        id: FighterId,
        reason: EndReason,
        host: &mut impl Host,
    ) -> Result<(), Refusal> {
        let slot = self.actor(id)?;
        self.open_if_unopened(slot, host);
        self.close_turn(slot, reason, host);
        self.play_on(host);
        Ok(())
    }

    /// Rule 7.1: the slot of a fighter who may act.
    pub(super) fn actor(&self, id: FighterId) -> Result<Slot, Refusal> {
        let slot = self.still_to_act(id)?;
        let cell = self.cell(slot);
        let may_act = cell.up
            || match self.head().rules.strictness {
                Strictness::Strict => false,
                Strictness::Allies => {
                    cell.progress == Progress::Active || self.follows_allies(slot)
                }
                Strictness::Free => true,
            };
        may_act.then_some(slot).ok_or(Refusal::NotTheirTurn)
    }

    /// The slot of a fighter who is still to act in this round.
    pub(super) fn still_to_act(&self, id: FighterId) -> Result<Slot, Refusal> {
        self.ensure_running()?;
        let slot = self.named(id)?;
        match self.cell(slot) {
            cell if cell.is_to_act() => Ok(slot),
            cell if !cell.is_living() => Err(Refusal::HasFallen),
            cell if cell.progress == Progress::Done => Err(Refusal::AlreadyActed),
            _ => Err(Refusal::SitsOut),
        }
    }

    /// Whether everyone still to act ahead of a fighter is of its team.
    fn follows_allies(&self, slot: Slot) -> bool {
        let team = self.cell(slot).team;
        self.actors(self.to_come())
            .take_while(|&other| team != NO_ID && self.cell(other).team == team)
            .any(|other| other == slot)
    }
}
