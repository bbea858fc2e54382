//! Scores and the ranking (parts 2 and 5).

use super::{PartyId, Reference, Verdict, require};
use crate::command::Change;
use crate::table::{Label, Report};
use std::cmp::Reverse;
use turnwise_core::{Card, FighterId, First, GroupId, Refusal, Roll, Scoring, TeamId, Ties, When};

/// A lone fighter or a group.
#[derive(Clone)]
pub struct Party {
    pub members: Vec<FighterId>,
    pub team: Option<TeamId>,
    pub group: Option<GroupId>,
    pub speed: i32,
    pub basis: Basis,
    pub tiebreak: Option<i32>,
    pub pinned: bool,
    /// Its score stands for the next round.
    pub stands: bool,
    pub draws: u32,
    pub keeps_worst: bool,
    pub redraw: Option<i32>,
    /// Its own joining order, or after a move, a side of another's.
    pub seniority: (PartyId, Side),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Basis {
    Roll(i32),
    Assigned { score: i32, at_speed: i32 },
    Card(Card),
    Beside(Card),
    NoCard,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Side {
    Ahead,
    Own,
    Behind,
}

/// The score of a place. The greater acts first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    End,
    Apart,
    NoCard { tiebreak: i32 },
    Score { merit: i32, tiebreak: i32 },
}

/// Rule 2.3.
pub fn thousandths(number: f64) -> Option<i32> {
    (number.abs() <= 1e6).then(|| (number * 1000.0).round() as i32)
}

pub fn checked_change(change: Change) -> Verdict<(Option<i32>, Option<i32>)> {
    let (score, tiebreak) = (
        change.score.map(thousandths),
        change.tiebreak.map(thousandths),
    );
    require(score != Some(None), Refusal::BadScore)?;
    require(tiebreak != Some(None), Refusal::BadTiebreak)?;
    Ok((score.flatten(), tiebreak.flatten()))
}

impl Party {
    pub fn tiebreak(&self) -> i32 {
        self.tiebreak.unwrap_or(self.speed)
    }
}

impl Reference {
    pub(super) fn uses_cards(&self) -> bool {
        self.rules.scoring() == Scoring::Cards
    }

    pub(super) fn rescores(&self) -> bool {
        self.uses_cards() || self.rules.reroll()
    }

    fn bounded(&self, score: i64) -> i32 {
        // With no bound set, no score passes the largest speed plus the largest roll.
        let min = (self.rules.score_min()).map_or(-1_100_000_000, |it| it.thousandths());
        let max = (self.rules.score_max()).map_or(1_100_000_000, |it| it.thousandths());
        score.clamp(min.into(), max.into()) as i32
    }

    pub(super) fn label(&self, party: PartyId) -> Label {
        let speed = i64::from(self.parties[&party].speed);
        match self.parties[&party].basis {
            Basis::Roll(roll) => Label::Points(self.bounded(speed + 1000 * i64::from(roll))),
            Basis::Assigned { score, at_speed } => {
                Label::Points(self.bounded(i64::from(score) + speed - i64::from(at_speed)))
            }
            Basis::Card(card) | Basis::Beside(card) => Label::Card(card),
            Basis::NoCard => Label::NoCard,
        }
    }

    pub(super) fn points(&self, party: PartyId) -> Option<i32> {
        match self.label(party) {
            Label::Points(points) => Some(points),
            Label::Card(card) => Some(card.points().thousandths()),
            Label::NoCard => None,
        }
    }

    /// Higher for the number that acts first.
    pub(super) fn merit(&self, number: i32) -> i32 {
        if self.rules.first() == First::High {
            number
        } else {
            -number
        }
    }

    pub(super) fn mark(&self, party: PartyId) -> Mark {
        let tiebreak = self.parties[&party].tiebreak();
        match self.points(party).map(|points| self.merit(points)) {
            Some(merit) => Mark::Score { merit, tiebreak },
            None => Mark::NoCard { tiebreak },
        }
    }

    pub(super) fn rank_of(&self, party: PartyId) -> usize {
        self.ranking.iter().position(|&it| it == party).unwrap()
    }

    /// Rules 2.4 and 5.3: ranks a party that has just been scored.
    pub(super) fn rank(&mut self, party: PartyId) {
        self.party(party).seniority = (party, Side::Own);
        self.ranking.retain(|&other| other != party);
        let mark = self.mark(party);
        let above = self
            .ranking
            .iter()
            .filter(|&&it| self.mark(it) > mark)
            .count();
        let tied = self.ranking.iter().filter(|&&it| self.mark(it) == mark);
        let tied: Vec<_> = tied.map(|it| self.parties[it].seniority).collect();
        let ahead = if self.rules.ties() == Ties::RollOff && self.points(party).is_some() {
            // A lot never parts those whom a move put side by side.
            let is_gap = |&at: &usize| at == 0 || at == tied.len() || tied[at - 1].0 != tied[at].0;
            let gaps: Vec<_> = (0..=tied.len()).filter(is_gap).collect();
            gaps[self.below(gaps.len())]
        } else {
            tied.iter().filter(|&&it| it < (party, Side::Own)).count()
        };
        self.ranking.insert(above + ahead, party);
        assert!(self.ranking.is_sorted_by_key(|&it| Reverse(self.mark(it))));
    }

    pub(super) fn set_score(&mut self, party: PartyId, score: i32) {
        self.discard_hand(party);
        let (score, at_speed) = (self.bounded(score.into()), self.parties[&party].speed);
        self.party(party).basis = Basis::Assigned { score, at_speed };
    }

    pub(super) fn tell_score(&mut self, id: FighterId) {
        let report = Report::Scored(id, self.portrait(id).score);
        self.log.push((self.round, report));
    }

    pub(super) fn tell_scores(&mut self, party: PartyId) {
        for id in self.parties[&party].members.clone() {
            if !self.members[&id].left {
                self.tell_score(id);
            }
        }
    }

    fn conclude(&mut self, id: FighterId, when: When) -> Verdict {
        self.tell_scores(self.members[&id].party);
        if when == When::Now {
            self.replace(id);
        }
        Ok(())
    }

    fn let_stand(&mut self, party: PartyId) {
        self.party(party).stands = self.is_running();
    }

    pub(super) fn set_speed(&mut self, id: FighterId, speed: f64, when: When) -> Verdict {
        let party = self.named(id)?.party;
        let before = self.mark(party);
        self.party(party).speed = thousandths(speed).ok_or(Refusal::BadSpeed)?;
        if self.mark(party) != before {
            self.rank(party);
        }
        self.conclude(id, when)
    }

    pub(super) fn assign(&mut self, id: FighterId, change: Change, when: When) -> Verdict {
        let party = self.named(id)?.party;
        let (score, tiebreak) = checked_change(change)?;
        let before = self.mark(party);
        let it = self.party(party);
        it.tiebreak = tiebreak.or(it.tiebreak);
        it.pinned = change.pinned.unwrap_or(it.pinned);
        if let Some(score) = score {
            self.set_score(party, score);
            self.let_stand(party);
        }
        if score.is_some() || self.mark(party) != before {
            self.rank(party);
        }
        self.conclude(id, when)
    }

    /// Rules 5.2 and 9.5.
    pub(super) fn roll(&mut self, id: FighterId, roll: Roll, when: When) -> Verdict {
        let party = self.named(id)?.party;
        self.check_roll(roll)?;
        match roll {
            Roll::Card(card) if self.parties[&party].basis == Basis::Card(card) => {}
            Roll::Card(card) if !self.is_free(card) => return self.trade(id, card),
            _ => {
                self.discard_hand(party);
                self.roll_for(party, roll, self.speaker(party));
            }
        }
        self.rank(party);
        if self.uses_cards() {
            self.party(party).stands = false;
            return self.conclude(id, When::Now);
        }
        self.let_stand(party);
        self.conclude(id, when)
    }

    fn trade(&mut self, id: FighterId, card: Card) -> Verdict {
        let holds = |&&other: &&FighterId| self.party_of(other).basis == Basis::Card(card);
        let holder = self.roster.iter().find(holds).unwrap();
        let (ours, theirs) = (self.members[&id].party, self.members[holder].party);
        let given = match self.parties[&ours].basis {
            given @ Basis::Card(_) => given,
            _ => Basis::NoCard,
        };
        for (party, basis) in [(ours, Basis::Card(card)), (theirs, given)] {
            (self.party(party).basis, self.party(party).stands) = (basis, false);
            self.rank(party);
        }
        self.conclude(id, When::Now)?;
        self.tell_scores(theirs);
        let home = self.places.iter().find(|it| it.own && it.party == theirs);
        if let Some(&member) = home.and_then(|place| place.here.first()) {
            self.replace(member);
        }
        Ok(())
    }

    /// Rule 5.1.
    pub(super) fn move_to(
        &mut self,
        id: FighterId,
        side: Side,
        other: FighterId,
        when: When,
    ) -> Verdict {
        let (party, target) = (self.named(id)?.party, self.named(other)?.party);
        require(party != target, Refusal::BesideItself)?;
        self.discard_hand(party);
        match self.label(target) {
            Label::Points(points) => self.set_score(party, points),
            Label::Card(card) => self.party(party).basis = Basis::Beside(card),
            Label::NoCard => self.party(party).basis = Basis::NoCard,
        }
        self.party(party).tiebreak = Some(self.parties[&target].tiebreak());
        self.party(party).seniority = match self.parties[&target].seniority {
            (target, Side::Own) => (target, side),
            borrowed => borrowed,
        };
        self.let_stand(party);
        self.ranking.retain(|&it| it != party);
        let at = self.rank_of(target) + usize::from(side == Side::Behind);
        self.ranking.insert(at, party);
        self.conclude(id, when)
    }
}
