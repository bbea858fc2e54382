use super::{NIL, NO_ID, tally::Tally};
use crate::chance::Generator;
use crate::{CardSet, OutcomeReason, Phase, Rules};

/// The part of a fight whose size does not depend on its capacities.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Header {
    pub(crate) rules: Rules,
    pub(crate) generator: Generator,
    pub(crate) tally: Tally,
    pub(crate) phase: Phase,
    pub(crate) round: u32,
    pub(crate) ended: Option<OutcomeReason>,
    pub(crate) winner: u32,

    pub(crate) pile: CardSet,
    pub(crate) discards: CardSet,
    pub(crate) joker_drawn: bool,
    /// Once true, a card may have a twin.
    pub(crate) fresh_deck_opened: bool,

    pub(crate) fighters: u16,
    pub(crate) next_seniority: u16,
    pub(crate) effects: u16,
    /// The first effect that is timed by rounds.
    pub(crate) round_timed: u16,
    /// Whether expired effects still take up cells. Never true between commands.
    pub(crate) effects_expired: bool,

    /// The entries of the round's order from `cursor` to `entries` are still to come.
    pub(crate) cursor: u32,
    pub(crate) entries: u32,
    /// A shortcut for the usual turn: if not `NIL`, the one fighter who is up, at its own place.
    pub(crate) lone_up: u32,
    /// Whether the next round must be laid out anew. If not, it reuses this round's order.
    pub(crate) disturbed: bool,
}

impl Header {
    pub(crate) fn new(rules: Rules) -> Self {
        Self {
            rules,
            generator: Generator::seeded(rules.seed),
            tally: Tally::default(),
            phase: Phase::Before,
            round: 0,
            ended: None,
            winner: NO_ID,
            pile: rules.deck,
            discards: CardSet::EMPTY,
            joker_drawn: false,
            fresh_deck_opened: false,
            fighters: 0,
            next_seniority: 0,
            effects: 0,
            round_timed: NIL,
            effects_expired: false,
            cursor: 0,
            entries: 0,
            lone_up: NIL.into(),
            disturbed: true,
        }
    }

    pub(crate) fn is_running(&self) -> bool {
        matches!(self.phase, Phase::First | Phase::Later)
    }
}

impl Default for Header {
    fn default() -> Self {
        Self::new(Rules::default())
    }
}
