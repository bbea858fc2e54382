//! Placing turns by score in a round that is under way (rules 3.4, 5.2 and 17.2).
//!
//! A position on the agenda is given as the place that is to follow, or `None` for the end.

use crate::agenda::{Measure, PlaceId, Span};
use crate::engine::Stage;
use crate::state::{Key, NIL, Progress, Side, Slot, TurnId, TurnRecord};
use crate::storage::Storage;
use crate::{Boundary, FightIn, Resort, Sides, When};

impl<S: Storage> FightIn<S> {
    /// Whether a round has places: it has been laid out, and has not ended.
    pub(crate) fn is_mid_round(&self) -> bool {
        let stage = self.head().play.stage();
        stage != Stage::Idle && stage != Stage::Paused(Boundary::RoundEnd)
    }

    /// Gives a fighter who joins a running fight the places that have not passed.
    pub(crate) fn place_newcomer(&mut self, slot: Slot, has_mates: bool) {
        let is_placed = match has_mates.then(|| self.own_span(slot)) {
            Some(Some(group)) => {
                let place = *self.place(group.last);
                let (turn, lender) = (TurnId::first_of(slot), slot);
                let measure = Measure {
                    lender,
                    ..place.measure
                };
                self.insert_place(
                    Some(turn),
                    measure,
                    place.role,
                    self.place_after(group.last),
                );
                true
            }
            Some(None) if !self.is_never_too_late() => false,
            _ => self.add_place_unless_passed(slot, 0),
        };
        if !is_placed {
            self.cell_mut(slot).turn = TurnRecord::missed(slot);
        }
        self.add_further_places(slot, 1);
    }

    /// Gives a fighter those of its places that have not passed, from its `nth` on.
    pub(crate) fn add_further_places(&mut self, slot: Slot, nth: u16) {
        let cell = self.cell(slot);
        let turns = if cell.surprised() {
            1
        } else {
            cell.allowance.turns()
        };
        for nth in nth..turns {
            self.add_place_unless_passed(slot, nth);
        }
    }

    fn add_place_unless_passed(&mut self, slot: Slot, nth: u16) -> bool {
        let (measure, yields) = (self.measure_for(slot, nth), self.is_never_too_late());
        let has_passed = |mark| !yields && self.beats(measure, mark, true);
        if !self.is_mid_round() || self.head().play.mark().is_some_and(has_passed) {
            return false;
        }
        let from = self.first_open_position(None, yields);
        self.add_place(slot, nth, self.first_place_beaten(measure, from, None));
        true
    }

    /// Rules 17.2 and 18.5.
    fn is_never_too_late(&self) -> bool {
        let at_the_waiters = self.head().play.mark().is_some_and(|it| it.is_a_waiters());
        let rules = self.settings();
        rules.resort == Resort::Live || rules.sides != Sides::Off && !at_the_waiters
    }

    /// Moves a fighter's places by its new score, if that is to count in this round. A move says
    /// whom it is now beside.
    pub(crate) fn follow_score(&mut self, slot: Slot, when: When, beside: Option<(Slot, Side)>) {
        let is_live = self.settings().resort == Resort::Live;
        if self.uses_gauge() || !(is_live || when == When::Now) {
            return;
        }
        let laid = self.cell(slot).allowance.laid();
        for nth in 0..laid {
            let is_nth = |&id: &PlaceId| self.place(id).role.nth() == Some(nth);
            let mut places = self
                .turns_of(slot)
                .filter_map(|it| self.turn(it).link.place());
            let place = places.find(is_nth);
            drop(places);
            if let Some(place) = place {
                self.place_anew(slot, nth, self.span_at(place), beside.filter(|_| nth == 0));
            }
        }
        if is_live {
            self.sort_waiters();
        }
    }

    fn place_anew(&mut self, slot: Slot, nth: u16, own: Span, beside: Option<(Slot, Side)>) {
        if self.is_under_way(own) {
            return;
        }
        let from = self.first_open_position(Some(own), true);
        let by_score = || {
            let measure = self.measure_for(slot, nth);
            (self.first_place_beaten(measure, from, Some(own)), measure)
        };
        let beside = beside.and_then(|(other, side)| self.position_beside(other, side, own, from));
        let (before, measure) = beside.unwrap_or_else(by_score);
        self.for_places_in(own, |fight, id| {
            let lender = fight.owner_at(id);
            fight.relabel(id, Measure { lender, ..measure }, fight.role_for(nth));
        });
        let behind = self.places_from(self.place_after(own.last));
        let mut passed = behind.take_while(|&id| Some(id) != before);
        let only_passes_grants = passed.all(|id| !self.measure(id).is_scored());
        drop(passed);
        let is_behind = before.is_none_or(|it| self.places_from(Some(own.last)).any(|id| id == it));
        if !(is_behind && only_passes_grants) {
            self.move_places(own, before);
        }
    }

    /// The position, from `from` on, beside the own place of `other` and those who are measured by
    /// it, and that place's measure. There is none if play has passed it.
    fn position_beside(
        &self,
        other: Slot,
        side: Side,
        own: Span,
        from: Option<PlaceId>,
    ) -> Option<(Option<PlaceId>, Measure)> {
        let target = self.own_span(other)?;
        let is_own = |id: PlaceId| self.places_in(own).any(|it| it == id);
        let goes_with_it = |&id: &PlaceId| is_own(id) || self.is_measured_by(id, target);
        let before = match side {
            Side::Ahead => {
                let ahead = self.places_before(target.first).take_while(goes_with_it);
                ahead.last().or(Some(target.first))
            }
            _ => self
                .places_from(self.place_after(target.last))
                .find(|id| !goes_with_it(id)),
        };
        let is_open = before.is_none() || self.places_from(from).any(|id| Some(id) == before);
        Some((
            if is_open { before } else { from },
            self.measure(target.first),
        ))
    }

    /// Whether a place can be neither moved nor overtaken: a turn is active there, or it has used a
    /// team's go.
    fn is_under_way(&self, span: Span) -> bool {
        let place = self.place(span.first);
        let has_go = self.settings().gives_goes() && !place.role.is_go();
        let mut owed = self.places_in(span).filter_map(|id| self.owed_at(id));
        owed.any(|turn| match self.turn(turn).progress {
            Progress::Active => true,
            Progress::Pending if place.measure.key == Key::APART => has_go,
            _ => has_go && place.role.nth().is_some(),
        })
    }

    /// The first position that a score can earn: behind every unscored place that is ahead of `own`,
    /// and if it `yields`, behind the turns that are under way at the head.
    pub(super) fn first_open_position(&self, own: Option<Span>, yields: bool) -> Option<PlaceId> {
        let mut from = self.first_place();
        let (mut in_run, mut grants_ahead) = (yields, self.turn_capacity() > 0);
        for span in self.spans() {
            if !in_run && !grants_ahead {
                break;
            }
            let is_owed = self.places_in(span).any(|id| self.owed_at(id).is_some());
            in_run &= !is_owed || self.is_under_way(span);
            grants_ahead &= Some(span) != own;
            if in_run && is_owed || grants_ahead && !self.measure(span.first).is_scored() {
                from = self.place_after(span.last);
            }
        }
        from
    }

    /// The first place from `from`, and outside `own`, that `measure` is to stand ahead of.
    fn first_place_beaten(
        &self,
        measure: Measure,
        from: Option<PlaceId>,
        own: Option<Span>,
    ) -> Option<PlaceId> {
        let others = self.spans_from(from).filter(|&span| Some(span) != own);
        others.map(|span| span.first).find(|&id| {
            let is_its_own = self.place(id).role.nth().is_some();
            self.beats(measure, self.measure(id), is_its_own)
        })
    }

    /// `is_its_own` says that `other` is of its lender's own scored place, and not a borrowed one.
    #[inline]
    fn beats(&self, measure: Measure, other: Measure, is_its_own: bool) -> bool {
        match measure.precedence() == other.precedence() {
            true if other.lender == NIL || is_its_own && other.lender == measure.lender => false,
            true => self.wins_tie(measure.lender, other.lender),
            false => measure.precedence() > other.precedence(),
        }
    }

    fn wins_tie(&self, slot: Slot, other: Slot) -> bool {
        // The ranking holds the lot or the move, unless the other was scored again since.
        match self.key(slot) == self.key(other) {
            true => !self.ranks_ahead_of_tied(other, slot),
            false => self.cell(slot).initiative.tie <= self.cell(other).initiative.seniority,
        }
    }
}
