//! Turns, rounds and the end of the fight.

use super::{Life, Member, Play, Referee, Turn};
use crate::check::command::Name;
use crate::check::guarantee::Guarantee;
use turnwise_core::{EndReason, Ending, EventKind, Moment, OutcomeReason, Phase, Start};

impl Referee {
    /// Takes a fighter off the roster, and closes the gaps in every numbering.
    pub(super) fn remove(&mut self, who: usize) {
        let gone = self.members.remove(who);
        let heir = self.members.iter().position(|it| it.party == gone.party);
        if heir.is_none() {
            for member in &mut self.members {
                member.party -= u8::from(member.party > gone.party);
            }
        }
        self.forget_in_places(who, heir);
        self.forget_in_timers(who);
    }

    /// Rules 4.5 to 4.7.
    fn verdict(&self, ending: Ending) -> Option<(Option<u32>, OutcomeReason)> {
        let mut living = self.members.iter().filter(|it| it.is_living());
        if ending == Ending::Host {
            return living
                .next()
                .is_none()
                .then_some((None, OutcomeReason::NobodyLeft));
        }
        let mut teams = living.filter_map(|it| it.team.0);
        match teams.next() {
            None => Some((None, OutcomeReason::NobodyLeft)),
            Some(team) => teams
                .all(|it| it == team)
                .then_some((Some(team), OutcomeReason::LastTeam)),
        }
    }
}

impl Play<'_> {
    /// Rule 3.1.
    pub(super) fn move_on(&mut self) {
        while self.state.is_running() && self.agrees {
            if let Some((winner, reason)) = self.state.verdict(self.rules.ending()) {
                self.finish(winner, reason);
            } else if self.state.places.is_empty() {
                self.next_round();
            } else if self.state.members.iter().any(Member::is_up) {
                let opens = self.rules.start() == Start::Auto;
                return self
                    .state
                    .those(|it| it.is_up() && opens)
                    .into_iter()
                    .for_each(|who| self.activate(who));
            } else {
                self.pass();
            }
        }
    }

    /// Rule 10.1.
    fn pass(&mut self) {
        for who in self
            .state
            .those(|it| it.at == Some(0) && it.turn == Turn::Unopened)
        {
            if matches!(self.member(who).life, Life::Living | Life::FellNow) {
                self.expect(EventKind::Skipped(self.id(who)));
            }
            self.moment(who, Moment::Start);
            self.moment(who, Moment::End);
        }
        self.state.remove_place(0);
    }

    pub(super) fn activate(&mut self, who: usize) {
        let member = self.member(who);
        let before = std::mem::replace(&mut member.turn, Turn::Active);
        member.holding = false;
        if before == Turn::Unopened {
            self.expect(EventKind::TurnStarted(self.id(who)));
            self.moment(who, Moment::Start);
        } else if before == Turn::Paused {
            self.expect(EventKind::TurnResumed(self.id(who)));
        }
    }

    /// Ends a turn if it is open.
    pub(super) fn close(&mut self, who: usize, reason: EndReason) {
        let member = self.member(who);
        if !member.is_open() {
            return;
        }
        (member.turn, member.holding) = (Turn::Ended, reason == EndReason::Held);
        let fighter = self.id(who);
        self.expect(EventKind::TurnEnded { fighter, reason });
        if reason != EndReason::FightOver {
            self.state.phase = Phase::Later;
            self.moment(who, Moment::End);
        }
    }

    fn next_round(&mut self) {
        if self.state.round > 0 {
            self.expect(EventKind::RoundEnded);
            self.end_of_round_clocks();
            if let Some(member) = self.state.members.iter().find(|it| it.moments_due > 0) {
                let name = Name(member.id.0);
                self.disagree(Guarantee::Clocks, format_args!("{name} missed a moment"));
            }
        }
        if self.state.round == self.rules.max_rounds() {
            return self.finish(None, OutcomeReason::RoundLimit);
        }
        self.state.round += 1;
        self.state.phase = Phase::First;
        self.expect(EventKind::RoundStarted);
        for who in self
            .state
            .those(|it| it.life == Life::Left)
            .into_iter()
            .rev()
        {
            self.state.remove(who);
        }
        let is_first = self.state.round == 1;
        for member in &mut self.state.members {
            (member.turn, member.put_off, member.moments_due) = (Turn::Unopened, false, 2);
            member.surprised &= is_first;
            if member.life == Life::FellNow {
                member.life = Life::FellEarlier;
            }
        }
        if !is_first {
            self.score_round();
        }
        // Round 1 may pass within one command, and its order was fixed before.
        self.lay_out(if is_first {
            self.step.before
        } else {
            self.after
        });
    }

    pub(super) fn finish(&mut self, winner: Option<u32>, reason: OutcomeReason) {
        for who in self.state.in_order(Member::is_open) {
            self.close(who, EndReason::FightOver);
        }
        (self.state.phase, self.state.outcome.0) = (Phase::Over, Some((winner, reason)));
        // What is left of the order no longer matters, but for who missed its place.
        self.state.places.clear();
        for member in &mut self.state.members {
            (member.home, member.at, member.moments_due) = (None, member.at.map(|_| 1), 0);
        }
        match self.next_event().map(|it| it.kind) {
            Some(EventKind::FightOver(it)) if (it.winner, it.reason) == (winner, reason) => {}
            found => self.disagree(
                Guarantee::Outcome,
                format_args!("the fight is over ({reason:?}), but the core gave {found:?}"),
            ),
        }
    }
}
