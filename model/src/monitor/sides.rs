//! The rules by which play chooses among places: alternating ties, sides and picks.

use super::Judge;
use super::guarantee::require;
use super::ledger::{Account, Label};
use crate::transcript::{Name, names, team_name};
use turnwise_core::{Event, EventKind, FighterId, Pick, Sides, TeamId, Ties, TurnKind};

impl Judge<'_> {
    pub(super) fn chooses(&self) -> bool {
        let by_team = self.rules.sides() != Sides::Off || self.rules.pick() != Pick::Off;
        by_team || self.rules.ties() == Ties::Alternate
    }

    /// Whether it is sure to have a place that play could choose.
    fn could_go(&self, it: &Account) -> bool {
        let waits_its_go = it.owed.least > 0 && !it.away && !it.chosen && it.extras.grants == 0;
        waits_its_go && it.can_act() && !it.is_open() && !self.was_to_lose_a_turn(it.id.0)
    }

    pub(super) fn follow_goes(&mut self, event: &Event) {
        let team = |id| self.ledger.get(id).map(|it| it.team);
        let (sides, ties) = (self.rules.sides(), self.rules.ties());
        match event.kind {
            EventKind::TurnEnded { fighter, .. } | EventKind::TurnPutOff { fighter, .. }
                if ties == Ties::Alternate && event.turn_kind != TurnKind::Quiet =>
            {
                self.ledger.last_team = team(fighter);
            }
            EventKind::RoundStarted if sides == Sides::Alternate => self.ledger.last_team = None,
            EventKind::PickDue { team } => {
                self.require_another_side(team);
                // The go is this team's now, however often that is reported.
                self.ledger.last_team = None;
            }
            EventKind::CameUp(id) if self.chooses() => self.came_up(id, event.turn_kind),
            _ => {}
        }
    }

    fn came_up(&mut self, id: FighterId, kind: TurnKind) {
        let Some(&it) = self.ledger.get(id) else {
            return;
        };
        let is_a_go = kind == TurnKind::Ordinary && it.group.is_none() && self.could_go(&it);
        self.has_chosen = is_a_go;
        if is_a_go && self.rules.pick() == Pick::Off {
            self.require_another_side(it.team.0);
        }
        if matches!(self.rules.sides(), Sides::Alternate | Sides::Relay) {
            // A place that a group shares, or that two turns have swapped, may have been a go or
            // not.
            let surely_none = it.is_plain() && it.group.is_none() && (it.chosen || it.is_open());
            if !surely_none && kind != TurnKind::Quiet {
                self.ledger.last_team = is_a_go.then_some(it.team);
            }
        }
        for mate in &mut self.ledger.accounts {
            let is_there = mate.id.0 == id || it.group.is_some() && mate.group == it.group;
            mate.chosen |= is_there && kind == TurnKind::Ordinary && !mate.is_open();
        }
    }

    /// Rule 18.1: no side goes twice in a row while another could go.
    fn require_another_side(&mut self, team: Option<TeamId>) {
        let takes_turns = matches!(self.rules.sides(), Sides::Alternate | Sides::Relay);
        if takes_turns && self.ledger.last_team == Some(Label(team)) {
            let rival = |it: &Account| it.team.0 != team && it.group.is_none() && self.could_go(it);
            let passed_over = self.ledger.accounts.iter().any(rival);
            require!(self, Order: !passed_over, "the side {} goes twice", team_name(team));
        }
    }

    pub(super) fn judge_choice(&mut self) {
        match (self.after.fight.picking(), self.after.up.as_slice()) {
            (Some(go), _) => self.judge_pick(go.team),
            (None, &[id]) if self.rules.ties() == Ties::Alternate => self.judge_tie(id),
            _ => {}
        }
    }

    /// Rule 18.2.
    fn judge_pick(&mut self, team: Option<TeamId>) {
        let up = &self.after.up;
        let is_of_it = |it: &Account| self.rules.pick() == Pick::Anyone || it.team.0 == team;
        let fits = |it: &Account| match up.contains(&it.id.0) {
            true => is_of_it(it) && it.is_living(),
            false => !is_of_it(it) || !self.could_go(it) || it.group.is_some(),
        };
        let right = self.rules.pick() != Pick::Off && self.ledger.accounts.iter().all(fits);
        require!(self, Order: right, "the pick is among{}", names(up.clone()));
        let goes_on = self
            .before
            .fight
            .picking()
            .is_some_and(|it| it.team == team);
        let told = goes_on || self.reported(EventKind::PickDue { team });
        require!(self, Order: told, "a pick is due unreported");
    }

    /// Rule 17.3, for one who has just come up at its own place.
    fn judge_tie(&mut self, id: FighterId) {
        let ledger = &*self.ledger;
        let undisturbed = !ledger.unsorted
            && !ledger.rescored
            && ledger
                .accounts
                .iter()
                .all(|it| !it.away && it.group.is_none());
        let Some(it) = ledger.get(id).filter(|_| self.has_chosen && undisturbed) else {
            return;
        };
        let key = |it: &Account| it.at.and_then(|at| at.key);
        let rival = |other: &Account| {
            other.team != it.team && key(other) == key(it) && self.could_go(other)
        };
        let repeats = it.team.0.is_some() && ledger.last_team == Some(it.team) && key(it).is_some();
        let unfair = repeats && ledger.accounts.iter().any(rival);
        require!(self, Order: !unfair, "{} wins a tie for the team that went last", Name(id));
    }
}
