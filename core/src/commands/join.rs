use super::admission::Admission;
use crate::host::AnyHost;
use crate::state::{FighterCell, Initiative, NO_ID, Slot, Source, TurnRecord};
use crate::storage::Storage;
use crate::{Boundary, EventKind, FightIn, Fighter, Host, Points, Refusal, ScoreRequest};
use core::ops::Range;

/// # Joining
impl<S: Storage> FightIn<S> {
    /// Adds a fighter and scores it. Mid-round, it acts in this round unless its place has passed.
    ///
    /// Someone who fell in an earlier round gives way if it has the same id, or if the roster is
    /// full.
    pub fn join(&mut self, fighter: Fighter, host: &mut impl Host) -> Result<(), Refusal> {
        let admission = self.admit(&fighter)?;
        self.enter(&fighter, &admission, &mut AnyHost(host));
        Ok(())
    }

    /// Whether [`join`](Self::join) would be accepted.
    pub fn may_join(&self, fighter: Fighter) -> Result<(), Refusal> {
        self.admit(&fighter).map(drop)
    }

    fn enter(&mut self, fighter: &Fighter, admission: &Admission, host: &mut AnyHost<'_>) {
        if let Some(slot) = admission.displaced {
            self.give_way(slot, host);
        }
        let mate = self.group_mate(fighter, None);
        let (team, group) = (fighter.team, fighter.group);
        let mut cell = FighterCell::new(fighter.id, team.unwrap_or(NO_ID), group.unwrap_or(NO_ID));
        let is_between_rounds = self.paused_at() == Some(Boundary::RoundEnd);
        cell.set_holding(fighter.holding);
        cell.set_surprised(fighter.surprised);
        cell.set_joined_between_rounds(fighter.surprised && is_between_rounds);
        let slot = self.enrol(&cell);
        let (running, turns) = (self.head().is_running(), admission.turns);
        self.allow_turns(slot, turns, if running { turns } else { 1 });
        self.cell_mut(slot).allowance.set_step(admission.step);
        self.take_seat(slot);
        if self.uses_gauge() {
            self.join_gauge(slot, fighter, admission, host);
            self.report(
                EventKind::Joined {
                    fighter: fighter.id,
                    next_round: false,
                },
                host,
            );
            self.report_score(slot, host);
            return self.conclude(host);
        }
        let scored = match mate {
            Some(mate) => self.join_party(slot, mate, fighter, admission, host),
            None => self.found_party(slot, fighter, admission, host),
        };
        if running {
            self.place_newcomer(slot, mate.is_some());
        }
        let next_round = running && !self.is_owed(self.turn_meant(slot));
        self.report(
            EventKind::Joined {
                fighter: fighter.id,
                next_round,
            },
            host,
        );
        self.report_scores(&scored, host);
        self.conclude(host);
    }

    /// Rule 19.1.
    fn join_gauge(
        &mut self,
        slot: Slot,
        fighter: &Fighter,
        admission: &Admission,
        host: &mut AnyHost<'_>,
    ) {
        let mut initiative = admission.initiative;
        initiative.seniority = self.new_seniority();
        initiative.stand_alone();
        initiative.source = Source::Assigned;
        if !initiative.tiebreak_given() {
            initiative.set_tiebreak(Points(0));
        }
        let cell = self.cell_mut(slot);
        (cell.initiative, cell.turn) = (initiative, TurnRecord::missed(slot));
        self.restart_gauge(slot);
        match admission.score {
            Some(score) => self.set_gauge(slot, score),
            None => self.roll_gauge(slot, fighter.roll, host),
        }
    }

    fn give_way(&mut self, slot: Slot, host: &mut AnyHost<'_>) {
        let id = self.id(slot);
        self.report(EventKind::Left(id), host);
        self.expire_on_leaving(slot, host);
        self.sweep(Some(slot));
    }

    /// Scores and ranks the newest fighter as a party of its own, and gives its position.
    fn found_party(
        &mut self,
        slot: Slot,
        fighter: &Fighter,
        admission: &Admission,
        host: &mut AnyHost<'_>,
    ) -> Range<usize> {
        let mut initiative = admission.initiative;
        initiative.seniority = self.new_seniority();
        self.score_newcomer(&mut initiative, fighter, admission, host);
        let last = usize::from(slot);
        self.rank(last..last + 1, initiative, false, host)
    }

    /// Ranks the newest fighter behind its group, and gives the positions of those newly scored.
    fn join_party(
        &mut self,
        slot: Slot,
        mate: Slot,
        fighter: &Fighter,
        admission: &Admission,
        host: &mut AnyHost<'_>,
    ) -> Range<usize> {
        let mut initiative = self.cell(mate).initiative;
        self.cell_mut(slot).initiative = initiative;
        let after_mate = self.ranked().iter().take_while(|&&s| s != mate).count() + 1;
        let last = usize::from(slot);
        let newcomer = self.shift_party(last..last + 1, after_mate);
        if initiative.source != Source::NoCard || self.head().is_running() {
            return newcomer;
        }
        // So far the group has only ambushers, who were dealt nothing.
        self.score_newcomer(&mut initiative, fighter, admission, host);
        self.rerank(self.party_at(after_mate), initiative, host)
    }

    fn score_newcomer(
        &mut self,
        initiative: &mut Initiative,
        fighter: &Fighter,
        admission: &Admission,
        host: &mut AnyHost<'_>,
    ) {
        if let Some(score) = admission.score {
            initiative.set_score(score, self.settings());
        } else if self.joins_undealt(fighter) {
            initiative.set_card(None);
        } else {
            let request = ScoreRequest {
                previous_score: None,
                ..self.score_request(fighter.id, initiative)
            };
            self.roll_into(initiative, fighter.roll, request, host);
        }
    }
}
