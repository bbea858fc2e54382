//! Where each fighter stands in a round, as far as the scores can tell.

use super::ledger::{Account, Label};
use super::view::{Key, NO_CARD};
use super::{Command, Judge};
use std::cmp::Ordering;
use turnwise_core::{FighterId, GroupId, Pick, Resort, Scoring, Sides, Ties, TurnState, When};

const START: Key = (i64::MIN, 0);
const APART: Key = (NO_CARD + 1, 0);
pub const WAITERS: Key = (NO_CARD + 2, 0);

/// What a place is measured by (rule 3.4).
#[derive(Clone, Copy, Hash)]
pub struct Place {
    /// The score that it had when it was set, if that is known.
    pub key: Option<Key>,
    /// Whose score that was.
    pub owner: Label,
    group: Option<GroupId>,
    /// Whether it is that fighter's very place, or a cut-in ahead of it, or a wait behind it.
    side: Ordering,
}

impl Place {
    fn new(key: Option<Key>, owner: FighterId, group: Option<GroupId>) -> Self {
        let (owner, side) = (Label(owner), Ordering::Equal);
        Self {
            key,
            owner,
            group,
            side,
        }
    }

    fn beside(self, side: Ordering) -> Self {
        let side = self.side.then(side);
        Self { side, ..self }
    }

    pub fn unknown(self) -> Self {
        Self { key: None, ..self }
    }
}

impl Judge<'_> {
    /// Under a pick without sides, the scores stay where they are and the fighters move (rule
    /// 18.3).
    pub(super) fn own_place(&self, it: &Account) -> Place {
        let swaps = self.rules.pick() != Pick::Off && self.rules.sides() == Sides::Off;
        let known = it.is_plain() && !swaps && !self.speed_ran_out(it.id.0);
        Place::new(self.after.key(it.id.0).filter(|_| known), it.id.0, it.group)
    }

    /// Whether `a` measures as ahead of `b`, if that can be told.
    pub(super) fn is_ahead(&self, a: Option<Place>, b: Option<Place>) -> Option<bool> {
        let (a, b) = (a?, b?);
        if a.key? != b.key? {
            Some(a.key < b.key)
        } else if self.ledger.rescored
            || self.rules.ties() == Ties::Alternate
            || a.key == Some(WAITERS)
        {
            None
        } else if a.owner == b.owner || a.group.is_some() && a.group == b.group {
            Some(a.side < b.side)
        } else {
            Some(self.after.rank(a.owner.0)? < self.after.rank(b.owner.0)?)
        }
    }

    /// As a round starts. Its places are set when the command is over, and the scores are known.
    pub(super) fn clear_places(&mut self) {
        let (ledger, cards) = (&mut *self.ledger, self.rules.scoring() == Scoring::Cards);
        ledger.front = Some(Place::new(Some(START), 0, None));
        ledger.unsorted = self.rules.sides() != Sides::Off || self.rules.pick() != Pick::Off;
        ledger.rescored = false;
        for it in &mut ledger.accounts {
            it.away = cards && (it.holding || it.group.is_none() && !it.is_living());
        }
        self.passed.clear();
    }

    /// Rules 2.5 and 9.4.
    pub(super) fn set_places(&mut self) {
        for index in 0..self.ledger.accounts.len() {
            let own = self.own_place(&self.ledger.accounts[index]);
            let it = &mut self.ledger.accounts[index];
            it.away &=
                it.group.is_some() || self.after.key(it.id.0).is_some_and(|key| key.0 != NO_CARD);
            let apart = Place::new(Some(APART), it.id.0, None);
            it.at = Some(if it.away && own.key.is_some() {
                apart
            } else {
                own
            });
            it.home = it.group.map(|_| own);
        }
    }

    /// Gives up on saying where a fighter stands, for the rest of the round.
    pub(super) fn lose_track_of(&mut self, id: FighterId) {
        self.ledger.update(id, |it| it.at = None);
        (self.ledger.unsorted, self.ledger.rescored) = (self.ledger.in_round, self.ledger.in_round);
        self.movers.push(id);
    }

    /// Notes where the command sends fighters.
    pub(super) fn move_places(&mut self) {
        let at = |id| self.ledger.get(id).and_then(|it| it.at);
        let (id, to) = match *self.command {
            Command::Wait(id) | Command::Hold(id) => {
                (id, Some(Place::new(Some(WAITERS), id, None)))
            }
            Command::WaitBehind(id, other) => {
                (id, at(other).map(|it| it.beside(Ordering::Greater)))
            }
            Command::Resume(id) => (id, self.ledger.front.map(|it| it.beside(Ordering::Less))),
            Command::Roll(..) if self.rules.scoring() == Scoring::Cards => {
                return self.rescore_places(When::Now);
            }
            Command::AddEffect(_) if !self.hastened.is_empty() => {
                return self.rescore_places(When::NextRound);
            }
            Command::SetSpeed(.., when)
            | Command::Roll(.., when)
            | Command::Assign(.., when)
            | Command::MoveAhead(.., when)
            | Command::MoveBehind(.., when) => return self.rescore_places(when),
            _ => return,
        };
        self.ledger.update(id, |it| {
            (it.at, it.away) = (to.filter(|_| it.is_plain()), true)
        });
        self.movers.push(id);
    }

    pub(super) fn is_live(&self) -> bool {
        self.rules.resort() == Resort::Live
    }

    /// Rules 5.2 and 17.2.
    fn rescore_places(&mut self, when: When) {
        if !self.ledger.in_round || self.under_gauge() {
            return;
        }
        self.ledger.rescored = true;
        if when != When::Now && !self.is_live() {
            return;
        }
        let by_score = !matches!(
            self.command,
            Command::MoveAhead(..) | Command::MoveBehind(..)
        );
        for index in 0..self.ledger.accounts.len() {
            let mut it = self.ledger.accounts[index];
            let in_place = !it.away && it.turn == TurnState::Unopened && it.owed.most > 0;
            if !self.was_scored(it.id.0) || !in_place && it.group.is_none() && it.is_plain() {
                continue;
            }
            let place = self.own_place(&it);
            let place = Some(if by_score && it.group.is_none() {
                place
            } else {
                place.unknown()
            });
            self.note_placing(place);
            it.home = it.home.and(place);
            if in_place {
                it.at = place;
                self.movers.push(it.id.0);
            }
            self.ledger.accounts[index] = it;
        }
    }

    /// A place that is set in mid-round goes behind the active turns, whatever its score.
    pub(super) fn note_placing(&mut self, place: Option<Place>) {
        let active = self.ledger.accounts.iter();
        let mut active = active.filter(|it| it.turn == TurnState::Active);
        let in_order = active.all(|it| self.is_ahead(place, it.at) == Some(false));
        self.ledger.unsorted |= !in_order || place.is_none_or(|it| it.key.is_none());
    }

    pub(super) fn speed_effect_ended(&mut self, id: FighterId) {
        self.hastened.push(id);
        self.ledger.rescored = self.ledger.in_round;
        if self.is_live() {
            self.lose_track_of(id);
        }
    }

    /// Whether its score may have changed once more since the command set its place.
    pub(super) fn speed_ran_out(&self, id: FighterId) -> bool {
        let mut hastes = self.clocks.hastes.iter().filter(|it| it.1 == id);
        hastes.any(|it| self.after.fight.effect(it.0).is_none())
    }
}
