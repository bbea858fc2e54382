//! What must hold of any fight, even one whose past is unknown, as a forged save's is.

use crate::table::Table;
use crate::{Command, Director, HeapFight};
use turnwise_core::{
    LoadError, Phase, Refusal, Rules, max_events_with_turns, max_save_size_with_turns,
};

pub fn save(fight: &HeapFight) -> Vec<u8> {
    let mut bytes = vec![0; fight.save_size()];
    assert_eq!(
        fight.save(&mut bytes).map(<[u8]>::len),
        Some(fight.save_size())
    );
    bytes
}

#[cfg(test)]
pub fn load(bytes: &[u8], capacity: usize, effect_capacity: usize) -> Result<HeapFight, LoadError> {
    load_with_turns(bytes, capacity, effect_capacity, 8)
}

pub fn load_with_turns(
    bytes: &[u8],
    fighters: usize,
    effects: usize,
    turns: usize,
) -> Result<HeapFight, LoadError> {
    let mut fight = HeapFight::with_capacities(Rules::default(), fighters, effects, turns).unwrap();
    fight.load(bytes).map(|()| fight)
}

/// Saves a fight and loads it again, which must give an equal fight.
pub fn reload(fight: &HeapFight, capacity: usize, effect_capacity: usize) -> HeapFight {
    let bytes = save(fight);
    let turns = fight.turn_capacity();
    assert!(
        bytes.len() <= max_save_size_with_turns(fight.capacity(), fight.effect_capacity(), turns)
    );
    let loaded = load_with_turns(&bytes, capacity, effect_capacity, turns)
        .expect("the fight's own save loads");
    assert_eq!(&loaded, fight);
    assert_eq!(loaded.checksum().to_le_bytes(), bytes[bytes.len() - 8..]);
    loaded
}

/// Sends a command, checking its `may_` query, the bound on events, that a refusal changes nothing,
/// and that a fight loaded from a save answers it in the same way.
pub fn send_checked(fight: &mut HeapFight, command: &Command) -> (Result<(), Refusal>, Table) {
    let (capacity, effect_capacity) = (fight.capacity(), fight.effect_capacity());
    let (before, mut table) = (fight.clone(), Table::default());
    let asked = fight.may_apply(command);
    let result = fight.apply(command, &mut table);
    assert_eq!(asked, result);
    if result.is_err() {
        assert_eq!(*fight, before);
        assert!(table.log.is_empty() && table.draws.is_empty());
        return (result, table);
    }
    assert!(
        table.events.len()
            <= max_events_with_turns(capacity, effect_capacity, fight.turn_capacity())
    );
    let running = matches!(fight.phase(), Phase::First | Phase::Later);
    assert_eq!(
        fight.up().next().is_some(),
        running && fight.paused_at().is_none()
    );

    let (mut twin, mut twin_table) = (reload(&before, capacity, effect_capacity), Table::default());
    assert_eq!(twin.apply(command, &mut twin_table), result);
    assert_eq!(twin_table.log, table.log);
    assert_eq!(twin, *fight);
    (result, table)
}

/// The start of the forecast must be what happens.
fn check_forecast(fight: &HeapFight, turns: usize) {
    let (forecast, mut fight) = (fight.forecast().take(turns), fight.clone());
    let mut table = Table::default();
    if fight.phase() == Phase::Before {
        fight.begin(&mut table).unwrap();
    }
    for turn in forecast {
        while fight.advance(&mut table).is_ok() {}
        assert_eq!(
            (fight.round(), fight.up().next()),
            (turn.round, Some(turn.fighter))
        );
        fight.end_turn(turn.fighter, &mut table).unwrap();
    }
}

/// Makes the last eight bytes of a save the 64-bit FNV-1a of the rest.
pub fn seal(bytes: &mut [u8]) {
    if let Some((content, checksum)) = bytes.split_last_chunk_mut() {
        let step = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        *checksum = (content.iter().fold(0xcbf2_9ce4_8422_2325, step)).to_le_bytes();
    }
}

/// Loads untrusted bytes into a fight of 8 fighters, effects and extra turns. Whatever loads must
/// save as the same bytes, and stand `commands` random commands picked by `seed`.
///
/// # Panics
///
/// If it does not, or if a failed load changes the fight.
pub fn load_and_play(bytes: &[u8], seed: u64, commands: u64) -> Result<(), LoadError> {
    let mut fight = HeapFight::with_capacities(Rules::d20(), 8, 8, 8).unwrap();
    let before = fight.clone();
    fight
        .load(bytes)
        .inspect_err(|_| assert_eq!(fight, before))?;
    assert_eq!(save(&fight), bytes);
    check_forecast(&fight, 20);
    let director = Director::new(seed, 3);
    for step in 1..=commands {
        let command = director.command(&fight, seed.wrapping_add(step));
        let _ = send_checked(&mut fight, &command);
    }
    reload(&fight, 8, 8);
    Ok(())
}
