//! The queries, and the `may_` methods.

use super::TurnwiseFight;
use crate::records::{TurnwiseEffectInfo, TurnwiseFighterInfo, TurnwiseOutcome, TurnwiseTurn};
use crate::rules::TurnwiseRules;
use crate::variants::{Options, strings, value};
use godot::prelude::*;
use turnwise_godot_plain::constants::Coded;
use turnwise_godot_plain::input::{self, id};
use turnwise_godot_plain::{Settings, forecast};

#[godot_api(secondary)]
impl TurnwiseFight {
    /// Whether the fight has yet to begin, is in the first or a later turn of a round, or is over;
    /// see [constant Turnwise.PHASE_BEFORE].
    #[func]
    fn phase(&self) -> i64 {
        self.read("phase", |fight| Ok(fight.phase().code()))
    }

    /// The round; 0 before the first.
    #[func]
    fn round(&self) -> i64 {
        self.read("round", |fight| Ok(fight.round().into()))
    }

    /// How the fight ended, or `null` until it has.
    #[func]
    fn outcome(&self) -> Option<Gd<TurnwiseOutcome>> {
        self.read("outcome", |fight| {
            Ok(fight.outcome().map(TurnwiseOutcome::wrap))
        })
    }

    /// Whose turn it is: one fighter, or the members of a group who are still to act. It is empty
    /// exactly when the fight is not running.
    #[func]
    fn up(&self) -> Array<i64> {
        self.read("up", |fight| Ok(fight.up().map(u64::cast_signed).collect()))
    }

    /// Those still to act in this round, from whoever is up. Before the fight, it is round 1.
    #[func]
    fn order(&self) -> Array<i64> {
        self.read("order", |fight| {
            Ok(fight.order().map(u64::cast_signed).collect())
        })
    }

    /// The whole roster by current score, whoever has acted or fallen.
    #[func]
    fn ranking(&self) -> Array<i64> {
        self.read("ranking", |fight| {
            Ok(fight.ranking().map(u64::cast_signed).collect())
        })
    }

    /// The next `count` turns, from whoever is up, if everyone just ends their turn. There are fewer
    /// where the fight would end, or where a roll not yet made would decide. `count` is at most
    /// [constant Turnwise.MAX_FORECAST].
    #[func]
    fn forecast(&self, count: i64) -> Array<Gd<TurnwiseTurn>> {
        self.read("forecast", |fight| {
            Ok(forecast(fight, count)?
                .into_iter()
                .map(TurnwiseTurn::wrap)
                .collect())
        })
    }

    /// A fighter on the roster, or `null`.
    #[func]
    fn fighter(&self, fighter: i64) -> Option<Gd<TurnwiseFighterInfo>> {
        self.read("fighter", |fight| {
            Ok(fight.fighter(id(fighter)).map(TurnwiseFighterInfo::wrap))
        })
    }

    /// The whole roster, in joining order.
    #[func]
    fn fighters(&self) -> Array<Gd<TurnwiseFighterInfo>> {
        self.read("fighters", |fight| {
            Ok(fight.fighters().map(TurnwiseFighterInfo::wrap).collect())
        })
    }

    /// An effect in force, or `null`.
    #[func]
    fn effect(&self, tag: i64) -> Option<Gd<TurnwiseEffectInfo>> {
        self.read("effect", |fight| {
            Ok(fight.effect(id(tag)).map(TurnwiseEffectInfo::wrap))
        })
    }

    /// The effects in force, oldest first.
    #[func]
    fn effects(&self) -> Array<Gd<TurnwiseEffectInfo>> {
        self.read("effects", |fight| {
            Ok(fight.effects().map(TurnwiseEffectInfo::wrap).collect())
        })
    }

    /// The cards that are still to be drawn, lowest first.
    #[func]
    fn pile(&self) -> PackedStringArray {
        self.read("pile", |fight| Ok(strings(fight.pile().iter())))
    }

    /// The cards that wait for the next shuffle, lowest first.
    #[func]
    fn discards(&self) -> PackedStringArray {
        self.read("discards", |fight| Ok(strings(fight.discards().iter())))
    }

    /// A copy of the rules, with the strictness as it is now.
    #[func]
    fn rules(&self) -> Option<Gd<TurnwiseRules>> {
        self.read("rules", |fight| {
            Ok(Some(TurnwiseRules::wrap(Settings::of(fight))))
        })
    }

    /// How many fighters the roster can hold.
    #[func]
    fn capacity(&self) -> i64 {
        self.read("capacity", |fight| Ok(fight.capacity() as i64))
    }

    /// How many effects can be in force.
    #[func]
    fn effect_capacity(&self) -> i64 {
        self.read(
            "effect_capacity",
            |fight| Ok(fight.effect_capacity() as i64),
        )
    }

    /// Whether [method begin] would be accepted.
    #[func]
    fn may_begin(&self) -> bool {
        self.may("may_begin", |fight| Ok(fight.may_begin()?))
    }

    /// Whether [method join] would be accepted.
    #[func]
    fn may_join(
        &self,
        fighter: i64,
        #[opt(default = Options::left_out())] options: Options,
    ) -> bool {
        self.may("may_join", |fight| {
            Ok(fight.may_join(input::fighter(fighter, &options.value())?)?)
        })
    }

    /// Whether [method fall] would be accepted.
    #[func]
    fn may_fall(&self, fighters: Variant) -> bool {
        self.may("may_fall", |fight| {
            Ok(fight.may_fall(&input::ids(&value(&fighters))?)?)
        })
    }

    /// Whether [method revive] would be accepted.
    #[func]
    fn may_revive(&self, fighter: i64) -> bool {
        self.may("may_revive", |fight| Ok(fight.may_revive(id(fighter))?))
    }

    /// Whether [method leave] would be accepted.
    #[func]
    fn may_leave(&self, fighter: i64) -> bool {
        self.may("may_leave", |fight| Ok(fight.may_leave(id(fighter))?))
    }

    /// Whether a fighter may act: that is, whether [method start_turn], [method end_turn],
    /// [method end_holding] and [method end_group] would be accepted.
    #[func]
    fn may_act(&self, fighter: i64) -> bool {
        self.may("may_act", |fight| Ok(fight.may_act(id(fighter))?))
    }

    /// Whether [method wait] and [method hold] would be accepted.
    #[func]
    fn may_wait(&self, fighter: i64) -> bool {
        self.may("may_wait", |fight| Ok(fight.may_wait(id(fighter))?))
    }

    /// Whether [method wait_behind] would be accepted.
    #[func]
    fn may_wait_behind(&self, fighter: i64, other: i64) -> bool {
        self.may("may_wait_behind", |fight| {
            Ok(fight.may_wait_behind(id(fighter), id(other))?)
        })
    }

    /// Whether [method resume] would be accepted.
    #[func]
    fn may_resume(&self, fighter: i64) -> bool {
        self.may("may_resume", |fight| Ok(fight.may_resume(id(fighter))?))
    }

    /// Whether [method stop] would be accepted.
    #[func]
    fn may_stop(&self) -> bool {
        self.may("may_stop", |fight| Ok(fight.may_stop()?))
    }

    /// Whether [method set_strictness] would be accepted.
    #[func]
    fn may_set_strictness(&self) -> bool {
        self.may(
            "may_set_strictness",
            |fight| Ok(fight.may_set_strictness()?),
        )
    }

    /// Whether [method set_speed], [method roll] and [method assign] would be accepted for this
    /// fighter, given a valid number or card.
    #[func]
    fn may_rescore(&self, fighter: i64) -> bool {
        self.may("may_rescore", |fight| Ok(fight.may_rescore(id(fighter))?))
    }

    /// Whether [method move_ahead] and [method move_behind] would be accepted.
    #[func]
    fn may_move(&self, fighter: i64, other: i64) -> bool {
        self.may("may_move", |fight| {
            Ok(fight.may_move(id(fighter), id(other))?)
        })
    }

    /// Whether [method clear_effect] would be accepted.
    #[func]
    fn may_clear_effect(&self, tag: i64) -> bool {
        self.may("may_clear_effect", |fight| {
            Ok(fight.may_clear_effect(id(tag))?)
        })
    }

    /// Whether [method add_effect] would be accepted.
    #[func]
    fn may_add_effect(
        &self,
        tag: i64,
        bearer: i64,
        #[opt(default = Options::left_out())] options: Options,
    ) -> bool {
        self.may("may_add_effect", |fight| {
            Ok(fight.may_add_effect(input::effect(tag, bearer, &options.value())?)?)
        })
    }

    /// Why the latest `may_` method said no: the status that its command would give. After a yes, it
    /// is [constant Turnwise.OK]. [method Turnwise.status_message] words it for a tooltip.
    #[func]
    fn why_not(&self) -> i64 {
        self.why_not.get()
    }
}
