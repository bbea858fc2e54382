//! Joining, falling and leaving (parts 2, 4 and 6).

use super::scores::{Basis, Party, Side, checked_change, thousandths};
use super::{Member, PartyId, Reference, Verdict, require};
use crate::command::Recruit;
use turnwise_core::{EndReason, EventKind, FighterId, Phase, Refusal, Roll, TurnState};

impl Reference {
    pub(super) fn join(&mut self, recruit: Recruit) -> Verdict {
        let Recruit {
            id, team, group, ..
        } = recruit;
        let speed = thousandths(recruit.speed).ok_or(Refusal::BadSpeed)?;
        let (score, tiebreak) = checked_change(recruit.change)?;
        require((1..=16).contains(&recruit.draws), Refusal::BadDraws)?;
        require(
            ![team, group].contains(&Some(u32::MAX)),
            Refusal::ReservedId,
        )?;
        self.check_roll(recruit.roll)?;
        self.make_room(id)?;

        let mut parties = self.parties.iter();
        let existing = parties.find(|(_, party)| group.is_some() && party.group == group);
        let same_team = existing.is_none_or(|(_, party)| party.team == team);
        require(same_team, Refusal::GroupOfOtherTeam)?;
        if let Roll::Card(card) = recruit.roll {
            let own = existing.is_some_and(|(_, party)| party.basis == Basis::Card(card));
            require(own || self.is_free(card), Refusal::CardInHand)?;
        }

        let party = existing.map_or(self.founded, |(&party, _)| party);
        let founds = party == self.founded;
        self.founded += 1;
        let fresh = Party {
            members: Vec::new(),
            team,
            group,
            speed,
            basis: Basis::NoCard,
            tiebreak,
            pinned: recruit.change.pinned == Some(true),
            stands: false,
            draws: recruit.draws,
            keeps_worst: recruit.keeps_worst,
            redraw: recruit.redraw,
            seniority: (party, Side::Own),
        };
        self.parties.entry(party).or_insert(fresh).members.push(id);
        self.roster.push(id);
        let member = Member {
            party,
            fell_in_round: None,
            left: false,
            surprised: recruit.surprised,
            holding: recruit.holding,
            turn: TurnState::Unopened,
            too_late: false,
            put_off: false,
            apart: false,
        };
        self.members.insert(id, member);

        // A group of ambushers gets its card with its first other member.
        let undealt = self.parties[&party].basis == Basis::NoCard && !self.is_running();
        if founds || undealt {
            self.score_newcomer(party, &recruit, score);
        }
        if self.is_running() {
            self.member(id).too_late = !self.place_newcomer(id, party, founds);
        }
        self.tell(EventKind::Joined {
            fighter: id,
            next_round: self.is_running() && !self.members[&id].is_to_act(),
        });
        match founds || undealt {
            true => self.tell_scores(party),
            false => self.tell_score(id),
        }
        Ok(())
    }

    fn score_newcomer(&mut self, party: PartyId, recruit: &Recruit, score: Option<i32>) {
        let ambushes = recruit.holding && !self.is_running() && self.uses_cards();
        match score {
            Some(score) => self.set_score(party, score),
            None if ambushes && recruit.roll == Roll::Random => {}
            None => self.roll_for(party, recruit.roll, recruit.id),
        }
        self.rank(party);
    }

    /// Rules 3.4 and 6.3: whether it gets a place in this round.
    fn place_newcomer(&mut self, id: FighterId, party: PartyId, founds: bool) -> bool {
        if founds {
            let at = self.spot_for(party, 0);
            if at > 0 {
                self.places.insert(at, self.own_place(party, vec![id]));
            }
            return at > 0;
        }
        let mut places = self.places.iter_mut();
        let place = places.find(|place| place.own && place.party == party);
        place.map(|place| place.here.push(id)).is_some()
    }

    /// Rules 3.5 and 4.4.
    fn make_room(&mut self, id: FighterId) -> Verdict {
        let fell_earlier = |id: &FighterId| {
            let member = &self.members[id];
            !member.left && member.fell_in_round.is_some_and(|round| round < self.round)
        };
        let goes = if let Some(member) = self.members.get(&id) {
            require(!member.is_living(), Refusal::AlreadyJoined)?;
            require(fell_earlier(&id), Refusal::RejoinTooSoon)?;
            id
        } else if self.roster.len() == self.capacity {
            let earliest = self.roster.iter().copied().find(fell_earlier);
            earliest.ok_or(Refusal::RosterFull)?
        } else {
            return Ok(());
        };
        self.leave(goes)?;
        self.strike_off(goes);
        Ok(())
    }

    pub(super) fn strike_off(&mut self, id: FighterId) {
        let party = self.members.remove(&id).unwrap().party;
        self.roster.retain(|&other| other != id);
        self.party(party).members.retain(|&other| other != id);
        for place in &mut self.places {
            place.here.retain(|&other| other != id);
        }
        if self.parties[&party].members.is_empty() {
            self.discard_hand(party);
            self.parties.remove(&party);
            self.ranking.retain(|&other| other != party);
            self.places.retain(|place| place.party != party);
        }
    }

    /// Rule 4.1.
    pub(super) fn fall(&mut self, ids: &[FighterId]) -> Verdict {
        require(!ids.is_empty(), Refusal::NobodyNamed)?;
        for (at, &id) in ids.iter().enumerate() {
            require(self.named(id)?.is_living(), Refusal::HasFallen)?;
            require(!ids[..at].contains(&id), Refusal::NamedTwice)?;
        }
        for &id in ids {
            self.knock_down(id);
            self.tell(EventKind::Fell(id));
        }
        for &id in ids {
            self.close(id, EndReason::Fell);
        }
        Ok(())
    }

    fn knock_down(&mut self, id: FighterId) {
        if self.up().contains(&id) {
            self.phase = Phase::Later;
        }
        self.member(id).fell_in_round = Some(self.round);
        self.member(id).holding = false;
    }

    pub(super) fn revive(&mut self, id: FighterId) -> Verdict {
        require(!self.named(id)?.is_living(), Refusal::NotFallen)?;
        self.member(id).fell_in_round = None;
        self.tell(EventKind::Revived(id));
        Ok(())
    }

    /// Rule 4.3.
    pub(super) fn leave(&mut self, id: FighterId) -> Verdict {
        self.named(id)?;
        self.knock_down(id);
        self.member(id).left = true;
        self.tell(EventKind::Left(id));
        self.close(id, EndReason::Left);
        self.expire_on_leaving(id);
        if self.phase == Phase::Before {
            self.strike_off(id);
        }
        Ok(())
    }
}
