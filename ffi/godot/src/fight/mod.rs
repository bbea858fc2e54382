//! The fight class and its signals. Its methods are in the other files here.

mod commands;
mod engine;
mod queries;
mod state;

use crate::records::TurnwiseEvent;
use crate::{reported, status};
use engine::{Hooks, Link};
use godot::prelude::*;
use std::{cell::Cell, rc::Rc};
use turnwise_godot_plain::constants::OK;
use turnwise_godot_plain::{Failure, HeapFight, Relay, Session, Settings};

/// Whose turn is it? One fight, from its first round to its outcome.
///
/// Make one with [method create], connect its signals, [method join] the fighters and
/// [method begin]. Play whoever [signal came_up], then [method end_turn]. Say who
/// [method fall]s, until [signal fight_over].
///
/// A command happens whole and returns [constant Turnwise.OK], or it changes nothing, prints an
/// error and returns a status. To ask first, use a `may_` method and [method why_not].
///
/// Signals are emitted once a command has finished, so queries in a handler may be ahead of its
/// event. A handler may send further commands: their signals follow those that already wait, and
/// each arrives once, in order.
///
/// Fighter ids and effect tags are any ints that you pick, instance ids included. Use a fight from
/// the main thread only.
#[derive(GodotClass)]
#[class(tool, base = RefCounted)]
pub struct TurnwiseFight {
    session: Rc<Session>,
    hooks: Hooks,
    why_not: Cell<i64>,
    base: Base<RefCounted>,
}

#[godot_api]
impl IRefCounted for TurnwiseFight {
    fn init(base: Base<RefCounted>) -> Self {
        let fight = Settings::default()
            .fight()
            .expect("the default rules are sound");
        Self::new(fight, Hooks::default(), base)
    }
}

#[godot_api]
impl TurnwiseFight {
    /// Any event, with its round, just before its own signal. One handler can keep a combat log.
    #[signal]
    fn event_reported(event: Gd<TurnwiseEvent>);
    /// The fight began.
    #[signal]
    fn fight_began();
    /// The fight ended. `winner` is a team, or [constant Turnwise.NO_TEAM] for a draw, and `reason`
    /// is an `OUTCOME_REASON_` constant.
    #[signal]
    fn fight_over(winner: i64, reason: i64);
    /// A round started.
    #[signal]
    fn round_started(number: i64);
    /// A round ended, with nobody left to act.
    #[signal]
    fn round_ended(number: i64);
    /// A fighter joined. With `next_round`, its place in this round has passed.
    #[signal]
    fn joined(fighter: i64, next_round: bool);
    /// A fighter was scored. `label` is the score for display, such as `17` or `KS`.
    #[signal]
    fn scored(fighter: i64, score: f64, label: GString);
    /// The scorer's answer was no valid number, so dice were rolled instead.
    #[signal]
    fn score_refused(fighter: i64);
    /// A fighter came to the head of the order, or came back to it.
    #[signal]
    fn came_up(fighter: i64);
    /// Play passed a fighter who is surprised, or who fell this round before its turn.
    #[signal]
    fn skipped(fighter: i64);
    /// A fighter fell.
    #[signal]
    fn fell(fighter: i64);
    /// A fighter was revived.
    #[signal]
    fn revived(fighter: i64);
    /// A fighter left, or gave way to a newcomer.
    #[signal]
    fn left(fighter: i64);
    /// A turn opened. This happens at most once for each fighter in a round.
    #[signal]
    fn turn_started(fighter: i64);
    /// A turn was put off. With `holding`, the fighter may [method resume].
    #[signal]
    fn turn_put_off(fighter: i64, holding: bool);
    /// A turn that was put off became active again.
    #[signal]
    fn turn_resumed(fighter: i64);
    /// A turn ended, and `reason` is an `END_REASON_` constant. Every start has its end.
    #[signal]
    fn turn_ended(fighter: i64, reason: i64);
    /// An effect pulsed: deal its damage, or heal.
    #[signal]
    fn effect_pulsed(tag: i64, bearer: i64);
    /// An effect ended, and `reason` is an `EXPIRY_REASON_` constant.
    #[signal]
    fn effect_expired(tag: i64, bearer: i64, reason: i64);
    /// Make a saving throw, and [method clear_effect] if it succeeds.
    #[signal]
    fn save_due(tag: i64, bearer: i64);
    /// The fight rolled a d20 as a saving throw.
    #[signal]
    fn save_rolled(tag: i64, bearer: i64, roll: i64, target: i64, success: bool);
    /// The deck was shuffled, and `reason` is a `SHUFFLE_REASON_` constant.
    #[signal]
    fn deck_shuffled(reason: i64);
}

impl TurnwiseFight {
    fn new(fight: HeapFight, hooks: Hooks, base: Base<RefCounted>) -> Self {
        let session = Rc::new(Session::new(fight));
        Self {
            session,
            hooks,
            why_not: Cell::new(OK),
            base,
        }
    }

    /// Commands take `this`, not `self`. Then nothing is bound while a script runs, so it may call
    /// back in, and the fight outlives the call even if a handler drops the last reference to it.
    fn send(
        this: Gd<Self>,
        call: &str,
        command: impl FnOnce(&mut HeapFight, &mut Relay) -> Result<(), Failure>,
    ) -> i64 {
        let session = Rc::clone(&this.bind().session);
        status(reported(call, session.send(&Link(this), command)))
    }

    /// A query that fails prints why, and gives zero, null or an empty list.
    fn read<T: Default>(
        &self,
        call: &str,
        query: impl FnOnce(&HeapFight) -> Result<T, Failure>,
    ) -> T {
        reported(call, self.session.read(query)).unwrap_or_default()
    }

    /// This gives no status, since `OK` is 0 and `if fight.may_act(id):` would then mean its opposite.
    fn may(&self, call: &str, query: impl FnOnce(&HeapFight) -> Result<(), Failure>) -> bool {
        self.why_not.set(match self.session.read(query) {
            Err(failure) if failure.is_refusal() => failure.status,
            result => status(reported(call, result)),
        });
        self.why_not.get() == OK
    }
}
