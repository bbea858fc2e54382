//! The C ABI of Turnwise. `include/turnwise.h` is its manual, and is generated from `api`.
//!
//! The other modules are what the exported functions share: the host's `block` and its `layout`,
//! the event `queue`, the `host` that the core reports to, and checks on `pointers` and `codes`.

// Tests and debug builds unwind, which needs `std`.
#![cfg_attr(panic = "abort", no_std)]

#[allow(
    unsafe_op_in_unsafe_fn,
    clippy::missing_safety_doc,
    reason = "every function has the one contract at the top of the header, and only passes it on"
)]
mod api;
mod block;
mod codes;
mod host;
mod layout;
mod pointers;
mod queue;
#[cfg(panic = "abort")]
mod runtime;
#[cfg(test)]
mod tests;

pub use api::*;
