//! Calls from a fight out to scripts: signals and hooks.

use super::TurnwiseFight;
use crate::records::{TurnwiseEvent, TurnwiseScoreRequest};
use crate::variants::value;
use godot::prelude::*;
use turnwise_godot_plain::constants::*;
use turnwise_godot_plain::records::{Event, ScoreRequest};
use turnwise_godot_plain::{Engine, Value};

#[derive(Clone, Default)]
pub struct Hooks {
    scorer: Option<Callable>,
    chance: Option<Callable>,
}

#[godot_api(secondary)]
impl TurnwiseFight {
    /// Sets the hook that is asked, under [constant Turnwise.SCORING_SCORER], whenever a score would
    /// be rolled. `Callable()` removes it.
    ///
    /// It takes a [TurnwiseScoreRequest]. It returns a number, a [Dictionary] with `score` and
    /// perhaps `tiebreak`, or `null` to roll the dice. Any other answer is an error, and the dice
    /// are rolled. It must not call this fight, nor `await`.
    #[func]
    fn set_scorer(&mut self, scorer: Callable) {
        self.hooks.scorer = (!scorer.is_null()).then_some(scorer);
    }

    /// Sets the hook that supplies every roll, lot, deal and saving throw. `Callable()` removes it.
    ///
    /// It takes an int `n`. It returns an int from 0 to `n - 1`, or `null` to use the fight's own
    /// generator. Any other answer is an error, and counts as `null`. It must not call this fight,
    /// nor `await`. Snapshots and saves do not rewind a generator of yours.
    #[func]
    fn set_chance(&mut self, chance: Callable) {
        self.hooks.chance = (!chance.is_null()).then_some(chance);
    }
}

pub struct Link(pub Gd<TurnwiseFight>);

impl Link {
    fn ask(&self, name: &str, hook: Option<Callable>, argument: impl FnOnce() -> Variant) -> Value {
        let Some(hook) = hook else {
            return Value::Nil;
        };
        if !hook.is_valid() {
            self.complain(&format!(
                "the {name} hook cannot be called; was its object freed?"
            ));
            return Value::Nil;
        }
        let answer = hook.call(&[argument()]);
        // A call with the wrong number of arguments gives null, and Godot may say nothing.
        if answer.is_nil() && hook.get_argument_count() != 1 {
            self.complain(&format!("the {name} hook must take exactly one argument"));
        }
        value(&answer)
    }
}

impl Engine for Link {
    fn emit(&self, event: Event) {
        if self.0.is_blocking_signals() {
            return;
        }
        let record = TurnwiseEvent::wrap(event.clone());
        self.0.signals().event_reported().emit(&record);

        let (fighter, tag, reason) = (event.fighter, event.tag, event.reason);
        // What `signals` gives serves one emission only.
        let mut to = self.0.signals();
        match event.kind {
            EVENT_FIGHT_BEGAN => to.fight_began().emit(),
            EVENT_FIGHT_OVER => to.fight_over().emit(event.winner, reason),
            EVENT_ROUND_STARTED => to.round_started().emit(event.round),
            EVENT_ROUND_ENDED => to.round_ended().emit(event.round),
            EVENT_JOINED => to.joined().emit(fighter, event.next_round),
            EVENT_SCORED => to.scored().emit(fighter, event.score, &event.label),
            EVENT_SCORE_REFUSED => to.score_refused().emit(fighter),
            EVENT_CAME_UP => to.came_up().emit(fighter),
            EVENT_SKIPPED => to.skipped().emit(fighter),
            EVENT_FELL => to.fell().emit(fighter),
            EVENT_REVIVED => to.revived().emit(fighter),
            EVENT_LEFT => to.left().emit(fighter),
            EVENT_TURN_STARTED => to.turn_started().emit(fighter),
            EVENT_TURN_PUT_OFF => to.turn_put_off().emit(fighter, event.holding),
            EVENT_TURN_RESUMED => to.turn_resumed().emit(fighter),
            EVENT_TURN_ENDED => to.turn_ended().emit(fighter, reason),
            EVENT_EFFECT_PULSED => to.effect_pulsed().emit(tag, fighter),
            EVENT_EFFECT_EXPIRED => to.effect_expired().emit(tag, fighter, reason),
            EVENT_SAVE_DUE => to.save_due().emit(tag, fighter),
            EVENT_SAVE_ROLLED => {
                to.save_rolled()
                    .emit(tag, fighter, event.roll, event.target, event.success)
            }
            EVENT_DECK_SHUFFLED => to.deck_shuffled().emit(reason),
            _ => self.complain("an event has no signal, which is a bug in the add-on"),
        }
    }

    fn ask_scorer(&self, request: ScoreRequest) -> Value {
        let hook = self.0.bind().hooks.scorer.clone();
        self.ask("scorer", hook, || {
            TurnwiseScoreRequest::wrap(request).to_variant()
        })
    }

    fn ask_chance(&self, n: i64) -> Value {
        let hook = self.0.bind().hooks.chance.clone();
        self.ask("chance", hook, || n.to_variant())
    }

    fn complain(&self, message: &str) {
        godot_error!("Turnwise: {message}");
    }
}
