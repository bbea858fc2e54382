//! Saves with a right checksum that describe an impossible fight: at least one for each check of
//! the loader. Beside them stand edits that are just allowed, which must play on.

mod effects;
mod fight;
mod fighters;
mod orders;
mod schedules;
mod turns;

use super::{card, end_turns, gathered, soldier};
use crate::checks::{load_with_turns, save};
use crate::forge::Save;
use crate::table::Table;
use crate::{HeapFight, load_and_play};
use turnwise_core::{Advance, LoadError, Rules, Schedule, Start};

const NOBODY: u16 = u16::MAX;
const AWAY_ENTRY: u16 = 0x8000;

const FELL_THIS_ROUND: u8 = 1;
const FELL_EARLIER: u8 = 2;
const LEFT: u8 = 3;

const PENDING: u8 = 0;
const ACTIVE: u8 = 1;
const DONE: u8 = 3;
const MISSED: u8 = 4;

const PUT_OFF: u8 = 1;
const AWAY: u8 = 2;
const APART: u8 = 4;

/// A golden save of version 2.
fn golden(index: usize) -> Save {
    Save::parse(super::golden_v2::SAVES[index].0)
}

fn edited(save: &Save, edit: fn(&mut Save)) -> Save {
    let mut save = save.clone();
    edit(&mut save);
    save
}

/// It also tries a fight with no room to spare, where a slot past the last has no cell.
#[track_caller]
fn refused(save: &Save, edit: fn(&mut Save)) {
    let save = edited(save, edit);
    let bytes = save.to_bytes();
    assert_eq!(load_and_play(&bytes, 0, 3), Err(LoadError::Impossible));
    let (fighters, effects) = (save.fighters.len().max(2), save.effects.len());
    let turns = save.allowances.head.unwrap_or(0).into();
    let tight = load_with_turns(&bytes, fighters, effects, turns);
    assert_eq!(tight, Err(LoadError::Impossible));
}

#[track_caller]
fn allowed(save: &Save, edit: fn(&mut Save)) {
    assert_eq!(load_and_play(&edited(save, edit).to_bytes(), 0, 3), Ok(()));
}

/// Fighters 0 to 3, who act in that order, after `play`.
fn four(rules: Rules, play: fn(&mut HeapFight, &mut Table)) -> Save {
    let fighter = |id: u64| match rules.scoring() {
        turnwise_core::Scoring::Cards => {
            soldier(id).roll(card(["AS", "KS", "QS", "JS"][id as usize]))
        }
        _ if rules.schedule() == Schedule::Gauge => soldier(id).speed(1).score(100),
        _ => soldier(id).roll(6 - id as i32),
    };
    let (mut fight, mut table) = gathered(rules, &[0, 1, 2, 3].map(fighter));
    play(&mut fight, &mut table);
    let save = Save::parse(&save(&fight));
    allowed(&save, |_| {});
    save
}

fn before(rules: Rules) -> Save {
    four(rules, |_, _| {})
}

fn begun(rules: Rules) -> Save {
    four(rules, |fight, table| fight.begin(table).unwrap())
}

fn on_order() -> Rules {
    Rules::default().with_start(Start::OnOrder)
}

/// Paused at the start of round 1.
fn paused(rules: Rules) -> Save {
    begun(rules.with_advance(Advance::Host))
}

/// Fighter 0 has acted, 1 has waited, 2 is active and 3 is still to come.
fn later() -> Save {
    four(Rules::default(), |fight, table| {
        fight.begin(table).unwrap();
        end_turns(fight, table, 1);
        fight.wait(1, table).unwrap();
    })
}

/// A draw, stopped before any turn opened.
fn stopped() -> Save {
    four(on_order(), |fight, table| {
        fight.begin(table).unwrap();
        fight.stop(None, table).unwrap();
    })
}
