//! Fuzzes sequences of C calls. `cargo test` plays the same driver on seeded input.

#![no_main]

#[path = "../src/tests/calls/mod.rs"]
mod calls;

use turnwise::*;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    calls::play(bytes);
});
