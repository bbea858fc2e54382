//! The schedules. Each fills the agenda, and says which place is next. This file is all that the
//! rest of the engine asks of them.

mod gauge;
mod goes;
mod grants;
mod pick;
mod placing;
mod rounds;
mod sides;
mod ties;
mod waiters;

pub(crate) use gauge::{Gauge, Timeline};
pub(crate) use sides::Ring;

use crate::agenda::{PlaceId, Span};
use crate::engine::unusual;
use crate::host::AnyHost;
use crate::state::{Known, Progress, Slot};
use crate::storage::Storage;
use crate::{FightIn, Host, Ties, TurnKind};

/// What play comes to next.
pub(crate) enum Next {
    /// This place, which is at the head of the agenda.
    Place(Span),
    /// A go of this team, for which the host picks the fighter, and the first candidate's place.
    Pick(u32, PlaceId),
    RoundEnd,
    /// Nothing, until this tick.
    Tick(u64),
}

impl<S: Storage> FightIn<S> {
    #[inline]
    pub(crate) fn next_to_act(&mut self) -> Next {
        if self.uses_gauge() {
            return self.next_under_gauge();
        }
        let Some(head) = self.head_span() else {
            return Next::RoundEnd;
        };
        match self.is_go(head) {
            false => Next::Place(head),
            true if self.settings().gives_goes() => self.give_go(head),
            true => Next::Place(self.whole().alternate_tie(head)),
        }
    }

    /// A round has started.
    #[inline(always)]
    pub(crate) fn fill_agenda(&mut self, host: &mut impl Host) {
        if !self.reuse_places(|turn| turn.progress = Progress::Pending) {
            unusual();
            self.whole().lay_out_round(&mut AnyHost(host));
        } else if !self.knows(Known::Plain) && self.settings().chooses_places() {
            self.whole().offer_goes_again();
        }
    }

    /// A round is about to end.
    #[inline(always)]
    pub(crate) fn wind_up_round(&mut self, host: &mut impl Host) {
        if self.uses_gauge() {
            self.whole().keep_time_for_the_fallen(&mut AnyHost(host));
        }
    }

    /// A turn opens, or is skipped.
    #[inline(always)]
    pub(crate) fn on_turn_opened(&mut self, owner: Slot, kind: TurnKind) {
        if self.uses_gauge() {
            self.charge_for(owner, kind);
        }
    }

    /// A turn has ended, or been put off.
    #[inline(always)]
    pub(crate) fn on_turn_yielded(&mut self, owner: Slot, kind: TurnKind) {
        let alternates = !self.knows(Known::Plain) && self.settings().ties == Ties::Alternate;
        if alternates && kind != TurnKind::Quiet {
            self.head_mut().last_team = self.describe_team(owner);
        }
    }

    /// A turn has ended, or been skipped.
    #[inline(always)]
    pub(crate) fn on_turn_over(&mut self, owner: Slot, kind: TurnKind) {
        if self.uses_gauge() && kind == TurnKind::Ordinary {
            self.refill_after_turn(owner);
        }
    }
}
