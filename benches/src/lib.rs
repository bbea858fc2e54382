//! Benchmarks of Turnwise.
