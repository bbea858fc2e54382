//! The places of a round (rules 2.5, 3.4, 5.2 and 9.4).

use super::scores::{Base, Key};
use super::{Member, Play, Referee, Turn};
use crate::check::world::{Few, View};
use turnwise_core::{Rules, Scoring};

#[derive(Clone, Copy, Default, Hash)]
pub struct Place {
    /// The score that the place had when it was set, or that it borrows.
    key: Key,
    /// A member of the party whose score that was.
    owner: Option<u8>,
}

impl Place {
    const APART: Self = Self::last(Key::APART);
    pub const END: Self = Self::last(Key::END);

    const fn last(key: Key) -> Self {
        Self { key, owner: None }
    }
}

impl Member {
    /// Rule 9.4. With no card it is last as it is, and a group's fallen keep the group's place.
    pub(super) fn starts_apart(&self, rules: &Rules) -> bool {
        let lone_and_scored = self.group.is_none() && self.mark.base != Base::NoCard;
        let apart = self.holding && self.group.is_some()
            || (self.holding || !self.is_living()) && lone_and_scored;
        apart && rules.scoring() == Scoring::Cards
    }
}

impl Referee {
    /// The members for whom `test` holds, by where they stand and then in joining order.
    pub(super) fn in_order(&self, test: impl Fn(&Member) -> bool) -> Few<usize> {
        let mut those = self.those(test);
        those.sort_unstable_by_key(|&who| (self.members[who].at, who));
        those
    }

    fn renumber(&mut self, new: impl Fn(u8) -> Option<u8>) {
        for member in &mut self.members {
            (member.home, member.at) = (member.home.and_then(&new), member.at.and_then(&new));
        }
    }

    fn insert_place(&mut self, at: usize, place: Place) -> Option<u8> {
        self.places.insert(at, place);
        let at = at as u8;
        self.renumber(|old| Some(old + u8::from(old >= at)));
        Some(at)
    }

    pub(super) fn remove_place(&mut self, at: usize) {
        self.places.remove(at);
        let at = at as u8;
        self.renumber(|old| (old != at).then(|| old - u8::from(old > at)));
    }

    /// Drops the places that are nobody's own and where nobody stands.
    fn drop_abandoned_places(&mut self) {
        for at in (0..self.places.len()).rev() {
            let here = Some(at as u8);
            if self
                .members
                .iter()
                .all(|it| it.home != here && it.at != here)
            {
                self.remove_place(at);
            }
        }
    }

    pub(super) fn stand_alone_at(&mut self, who: usize, at: usize, borrowed: Place) {
        self.members[who].at = self.insert_place(at, borrowed);
        self.drop_abandoned_places();
    }

    pub(super) fn forget_in_places(&mut self, who: usize, heir: Option<usize>) {
        self.drop_abandoned_places();
        for place in &mut self.places {
            place.owner = match place.owner.map(usize::from) {
                Some(owner) if owner == who => heir,
                owner => owner.map(|owner| owner - usize::from(owner > who)),
            }
            .map(|owner| owner as u8);
        }
    }
}

impl Play<'_> {
    fn own_place(&self, who: usize) -> Place {
        Place {
            key: self.state.members[who].mark.key(&self.rules),
            owner: self.state.party_of(who).first().map(|&first| first as u8),
        }
    }

    /// A round's order is the ranking, which `compare` holds against the scores.
    pub(super) fn lay_out(&mut self, view: &View<'_>) {
        let ranking: Few<_> = view
            .fight
            .ranking()
            .filter_map(|id| self.state.find(id))
            .collect();
        for who in ranking {
            if self.member(who).home.is_none() {
                let home = self
                    .state
                    .insert_place(self.state.places.len(), self.own_place(who));
                for mate in self.state.party_of(who) {
                    let mate = self.member(mate);
                    (mate.home, mate.at, mate.mark.stands) = (home, home, false);
                }
            }
        }
        for who in ranking {
            let apart = self.state.members[who].starts_apart(&self.rules);
            self.member(who).apart = apart;
            if apart {
                self.state
                    .stand_alone_at(who, self.state.places.len(), Place::APART);
            }
        }
    }

    fn stands_ahead_of(&self, who: usize, place: &Place) -> bool {
        let member = &self.state.members[who];
        let key = member.mark.key(&self.rules);
        let Some(owner) = place.owner.filter(|_| place.key == key) else {
            return key > place.key;
        };
        let owner = &self.state.members[usize::from(owner)];
        let rank = |it: &Member| self.after.fight.ranking().position(|id| id == it.id.0);
        match owner.mark.key(&self.rules) == key {
            true => owner.party == member.party || rank(member) < rank(owner),
            false => member.party <= owner.party,
        }
    }

    fn first_place_behind(&self, who: usize, from: usize) -> usize {
        let places = &self.state.places;
        let mut positions = from..places.len();
        positions
            .find(|&at| self.stands_ahead_of(who, &places[at]))
            .unwrap_or(places.len())
    }

    /// Rule 3.4: gives a newcomer a place, unless it would stand ahead of whoever is up.
    pub(super) fn place_newcomer(&mut self, who: usize) -> Option<u8> {
        match self.first_place_behind(who, 0) {
            0 => None,
            at => self.state.insert_place(at, self.own_place(who)),
        }
    }

    /// Rule 5.2.
    pub(super) fn place_anew(&mut self, who: usize) {
        let Member { home, at, .. } = *self.member(who);
        let is_active = |state: &Referee, at| {
            state
                .members
                .iter()
                .any(|it| it.at == at && it.turn == Turn::Active)
        };
        let Some(old) = home.filter(|_| home == at && !is_active(self.state, home)) else {
            return;
        };
        let (owners, standing) = (
            self.state.those(|it| it.home == home),
            self.state.those(|it| it.at == home),
        );
        let order = self.state.in_order(Member::is_to_act).into_iter();
        let places = order.filter_map(|who| self.state.members[who].at);
        let last_active = places
            .take_while(|&at| is_active(self.state, Some(at)))
            .last();
        let from = last_active.map_or(0, |at| at + u8::from(at < old));
        self.state.remove_place(old.into());
        let at = self.first_place_behind(who, from.into());
        let new = self.state.insert_place(at, self.own_place(who));
        owners
            .into_iter()
            .for_each(|who| self.member(who).home = new);
        standing
            .into_iter()
            .for_each(|who| self.member(who).at = new);
    }
}
