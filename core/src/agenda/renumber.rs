//! Following the fighters to their new slots. It goes by cell and not by link, which is faster, and
//! does no harm to a place or a turn that is not in use.

use super::{Place, PlaceId};
use crate::FightIn;
use crate::state::{Renumbering, TurnRecord};
use crate::storage::Storage;

impl Renumbering<'_> {
    #[inline(always)]
    fn rename_place(self, id: &mut Option<PlaceId>) {
        self.rename(id.as_mut().map(|id| &mut id.0));
    }

    #[inline(always)]
    fn apply_to_place(self, place: &mut Place) {
        place.measure.lender = self.slot(place.measure.lender);
        self.rename(place.turn.as_mut().map(|id| &mut id.0));
        self.rename_place(&mut place.previous);
        self.rename_place(&mut place.next);
    }

    #[inline(always)]
    fn apply_to_turn(self, turn: &mut TurnRecord) {
        turn.owner = self.slot(turn.owner);
        self.rename_place(&mut turn.link.0);
    }
}

impl<S: Storage> FightIn<S> {
    /// Renames the fighters throughout the agenda, before their cells move.
    pub(crate) fn renumber_agenda(&mut self) {
        if self.first_place().is_none() {
            return;
        }
        let (cells, ranking, new) = self.split_for_renumbering();
        for cell in &mut cells[..ranking.len()] {
            new.apply_to_place(&mut cell.place);
            new.apply_to_turn(&mut cell.turn);
        }
        let mut agenda = self.head().agenda;
        for id in (0..agenda.used).map(PlaceId::spare) {
            let mut place = *self.place(id);
            self.renumbering().apply_to_place(&mut place);
            *self.place_mut(id) = place;
        }
        for id in self.head().turns.ever_used() {
            let mut turn = *self.turn(id);
            self.renumbering().apply_to_turn(&mut turn);
            *self.turn_mut(id) = turn;
        }
        self.renumbering().rename_place(&mut agenda.head);
        self.renumbering().rename_place(&mut agenda.tail);
        self.head_mut().agenda = agenda;
    }
}
