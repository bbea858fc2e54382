use crate::agenda::PlaceId;
use crate::engine::unusual;
use crate::error::require;
use crate::host::AnyHost;
use crate::state::{Known, NO_ID, Progress, Slot, TurnId};
use crate::storage::Storage;
use crate::{EndReason, FightIn, FighterId, Host, Refusal, Strictness};

/// A turn that its fighter may take now.
#[derive(Clone, Copy)]
pub(super) struct Actor {
    pub(super) turn: TurnId,
    /// The place at which it takes its team's go, if naming it is the host's pick.
    pub(super) picks: Option<PlaceId>,
}

/// # Turns
impl<S: Storage> FightIn<S> {
    /// Opens a turn, or resumes a paused one. It does nothing to an active turn.
    ///
    /// Send it with a fighter's first order under [`Start::OnOrder`](crate::Start::OnOrder), to take
    /// a turn early, or to pick who takes a go. Apply the effects that pulse, and then carry out the
    /// order only if the fighter still [`may_act`](Self::may_act).
    pub fn start_turn(&mut self, id: FighterId, host: &mut impl Host) -> Result<(), Refusal> {
        let host = &mut AnyHost(host);
        let turn = self.step_up(self.actor(id)?, host);
        self.activate(turn, host);
        self.carry_on(host);
        Ok(())
    }

    /// Ends a fighter's turn, opening it first if need be.
    #[inline(always)]
    pub fn end_turn(&mut self, id: FighterId, host: &mut impl Host) -> Result<(), Refusal> {
        match self.end_usual_turn(id, host) {
            true => Ok(()),
            false if self.head().has_plain_rules => self.end_round_or_unusual_turn(id, host),
            false => self.end_unusual_turn(id, host),
        }
    }

    /// Ends a turn unused, and carries a hold into the next round. There the fighter may
    /// [`resume`](Self::resume) before its place comes, as its one turn of that round.
    pub fn end_holding(&mut self, id: FighterId, host: &mut impl Host) -> Result<(), Refusal> {
        let host = &mut AnyHost(host);
        self.end_for(self.holder_to_be(id)?, EndReason::Held, host);
        Ok(())
    }

    /// Ends the turn of everyone who can act at this fighter's place.
    pub fn end_group(&mut self, id: FighterId, host: &mut impl Host) -> Result<(), Refusal> {
        let host = &mut AnyHost(host);
        let turn = self.step_up(self.actor(id)?, host);
        if let Some(place) = self.turn(turn).link.place() {
            self.for_places_in(self.span_at(place), |fight, place| {
                let is_meant = |&it: &TurnId| fight.turn_on_arrival(place) == Some(it);
                if let Some(turn) = fight
                    .turn_at(place)
                    .filter(is_meant)
                    .filter(|&it| fight.can_act(it))
                {
                    fight.open_if_unopened(turn, host);
                    fight.close_any_turn(turn, EndReason::Finished, host);
                }
            });
        }
        self.play_on(host);
        Ok(())
    }

    /// Whether a fighter may act: that is, whether [`start_turn`](Self::start_turn),
    /// [`end_turn`](Self::end_turn) and [`end_group`](Self::end_group) would be accepted.
    pub fn may_act(&self, id: FighterId) -> Result<(), Refusal> {
        self.actor(id).map(drop)
    }

    /// Whether [`end_holding`](Self::end_holding) would be accepted.
    pub fn may_end_holding(&self, id: FighterId) -> Result<(), Refusal> {
        self.holder_to_be(id).map(drop)
    }

    fn holder_to_be(&self, id: FighterId) -> Result<Actor, Refusal> {
        self.ensure_rounds()?;
        let actor = self.actor(id)?;
        require(!self.turn(actor.turn).is_granted(), Refusal::GrantedTurn).map(|()| actor)
    }

    #[inline(never)]
    fn end_round_or_unusual_turn(
        &mut self,
        id: FighterId,
        host: &mut impl Host,
    ) -> Result<(), Refusal> {
        match self.end_usual_round(id, host) {
            true => Ok(()),
            false => self.end_unusual_turn(id, host),
        }
    }

    /// [`end_turn`](Self::end_turn), without trying the shortcuts of the usual turn.
    #[doc(hidden)]
    #[inline(never)]
    pub fn end_unusual_turn(&mut self, id: FighterId, host: &mut impl Host) -> Result<(), Refusal> {
        match self.are_all_lone() {
            true => self.as_lone().end_any_turn(id, host),
            false => self.end_any_turn(id, &mut AnyHost(host)),
        }
    }

    #[inline]
    pub(crate) fn end_any_turn(
        &mut self,
        id: FighterId,
        host: &mut impl Host,
    ) -> Result<(), Refusal> {
        let actor = match self.first_actor(id) {
            Some(actor) => actor,
            None => {
                unusual();
                self.whole().actor(id)?
            }
        };
        self.end_for(actor, EndReason::Finished, host);
        Ok(())
    }

    /// What [`actor`](Self::actor) would give, if this is the first of those who are up.
    #[inline]
    fn first_actor(&self, id: FighterId) -> Option<Actor> {
        let place = self.head().play.first_up()?;
        let (turn, picks) = (
            self.turn_on_arrival(place)?,
            self.team_picking().map(|_| place),
        );
        (self.id_at(place) == id).then_some(Actor { turn, picks })
    }

    #[inline]
    fn end_for(&mut self, actor: Actor, reason: EndReason, host: &mut impl Host) {
        let turn = self.step_up(actor, host);
        self.open_if_unopened(turn, host);
        self.close_turn(turn, reason, host);
        self.pass_if_plainly_spent(turn);
        self.carry_on(host);
    }

    /// Rule 18.2: a fighter who is picked takes the go, and is then up.
    #[inline]
    pub(super) fn step_up(&mut self, actor: Actor, host: &mut impl Host) -> TurnId {
        if let Some(place) = actor.picks {
            let span = match self.knows(Known::Lone) {
                true => self.pick(place),
                false => self.pick_out_of_line(place),
            };
            self.bring_up(span, host);
        }
        actor.turn
    }

    /// Rule 7.1.
    #[inline(never)]
    pub(super) fn actor(&self, id: FighterId) -> Result<Actor, Refusal> {
        let slot = self.player(id)?;
        let picks = self.place_if_picked(slot);
        if let Some(turn) = picks.and_then(|place| self.turn_on_arrival(place)) {
            return Ok(Actor { turn, picks });
        }
        let turn = self.turn_meant(slot);
        if !self.is_up(turn) {
            self.ensure_owed(turn)?;
            require(!self.is_skipped(turn), Refusal::LosesTurn)?;
            require(self.may_go_early(turn), Refusal::NotTheirTurn)?;
        }
        Ok(Actor { turn, picks })
    }

    /// The slot of a living fighter, while turns can be taken.
    #[inline]
    pub(super) fn player(&self, id: FighterId) -> Result<Slot, Refusal> {
        self.ensure_running()?;
        require(self.paused_at().is_none(), Refusal::Paused)?;
        self.living(id)
    }

    pub(super) fn ensure_owed(&self, turn: TurnId) -> Result<(), Refusal> {
        match self.turn(turn).progress {
            _ if self.is_owed(turn) => Ok(()),
            _ if self.uses_gauge() => Err(Refusal::NotTheirTurn),
            Progress::Done => Err(Refusal::AlreadyActed),
            _ => Err(Refusal::SitsOut),
        }
    }

    fn may_go_early(&self, turn: TurnId) -> bool {
        match self.settings().strictness {
            Strictness::Strict => false,
            Strictness::Allies => {
                self.turn(turn).progress == Progress::Active || self.follows_allies(turn)
            }
            Strictness::Free => true,
        }
    }

    /// Whether every turn that is owed ahead of this one is of its team.
    fn follows_allies(&self, turn: TurnId) -> bool {
        let team_of = |turn| self.cell(self.turn(turn).owner).team;
        let team = team_of(turn);
        self.owed_from(self.first_place())
            .take_while(|&other| team != NO_ID && team_of(other) == team)
            .any(|other| other == turn)
    }
}
