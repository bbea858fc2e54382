//! The commands.

use super::TurnwiseFight;
use crate::variants::{OptionalVariant, Options, value};
use godot::prelude::*;
use turnwise_core::When;
use turnwise_godot_plain::constants::{Coded, NO_TEAM, WHEN_NEXT_ROUND};
use turnwise_godot_plain::input::{self, id};

#[godot_api(secondary)]
impl TurnwiseFight {
    /// Begins round 1. With fewer than two teams, the fight is over at once.
    #[func(gd_self)]
    fn begin(this: Gd<Self>) -> i64 {
        Self::send(this, "begin", |fight, host| Ok(fight.begin(host)?))
    }

    /// Ends a running fight with this winning team, or without one as a draw.
    #[func(gd_self)]
    fn stop(this: Gd<Self>, #[opt(default = NO_TEAM)] winner: i64) -> i64 {
        Self::send(this, "stop", |fight, host| {
            Ok(fight.stop(input::winner(winner)?, host)?)
        })
    }

    /// Changes [member TurnwiseRules.strictness], before the fight or during it.
    #[func(gd_self)]
    fn set_strictness(this: Gd<Self>, strictness: i64) -> i64 {
        Self::send(this, "set_strictness", |fight, _| {
            Ok(fight.set_strictness(Coded::from_code("strictness", strictness)?)?)
        })
    }

    /// Adds a fighter and scores it. Mid-round, it acts in this round unless its place has passed.
    /// Every option may be left out:
    ///
    /// - `team`: its side, from 0. With none it takes turns, but never wins or keeps a fight going.
    /// - `group`: a number from 0. A group shares one place, with its first member's speed and roll.
    /// - `speed`: added to the roll, and the tie-breaker unless one is given.
    /// - `roll`: a roll made at the table, or a card such as `"KS"`.
    /// - `score`: a score in place of a roll.
    /// - `tiebreak`: decides equal scores; the higher acts first.
    /// - `pinned`: if true, rerolls and new deals leave the score alone.
    /// - `best_of` or `worst_of`: how many rolls or cards to draw, keeping one.
    /// - `redraw`: draws again while the roll or the card's rank is at or below this.
    /// - `surprised`: if true, it sits out the round in which it enters.
    /// - `holding`: if true, it may [method resume] before its place comes.
    #[func(gd_self)]
    fn join(
        this: Gd<Self>,
        fighter: i64,
        #[opt(default = Options::left_out())] options: Options,
    ) -> i64 {
        Self::send(this, "join", |fight, host| {
            Ok(fight.join(input::fighter(fighter, &options.value())?, host)?)
        })
    }

    /// Fells one fighter, or an array of them at the same instant. Their open turns end, and play
    /// passes on or the fight ends.
    #[func(gd_self)]
    fn fall(this: Gd<Self>, fighters: Variant) -> i64 {
        Self::send(this, "fall", |fight, host| {
            Ok(fight.fall(&input::ids(&value(&fighters))?, host)?)
        })
    }

    /// Brings a fallen fighter back. It acts in this round only if it has had no turn in it and its
    /// place has not passed.
    #[func(gd_self)]
    fn revive(this: Gd<Self>, fighter: i64) -> i64 {
        Self::send(this, "revive", |fight, host| {
            Ok(fight.revive(id(fighter), host)?)
        })
    }

    /// Takes a fighter out for good, and ends the effects on it or timed by it.
    #[func(gd_self)]
    fn leave(this: Gd<Self>, fighter: i64) -> i64 {
        Self::send(this, "leave", |fight, host| {
            Ok(fight.leave(id(fighter), host)?)
        })
    }

    /// Opens a turn, or resumes a paused one. It does nothing to an active turn.
    ///
    /// Send it with a fighter's first order under [constant Turnwise.START_ON_ORDER], or to take a
    /// turn early. Effects may pulse, so carry out the order only if the fighter still
    /// [method may_act].
    #[func(gd_self)]
    fn start_turn(this: Gd<Self>, fighter: i64) -> i64 {
        Self::send(this, "start_turn", |fight, host| {
            Ok(fight.start_turn(id(fighter), host)?)
        })
    }

    /// Ends a fighter's turn, opening it first if need be.
    #[func(gd_self)]
    fn end_turn(this: Gd<Self>, fighter: i64) -> i64 {
        Self::send(this, "end_turn", |fight, host| {
            Ok(fight.end_turn(id(fighter), host)?)
        })
    }

    /// Ends the turn of everyone who is still to act at this fighter's place.
    #[func(gd_self)]
    fn end_group(this: Gd<Self>, fighter: i64) -> i64 {
        Self::send(this, "end_group", |fight, host| {
            Ok(fight.end_group(id(fighter), host)?)
        })
    }

    /// Ends a turn unused, and carries a hold into the next round. There the fighter may
    /// [method resume] before its place comes, as its one turn of that round.
    #[func(gd_self)]
    fn end_holding(this: Gd<Self>, fighter: i64) -> i64 {
        Self::send(this, "end_holding", |fight, host| {
            Ok(fight.end_holding(id(fighter), host)?)
        })
    }

    /// Pauses a turn until the end of the round. A fighter may put off its turn once a round, and
    /// only if someone is left to act after it.
    #[func(gd_self)]
    fn wait(this: Gd<Self>, fighter: i64) -> i64 {
        Self::send(this, "wait", |fight, host| {
            Ok(fight.wait(id(fighter), host)?)
        })
    }

    /// Pauses a turn until directly after the place of `other`, who must be still to act.
    #[func(gd_self)]
    fn wait_behind(this: Gd<Self>, fighter: i64, other: i64) -> i64 {
        Self::send(this, "wait_behind", |fight, host| {
            Ok(fight.wait_behind(id(fighter), id(other), host)?)
        })
    }

    /// Waits, with the right to cut in by [method resume].
    #[func(gd_self)]
    fn hold(this: Gd<Self>, fighter: i64) -> i64 {
        Self::send(this, "hold", |fight, host| {
            Ok(fight.hold(id(fighter), host)?)
        })
    }

    /// Puts a holder ahead of whoever is up. The interrupted turn goes on afterwards.
    #[func(gd_self)]
    fn resume(this: Gd<Self>, fighter: i64) -> i64 {
        Self::send(this, "resume", |fight, host| {
            Ok(fight.resume(id(fighter), host)?)
        })
    }

    /// Changes a speed, keeping the roll. The score changes at once. The order changes from the next
    /// round, or with [constant Turnwise.WHEN_NOW] in this one too, if the fighter is still at its
    /// own place and no turn there is active.
    #[func(gd_self)]
    fn set_speed(
        this: Gd<Self>,
        fighter: i64,
        speed: f64,
        #[opt(default = WHEN_NEXT_ROUND)] when: i64,
    ) -> i64 {
        Self::send(this, "set_speed", |fight, host| {
            let when = When::from_code("when", when)?;
            Ok(fight.set_speed(id(fighter), speed, when, host)?)
        })
    }

    /// Rolls or draws again, or takes `roll`: a number, or a card such as `"KS"`. Naming a card in
    /// another's hand trades the two. `when` is as in [method set_speed], but cards count at once.
    #[func(gd_self)]
    fn roll(
        this: Gd<Self>,
        fighter: i64,
        #[opt(default = OptionalVariant::left_out())] roll: OptionalVariant,
        #[opt(default = WHEN_NEXT_ROUND)] when: i64,
    ) -> i64 {
        Self::send(this, "roll", |fight, host| {
            let when = When::from_code("when", when)?;
            Ok(fight.roll(id(fighter), input::roll(&roll.value())?, when, host)?)
        })
    }

    /// Changes any of `score`, `tiebreak` and `pinned`, which are as in [method join]. An assigned
    /// score stands for the next round even under rerolls or cards. `when` is as in
    /// [method set_speed].
    #[func(gd_self)]
    fn assign(
        this: Gd<Self>,
        fighter: i64,
        options: Options,
        #[opt(default = WHEN_NEXT_ROUND)] when: i64,
    ) -> i64 {
        Self::send(this, "assign", |fight, host| {
            let when = When::from_code("when", when)?;
            Ok(fight.assign(
                id(fighter),
                input::assignment(&options.value())?,
                when,
                host,
            )?)
        })
    }

    /// Gives a fighter the score and tie-breaker of `other`, and puts it directly ahead for good.
    /// `when` is as in [method set_speed].
    #[func(gd_self)]
    fn move_ahead(
        this: Gd<Self>,
        fighter: i64,
        other: i64,
        #[opt(default = WHEN_NEXT_ROUND)] when: i64,
    ) -> i64 {
        Self::send(this, "move_ahead", |fight, host| {
            let when = When::from_code("when", when)?;
            Ok(fight.move_ahead(id(fighter), id(other), when, host)?)
        })
    }

    /// Like [method move_ahead], but directly behind.
    #[func(gd_self)]
    fn move_behind(
        this: Gd<Self>,
        fighter: i64,
        other: i64,
        #[opt(default = WHEN_NEXT_ROUND)] when: i64,
    ) -> i64 {
        Self::send(this, "move_behind", |fight, host| {
            let when = When::from_code("when", when)?;
            Ok(fight.move_behind(id(fighter), id(other), when, host)?)
        })
    }

    /// Puts an effect in force. The fight keeps its time, and your game gives it meaning. With no
    /// options, it lasts until it is cleared.
    ///
    /// - `pulse`: [constant Turnwise.MOMENT_START] or [constant Turnwise.MOMENT_END] of the bearer's
    ///   turn, every round.
    /// - `until`: [constant Turnwise.UNTIL_START_OF] or [constant Turnwise.UNTIL_END_OF] the next
    ///   turn to open, or [constant Turnwise.UNTIL_ROUND_END].
    /// - `timer`: whose turn that is; by default the bearer's.
    /// - `count`: how many such turns or rounds; by default 1. 0 is the end of the turn that is open.
    /// - `ends_on_wait`: if true, an effect that lasts to the end of a turn also ends if that turn
    ///   is put off.
    /// - `saving_throw`: as each of the bearer's turns ends, [constant Turnwise.SAVING_THROW_AGAINST]
    ///   rolls a d20, and [constant Turnwise.SAVING_THROW_ASK] emits [signal save_due].
    /// - `save_target`: what the d20 must reach; by default 10.
    #[func(gd_self)]
    fn add_effect(
        this: Gd<Self>,
        tag: i64,
        bearer: i64,
        #[opt(default = Options::left_out())] options: Options,
    ) -> i64 {
        Self::send(this, "add_effect", |fight, _| {
            Ok(fight.add_effect(input::effect(tag, bearer, &options.value())?)?)
        })
    }

    /// Ends an effect.
    #[func(gd_self)]
    fn clear_effect(this: Gd<Self>, tag: i64) -> i64 {
        Self::send(this, "clear_effect", |fight, host| {
            Ok(fight.clear_effect(id(tag), host)?)
        })
    }
}
