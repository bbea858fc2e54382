//! Reading a fight. Queries change nothing, and still answer once it is over.

use crate::agenda::PlaceId;
use crate::effects::EffectCell;
use crate::engine::{SlotSet, Stage};
use crate::state::{Slot, optional_id};
use crate::storage::Storage;
use crate::{
    Boundary, CardSet, EffectInfo, EffectTag, FightIn, FighterId, FighterInfo, Outcome, Phase,
    Rules, TeamId, Time,
};
use core::cmp::Reverse;

/// A go for which the host is to pick a fighter (rule 18.2).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Go {
    /// Whose it is. It is `None` for those with no team, and when anyone may be picked.
    pub team: Option<TeamId>,
}

/// # Queries
impl<S: Storage> FightIn<S> {
    /// The settings, with the strictness as it is now.
    pub fn rules(&self) -> Rules {
        self.head().rules
    }

    /// How many fighters the roster can hold.
    #[inline(always)]
    pub fn capacity(&self) -> usize {
        self.storage.fighters().len()
    }

    /// How many effects can be in force.
    pub fn effect_capacity(&self) -> usize {
        self.storage.effects().len()
    }

    /// How many extra turns can be owed at once (rule 15.1).
    #[inline(always)]
    pub fn turn_capacity(&self) -> usize {
        self.storage.turns().len()
    }

    /// The phase.
    pub fn phase(&self) -> Phase {
        self.head().phase
    }

    /// The round; 0 before the first.
    pub fn round(&self) -> u32 {
        self.head().round
    }

    /// How the fight ended, once it has.
    pub fn outcome(&self) -> Option<Outcome> {
        let winner = optional_id(self.head().winner);
        self.head().ended.map(|reason| Outcome { winner, reason })
    }

    /// The boundary at which play waits for [`advance`](Self::advance), if it does.
    #[inline]
    pub fn paused_at(&self) -> Option<Boundary> {
        match self.head().play.stage() {
            Stage::Paused(boundary) => Some(boundary),
            _ => None,
        }
    }

    /// The go that is on offer, while the host is to pick one of those who are [`up`](Self::up).
    pub fn picking(&self) -> Option<Go> {
        let team = optional_id(self.team_picking()?);
        Some(Go { team })
    }

    /// The time that has passed under a gauge. Under rounds it is 0.
    pub fn time(&self) -> Time {
        self.clock()
    }

    /// Whose turn it is: one fighter, the members of a group who are still to act, or those who may
    /// be picked. It is empty exactly when the fight is paused or not running.
    #[inline(always)]
    pub fn up(&self) -> impl Iterator<Item = FighterId> {
        let (first, mut left) = (self.head().play.first_up(), self.head().play.up());
        let mut last = None;
        core::iter::from_fn(
            #[inline(always)]
            move || {
                let place = match last {
                    None => first?,
                    Some(_) if left == 1 => return None,
                    Some(last) => {
                        left = left.saturating_sub(1);
                        self.next_up(self.place_after(last), left)?
                    }
                };
                last = Some(place);
                Some(self.id_at(place))
            },
        )
    }

    /// Who is [`up`](Self::up), if it is plain at a glance that it is one fighter.
    #[doc(hidden)]
    #[inline(always)]
    pub fn only_one_up(&self) -> Option<FighterId> {
        let play = &self.head().play;
        let slot = self.resident(play.first_up()?)?;
        (play.up() == 1).then_some(self.id(slot))
    }

    /// The next place at which someone is up, when `left` turns that are up have yet to be found.
    #[inline(never)]
    pub(crate) fn next_up(&self, from: Option<PlaceId>, left: u16) -> Option<PlaceId> {
        if left == 0 {
            return self.next_candidate(from);
        }
        self.places_from(from)
            .find(|&id| self.turn_at(id).is_some_and(|turn| self.is_up(turn)))
    }

    fn next_candidate(&self, from: Option<PlaceId>) -> Option<PlaceId> {
        let team = self.team_picking()?;
        let mut candidates = self
            .places_from(from)
            .filter(|&id| self.is_candidate(team, id));
        candidates.find(|&id| self.place_if_picked(self.owner_at(id)) == Some(id))
    }

    /// Those still to act in this round, each once: whoever is up, and then as their places lie.
    /// Before the fight, it is round 1. Under a gauge, it is those who have earned a turn.
    ///
    /// For a turn bar, use the [`forecast`](Self::forecast), which has every turn in its order.
    pub fn order(&self) -> impl Iterator<Item = FighterId> {
        let planned = match self.head().phase {
            Phase::Before if !self.uses_gauge() => self.ranked(),
            _ => &[],
        };
        let lineup = move |apart: bool| {
            planned.iter().copied().filter(move |&slot| {
                self.is_owed(self.turn_meant(slot)) && self.starts_apart(self.cell(slot)) == apart
            })
        };
        let picking = self.team_picking().into_iter();
        let candidates = picking.flat_map(|team| self.candidates(team));
        let mut listed = SlotSet::new();
        lineup(false)
            .chain(lineup(true))
            .chain(candidates.map(|id| self.owner_at(id)))
            .chain(
                self.owed_from(self.first_place())
                    .map(|turn| self.turn(turn).owner),
            )
            .filter(move |&slot| listed.insert(slot))
            .map(|slot| self.id(slot))
    }

    /// The whole roster by current score, whoever has acted or fallen. Under a gauge, each entry
    /// costs a look at every fighter.
    pub fn ranking(&self) -> impl ExactSizeIterator<Item = FighterId> {
        let mut last = None;
        (0..self.ranked().len()).map(move |at| {
            last = match self.uses_gauge() {
                true => self.next_fullest(last),
                false => Some(self.ranked()[at]),
            };
            self.id(last.unwrap_or(0))
        })
    }

    fn next_fullest(&self, after: Option<Slot>) -> Option<Slot> {
        let order = |slot| {
            let cell = self.cell(slot);
            (
                Reverse((self.gauge_score(cell), cell.initiative.tiebreak)),
                slot,
            )
        };
        let (orders, after) = ((0..self.head().fighters).map(order), after.map(order));
        orders.filter(|&it| Some(it) > after).min().map(|it| it.1)
    }

    /// A fighter on the roster.
    #[inline]
    pub fn fighter(&self, id: FighterId) -> Option<FighterInfo> {
        self.find(id).map(|slot| self.describe(slot))
    }

    /// The whole roster, in joining order.
    pub fn fighters(&self) -> impl ExactSizeIterator<Item = FighterInfo> {
        (0..self.head().fighters).map(|slot| self.describe(slot))
    }

    /// An effect in force.
    pub fn effect(&self, tag: EffectTag) -> Option<EffectInfo> {
        let index = self.find_effect(tag)?;
        Some(self.describe_effect(self.effect_cell(index)))
    }

    /// The effects in force, oldest first.
    pub fn effects(&self) -> impl ExactSizeIterator<Item = EffectInfo> {
        let mut cells = self.effect_cells();
        let none = EffectCell::default();
        (0..self.effect_count()).map(move |_| self.describe_effect(cells.next().unwrap_or(&none)))
    }

    /// The cards that are still to be drawn.
    pub fn pile(&self) -> CardSet {
        self.head().pile
    }

    /// The cards that wait for the next shuffle.
    pub fn discards(&self) -> CardSet {
        self.head().discards
    }
}
