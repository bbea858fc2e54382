//! Saves: a versioned, checksummed, little-endian format, laid out in `docs/saves.md`.

mod codes;
mod envelope;
mod read;
mod read_sections;
mod sections;
mod write;

use crate::storage::Storage;
use crate::{FightIn, LoadError};
use sections::{HEADING_SIZE, Section};

/// The newest version of the format. This release reads it and every earlier one, and writes the
/// oldest that can hold the fight.
pub const SAVE_VERSION: u16 = 2;

const MAGIC: [u8; 4] = *b"TWSV";
const ENVELOPE_SIZE: usize = 16;
const FIGHT_SIZE: usize = 43 + 45;
/// A fighter's record, and its place in the ranking.
const FIGHTER_SIZE: usize = 44 + 2;
const ENTRY_SIZE: usize = 12;
const EFFECT_SIZE: usize = 20;
const CHECKSUM_SIZE: usize = 8;
/// Added to the slot of an entry that is not its fighter's own place.
const AWAY: u16 = 0x8000;

const fn size_for(fighters: usize, entries: usize, effects: usize) -> usize {
    (ENVELOPE_SIZE + FIGHT_SIZE + CHECKSUM_SIZE)
        .saturating_add(fighters.saturating_mul(FIGHTER_SIZE))
        .saturating_add(entries.saturating_mul(ENTRY_SIZE))
        .saturating_add(effects.saturating_mul(EFFECT_SIZE))
}

/// No save of a fight with these capacities, and no room for extra turns, takes more bytes.
pub const fn max_save_size(capacity: usize, effect_capacity: usize) -> usize {
    max_save_size_with_turns(capacity, effect_capacity, 0)
}

/// No save of a fight with these capacities takes more bytes.
pub const fn max_save_size_with_turns(
    capacity: usize,
    effect_capacity: usize,
    turn_capacity: usize,
) -> usize {
    let entries = capacity.saturating_mul(2).saturating_add(turn_capacity);
    let (mut size, mut index) = (size_for(capacity, entries, effect_capacity), 0);
    while index < Section::ALL.len() {
        let section = Section::ALL[index].size(capacity, entries, effect_capacity);
        size = size.saturating_add(HEADING_SIZE).saturating_add(section);
        index += 1;
    }
    size
}

/// 64-bit FNV-1a. Each step is invertible, so it notices any one changed byte.
struct Checksum(u64);

impl Checksum {
    fn new() -> Self {
        Self(0xcbf2_9ce4_8422_2325)
    }

    fn update(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
        }
    }
}

/// What a save needs, so that a host can make a fight that holds it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct SaveInfo {
    /// The version of its format.
    pub version: u16,
    /// The fighters on its roster.
    pub fighters: usize,
    /// Its effects in force.
    pub effects: usize,
    /// The turn capacity that it needs.
    pub turns: usize,
}

impl SaveInfo {
    /// Checks a save's envelope and checksum, and reads its counts.
    pub fn read(bytes: &[u8]) -> Result<Self, LoadError> {
        envelope::open(bytes).map(|opened| opened.info)
    }
}

/// # Saves
impl<S: Storage> FightIn<S> {
    /// How many bytes [`save`](Self::save) writes now.
    pub fn save_size(&self) -> usize {
        let (fighters, effects) = (self.roster().len(), self.effect_count().into());
        let entries = self.places().count();
        let sections = self
            .sections()
            .map(|it| HEADING_SIZE + it.size(fighters, entries, effects));
        size_for(fighters, entries, effects) + sections.sum::<usize>()
    }

    /// Writes the fight to the start of `buffer`, and gives those bytes. If it is shorter than
    /// [`save_size`](Self::save_size), nothing is written.
    ///
    /// A save loads on every platform, in every later release, into any capacity that holds it.
    #[must_use]
    pub fn save<'a>(&self, buffer: &'a mut [u8]) -> Option<&'a [u8]> {
        let saved = buffer.get_mut(..self.save_size())?;
        let mut at = 0;
        let mut put = |bytes: &[u8]| {
            saved[at..at + bytes.len()].copy_from_slice(bytes);
            at += bytes.len();
        };
        let checksum = self.encode(&mut put);
        put(&checksum.to_le_bytes());
        Some(saved)
    }

    /// Replaces the fight, rules included, with a saved one. It rolls nothing and reports no event.
    /// On an error, the fight stays as it was.
    pub fn load(&mut self, bytes: &[u8]) -> Result<(), LoadError>
    where
        S: Clone,
    {
        let mut loaded = self.clone();
        loaded.load_or_spoil(bytes)?;
        core::mem::swap(self, &mut loaded);
        Ok(())
    }

    /// Loads a save in place. After an error, the storage holds no fight.
    #[doc(hidden)]
    pub fn load_or_spoil(&mut self, bytes: &[u8]) -> Result<(), LoadError> {
        let opened = envelope::open(bytes)?;
        if opened.info.fighters > self.capacity() {
            return Err(LoadError::TooManyFighters);
        }
        if opened.info.effects > self.effect_capacity() {
            return Err(LoadError::TooManyEffects);
        }
        if opened.info.turns > self.turn_capacity() {
            return Err(LoadError::TooManyTurns);
        }
        // A fight has one save, so whatever sections it has must be those that it would write.
        let is_canonical = |fight: &Self| match opened.info.version {
            1 => fight.sections().next().is_none(),
            _ => fight.checksum() == opened.checksum,
        };
        match self.decode(&opened).is_some() && self.invariant_holds() && is_canonical(self) {
            true => Ok(()),
            false => Err(LoadError::Impossible),
        }
    }

    /// A checksum of the whole state, generator included. Equal fights have the same one on every
    /// platform and at any capacity, so networked peers can compare it to detect a desync.
    pub fn checksum(&self) -> u64 {
        self.encode(&mut |_| {})
    }
}
