//! The model checker.

use std::process::ExitCode;

/// The flags of `turnwise check`.
#[derive(clap::Args, Debug)]
pub struct CheckArgs {}

/// The flags of `turnwise explore`.
#[derive(clap::Args, Debug)]
pub struct ExploreArgs {}

/// Runs `turnwise check`.
pub fn check(_: &CheckArgs) -> ExitCode {
    ExitCode::FAILURE
}

/// Runs `turnwise explore`.
pub fn explore(_: &ExploreArgs) -> ExitCode {
    ExitCode::FAILURE
}
