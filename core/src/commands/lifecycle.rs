use crate::error::require;
use crate::host::AnyHost;
use crate::state::NO_ID;
use crate::storage::Storage;
use crate::{EventKind, FightIn, Host, Outcome, OutcomeReason, Phase, Refusal, Strictness, TeamId};

/// # The fight
impl<S: Storage> FightIn<S> {
    /// Begins round 1. With fewer than two teams, the fight is over at once.
    pub fn begin(&mut self, host: &mut impl Host) -> Result<(), Refusal> {
        let host = &mut AnyHost(host);
        self.may_begin()?;
        self.report(EventKind::FightBegan, host);
        self.head_mut().phase = Phase::First;
        match self.verdict() {
            Some(outcome) => self.finish(outcome, host),
            None => self.seek(host),
        }
        self.tidy_up();
        Ok(())
    }

    /// Whether [`begin`](Self::begin) would be accepted.
    pub fn may_begin(&self) -> Result<(), Refusal> {
        self.ensure_not_over()?;
        match self.head().phase {
            Phase::Before => Ok(()),
            _ => Err(Refusal::AlreadyBegun),
        }
    }

    /// Takes paused play on to the next boundary, or until someone is up (rule 14.1).
    pub fn advance(&mut self, host: &mut impl Host) -> Result<(), Refusal> {
        let host = &mut AnyHost(host);
        self.may_advance()?;
        self.seek(host);
        self.tidy_up();
        Ok(())
    }

    /// Whether [`advance`](Self::advance) would be accepted.
    pub fn may_advance(&self) -> Result<(), Refusal> {
        self.ensure_running()?;
        require(self.paused_at().is_some(), Refusal::NotPaused)
    }

    /// Ends a running fight with this winner, or with `None` as a draw.
    pub fn stop(&mut self, winner: Option<TeamId>, host: &mut impl Host) -> Result<(), Refusal> {
        let host = &mut AnyHost(host);
        self.check_stop(winner)?;
        let reason = OutcomeReason::Stopped;
        self.finish(Outcome { winner, reason }, host);
        self.tidy_up();
        Ok(())
    }

    /// Whether [`stop`](Self::stop) would be accepted, given a draw or a valid team.
    pub fn may_stop(&self) -> Result<(), Refusal> {
        self.ensure_running()
    }

    pub(crate) fn check_stop(&self, winner: Option<TeamId>) -> Result<(), Refusal> {
        self.may_stop()?;
        require(winner != Some(NO_ID), Refusal::ReservedId)
    }

    /// Changes who may act, before the fight or during it. It reports no event.
    pub fn set_strictness(&mut self, strictness: Strictness) -> Result<(), Refusal> {
        self.check_strictness(strictness)?;
        self.head_mut().rules.strictness = strictness;
        self.tidy_up();
        Ok(())
    }

    /// Whether [`set_strictness`](Self::set_strictness) would be accepted, given a strictness that
    /// suits the settings.
    pub fn may_set_strictness(&self) -> Result<(), Refusal> {
        self.ensure_not_over()
    }

    pub(crate) fn check_strictness(&self, strictness: Strictness) -> Result<(), Refusal> {
        self.may_set_strictness()?;
        require(self.settings().allows(strictness), Refusal::NeedsStrict)
    }
}
