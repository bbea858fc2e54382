//! Tests of the core through its public API; `docs/testing.md` describes them.
//!
//! The suites are modules of this one crate, and use one type of fight and one type of host
//! wherever they can, because mutation testing builds them a thousand times. The public items serve
//! the fuzz target.

mod checks;
mod command;
mod dice;
mod director;
mod table;
mod view;

#[cfg(test)]
mod forge;
#[cfg(test)]
mod reference;
#[cfg(test)]
mod suites;

pub use checks::{load_and_play, seal};

use turnwise_core::FightIn;
use turnwise_core::storage::{Cells, EffectCell, FighterCell, OrderCell};

type HeapFight = FightIn<Cells<Vec<FighterCell>, Vec<OrderCell>, Vec<EffectCell>>>;
