//! Who comes up, and who stands down.

use super::{Play, Stage, Up};
use crate::agenda::{Measure, PlaceId, Span};
use crate::engine::unusual;
use crate::host::AnyHost;
use crate::state::{Known, Progress, Slot, TurnId, optional_id};
use crate::storage::Storage;
use crate::{EventKind, FightIn, Host, Start};

impl<S: Storage> FightIn<S> {
    /// Whether anyone can act at the head place. Those who can are now up, and nobody else is.
    #[inline(always)]
    pub(crate) fn bring_up(&mut self, span: Span, host: &mut impl Host) -> bool {
        self.stand_down_beyond(Some(span));
        self.reach(span.first);
        self.head_mut().play.first_up = match self.knows(Known::Lone) {
            true => self.call_up(span.first, host).then_some(span.first),
            false => self.call_up_all(span, &mut AnyHost(host)),
        };
        let anyone = self.head().play.up > 0;
        // A pick is due anew after any place, so that it makes no difference if play pauses there.
        if anyone || self.team_picking().is_some() {
            self.head_mut().play.stage = Stage::Up;
        }
        anyone
    }

    /// Whether the turn at this place is now up.
    #[inline(always)]
    fn call_up(&mut self, place: PlaceId, host: &mut impl Host) -> bool {
        let Some(turn) = self.arrive(place) else {
            return false;
        };
        match !self.is_up(turn) && self.can_act(turn) {
            true => self.come_up(turn, self.turn(turn).progress, host),
            false => unusual(),
        }
        self.is_up(turn)
    }

    /// Gives the first place of the span at which someone is now up.
    #[inline(never)]
    fn call_up_all(&mut self, span: Span, host: &mut AnyHost<'_>) -> Option<PlaceId> {
        loop {
            let (before, mut first) = (self.head().play.up, None);
            self.for_places_in(span, |fight, place| {
                first = first.or(fight.call_up(place, host).then_some(place));
            });
            // One member's start moment may have ended what skips another.
            if span.first == span.last || self.head().play.up == before {
                return first;
            }
        }
    }

    /// [`bring_up`](Self::bring_up), while nobody is up, for a lone fighter who can act and whose
    /// turn is unopened.
    #[inline(always)]
    pub(in crate::engine) fn bring_up_alone(&mut self, slot: Slot, host: &mut impl Host) {
        let (place, turn) = (PlaceId::own(slot), TurnId::first_of(slot));
        self.reach(place);
        self.head_mut().play.first_up = Some(place);
        self.come_up(turn, Progress::Pending, host);
    }

    #[inline(always)]
    fn reach(&mut self, place: PlaceId) {
        // Under rounds, only a spare place can be unscored.
        if !self.uses_gauge() && (self.knows(Known::Lone) || self.measure(place).is_scored()) {
            self.head_mut().play.mark = self.measure(place);
        }
    }

    #[inline(always)]
    fn come_up(&mut self, turn: TurnId, progress: Progress, host: &mut impl Host) {
        self.set_up(turn);
        self.report_of(turn, EventKind::CameUp, host);
        if self.settings().start == Start::Auto {
            self.activate_from(progress, turn, host);
        }
    }

    #[inline(always)]
    fn set_up(&mut self, turn: TurnId) {
        self.turn_mut(turn).up = Up(true);
        self.head_mut().play.up += 1;
    }

    #[inline(always)]
    pub(crate) fn is_up(&self, turn: TurnId) -> bool {
        self.turn(turn).up.0
    }

    /// A turn stops being up, if it was.
    #[inline(always)]
    pub(crate) fn stand_down(&mut self, turn: TurnId) {
        let was_up = core::mem::take(&mut self.turn_mut(turn).up).0 || self.knows(Known::Plain);
        self.head_mut().play.up -= u16::from(was_up);
    }

    /// Those who were overtaken or cut in on stop being up.
    #[inline]
    pub(crate) fn stand_down_beyond(&mut self, head: Option<Span>) {
        if self.head().play.up > 0 {
            unusual();
            self.whole().stand_down_overtaken(head);
        }
    }

    #[inline(never)]
    fn stand_down_overtaken(&mut self, head: Option<Span>) {
        let turns = head.into_iter().flat_map(|span| self.turns_in(span));
        let staying = turns.filter(|&turn| self.is_up(turn)).count() as u16;
        let mut next = head.map_or(self.first_place(), |span| self.place_after(span.last));
        while let Some(place) = next.filter(|_| self.head().play.up > staying) {
            if let Some(turn) = self.turn_at(place) {
                self.stand_down(turn);
            }
            next = self.place_after(place);
        }
    }

    #[inline]
    pub(super) fn await_pick(&mut self, team: u32, first: PlaceId, host: &mut impl Host) -> bool {
        self.stand_down_beyond(None);
        self.head_mut().play.first_up = Some(first);
        if let Some(head) = self.first_place() {
            self.reach(head);
        }
        let stage = Stage::Picking(team);
        if core::mem::replace(&mut self.head_mut().play.stage, stage) != stage {
            let team = optional_id(team);
            self.report(EventKind::PickDue { team }, host);
        }
        false
    }

    /// Takes up play where a save left it, with no event.
    pub(crate) fn restore_play(&mut self, stage: Stage, mark: Option<Measure>) {
        self.head_mut().play = Play {
            stage,
            mark: mark.unwrap_or(Measure::NONE),
            ..Play::IDLE
        };
        if let Some(span) = self.head_span().filter(|_| stage == Stage::Up) {
            self.reach(span.first);
            self.for_places_in(span, |fight, place| {
                if let Some(turn) = fight.turn_at(place).filter(|&it| fight.can_act(it)) {
                    fight.set_up(turn);
                }
            });
        }
        self.head_mut().play.first_up = self.next_up(self.first_place(), self.head().play.up);
    }
}
