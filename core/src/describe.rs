//! Fighters and effects, as queries show them.

use crate::effects::{Clock, EffectCell};
use crate::state::{FighterCell, Life, Progress, Slot, Source, TurnId, optional_id};
use crate::storage::Storage;
use crate::{EffectInfo, FightIn, FighterInfo, Points, Score, Standing, TeamId, TurnState, Until};

impl<S: Storage> FightIn<S> {
    #[inline]
    pub(crate) fn score_of(&self, cell: &FighterCell) -> Score {
        if self.uses_gauge() {
            Score::Points(self.gauge_score(cell))
        } else if self.is_dealt_out(cell) {
            Score::NoCard
        } else {
            cell.initiative.score(self.settings())
        }
    }

    pub(crate) fn describe_team(&self, slot: Slot) -> Option<TeamId> {
        optional_id(self.cell(slot).team)
    }

    #[inline]
    pub(crate) fn describe(&self, slot: Slot) -> FighterInfo {
        let (cell, meant) = (self.cell(slot), self.turn_meant(slot));
        let (initiative, score, turn) = (&cell.initiative, self.score_of(cell), self.turn(meant));
        FighterInfo {
            id: cell.id,
            team: optional_id(cell.team),
            group: optional_id(cell.group),
            score,
            speed: Points(initiative.speed),
            roll: (initiative.source == Source::Rolled).then_some(initiative.value / Points::ONE),
            card: initiative.card().filter(|_| score != Score::NoCard),
            tiebreak: Points(initiative.tiebreak),
            pinned: initiative.pinned(),
            standing: self.standing(cell, meant),
            turn: match turn.progress {
                Progress::Pending | Progress::Missed => TurnState::Unopened,
                Progress::Active => TurnState::Active,
                Progress::Paused => TurnState::Paused,
                Progress::Done => TurnState::Ended,
            },
            holding: cell.holding(),
            has_put_off: turn.put_off,
            turn_kind: turn.kind,
            turns_left: self.turns_left(slot).into(),
            turns: cell.allowance.turns().into(),
            step: cell.allowance.step(),
            base_speed: Points(initiative.base_speed),
            down: cell.down(),
        }
    }

    fn turns_left(&self, slot: Slot) -> u16 {
        let cell = self.cell(slot);
        let has_first = cell.turn.link.place().is_some() && self.is_owed(TurnId::first_of(slot));
        let extra = cell.allowance.further() + cell.allowance.grants();
        u16::from(has_first) + if cell.is_living() { extra } else { 0 }
    }

    #[inline]
    fn standing(&self, cell: &FighterCell, meant: TurnId) -> Standing {
        let turn = self.turn(meant);
        match (cell.life, turn.progress) {
            (Life::Left, _) => Standing::Left,
            (Life::FellThisRound | Life::FellEarlier, _) => Standing::Fallen,
            _ if self.is_fighter_up(turn.owner) => Standing::Up,
            _ if cell.surprised() && !turn.is_granted() => Standing::Surprised,
            (_, Progress::Done) => Standing::Acted,
            (_, Progress::Missed) if self.uses_gauge() => Standing::Filling,
            (_, Progress::Missed) => Standing::NextRound,
            _ if cell.holding() => Standing::Holding,
            (_, Progress::Paused) => Standing::Waiting,
            _ => Standing::ToAct,
        }
    }

    pub(crate) fn describe_effect(&self, cell: &EffectCell) -> EffectInfo {
        EffectInfo {
            tag: cell.tag,
            bearer: self.id(cell.bearer),
            pulse: cell.pulse(),
            until: match cell.clock {
                Clock::Untimed | Clock::Expired => None,
                Clock::TurnStart => Some(Until::StartOf(self.id(cell.timer))),
                Clock::TurnEnd | Clock::TurnEndOrWait => Some(Until::EndOf(self.id(cell.timer))),
                Clock::RoundEnd => Some(Until::RoundEnd),
            },
            count: cell.count,
            ends_on_wait: cell.clock == Clock::TurnEndOrWait,
            saving_throw: cell.saving_throw,
            skips: cell.skips(),
            speed: (cell.speed != 0).then_some(Points(cell.speed)),
        }
    }
}
