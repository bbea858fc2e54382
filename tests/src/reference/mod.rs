//! A second implementation of `docs/rules.md`, as plain as it can be: vectors, maps, sorts, a list
//! of places and no caches. It shares no code with the core. Where the rules leave a choice (the
//! order of draws, or which of two refusals is given), it makes the core's.

mod chance;
mod effects;
mod queries;
mod roster;
mod rounds;
mod scores;
mod turns;

use crate::command::{Command, Spell};
use crate::dice::Dice;
use crate::table::Report;
use scores::{Mark, Party, Side};
use std::collections::{BTreeMap, BTreeSet};
use turnwise_core::{
    Card, EndReason, EventKind, FighterId, OutcomeReason, Phase, Refusal, Rules, TeamId, TurnState,
};

type Verdict<T = ()> = Result<T, Refusal>;

/// Names a lone fighter or a group, in joining order.
type PartyId = usize;

#[derive(Clone)]
pub struct Reference {
    rules: Rules,
    capacity: usize,
    effect_capacity: usize,
    dice: Dice,
    /// Whether dice or the scorer have had a say.
    gambled: bool,
    log: Vec<(u32, Report)>,

    phase: Phase,
    round: u32,
    outcome: Option<(Option<TeamId>, OutcomeReason)>,
    roster: Vec<FighterId>,
    members: BTreeMap<FighterId, Member>,
    parties: BTreeMap<PartyId, Party>,
    founded: PartyId,
    ranking: Vec<PartyId>,
    /// The places that play has not passed.
    places: Vec<Place>,
    /// Those whose coming up has been reported.
    announced: Vec<FighterId>,
    effects: Vec<Spell>,

    pile: BTreeSet<Card>,
    discards: BTreeSet<Card>,
    joker_drawn: bool,
}

#[derive(Clone)]
struct Member {
    party: PartyId,
    fell_in_round: Option<u32>,
    left: bool,
    surprised: bool,
    holding: bool,
    turn: TurnState,
    too_late: bool,
    put_off: bool,
    apart: bool,
}

#[derive(Clone)]
struct Place {
    here: Vec<FighterId>,
    mark: Mark,
    /// Whose score `mark` was.
    party: PartyId,
    /// Whether this is that party's own place.
    own: bool,
}

fn require(condition: bool, refusal: Refusal) -> Verdict {
    if condition { Ok(()) } else { Err(refusal) }
}

impl Member {
    fn is_living(&self) -> bool {
        self.fell_in_round.is_none() && !self.left
    }

    fn is_to_act(&self) -> bool {
        self.is_living() && !self.surprised && !self.too_late && self.turn != TurnState::Ended
    }

    fn is_open(&self) -> bool {
        matches!(self.turn, TurnState::Active | TurnState::Paused)
    }
}

impl Reference {
    pub fn new(rules: Rules, capacity: usize, effect_capacity: usize) -> Self {
        Self {
            rules,
            capacity,
            effect_capacity,
            dice: Dice::new(rules.seed()),
            gambled: false,
            log: Vec::new(),
            phase: Phase::Before,
            round: 0,
            outcome: None,
            roster: Vec::new(),
            members: BTreeMap::new(),
            parties: BTreeMap::new(),
            founded: 0,
            ranking: Vec::new(),
            places: Vec::new(),
            announced: Vec::new(),
            effects: Vec::new(),
            pile: rules.deck().iter().collect(),
            discards: BTreeSet::new(),
            joker_drawn: false,
        }
    }

    /// Rule 1.1, by working on a copy.
    pub fn send(&mut self, command: &Command) -> Verdict<Vec<(u32, Report)>> {
        let mut next = self.clone();
        next.obey(command)?;
        next.play_on();
        *self = next;
        Ok(std::mem::take(&mut self.log))
    }

    fn obey(&mut self, command: &Command) -> Verdict {
        require(self.phase != Phase::Over, Refusal::FightOver)?;
        match *command {
            Command::Begin => self.begin(),
            Command::Stop(winner) => self.stop(winner),
            Command::SetStrictness(strictness) => {
                self.rules = self.rules.with_strictness(strictness);
                Ok(())
            }
            Command::Join(recruit) => self.join(recruit),
            Command::Fall(ref ids) => self.fall(ids),
            Command::Revive(id) => self.revive(id),
            Command::Leave(id) => self.leave(id),
            Command::StartTurn(id) => self.may_act(id).map(|()| self.activate(id)),
            Command::EndTurn(id) => self.end(id, EndReason::Finished),
            Command::EndHolding(id) => self.end(id, EndReason::Held),
            Command::EndGroup(id) => self.end_group(id),
            Command::Wait(id) => self.wait(id, false),
            Command::Hold(id) => self.wait(id, true),
            Command::WaitBehind(id, other) => self.wait_behind(id, other),
            Command::Resume(id) => self.resume(id),
            Command::SetSpeed(id, speed, when) => self.set_speed(id, speed, when),
            Command::Roll(id, roll, when) => self.roll(id, roll, when),
            Command::Assign(id, change, when) => self.assign(id, change, when),
            Command::MoveAhead(id, other, when) => self.move_to(id, Side::Ahead, other, when),
            Command::MoveBehind(id, other, when) => self.move_to(id, Side::Behind, other, when),
            Command::AddEffect(spell) => self.add_effect(spell),
            Command::ClearEffect(tag) => self.clear_effect(tag),
        }
    }

    fn is_running(&self) -> bool {
        matches!(self.phase, Phase::First | Phase::Later)
    }

    /// Rule 1.2.
    fn named(&self, id: FighterId) -> Verdict<&Member> {
        let member = self.members.get(&id).ok_or(Refusal::UnknownFighter)?;
        require(!member.left, Refusal::HasLeft).map(|()| member)
    }

    fn member(&mut self, id: FighterId) -> &mut Member {
        self.members.get_mut(&id).unwrap()
    }

    fn party(&mut self, party: PartyId) -> &mut Party {
        self.parties.get_mut(&party).unwrap()
    }

    fn party_of(&self, id: FighterId) -> &Party {
        &self.parties[&self.members[&id].party]
    }

    fn tell(&mut self, kind: EventKind) {
        self.log.push((self.round, Report::Other(kind)));
    }

    /// A choice of one draws nothing.
    fn below(&mut self, n: usize) -> usize {
        self.gambled |= n > 1;
        if n > 1 { self.dice.below(n) } else { 0 }
    }
}
