//! Fight scripts, the model checker and the turnwise command.

#[cfg(feature = "check")]
pub mod check;
