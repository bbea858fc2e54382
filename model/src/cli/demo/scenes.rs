//! One fight for each kind of game: its rules, and what its fighters do with their turns.

use super::cast::{GOBLIN, HASTE, KNIGHT, MAGE, OGRE, ROGUE, WOLF, character};
use super::game::Game;
use crate::cli::output::{EFFECT, PLAIN};
use turnwise_core::{Effect, Grant, Refusal, Rules, Until};

pub struct Scene {
    pub title: &'static str,
    pub caption: &'static str,
    pub rules: Rules,
    pub cast: &'static [u64],
    /// Plays the turn of the first who is up.
    pub take_turn: fn(&mut Game<'_>, u64) -> Result<(), Refusal>,
}

pub fn ford() -> Scene {
    Scene {
        title: "Ambush at the ford",
        caption: "Turnwise keeps the order and the clocks. The game keeps the hit points.",
        rules: Rules::default().with_seed(1),
        cast: &[KNIGHT, ROGUE, MAGE, GOBLIN, OGRE],
        take_turn: turn_at_the_ford,
    }
}

fn turn_at_the_ford(game: &mut Game<'_>, id: u64) -> Result<(), Refusal> {
    match (id, game.fight.round()) {
        (ROGUE, 1) if game.fight.may_wait(id).is_ok() => {
            game.act(id, "waits for an opening, and goes last this round");
            return game.fight.wait(id, &mut game.events);
        }
        (OGRE, 1) => {
            game.act(id, "bellows for help");
            game.join(WOLF)?;
        }
        _ => game.attack(id)?,
    }
    game.end_turn(id)
}

pub fn road() -> Scene {
    Scene {
        title: "Hunted on the road",
        caption: "Each tick adds speed to a gauge, and 100 earns a turn. Time is on the left.",
        rules: Rules::gauge_preset().with_tick(1.0),
        cast: &[KNIGHT, ROGUE, MAGE, GOBLIN, WOLF],
        take_turn: turn_on_the_road,
    }
}

fn turn_on_the_road(game: &mut Game<'_>, id: u64) -> Result<(), Refusal> {
    match (id, game.turns_started[id as usize]) {
        (ROGUE, 1) => {
            game.act(id, "drinks a haste, and is twice as fast for two turns");
            let haste = Effect::new(HASTE, id).speed(character(id).speed);
            let haste = haste.until(Until::EndOf(id)).count(2);
            game.fight.add_effect_with(haste, &mut game.events)?;
        }
        (KNIGHT, 1) => {
            game.act(id, "shoves Wolf back");
            game.fight.shift(WOLF, -80.0, &mut game.events)?;
            game.say(WOLF, EFFECT, "loses 80 of its gauge");
        }
        (GOBLIN, 1) => {
            game.act(id, "takes aim, which costs only half a gauge");
            return game.fight.end_turn_at_cost(id, 50.0, &mut game.events);
        }
        _ => game.attack(id)?,
    }
    game.end_turn(id)
}

pub fn bridge() -> Scene {
    Scene {
        title: "Holding the bridge",
        caption: "Turnwise says whose go it is. That side picks one who has yet to act.",
        rules: Rules::sides_preset(),
        cast: &[KNIGHT, ROGUE, MAGE, GOBLIN, OGRE],
        take_turn: go_on_the_bridge,
    }
}

fn go_on_the_bridge(game: &mut Game<'_>, first: u64) -> Result<(), Refusal> {
    let hardest_hitter = game.fight.up().max_by_key(|&id| character(id).damage);
    let id = hardest_hitter.unwrap_or(first);
    game.fight.start_turn(id, &mut game.events)?;
    // A fire may fell the fighter as its turn opens.
    game.answer_events()?;
    if game.fight.may_act(id).is_err() {
        return Ok(());
    }
    game.attack(id)?;
    if (id, game.fight.round()) == (OGRE, 1) {
        game.say(KNIGHT, PLAIN, "reacts, which uses no go");
        let reaction = Grant::new().now().quiet();
        game.fight.grant(KNIGHT, reaction, &mut game.events)?;
        game.attack(KNIGHT)?;
        game.end_turn(KNIGHT)?;
    }
    game.end_turn(id)
}
