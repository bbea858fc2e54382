//! Equality of fights. It names the fields to ignore, so a new field counts unless it is added
//! here, and a save that forgets one is no longer equal.

use super::fighter::Annex;
use super::{FighterCell, Header, NIL, NO_ID, Tally, TurnRecord, optional_id};
use crate::FightIn;
use crate::agenda::{Agenda, Link, Measure, Place, PlaceId, Role};
use crate::effects::{Chain, EffectCell, Effects};
use crate::schedule::Gauge;
use crate::storage::Storage;
use core::hash::{Hash, Hasher};

impl Header {
    /// Less what only says which cells hold the agenda and the effects.
    fn essence(&self) -> Self {
        Self {
            agenda: Agenda::EMPTY,
            effects: Effects::NONE,
            turns: self.turns.essence(),
            play: self.play.essence(),
            timeline: self.timeline.essence(),
            ..*self
        }
    }
}

impl TurnRecord {
    fn essence(&self) -> Self {
        Self {
            link: Link::NOWHERE,
            ..*self
        }
    }
}

impl FighterCell {
    /// Less which cells hold its turns and effects, and the index of ids, which depends on the capacity.
    fn essence(&self) -> Self {
        let mut cell = Self {
            turn: self.turn.essence(),
            place: Place::UNUSED,
            borne: Chain::EMPTY,
            timed: Chain::EMPTY,
            annex: Annex::Gauge(*self.gauge()),
            bucket: NIL,
            same_hash: NIL,
            ..*self
        };
        cell.allowance.open = None;
        cell
    }
}

impl<S: Storage, T: Storage> PartialEq<FightIn<T>> for FightIn<S> {
    fn eq(&self, other: &FightIn<T>) -> bool {
        let fighters = self.roster().iter().map(FighterCell::essence);
        let places = self.places().map(|id| self.place_essence(id));
        let effects = self.effect_cells().map(EffectCell::essence);
        self.head().essence() == other.head().essence()
            && fighters.eq(other.roster().iter().map(FighterCell::essence))
            && self.lasting_ranking() == other.lasting_ranking()
            && places.eq(other.places().map(|id| other.place_essence(id)))
            && effects.eq(other.effect_cells().map(EffectCell::essence))
    }
}

impl<S: Storage> Eq for FightIn<S> {}

impl<S: Storage> FightIn<S> {
    fn place_essence(&self, id: PlaceId) -> (Measure, Role, Option<TurnRecord>) {
        let turn = self.turn_at(id).map(|turn| self.turn(turn).essence());
        (self.measure(id), self.place(id).role, turn)
    }

    /// Under a gauge the column holds a tournament, whose shape makes no difference.
    pub(crate) fn lasting_ranking(&self) -> &[u16] {
        if self.uses_gauge() {
            &[]
        } else {
            self.ranked()
        }
    }

    /// Hashes all that a later command could read, shortcuts included, but for the values of ids,
    /// teams and tags. The model checker tells states apart by it.
    #[doc(hidden)]
    pub fn hash_up_to_renaming(&self, hasher: &mut impl Hasher) {
        let (mut head, mut tally) = (self.head().essence(), Tally::default());
        self.lasting_ranking().hash(hasher);
        for (slot, cell) in (0..).zip(self.roster()) {
            // Field by field, so that the room kept for the agenda costs the checker nothing.
            let FighterCell {
                id,
                team,
                group,
                turn,
                life,
                flags,
                seat,
                allowance,
                initiative,
                annex: _,
                borne: _,
                timed: _,
                bucket: _,
                same_hash: _,
                place: _,
            } = cell.essence();
            (self.renamed_team(team), group, turn, life, flags).hash(hasher);
            (seat, allowance, initiative).hash(hasher);
            self.settings()
                .uses_gauge()
                .then(|| self.renamed_gauge(*cell.gauge()))
                .hash(hasher);
            // The index and the tally depend on the names, so only their being right is hashed.
            (self.find(id) == Some(slot)).hash(hasher);
            tally.add(cell);
        }
        (core::mem::take(&mut head.tally) == tally).hash(hasher);
        head.winner = self.renamed_team(head.winner);
        head.last_team = head.last_team.map(|team| self.renamed_team(team));
        head.play.rename_team(|team| self.renamed_team(team));
        head.timeline.starts = 0;
        head.hash(hasher);
        for cell in self.effect_cells() {
            let mut cell = cell.essence();
            cell.tag = 0;
            cell.hash(hasher);
        }
        for &slot in self.reusable_order() {
            self.measure(PlaceId::own(slot)).hash(hasher);
        }
        (self.reusable_order().len(), self.are_all_lone()).hash(hasher);
        self.places()
            .for_each(|id| self.place_essence(id).hash(hasher));
    }

    /// A team, named by its first member's slot.
    fn renamed_team(&self, team: u32) -> u32 {
        let others = self.roster().iter().take_while(|cell| cell.team != team);
        optional_id(team).map_or(NO_ID, |_| others.count() as u32)
    }

    /// Only the order in which the gauges started filling is ever read.
    fn renamed_gauge(&self, mut gauge: Gauge) -> Gauge {
        let earlier = self
            .roster()
            .iter()
            .filter(|it| it.gauge().since < gauge.since);
        gauge.since = earlier.count() as u64;
        gauge
    }
}
