//! Rule 9.4: who is dealt no card, and where they stand.

use crate::state::{FighterCell, Source};
use crate::storage::Storage;
use crate::{FightIn, Fighter, Roll};

impl<S: Storage> FightIn<S> {
    /// Whether a round that starts now deals this fighter nothing.
    pub(crate) fn is_undealt(&self, cell: &FighterCell) -> bool {
        self.settings().uses_cards() && (cell.holding() || !cell.is_living())
    }

    /// Whether a newcomer is an ambusher, who is dealt nothing as it joins.
    pub(crate) fn joins_undealt(&self, fighter: &Fighter) -> bool {
        let is_ambusher = fighter.holding && !self.head().is_running();
        is_ambusher && self.settings().uses_cards() && fighter.roll == Roll::Random
    }

    /// Whether a round that starts now sets this fighter apart, behind everyone else. A party with
    /// no card is last as it is, and a group's fallen keep the group's place.
    pub(crate) fn starts_apart(&self, cell: &FighterCell) -> bool {
        self.is_undealt(cell)
            && match cell.is_grouped() {
                true => cell.holding(),
                false => cell.initiative.source != Source::NoCard,
            }
    }

    /// Whether a holder's card was dealt to the rest of its group, and is not its own.
    #[inline]
    pub(crate) fn is_dealt_out(&self, cell: &FighterCell) -> bool {
        let stayed = |other: &FighterCell| other.same_party(cell) && !other.apart();
        let dealt = cell.initiative.source == Source::Card && !cell.initiative.pinned();
        cell.apart() && dealt && self.roster().iter().any(stayed)
    }
}
