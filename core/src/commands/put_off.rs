use super::turns::Actor;
use crate::agenda::{Measure, PlaceId};
use crate::error::require;
use crate::host::AnyHost;
use crate::state::{Key, Slot, TurnId, TurnRecord};
use crate::storage::Storage;
use crate::{FightIn, FighterId, Host, Refusal};

/// # Waiting and holding
impl<S: Storage> FightIn<S> {
    /// Pauses a turn until the end of the round. A turn may be put off once, and only if someone
    /// else is left to act after it.
    pub fn wait(&mut self, id: FighterId, host: &mut impl Host) -> Result<(), Refusal> {
        let host = &mut AnyHost(host);
        self.delay(self.waiter(id)?, None, false, host);
        Ok(())
    }

    /// Pauses a turn until directly after the place of `other`, who must be still to act and not
    /// ahead.
    pub fn wait_behind(
        &mut self,
        id: FighterId,
        other: FighterId,
        host: &mut impl Host,
    ) -> Result<(), Refusal> {
        let host = &mut AnyHost(host);
        let waiter = self.waiter(id)?;
        self.delay(
            waiter,
            Some(self.fighter_to_follow(waiter, other)?),
            false,
            host,
        );
        Ok(())
    }

    /// Waits, with the right to cut in by [`resume`](Self::resume).
    pub fn hold(&mut self, id: FighterId, host: &mut impl Host) -> Result<(), Refusal> {
        let host = &mut AnyHost(host);
        self.delay(self.waiter(id)?, None, true, host);
        Ok(())
    }

    /// Puts a holder ahead of whoever is up, and makes its turn active. The interrupted turn goes
    /// on afterwards.
    pub fn resume(&mut self, id: FighterId, host: &mut impl Host) -> Result<(), Refusal> {
        let (turn, host) = (self.held_turn(id)?, &mut AnyHost(host));
        self.send_aside(turn, self.lend(self.first_place()), self.first_place());
        self.seek(host);
        self.activate(turn, host);
        self.conclude(host);
        Ok(())
    }

    /// Whether [`wait`](Self::wait) and [`hold`](Self::hold) would be accepted.
    pub fn may_wait(&self, id: FighterId) -> Result<(), Refusal> {
        self.waiter(id).map(drop)
    }

    /// Whether [`wait_behind`](Self::wait_behind) would be accepted.
    pub fn may_wait_behind(&self, id: FighterId, other: FighterId) -> Result<(), Refusal> {
        self.fighter_to_follow(self.waiter(id)?, other).map(drop)
    }

    /// Whether [`resume`](Self::resume) would be accepted.
    pub fn may_resume(&self, id: FighterId) -> Result<(), Refusal> {
        self.held_turn(id).map(drop)
    }

    /// Rule 3.3.
    fn waiter(&self, id: FighterId) -> Result<Actor, Refusal> {
        self.ensure_rounds()?;
        let actor = self.actor(id)?;
        let record = self.turn(actor.turn);
        require(record.is_whole(), Refusal::QuietTurn)?;
        require(!record.put_off, Refusal::AlreadyPutOff)?;
        let is_anothers = |turn| self.turn(turn).owner != record.owner;
        let is_up_with_a_mate = self.is_up(actor.turn) && self.head().play.up() > 1;
        let has_follower = is_up_with_a_mate || self.turns_not_ahead_of(actor).any(is_anothers);
        require(has_follower, Refusal::NobodyToWaitFor).map(|()| actor)
    }

    /// Group mates share the place, so they count as coming after. One who is picked goes first.
    fn turns_not_ahead_of(&self, actor: Actor) -> impl Iterator<Item = TurnId> {
        let place = self
            .turn(actor.turn)
            .link
            .place()
            .filter(|_| actor.picks.is_none());
        let first = place.map(|id| self.span_at(id).first);
        self.owed_from(first.or(self.first_place()))
    }

    /// Rule 8.1.
    fn fighter_to_follow(&self, waiter: Actor, other: FighterId) -> Result<Slot, Refusal> {
        let other = self.named(other)?;
        require(other != self.turn(waiter.turn).owner, Refusal::BesideItself)?;
        require(self.is_owed(self.turn_meant(other)), Refusal::OtherNotToAct)?;
        let turn = self.turn_to_follow(waiter, other);
        turn.map(|_| other).ok_or(Refusal::OtherIsAhead)
    }

    fn turn_to_follow(&self, waiter: Actor, other: Slot) -> Option<TurnId> {
        self.turns_not_ahead_of(waiter)
            .find(|&turn| self.turn(turn).owner == other)
    }

    fn held_turn(&self, id: FighterId) -> Result<TurnId, Refusal> {
        self.ensure_rounds()?;
        let slot = self.player(id)?;
        let turn = self.turn_to_take(slot, TurnRecord::is_whole);
        self.ensure_owed(turn)?;
        require(self.cell(slot).holding(), Refusal::NotHolding)?;
        require(!self.is_skipped(turn), Refusal::LosesTurn).map(|()| turn)
    }

    /// The measure of the first place from `first` with a turn owed: only the owner of such a place
    /// is sure to stay on the roster for the whole round.
    fn lend(&self, first: Option<PlaceId>) -> Measure {
        let owed = self
            .places_from(first)
            .find(|&id| self.owed_at(id).is_some());
        owed.map(|id| self.measure(id)).unwrap_or_default()
    }

    fn delay(
        &mut self,
        waiter: Actor,
        behind: Option<Slot>,
        holding: bool,
        host: &mut AnyHost<'_>,
    ) {
        let turn = self.step_up(waiter, host);
        self.open_if_unopened(turn, host);
        // The pick or the start moment may have moved the other's places, even all of them ahead.
        let behind = behind.and_then(|other| {
            let following = self.turn_to_follow(Actor { turn, picks: None }, other);
            following.or_else(|| self.turns_of(other).find(|&it| self.is_owed(it)))
        });
        let (measure, before) = self.destination(turn, behind);
        self.send_aside(turn, measure, before);
        self.put_off(turn, holding, host);
        self.carry_on(host);
    }

    fn destination(&mut self, turn: TurnId, behind: Option<TurnId>) -> (Measure, Option<PlaceId>) {
        match behind.and_then(|other| self.turn(other).link.place()) {
            Some(place) => {
                let span = self.span_at(place);
                (self.lend(Some(span.first)), self.place_after(span.last))
            }
            None => {
                let measure = Measure::new(Key::END, self.turn(turn).owner);
                (measure, self.position_for_waiter(turn))
            }
        }
    }
}
