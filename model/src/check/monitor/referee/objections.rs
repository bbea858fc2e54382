//! Every reason that the rules give to refuse a command. The core may give any one of them.

use super::{Life, Member, Referee, Turn};
use crate::check::command::{Change, Command, Entrant, Spell};
use crate::check::world::View;
use std::fmt;
use turnwise_core::Refusal::{self, *};
use turnwise_core::{FighterId, MAX_DRAWS, Phase, Roll, Scoring, Strictness, Until};

#[derive(Clone, Copy, Default)]
pub struct Objections(u64);

impl Objections {
    pub fn has(self, refusal: Refusal) -> bool {
        self.0 >> refusal as u32 & 1 == 1
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }
}

impl fmt::Debug for Objections {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list()
            .entries(Refusal::ALL.iter().filter(|&&it| self.has(it)))
            .finish()
    }
}

struct Hearing<'a> {
    state: &'a Referee,
    view: &'a View<'a>,
    objections: Objections,
}

impl Referee {
    pub fn objections(&self, command: &Command, view: &View<'_>) -> Objections {
        let mut hearing = Hearing {
            state: self,
            view,
            objections: Objections::default(),
        };
        match self.phase {
            Phase::Over => hearing.object(FightOver, true),
            _ => hearing.hear(command),
        }
        hearing.objections
    }

    /// Rules 3.5 and 4.4: who would give way to a newcomer with this id.
    pub(super) fn displaced_by(&self, id: FighterId, capacity: usize) -> Option<usize> {
        let gives_way = |&who: &usize| self.members[who].life == Life::FellEarlier;
        match self.find(id) {
            Some(who) => Some(who).filter(gives_way),
            None if self.members.len() == capacity => (0..capacity).find(gives_way),
            None => None,
        }
    }

    /// Rule 7.1, for someone still to act.
    fn may_act(&self, member: &Member) -> bool {
        let mut ahead = self
            .members
            .iter()
            .filter(|it| it.is_to_act() && it.at <= member.at);
        let among_allies = member.team.0.is_some() && ahead.all(|it| it.team.0 == member.team.0);
        match self.strictness {
            Strictness::Strict => member.is_up(),
            Strictness::Allies => member.is_up() || member.turn == Turn::Active || among_allies,
            _ => true,
        }
    }
}

impl<'a> Hearing<'a> {
    fn object(&mut self, refusal: Refusal, applies: bool) {
        self.objections.0 |= u64::from(applies) << refusal as u32;
    }

    fn hear(&mut self, command: &Command) {
        match *command {
            Command::Begin => self.object(AlreadyBegun, self.state.phase != Phase::Before),
            Command::Stop(_) => self.object(NotBegun, self.state.phase == Phase::Before),
            Command::Strictness(_) => {}
            Command::Join(entrant) => self.join(&entrant),
            Command::Start(id)
            | Command::End(id)
            | Command::EndHolding(id)
            | Command::EndGroup(id) => {
                self.actor(id);
            }
            Command::Wait(id) | Command::Hold(id) => drop(self.waiter(id)),
            Command::WaitBehind(id, other) => {
                if let (Some(waiter), Some(target)) = (self.waiter(id), self.named(other)) {
                    self.object(BesideItself, id == other);
                    self.object(OtherNotToAct, !target.is_to_act());
                    self.object(OtherIsAhead, target.is_to_act() && target.at < waiter.at);
                }
            }
            Command::Resume(id) => {
                let holder = self.still_to_act(id);
                self.object(NotHolding, holder.is_some_and(|it| !it.holding));
            }
            Command::Fall(ids) => {
                self.object(NobodyNamed, ids.is_empty());
                for (index, &id) in ids.iter().enumerate() {
                    let member = self.named(id);
                    self.object(HasFallen, member.is_some_and(|it| !it.is_living()));
                    self.object(NamedTwice, ids[..index].contains(&id));
                }
            }
            Command::Revive(id) => {
                let member = self.named(id);
                self.object(NotFallen, member.is_some_and(Member::is_living));
            }
            Command::Leave(id) => drop(self.named(id)),
            Command::Rescore(id, change, _) => self.rescore(id, change),
            Command::Effect(spell) => self.effect(&spell),
            Command::Clear(tag) => self.object(UnknownTag, !self.state.has_effect(tag)),
        }
    }

    fn named(&mut self, id: FighterId) -> Option<&'a Member> {
        let member = self.state.find(id).map(|who| &self.state.members[who]);
        self.object(UnknownFighter, member.is_none());
        self.object(HasLeft, member.is_some_and(|it| it.life == Life::Left));
        member.filter(|it| it.life != Life::Left)
    }

    fn still_to_act(&mut self, id: FighterId) -> Option<&'a Member> {
        self.object(NotBegun, self.state.phase == Phase::Before);
        let member = self.named(id).filter(|_| self.state.is_running())?;
        self.object(HasFallen, !member.is_living());
        self.object(AlreadyActed, member.turn == Turn::Ended);
        let placeless = member.at.is_none() && member.turn == Turn::Unopened;
        self.object(SitsOut, member.surprised || placeless);
        Some(member).filter(|it| it.is_to_act())
    }

    fn actor(&mut self, id: FighterId) -> Option<&'a Member> {
        let member = self.still_to_act(id)?;
        self.object(NotTheirTurn, !self.state.may_act(member));
        Some(member)
    }

    /// Rule 3.3.
    fn waiter(&mut self, id: FighterId) -> Option<&'a Member> {
        let member = self.actor(id)?;
        self.object(AlreadyPutOff, member.put_off);
        let follows = |it: &Member| it.id.0 != id && it.is_to_act() && it.at >= member.at;
        self.object(NobodyToWaitFor, !self.state.members.iter().any(follows));
        Some(member)
    }

    /// Rule 2.3.
    fn number(&mut self, refusal: Refusal, number: Option<f64>) {
        self.object(
            refusal,
            number.is_some_and(|it| !(-1e6..=1e6).contains(&it)),
        );
    }

    fn roll(&mut self, roll: Roll) {
        let rules = self.view.fight.rules();
        let cards = rules.scoring() == Scoring::Cards;
        self.object(NumberInCardFight, cards && matches!(roll, Roll::Number(_)));
        if let Roll::Card(card) = roll {
            self.object(CardInDiceFight, !cards);
            self.object(CardNotInDeck, !rules.deck().contains(card));
        }
    }

    fn join(&mut self, entrant: &Entrant) {
        self.number(BadSpeed, Some(entrant.speed));
        self.number(BadScore, entrant.score);
        self.number(BadTiebreak, entrant.tiebreak);
        self.object(
            BadDraws,
            !(1..=MAX_DRAWS).contains(&entrant.best_of.or(entrant.worst_of).unwrap_or(1)),
        );
        self.object(ReservedId, entrant.team == Some(u32::MAX));
        self.roll(entrant.roll);
        let (state, fight) = (self.state, self.view.fight);
        let life = state.find(entrant.id).map(|who| state.members[who].life);
        self.object(AlreadyJoined, life == Some(Life::Living));
        self.object(
            RejoinTooSoon,
            matches!(life, Some(Life::FellNow | Life::Left)),
        );
        let displaced = state.displaced_by(entrant.id, fight.capacity());
        self.object(
            RosterFull,
            state.members.len() == fight.capacity() && displaced.is_none(),
        );
        let staying = (0..state.members.len()).filter(|&who| Some(who) != displaced);
        for member in staying.map(|who| &state.members[who]) {
            let mate = entrant.group.is_some() && member.group.map(u32::from) == entrant.group;
            self.object(GroupOfOtherTeam, mate && member.team.0 != entrant.team);
        }
        if let Roll::Card(card) = entrant.roll {
            // A card is to be had if its own group holds it, or if giving way frees it.
            let holders = state.those(|it| it.mark.card() == Some(card));
            let ours = |who: usize| {
                entrant.group.is_some() && state.members[who].group.map(u32::from) == entrant.group
            };
            let freed = |who: usize| Some(who) == displaced && state.party_of(who).len() == 1;
            let free = fight.pile().contains(card) || fight.discards().contains(card);
            let to_be_had = free || holders.into_iter().any(|who| ours(who) || freed(who));
            self.object(CardInHand, !holders.is_empty() && !to_be_had);
        }
    }

    fn rescore(&mut self, id: FighterId, change: Change) {
        let member = self.named(id);
        match change {
            Change::Speed(speed) => self.number(BadSpeed, Some(speed)),
            Change::Score(score) | Change::Pin(score) => self.number(BadScore, Some(score)),
            Change::Tiebreak(tiebreak) => self.number(BadTiebreak, Some(tiebreak)),
            Change::Roll(roll) => self.roll(roll),
            Change::Ahead(other) | Change::Behind(other) => {
                let pair = member.zip(self.named(other));
                self.object(BesideItself, pair.is_some_and(|(a, b)| a.party == b.party));
            }
        }
    }

    fn effect(&mut self, spell: &Spell) {
        self.named(spell.bearer);
        let timer = match spell.until {
            Some(Until::StartOf(id) | Until::EndOf(id)) => self.named(id),
            _ => None,
        };
        let open_turn =
            matches!(spell.until, Some(Until::EndOf(_))) && timer.is_some_and(Member::is_open);
        self.object(BadCount, spell.count == 0 && !open_turn);
        self.object(TagInUse, self.state.has_effect(spell.tag));
        self.object(
            EffectsFull,
            self.state.timers.len() == self.view.fight.effect_capacity(),
        );
    }
}
