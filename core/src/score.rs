//! Scores, and the exact numbers that they are made of.

use crate::Card;
use core::fmt::{self, Write};

/// A speed, score or tie-breaker: a whole number of thousandths, so no float decides an order.
///
/// It displays without trailing zeros: `17`, `7.5`, `-0.025`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Points(pub(crate) i32);

impl Points {
    pub(crate) const ONE: i32 = 1000;
    /// The largest number that a host may give, in thousandths.
    pub(crate) const INPUT_LIMIT: i32 = 1_000_000_000;
    /// The largest score, in thousandths: the largest speed plus the largest roll.
    pub(crate) const SCORE_LIMIT: i32 = 1_100_000_000;

    /// Rounds to the nearest thousandth, halves away from zero (rule 2.3).
    #[inline(never)]
    pub(crate) fn from_input(value: f64) -> Option<Self> {
        let scaled = value * f64::from(Self::ONE);
        let in_range = scaled.abs() <= f64::from(Self::INPUT_LIMIT);
        in_range.then(|| Self((scaled + 0.5_f64.copysign(scaled)) as i32))
    }

    /// [`from_input`](Self::from_input), for a number that may not be less than `least` thousandths.
    pub(crate) fn at_least(least: i32, value: f64) -> Option<Self> {
        Self::from_input(value).filter(|points| points.0 >= least)
    }

    #[doc(hidden)]
    pub const fn from_thousandths(thousandths: i32) -> Self {
        Self(thousandths)
    }

    /// The exact value, in thousandths.
    pub const fn thousandths(self) -> i32 {
        self.0
    }

    /// The nearest float. Giving it back to the fight yields the same points.
    pub fn to_f64(self) -> f64 {
        f64::from(self.0) / f64::from(Self::ONE)
    }
}

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if self.0 < 0 { "-" } else { "" })?;
        write_thousandths(self.0.unsigned_abs().into(), f)
    }
}

fn write_thousandths(size: u64, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    // Digit by digit, since the formatting of numbers would add kilobytes to the C library.
    let (mut rest, mut unit) = (size, 1000);
    while rest / unit >= 10 {
        unit *= 10;
    }
    while unit >= 1000 || rest != 0 {
        f.write_str(if unit == 100 { "." } else { "" })?;
        f.write_char(char::from(b'0' + (rest / unit) as u8))?;
        (rest, unit) = (rest % unit, unit / 10);
    }
    Ok(())
}

/// The time on a fight's own clock, which runs only under a gauge. It is a whole number of
/// thousandths, and displays as [`Points`] do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Time(pub(crate) u64);

impl Time {
    /// The exact value, in thousandths: at most 10¹⁸.
    pub const fn thousandths(self) -> u64 {
        self.0
    }

    /// The value as a float, which keeps every thousandth up to 10¹².
    pub fn to_f64(self) -> f64 {
        self.0 as f64 / f64::from(Points::ONE)
    }
}

impl fmt::Display for Time {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_thousandths(self.0, f)
    }
}

/// What puts a fighter in its place. It displays as the score's label: `17`, `7.5`, `KS` or `-`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Score {
    /// Speed plus a roll, an assigned score, or how full a gauge is.
    Points(Points),
    /// A card.
    Card(Card),
    /// No card was dealt, so the fighter's place is last (rule 9.4).
    NoCard,
}

impl Score {
    /// The score as a number. A card counts as [`Card::points`].
    pub fn points(self) -> Option<Points> {
        match self {
            Self::Points(points) => Some(points),
            Self::Card(card) => Some(card.points()),
            Self::NoCard => None,
        }
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Points(points) => points.fmt(f),
            Self::Card(card) => card.fmt(f),
            Self::NoCard => f.write_str("-"),
        }
    }
}
