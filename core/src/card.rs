//! The 54 playing cards.

use crate::Points;
use core::{fmt, str::FromStr};

const RANKS: [&str; 13] = [
    "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A",
];
const SUITS: [(Suit, &str); 4] = [
    (Suit::Clubs, "C"),
    (Suit::Diamonds, "D"),
    (Suit::Hearts, "H"),
    (Suit::Spades, "S"),
];

/// A suit, from lowest to highest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Suit {
    /// Written `C`.
    Clubs,
    /// Written `D`.
    Diamonds,
    /// Written `H`.
    Hearts,
    /// Written `S`.
    Spades,
}

/// A playing card. Cards order by rank, then suit, with the jokers above all.
///
/// A card is written rank then suit (`AS`, `10H`, `2C`), or `JR` and `JB` for the jokers.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card(pub(crate) u8);

impl Card {
    /// The second highest card.
    pub const BLACK_JOKER: Self = Self(52);
    /// The highest card.
    pub const RED_JOKER: Self = Self(53);

    /// The card of a rank from 2 to 14, where 11 is the jack and 14 the ace.
    pub const fn new(rank: u8, suit: Suit) -> Option<Self> {
        match rank {
            2..=14 => Some(Self((rank - 2) * 4 + suit as u8)),
            _ => None,
        }
    }

    /// The card with this [`index`](Self::index).
    pub const fn from_index(index: u8) -> Option<Self> {
        match index {
            0..=53 => Some(Self(index)),
            _ => None,
        }
    }

    /// The card's position from the lowest: 0 is `2C`, 51 is `AS` and 53 is `JR`.
    pub const fn index(self) -> u8 {
        self.0
    }

    /// 2 to 14, or 15 for a joker.
    pub const fn rank(self) -> u8 {
        self.0 / 4 + 2
    }

    /// The suit; a joker has none.
    pub fn suit(self) -> Option<Suit> {
        (!self.is_joker()).then(|| SUITS[usize::from(self.0 % 4)].0)
    }

    /// Whether this is either joker.
    pub const fn is_joker(self) -> bool {
        self.0 >= Self::BLACK_JOKER.0
    }

    /// How the card compares with an assigned score: its rank, plus a tenth for each suit above
    /// clubs. `2C` is 2, `AS` is 14.3, `JB` is 15 and `JR` is 15.1.
    pub const fn points(self) -> Points {
        Points(self.rank() as i32 * Points::ONE + (self.0 % 4) as i32 * 100)
    }

    fn spelling(self) -> (&'static str, &'static str) {
        match self {
            Self::BLACK_JOKER => ("J", "B"),
            Self::RED_JOKER => ("J", "R"),
            Self(index) => (
                RANKS[usize::from(index / 4)],
                SUITS[usize::from(index % 4)].1,
            ),
        }
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (rank, suit) = self.spelling();
        f.write_str(rank)?;
        f.write_str(suit)
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Card {
    type Err = ParseCardError;

    /// Reads a card's label, in either letter case.
    fn from_str(text: &str) -> Result<Self, ParseCardError> {
        let spells = |card: &Card| {
            let (rank, suit) = card.spelling();
            text.split_at_checked(rank.len())
                .is_some_and(|(r, s)| r.eq_ignore_ascii_case(rank) && s.eq_ignore_ascii_case(suit))
        };
        CardSet::FULL.iter().find(spells).ok_or(ParseCardError)
    }
}

/// The text is not a card's label.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ParseCardError;

impl fmt::Display for ParseCardError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a card is rank then suit, such as AS, 10H or 2C, or JR or JB for a joker")
    }
}

impl core::error::Error for ParseCardError {}

/// A set of cards, such as a deck or a pile.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct CardSet(pub(crate) u64);

impl CardSet {
    /// No cards.
    pub const EMPTY: Self = Self(0);
    /// All 54 cards.
    pub const FULL: Self = Self((1 << 54) - 1);

    /// The set with these [`bits`](Self::bits), if each names a card.
    pub const fn from_bits(bits: u64) -> Option<Self> {
        if bits <= Self::FULL.0 {
            Some(Self(bits))
        } else {
            None
        }
    }

    /// One bit for each card, at its [`Card::index`].
    pub const fn bits(self) -> u64 {
        self.0
    }

    /// This set and `card`.
    #[must_use]
    pub const fn with(self, card: Card) -> Self {
        Self(self.0 | 1 << card.0)
    }

    /// This set less `card`.
    #[must_use]
    pub const fn without(self, card: Card) -> Self {
        Self(self.0 & !(1 << card.0))
    }

    /// Whether `card` is in the set.
    pub const fn contains(self, card: Card) -> bool {
        self.0 >> card.0 & 1 == 1
    }

    /// How many cards the set holds.
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether the set holds no card.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The cards, lowest first.
    pub fn iter(self) -> impl Iterator<Item = Card> {
        let mut rest = self;
        core::iter::from_fn(move || {
            let lowest = Card::from_index(rest.0.trailing_zeros() as u8)?;
            rest = rest.without(lowest);
            Some(lowest)
        })
    }

    pub(crate) const fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl FromIterator<Card> for CardSet {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        cards.into_iter().fold(Self::EMPTY, Self::with)
    }
}

impl fmt::Debug for CardSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
