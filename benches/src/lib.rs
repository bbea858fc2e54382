//! The workloads that the Criterion benchmarks and `benches/compare` both time.

mod case;
mod digest;
pub mod growth;
pub mod operations;
mod roster;

pub use case::Case;
pub use digest::Digest;
pub use roster::{Entrant, begun, roster};

/// The numbers of fighters that everything is timed at.
pub const SIZES: [usize; 4] = [8, 64, 640, 4096];

/// Calls a function that is generic over the number of fighters at each of [`SIZES`].
#[macro_export]
macro_rules! at_each_size {
    ($function:ident) => {
        [
            $function::<{ $crate::SIZES[0] }>(),
            $function::<{ $crate::SIZES[1] }>(),
            $function::<{ $crate::SIZES[2] }>(),
            $function::<{ $crate::SIZES[3] }>(),
        ]
    };
}
