//! The C ABI of Turnwise.
