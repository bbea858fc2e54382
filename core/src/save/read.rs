//! Decoding. It checks just enough to build the fight safely; `audit` checks the rest.

use super::codes::{Coded, unpack};
use super::{CHECKSUM_SIZE, Checksum, MAGIC, SAVE_VERSION, SaveInfo, size_for};
use crate::chance::Generator;
use crate::engine::Entry;
use crate::state::{EffectCell, FighterCell, Header, Initiative, Key, NIL};
use crate::storage::Storage;
use crate::{CardSet, FightIn, LoadError, Rules, SavingThrow};

/// A save whose envelope and checksum are sound.
pub(super) struct Opened<'a> {
    pub(super) info: SaveInfo,
    entries: usize,
    body: Reader<'a>,
}

pub(super) fn open(bytes: &[u8]) -> Result<Opened<'_>, LoadError> {
    if !bytes.iter().zip(MAGIC).all(|(&byte, magic)| byte == magic) {
        return Err(LoadError::NotASave);
    }
    let mut body = Reader(bytes.get(MAGIC.len()..).unwrap_or_default());
    let version = body.u16().ok_or(LoadError::CutShort)?;
    if version > SAVE_VERSION {
        return Err(LoadError::NewerVersion);
    }
    let mut envelope = || Some((body.u32()?, [body.u16()?, body.u16()?, body.u16()?]));
    let (size, counts) = envelope().ok_or(LoadError::CutShort)?;
    let [fighters, entries, effects] = counts.map(usize::from);
    // The counts vouch for the size, which tells an altered size from a short file.
    let expected = size_for(fighters, entries, effects);
    if version == 0 || size as usize != expected || bytes.len() > expected {
        return Err(LoadError::Altered);
    }
    if bytes.len() < expected {
        return Err(LoadError::CutShort);
    }
    let (content, stated) = bytes.split_at(expected - CHECKSUM_SIZE);
    let mut checksum = Checksum::new();
    checksum.update(content);
    if checksum.0.to_le_bytes() != stated {
        return Err(LoadError::Altered);
    }
    let info = SaveInfo {
        version,
        fighters,
        effects,
    };
    Ok(Opened {
        info,
        entries,
        body,
    })
}

impl<S: Storage> FightIn<S> {
    /// Fills the storage from a save that fits it. Afterwards every slot that is named exists.
    pub(super) fn decode(&mut self, save: Opened<'_>) -> Option<()> {
        let Opened { info, mut body, .. } = save;
        *self.head_mut() = body.header()?;
        self.rebuild_index();
        for _ in 0..info.fighters {
            let cell = body.fighter()?;
            self.find(cell.id).is_none().then(|| self.enrol(cell))?;
        }
        let exists = |slot: &u16| usize::from(*slot) < info.fighters;
        for slot in self.ranked_mut() {
            *slot = body.u16().filter(exists)?;
        }
        (save.entries <= 2 * info.fighters).then_some(())?;
        for at in 0..save.entries {
            let (entry, owner) = (Entry(body.u16()?), body.u16().filter(exists)?);
            let (lead, tiebreak) = (body.i32()?, body.i32()?);
            let cell = self.cell_mut(Some(entry.slot()).filter(exists)?);
            match entry.is_away() {
                true => (cell.borrowed, cell.lender) = (Key { lead, tiebreak }, owner),
                false => cell.home = (owner == entry.slot()).then_some(Key { lead, tiebreak })?,
            }
            self.insert_entry(entry, at);
        }
        for index in 0..info.effects as u16 {
            let cell = body.effect()?;
            let sound = exists(&cell.bearer) && (cell.timer == NIL || exists(&cell.timer));
            *self.effect_cell_mut(index) = sound.then_some(cell)?;
            self.head_mut().effects += 1;
        }
        self.relink_effects();
        for at in self.head_place() {
            if let Some(slot) = self.actor_at(at) {
                self.cell_mut(slot).up = true;
            }
        }
        Some(())
    }
}

struct Reader<'a>(&'a [u8]);

impl Reader<'_> {
    fn take<const N: usize>(&mut self) -> Option<[u8; N]> {
        let (bytes, rest) = self.0.split_first_chunk()?;
        self.0 = rest;
        Some(*bytes)
    }

    fn u16(&mut self) -> Option<u16> {
        self.take().map(u16::from_le_bytes)
    }

    fn u32(&mut self) -> Option<u32> {
        self.take().map(u32::from_le_bytes)
    }

    fn i32(&mut self) -> Option<i32> {
        self.take().map(i32::from_le_bytes)
    }

    fn u64(&mut self) -> Option<u64> {
        self.take().map(u64::from_le_bytes)
    }

    fn cards(&mut self) -> Option<CardSet> {
        CardSet::from_bits(self.u64()?)
    }

    fn coded<T: Coded>(&mut self) -> Option<T> {
        self.take().and_then(|[code]| T::from_code(code))
    }

    fn flags<const N: usize>(&mut self) -> Option<[bool; N]> {
        self.take().and_then(|[byte]| unpack(byte))
    }

    fn rules(&mut self) -> Option<Rules> {
        let rules = Rules {
            seed: self.u64()?,
            deck: self.cards()?,
            roll_min: self.i32()?,
            roll_range: self.i32()?,
            max_rounds: self.u32()?,
            score_min: self.i32()?,
            score_max: self.i32()?,
            reroll: self.coded()?,
            scoring: self.coded()?,
            first: self.coded()?,
            ties: self.coded()?,
            strictness: self.coded()?,
            start: self.coded()?,
            ending: self.coded()?,
        };
        rules.check().is_ok().then_some(rules)
    }

    fn header(&mut self) -> Option<Header> {
        let mut head = Header::new(self.rules()?);
        (head.phase, head.ended) = (self.coded()?, self.coded()?);
        [head.joker_drawn, head.fresh_deck_opened] = self.flags()?;
        head.next_seniority = self.u16()?;
        (head.round, head.winner) = (self.u32()?, self.u32()?);
        (head.pile, head.discards) = (self.cards()?, self.cards()?);
        head.generator = Generator(self.take()?);
        Some(head)
    }

    fn fighter(&mut self) -> Option<FighterCell> {
        let mut cell = FighterCell {
            id: self.u64()?,
            team: self.u32()?,
            group: self.u32()?,
            initiative: self.initiative()?,
            life: self.coded()?,
            progress: self.coded()?,
            ..FighterCell::default()
        };
        [cell.holding, cell.surprised] = self.flags()?;
        [cell.put_off, cell.away, cell.apart] = self.flags()?;
        Some(cell)
    }

    fn initiative(&mut self) -> Option<Initiative> {
        let mut of = Initiative {
            speed: self.i32()?,
            value: self.i32()?,
            tiebreak: self.i32()?,
            redraw: self.i32()?,
            seniority: self.u16()?,
            tie: self.u16()?,
            draws: i8::from_le_bytes(self.take()?),
            source: self.coded()?,
            side: self.coded()?,
            ..Initiative::default()
        };
        [of.tiebreak_given, of.pinned, of.stands] = self.flags()?;
        Some(of)
    }

    fn effect(&mut self) -> Option<EffectCell> {
        Some(EffectCell {
            tag: self.u64()?,
            bearer: self.u16()?,
            timer: self.u16()?,
            count: self.u32()?,
            clock: self.coded()?,
            pulse: self.coded()?,
            saving_throw: match self.take()? {
                [0, 0] => None,
                [1, target] => Some(SavingThrow::Against(target)),
                [2, 0] => Some(SavingThrow::Ask),
                _ => return None,
            },
            ..EffectCell::default()
        })
    }
}
