//! The configurations of `turnwise check` and of `turnwise check --deep`.

use super::config::Config;
use super::config::Feature::{self, *};

/// The base game's commands.
pub const BASE: &[Feature] = &[Joins, Falls, Leaves, Waits];

const NO_LUCK: &str = "roll-range=0 max-rounds=2";
const ONE_ROUND: &str = "roll-range=0 max-rounds=1";
const COIN: &str = "roll-range=1 max-rounds=2";
const TWO_CARDS: &str = "scoring=cards deck=2C,JR max-rounds=2";
const CARDS: &str = "scoring=cards deck=2C,3C,JR max-rounds=2";

/// Two teams, which newcomers join in every way.
fn open(name: &str, fighters: usize, settings: &[&str], features: &[Feature]) -> Config {
    Config::new(name, fighters, &settings.join(" "), features).expect("a built-in configuration")
}

/// Three fighters, who join the two teams alternately.
fn small(name: &str, settings: &[&str], features: &[Feature]) -> Config {
    open(name, 3, settings, features).alternating()
}

#[rustfmt::skip]
pub fn standard() -> Vec<Config> {
    vec![
        open("three-fighters", 3, &[COIN], BASE),
        small("speeds", &[NO_LUCK], &[Speeds, Joins, Falls, Waits]),
        small("supplied-rolls", &["roll-min=-1 roll-range=1 max-rounds=2 reroll=on"], &[Rolls, Joins]),
        small("low-first-bounds", &["first=low score-min=1 score-max=2 roll-range=3 max-rounds=2"], &[Joins, Waits]),
        small("assigned-scores", &[NO_LUCK, "reroll=on"], &[Scores, Joins]),
        small("tie-breakers", &[COIN], &[Tiebreaks, Joins]),
        small("rescoring-now", &[ONE_ROUND, "start=on-order strictness=free"], &[Speeds, Now, Waits]),
        small("moves", &[ONE_ROUND], &[Moves, Now]),
        small("roll-offs", &[COIN, "ties=roll-off reroll=on"], &[Joins, Falls, Waits]),
        small("best-and-worst", &["roll-range=2 max-rounds=2 reroll=on"], &[Draws]),
        small("scorer", &[COIN, "reroll=on"], &[Scorer, Joins, Falls]),
        small("surprise", &[COIN], &[Surprise, Joins, Falls, Waits]),
        open("host-ending", 3, &[NO_LUCK, "ending=host"], &[Teamless, Stops, Joins, Falls, Waits]),
        open("teamless", 3, &[NO_LUCK, "strictness=allies"], &[Teamless, Stops, Joins, Falls]),
        small("on-order", &[NO_LUCK, "start=on-order"], BASE),
        small("holds", &[NO_LUCK], &[Holds, WaitsBehind, Joins, Falls]),
        small("holds-leniency", &[ONE_ROUND, "start=on-order"], &[Holds, WaitsBehind, Leniency]),
        open("groups", 3, &[NO_LUCK], &[Groups, Joins, Falls, Leaves, WaitsBehind]),
        open("groups-leniency", 3, &[ONE_ROUND], &[Groups, Leniency, Joins, Falls, Waits]),
        small("cards", &["scoring=cards deck=2C,3C,4C,JR max-rounds=2"], &[Joins, Falls]),
        small("cards-edges", &[CARDS], &[Draws]),
        small("cards-named", &[CARDS, "start=on-order"], &[Rolls, Groups]),
        small("cards-fresh-deck", &[TWO_CARDS], &[Joins, Leaves]),
        small("cards-holds", &[CARDS], &[Holds]),
        small("effects-pulses", &[NO_LUCK], &[Pulses, Surprise, Falls, Waits]),
        small("effects-durations", &[NO_LUCK], &[Durations, Falls, Waits]),
        small("effects-leaving", &[ONE_ROUND], &[Durations, Joins, Leaves]),
        small("effects-holds", &[ONE_ROUND], &[Durations, Holds]),
        open("effects-in-pairs", 2, &[ONE_ROUND], &[Pulses, Durations, Waits]).alternating().with_effects(2),
        small("mistakes", &[NO_LUCK], &[Mistakes, Reloads, Joins, Falls, Leaves, Waits]),
        small("mistakes-cards", &[CARDS], &[Mistakes, Reloads]),
        open("base", 4, &[COIN], BASE),
        open("base-reroll", 4, &[COIN, "reroll=on"], BASE),
    ]
}

#[rustfmt::skip]
pub fn deep() -> Vec<Config> {
    vec![
        small("moves-two-rounds", &[NO_LUCK], &[Moves]),
        small("moves-roll-offs", &[ONE_ROUND, "ties=roll-off"], &[Moves, Now, Joins]),
        small("groups-now", &[ONE_ROUND, "strictness=free"], &[Groups, Speeds, Now, Joins]),
        small("groups-holds", &[ONE_ROUND, "start=on-order"], &[Groups, Holds, WaitsBehind, Joins, Falls]),
        small("cards-groups-holds", &[TWO_CARDS], &[Groups, Holds]),
        small("cards-groups-named", &[TWO_CARDS, "start=on-order"], &[Groups, Rolls, Joins, Falls]),
        open("three-teams", 3, &["roll-range=2 max-rounds=3"], BASE).with_teams(3),
        open("three-teams-of-four", 4, &[NO_LUCK], BASE).with_teams(3),
        open("four-fighters-3-rolls", 4, &["roll-range=2 max-rounds=2"], BASE),
        open("five-fighters", 5, &[NO_LUCK], BASE).alternating(),
        open("true-defaults", 3, &["preset=default"], BASE),
    ]
}
