//! The suites. Mutation testing leaves out the tests whose names start with `slow_`.

mod allocation;
mod cards;
mod equality;
mod forgeries;
mod golden;
mod hosts;
mod limits;
mod loading;
mod numbers;
mod random_fights;
mod random_forgeries;
mod rollback;
mod rules;
mod statistics;

use crate::HeapFight;
use crate::command::Command;
use crate::dice::Dice;
use crate::director::Director;
use crate::table::Table;
use crate::view::View;
use turnwise_core::{
    Card, CardSet, Ending, Fighter, FighterId, First, Rules, Scoring, Start, Strictness, Ties,
};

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
        let command = director.command(&View::of(&fight), dice.word().into());
        let _ = command.send(&mut fight, &mut table);
        command
    };
    (rules, (0..commands).map(next).collect())
}

fn random_rules(dice: &mut Dice) -> Rules {
    let rolls = [
        (0, 0),
        (0, 1),
        (0, 6),
        (1, 20),
        (-3, -1),
        (-100_000, 100_000),
    ];
    let (roll_min, roll_range) = dice.pick(&rolls);
    let decks = [
        CardSet::FULL.bits(),
        0xf << 50 | 0x1111,
        0x3 << 52 | 1,
        0x1f << 14,
        1,
    ];
    let scorings = [Scoring::Dice, Scoring::Cards];
    Rules::default()
        .with_seed(dice.word().into())
        .with_roll_min(roll_min)
        .with_roll_range(roll_range)
        .with_max_rounds(dice.pick(&[1, 4, 30, 30, 1_000_000, 1_000_000]))
        .with_reroll(dice.one_in(3))
        .with_scoring(if dice.one_in(6) {
            Scoring::Scorer
        } else {
            dice.pick(&scorings)
        })
        .with_deck(CardSet::from_bits(dice.pick(&decks)).unwrap())
        .with_first(dice.pick(&[First::High, First::Low]))
        .with_score_min(dice.pick(&[None, None, Some(-1.5), Some(2.0)]))
        .with_score_max(dice.pick(&[None, None, Some(2.0), Some(9.0)]))
        .with_ties(dice.pick(&[Ties::Fixed, Ties::RollOff]))
        .with_strictness(dice.pick(&[Strictness::Strict, Strictness::Allies, Strictness::Free]))
        .with_start(dice.pick(&[Start::Auto, Start::OnOrder]))
        .with_ending(dice.pick(&[Ending::Auto, Ending::Host]))
}
