//! The one routine that moves play on, and the opening and ending of turns.

use super::unusual;
use crate::state::{Life, NIL, NO_ID, Progress, Slot};
use crate::storage::Storage;
use crate::{EndReason, EventKind, FightIn, Host, Moment, Outcome, Phase, Start};
use core::ops::Range;

impl<S: Storage> FightIn<S> {
    /// Passes places and rounds until someone is up or the fight is over. Every command that can
    /// change whose turn it is ends here.
    ///
    /// A running fight has someone living, and surprise lasts one round, so this starts at most
    /// two rounds.
    #[inline(never)]
    pub(crate) fn play_on(&mut self, host: &mut impl Host) {
        while self.head().is_running() {
            if self.to_come().is_empty() {
                self.next_round(host);
                continue;
            }
            let place = self.place_at(self.cursor());
            if self.bring_up(place.clone(), host) {
                let entry = self.entry(place.start);
                let is_lone = !entry.is_away() && !self.cell(entry.slot()).is_grouped();
                self.head_mut().lone_up = if is_lone { entry.slot() } else { NIL }.into();
                break;
            }
            self.pass(place, host);
        }
        self.free_expired_effects();
    }

    /// `play_on`, for after a change in who is living.
    pub(crate) fn judge_and_play_on(&mut self, host: &mut impl Host) {
        if let Some(outcome) = self.verdict().filter(|_| self.head().is_running()) {
            self.finish(outcome, host);
        }
        self.play_on(host);
    }

    pub(crate) fn verdict(&self) -> Option<Outcome> {
        self.head().tally.verdict(self.head().rules.ending)
    }

    /// Whether anyone is still to act at the head place. Those who are, are now up.
    #[inline]
    fn bring_up(&mut self, place: Range<usize>, host: &mut impl Host) -> bool {
        let mut anyone = false;
        for at in place {
            let Some(slot) = self.actor_at(at) else {
                continue;
            };
            anyone = true;
            if !self.cell(slot).up {
                self.come_up(slot, host);
            }
        }
        anyone
    }

    #[inline(always)]
    pub(super) fn come_up(&mut self, slot: Slot, host: &mut impl Host) {
        self.cell_mut(slot).up = true;
        self.report(EventKind::CameUp(self.id(slot)), host);
        if self.head().rules.start == Start::Auto {
            self.activate(slot, host);
        }
    }

    /// Leaves the head place behind. Those who took no turn there have their moments (rule 10.1).
    #[inline]
    fn pass(&mut self, place: Range<usize>, host: &mut impl Host) {
        self.head_mut().cursor = place.end as u32;
        for at in place {
            let pending = |&slot: &Slot| self.cell(slot).progress == Progress::Pending;
            if let Some(slot) = self.occupant(at).filter(pending) {
                self.skip(slot, host);
            }
        }
    }

    fn skip(&mut self, slot: Slot, host: &mut impl Host) {
        self.cell_mut(slot).progress = Progress::Missed;
        if matches!(self.cell(slot).life, Life::Living | Life::FellThisRound) {
            self.report(EventKind::Skipped(self.id(slot)), host);
        }
        self.moment(slot, Moment::Start, host);
        self.moment(slot, Moment::End, host);
    }

    /// Opens or resumes a turn; either ends a hold. An active turn is left as it is.
    #[inline(always)]
    pub(crate) fn activate(&mut self, slot: Slot, host: &mut impl Host) {
        let cell = self.cell_mut(slot);
        let (id, before) = (cell.id, cell.progress);
        (cell.progress, cell.holding) = (Progress::Active, false);
        match before {
            Progress::Pending => {
                self.report(EventKind::TurnStarted(id), host);
                self.moment(slot, Moment::Start, host);
            }
            Progress::Paused => self.report(EventKind::TurnResumed(id), host),
            _ => {}
        }
    }

    /// Rule 7.3.
    #[inline(always)]
    pub(crate) fn open_if_unopened(&mut self, slot: Slot, host: &mut impl Host) {
        if self.cell(slot).progress == Progress::Pending {
            unusual();
            self.activate(slot, host);
        }
    }

    /// Ends an open turn.
    #[inline(always)]
    pub(crate) fn close_turn(&mut self, slot: Slot, reason: EndReason, host: &mut impl Host) {
        let cell = self.cell_mut(slot);
        (cell.progress, cell.up) = (Progress::Done, false);
        cell.holding = reason == EndReason::Held;
        let fighter = cell.id;
        self.report(EventKind::TurnEnded { fighter, reason }, host);
        if reason != EndReason::FightOver {
            self.head_mut().phase = Phase::Later;
            self.moment(slot, Moment::End, host);
        }
    }

    /// Ends the fight, and with it every open turn (rule 4.5).
    #[cold]
    pub(crate) fn finish(&mut self, outcome: Outcome, host: &mut impl Host) {
        for at in self.to_come() {
            if let Some(slot) = self.occupant(at) {
                self.cell_mut(slot).up = false;
                if self.cell(slot).progress.is_open() {
                    self.close_turn(slot, EndReason::FightOver, host);
                }
            }
        }
        let head = self.head_mut();
        (head.phase, head.ended) = (Phase::Over, Some(outcome.reason));
        head.winner = outcome.winner.unwrap_or(NO_ID);
        (head.cursor, head.lone_up) = (head.entries, NIL.into());
        self.report(EventKind::FightOver(outcome), host);
    }
}
