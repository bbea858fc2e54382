//! The one door for chance: a number below `n`.

use crate::Host;
use rand_core::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro128PlusPlus;

/// The engine's ranges reject fewer than one word in 20,000, so a working generator never gets
/// this far. The bound is for one that is stuck.
const MAX_TRIES: usize = 16;

/// The state of xoshiro128++, as bytes so that a fight stays `Copy`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Generator(pub(crate) [u8; 16]);

impl Generator {
    pub(crate) fn seeded(seed: u64) -> Self {
        Self(Xoshiro128PlusPlus::seed_from_u64(seed).state())
    }

    /// A number below `n`, from the host if it supplies chance. A choice of one draws nothing.
    pub(crate) fn below(&mut self, n: u32, host: &mut impl Host) -> u32 {
        if n < 2 {
            return 0;
        }
        if let Some(answer) = host.below(n) {
            return answer.min(n - 1);
        }
        let mut rng = Xoshiro128PlusPlus::from_seed(self.0);
        let answer = below(&mut rng, n);
        self.0 = rng.state();
        answer
    }
}

/// Lemire's unbiased reduction. `rand`'s own range sampling may change between releases.
pub(crate) fn below(rng: &mut (impl Rng + ?Sized), n: u32) -> u32 {
    let surplus = n.wrapping_neg().checked_rem(n).unwrap_or(0);
    let mut product = 0;
    for _ in 0..MAX_TRIES {
        product = u64::from(rng.next_u32()) * u64::from(n);
        if product as u32 >= surplus {
            break;
        }
    }
    (product >> 32) as u32
}
