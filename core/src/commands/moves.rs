use crate::error::require;
use crate::host::AnyHost;
use crate::state::{Side, Slot};
use crate::storage::Storage;
use crate::{FightIn, FighterId, Host, Points, Refusal, When};

/// # Moving
impl<S: Storage> FightIn<S> {
    /// Gives a fighter the score and tie-breaker of `other`, and puts it directly ahead for good.
    pub fn move_ahead(
        &mut self,
        id: FighterId,
        other: FighterId,
        when: When,
        host: &mut impl Host,
    ) -> Result<(), Refusal> {
        self.move_beside(id, other, Side::Ahead, when, &mut AnyHost(host))
    }

    /// Gives a fighter the score and tie-breaker of `other`, and puts it directly behind for good.
    pub fn move_behind(
        &mut self,
        id: FighterId,
        other: FighterId,
        when: When,
        host: &mut impl Host,
    ) -> Result<(), Refusal> {
        self.move_beside(id, other, Side::Behind, when, &mut AnyHost(host))
    }

    /// Whether [`move_ahead`](Self::move_ahead) and [`move_behind`](Self::move_behind) would be
    /// accepted.
    pub fn may_move(&self, id: FighterId, other: FighterId) -> Result<(), Refusal> {
        self.movable(id, other).map(drop)
    }

    fn movable(&self, id: FighterId, other: FighterId) -> Result<(Slot, Slot), Refusal> {
        self.ensure_rounds()?;
        let (slot, other) = (self.named(id)?, self.named(other)?);
        let are_apart = !self.cell(slot).same_party(self.cell(other));
        require(are_apart, Refusal::BesideItself).map(|()| (slot, other))
    }

    fn move_beside(
        &mut self,
        id: FighterId,
        other: FighterId,
        side: Side,
        when: When,
        host: &mut AnyHost<'_>,
    ) -> Result<(), Refusal> {
        let (slot, other) = self.movable(id, other)?;
        let (mut moved, target) = (self.cell(slot).initiative, self.cell(other).initiative);
        self.discard(moved.card());
        moved.copy_score(&target, self.settings());
        moved.set_tiebreak(Points(target.tiebreak));
        moved.set_stands(self.would_be_rescored());
        moved.stand_beside(&target, side);
        let party = self.shift_party_last(self.party_of(slot));
        self.share(&party, moved);
        let beside = self.party_of(other);
        let to = match side {
            Side::Ahead => beside.start,
            _ => beside.end,
        };
        self.shift_party(party, to);
        self.announce(slot, when, Some((other, side)), host);
        Ok(())
    }
}
