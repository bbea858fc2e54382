//! The steps by which play moves on: to a place, past it, into a pause or into the next round.

use super::{Play, Stage};
use crate::agenda::{Measure, Span};
use crate::engine::unusual;
use crate::host::AnyHost;
use crate::schedule::Next;
use crate::state::{Known, Progress, TurnId};
use crate::storage::Storage;
use crate::{Advance, Boundary, EventKind, FightIn, Host, OutcomeReason, Phase};

/// What one step of play came to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Step {
    /// Someone is up, play has paused or the fight is over.
    Stopped,
    /// It passed a place, or went into the next round.
    Passed,
    /// Nobody will come up until this tick.
    AwaitsTick(u64),
}

impl<S: Storage> FightIn<S> {
    /// Ends a command that may have changed the roster, a score or the agenda.
    pub(crate) fn conclude(&mut self, host: &mut AnyHost<'_>) {
        self.finish_if_decided(host);
        self.play_on(host);
    }

    /// Ends a command. Play goes on until someone is up, it pauses, or the fight is over.
    #[inline]
    pub(crate) fn play_on(&mut self, host: &mut impl Host) {
        let is_spent = match self.head().play.stage {
            Stage::Up => self.head().play.up == 0,
            Stage::Picking(team) => {
                unusual();
                self.whole().candidates(team).next().is_none()
            }
            Stage::Idle | Stage::Paused(_) => {
                unusual();
                return self.tidy_up();
            }
        };
        if !(is_spent && self.pause(Boundary::AfterTurn, host)) {
            self.seek(host);
        }
        self.tidy_up();
    }

    /// [`play_on`](Self::play_on), for a command that moved no place to the head, and let nobody act
    /// who could not. While the rest of a group is still up, it need not look at them all again.
    #[inline]
    pub(crate) fn carry_on(&mut self, host: &mut impl Host) {
        let head = self.head();
        // A skip that ends, or a grant that opens, can let another member act.
        if head.play.up == 0 || head.is_steered || self.has_grants() {
            return self.play_on(host);
        }
        let Play { first_up, up, .. } = head.play;
        self.head_mut().play.first_up = self.whole().next_up(first_up, up);
        self.tidy_up();
    }

    /// The last thing that every command does.
    #[inline]
    pub(crate) fn tidy_up(&mut self) {
        self.head_mut().is_steered = false;
        self.whole().debug_assert_invariant();
    }

    /// Takes steps, and lets time pass, until play stops.
    #[inline]
    pub(crate) fn seek(&mut self, host: &mut impl Host) {
        loop {
            match self.step(host) {
                Step::Stopped => break,
                Step::Passed => {}
                Step::AwaitsTick(tick) => self.pass_time(tick, host),
            }
        }
    }

    #[inline]
    pub(crate) fn step(&mut self, host: &mut impl Host) -> Step {
        let goes_on = match self.head().play.stage {
            _ if !self.head().is_running() => false,
            Stage::Idle | Stage::Paused(Boundary::RoundEnd) => {
                unusual();
                self.start_round(host)
            }
            _ => match self.next_to_act() {
                Next::Place(span) => !self.bring_up(span, host) && self.pass(span, host),
                Next::Pick(team, first) => self.await_pick(team, first, host),
                Next::RoundEnd => self.next_round(host),
                Next::Tick(tick) => return Step::AwaitsTick(tick),
            },
        };
        if goes_on { Step::Passed } else { Step::Stopped }
    }

    /// Rule 14.1: whether play pauses at this boundary.
    #[inline(always)]
    fn pause(&mut self, boundary: Boundary, host: &mut impl Host) -> bool {
        let pauses = !self.knows(Known::Plain) && self.settings().advance == Advance::Host;
        if pauses {
            let play = &mut self.head_mut().play;
            (play.stage, play.first_up) = (Stage::Paused(boundary), None);
            self.report(EventKind::Paused(boundary), host);
        }
        pauses
    }

    /// Ends the round and starts the next, and says whether play goes on.
    #[inline(always)]
    pub(in crate::engine) fn next_round(&mut self, host: &mut impl Host) -> bool {
        self.end_round(host) && self.start_round(host)
    }

    #[inline(always)]
    fn end_round(&mut self, host: &mut impl Host) -> bool {
        self.wind_up_round(host);
        self.report(EventKind::RoundEnded, host);
        self.round_end_moment(host);
        self.head_mut().play.mark = Measure::NONE;
        !self.pause(Boundary::RoundEnd, host)
    }

    #[inline(always)]
    pub(in crate::engine) fn is_last_round(&self) -> bool {
        !self.knows(Known::Plain) && self.head().round >= self.settings().max_rounds
    }

    #[inline(always)]
    fn start_round(&mut self, host: &mut impl Host) -> bool {
        if self.is_last_round() {
            self.whole()
                .finish_drawn(OutcomeReason::RoundLimit, &mut AnyHost(host));
            return false;
        }
        let head = self.head_mut();
        (head.round, head.phase, head.play.stage) = (head.round + 1, Phase::First, Stage::Up);
        self.report(EventKind::RoundStarted, host);
        self.fill_agenda(host);
        if self.pause(Boundary::RoundStart, host) {
            return false;
        }
        let outgrows_view =
            self.knows(Known::Lone) && !self.knows(Known::Plain) && !self.are_all_lone();
        if outgrows_view {
            self.whole().seek(&mut AnyHost(host));
        }
        !outgrows_view
    }

    /// Leaves behind at once a head place whose turn has ended, where the next step would.
    #[inline]
    pub(crate) fn pass_if_plainly_spent(&mut self, turn: TurnId) {
        if self.knows(Known::Lone)
            && self.settings().advance == Advance::Auto
            && self.head().play.up == 0
            && self.turn(turn).progress == Progress::Done
            && let Some(head) = self.place_of(turn)
            && self.first_place() == Some(head)
        {
            self.take_place(head);
        }
    }

    /// Leaves the head place behind, and says whether play goes on.
    #[inline]
    fn pass(&mut self, span: Span, host: &mut impl Host) -> bool {
        let mut reported = false;
        self.for_places_in(span, |fight, place| {
            let turn = fight.take_place(place);
            if let Some(turn) = turn.filter(|&it| fight.turn(it).progress.is_unfinished()) {
                reported |= fight.whole().pass_over(turn, host);
            }
        });
        !(reported && self.pause(Boundary::AfterSkip, host))
    }
}
