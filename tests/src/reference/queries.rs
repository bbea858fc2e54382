use super::Reference;
use super::scores::Basis;
use crate::table::Label;
use crate::view::{Portrait, View};
use turnwise_core::{EndReason, FighterId, Phase, Standing, TurnState};

impl Reference {
    pub(super) fn up(&self) -> Vec<FighterId> {
        self.places.first().map_or(Vec::new(), |it| self.actors(it))
    }

    pub fn view(&self) -> View {
        let places = match self.phase {
            Phase::Before => &self.lineup(),
            _ => &self.places,
        };
        let ranking = self.ranking.iter().flat_map(|it| &self.parties[it].members);
        View {
            rules: self.rules,
            phase: self.phase,
            round: self.round,
            outcome: self.outcome,
            up: self.up(),
            order: places.iter().flat_map(|it| self.actors(it)).collect(),
            ranking: ranking.copied().collect(),
            fighters: self.roster.iter().map(|&id| self.portrait(id)).collect(),
            effects: self.effects.clone(),
            pile: self.pile.iter().copied().collect(),
            discards: self.discards.iter().copied().collect(),
        }
    }

    pub(super) fn portrait(&self, id: FighterId) -> Portrait {
        let (member, party) = (&self.members[&id], self.party_of(id));
        // Rule 9.4: the card dealt to a group is not its holder's.
        let anyone_stayed = party.members.iter().any(|id| !self.members[id].apart);
        let dealt_out = member.apart && anyone_stayed && !party.pinned;
        let (score, card) = match party.basis {
            Basis::Card(_) if dealt_out => (Label::NoCard, None),
            Basis::Card(card) => (Label::Card(card), Some(card)),
            _ => (self.label(member.party), None),
        };
        let standings = [
            (member.left, Standing::Left),
            (!member.is_living(), Standing::Fallen),
            (self.announced.contains(&id), Standing::Up),
            (member.surprised, Standing::Surprised),
            (member.turn == TurnState::Ended, Standing::Acted),
            (member.too_late, Standing::NextRound),
            (member.holding, Standing::Holding),
            (member.turn == TurnState::Paused, Standing::Waiting),
        ];
        let standing = standings.iter().find(|(applies, _)| *applies);
        Portrait {
            id,
            team: party.team,
            group: party.group,
            score,
            speed: party.speed,
            roll: match party.basis {
                Basis::Roll(roll) => Some(roll),
                _ => None,
            },
            card,
            holds_joker: card.is_some_and(|card| card.is_joker()),
            tiebreak: party.tiebreak(),
            pinned: party.pinned,
            standing: standing.map_or(Standing::ToAct, |&(_, standing)| standing),
            turn: member.turn,
            holding: member.holding,
            has_put_off: member.put_off,
        }
    }

    /// Ends turns on a copy, until chance has a say in the order.
    pub fn forecast(&self, turns: usize) -> Vec<(u32, FighterId)> {
        let (mut copy, mut forecast) = (self.clone(), Vec::new());
        copy.gambled = false;
        if copy.begin().is_ok() {
            copy.play_on();
        }
        while copy.is_running() && !copy.gambled && forecast.len() < turns {
            let id = copy.up()[0];
            forecast.push((copy.round, id));
            copy.end(id, EndReason::Finished).unwrap();
            copy.play_on();
        }
        forecast
    }
}
