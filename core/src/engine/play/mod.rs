//! The hand-over: the one routine that moves play on.
//!
//! Only this module says who is up. Between commands, a running fight is paused, or awaits a pick,
//! or else those who can act at the head of the agenda are up and nobody else is. A command changes
//! the agenda as it likes, and [`play_on`](crate::FightIn::play_on) makes that true again.

mod outcome;
mod steps;
mod up;

pub(crate) use steps::Step;

use crate::Boundary;
use crate::agenda::{Measure, PlaceId};
use crate::state::Slot;

/// Whether a turn is up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Up(bool);

impl Up {
    #[inline]
    pub(crate) fn get(self) -> bool {
        self.0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Stage {
    /// The fight is not running.
    Idle,
    Up,
    /// The host is to pick one of this team (rule 18.2).
    Picking(u32),
    Paused(Boundary),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
// In this order, a compiler that widens the load of `up` does not take in a recent store.
#[repr(C)]
pub(crate) struct Play {
    stage: Stage,
    /// The last scored place that play has reached in this round (rules 14.2 and 15.2).
    mark: Measure,
    /// The first place at which someone is up, or may be picked.
    first_up: Option<PlaceId>,
    /// How many turns are up.
    up: u16,
}

impl Play {
    pub(crate) const IDLE: Self = Self {
        stage: Stage::Idle,
        up: 0,
        first_up: None,
        mark: Measure::NONE,
    };

    #[inline(always)]
    pub(crate) fn stage(&self) -> Stage {
        self.stage
    }

    #[inline(always)]
    pub(crate) fn up(&self) -> u16 {
        self.up
    }

    #[inline(always)]
    pub(crate) fn first_up(&self) -> Option<PlaceId> {
        self.first_up
    }

    pub(crate) fn mark(&self) -> Option<Measure> {
        Some(self.mark).filter(Measure::is_scored)
    }

    /// Less which cell holds the first who is up.
    pub(crate) fn essence(self) -> Self {
        Self {
            first_up: None,
            ..self
        }
    }

    pub(crate) fn rename_team(&mut self, rename: impl Fn(u32) -> u32) {
        if let Stage::Picking(team) = &mut self.stage {
            *team = rename(*team);
        }
    }

    pub(crate) fn set_lender(&mut self, lender: Slot) {
        self.mark.lender = lender;
    }
}
