//! Everything that C sees. Each module is a section of the header, in this order, and its
//! documentation is written for a C programmer. `generated` has the statuses, events and enums.

use crate::calls::{Handle, command, handle, may, query, with_block};
use crate::pointers::{Growable, array, check, check_array, check_buffer, is_usable, list, out};

macro_rules! sections {
    ($($name:ident)*) => {$(pub use $name::*;)*};
}

mod basics;

mod statuses;

mod cards;

mod rules;

mod fight;

mod roster;

mod turns;

mod extra_turns;

mod gauge;

mod scores;

mod effects;

mod events;

mod queries;

mod fighters;

mod hooks;

mod saves;

#[rustfmt::skip]
mod generated;
pub use generated::*;

sections!(basics statuses cards rules fight roster turns extra_turns gauge scores effects);
sections!(events queries fighters hooks saves);
