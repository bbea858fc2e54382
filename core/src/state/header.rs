use super::allowance::TurnPool;
use super::{NO_ID, Tally};
use crate::agenda::Agenda;
use crate::chance::Generator;
use crate::effects::Effects;
use crate::engine::Play;
use crate::schedule::{Ring, Timeline};
use crate::{CardSet, OutcomeReason, Phase, Rules};

/// The part of a fight whose size does not depend on its capacities.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Header {
    pub(crate) rules: Rules,
    /// Whether the settings allow the shortcuts of the usual turn.
    pub(crate) has_plain_rules: bool,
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
    pub(crate) effects: Effects,
    /// Whether an effect that steers play has ended in this command. Never true between commands.
    pub(crate) is_steered: bool,

    pub(crate) agenda: Agenda,
    pub(crate) turns: TurnPool,
    pub(crate) play: Play,
    /// The team that last moved under alternating ties, or last had a go under a relay.
    pub(crate) last_team: Option<u32>,
    pub(crate) ring: Ring,
    pub(crate) timeline: Timeline,
}

impl Header {
    #[inline(never)]
    pub(crate) fn new(rules: Rules) -> Self {
        Self {
            rules,
            has_plain_rules: rules.are_plain(),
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
            effects: Effects::NONE,
            is_steered: false,
            agenda: Agenda::EMPTY,
            turns: TurnPool::EMPTY,
            play: Play::IDLE,
            last_team: None,
            ring: Ring::default(),
            timeline: Timeline::default(),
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
