//! Where a granted turn goes (rule 15.2).

use crate::agenda::{Measure, PlaceId, Role};
use crate::state::{Key, Progress, TurnId};
use crate::storage::Storage;
use crate::{FightIn, Placement};

impl<S: Storage> FightIn<S> {
    pub(crate) fn place_grant(&mut self, turn: TurnId, placement: Placement) {
        let (key, before) = match placement {
            Placement::Next => (Key::UNSCORED, self.end_of_grants()),
            Placement::Now => (Key::UNSCORED, self.first_place()),
            Placement::Last => (Key::END, None),
        };
        let measure = Measure::new(key, self.turn(turn).owner);
        self.insert_place(Some(turn), measure, Role::ASIDE, before);
    }

    /// The position behind the place that is up, and behind the grants that are in line there.
    fn end_of_grants(&self) -> Option<PlaceId> {
        let start = match self.paused_at() {
            Some(_) => self.first_place(),
            None => self.place_after(self.head_span()?.last),
        };
        let is_in_line = |id: PlaceId| {
            let is_unopened = |turn| self.turn(turn).progress == Progress::Pending;
            !self.measure(id).is_scored() && self.owed_at(id).is_some_and(is_unopened)
        };
        let places = self.places_from(start);
        let run = places.take_while(|&id| is_in_line(id) || self.owed_at(id).is_none());
        let last = run.filter(|&id| is_in_line(id)).last();
        last.map_or(start, |id| self.place_after(id))
    }
}
