//! Each way in which a load fails has its own error, and leaves the fight as it was.

use super::golden::SAVES;
use super::{gathered, golden_v2, soldier};
use crate::checks::{load, save};
use crate::{HeapFight, seal};
use turnwise_core::{Effect, LoadError, Rules, SAVE_VERSION, SaveInfo};

/// It has 8 fighters and 6 effects.
const SAVE: &[u8] = SAVES[1].0;

/// It needs room for 6 extra turns.
const WITH_SECTIONS: &[u8] = golden_v2::SAVES[0].0;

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
    for save in [SAVE, WITH_SECTIONS] {
        for length in 0..save.len() {
            assert_eq!(error_of(&save[..length]), LoadError::CutShort, "{length}");
        }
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
fn every_changed_byte_after_the_size_of_version_2_is_noticed() {
    for at in 10..WITH_SECTIONS.len() {
        let mut bytes = WITH_SECTIONS.to_vec();
        bytes[at] ^= 1 << (at % 8);
        assert_eq!(error_of(&bytes), LoadError::Altered, "byte {at}");
    }
}

#[test]
fn a_section_that_this_release_does_not_know_is_from_a_newer_one() {
    let with_section = |tag: u8, size: u8| {
        let content = &WITH_SECTIONS[..WITH_SECTIONS.len() - 8];
        let mut bytes = [content, &[tag, 0, size, 0, 0, 0], &[0; 8]].concat();
        let size = bytes.len() as u32;
        bytes[6..10].copy_from_slice(&size.to_le_bytes());
        seal(&mut bytes);
        load(&bytes, 8, 8).unwrap_err()
    };
    assert_eq!(with_section(8, 0), LoadError::NewerVersion);
    assert_eq!(with_section(8, 1), LoadError::Impossible);
    assert_eq!(with_section(0, 0), LoadError::Impossible);
    assert_eq!(with_section(7, 0), LoadError::Impossible);
}

#[test]
fn a_save_of_version_2_has_a_section() {
    let mut bytes = SAVE.to_vec();
    bytes[4] = 2;
    seal(&mut bytes);
    assert_eq!(error_of(&bytes), LoadError::Altered);
}

#[test]
fn a_save_says_how_much_room_its_extra_turns_need() {
    let info = SaveInfo::read(WITH_SECTIONS).unwrap();
    assert_eq!((info.version, info.turns), (2, 6));
    let load_with = |turns| {
        let mut fight = HeapFight::with_capacities(Rules::default(), 8, 8, turns).unwrap();
        fight.load(WITH_SECTIONS)
    };
    assert_eq!(load_with(6), Ok(()));
    assert_eq!(load_with(5), Err(LoadError::TooManyTurns));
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
    let saves = || SAVES.into_iter().chain(golden_v2::SAVES);
    for (first, _) in saves() {
        for (second, build) in saves() {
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
