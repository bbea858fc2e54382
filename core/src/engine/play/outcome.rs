//! The end of the fight.

use super::Play;
use crate::host::AnyHost;
use crate::state::NO_ID;
use crate::storage::Storage;
use crate::{EventKind, FightIn, Outcome, OutcomeReason, Phase};

impl<S: Storage> FightIn<S> {
    pub(crate) fn finish_if_decided(&mut self, host: &mut AnyHost<'_>) {
        self.note_change();
        if let Some(outcome) = self.verdict().filter(|_| self.head().is_running()) {
            self.finish(outcome, host);
        }
    }

    pub(crate) fn verdict(&self) -> Option<Outcome> {
        self.head().tally.verdict(self.settings().ending)
    }

    #[cold]
    pub(crate) fn finish_drawn(&mut self, reason: OutcomeReason, host: &mut AnyHost<'_>) {
        let winner = None;
        self.finish(Outcome { winner, reason }, host);
    }

    /// Ends the fight, and with it every open turn (rule 4.5).
    #[cold]
    pub(crate) fn finish(&mut self, outcome: Outcome, host: &mut AnyHost<'_>) {
        self.stand_down_beyond(None);
        self.abandon_turns(host);
        self.rebuild_timeline();
        let head = self.head_mut();
        (head.phase, head.ended, head.play) = (Phase::Over, Some(outcome.reason), Play::IDLE);
        head.winner = outcome.winner.unwrap_or(NO_ID);
        self.report(EventKind::FightOver(outcome), host);
    }
}
