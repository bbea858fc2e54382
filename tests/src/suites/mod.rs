//! The suites. Mutation testing runs the tests whose names start with `slow_` only if `--thorough`.

mod allocation;
mod cards;
mod equality;
mod forecasts;
mod forgeries;
mod golden;
mod golden_v2;
mod hosts;
mod limits;
mod loading;
mod numbers;
mod random_fights;
mod random_forgeries;
mod rollback;
mod rules;
mod shortcuts;
mod stack;
mod statistics;

use crate::settings::random_rules;
use crate::table::Table;
use crate::{Command, Dice, Director, HeapFight};
use turnwise_core::{Card, Fighter, FighterId, Rules};

/// An empty fight with room for 8 fighters and 8 effects, and a host for it.
fn empty(rules: Rules) -> (HeapFight, Table) {
    let fight = HeapFight::with_capacity(rules, 8, 8).unwrap();
    (fight, Table::default())
}

/// A fight that these fighters have joined.
fn gathered(rules: Rules, fighters: &[Fighter]) -> (HeapFight, Table) {
    let (mut fight, mut table) = empty(rules);
    for &fighter in fighters {
        fight.join(fighter, &mut table).unwrap();
    }
    (fight, table)
}

/// A fight with room for extra turns too, played on until someone is up.
fn begun(rules: Rules, fighters: &[Fighter]) -> (HeapFight, Table) {
    let mut fight = HeapFight::with_capacities(rules, 8, 8, 8).unwrap();
    let mut table = Table::default();
    for &fighter in fighters {
        fight.join(fighter, &mut table).unwrap();
    }
    fight.begin(&mut table).unwrap();
    while fight.advance(&mut table).is_ok() {}
    (fight, table)
}

/// Even ids fight against odd ones.
fn soldier(id: FighterId) -> Fighter {
    Fighter::new(id).team(id as u32 % 2)
}

fn card(label: &str) -> Card {
    label.parse().unwrap()
}

/// Ends the turn of whoever is up, so many times.
fn end_turns(fight: &mut HeapFight, table: &mut Table, turns: usize) {
    for _ in 0..turns {
        let id = fight.up().next().unwrap();
        fight.end_turn(id, table).unwrap();
    }
}

/// Random rules, and the commands of a random fight under them in an [`empty`] fight.
fn random_fight(seed: u64, commands: usize) -> (Rules, Vec<Command>) {
    let mut dice = Dice::new(seed);
    let (rules, director) = (random_rules(&mut dice), Director::new(!seed, 5));
    let (mut fight, mut table) = empty(rules);
    let next = |_| {
        let command = director.command(&fight, dice.word().into());
        let _ = fight.apply(&command, &mut table);
        command
    };
    (rules, (0..commands).map(next).collect())
}
