//! The checks of a join.

use crate::error::require;
use crate::state::{Initiative, Life, NO_ID, Slot};
use crate::storage::Storage;
use crate::{FightIn, Fighter, FighterId, MAX_DRAWS, Points, Refusal, Roll};

/// A join that has passed its checks.
pub(super) struct Admission {
    /// What the fighter brings, should it found a party. It has no score yet.
    pub(super) initiative: Initiative,
    pub(super) score: Option<Points>,
    pub(super) turns: u16,
    pub(super) step: Option<Points>,
    /// Who gives way to it (rule 4.4).
    pub(super) displaced: Option<Slot>,
}

impl<S: Storage> FightIn<S> {
    pub(super) fn admit(&self, fighter: &Fighter) -> Result<Admission, Refusal> {
        self.ensure_not_over()?;
        let (initiative, score) = checked_numbers(fighter)?;
        let (turns, step) = self.checked_turns(fighter.turns, fighter.step)?;
        let has_places = fighter.group.is_some() || turns > 1 || step.is_some();
        if has_places || fighter.surprised || fighter.holding {
            self.ensure_rounds()?;
        }
        self.ensure_fills(Points(initiative.speed))?;
        require(turns == 1 || fighter.group.is_none(), Refusal::InGroup)?;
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
        let freed = displaced.map_or(0, |slot| self.cell(slot).allowance.reserved());
        self.ensure_room_for_turns((turns - 1).saturating_sub(freed))?;
        Ok(Admission {
            initiative,
            score,
            turns,
            step,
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
    pub(super) fn group_mate(&self, fighter: &Fighter, except: Option<Slot>) -> Option<Slot> {
        let group = fighter.group?;
        (0..self.head().fighters)
            .rfind(|&slot| self.cell(slot).group == group && Some(slot) != except)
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
        base_speed: speed.0,
        draws: if fighter.keeps_worst { -draws } else { draws },
        redraw: fighter.redraw.unwrap_or(Initiative::NO_REDRAW),
        ..Initiative::default()
    };
    initiative.set_pinned(fighter.assignment.pinned == Some(true));
    initiative.set_speed(speed);
    if let Some(tiebreak) = tiebreak {
        initiative.set_tiebreak(tiebreak);
    }
    Ok((initiative, score))
}
