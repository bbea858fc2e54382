//! A save taken apart as `docs/saves.md` lays it out, so that a test can change any field.

use crate::seal;

trait Field: Sized {
    fn read(bytes: &mut &[u8]) -> Self;
    fn write(&self, bytes: &mut Vec<u8>);
}

macro_rules! numbers {
    ($($type:ty)*) => {$(
        impl Field for $type {
            fn read(bytes: &mut &[u8]) -> Self {
                let (number, rest) = bytes.split_first_chunk().unwrap();
                *bytes = rest;
                Self::from_le_bytes(*number)
            }

            fn write(&self, bytes: &mut Vec<u8>) {
                bytes.extend(self.to_le_bytes());
            }
        }
    )*};
}

numbers!(i8 u8 u16 i32 u32 u64 u128);

macro_rules! records {
    ($($name:ident { $($field:ident: $type:ty),* })*) => {$(
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub struct $name {
            $(pub $field: $type),*
        }

        impl Field for $name {
            fn read(bytes: &mut &[u8]) -> Self {
                Self { $($field: Field::read(bytes)),* }
            }

            fn write(&self, bytes: &mut Vec<u8>) {
                $(self.$field.write(bytes);)*
            }
        }
    )*};
}

records! {
    SavedRules {
        seed: u64, deck: u64, roll_min: i32, roll_range: i32, max_rounds: u32, score_min: i32,
        score_max: i32, reroll: u8, scoring: u8, first: u8, ties: u8, strictness: u8, start: u8,
        ending: u8
    }
    SavedState {
        phase: u8, ended: u8, deck_flags: u8, next_seniority: u16, round: u32, winner: u32,
        pile: u64, discards: u64, generator: u128
    }
    SavedFighter {
        id: u64, team: u32, group: u32, speed: i32, value: i32, tiebreak: i32, redraw: i32,
        seniority: u16, tie: u16, draws: i8, source: u8, side: u8, score_flags: u8, life: u8,
        turn: u8, entry_flags: u8, round_flags: u8
    }
    SavedEntry { slot: u16, owner: u16, lead: i32, tiebreak: i32 }
    SavedEffect {
        tag: u64, bearer: u16, timer: u16, count: u32, clock: u8, pulse: u8, throw: u8, target: u8
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Save {
    pub rules: SavedRules,
    pub state: SavedState,
    pub fighters: Vec<SavedFighter>,
    pub ranking: Vec<u16>,
    pub queue: Vec<SavedEntry>,
    pub effects: Vec<SavedEffect>,
}

fn read_all<T: Field>(count: u16, bytes: &mut &[u8]) -> Vec<T> {
    (0..count).map(|_| T::read(bytes)).collect()
}

fn write_all(items: &[impl Field], bytes: &mut Vec<u8>) {
    items.iter().for_each(|item| item.write(bytes));
}

impl Save {
    pub fn parse(bytes: &[u8]) -> Self {
        let bytes = &mut &bytes[10..];
        let [fighters, entries, effects] = [(); 3].map(|()| u16::read(bytes));
        Self {
            rules: Field::read(bytes),
            state: Field::read(bytes),
            fighters: read_all(fighters, bytes),
            ranking: read_all(fighters, bytes),
            queue: read_all(entries, bytes),
            effects: read_all(effects, bytes),
        }
    }

    /// With the right counts, size and checksum.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = b"TWSV\x01\0size".to_vec();
        let counts = [self.fighters.len(), self.queue.len(), self.effects.len()];
        write_all(&counts.map(|count| count as u16), &mut bytes);
        self.rules.write(&mut bytes);
        self.state.write(&mut bytes);
        write_all(&self.fighters, &mut bytes);
        write_all(&self.ranking, &mut bytes);
        write_all(&self.queue, &mut bytes);
        write_all(&self.effects, &mut bytes);
        bytes.extend([0; 8]);
        let size = bytes.len() as u32;
        bytes[6..10].copy_from_slice(&size.to_le_bytes());
        seal(&mut bytes);
        bytes
    }
}
