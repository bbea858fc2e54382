//! The end of one round and the start of the next.

use super::unusual;
use crate::host::AnyHost;
use crate::state::{Key, Life, Progress};
use crate::storage::Storage;
use crate::{EventKind, FightIn, Host, Outcome, OutcomeReason, Phase};

impl<S: Storage> FightIn<S> {
    /// Ends the round, if there is one, and starts the next or ends the fight.
    #[inline(always)]
    pub(crate) fn next_round(&mut self, host: &mut impl Host) {
        let round = self.head().round;
        if round > 0 {
            self.report(EventKind::RoundEnded, host);
            self.round_end_moment(host);
        }
        if round >= self.head().rules.max_rounds {
            let (winner, reason) = (None, OutcomeReason::RoundLimit);
            return self.finish(Outcome { winner, reason }, host);
        }
        let head = self.head_mut();
        (head.round, head.phase) = (round + 1, Phase::First);
        self.report(EventKind::RoundStarted, host);
        if self.head().disturbed {
            unusual();
            return self.lay_out_round(&mut AnyHost(host));
        }
        self.head_mut().cursor = 0;
        // For a small `Fight` this is a few stores and no loop. Spare cells are never read.
        let cells = match self.capacity() <= 16 {
            true => self.storage.fighters_mut(),
            false => self.roster_mut(),
        };
        for cell in cells {
            cell.progress = Progress::Pending;
        }
    }

    #[inline(never)]
    fn lay_out_round(&mut self, host: &mut AnyHost<'_>) {
        let rules = self.head().rules;
        let is_later = self.head().round > 1;
        self.free_expired_effects();
        self.sweep(|cell| cell.life == Life::Left);
        let mut anyone_surprised = false;
        for cell in self.roster_mut() {
            (cell.progress, cell.put_off, cell.away) = (Progress::Pending, false, false);
            // A party's new score is not known yet, but only a group's `apart` bears on the deal.
            cell.apart = cell.starts_apart(&rules);
            cell.surprised &= !is_later;
            anyone_surprised |= cell.surprised;
            if cell.life == Life::FellThisRound {
                cell.life = Life::FellEarlier;
            }
        }
        if is_later && rules.rescores_each_round() {
            self.rescore_for_round(host);
        }
        self.copy_ranking_to_queue();
        self.head_mut().disturbed = anyone_surprised || rules.rescores_each_round();
    }

    /// Rules 2.5 and 9.4.
    fn copy_ranking_to_queue(&mut self) {
        let rules = self.head().rules;
        let head = self.head_mut();
        (head.cursor, head.entries) = (0, head.fighters.into());
        for at in 0..self.ranked().len() {
            let slot = self.ranked()[at];
            self.queue_mut()[at] = slot;
            let cell = self.cell_mut(slot);
            cell.home = cell.initiative.key(&rules);
            cell.initiative.stands = false;
            cell.apart = cell.starts_apart(&rules);
            if cell.apart {
                self.send_away(slot, self.queue().len(), (Key::APART, slot));
            }
        }
    }
}
