//! The referee: the rules restated plainly, with explicit places and no shortcuts. It plays each
//! command itself, and holds the core's events and queries against its own.
//!
//! It takes the results of chance from the core, and checks only that they are possible.

mod clocks;
mod commands;
mod compare;
mod objections;
mod places;
mod play;
mod scores;

use super::Step;
use crate::check::guarantee::{Breaches, Guarantee};
use crate::check::world::{Few, Label, MAX_EFFECTS, MAX_FIGHTERS, ModelFight, View};
use clocks::Timer;
use places::Place;
use scores::Mark;
use std::fmt;
use tinyvec::ArrayVec;
use turnwise_core::{Event, EventKind, FighterId, OutcomeReason, Phase, Rules, Strictness};

#[derive(Clone, Copy, Debug, Default, PartialEq, Hash)]
enum Life {
    #[default]
    Living,
    FellNow,
    FellEarlier,
    Left,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Hash)]
enum Turn {
    #[default]
    Unopened,
    Active,
    Paused,
    Ended,
}

#[derive(Clone, Copy, Default, Hash)]
struct Member {
    id: Label,
    team: Label<Option<u32>>,
    group: Option<u8>,
    /// Its party's joining order, from 0 without gaps. The members of a group share one.
    party: u8,
    mark: Mark,
    life: Life,
    surprised: bool,
    holding: bool,
    turn: Turn,
    put_off: bool,
    /// Rule 9.4 set it apart as this round started.
    apart: bool,
    /// The positions in `places` of its party's own place and of the place where it stands, until
    /// play passes them.
    home: Option<u8>,
    at: Option<u8>,
    /// The start and end moments that are still to come in this round.
    moments_due: u8,
}

#[derive(Clone, Copy, Hash)]
pub struct Referee {
    strictness: Strictness,
    phase: Phase,
    round: u32,
    outcome: Label<Option<(Option<u32>, OutcomeReason)>>,
    /// In joining order.
    members: Few<Member>,
    /// The places that play has not passed. A fighter has its own, and moves at most three times.
    places: ArrayVec<[Place; 4 * MAX_FIGHTERS]>,
    timers: ArrayVec<[Timer; MAX_EFFECTS]>,
}

/// The referee as it follows one command.
struct Play<'a> {
    state: &'a mut Referee,
    rules: Rules,
    step: &'a Step<'a>,
    after: &'a View<'a>,
    /// The core's events that are still to be matched.
    events: std::slice::Iter<'a, Event>,
    /// The fighters whom this command gave a new place in the ranking.
    reranked: Few<FighterId>,
    breaches: &'a mut Breaches,
    agrees: bool,
}

impl Member {
    fn is_living(&self) -> bool {
        self.life == Life::Living
    }

    fn is_open(&self) -> bool {
        matches!(self.turn, Turn::Active | Turn::Paused)
    }

    fn is_to_act(&self) -> bool {
        self.is_living() && !self.surprised && self.turn != Turn::Ended && self.at.is_some()
    }

    fn is_up(&self) -> bool {
        self.is_to_act() && self.at == Some(0)
    }
}

impl Referee {
    pub fn new(fight: &ModelFight) -> Self {
        Self {
            strictness: fight.rules().strictness(),
            phase: Phase::Before,
            round: 0,
            outcome: Label(None),
            members: Few::new(),
            places: ArrayVec::new(),
            timers: ArrayVec::new(),
        }
    }

    /// Plays a command that the rules allow, and gives whether the core did the same.
    pub fn follow(&mut self, step: &Step<'_>, after: &View<'_>, breaches: &mut Breaches) -> bool {
        let mut play = Play {
            state: self,
            rules: step.before.fight.rules(),
            step,
            after,
            events: step.events.iter(),
            reranked: Few::new(),
            breaches,
            agrees: true,
        };
        play.carry_out();
        play.move_on();
        play.compare();
        play.agrees
    }

    fn is_running(&self) -> bool {
        matches!(self.phase, Phase::First | Phase::Later)
    }

    fn find(&self, id: FighterId) -> Option<usize> {
        self.members.iter().position(|it| it.id.0 == id)
    }

    /// The positions of the members for whom `test` holds, in joining order.
    fn those(&self, test: impl Fn(&Member) -> bool) -> Few<usize> {
        (0..self.members.len())
            .filter(|&who| test(&self.members[who]))
            .collect()
    }

    fn party_of(&self, who: usize) -> Few<usize> {
        self.those(|it| it.party == self.members[who].party)
    }
}

impl Play<'_> {
    fn member(&mut self, who: usize) -> &mut Member {
        &mut self.state.members[who]
    }

    fn id(&self, who: usize) -> FighterId {
        self.state.members[who].id.0
    }

    /// The position of a fighter that an allowed command names.
    fn who(&self, id: FighterId) -> usize {
        self.state
            .find(id)
            .expect("the objections found this fighter")
    }

    /// Only the first disagreement is reported, as the rest follow from it.
    #[cold]
    fn disagree(&mut self, guarantee: Guarantee, detail: fmt::Arguments<'_>) {
        if std::mem::take(&mut self.agrees) {
            self.breaches.add(guarantee, detail);
        }
    }

    /// The next event, but for those that report chance or the head of the order, which the
    /// comparison of queries covers.
    fn next_event(&mut self) -> Option<Event> {
        use EventKind::{CameUp, DeckShuffled, Scored};
        let is_predicted =
            |it: &&Event| !matches!(it.kind, Scored { .. } | CameUp(_) | DeckShuffled(_));
        self.events.find(is_predicted).copied()
    }

    fn expect(&mut self, kind: EventKind) {
        let found = self.next_event();
        if found.map(|it| (it.round, it.kind)) != Some((self.state.round, kind)) {
            self.mismatch(Some(kind), found);
        }
    }

    fn mismatch(&mut self, expected: Option<EventKind>, found: Option<Event>) {
        use EventKind::*;
        let kinds = [expected, found.map(|it| it.kind)].into_iter().flatten();
        let concern = |kind| match kind {
            EffectPulsed { .. } | EffectExpired { .. } | SaveDue { .. } | SaveRolled { .. } => {
                Some(Guarantee::Clocks)
            }
            FightOver(_) => Some(Guarantee::Outcome),
            _ => None,
        };
        let guarantee = kinds.filter_map(concern).next().unwrap_or(Guarantee::Order);
        let found = found.map(|it| it.kind);
        self.disagree(
            guarantee,
            format_args!("the rules give {expected:?}, the core {found:?}"),
        );
    }
}
