//! Changing a speed or a tie-breaker, by a command or by an effect (rule 15.8).

use crate::host::AnyHost;
use crate::state::{Initiative, Slot};
use crate::storage::Storage;
use crate::{FightIn, Points, When};

impl<S: Storage> FightIn<S> {
    /// A speed with what the fighter's effects add.
    pub(crate) fn speed_with_effects(&self, slot: Slot, base: i32) -> Points {
        let added: i64 = self.borne_by(slot).map(|it| i64::from(it.speed)).sum();
        let least = match self.uses_gauge() {
            true => 1,
            false => -Points::INPUT_LIMIT,
        };
        let total = (i64::from(base) + added).min(Points::INPUT_LIMIT.into());
        Points(total.max(least.into()) as i32)
    }

    pub(crate) fn set_base_speed(&mut self, slot: Slot, base: i32, host: &mut AnyHost<'_>) {
        let mut initiative = self.cell(slot).initiative;
        initiative.base_speed = base;
        initiative.set_speed(self.speed_with_effects(slot, base));
        self.adjust(slot, initiative, host);
    }

    /// An effect that changes this fighter's speed has begun or ended.
    #[cold]
    pub(crate) fn refresh_speed(&mut self, slot: Slot, host: &mut AnyHost<'_>) {
        self.note_change();
        self.set_base_speed(slot, self.cell(slot).initiative.base_speed, host);
        self.follow_score(slot, When::NextRound, None);
    }

    /// Changes an initiative without scoring it again: a lot or a move lasts if the key does.
    pub(crate) fn adjust(&mut self, slot: Slot, initiative: Initiative, host: &mut AnyHost<'_>) {
        if self.uses_gauge() {
            return self.with_gauge_stopped(slot, |cell| cell.initiative = initiative);
        }
        let party = self.party_of(slot);
        if initiative.key(self.settings()) == self.key(slot) {
            self.share(&party, initiative);
        } else {
            self.rerank(party, initiative, host);
        }
    }
}
