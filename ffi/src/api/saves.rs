//! Snapshots and saves
//!
//! A snapshot is a plain copy for undo, rollback and search. A save is a checked, portable format
//! for files and networks. `tw_restore`, `tw_copy` and `tw_load` replace the fight, with its rules
//! and generator, and report no event. They leave its hooks, its unread events and the switch of
//! `tw_set_events_enabled` as they are.

use super::*;
use crate::layout::{BUILD, Layout, Tag};
use core::{ffi::c_void, slice};
use turnwise_core::{FightIn, SaveInfo, max_save_size_with_turns};

/// The bytes in a snapshot of this fight. They depend only on its capacities.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_snapshot_size(fight: *const TwFight, size: *mut u32) -> TwStatus {
    with_block(handle!(fight), |block| {
        out!(size).put(block.state().layout().snapshot_size())
    })
}

/// Copies the fight to the first `tw_snapshot_size` bytes of `buffer`, which needs no alignment.
/// Equal fights may differ in these bytes, so compare `tw_checksum` instead.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_snapshot(
    fight: *const TwFight,
    buffer: *mut c_void,
    capacity: u32,
) -> TwStatus {
    with_block(handle!(fight), |block| {
        let state = block.state();
        let size = state.layout().snapshot_size() as usize;
        let buffer = check_buffer(buffer.cast::<u8>(), capacity, size)?;
        unsafe { buffer.copy_from(state.snapshot(), size) };
        Ok(())
    })
}

/// Goes back to a snapshot that this build of the library made, of any fight with the same
/// capacities. Only its size and first 12 bytes are checked: never restore bytes that were changed,
/// or that came from a file or a network.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_restore(
    fight: *mut TwFight,
    snapshot: *const c_void,
    size: u32,
) -> TwStatus {
    with_block(handle!(fight), |block| {
        let (mut state, snapshot) = (block.state(), check_array(snapshot.cast::<u8>(), size)?);
        if (size as usize) < size_of::<Tag>() {
            return Err(Failure(TW_ERROR_BUFFER_TOO_SMALL));
        }
        check_tag(
            unsafe { snapshot.cast::<Tag>().read_unaligned() },
            state.layout(),
        )?;
        if size < state.layout().snapshot_size() {
            return Err(Failure(TW_ERROR_BUFFER_TOO_SMALL));
        }
        unsafe { state.restore(snapshot) };
        Ok(())
    })
}

/// Makes `fight` the same as `source`, which must have the same capacities. It is a snapshot and a
/// restore in one copy.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_copy(fight: *mut TwFight, source: *const TwFight) -> TwStatus {
    with_block(handle!(fight), |block| {
        let (mut state, source) = (block.state(), handle!(source).open()?.state());
        check_tag(source.layout().tag, state.layout())?;
        unsafe { state.restore(source.snapshot()) };
        Ok(())
    })
}

/// The newest version of the save format. A fight is written in the oldest that can express it.
pub const TW_SAVE_VERSION: u32 = 2;

/// The bytes that `tw_save` would write now.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_save_size(fight: *const TwFight, size: *mut u32) -> TwStatus {
    query(handle!(fight), out!(size), |fight| {
        Ok(fight.save_size() as u32)
    })
}

/// No save of a fight with these capacities, and no room for extra turns, takes more bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_max_save_size(
    capacity: u32,
    effect_capacity: u32,
    size: *mut u32,
) -> TwStatus {
    unsafe { tw_max_save_size_with_turns(capacity, effect_capacity, 0, size) }
}

/// `tw_max_save_size`, for a fight of any turn capacity.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_max_save_size_with_turns(
    capacity: u32,
    effect_capacity: u32,
    turn_capacity: u32,
    size: *mut u32,
) -> TwStatus {
    status(|| {
        let layout = Layout::new(capacity, effect_capacity, turn_capacity)?;
        out!(size).put(layout.measure(max_save_size_with_turns))
    })
}

/// Writes a save of `size` bytes. It loads on every platform, in every later release, into any
/// capacity that holds it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_save(
    fight: *const TwFight,
    buffer: *mut c_void,
    capacity: u32,
    size: *mut u32,
) -> TwStatus {
    query(handle!(fight), out!(size), |fight| {
        let needed = fight.save_size();
        let buffer = check_buffer(buffer.cast::<u8>(), capacity, needed)?;
        // A slice may not be made of bytes that were never written.
        unsafe { buffer.write_bytes(0, needed) };
        let saved = fight.save(unsafe { slice::from_raw_parts_mut(buffer, needed) });
        Ok(saved.ok_or(Failure(TW_ERROR_BUFFER_TOO_SMALL))?.len() as u32)
    })
}

/// Replaces the fight with a save of exactly `size` bytes. Any bytes are safe to pass: a save is
/// checked in full, and on an error the fight stays as it was.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_load(fight: *mut TwFight, save: *const c_void, size: u32) -> TwStatus {
    with_block(handle!(fight), |block| {
        let save = unsafe { array(save.cast(), size) }?;
        FightIn::attach(block.copy_to_scratch()).load_or_spoil(save)?;
        block.adopt_scratch();
        Ok(())
    })
}

/// What a save needs, so that you can make a fight that holds it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
pub struct TwSaveInfo {
    /// The version of its format.
    pub version: u32,
    /// The fighters on its roster. A fight needs `TW_MIN_CAPACITY` even if there are fewer.
    pub fighters: u32,
    /// Its effects in force.
    pub effects: u32,
    /// The turn capacity that it needs.
    pub turns: u32,
    /// Room for later releases.
    pub reserved: [u8; 16],
}

/// Checks a save's envelope and checksum, and reads its counts.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_save_info(
    save: *const c_void,
    size: u32,
    info: *mut TwSaveInfo,
) -> TwStatus {
    status(|| {
        out!(info).fill(|| {
            let read = SaveInfo::read(unsafe { array(save.cast(), size) }?)?;
            Ok(TwSaveInfo {
                version: read.version.into(),
                fighters: read.fighters as u32,
                effects: read.effects as u32,
                turns: read.turns as u32,
                reserved: [0; 16],
            })
        })
    })
}

/// A checksum of the whole fight, generator included. Equal fights have the same one on every
/// platform and at any capacity, so networked peers can compare it to detect a desync.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_checksum(fight: *const TwFight, checksum: *mut u64) -> TwStatus {
    query(handle!(fight), out!(checksum), |fight| Ok(fight.checksum()))
}

const _: () = assert!(TW_SAVE_VERSION == turnwise_core::SAVE_VERSION as u32);

fn check_tag(tag: Tag, layout: &Layout) -> Result<(), Failure> {
    match tag.build {
        _ if tag == layout.tag => Ok(()),
        BUILD => Err(Failure(TW_ERROR_OTHER_CAPACITY)),
        _ => Err(Failure(TW_ERROR_NOT_A_SNAPSHOT)),
    }
}
