//! Shortcuts for the usual turn, in which one fighter in no group follows another.
//!
//! They decide nothing. Each does what `close_turn` and `play_on` would, in a case that it checks
//! for first, and leaves every other case to them.

use super::{Entry, unusual};
use crate::state::{Progress, Slot};
use crate::storage::Storage;
use crate::{EndReason, Event, EventKind, FightIn, Host, Start};

impl<S: Storage> FightIn<S> {
    /// Ends the turn of the lone fighter who is up, and plays on.
    #[inline(always)]
    pub(crate) fn end_lone_turn(&mut self, slot: Slot, host: &mut impl Host) {
        let is_quiet = |slot| !self.cell(slot).has_clocks();
        if self.cell(slot).progress == Progress::Active
            && is_quiet(slot)
            && self.head().rules.start == Start::Auto
            && let Some(next) = self.fresh_at(self.cursor() + 1)
            && is_quiet(next)
        {
            return self.hand_over(slot, next, host);
        }
        self.open_if_unopened(slot, host);
        self.close_turn(slot, EndReason::Finished, host);
        self.head_mut().cursor += 1;
        if self.to_come().is_empty() {
            self.next_round(host);
        }
        let Some(next) = self.fresh_at(self.cursor()) else {
            unusual();
            return self.play_on(host);
        };
        self.head_mut().lone_up = next.into();
        self.come_up(next, host);
        self.free_expired_effects();
    }

    /// The fighter at this position, if it is in no group and still to open its turn there.
    #[inline(always)]
    fn fresh_at(&self, at: usize) -> Option<Slot> {
        let Entry(slot) = (at < self.to_come().end).then(|| self.entry(at))?;
        // An away entry is beyond every slot.
        let cell = self.storage.fighters().get(usize::from(slot))?;
        cell.is_lone_and_fresh().then_some(slot)
    }

    /// With no effect to run, every change can come before every event. The host's three calls
    /// then compile to one, which saves a fifth of the turn.
    #[inline(always)]
    fn hand_over(&mut self, from: Slot, to: Slot, host: &mut impl Host) {
        let (fighter, next, round) = (self.id(from), self.id(to), self.head().round);
        let reason = EndReason::Finished;
        self.close_turn(from, reason, &mut ());
        let head = self.head_mut();
        (head.cursor, head.lone_up) = (head.cursor + 1, to.into());
        let cell = self.cell_mut(to);
        (cell.up, cell.holding, cell.progress) = (true, false, Progress::Active);
        let event = |kind| Event { round, kind };
        host.event(event(EventKind::TurnEnded { fighter, reason }));
        host.event(event(EventKind::CameUp(next)));
        host.event(event(EventKind::TurnStarted(next)));
    }
}
