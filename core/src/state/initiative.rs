use super::flags;
use crate::{Card, Points, Rules, Score};

/// What decides an order, as far as numbers do: the greater key acts first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Key {
    /// The score, negated when low scores act first.
    pub(crate) lead: i32,
    pub(crate) tiebreak: i32,
}

impl Key {
    /// The lead of those who were dealt no card.
    pub(crate) const NO_CARD: i32 = i32::MIN + 2;
    /// Those who stand apart from their own place in a card fight (rule 9.4).
    pub(crate) const APART: Self = Self::scoreless(i32::MIN + 1);
    /// The waiters at the end of the round.
    pub(crate) const END: Self = Self::scoreless(i32::MIN);

    /// A place with no score, which no score beats (rule 15.2).
    pub(crate) const UNSCORED: Self = Self::scoreless(i32::MAX);

    const fn scoreless(lead: i32) -> Self {
        Self { lead, tiebreak: 0 }
    }
}

/// Where a score came from, which says what `Initiative::value` is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Source {
    /// The roll, in thousandths.
    #[default]
    Rolled,
    /// The assigned score less the speed, so that a new speed shifts it.
    Assigned,
    /// The index of the card in hand.
    Card,
    /// The index of the card that the fighter was moved beside.
    BesideCard,
    /// Zero.
    NoCard,
}

/// Where a moved fighter stands, seen from the one whose seniority it borrows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Side {
    Ahead,
    #[default]
    Own,
    Behind,
}

/// Everything that ranks a party: a lone fighter, or a group, whose members each hold a copy.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Initiative {
    pub(crate) speed: i32,
    /// The speed less what effects add.
    pub(crate) base_speed: i32,
    pub(crate) value: i32,
    pub(crate) source: Source,
    pub(crate) tiebreak: i32,
    pub(crate) flags: u8,
    /// How many draws to keep the best of, or negated, the worst of.
    pub(crate) draws: i8,
    pub(crate) redraw: i32,
    /// The party's joining order. No two parties share one.
    pub(crate) seniority: u16,
    /// The seniority that breaks full ties: its own, or after a move, the other party's.
    pub(crate) tie: u16,
    pub(crate) side: Side,
}

flags!(Initiative {
    tiebreak_given, set_tiebreak_given = 0;
    pinned, set_pinned = 1;
    /// A command set the score, so the next round neither rolls nor deals it (rule 5.2).
    stands, set_stands = 2;
});

impl Initiative {
    /// A threshold that no roll or rank is at or below.
    pub(crate) const NO_REDRAW: i32 = i32::MIN;

    #[inline]
    pub(crate) fn score(&self, rules: &Rules) -> Score {
        match self.source {
            Source::Rolled | Source::Assigned => {
                let total = self.speed.saturating_add(self.value);
                Score::Points(Points(rules.hold_score(total)))
            }
            Source::Card | Source::BesideCard => Score::Card(Card(self.value as u8)),
            Source::NoCard => Score::NoCard,
        }
    }

    #[inline]
    pub(crate) fn key(&self, rules: &Rules) -> Key {
        let points = self.score(rules).points();
        Key {
            lead: points.map_or(Key::NO_CARD, |points| rules.lead(points.0)),
            tiebreak: self.tiebreak,
        }
    }

    pub(crate) fn card(&self) -> Option<Card> {
        (self.source == Source::Card).then_some(Card(self.value as u8))
    }

    pub(crate) fn set_roll(&mut self, roll: i32) {
        (self.source, self.value) = (Source::Rolled, roll * Points::ONE);
    }

    pub(crate) fn set_score(&mut self, score: Points, rules: &Rules) {
        (self.source, self.value) = (Source::Assigned, rules.hold_score(score.0) - self.speed);
    }

    pub(crate) fn set_card(&mut self, card: Option<Card>) {
        (self.source, self.value) = match card {
            Some(card) => (Source::Card, card.index().into()),
            None => (Source::NoCard, 0),
        };
    }

    pub(crate) fn set_speed(&mut self, speed: Points) {
        self.speed = speed.0;
        if !self.tiebreak_given() {
            self.tiebreak = speed.0;
        }
    }

    pub(crate) fn set_tiebreak(&mut self, tiebreak: Points) {
        self.tiebreak = tiebreak.0;
        self.set_tiebreak_given(true);
    }

    /// Takes the score of `other`. A card gives its worth, and stays in the other's hand.
    pub(crate) fn copy_score(&mut self, other: &Self, rules: &Rules) {
        match other.score(rules) {
            Score::Points(points) => self.set_score(points, rules),
            Score::Card(_) => (self.source, self.value) = (Source::BesideCard, other.value),
            Score::NoCard => self.set_card(None),
        }
    }

    /// Makes full ties keep it on this side of `other`.
    pub(crate) fn stand_beside(&mut self, other: &Self, side: Side) {
        self.tie = other.tie;
        self.side = match other.side {
            Side::Own => side,
            its_side => its_side,
        };
    }

    /// Forgets any move, so that full ties go by joining order again.
    pub(crate) fn stand_alone(&mut self) {
        (self.tie, self.side) = (self.seniority, Side::Own);
    }
}
