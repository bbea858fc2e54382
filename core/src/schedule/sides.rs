//! The ring of teams, and whose go it is (rule 18.1).
//!
//! The ring has no table: each fighter holds its team's *seat*. Seats are numbered from 0 with no
//! gaps, and two fighters have the same one exactly when they have the same team.

use crate::agenda::{PlaceId, Span};
use crate::engine::SlotSet;
use crate::state::{NO_ID, Slot};
use crate::storage::Storage;
use crate::{FightIn, Sides};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Ring {
    /// The seat whose go it is, or with no goes left, the first that may have the next.
    pub(crate) seat: u16,
    pub(crate) goes_left: u16,
    /// Under `spread`, the fewest turns that a team had as this lap began, or 0 before it has.
    pub(crate) fewest: u16,
    pub(crate) seats: u16,
}

impl<S: Storage> FightIn<S> {
    fn has_ring(&self) -> bool {
        self.settings().sides != Sides::Off && self.head().round > 0
    }

    pub(super) fn form_ring(&mut self) {
        if !self.has_ring() {
            return;
        }
        // The scratch column holds the first member of each team, by seat.
        let mut seats = 0;
        for at in 0..self.ranked().len() {
            let slot = self.ranked()[at];
            let team = self.cell(slot).team;
            let firsts = &self.scratch()[..usize::from(seats)];
            let seat = firsts.iter().position(|&it| self.cell(it).team == team);
            let seat = seat.map(|seat| seat as u16);
            if seat.is_none() {
                self.set_indexed(seats, slot);
            }
            self.cell_mut(slot).seat = seat.unwrap_or(seats);
            seats += u16::from(seat.is_none());
        }
        self.head_mut().ring.seats = seats;
        self.rewind_ring();
    }

    /// Makes the first go of a round that of the first seat, or under a relay that of the next.
    pub(super) fn rewind_ring(&mut self) {
        if !self.has_ring() {
            return;
        }
        let everyone = 0..self.head().fighters;
        let last = self
            .head()
            .last_team
            .and_then(|team| self.seat_of_team(team, everyone));
        self.head_mut().ring = Ring {
            seat: last.map_or(0, |seat| seat + 1),
            seats: self.head().ring.seats,
            ..Ring::default()
        };
    }

    fn seat_of_team(&self, team: u32, among: impl Iterator<Item = Slot>) -> Option<u16> {
        let mut cells = among.map(|slot| self.cell(slot));
        cells.find(|cell| cell.team == team).map(|cell| cell.seat)
    }

    /// Seats a fighter who has just joined its team. A new team goes at the ring's end.
    pub(crate) fn take_seat(&mut self, slot: Slot) {
        if self.has_ring() {
            let others = (0..self.head().fighters).filter(|&other| other != slot);
            let seat = self.seat_of_team(self.cell(slot).team, others);
            self.cell_mut(slot).seat = seat.unwrap_or(self.count_seats());
            self.close_empty_seats();
        }
    }

    pub(crate) fn close_empty_seats(&mut self) {
        if !self.has_ring() {
            return;
        }
        let mut taken = SlotSet::new();
        for cell in self.roster() {
            taken.insert(cell.seat);
        }
        let ranks = taken.ranks();
        for cell in self.roster_mut() {
            cell.seat = ranks.of(cell.seat);
        }
        self.note_change();
        let seats = self.count_seats();
        let ring = &mut self.head_mut().ring;
        ring.seats = seats;
        if !taken.contains(ring.seat) {
            ring.goes_left = 0;
        }
        ring.seat = ranks.of(ring.seat);
    }

    pub(crate) fn count_seats(&self) -> u16 {
        let last = self.roster().iter().map(|cell| cell.seat).max();
        last.map_or(0, |seat| seat.saturating_add(1))
    }

    #[inline]
    pub(crate) fn seat_at(&self, place: PlaceId) -> u16 {
        self.cell(self.owner_at(place)).seat
    }

    /// Turns the ring to the team that has the next go, and gives it and where its goes start.
    #[inline]
    pub(super) fn team_to_go(&mut self) -> Option<(u32, PlaceId)> {
        self.find_first_goes();
        let ring = self.head().ring;
        let mut seat = ring.seat;
        for _ in 0..ring.seats {
            seat = if seat < ring.seats { seat } else { 0 };
            if let Some((team, first)) = self.team_with_a_go(seat) {
                if seat != ring.seat || ring.goes_left == 0 {
                    self.turn_ring_to(seat, team);
                }
                return Some((team, first));
            }
            seat += 1;
        }
        None
    }

    #[inline]
    fn team_with_a_go(&self, seat: u16) -> Option<(u32, PlaceId)> {
        let first = self.first_go(seat).flatten()?;
        let team = self.cell(self.owner_at(first)).team;
        (self.is_go(Span::of(first)) || self.has_go_from(first, team)).then_some((team, first))
    }

    #[cold]
    #[inline(never)]
    fn has_go_from(&self, first: PlaceId, team: u32) -> bool {
        let mut spans = self.spans_from(Some(first));
        spans.any(|span| self.is_go_of(team, span))
    }

    #[inline]
    fn turn_ring_to(&mut self, seat: u16, team: u32) {
        let ring = &mut self.head_mut().ring;
        let is_new_lap = seat < ring.seat || ring.fewest == 0;
        (ring.seat, ring.goes_left) = (seat, 1);
        if self.settings().sides == Sides::Spread {
            self.whole().spread_goes(team, is_new_lap);
        }
    }

    #[inline(never)]
    fn spread_goes(&mut self, team: u32, is_new_lap: bool) {
        if is_new_lap {
            self.head_mut().ring.fewest = self.fewest_turns();
        }
        let turns = self.goes_of(team).filter(|&it| self.can_go(it)).count();
        let ring = &mut self.head_mut().ring;
        ring.goes_left = (turns as u16 / ring.fewest).max(1);
    }

    /// The fewest goes that any team can still take, of the teams that have some.
    fn fewest_turns(&mut self) -> u16 {
        self.scratch_mut().fill(0);
        self.for_all_places(|fight, id| {
            let cell = fight.cell(fight.owner_at(id));
            let (seat, has_team) = (cell.seat, cell.team != NO_ID);
            let is_first = fight
                .place_before(id)
                .is_none_or(|it| !fight.are_one(it, id));
            if is_first && has_team {
                let span = fight.span_at(id);
                let counts = fight.is_go(span) && fight.can_go(span);
                fight.scratch_mut()[usize::from(seat)] += u16::from(counts);
            }
        });
        let counts = self.scratch_mut().iter().copied();
        counts.filter(|&count| count > 0).min().unwrap_or(u16::MAX)
    }

    #[inline]
    pub(super) fn use_go(&mut self, team: u32) {
        let head = self.head_mut();
        if head.rules.sides == Sides::Relay {
            head.last_team = Some(team);
        }
        if head.rules.sides != Sides::Off {
            head.ring.goes_left -= 1;
            head.ring.seat += u16::from(head.ring.goes_left == 0);
        }
    }
}
