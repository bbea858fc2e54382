//! A shortcut for the usual turn, in which one lone fighter follows another and nothing else happens.
//!
//! It decides nothing: it makes the calls that `play_on` would, without the search. It is opt-in, as
//! it names the settings and the turns that it is for.

use crate::agenda::PlaceId;
use crate::state::{Progress, Slot, TurnId};
use crate::storage::Storage;
use crate::{EndReason, FightIn, FighterId, Host, Rules, Ties, TurnKind};

impl Rules {
    /// Whether play goes from each place straight to the next, and nothing but a command moves one.
    /// A setting that is not named here must have its default.
    pub(crate) fn are_plain(&self) -> bool {
        let named = Self {
            seed: self.seed,
            deck: self.deck,
            roll_min: self.roll_min,
            roll_range: self.roll_range,
            max_rounds: self.max_rounds,
            max_turns: self.max_turns,
            score_min: self.score_min,
            score_max: self.score_max,
            reroll: self.reroll,
            scoring: self.scoring,
            first: self.first,
            ties: self.ties,
            strictness: self.strictness,
            start: self.start,
            ending: self.ending,
            ..Self::default()
        };
        *self == named && matches!(self.ties, Ties::Fixed | Ties::RollOff)
    }
}

impl<S: Storage> FightIn<S> {
    /// Does what [`end_turn`](Self::end_turn) would if this is the usual turn, and says whether it
    /// was. It reports at most three events, and asks the host nothing.
    #[doc(hidden)]
    #[inline(always)]
    pub fn end_usual_turn(&mut self, id: FighterId, host: &mut impl Host) -> bool {
        let Some(ending) = self.usual_ending(id) else {
            return false;
        };
        let Some(coming) = self.usual_coming(self.cell(ending).place.next()) else {
            return false;
        };
        self.as_plain().leave_head(ending, host);
        self.as_plain().bring_up_alone(coming, host);
        self.fetch_ahead_of(coming);
        self.debug_assert_invariant();
        true
    }

    /// [`end_usual_turn`](Self::end_usual_turn), for the last of a round. It reports two more events.
    #[doc(hidden)]
    #[inline(always)]
    pub fn end_usual_round(&mut self, id: FighterId, host: &mut impl Host) -> bool {
        let is_last = |&slot: &Slot| self.cell(slot).place.next().is_none();
        let Some(ending) = self.usual_ending(id).filter(is_last) else {
            return false;
        };
        let Some(opener) = self.usual_opener() else {
            return false;
        };
        self.as_plain().leave_head(ending, host);
        self.as_plain().next_round(host);
        self.as_plain().bring_up_alone(opener, host);
        self.debug_assert_invariant();
        true
    }

    #[inline(always)]
    fn leave_head(&mut self, slot: Slot, host: &mut impl Host) {
        self.close_turn(TurnId::first_of(slot), EndReason::Finished, host);
        self.take_head(PlaceId::own(slot), TurnId::first_of(slot));
    }

    #[inline(always)]
    fn usual_ending(&self, id: FighterId) -> Option<Slot> {
        if !self.head().has_plain_rules {
            return None;
        }
        let slot = self.plain_fighter_at(self.head().play.first_up()?, Progress::Active)?;
        (self.id(slot) == id).then_some(slot)
    }

    #[inline(always)]
    fn usual_coming(&self, place: Option<PlaceId>) -> Option<Slot> {
        let slot = self.plain_fighter_at(place?, Progress::Pending)?;
        let cell = self.cell(slot);
        let has_no_open_turn = self.turn_capacity() == 0 || cell.allowance.open.is_none();
        (cell.is_owed(TurnKind::Ordinary) && has_no_open_turn).then_some(slot)
    }

    /// Who opens the next round, if there is one, it is this one again, and no clock runs first.
    #[inline(always)]
    fn usual_opener(&self) -> Option<Slot> {
        let slot = *self.reusable_order().first()?;
        let is_plain = !self.is_last_round()
            && !self.has_round_clocks()
            && self.cell(slot).has_no_group_or_clocks()
            && self.cell(slot).is_owed(TurnKind::Ordinary);
        is_plain.then_some(slot)
    }

    /// Whose own place this is, if it has its first turn there, and no group and no clocks.
    #[inline(always)]
    fn plain_fighter_at(&self, place: PlaceId, progress: Progress) -> Option<Slot> {
        let slot = self.resident(place)?;
        let cell = self.cell(slot);
        let is_plain = cell.turn.progress == progress
            && cell.turn.link.place() == Some(place)
            && cell.has_no_group_or_clocks();
        is_plain.then_some(slot)
    }
}
