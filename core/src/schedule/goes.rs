//! Goes: the places among which a schedule chooses as play comes to them (rules 17.3 and 18).

use super::Next;
use crate::agenda::{PlaceId, Span};
use crate::state::{NO_ID, Slot};
use crate::storage::Storage;
use crate::{FightIn, Pick, Sides};

impl<S: Storage> FightIn<S> {
    #[inline]
    pub(crate) fn is_go(&self, span: Span) -> bool {
        let is_unfinished = |turn| self.turn(turn).progress.is_unfinished();
        self.place(span.first).role.is_go()
            && (self.turn_at(span.first).is_some_and(is_unfinished)
                || span.first != span.last && self.has_unfinished_turn(span))
    }

    #[inline(never)]
    fn has_unfinished_turn(&self, span: Span) -> bool {
        let mut turns = self.turns_in(span);
        turns.any(|turn| self.turn(turn).progress.is_unfinished())
    }

    pub(super) fn can_go(&self, span: Span) -> bool {
        self.places_in(span).any(|id| self.can_act_at(id))
    }

    /// The team whose goes a fighter takes. Under `pick=anyone`, all are of one.
    #[inline]
    pub(crate) fn side_of(&self, slot: Slot) -> u32 {
        match self.settings().pick {
            Pick::Anyone => NO_ID,
            _ => self.cell(slot).team,
        }
    }

    pub(super) fn is_go_of(&self, team: u32, span: Span) -> bool {
        self.side_of(self.owner_at(span.first)) == team && self.is_go(span)
    }

    /// A place that no go of this team is ahead of.
    pub(super) fn start_of_goes(&self, team: u32) -> Option<PlaceId> {
        let known = self.first_go(self.head().ring.seat).flatten();
        let known = known.filter(|&id| self.side_of(self.owner_at(id)) == team);
        known.or(self.first_place())
    }

    pub(super) fn goes_of(&self, team: u32) -> impl Iterator<Item = Span> {
        let spans = self.spans_from(self.start_of_goes(team));
        spans.filter(move |&span| self.is_go_of(team, span))
    }

    /// Rules 18.1 and 18.4, when the head place is a go.
    #[inline]
    pub(super) fn give_go(&mut self, head: Span) -> Next {
        let (team, first) = match self.settings().sides {
            Sides::Off => (self.side_of(self.owner_at(head.first)), head.first),
            _ => self.team_to_go().unwrap_or((NO_ID, head.first)),
        };
        let Some(able) = self.first_candidate(team, first) else {
            return Next::Place(self.whole().pass_on_go(team, head));
        };
        if self.settings().pick != Pick::Off {
            return Next::Pick(team, able);
        }
        Next::Place(self.whole().pick_out_of_line(able))
    }

    /// Brings up a go that nobody of its team can take, so that it is passed over.
    #[cold]
    #[inline(never)]
    fn pass_on_go(&mut self, team: u32, head: Span) -> Span {
        let span = self.goes_of(team).next().unwrap_or(head);
        self.bring_to_head(span);
        span
    }
}
