//! What each command does, before play moves on.

use super::places::Place;
use super::{Life, Member, Play, Turn};
use crate::check::command::{Command, Entrant};
use crate::check::world::Label;
use turnwise_core::{EndReason, EventKind, ExpiryReason, FighterId, OutcomeReason, Phase};

impl Play<'_> {
    pub(super) fn carry_out(&mut self) {
        match *self.step.command {
            Command::Begin => {
                self.expect(EventKind::FightBegan);
                self.state.phase = Phase::First;
            }
            Command::Stop(winner) => self.finish(winner, OutcomeReason::Stopped),
            Command::Strictness(strictness) => self.state.strictness = strictness,
            Command::Join(entrant) => self.join(&entrant),
            Command::Start(id) => self.activate(self.who(id)),
            Command::End(id) => self.end(self.who(id), EndReason::Finished),
            Command::EndHolding(id) => self.end(self.who(id), EndReason::Held),
            Command::EndGroup(id) => {
                let place = self.state.members[self.who(id)].at;
                for who in self.state.those(|it| it.at == place && it.is_to_act()) {
                    self.end(who, EndReason::Finished);
                }
            }
            Command::Wait(id) => self.put_off(id, None, false),
            Command::WaitBehind(id, other) => self.put_off(id, Some(other), false),
            Command::Hold(id) => self.put_off(id, None, true),
            Command::Resume(id) => {
                self.state
                    .stand_alone_at(self.who(id), 0, self.state.places[0]);
                self.activate(self.who(id));
            }
            Command::Fall(ids) => self.fall(&ids),
            Command::Revive(id) => {
                self.member(self.who(id)).life = Life::Living;
                self.expect(EventKind::Revived(id));
            }
            Command::Leave(id) => self.leave(self.who(id)),
            Command::Rescore(id, change, when) => self.rescore(self.who(id), change, when),
            Command::Effect(spell) => self.add_effect(&spell),
            Command::Clear(tag) => self.expire(ExpiryReason::Cleared, |it| it.tag.0 == tag),
        }
    }

    fn join(&mut self, entrant: &Entrant) {
        let capacity = self.after.fight.capacity();
        if let Some(who) = self.state.displaced_by(entrant.id, capacity) {
            self.leave(who);
            self.state.remove(who);
        }
        let (team, group) = (Label(entrant.team), entrant.group.map(|it| it as u8));
        let members = self.state.members;
        let mates = self.state.those(|it| group.is_some() && it.group == group);
        let mate = mates.first().map(|&who| members[who]);
        let new_party = members.iter().map(|it| it.party + 1).max().unwrap_or(0);
        self.state.members.push(Member {
            id: Label(entrant.id),
            team,
            group,
            party: mate.map_or(new_party, |it| it.party),
            mark: mate.unwrap_or_default().mark,
            surprised: entrant.surprised,
            holding: entrant.holding,
            ..Member::default()
        });
        let who = members.len();
        self.score_entrant(who, entrant, mate.is_none());
        if self.state.is_running() {
            // Rules 3.4 and 6.3.
            let home = match mate {
                Some(_) => mates.iter().find_map(|&mate| members[mate].home),
                None => self.place_newcomer(who),
            };
            let member = self.member(who);
            (member.home, member.at) = (home, home);
            member.moments_due = if home.is_some() { 2 } else { 0 };
        }
        let next_round = self.state.is_running() && !self.member(who).is_to_act();
        let fighter = entrant.id;
        self.expect(EventKind::Joined {
            fighter,
            next_round,
        });
    }

    /// Rule 7.3.
    fn open_first(&mut self, who: usize) {
        if self.member(who).turn == Turn::Unopened {
            self.activate(who);
        }
    }

    fn end(&mut self, who: usize, reason: EndReason) {
        self.open_first(who);
        self.close(who, reason);
    }

    /// Rules 3.2, 8.1 and 8.2.
    fn put_off(&mut self, fighter: FighterId, behind: Option<FighterId>, holding: bool) {
        let who = self.who(fighter);
        self.open_first(who);
        match behind
            .and_then(|other| self.member(self.who(other)).at)
            .map(usize::from)
        {
            Some(at) => self
                .state
                .stand_alone_at(who, at + 1, self.state.places[at]),
            None => self
                .state
                .stand_alone_at(who, self.state.places.len(), Place::END),
        }
        let member = self.member(who);
        (member.turn, member.put_off, member.holding) = (Turn::Paused, true, holding);
        self.state.phase = Phase::Later;
        self.expect(EventKind::TurnPutOff { fighter, holding });
        self.expire(ExpiryReason::Waited, |it| it.ends_as_put_off(who));
    }

    /// Rule 4.1.
    fn fall(&mut self, ids: &[FighterId]) {
        for &id in ids {
            self.take_out(self.who(id), Life::FellNow);
            self.expect(EventKind::Fell(id));
        }
        for &id in ids {
            self.close(self.who(id), EndReason::Fell);
        }
    }

    /// Rules 4.3 and 10.5.
    fn leave(&mut self, who: usize) {
        self.take_out(who, Life::Left);
        self.expect(EventKind::Left(self.id(who)));
        self.close(who, EndReason::Left);
        self.expire(ExpiryReason::Left, |it| it.concerns(who));
        if self.state.phase == Phase::Before {
            self.state.remove(who);
        }
    }

    fn take_out(&mut self, who: usize, life: Life) {
        if self.member(who).is_up() {
            self.state.phase = Phase::Later;
        }
        let member = self.member(who);
        (member.life, member.holding) = (life, false);
    }
}
