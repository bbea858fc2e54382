//! What a place is, apart from the turn that it holds.

use crate::state::{Key, Slot};
use core::cmp::Reverse;

/// What a place is measured by when another is put among them (rule 3.4).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Measure {
    pub(crate) key: Key,
    /// Every place of one pass comes before those of the next (rule 15.5).
    pub(crate) pass: u16,
    /// Whose key it was: the owner of a scored place, or whom a waiter stands beside.
    pub(crate) lender: Slot,
}

impl Measure {
    /// A measure with no score, and nobody's.
    pub(crate) const NONE: Self = Self {
        key: Key::UNSCORED,
        pass: 0,
        lender: 0,
    };

    /// The measure of a first place with this key. Waiters come after every pass.
    pub(crate) fn new(key: Key, lender: Slot) -> Self {
        let pass = if key == Key::END { u16::MAX } else { 0 };
        Self { key, pass, lender }
    }

    /// The greater acts first.
    #[inline]
    pub(crate) fn precedence(&self) -> (Reverse<u16>, Key) {
        (Reverse(self.pass), self.key)
    }

    #[inline(always)]
    pub(crate) fn is_scored(&self) -> bool {
        self.key != Key::UNSCORED
    }

    pub(crate) fn is_a_waiters(&self) -> bool {
        self.key == Key::END
    }
}

/// How a place came to be on the agenda, and whether it is a *go*: one that the schedule has yet to
/// choose as play comes to it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Role(pub(crate) u16);

impl Role {
    /// A fighter's own place. A group's own places stand side by side, and are one.
    pub(crate) const OWN: Self = Self(0);
    /// A place that no score of its owner's put there: a grant's, a waiter's or a full gauge's.
    pub(crate) const ASIDE: Self = Self(0x7fff);
    const GO: u16 = 0x8000;

    /// Which of its owner's scored places it is, from 0.
    #[inline(always)]
    pub(crate) fn nth(self) -> Option<u16> {
        Some(self.0 & !Self::GO).filter(|&nth| nth != Self::ASIDE.0)
    }

    #[inline(always)]
    pub(crate) fn is_own(self) -> bool {
        self.nth() == Some(0)
    }

    #[inline(always)]
    pub(crate) fn is_go(self) -> bool {
        self.0 >= Self::GO
    }

    pub(crate) fn with_go(self, is_go: bool) -> Self {
        Self(self.0 & !Self::GO | if is_go { Self::GO } else { 0 })
    }
}
