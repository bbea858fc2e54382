//! Moving play on: places, rounds and the end of the fight.

use super::scores::{Basis, Mark};
use super::{PartyId, Place, Reference, Verdict, require};
use crate::table::Report;
use std::collections::BTreeSet;
use turnwise_core::{
    EndReason, Ending, EventKind, FighterId, Moment, OutcomeReason, Phase, Refusal, Start, TeamId,
    TurnState,
};

impl Reference {
    pub(super) fn begin(&mut self) -> Verdict {
        require(self.phase == Phase::Before, Refusal::AlreadyBegun)?;
        self.tell(EventKind::FightBegan);
        self.phase = Phase::First;
        Ok(())
    }

    pub(super) fn stop(&mut self, winner: Option<TeamId>) -> Verdict {
        require(self.is_running(), Refusal::NotBegun)?;
        require(winner != Some(u32::MAX), Refusal::ReservedId)?;
        self.finish(winner, OutcomeReason::Stopped);
        Ok(())
    }

    /// Rules 4.5 to 4.7.
    fn decided(&self) -> Option<(Option<TeamId>, OutcomeReason)> {
        let living = || self.members.values().filter(|it| it.is_living());
        let teams = living().filter_map(|it| self.parties[&it.party].team);
        let teams: BTreeSet<_> = teams.collect();
        match (self.rules.ending(), teams.len()) {
            (Ending::Auto, 1) => Some((teams.first().copied(), OutcomeReason::LastTeam)),
            (Ending::Auto, 0) => Some((None, OutcomeReason::NobodyLeft)),
            _ => (living().count() == 0).then_some((None, OutcomeReason::NobodyLeft)),
        }
    }

    fn finish(&mut self, winner: Option<TeamId>, reason: OutcomeReason) {
        for id in std::mem::take(&mut self.places)
            .into_iter()
            .flat_map(|it| it.here)
        {
            self.close(id, EndReason::FightOver);
        }
        self.announced.clear();
        (self.phase, self.outcome) = (Phase::Over, Some((winner, reason)));
        self.log.push((self.round, Report::Over(winner, reason)));
    }

    pub(super) fn actors(&self, place: &Place) -> Vec<FighterId> {
        let here = place.here.iter().copied();
        here.filter(|id| self.members[id].is_to_act()).collect()
    }

    /// Rule 3.1.
    pub(super) fn play_on(&mut self) {
        while self.is_running() {
            if let Some((winner, reason)) = self.decided() {
                self.finish(winner, reason);
            } else if self.places.is_empty() {
                self.next_round();
            } else if self.up().is_empty() {
                self.pass_place();
            } else {
                return self.announce();
            }
        }
    }

    fn announce(&mut self) {
        for id in self.up() {
            if !self.announced.contains(&id) {
                self.tell(EventKind::CameUp(id));
                if self.rules.start() == Start::Auto {
                    self.activate(id);
                }
            }
        }
        self.announced = self.up();
    }

    /// Rule 10.1.
    fn pass_place(&mut self) {
        self.announced.clear();
        for id in self.places.remove(0).here {
            let member = self.members[&id].clone();
            if member.turn != TurnState::Unopened {
                continue;
            }
            self.member(id).too_late = true;
            if !member.left && member.fell_in_round.is_none_or(|round| round == self.round) {
                self.tell(EventKind::Skipped(id));
            }
            self.moment(id, Moment::Start);
            self.moment(id, Moment::End);
        }
    }

    fn next_round(&mut self) {
        if self.round > 0 {
            self.tell(EventKind::RoundEnded);
            self.round_end_moment();
        }
        if self.round == self.rules.max_rounds() {
            return self.finish(None, OutcomeReason::RoundLimit);
        }
        (self.round, self.phase) = (self.round + 1, Phase::First);
        self.tell(EventKind::RoundStarted);
        for id in self.roster.clone() {
            if self.members[&id].left {
                self.strike_off(id);
                continue;
            }
            let (first_round, apart) = (self.round == 1, self.starts_apart(id));
            let member = self.member(id);
            (member.turn, member.too_late, member.put_off) = (TurnState::Unopened, false, false);
            member.surprised &= first_round;
            member.apart = apart;
        }
        if self.round > 1 && self.rescores() {
            self.rescore_everyone();
        }
        self.places = self.lineup();
        for party in self.parties.values_mut() {
            party.stands = false;
        }
    }

    /// Rule 9.4. A fighter with no card and no group is last without being moved.
    fn starts_apart(&self, id: FighterId) -> bool {
        let (member, party) = (&self.members[&id], self.party_of(id));
        let undealt = member.holding || !member.is_living();
        self.uses_cards()
            && match party.group {
                Some(_) => member.holding,
                None => undealt && party.basis != Basis::NoCard,
            }
    }

    /// The places of a round that starts now.
    pub(super) fn lineup(&self) -> Vec<Place> {
        let (mut places, mut last) = (Vec::new(), Vec::new());
        for &party in &self.ranking {
            let members = self.parties[&party].members.iter();
            let (apart, here): (Vec<_>, _) = members.partition(|&&id| self.starts_apart(id));
            places.push(self.own_place(party, here));
            last.extend(apart.iter().map(|&id| Place::alone(id, Mark::Apart, party)));
        }
        places.append(&mut last);
        places
    }

    pub(super) fn own_place(&self, party: PartyId, here: Vec<FighterId>) -> Place {
        Place {
            here,
            mark: self.mark(party),
            party,
            own: true,
        }
    }

    /// Rule 3.4: where a party's score puts it, among the places from `from` on.
    pub(super) fn spot_for(&self, party: PartyId, from: usize) -> usize {
        let mark = self.mark(party);
        let goes_before = |place: &Place| {
            if place.mark != mark {
                mark > place.mark
            } else if self.mark(place.party) == mark {
                self.rank_of(party) <= self.rank_of(place.party)
            } else {
                self.parties[&party].seniority.0 <= place.party
            }
        };
        let later = self.places[from..].iter();
        from + later.take_while(|place| !goes_before(place)).count()
    }

    /// Rule 5.2.
    pub(super) fn replace(&mut self, id: FighterId) {
        let is_active = |it: &Self, place: &Place| {
            let mut here = place.here.iter();
            here.any(|id| it.members[id].turn == TurnState::Active)
        };
        let is_home = |place: &Place| place.own && place.here.contains(&id);
        let Some(old) = self.places.iter().position(is_home) else {
            return;
        };
        if is_active(self, &self.places[old]) {
            return;
        }
        let mut from = 0;
        for (at, place) in self.places.iter().enumerate() {
            if is_active(self, place) {
                from = at + 1;
            } else if !self.actors(place).is_empty() {
                break;
            }
        }
        let Place { party, here, .. } = self.places.remove(old);
        let new = self.spot_for(party, from - usize::from(old < from));
        self.places.insert(new, self.own_place(party, here));
        if (old == 0) != (new == 0) {
            self.announced.clear();
        }
    }
}

impl Place {
    /// The place of someone who has left its own, with a borrowed score.
    pub(super) fn alone(id: FighterId, mark: Mark, party: PartyId) -> Self {
        Self {
            here: vec![id],
            mark,
            party,
            own: false,
        }
    }
}
