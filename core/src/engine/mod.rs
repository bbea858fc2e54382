//! The mechanisms that commands share.
//!
//! A fight keeps two orders. The *ranking* always follows the current scores, and is what the next
//! round will be. The *queue* is this round: a copy of the ranking as the round started, plus the
//! entries of those who have moved since.

mod clocks;
mod deck;
mod placing;
mod play;
mod queue;
mod ranking;
mod roster;
mod rounds;
mod scoring;
mod usual_turn;

pub(crate) use queue::Entry;
pub(crate) use roster::SlotSet;

/// Marks a branch that the usual turn does not take, so that the usual one compiles straight.
#[cold]
#[inline(always)]
pub(crate) fn unusual() {}
