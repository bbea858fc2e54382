//! Under a gauge a turn is owed by a full one, so the ledger keeps each gauge's level: from the
//! speeds, the time that has passed and what was paid (part 19).

use super::guarantee::require;
use super::ledger::{Account, Owed};
use super::scores::thousandths;
use super::{Command, Judge};
use crate::transcript::Name;
use turnwise_core::{EndReason, Event, EventKind, FighterId, Points, TurnKind};

/// In millionths, like every level here.
const LOWEST: i64 = -1_000_000_000_000;
const HIGHEST_SHOWN: i64 = 1_100_000_000_000;

#[derive(Clone, Copy, Hash)]
pub struct Gauge {
    pub level: i64,
    /// The turns that it has earned in this round.
    pub earned: u16,
    /// Whether the round waits for it (rule 19.6).
    pub awaited: bool,
    /// Whether it has had no moments in this round.
    pub owed_moments: bool,
}

impl Default for Gauge {
    fn default() -> Self {
        Self {
            level: 0,
            earned: 0,
            awaited: false,
            owed_moments: true,
        }
    }
}

fn millionths(points: Points) -> i64 {
    i64::from(points.thousandths()) * 1000
}

impl Account {
    pub(super) fn is_filling(&self) -> bool {
        self.is_living() && (!self.is_open() || self.extras.in_granted_turn)
    }
}

impl Judge<'_> {
    pub(super) fn full(&self) -> i64 {
        millionths(self.rules.gauge())
    }

    pub(super) fn change_level(&mut self, id: FighterId, change: impl FnOnce(i64) -> i64) {
        (self.ledger).update(id, |it| it.gauge.level = change(it.gauge.level).max(LOWEST));
    }

    pub(super) fn note_gauge_command(&mut self) {
        let full = self.full();
        match *self.command {
            Command::Shift(id, by) => {
                self.change_level(id, |it| (it + thousandths(by) * 1000).min(it.max(full)))
            }
            Command::Elapse(time) => {
                let passed = self.time_passed();
                let cut_short = self.rules.round_length().is_some() || !self.after.is_running();
                let right = passed == thousandths(time) || cut_short && passed < thousandths(time);
                require!(self, Order: right, "{passed} thousandths of time pass");
                self.pass_time();
            }
            _ => {}
        }
    }

    /// Called before the ledger takes the event in.
    pub(super) fn follow_gauges(&mut self, event: &Event) {
        use EventKind::*;
        if !self.under_gauge() {
            return;
        }
        self.refresh_owed();
        let (full, earned) = (self.full(), event.turn_kind == TurnKind::Ordinary);
        match event.kind {
            Scored { fighter, score } => self.scored(fighter, score.points()),
            CameUp(id) | Skipped(id) | TurnStarted(id) if earned => {
                if self
                    .ledger
                    .is(id, |it| it.owed.most == 0 && it.is_filling())
                {
                    self.pass_time();
                }
                if event.kind != CameUp(id) {
                    self.change_level(id, |it| it - full);
                    (self.ledger).update(id, |it| {
                        (it.gauge.earned, it.gauge.awaited) = (it.gauge.earned + 1, false)
                    });
                }
            }
            TurnEnded {
                fighter,
                reason: EndReason::Finished,
                ..
            } => {
                if let Command::EndTurnAtCost(_, cost) = *self.command {
                    self.change_level(fighter, |it| it + full - thousandths(cost) * 1000);
                }
            }
            Fell(id) | Left(id) => {
                self.ledger
                    .update(id, |it| (it.gauge.level, it.gauge.awaited) = (0, false));
            }
            RoundStarted => {
                for it in &mut self.ledger.accounts {
                    let (level, awaited) = (it.gauge.level, it.is_living());
                    it.gauge = Gauge {
                        level,
                        awaited,
                        ..Gauge::default()
                    };
                }
            }
            RoundEnded => self.end_round_of_gauges(),
            _ => {}
        }
    }

    /// Rules 19.1 and 19.5. A roll is taken as it is reported.
    fn scored(&mut self, id: FighterId, score: Option<Points>) {
        let assigned = match *self.command {
            Command::Join(fighter) => fighter.assignment.score,
            Command::Assign(_, parts, _) if parts.score.is_some() => parts.score,
            Command::Roll(..) => None,
            _ => return,
        };
        let level = assigned.map_or(score.map_or(0, millionths), |it| thousandths(it) * 1000);
        let full = self.full();
        self.change_level(id, |_| level.min(full));
    }

    pub(super) fn refresh_owed(&mut self) {
        let (full, most, begun) = (self.full(), self.rules.max_turns(), self.ledger.round > 0);
        for it in &mut self.ledger.accounts {
            let is_due = it.gauge.level >= full && u32::from(it.gauge.earned) < most;
            it.owed = Owed::exactly((begun && is_due && it.is_filling()).into());
        }
    }

    /// Whether it ended a turn or lost one, after which it may be on the agenda anew.
    pub(super) fn had_a_turn(&self, id: FighterId) -> bool {
        self.ended_a_turn(id) || self.reported(EventKind::Skipped(id))
    }

    pub(super) fn judge_gauges(&mut self) {
        self.refresh_owed();
        self.pass_time();
        require!(self, Termination: self.time_left().is_none_or(|it| it >= 0),
            "time outruns the round");
        for shown in &self.after.roster {
            let level = self
                .ledger
                .get(shown.id)
                .map_or(0, |it| it.gauge.level.min(HIGHEST_SHOWN));
            let (shown_level, name) = (shown.score.points().map_or(0, millionths), Name(shown.id));
            let due = level as f64 / 1e6;
            require!(self, NoDoubleTurn: shown_level <= level, "{name}'s gauge is above {due}");
            require!(self, NoSkippedFighter: shown_level + 1000 > level,
                "{name}'s gauge is below {due}");
        }
        self.judge_filling_order();
    }
}
