use crate::host::AnyHost;
use crate::state::{FighterCell, Initiative, Life, NO_ID, Slot, Source};
use crate::storage::Storage;
use crate::{
    EventKind, FightIn, Fighter, FighterId, Host, MAX_DRAWS, Points, Refusal, Roll, ScoreRequest,
};
use core::ops::Range;

/// A join that has passed its checks.
struct Admission {
    /// What the fighter brings, should it found a party. It has no score yet.
    initiative: Initiative,
    score: Option<Points>,
    /// Who gives way to it (rule 4.4).
    displaced: Option<Slot>,
}

/// # Joining
impl<S: Storage> FightIn<S> {
    /// Adds a fighter and scores it. Mid-round, it acts in this round unless its place has passed.
    ///
    /// Someone who fell in an earlier round gives way if it has the same id, or if the roster is
    /// full.
    pub fn join(&mut self, fighter: Fighter, host: &mut impl Host) -> Result<(), Refusal> {
        let admission = self.admit(&fighter)?;
        if let Some(slot) = admission.displaced {
            self.give_way(slot, host);
        }
        let mate = self.group_mate(&fighter, None);
        let slot = self.enrol(FighterCell {
            id: fighter.id,
            team: fighter.team.unwrap_or(NO_ID),
            group: fighter.group.unwrap_or(NO_ID),
            holding: fighter.holding,
            surprised: fighter.surprised,
            ..FighterCell::default()
        });
        let scored = match mate {
            Some(mate) => self.join_party(slot, mate, &fighter, &admission, host),
            None => self.found_party(slot, &fighter, &admission, host),
        };
        self.head_mut().disturbed = true;
        let running = self.head().is_running();
        if running {
            self.place_newcomer(slot, mate.is_none());
        }
        let joined = EventKind::Joined {
            fighter: fighter.id,
            next_round: running && !self.cell(slot).is_to_act(),
        };
        self.report(joined, host);
        self.report_scores(&scored, host);
        self.play_on(host);
        Ok(())
    }

    /// Whether [`join`](Self::join) would be accepted.
    pub fn may_join(&self, fighter: Fighter) -> Result<(), Refusal> {
        self.admit(&fighter).map(drop)
    }

    fn admit(&self, fighter: &Fighter) -> Result<Admission, Refusal> {
        self.ensure_not_over()?;
        let (initiative, score) = checked_numbers(fighter)?;
        self.check_roll(fighter.roll)?;
        let displaced = self.room_for(fighter.id)?;
        let mate = self.group_mate(fighter, displaced);
        if mate.is_some_and(|mate| self.cell(mate).team != fighter.team.unwrap_or(NO_ID)) {
            return Err(Refusal::GroupOfOtherTeam);
        }
        if let Roll::Card(card) = fighter.roll {
            let holds = |slot: Slot| self.cell(slot).initiative.card() == Some(card);
            let freed = |&slot: &Slot| self.party_of(slot).len() == 1;
            let ours = mate.is_some_and(holds) || displaced.filter(freed).is_some_and(holds);
            if !ours && !self.is_free(card) {
                return Err(Refusal::CardInHand);
            }
        }
        Ok(Admission {
            initiative,
            score,
            displaced,
        })
    }

    /// Rules 3.5 and 4.4: who must give way, if anyone.
    fn room_for(&self, id: FighterId) -> Result<Option<Slot>, Refusal> {
        if let Some(slot) = self.find(id) {
            return match self.cell(slot).life {
                Life::Living => Err(Refusal::AlreadyJoined),
                Life::FellThisRound | Life::Left => Err(Refusal::RejoinTooSoon),
                Life::FellEarlier => Ok(Some(slot)),
            };
        }
        if self.roster().len() < self.capacity() {
            return Ok(None);
        }
        (0..self.head().fighters)
            .find(|&slot| self.cell(slot).life == Life::FellEarlier)
            .map(Some)
            .ok_or(Refusal::RosterFull)
    }

    /// The latest member of the fighter's group, `except` aside.
    fn group_mate(&self, fighter: &Fighter, except: Option<Slot>) -> Option<Slot> {
        let group = fighter.group?;
        (0..self.head().fighters)
            .rfind(|&slot| self.cell(slot).group == group && Some(slot) != except)
    }

    fn give_way(&mut self, slot: Slot, host: &mut impl Host) {
        let id = self.id(slot);
        self.report(EventKind::Left(id), host);
        self.expire_on_leaving(slot, host);
        self.sweep(|cell| cell.id == id);
    }

    /// Scores and ranks the newest fighter as a party of its own, and gives its position.
    fn found_party(
        &mut self,
        slot: Slot,
        fighter: &Fighter,
        admission: &Admission,
        host: &mut impl Host,
    ) -> Range<usize> {
        let mut initiative = admission.initiative;
        initiative.seniority = self.head().next_seniority;
        self.head_mut().next_seniority += 1;
        self.score_newcomer(&mut initiative, fighter, admission, host);
        let last = usize::from(slot);
        self.rank(last..last + 1, initiative, &mut AnyHost(host))
    }

    /// Ranks the newest fighter behind its group, and gives the positions of those newly scored.
    fn join_party(
        &mut self,
        slot: Slot,
        mate: Slot,
        fighter: &Fighter,
        admission: &Admission,
        host: &mut impl Host,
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
        host: &mut impl Host,
    ) {
        let head = self.head();
        let starts_holding = fighter.holding && !head.is_running();
        if let Some(score) = admission.score {
            initiative.set_score(score, &head.rules);
        } else if starts_holding && head.rules.uses_cards() && fighter.roll == Roll::Random {
            initiative.set_card(None);
        } else {
            let request = ScoreRequest {
                previous_score: None,
                ..self.score_request(fighter.id, initiative)
            };
            self.roll_into(initiative, fighter.roll, request, &mut AnyHost(host));
        }
    }
}

/// The fighter's unscored initiative and its assigned score, if every number is sound.
fn checked_numbers(fighter: &Fighter) -> Result<(Initiative, Option<Points>), Refusal> {
    let speed = Points::from_input(fighter.speed).ok_or(Refusal::BadSpeed)?;
    let (score, tiebreak) = fighter.assignment.checked()?;
    if !(1..=MAX_DRAWS).contains(&fighter.draws) {
        return Err(Refusal::BadDraws);
    }
    if [fighter.team, fighter.group].contains(&Some(NO_ID)) {
        return Err(Refusal::ReservedId);
    }
    let draws = fighter.draws as i8;
    let mut initiative = Initiative {
        pinned: fighter.assignment.pinned == Some(true),
        draws: if fighter.keeps_worst { -draws } else { draws },
        redraw: fighter.redraw.unwrap_or(Initiative::NO_REDRAW),
        ..Initiative::default()
    };
    initiative.set_speed(speed);
    if let Some(tiebreak) = tiebreak {
        initiative.set_tiebreak(tiebreak);
    }
    Ok((initiative, score))
}
