//! Each way in which a load fails has its own error, and leaves the fight as it was.

use super::golden::SAVES;
use super::{gathered, soldier};
use crate::checks::{load, save};
use crate::seal;
use turnwise_core::{Effect, LoadError, Rules, SAVE_VERSION, SaveInfo};

/// It has 8 fighters and 6 effects.
const SAVE: &[u8] = SAVES[1].0;

#[track_caller]
fn error_of(bytes: &[u8]) -> LoadError {
    let (mut fight, _) = gathered(Rules::savage(), &[soldier(40)]);
    fight.add_effect(Effect::new(1, 40)).unwrap();
    let before = fight.clone();
    let error = fight.load(bytes).unwrap_err();
    assert!(fight == before && fight.fighter(40).is_some());
    assert_eq!(SaveInfo::read(bytes), Err(error));
    error
}

#[test]
fn other_files_are_not_saves() {
    for bytes in [&b"rules seed=1\n"[..], b"TWSW", b"x", &[0; 200]] {
        assert_eq!(error_of(bytes), LoadError::NotASave);
    }
}

#[test]
fn every_truncation_is_cut_short() {
    for length in 0..SAVE.len() {
        assert_eq!(error_of(&SAVE[..length]), LoadError::CutShort, "{length}");
    }
}

#[test]
fn every_changed_byte_is_noticed() {
    for at in 0..SAVE.len() {
        for flipped in [1 << (at % 8), 0xff] {
            let mut bytes = SAVE.to_vec();
            bytes[at] ^= flipped;
            let expected = match at {
                0..4 => LoadError::NotASave,
                4..6 => LoadError::NewerVersion,
                _ => LoadError::Altered,
            };
            assert_eq!(error_of(&bytes), expected, "byte {at}");
        }
    }
}

#[test]
fn a_wrong_envelope_is_noticed_under_a_right_checksum() {
    let with = |change: fn(&mut Vec<u8>)| {
        let mut bytes = SAVE.to_vec();
        change(&mut bytes);
        seal(&mut bytes);
        error_of(&bytes)
    };
    assert_eq!(with(|bytes| bytes[4] = 0), LoadError::Altered);
    assert_eq!(with(|bytes| bytes[6] += 1), LoadError::Altered);
    assert_eq!(with(|bytes| bytes[10] -= 1), LoadError::Altered);
    assert_eq!(with(|bytes| bytes.push(0)), LoadError::Altered);
    assert_eq!(error_of(&[SAVE, b"\n"].concat()), LoadError::Altered);
}

#[test]
fn a_newer_version_is_known_by_its_first_six_bytes() {
    let newer = [&b"TWSV"[..], &(SAVE_VERSION + 1).to_le_bytes()].concat();
    assert_eq!(error_of(&newer), LoadError::NewerVersion);
}

#[test]
fn a_save_loads_into_any_capacity_that_holds_it() {
    let info = SaveInfo::read(SAVE).unwrap();
    assert_eq!((info.version, info.fighters, info.effects), (1, 8, 6));
    assert_eq!(load(SAVE, 8, 6), load(SAVE, 1000, 1000));
    assert_eq!(
        load(SAVE, 8, 6).map(|fight| save(&fight)),
        Ok(SAVE.to_vec())
    );
    for (fighters, effects, error) in [
        (7, 6, LoadError::TooManyFighters),
        (8, 5, LoadError::TooManyEffects),
    ] {
        let mut fight = load(SAVES[0].0, fighters, effects).unwrap();
        assert_eq!(fight.load(SAVE), Err(error));
        assert_eq!(save(&fight), SAVES[0].0);
    }
}

#[test]
fn a_load_leaves_nothing_of_the_fight_before_it() {
    for (first, _) in SAVES {
        for (second, build) in SAVES {
            let mut fight = load(first, 8, 8).unwrap();
            fight.load(second).unwrap();
            assert_eq!(fight, build());
            assert!((0..10).all(|id| fight.fighter(id) == build().fighter(id)));
        }
    }
}

#[test]
fn a_short_buffer_is_left_alone_and_a_long_one_is_used_from_its_start() {
    let fight = load(SAVE, 8, 8).unwrap();
    let mut buffer = vec![7; SAVE.len() + 1];
    assert_eq!(fight.save(&mut buffer[2..]), None);
    assert!(buffer.iter().all(|&byte| byte == 7));
    assert_eq!(fight.save(&mut buffer), Some(SAVE));
    assert_eq!(buffer.last(), Some(&7));
}
