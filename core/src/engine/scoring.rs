//! Rolling scores: by dice, by cards or by the host's scorer.

use crate::host::AnyHost;
use crate::state::{Initiative, Source};
use crate::storage::Storage;
use crate::{
    EventKind, FightIn, FighterId, Host, Points, Refusal, Roll, Rules, ScoreRequest, Scoring,
};
use core::ops::Range;

impl Initiative {
    /// Rule 5.6: whether a draw with this lead replaces the one kept so far.
    pub(super) fn prefers(&self, lead: i32, kept: i32) -> bool {
        match self.draws.is_negative() {
            true => lead < kept,
            false => lead > kept,
        }
    }
}

impl<S: Storage> FightIn<S> {
    /// Whether a supplied roll suits this fight.
    pub(crate) fn check_roll(&self, roll: Roll) -> Result<(), Refusal> {
        let rules = &self.head().rules;
        match roll {
            Roll::Number(_) if rules.uses_cards() => Err(Refusal::NumberInCardFight),
            Roll::Card(_) if !rules.uses_cards() => Err(Refusal::CardInDiceFight),
            Roll::Card(card) if !rules.deck.contains(card) => Err(Refusal::CardNotInDeck),
            _ => Ok(()),
        }
    }

    /// Scores an initiative that has no card. A named card must be in the pile or the discards.
    pub(crate) fn roll_into(
        &mut self,
        initiative: &mut Initiative,
        roll: Roll,
        request: ScoreRequest,
        host: &mut AnyHost<'_>,
    ) {
        let rules = self.head().rules;
        match (roll, rules.scoring) {
            (Roll::Number(roll), _) => initiative.set_roll(rules.hold_roll(roll)),
            (Roll::Card(card), _) => initiative.set_card(Some(self.take_named(card))),
            (Roll::Random, Scoring::Cards) => initiative.set_card(self.deal(initiative, host)),
            (Roll::Random, Scoring::Scorer) if self.ask_scorer(initiative, request, host) => {}
            (Roll::Random, _) => initiative.set_roll(self.roll_dice(initiative, &rules, host)),
        }
    }

    pub(crate) fn score_request(&self, fighter: FighterId, of: &Initiative) -> ScoreRequest {
        ScoreRequest {
            fighter,
            speed: Points(of.speed),
            round: self.head().round,
            previous_score: of.score(&self.head().rules).points(),
            previous_tiebreak: Points(of.tiebreak),
        }
    }

    /// The request for a party, made in the name of its earliest living member if it has one.
    pub(crate) fn party_request(&self, party: &Range<usize>) -> ScoreRequest {
        let members = self.members(party);
        let living = members.iter().find(|&&slot| self.cell(slot).is_living());
        let cell = self.cell(*living.unwrap_or(&members[0]));
        self.score_request(cell.id, &cell.initiative)
    }

    /// Rule 5.4: whether the scorer gave a usable answer.
    fn ask_scorer(
        &self,
        initiative: &mut Initiative,
        request: ScoreRequest,
        host: &mut AnyHost<'_>,
    ) -> bool {
        let Some(answer) = host.score(&request) else {
            return false;
        };
        let tiebreak = answer.tiebreak.map(Points::from_input);
        let (Some(score), None | Some(Some(_))) = (Points::from_input(answer.score), tiebreak)
        else {
            self.report(EventKind::ScoreRefused(request.fighter), host);
            return false;
        };
        initiative.set_score(score, &self.head().rules);
        if let Some(tiebreak) = tiebreak.flatten() {
            initiative.set_tiebreak(tiebreak);
        }
        true
    }

    /// Rule 5.6.
    fn roll_dice(&mut self, initiative: &Initiative, rules: &Rules, host: &mut AnyHost<'_>) -> i32 {
        let mut roll_from = |lowest: i32| {
            let faces = rules.roll_range.abs_diff(lowest) + 1;
            lowest + self.below(faces, host) as i32
        };
        let mut kept = roll_from(rules.roll_min);
        for _ in 1..initiative.draws.unsigned_abs() {
            let roll = roll_from(rules.roll_min);
            if initiative.prefers(rules.lead(roll), rules.lead(kept)) {
                kept = roll;
            }
        }
        // Rolling until the die clears the threshold is one roll among the faces that do.
        if (kept..rules.roll_range).contains(&initiative.redraw) {
            kept = roll_from(initiative.redraw + 1);
        }
        kept
    }

    /// Rules 2.6 and 9.1. Those who keep their scores go to the front of the ranking, in order.
    /// The rest are then scored and ranked one by one, in the order in which they stood.
    pub(crate) fn rescore_for_round(&mut self, host: &mut AnyHost<'_>) {
        let (mut kept, mut at) = (0, 0);
        while at < self.ranked().len() {
            let party = self.party_at(at);
            at = party.end;
            if self.keeps_score(&party) {
                kept = self.shift_party(party, kept).end;
            } else {
                self.discard(self.initiative_of(&party).card());
            }
        }
        self.shuffle_after_joker(host);
        let all_stand_alone = self.all_stand_alone();
        while kept < self.ranked().len() {
            let party = self.party_at(kept);
            kept = party.end;
            self.rescore_party(party, all_stand_alone, host);
        }
    }

    /// Whether [`rescore_for_round`](Self::rescore_for_round) is sure to ask chance or the scorer.
    pub(crate) fn next_round_is_left_to_chance(&self) -> bool {
        let rules = self.settings();
        let is_random = match rules.scoring {
            Scoring::Dice => rules.roll_min < rules.roll_range,
            Scoring::Cards => self.head().pile.len() > 1,
            Scoring::Scorer => true,
        };
        let mut at = 0;
        while is_random && rules.rescores_each_round() && at < self.ranked().len() {
            let party = self.party_at(at);
            if !self.keeps_score(&party) && self.takes_new_score(&party) {
                return true;
            }
            at = party.end;
        }
        false
    }

    fn keeps_score(&self, party: &Range<usize>) -> bool {
        let initiative = self.initiative_of(party);
        let unrolled = !self.head().rules.uses_cards() && !self.takes_new_score(party);
        let pinned = initiative.pinned() && initiative.source != Source::NoCard;
        pinned || initiative.stands() || unrolled
    }

    fn takes_new_score(&self, party: &Range<usize>) -> bool {
        let mut cells = self.members(party).iter().map(|&slot| self.cell(slot));
        cells.any(|cell| cell.is_living() && !self.is_undealt(cell))
    }

    fn rescore_party(&mut self, party: Range<usize>, are_alone: bool, host: &mut AnyHost<'_>) {
        let mut initiative = self.initiative_of(&party);
        let is_scored = self.takes_new_score(&party);
        let changes = is_scored || initiative.source != Source::NoCard;
        match is_scored {
            true => self.roll_into(
                &mut initiative,
                Roll::Random,
                self.party_request(&party),
                host,
            ),
            false => initiative.set_card(None),
        }
        let party = self.rank(party, initiative, are_alone, host);
        if changes {
            self.report_scores(&party, host);
        }
    }
}
