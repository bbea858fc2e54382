//! Reading a fight. Queries change nothing, and still answer once it is over.

use crate::engine::unusual;
use crate::state::{Clock, EffectCell, FighterCell, Life, Progress, Source, optional_id};
use crate::storage::Storage;
use crate::{
    CardSet, EffectInfo, EffectTag, FightIn, FighterId, FighterInfo, Outcome, Phase, Points, Rules,
    Score, Standing, TurnState, Until,
};

/// # Queries
impl<S: Storage> FightIn<S> {
    /// The settings, with the strictness as it is now.
    pub fn rules(&self) -> Rules {
        self.head().rules
    }

    /// How many fighters the roster can hold.
    #[inline]
    pub fn capacity(&self) -> usize {
        self.storage.fighters().len()
    }

    /// How many effects can be in force.
    pub fn effect_capacity(&self) -> usize {
        self.storage.effects().len()
    }

    /// The phase.
    pub fn phase(&self) -> Phase {
        self.head().phase
    }

    /// The round; 0 before the first.
    pub fn round(&self) -> u32 {
        self.head().round
    }

    /// How the fight ended, once it has.
    pub fn outcome(&self) -> Option<Outcome> {
        let winner = optional_id(self.head().winner);
        self.head().ended.map(|reason| Outcome { winner, reason })
    }

    /// Whose turn it is: one fighter, or the members of a group who are still to act. It is empty
    /// exactly when the fight is not running.
    #[inline]
    pub fn up(&self) -> impl Iterator<Item = FighterId> {
        let mut lone = self.lone_up();
        let mut place = 0..0;
        if lone.is_none() {
            unusual();
            place = self.head_place();
        }
        core::iter::from_fn(move || {
            let slot = lone
                .take()
                .or_else(|| place.find_map(|at| self.actor_at(at)));
            slot.map(|slot| self.id(slot))
        })
    }

    /// Those still to act in this round, from whoever is up. Before the fight, it is round 1.
    pub fn order(&self) -> impl Iterator<Item = FighterId> {
        let planned = match self.head().phase {
            Phase::Before => self.ranked(),
            _ => &[],
        };
        let lineup = move |apart: bool| {
            planned.iter().copied().filter(move |&slot| {
                let cell = self.cell(slot);
                cell.is_to_act() && cell.starts_apart(&self.head().rules) == apart
            })
        };
        let first_round = lineup(false).chain(lineup(true));
        first_round
            .chain(self.actors(self.to_come()))
            .map(|slot| self.id(slot))
    }

    /// The whole roster by current score, whoever has acted or fallen: the order of a turn bar.
    pub fn ranking(&self) -> impl ExactSizeIterator<Item = FighterId> {
        self.ranked().iter().map(|&slot| self.id(slot))
    }

    /// A fighter on the roster.
    #[inline]
    pub fn fighter(&self, id: FighterId) -> Option<FighterInfo> {
        self.find(id).map(|slot| self.describe(self.cell(slot)))
    }

    /// The whole roster, in joining order.
    pub fn fighters(&self) -> impl ExactSizeIterator<Item = FighterInfo> {
        self.roster().iter().map(|cell| self.describe(cell))
    }

    /// An effect in force.
    pub fn effect(&self, tag: EffectTag) -> Option<EffectInfo> {
        let index = self.find_effect(tag)?;
        Some(self.describe_effect(self.effect_cell(index)))
    }

    /// The effects in force, oldest first.
    pub fn effects(&self) -> impl ExactSizeIterator<Item = EffectInfo> {
        let cells = self.effect_cells().iter();
        cells.map(|cell| self.describe_effect(cell))
    }

    /// The cards that are still to be drawn.
    pub fn pile(&self) -> CardSet {
        self.head().pile
    }

    /// The cards that wait for the next shuffle.
    pub fn discards(&self) -> CardSet {
        self.head().discards
    }

    #[inline]
    pub(crate) fn score_of(&self, cell: &FighterCell) -> Score {
        match self.is_dealt_out(cell) {
            true => Score::NoCard,
            false => cell.initiative.score(&self.head().rules),
        }
    }

    /// Rule 9.4: whether a holder's card was dealt to the rest of its group, and is not its own.
    #[inline]
    fn is_dealt_out(&self, cell: &FighterCell) -> bool {
        let stayed = |other: &FighterCell| other.same_party(cell) && !other.apart;
        let dealt = cell.initiative.source == Source::Card && !cell.initiative.pinned;
        cell.apart && dealt && self.roster().iter().any(stayed)
    }

    #[inline]
    fn describe(&self, cell: &FighterCell) -> FighterInfo {
        let (initiative, score) = (&cell.initiative, self.score_of(cell));
        FighterInfo {
            id: cell.id,
            team: optional_id(cell.team),
            group: optional_id(cell.group),
            score,
            speed: Points(initiative.speed),
            roll: (initiative.source == Source::Rolled).then_some(initiative.value / Points::ONE),
            card: initiative.card().filter(|_| score != Score::NoCard),
            tiebreak: Points(initiative.tiebreak),
            pinned: initiative.pinned,
            standing: standing(cell),
            turn: match cell.progress {
                Progress::Pending | Progress::Missed => TurnState::Unopened,
                Progress::Active => TurnState::Active,
                Progress::Paused => TurnState::Paused,
                Progress::Done => TurnState::Ended,
            },
            holding: cell.holding,
            has_put_off: cell.put_off,
        }
    }

    fn describe_effect(&self, cell: &EffectCell) -> EffectInfo {
        EffectInfo {
            tag: cell.tag,
            bearer: self.id(cell.bearer),
            pulse: cell.pulse,
            until: match cell.clock {
                Clock::Untimed | Clock::Expired => None,
                Clock::TurnStart => Some(Until::StartOf(self.id(cell.timer))),
                Clock::TurnEnd | Clock::TurnEndOrWait => Some(Until::EndOf(self.id(cell.timer))),
                Clock::RoundEnd => Some(Until::RoundEnd),
            },
            count: cell.count,
            ends_on_wait: cell.clock == Clock::TurnEndOrWait,
            saving_throw: cell.saving_throw,
        }
    }
}

fn standing(cell: &FighterCell) -> Standing {
    match (cell.life, cell.progress) {
        (Life::Left, _) => Standing::Left,
        (Life::FellThisRound | Life::FellEarlier, _) => Standing::Fallen,
        _ if cell.up => Standing::Up,
        _ if cell.surprised => Standing::Surprised,
        (_, Progress::Done) => Standing::Acted,
        (_, Progress::Missed) => Standing::NextRound,
        _ if cell.holding => Standing::Holding,
        (_, Progress::Paused) => Standing::Waiting,
        _ => Standing::ToAct,
    }
}
