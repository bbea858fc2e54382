use crate::error::require;
use crate::host::AnyHost;
use crate::state::{Progress, Slot, TurnRecord};
use crate::storage::Storage;
use crate::{EventKind, FightIn, FighterId, Grant, Host, Points, Refusal, TurnKind, When};

/// # Extra turns
///
/// These need a turn capacity: the third parameter of [`Fight`](crate::Fight).
impl<S: Storage> FightIn<S> {
    /// Gives a living fighter one more turn in this round.
    pub fn grant(
        &mut self,
        id: FighterId,
        grant: Grant,
        host: &mut impl Host,
    ) -> Result<(), Refusal> {
        let (slot, host) = (self.grantee(id)?, &mut AnyHost(host));
        let kind = if grant.quiet {
            TurnKind::Quiet
        } else {
            TurnKind::Granted
        };
        self.cell_mut(slot).allowance.granted += 1;
        let turn = self.new_extra_turn(TurnRecord::new(slot, kind), 0);
        self.place_grant(turn, grant.placement);
        self.report_of(turn, EventKind::Granted, host);
        self.conclude(host);
        Ok(())
    }

    /// Sets how many turns a fighter has in a round, and its [`step`](crate::Fighter::step) if one
    /// is given. [`When::Now`] also drops or adds places that have not passed.
    pub fn set_turns(
        &mut self,
        id: FighterId,
        turns: u32,
        step: Option<f64>,
        when: When,
        host: &mut impl Host,
    ) -> Result<(), Refusal> {
        let (slot, turns, step) = self.checked_new_turns(id, turns, step)?;
        let allowance = &mut self.cell_mut(slot).allowance;
        allowance.set_step(step.or(allowance.step()));
        let laid = allowance.laid();
        if when == When::Now && self.is_mid_round() {
            self.allow_turns(slot, turns, laid.max(turns));
            let is_surplus = |fight: &Self, turn| {
                fight.nth(turn) >= turns && fight.turn(turn).progress == Progress::Pending
            };
            while let Some(turn) = self.find_turn(slot, &is_surplus) {
                self.drop_turn(turn);
            }
            self.add_further_places(slot, laid);
        } else {
            self.allow_turns(slot, turns, laid);
        }
        self.conclude(&mut AnyHost(host));
        Ok(())
    }

    /// Whether [`grant`](Self::grant) would be accepted.
    pub fn may_grant(&self, id: FighterId) -> Result<(), Refusal> {
        self.grantee(id).map(drop)
    }

    /// Whether [`set_turns`](Self::set_turns) would be accepted.
    pub fn may_set_turns(
        &self,
        id: FighterId,
        turns: u32,
        step: Option<f64>,
    ) -> Result<(), Refusal> {
        self.checked_new_turns(id, turns, step).map(drop)
    }

    fn grantee(&self, id: FighterId) -> Result<Slot, Refusal> {
        self.ensure_running()?;
        let slot = self.living(id)?;
        let granted = self.cell(slot).allowance.granted;
        require(self.is_mid_round(), Refusal::RoundIsOver)?;
        require(granted < self.settings().max_turns, Refusal::TooManyGrants)?;
        self.ensure_room_for_turns(1).map(|()| slot)
    }

    pub(super) fn ensure_room_for_turns(&self, more: u16) -> Result<(), Refusal> {
        require(self.has_room_for_turns(more), Refusal::TurnsFull)
    }

    fn checked_new_turns(
        &self,
        id: FighterId,
        turns: u32,
        step: Option<f64>,
    ) -> Result<(Slot, u16, Option<Points>), Refusal> {
        self.ensure_rounds()?;
        let slot = self.named(id)?;
        let (turns, step) = self.checked_turns(turns, step)?;
        let cell = self.cell(slot);
        require(turns == 1 || !cell.is_grouped(), Refusal::InGroup)?;
        self.ensure_room_for_turns((turns - 1).saturating_sub(cell.allowance.reserved()))?;
        Ok((slot, turns, step))
    }

    pub(super) fn checked_turns(
        &self,
        turns: u32,
        step: Option<f64>,
    ) -> Result<(u16, Option<Points>), Refusal> {
        require(
            (1..=self.settings().max_turns()).contains(&turns),
            Refusal::BadTurns,
        )?;
        let step = step.map(|step| Points::at_least(0, step).ok_or(Refusal::BadStep));
        Ok((turns as u16, step.transpose()?))
    }
}
