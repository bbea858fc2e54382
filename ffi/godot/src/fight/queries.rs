//! The queries.

use super::TurnwiseFight;
use crate::records::{
    TurnwiseEffectInfo, TurnwiseFighterInfo, TurnwiseGo, TurnwiseOutcome, TurnwiseTurn,
};
use crate::rules::TurnwiseRules;
use crate::variants::strings;
use godot::prelude::*;
use turnwise_godot_plain::constants::{BOUNDARY_NONE, Coded};
use turnwise_godot_plain::input::id;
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

    /// The time that has passed under a gauge. Under rounds it is 0.
    #[func]
    fn time(&self) -> f64 {
        self.read("time", |fight| Ok(fight.time().to_f64()))
    }

    /// The boundary at which play waits for [method advance], or
    /// [constant Turnwise.BOUNDARY_NONE], which is 0.
    #[func]
    fn paused_at(&self) -> i64 {
        self.read("paused_at", |fight| {
            Ok(fight.paused_at().map_or(BOUNDARY_NONE, Coded::code))
        })
    }

    /// How the fight ended, or `null` until it has.
    #[func]
    fn outcome(&self) -> Option<Gd<TurnwiseOutcome>> {
        self.read("outcome", |fight| {
            Ok(fight.outcome().map(TurnwiseOutcome::wrap))
        })
    }

    /// Whose turn it is: one fighter, the members of a group who are still to act, or those who may
    /// be picked. It is empty exactly when the fight is paused or not running.
    #[func]
    fn up(&self) -> Array<i64> {
        self.read("up", |fight| Ok(fight.up().map(u64::cast_signed).collect()))
    }

    /// The go that is on offer while your game is to pick one of those who are [method up], or else
    /// `null`. To pick a fighter, send [method start_turn].
    #[func]
    fn picking(&self) -> Option<Gd<TurnwiseGo>> {
        self.read("picking", |fight| Ok(fight.picking().map(TurnwiseGo::wrap)))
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

    /// All that a turn bar needs: the next `count` turns, from whoever is up, if everyone just ends
    /// their turn and each pick takes the first. It looks through pauses, and leaves out turns that
    /// will be skipped. There are fewer where the fight would end, or where a roll not yet made
    /// would decide. `count` is at most [constant Turnwise.MAX_FORECAST].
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

    /// How many extra turns there is room for.
    #[func]
    fn turn_capacity(&self) -> i64 {
        self.read("turn_capacity", |fight| Ok(fight.turn_capacity() as i64))
    }
}
