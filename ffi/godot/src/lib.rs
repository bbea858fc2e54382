//! Turnwise as a Godot 4 add-on. This crate only registers classes and converts `Variant`s; all
//! that needs no engine is in `plain/`.
//!
//! Doc comments on classes and their members are the editor's class reference.

mod fight;
mod records;
mod rules;
mod turnwise;
mod variants;

#[cfg(test)]
mod class_docs;

use godot::prelude::*;
use turnwise_godot_plain::{Failure, constants::OK};

struct Extension;

// SAFETY: this opts in to godot-rust's safety model, and overrides nothing.
#[gdextension(entry_symbol = turnwise_godot_init)]
unsafe impl ExtensionLibrary for Extension {}

/// Prints a failure, as the engine's own classes do, since scripts often ignore what is returned.
fn reported<T>(call: &str, result: Result<T, Failure>) -> Result<T, Failure> {
    result.inspect_err(|failure| godot_error!("Turnwise: {call}: {}", failure.message))
}

fn status(result: Result<(), Failure>) -> i64 {
    result.map_or_else(|failure| failure.status, |()| OK)
}
