//! The C ABI of Turnwise. `include/turnwise.h` is its manual, and is generated from `api`.
//!
//! The other modules are what the exported functions share: the host's `block` and its `layout`,
//! the event `queue`, the `host` that the core reports to, the kinds of `calls`, and checks on
//! `pointers` and `codes`.

// Tests and debug builds unwind, which needs `std`.
#![cfg_attr(panic = "abort", no_std)]

#[deny(unsafe_op_in_unsafe_fn)]
#[allow(
    clippy::missing_safety_doc,
    clippy::undocumented_unsafe_blocks,
    reason = "every pointer comes under the one contract at the top of the header"
)]
mod api;
mod block;
mod calls;
mod codes;
mod host;
mod layout;
mod messages;
mod pointers;
mod queue;
#[cfg(panic = "abort")]
mod runtime;
#[cfg(test)]
mod tests;

pub use api::*;
