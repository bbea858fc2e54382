//! Time and rounds under a gauge (rules 19.2 and 19.6 to 19.9).

use super::Gauge;
use super::tournament::tie_order;
use crate::agenda::{PlaceId, Span};
use crate::host::AnyHost;
use crate::schedule::Next;
use crate::storage::Storage;
use crate::{FightIn, Host, Moment, OutcomeReason, Time};

/// The latest time, in thousandths.
const END_OF_TIME: u64 = 1_000_000_000_000_000_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Timeline {
    /// The ticks that have passed.
    pub(crate) now: u64,
    /// How many times a gauge has started filling.
    pub(crate) starts: u64,
    /// How many slots take part in the tournament.
    pub(super) width: u16,
    /// How many fighters are awaited, and how many earned turns are open.
    pub(super) awaited: u16,
    pub(super) open: u16,
    /// Whether someone has had all the turns that a round allows.
    pub(super) is_capped: bool,
}

impl Timeline {
    /// Less what depends on the capacity.
    pub(crate) fn essence(self) -> Self {
        Self { width: 0, ..self }
    }

    pub(super) fn next_since(&mut self) -> u64 {
        self.starts = self.starts.saturating_add(1);
        self.starts
    }
}

impl<S: Storage> FightIn<S> {
    pub(crate) fn tick_length(&self) -> u64 {
        self.settings().tick.cast_unsigned().into()
    }

    pub(crate) fn clock(&self) -> Time {
        Time(self.head().timeline.now * self.tick_length())
    }

    pub(crate) fn last_tick(&self) -> u64 {
        END_OF_TIME / self.tick_length()
    }

    /// The last tick that fits into a round of fixed length.
    #[inline]
    pub(crate) fn last_tick_of_round(&self) -> Option<u64> {
        let length = u32::try_from(self.settings().round_length).ok()?;
        Some(u64::from(self.head().round) * u64::from(length) / self.tick_length())
    }

    #[inline]
    pub(in crate::schedule) fn next_under_gauge(&mut self) -> Next {
        let (head, last) = (self.head(), self.last_tick_of_round());
        let timeline = &head.timeline;
        let is_busy = head.play.up() > 0 || timeline.open > 0 || self.has_grants();
        if last.is_none() && !is_busy && (timeline.awaited == 0 || timeline.is_capped) {
            return Next::RoundEnd;
        }
        if let Some(place) = self.first_place() {
            return Next::Place(Span::of(match self.has_grants() {
                false => place,
                true => self.bring_open_turn_to(place),
            }));
        }
        let due = self.next_to_fill().0;
        match last.map_or(due, |last| last.min(due)) {
            tick if tick > timeline.now && tick != Gauge::NEVER => Next::Tick(tick),
            _ => Next::RoundEnd,
        }
    }

    /// Rule 15.3, before play comes to the head: an earned turn must not leave its owner's cell.
    #[inline(never)]
    fn bring_open_turn_to(&mut self, head: PlaceId) -> PlaceId {
        let taken = self.turn_on_arrival(head);
        let place = taken
            .and_then(|it| self.turn(it).link.place())
            .unwrap_or(head);
        if place != head {
            self.stand_down_beyond(Some(Span::of(head)));
            self.swap_cells(head, place);
        }
        place
    }

    /// Lets time run to a tick. Those who fill by then join the agenda.
    #[inline]
    pub(crate) fn pass_time(&mut self, tick: u64, host: &mut impl Host) {
        if tick.saturating_mul(self.tick_length()) > END_OF_TIME {
            return self
                .whole()
                .finish_drawn(OutcomeReason::TimeLimit, &mut AnyHost(host));
        }
        self.head_mut().timeline.now = tick;
        let (mut due, mut slot) = self.next_to_fill();
        while due <= tick {
            let next = self.stop_filling(slot);
            self.earn_turn_if_due(slot);
            (due, slot) = next;
        }
    }

    pub(in crate::schedule) fn start_gauge_round(&mut self) {
        let last = self.last_place();
        let timeline = &mut self.head_mut().timeline;
        (timeline.awaited, timeline.is_capped) = (0, false);
        for slot in 0..self.head().fighters {
            let cell = self.cell_mut(slot);
            let is_living = cell.is_living();
            let gauge = cell.gauge_mut();
            (gauge.earned, gauge.awaited, gauge.had_moments) = (0, is_living, false);
            if !gauge.is_filling() {
                self.run_gauge(slot);
            }
            self.head_mut().timeline.awaited += u16::from(is_living);
        }
        let joined = last.map_or(self.first_place(), |id| self.place_after(id));
        let order = |fight: &Self, id| tie_order(fight.cell(fight.owner_at(id)));
        self.sort_places(joined, &|fight, a, b| order(fight, a) < order(fight, b));
    }

    /// Rule 19.9.
    pub(in crate::schedule) fn keep_time_for_the_fallen(&mut self, host: &mut AnyHost<'_>) {
        for slot in 0..self.head().fighters {
            let cell = self.cell(slot);
            if !cell.is_living() && !cell.gauge().had_moments {
                self.moment(slot, Moment::Start, host);
                self.moment(slot, Moment::End, host);
            }
        }
    }

    /// The timeline as the roster has it, but for the tournament.
    pub(crate) fn recounted_timeline(&self) -> Timeline {
        let mut timeline = self.head().timeline;
        (timeline.awaited, timeline.open, timeline.is_capped) = (0, 0, false);
        for cell in self.roster() {
            timeline.awaited += u16::from(cell.gauge().awaited);
            timeline.open += u16::from(cell.turn.progress.is_open());
            timeline.is_capped |= !self.may_earn(cell);
        }
        timeline
    }

    /// Builds the timeline anew, after slots have changed or a save was read.
    pub(crate) fn rebuild_timeline(&mut self) {
        if !self.uses_gauge() {
            return;
        }
        self.head_mut().timeline = self.recounted_timeline();
        self.hold_tournament();
        for slot in 0..self.head().fighters {
            let cell = self.cell(slot);
            let (gauge, has_turn) = (cell.gauge(), cell.turn.progress.is_open());
            if cell.is_living() && !has_turn && !gauge.is_filling() && gauge.level < self.full() {
                self.set_filling(slot);
            }
        }
    }
}
