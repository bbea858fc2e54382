//! Tests of the core through its public API; `docs/testing.md` describes them.
//!
//! The suites are modules of this one crate, and use one type of fight and one type of host
//! wherever they can, because each further pair compiles the whole core again. The public items
//! serve the fuzz target and the tests against the specification.

mod checks;
mod dice;
mod director;
mod settings;
mod table;

#[cfg(test)]
mod forge;
#[cfg(test)]
mod suites;

pub use checks::{load_and_play, seal};
pub use dice::Dice;
pub use director::Director;
pub use settings::random_setup;

use turnwise_core::storage::{Cells, EffectCell, FighterCell, OrderCell, TurnCell};
use turnwise_core::{CommandIn, FightIn, FighterId};

/// A command that owns its list of fighters.
pub type Command = CommandIn<Vec<FighterId>>;

/// A fight of any capacity.
pub type HeapFight =
    FightIn<Cells<Vec<FighterCell>, Vec<OrderCell>, Vec<EffectCell>, Vec<TurnCell>>>;
