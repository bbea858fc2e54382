//! The ring of sides, and the gauges.

use super::{all, implies};
use crate::engine::SlotSet;
use crate::state::{Allowance, FighterCell, Progress, Source};
use crate::storage::Storage;
use crate::{FightIn, Sides};

impl<S: Storage> FightIn<S> {
    /// Each team has one seat, and no seat is empty.
    pub(super) fn ring_is_possible(&self) -> bool {
        if self.settings().sides == Sides::Off || self.head().round == 0 {
            return true;
        }
        let is_seated = |cell: &FighterCell| {
            let mut others = self.roster().iter();
            let first = others.find(|it| it.team == cell.team || it.seat == cell.seat);
            cell.seat < self.head().fighters
                && first.is_some_and(|it| (it.team, it.seat) == (cell.team, cell.seat))
        };
        let mut taken = SlotSet::new();
        self.roster().iter().all(is_seated) && {
            let seats = self
                .roster()
                .iter()
                .filter(|it| taken.insert(it.seat))
                .count() as u16;
            let ring = self.head().ring;
            ring.seat <= seats && ring.seats == seats && self.count_seats() == seats
        }
    }

    pub(super) fn gauges_are_possible(&self) -> bool {
        if !self.uses_gauge() {
            return true;
        }
        let timeline = self.head().timeline;
        all([
            timeline == self.recounted_timeline(),
            timeline.now <= self.last_tick_of_round().unwrap_or(self.last_tick()),
            implies(self.head().round == 0, timeline.now == 0),
            self.roster().iter().all(|it| self.gauge_is_possible(it)),
            self.tournament_is_sound(),
        ])
    }

    fn gauge_is_possible(&self, cell: &FighterCell) -> bool {
        let (gauge, of, allowance) = (cell.gauge(), &cell.initiative, &cell.allowance);
        let has_place = cell.turn.link.place().is_some();
        all([
            self.gauge_is_in_step(cell),
            of.base_speed > 0,
            (of.source, of.value, of.tiebreak_given()) == (Source::Assigned, 0, true),
            gauge.since <= self.head().timeline.starts,
            gauge.earned <= self.settings().max_turns,
            implies(gauge.awaited, cell.is_living()),
            implies(self.head().round == 0, gauge.earned == 0 && !gauge.awaited),
            match cell.turn.progress {
                Progress::Pending | Progress::Active => has_place && cell.is_living(),
                progress => progress == Progress::Missed,
            },
            !(cell.is_grouped() || cell.surprised() || cell.holding() || cell.away()),
            allowance.reserved() == 0 && allowance.step() == Allowance::ONE_TURN.step(),
        ])
    }
}
