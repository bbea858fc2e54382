//! Whose turn is it? An initiative state machine for video games and tabletop trackers.
//!
//! A [`Fight`] is one plain value: no heap, no pointers, no clock. You send it commands, and it
//! either refuses one with a [`Refusal`] and changes nothing, or carries it out whole and reports
//! [`Event`]s. A copy is a snapshot.
//!
//! ```
//! use turnwise_core::{Fight, Fighter, Rules};
//!
//! let (knight, goblin) = (1, 2);
//! let mut events = Vec::new();
//! let mut fight = Fight::<8>::new(Rules::default().with_seed(7))?;
//! fight.join(Fighter::new(knight).team(0).speed(12), &mut events)?;
//! fight.join(Fighter::new(goblin).team(1).speed(3), &mut events)?;
//! fight.begin(&mut events)?;
//! assert!(fight.up().eq([knight]));
//! fight.fall(&[goblin], &mut events)?;
//! assert_eq!(fight.outcome().and_then(|outcome| outcome.winner), Some(0));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`FightIn`] lists every command and query. Numbers such as "rule 3.4" refer to the manual's
//! `docs/rules.md`.

#![no_std]
#![forbid(unsafe_code)]
#![warn(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

mod agenda;
mod card;
mod chance;
mod command;
mod commands;
mod describe;
mod effect;
mod effects;
mod engine;
mod error;
mod event;
mod fight;
mod fighter;
mod fighter_info;
mod forecast;
mod host;
mod invariant;
mod query;
mod rules;
mod save;
mod schedule;
mod score;
mod state;
pub mod storage;
mod turn;

pub use card::{Card, CardSet, ParseCardError, Suit};
pub use command::{Command, CommandIn};
pub use effect::{Effect, EffectInfo, Moment, SavingThrow, Until};
pub use error::{LoadError, Refusal, RulesError};
pub use event::{
    Boundary, EndReason, Event, EventKind, ExpiryReason, Outcome, OutcomeReason, Phase,
    ShuffleReason,
};
pub use fight::{Fight, FightIn, MAX_CAPACITY, MIN_CAPACITY, max_events, max_events_with_turns};
pub use fighter::{Assignment, Fighter, MAX_DRAWS, Roll, When};
pub use fighter_info::{FighterInfo, Standing, TurnState};
pub use forecast::{Forecast, Turn};
pub use host::{Host, ScoreAnswer, ScoreRequest, WithRng};
pub use query::Go;
pub use rules::{
    Advance, Ending, First, MAX_ROLL, MAX_ROUNDS, MAX_TURNS, Pick, Resort, Rules, Schedule,
    Scoring, Sides, Start, Strictness, Ties, Waiters,
};
pub use save::{SAVE_VERSION, SaveInfo, max_save_size, max_save_size_with_turns};
pub use score::{Points, Score, Time};
pub use turn::{Grant, Placement, TurnKind};

#[cfg(doctest)]
#[doc = include_str!(concat!("../", env!("CARGO_PKG_README")))]
struct Readme;

/// Names a fighter. The host picks it, and every value is allowed.
pub type FighterId = u64;

/// Names a team. The host picks it; `u32::MAX` is reserved.
pub type TeamId = u32;

/// Names a group of fighters who share one place. The host picks it; `u32::MAX` is reserved.
pub type GroupId = u32;

/// Names an effect. The host picks it, and every value is allowed.
pub type EffectTag = u64;
