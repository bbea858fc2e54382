//! The host's pick of who takes a go (rules 18.2 and 18.3).

use crate::agenda::{Measure, PlaceId, Span};
use crate::engine::{Stage, unusual};
use crate::state::{Known, Slot, TurnId};
use crate::storage::Storage;
use crate::{FightIn, Pick, Sides};

impl<S: Storage> FightIn<S> {
    /// The team that is to pick.
    #[inline]
    pub(crate) fn team_picking(&self) -> Option<u32> {
        match self.head().play.stage() {
            Stage::Picking(team) => Some(team),
            _ => None,
        }
    }

    /// The places at which a member of this team could take its go.
    pub(crate) fn candidates(&self, team: u32) -> impl Iterator<Item = PlaceId> {
        self.places_from(self.start_of_goes(team))
            .filter(move |&id| self.is_candidate(team, id))
    }

    /// The first of the [`candidates`](Self::candidates), none of which is ahead of `place`.
    #[inline]
    pub(super) fn first_candidate(&self, team: u32, mut place: PlaceId) -> Option<PlaceId> {
        while !self.is_candidate(team, place) {
            unusual();
            place = self.place_after(place)?;
        }
        Some(place)
    }

    #[inline]
    pub(crate) fn is_candidate(&self, team: u32, id: PlaceId) -> bool {
        self.place(id).role.is_go()
            && self.side_of(self.owner_at(id)) == team
            && self.can_act_at(id)
    }

    /// The place at which a fighter would take the go that is on offer.
    #[inline]
    pub(crate) fn place_if_picked(&self, slot: Slot) -> Option<PlaceId> {
        let team = self.team_picking()?;
        match self.has_extra_turns(slot) {
            true => self.first_candidate_place(team, slot),
            false => self
                .place_of(TurnId::first_of(slot))
                .filter(|&id| self.is_candidate(team, id)),
        }
    }

    #[inline(never)]
    fn first_candidate_place(&self, team: u32, slot: Slot) -> Option<PlaceId> {
        let mut places = self
            .turns_of(slot)
            .filter_map(|it| self.turn(it).link.place());
        places.find(|&id| self.is_candidate(team, id))
    }

    /// Gives the go to a candidate's place, which is then at the head.
    #[inline(always)]
    pub(crate) fn pick(&mut self, place: PlaceId) -> Span {
        let (span, team) = (self.span_at(place), self.side_of(self.owner_at(place)));
        let (rules, mut grants) = (self.settings(), None);
        if rules.sides == Sides::Off {
            self.whole().move_team_back(team, span);
        } else if rules.pick != Pick::Off && !self.knows(Known::Lone) {
            grants = self.whole().grants_behind_head();
        }
        self.bring_to_head(span);
        if let Some(grants) = grants {
            self.move_places(grants, self.place_after(span.last));
        }
        self.use_go(team);
        span
    }

    #[inline(never)]
    pub(crate) fn pick_out_of_line(&mut self, place: PlaceId) -> Span {
        self.pick(place)
    }

    /// The grants that are to follow whoever takes the go.
    #[inline(never)]
    fn grants_behind_head(&self) -> Option<Span> {
        let first = self.place_after(self.head_span()?.last)?;
        let grants = self.places_from(Some(first));
        let last = grants
            .take_while(|&id| !self.measure(id).is_scored())
            .last()?;
        Some(Span { first, last })
    }

    /// Exchanges the head with each of the team's goes in turn, until `picked` is the head.
    #[inline(never)]
    fn move_team_back(&mut self, team: u32, picked: Span) {
        let Some(mut head) = self.head_span() else {
            return;
        };
        let mut rest = self.place_after(head.last);
        while head != picked {
            let Some(next) = self.spans_from(rest).find(|&it| self.is_go_of(team, it)) else {
                return;
            };
            let (front, back) = (self.with_followers(head), self.with_followers(next));
            let measures = (self.measure(head.first), self.measure(next.first));
            rest = self.place_after(back.last);
            self.move_places(back, Some(front.first));
            self.move_places(front, rest);
            self.remeasure(front, measures.1);
            self.remeasure(back, measures.0);
            head = next;
        }
    }

    fn remeasure(&mut self, span: Span, like: Measure) {
        self.for_places_in(span, |fight, id| {
            let place = *fight.place(id);
            let lender = place.measure.lender;
            fight.relabel(id, Measure { lender, ..like }, place.role);
        });
    }
}
