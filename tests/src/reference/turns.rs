//! Turns, waits and holds (parts 3, 7 and 8).

use super::scores::Mark;
use super::{Member, Place, Reference, Verdict, require};
use turnwise_core::{
    EndReason, EventKind, FighterId, Moment, Phase, Refusal, Strictness, TurnState,
};

impl Reference {
    fn still_to_act(&self, id: FighterId) -> Verdict<&Member> {
        require(self.phase != Phase::Over, Refusal::FightOver)?;
        require(self.phase != Phase::Before, Refusal::NotBegun)?;
        let member = self.named(id)?;
        require(member.is_living(), Refusal::HasFallen)?;
        require(member.turn != TurnState::Ended, Refusal::AlreadyActed)?;
        require(member.is_to_act(), Refusal::SitsOut).map(|()| member)
    }

    /// Rule 7.1.
    pub fn may_act(&self, id: FighterId) -> Verdict {
        let is_active = self.still_to_act(id)?.turn == TurnState::Active;
        let up = self.up();
        let team = self.party_of(up[0]).team;
        let is_ally = |other: &FighterId| team.is_some() && self.party_of(*other).team == team;
        let lenient = match self.rules.strictness() {
            Strictness::Strict => false,
            Strictness::Allies => {
                let order = self.places.iter().flat_map(|place| self.actors(place));
                is_active || order.take_while(is_ally).any(|it| it == id)
            }
            _ => true,
        };
        require(up.contains(&id) || lenient, Refusal::NotTheirTurn)
    }

    /// Rule 3.3.
    pub fn may_wait(&self, id: FighterId) -> Verdict {
        self.may_act(id)?;
        require(!self.members[&id].put_off, Refusal::AlreadyPutOff)?;
        let later = self.places[self.place_of(id)..].iter();
        let anyone = later.flat_map(|it| self.actors(it)).any(|it| it != id);
        require(anyone, Refusal::NobodyToWaitFor)
    }

    pub fn may_resume(&self, id: FighterId) -> Verdict {
        require(self.still_to_act(id)?.holding, Refusal::NotHolding)
    }

    fn place_of(&self, id: FighterId) -> usize {
        let mut places = self.places.iter();
        places.position(|place| place.here.contains(&id)).unwrap()
    }

    pub(super) fn activate(&mut self, id: FighterId) {
        let member = self.member(id);
        member.holding = false;
        match std::mem::replace(&mut member.turn, TurnState::Active) {
            TurnState::Unopened => {
                self.tell(EventKind::TurnStarted(id));
                self.moment(id, Moment::Start);
            }
            TurnState::Paused => self.tell(EventKind::TurnResumed(id)),
            _ => {}
        }
    }

    /// Rule 7.3.
    fn open(&mut self, id: FighterId) {
        if !self.members[&id].is_open() {
            self.activate(id);
        }
    }

    /// Ends a fighter's turn, if it is open.
    pub(super) fn close(&mut self, fighter: FighterId, reason: EndReason) {
        let member = self.member(fighter);
        if !member.is_open() {
            return;
        }
        (member.turn, member.holding) = (TurnState::Ended, reason == EndReason::Held);
        self.tell(EventKind::TurnEnded { fighter, reason });
        if reason != EndReason::FightOver {
            self.phase = Phase::Later;
            self.moment(fighter, Moment::End);
        }
    }

    pub(super) fn end(&mut self, id: FighterId, reason: EndReason) -> Verdict {
        self.may_act(id)?;
        self.open(id);
        self.close(id, reason);
        Ok(())
    }

    pub(super) fn end_group(&mut self, id: FighterId) -> Verdict {
        self.may_act(id)?;
        for id in self.actors(&self.places[self.place_of(id)]) {
            self.open(id);
            self.close(id, EndReason::Finished);
        }
        Ok(())
    }

    /// Moves a fighter to a new place before `self.places[at]`. Only a party's own place outlasts
    /// its last fighter.
    fn walk(&mut self, id: FighterId, at: usize, to: Place) {
        let from = self.place_of(id);
        self.places[from].here.retain(|&other| other != id);
        self.places.insert(at, to);
        self.places.retain(|it| it.own || !it.here.is_empty());
    }

    pub(super) fn wait(&mut self, id: FighterId, holding: bool) -> Verdict {
        self.may_wait(id)?;
        let end = Place::alone(id, Mark::End, self.members[&id].party);
        self.walk(id, self.places.len(), end);
        self.pause(id, holding);
        Ok(())
    }

    /// Rule 8.1.
    pub(super) fn wait_behind(&mut self, id: FighterId, other: FighterId) -> Verdict {
        self.may_wait(id)?;
        let to_act = self.named(other)?.is_to_act();
        require(other != id, Refusal::BesideItself)?;
        require(to_act, Refusal::OtherNotToAct)?;
        let at = self.place_of(other);
        require(at >= self.place_of(id), Refusal::OtherIsAhead)?;
        let Place { mark, party, .. } = self.places[at];
        self.walk(id, at + 1, Place::alone(id, mark, party));
        self.pause(id, false);
        Ok(())
    }

    fn pause(&mut self, fighter: FighterId, holding: bool) {
        self.open(fighter);
        let member = self.member(fighter);
        (member.turn, member.put_off, member.holding) = (TurnState::Paused, true, holding);
        self.announced.retain(|&id| id != fighter);
        self.phase = Phase::Later;
        self.tell(EventKind::TurnPutOff { fighter, holding });
        self.expire_on_wait(fighter);
    }

    /// Rule 8.2.
    pub(super) fn resume(&mut self, id: FighterId) -> Verdict {
        self.may_resume(id)?;
        let Place { mark, party, .. } = self.places[0];
        self.walk(id, 0, Place::alone(id, mark, party));
        self.play_on();
        self.activate(id);
        Ok(())
    }
}
