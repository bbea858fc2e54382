//! The mechanisms that every schedule shares.

mod cardless;
mod deck;
mod fetch_ahead;
mod play;
mod ranking;
mod readiness;
mod roster;
mod scoring;
mod slot_set;
mod speed;
mod sweep;
mod turns;
mod usual_turn;

pub(crate) use play::{Play, Stage, Step, Up};
pub(crate) use slot_set::SlotSet;

/// Marks a branch that the usual turn does not take, so that the usual one compiles straight.
#[cold]
#[inline(always)]
pub(crate) fn unusual() {}
