//! Dice, the scorer and the deck (rules 2.2, 2.6, 5.4, 5.6 and part 9).

use super::scores::{Basis, thousandths};
use super::{PartyId, Reference, Verdict, require};
use crate::table::{Question, Report, moody_scorer};
use turnwise_core::{Card, EventKind, FighterId, Refusal, Roll, Scoring, ShuffleReason};

impl Reference {
    pub(super) fn check_roll(&self, roll: Roll) -> Verdict {
        match roll {
            Roll::Number(_) => require(!self.uses_cards(), Refusal::NumberInCardFight),
            Roll::Card(card) => {
                require(self.uses_cards(), Refusal::CardInDiceFight)?;
                require(self.rules.deck().contains(card), Refusal::CardNotInDeck)
            }
            _ => Ok(()),
        }
    }

    /// In whose name the scorer is asked.
    pub(super) fn speaker(&self, party: PartyId) -> FighterId {
        let members = &self.parties[&party].members;
        let living = members.iter().find(|id| self.members[id].is_living());
        *living.unwrap_or(&members[0])
    }

    pub(super) fn roll_for(&mut self, party: PartyId, roll: Roll, speaker: FighterId) {
        let (lowest, highest) = (self.rules.roll_min(), self.rules.roll_range());
        self.party(party).basis = match roll {
            Roll::Number(roll) if !roll.is_finite() => Basis::Roll(lowest),
            Roll::Number(roll) => Basis::Roll((roll.floor() as i32).clamp(lowest, highest)),
            Roll::Card(card) => Basis::Card(self.take(card)),
            _ if self.uses_cards() => Basis::Card(self.deal(party)),
            _ if self.rules.scoring() == Scoring::Scorer && self.ask(party, speaker) => return,
            _ => Basis::Roll(self.throw(party)),
        };
    }

    fn ask(&mut self, party: PartyId, fighter: FighterId) -> bool {
        let question = Question {
            fighter,
            speed: self.parties[&party].speed,
            score: self.points(party),
            tiebreak: self.parties[&party].tiebreak(),
        };
        self.gambled = true;
        self.log.push((self.round, Report::Asked(question)));
        let Some((score, tiebreak)) = moody_scorer(question) else {
            return false;
        };
        let (score, tiebreak) = (thousandths(score), tiebreak.map(thousandths));
        let Some(score) = score.filter(|_| tiebreak != Some(None)) else {
            self.tell(EventKind::ScoreRefused(fighter));
            return false;
        };
        self.set_score(party, score);
        self.party(party).tiebreak = tiebreak.unwrap_or(self.parties[&party].tiebreak);
        true
    }

    fn throw(&mut self, party: PartyId) -> i32 {
        let (party, highest) = (self.parties[&party].clone(), self.rules.roll_range());
        let die = |it: &mut Self, lowest| lowest + it.below((highest - lowest + 1) as usize) as i32;
        let lowest = self.rules.roll_min();
        let mut rolls: Vec<i32> = (0..party.draws).map(|_| die(self, lowest)).collect();
        rolls.sort_by_key(|&roll| self.merit(roll));
        let kept = rolls[if party.keeps_worst {
            0
        } else {
            rolls.len() - 1
        }];
        match party.redraw {
            Some(threshold) if kept <= threshold && threshold < highest => die(self, threshold + 1),
            _ => kept,
        }
    }

    pub(super) fn is_free(&self, card: Card) -> bool {
        self.pile.contains(&card) || self.discards.contains(&card)
    }

    fn take(&mut self, card: Card) -> Card {
        assert!(self.pile.remove(&card) || self.discards.remove(&card));
        self.joker_drawn |= card.is_joker();
        card
    }

    pub(super) fn discard_hand(&mut self, party: PartyId) {
        if let Basis::Card(card) = self.parties[&party].basis {
            self.discards.insert(card);
        }
    }

    fn shuffle(&mut self, reason: ShuffleReason) {
        self.pile.append(&mut self.discards);
        self.tell(EventKind::DeckShuffled(reason));
    }

    fn draw(&mut self) -> Option<Card> {
        if self.pile.is_empty() && !self.discards.is_empty() {
            self.shuffle(ShuffleReason::PileEmpty);
        }
        let at = self.below(self.pile.len());
        let card = *self.pile.iter().nth(at)?;
        Some(self.take(card))
    }

    fn deal(&mut self, party: PartyId) -> Card {
        if self.pile.is_empty() && self.discards.is_empty() {
            self.pile = self.rules.deck().iter().collect();
            self.tell(EventKind::DeckShuffled(ShuffleReason::FreshDeck));
        }
        let party = self.parties[&party].clone();
        let mut drawn: Vec<Card> = (0..party.draws).filter_map(|_| self.draw()).collect();
        // The card to keep goes last.
        drawn.sort_by_key(|card| match party.keeps_worst {
            true => (card.is_joker(), -self.merit(card.index().into())),
            false => (false, self.merit(card.index().into())),
        });
        let too_low = |card: &Card| !card.is_joker() && Some(card.rank().into()) <= party.redraw;
        while drawn.last().is_some_and(too_low) {
            let Some(card) = self.draw() else { break };
            drawn.push(card);
        }
        let kept = drawn.pop().unwrap();
        self.discards.extend(drawn);
        kept
    }

    /// Whether anyone in a party rolls, or is dealt a card, as a round starts.
    fn draws_anew(&self, party: PartyId) -> bool {
        let mut members = self.parties[&party]
            .members
            .iter()
            .map(|id| &self.members[id]);
        members.any(|it| it.is_living() && !(it.holding && self.uses_cards()))
    }

    /// Scores are rolled in the order of the old ranking.
    pub(super) fn rescore_everyone(&mut self) {
        let (kept, rescored): (Vec<_>, Vec<_>) = self.ranking.iter().partition(|&&party| {
            let it = &self.parties[&party];
            let pinned = it.pinned && it.basis != Basis::NoCard;
            pinned || it.stands || !(self.uses_cards() || self.draws_anew(party))
        });
        self.ranking = kept;
        for &party in &rescored {
            self.discard_hand(party);
        }
        if std::mem::take(&mut self.joker_drawn) {
            self.shuffle(ShuffleReason::Joker);
        }
        for party in rescored {
            let had_a_score = self.parties[&party].basis != Basis::NoCard;
            match self.draws_anew(party) {
                true => self.roll_for(party, Roll::Random, self.speaker(party)),
                false => self.party(party).basis = Basis::NoCard,
            }
            self.rank(party);
            if had_a_score || self.draws_anew(party) {
                self.tell_scores(party);
            }
        }
    }
}
