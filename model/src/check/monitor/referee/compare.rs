//! Holds the core's queries against the referee, after a command.

use super::scores::Base;
use super::{Life, Member, Play, Turn};
use crate::check::command::{Change, Command, Name};
use crate::check::guarantee::Guarantee;
use crate::check::wording::names;
use crate::check::world::Few;
use turnwise_core::{EventKind, FighterId, FighterInfo, Phase, Standing, Ties, TurnState};

/// Disagrees unless the core's value is the one that the rules give.
macro_rules! agree {
    ($play:expr, $guarantee:ident, $what:expr, $core:expr, $ruled:expr) => {
        let (core, ruled) = ($core, $ruled);
        if core != ruled {
            let detail = format!("{} is {core:?}; the rules give {ruled:?}", $what);
            $play.disagree(Guarantee::$guarantee, format_args!("{detail}"));
        }
    };
}

impl Play<'_> {
    pub(super) fn compare(&mut self) {
        if let Some(extra) = self.next_event() {
            self.mismatch(None, Some(extra));
        }
        let fight = self.after.fight;
        let outcome = fight.outcome().map(|it| (it.winner, it.reason));
        agree!(self, Outcome, "the outcome", outcome, self.state.outcome.0);
        agree!(self, Order, "the round", fight.round(), self.state.round);
        agree!(
            self,
            Order,
            "the strictness",
            fight.rules().strictness(),
            self.state.strictness
        );
        let roster: Few<_> = self.state.members.iter().map(|it| it.id.0).collect();
        self.compare_list("on the roster", self.after.roster().map(|it| it.id), roster);
        if !self.agrees {
            return;
        }
        for (who, shown) in self.after.roster().enumerate() {
            self.compare_fighter(who, shown);
        }
        let ranking: Few<_> = fight
            .ranking()
            .filter_map(|id| self.state.find(id))
            .collect();
        self.compare_ranking(&ranking);
        self.compare_order(&ranking);
        agree!(self, Phases, "the phase", fight.phase(), self.state.phase);
        self.compare_effects();
    }

    fn compare_list(
        &mut self,
        what: &str,
        core: impl Iterator<Item = FighterId>,
        ruled: Few<FighterId>,
    ) {
        let core: Few<_> = core.take(ruled.capacity()).collect();
        if core != ruled {
            let (core, ruled) = (names(core), names(ruled));
            self.disagree(
                Guarantee::Order,
                format_args!("{what}:{core}; the rules give{ruled}"),
            );
        }
    }

    fn compare_order(&mut self, ranking: &[usize]) {
        let members = self.state.members;
        let mut order = Few::new();
        if self.state.phase == Phase::Before {
            let enters = |&who: &usize| members[who].is_living() && !members[who].surprised;
            order.extend(ranking.iter().copied().filter(enters));
            order.sort_by_key(|&who| members[who].starts_apart(&self.rules));
        } else if self.state.is_running() {
            order = self.state.in_order(Member::is_to_act);
        }
        let ids = |those: Few<usize>| those.into_iter().map(|who| members[who].id.0).collect();
        self.compare_list("to act", self.after.fight.order(), ids(order));
        self.compare_list(
            "up",
            self.after.fight.up(),
            ids(self.state.those(Member::is_up)),
        );
    }

    fn compare_fighter(&mut self, who: usize, shown: &FighterInfo) {
        let (member, name) = (*self.member(who), Name(shown.id));
        let mark = member.mark;
        let sides = (member.team.0, member.group.map(u32::from));
        agree!(
            self,
            Order,
            format!("{name}'s team and group"),
            (shown.team, shown.group),
            sides
        );
        let group_stayed = self
            .state
            .members
            .iter()
            .any(|it| it.party == member.party && !it.apart);
        let dealt_out =
            member.apart && group_stayed && !mark.pinned && matches!(mark.base, Base::Card(_));
        let ruled = (
            mark.score(&self.rules).filter(|_| !dealt_out),
            mark.card().filter(|_| !dealt_out),
        );
        let score = (shown.score.points().map(|it| it.thousandths()), shown.card);
        agree!(
            self,
            Order,
            format!("{name}'s score in thousandths, and card,"),
            score,
            ruled
        );
        let parts = (
            shown.speed.thousandths(),
            shown.tiebreak.thousandths(),
            shown.pinned,
        );
        let ruled = (mark.speed, mark.tiebreak(), mark.pinned);
        agree!(
            self,
            Order,
            format!("{name}'s speed, tie-breaker and pin"),
            parts,
            ruled
        );
        let turn = match member.turn {
            Turn::Unopened => TurnState::Unopened,
            Turn::Active => TurnState::Active,
            Turn::Paused => TurnState::Paused,
            Turn::Ended => TurnState::Ended,
        };
        let state = (shown.standing, shown.turn, shown.holding, shown.has_put_off);
        let ruled = (self.standing(&member), turn, member.holding, member.put_off);
        agree!(
            self,
            Order,
            format!("{name}'s standing, turn, hold and wait"),
            state,
            ruled
        );

        let before = self.step.before.fighter(shown.id);
        let reported = |kind| self.step.events.iter().any(|it| it.kind == kind);
        let rose = member.is_up() && before.is_none_or(|it| it.standing != Standing::Up);
        if rose && !reported(EventKind::CameUp(shown.id)) {
            self.disagree(Guarantee::Order, format_args!("{name} came up unreported"));
        }
    }

    fn standing(&self, member: &Member) -> Standing {
        match member.life {
            Life::Left => Standing::Left,
            Life::FellNow | Life::FellEarlier => Standing::Fallen,
            _ if member.is_up() => Standing::Up,
            _ if member.surprised => Standing::Surprised,
            _ if member.turn == Turn::Ended => Standing::Acted,
            _ if member.at.is_none() && self.state.round > 0 => Standing::NextRound,
            _ if member.holding => Standing::Holding,
            _ if member.turn == Turn::Paused => Standing::Waiting,
            _ => Standing::ToAct,
        }
    }

    /// Rules 2.4, 5.1, 5.3 and 6.1.
    fn compare_ranking(&mut self, ranking: &[usize]) {
        let complete = (0..self.state.members.len()).all(|who| ranking.contains(&who));
        let mut sound = complete && self.move_is_beside(ranking);
        for (at, &first) in ranking.iter().enumerate() {
            for (gap, &later) in ranking[at + 1..].iter().enumerate() {
                let (a, b) = (&self.state.members[first], &self.state.members[later]);
                sound &= match a.party == b.party {
                    true => first < later && self.state.members[ranking[at + gap]].party == a.party,
                    false => self.may_precede(a, b),
                };
            }
        }
        if !sound {
            let ranking = names(self.after.fight.ranking());
            self.disagree(
                Guarantee::Order,
                format_args!("the scores do not rank as{ranking}"),
            );
        }
    }

    fn may_precede(&self, a: &Member, b: &Member) -> bool {
        let (key_a, key_b) = (a.mark.key(&self.rules), b.mark.key(&self.rules));
        if key_a != key_b {
            return key_a > key_b;
        }
        if !self.reranked.contains(&a.id.0) && !self.reranked.contains(&b.id.0) {
            let is_new =
                |it: &Member| matches!(self.step.command, Command::Join(new) if new.id == it.id.0);
            let was_at = |it: &Member| {
                self.step
                    .before
                    .fight
                    .ranking()
                    .position(|id| id == it.id.0 && !is_new(it))
            };
            return was_at(a).zip(was_at(b)).is_none_or(|(a, b)| a < b);
        }
        let by_lot = self.rules.ties() == Ties::RollOff && a.mark.base != Base::NoCard;
        by_lot || a.mark.moved || b.mark.moved || a.party < b.party
    }

    fn move_is_beside(&self, ranking: &[usize]) -> bool {
        let (first, second) = match *self.step.command {
            Command::Rescore(id, Change::Ahead(other), _) => (id, other),
            Command::Rescore(id, Change::Behind(other), _) => (other, id),
            _ => return true,
        };
        let party = |who: usize| self.state.members[who].party;
        let pair = (party(self.who(first)), party(self.who(second)));
        ranking
            .windows(2)
            .any(|it| (party(it[0]), party(it[1])) == pair)
    }
}
