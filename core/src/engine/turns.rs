//! The life of a turn: it opens, may be put off, and ends; or it is passed over or dropped.
//!
//! Every whole turn that is taken or passed over gets its two moments here, and nowhere else.

use super::unusual;
use crate::agenda::{Measure, PlaceId, Role};
use crate::host::AnyHost;
use crate::state::{Life, Progress, Slot, TurnId, TurnRecord};
use crate::storage::Storage;
use crate::{EndReason, Event, EventKind, FightIn, FighterId, Host, Moment, Phase, TurnKind};

impl<S: Storage> FightIn<S> {
    #[inline(always)]
    pub(crate) fn report_of(
        &self,
        turn: TurnId,
        kind: impl FnOnce(FighterId) -> EventKind,
        host: &mut impl Host,
    ) {
        let (owner, turn_kind) = self.identify(turn);
        self.report_turn(kind(self.id(owner)), turn_kind, host);
    }

    /// Opens or resumes a turn. An active turn is left as it is.
    #[inline(never)]
    pub(crate) fn activate(&mut self, turn: TurnId, host: &mut AnyHost<'_>) {
        self.activate_from(self.turn(turn).progress, turn, host);
    }

    /// [`activate`](Self::activate), for a caller who knows the turn's progress.
    #[inline(always)]
    pub(super) fn activate_from(&mut self, before: Progress, turn: TurnId, host: &mut impl Host) {
        let (owner, kind) = self.identify(turn);
        self.turn_mut(turn).progress = Progress::Active;
        if kind != TurnKind::Quiet {
            let is_first = self.is_first(turn);
            let cell = self.cell_mut(owner);
            cell.set_holding(false);
            if !is_first {
                cell.allowance.open = Some(turn);
            }
        }
        match before {
            Progress::Pending => {
                self.on_turn_opened(owner, kind);
                self.report_of(turn, EventKind::TurnStarted, host);
                self.turn_moment(owner, kind, Moment::Start, host);
            }
            Progress::Paused => self.report_of(turn, EventKind::TurnResumed, host),
            _ => {}
        }
    }

    /// Rule 7.3.
    #[inline]
    pub(crate) fn open_if_unopened(&mut self, turn: TurnId, host: &mut impl Host) {
        if self.turn(turn).progress == Progress::Pending {
            unusual();
            self.whole().activate(turn, &mut AnyHost(host));
        }
    }

    /// Ends an open turn.
    #[inline(always)]
    pub(crate) fn close_turn(&mut self, turn: TurnId, reason: EndReason, host: &mut impl Host) {
        let (owner, kind) = self.identify(turn);
        self.report_of(
            turn,
            |fighter| EventKind::TurnEnded { fighter, reason },
            host,
        );
        self.retire(turn, Progress::Done);
        if kind != TurnKind::Quiet {
            self.cell_mut(owner).set_holding(reason == EndReason::Held);
        }
        if reason != EndReason::FightOver {
            self.on_turn_yielded(owner, kind);
            self.on_turn_over(owner, kind);
            self.head_mut().phase = Phase::Later;
            self.turn_moment(owner, kind, Moment::End, host);
        }
    }

    /// [`close_turn`](Self::close_turn), for all but the hand-over: it is compiled once.
    #[inline(never)]
    pub(crate) fn close_any_turn(
        &mut self,
        turn: TurnId,
        reason: EndReason,
        host: &mut AnyHost<'_>,
    ) {
        self.close_turn(turn, reason, host);
    }

    /// Pauses an open turn that has been sent aside.
    pub(crate) fn put_off(&mut self, turn: TurnId, holding: bool, host: &mut AnyHost<'_>) {
        self.stand_down(turn);
        let record = self.turn_mut(turn);
        (record.progress, record.put_off) = (Progress::Paused, true);
        let record = *record;
        self.cell_mut(record.owner).set_holding(holding);
        self.on_turn_yielded(record.owner, record.kind);
        self.head_mut().phase = Phase::Later;
        self.report_of(
            turn,
            |fighter| EventKind::TurnPutOff { fighter, holding },
            host,
        );
        self.expire_on_wait(record.owner, host);
    }

    /// Gives a turn a place of its own ahead of `before`, or at the end.
    pub(crate) fn send_aside(&mut self, turn: TurnId, measure: Measure, before: Option<PlaceId>) {
        let record = *self.turn(turn);
        let is_its_own = |&place: &PlaceId| Some(place) == record.link.place();
        let before = before.and_then(
            |it| match is_its_own(&it) && !self.place(it).role.is_own() {
                true => self.place_after(it),
                false => Some(it),
            },
        );
        self.lift_turn(turn);
        self.insert_place(Some(turn), measure, Role::ASIDE, before);
        if turn.is_first() {
            self.cell_mut(record.owner).set_away(true);
        }
    }

    /// Passes over a turn whose place is gone (rules 10.1 and 15.7), and says whether that reported
    /// anything.
    #[inline(never)]
    pub(super) fn pass_over(&mut self, turn: TurnId, host: &mut dyn Host) -> bool {
        let mut witness = Witness(AnyHost(host), false);
        let host = &mut AnyHost(&mut witness);
        let record = *self.turn(turn);
        if record.progress.is_open() {
            self.close_any_turn(turn, EndReason::Skipped, host);
            return true;
        }
        if matches!(
            self.cell(record.owner).life,
            Life::Living | Life::FellThisRound
        ) {
            self.report_of(turn, EventKind::Skipped, host);
        }
        self.on_turn_opened(record.owner, record.kind);
        self.drop_turn(turn);
        self.on_turn_over(record.owner, record.kind);
        self.turn_moment(record.owner, record.kind, Moment::Start, host);
        self.turn_moment(record.owner, record.kind, Moment::End, host);
        witness.1
    }

    /// Takes away an unopened turn, with no moments.
    #[inline(never)]
    pub(crate) fn drop_turn(&mut self, turn: TurnId) {
        self.retire(turn, Progress::Missed);
    }

    /// Empties the agenda as the fight ends. Open turns end, with no moments.
    pub(super) fn abandon_turns(&mut self, host: &mut AnyHost<'_>) {
        while let Some(place) = self.first_place() {
            match self.take_place(place) {
                Some(turn) if self.turn(turn).progress.is_open() => {
                    self.close_any_turn(turn, EndReason::FightOver, host);
                }
                Some(turn) if self.is_transient(turn) => self.drop_turn(turn),
                _ => {}
            }
        }
        self.reset_agenda();
    }

    /// Whether a turn's place goes as soon as the turn is over. That of a fighter's first turn in a
    /// round stays until play passes it.
    #[inline(always)]
    fn is_transient(&self, turn: TurnId) -> bool {
        !self.is_first(turn) || self.uses_gauge()
    }

    #[inline(always)]
    fn retire(&mut self, turn: TurnId, progress: Progress) {
        self.stand_down(turn);
        self.turn_mut(turn).progress = progress;
        if !self.is_first(turn) {
            self.discard_extra_turn(turn);
        } else if self.is_transient(turn) {
            self.lift_turn(turn);
            *self.turn_mut(turn) = TurnRecord::missed(self.identify(turn).0);
        }
    }

    #[inline(never)]
    fn discard_extra_turn(&mut self, turn: TurnId) {
        self.lift_turn(turn);
        let record = *self.turn(turn);
        self.free_extra_turn(turn);
        // A newcomer who was too late for its first place has acted all the same.
        let first = &mut self.cell_mut(record.owner).turn;
        if !record.is_granted() && first.progress == Progress::Missed {
            first.progress = record.progress;
        }
    }

    #[inline(always)]
    fn turn_moment(&mut self, owner: Slot, kind: TurnKind, moment: Moment, host: &mut impl Host) {
        if kind != TurnKind::Quiet {
            self.moment(owner, moment, host);
        }
    }
}

/// A host that notes whether it was told anything.
struct Witness<'a>(AnyHost<'a>, bool);

impl Host for Witness<'_> {
    fn event(&mut self, event: Event) {
        self.1 = true;
        self.0.event(event);
    }

    fn below(&mut self, n: u32) -> Option<u32> {
        self.0.below(n)
    }
}
