//! `turnwise demo` and `turnwise play`: everything that meets the terminal.

mod demo;
mod narrate;
mod output;
mod play;
mod show;

pub use demo::demo;
pub use output::with_safe_quotes;
pub use play::play;
