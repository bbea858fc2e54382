//! Any bytes, read, parsed and played as a script. `docs/scripts.md` has the command.

#![no_main]

#[path = "../../tests/scripts/invariants.rs"]
mod invariants;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| invariants::hold_for(bytes));
