use crate::error::require;
use crate::host::AnyHost;
use crate::state::{Side, Slot};
use crate::storage::Storage;
use crate::{Assignment, Card, FightIn, FighterId, Host, Points, Refusal, Roll, When};

/// # Changing scores
///
/// The score changes at once, for the fighter's whole group, and the order changes [`When`] asked.
/// Under a gauge, every change counts at once.
impl<S: Storage> FightIn<S> {
    /// Changes the speed that effects add to. The roll is kept, and an assigned score shifts by as much.
    pub fn set_speed(
        &mut self,
        id: FighterId,
        speed: impl Into<f64>,
        when: When,
        host: &mut impl Host,
    ) -> Result<(), Refusal> {
        let (slot, speed) = self.checked_speed(id, speed.into())?;
        let host = &mut AnyHost(host);
        self.set_base_speed(slot, speed.0, host);
        self.announce(slot, when, None, host);
        Ok(())
    }

    /// Rolls again, or takes a supplied roll. Under reroll, it stands for the next round.
    ///
    /// In a card fight it draws anew or takes the named card, and always counts as [`When::Now`].
    /// Naming a card in another's hand trades the two.
    pub fn roll(
        &mut self,
        id: FighterId,
        roll: impl Into<Roll>,
        when: When,
        host: &mut impl Host,
    ) -> Result<(), Refusal> {
        let (roll, host) = (roll.into(), &mut AnyHost(host));
        let slot = self.checked_roll(id, roll)?;
        if self.uses_gauge() {
            self.roll_gauge(slot, roll, host);
            self.announce(slot, when, None, host);
            return Ok(());
        }
        if let Some(other) = self.other_hand(slot, roll) {
            self.trade(slot, other, host);
            return Ok(());
        }
        let cards = self.head().rules.uses_cards();
        let party = self.party_of(slot);
        let mut initiative = self.initiative_of(&party);
        match roll {
            Roll::Card(card) if initiative.card() == Some(card) => {}
            _ => {
                self.discard(initiative.card());
                let request = self.party_request(&party);
                self.roll_into(&mut initiative, roll, request, host);
            }
        }
        initiative.set_stands(!cards && self.would_be_rescored());
        self.rerank(party, initiative, host);
        self.announce(slot, if cards { When::Now } else { when }, None, host);
        Ok(())
    }

    /// Assigns a score or a tie-breaker, or pins the score. An assigned score stands for the next
    /// round even under reroll or cards, and a card in hand is discarded for it.
    pub fn assign(
        &mut self,
        id: FighterId,
        assignment: Assignment,
        when: When,
        host: &mut impl Host,
    ) -> Result<(), Refusal> {
        let (slot, score, tiebreak) = self.checked_assignment(id, assignment)?;
        let host = &mut AnyHost(host);
        let mut initiative = self.cell(slot).initiative;
        initiative.set_pinned(assignment.pinned.unwrap_or(initiative.pinned()));
        if let Some(tiebreak) = tiebreak {
            initiative.set_tiebreak(tiebreak);
        }
        match score {
            Some(score) if self.uses_gauge() => {
                self.adjust(slot, initiative, host);
                self.set_gauge(slot, score);
            }
            Some(score) => {
                self.discard(initiative.card());
                initiative.set_score(score, self.settings());
                initiative.set_stands(self.would_be_rescored());
                self.rerank(self.party_of(slot), initiative, host);
            }
            None => self.adjust(slot, initiative, host),
        }
        self.announce(slot, when, None, host);
        Ok(())
    }

    /// Whether [`set_speed`](Self::set_speed), [`roll`](Self::roll) and [`assign`](Self::assign)
    /// would be accepted for this fighter, given a valid number or card.
    pub fn may_rescore(&self, id: FighterId) -> Result<(), Refusal> {
        self.named(id).map(drop)
    }

    pub(crate) fn checked_speed(
        &self,
        id: FighterId,
        speed: f64,
    ) -> Result<(Slot, Points), Refusal> {
        let slot = self.named(id)?;
        let speed = Points::from_input(speed).ok_or(Refusal::BadSpeed)?;
        self.ensure_fills(speed).map(|()| (slot, speed))
    }

    /// Rule 19.1.
    pub(super) fn ensure_fills(&self, speed: Points) -> Result<(), Refusal> {
        require(speed.0 > 0 || !self.uses_gauge(), Refusal::SpeedNotPositive)
    }

    pub(crate) fn checked_roll(&self, id: FighterId, roll: Roll) -> Result<Slot, Refusal> {
        let slot = self.named(id)?;
        self.check_roll(roll)?;
        self.ensure_scorable(slot).map(|()| slot)
    }

    pub(crate) fn checked_assignment(
        &self,
        id: FighterId,
        assignment: Assignment,
    ) -> Result<(Slot, Option<Points>, Option<Points>), Refusal> {
        let slot = self.named(id)?;
        let (score, tiebreak) = assignment.checked()?;
        score.map_or(Ok(()), |_| self.ensure_scorable(slot))?;
        Ok((slot, score, tiebreak))
    }

    /// Rule 19.9: the gauge of the fallen stays empty.
    fn ensure_scorable(&self, slot: Slot) -> Result<(), Refusal> {
        let is_scorable = self.cell(slot).is_living() || !self.uses_gauge();
        require(is_scorable, Refusal::HasFallen)
    }

    pub(super) fn roll_gauge(&mut self, slot: Slot, roll: Roll, host: &mut AnyHost<'_>) {
        let mut rolled = self.cell(slot).initiative;
        let request = self.score_request(self.id(slot), &rolled);
        self.roll_into(&mut rolled, roll, request, host);
        self.set_gauge(slot, Points(rolled.value));
    }

    pub(super) fn would_be_rescored(&self) -> bool {
        self.head().is_running() && self.head().rules.rescores_each_round()
    }

    /// Whose hand a named card must come from, if it is neither free nor the fighter's own.
    fn other_hand(&self, slot: Slot, roll: Roll) -> Option<Slot> {
        let Roll::Card(card) = roll else {
            return None;
        };
        let holds = |&slot: &Slot| self.cell(slot).initiative.card() == Some(card);
        let must_trade = !holds(&slot) && !self.is_free(card);
        (0..self.head().fighters).find(|slot| must_trade && holds(slot))
    }

    /// Rule 9.5.
    fn trade(&mut self, slot: Slot, other: Slot, host: &mut AnyHost<'_>) {
        let card_of = |slot| self.cell(slot).initiative.card();
        let swapped: [(Slot, Option<Card>); 2] = [(slot, card_of(other)), (other, card_of(slot))];
        for (slot, card) in swapped {
            let mut initiative = self.cell(slot).initiative;
            let card = card.or_else(|| self.deal(&initiative, host));
            initiative.set_card(card);
            initiative.set_stands(false);
            self.rerank(self.party_of(slot), initiative, host);
        }
        let is_own = |place| self.place(place).role.is_own();
        let at_home = |&slot: &Slot| self.cell(slot).turn.link.place().is_some_and(is_own);
        let members = self.members(&self.party_of(other));
        let other = members.iter().copied().find(at_home).unwrap_or(other);
        self.report_party(slot, host);
        self.follow_score(slot, When::Now, None);
        // Whoever the first move overtakes stands down, even if the second puts it back.
        let was_up = self.head().play.up() > 0;
        self.stand_down_beyond(self.head_span());
        self.report_party(other, host);
        self.follow_score(other, When::Now, None);
        if was_up {
            self.seek(host);
        }
        self.conclude(host);
    }

    /// Reports the new score of a fighter's party, applies it to this round if asked, and plays on.
    pub(super) fn announce(
        &mut self,
        slot: Slot,
        when: When,
        beside: Option<(Slot, Side)>,
        host: &mut AnyHost<'_>,
    ) {
        self.report_party(slot, host);
        self.follow_score(slot, when, beside);
        self.conclude(host);
    }
}
