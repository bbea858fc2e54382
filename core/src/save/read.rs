//! Decoding. It checks just enough to build the fight safely; the invariant is the rest.

use super::AWAY;
use super::codes::{Coded, unpack};
use super::envelope::Opened;
use super::sections::{Details, Holding, Section};
use crate::agenda::Measure;
use crate::chance::Generator;
use crate::effects::EffectCell;
use crate::engine::{SlotSet, Stage};
use crate::state::{FighterCell, Header, Initiative, Key, NIL, TurnId, TurnRecord};
use crate::storage::Storage;
use crate::{CardSet, FightIn, Rules, SavingThrow};

impl<S: Storage> FightIn<S> {
    /// Fills the storage from a save that fits it. Afterwards every slot that is named exists.
    pub(super) fn decode(&mut self, save: &Opened<'_>) -> Option<()> {
        let (info, mut body) = (save.info, save.body);
        *self.head_mut() = body.header(save.section(Section::Settings))?;
        self.rebuild_index();
        for _ in 0..info.fighters {
            let cell = body.fighter()?;
            self.find(cell.id).is_none().then(|| self.enrol(&cell))?;
        }
        if let Some(section) = save.section(Section::Fighters) {
            self.read_allowances(section)?;
        }
        let exists = |slot: &u16| usize::from(*slot) < info.fighters;
        for slot in self.ranked_mut() {
            *slot = body.u16().filter(exists)?;
        }
        let mut own_places = SlotSet::new();
        let mut details = save.section(Section::Places);
        for _ in 0..save.entries {
            self.read_place(&mut body, details.as_mut(), &mut own_places)?;
        }
        let mut steering = save.section(Section::Effects);
        self.reset_effect_index();
        for _ in 0..info.effects {
            let mut cell = body.effect()?;
            if let Some(section) = &mut steering {
                cell.speed = section.i32()?;
                cell.set_skips(section.coded()?);
            }
            let sound = exists(&cell.bearer) && (cell.timer == NIL || exists(&cell.timer));
            (sound && self.find_effect(cell.tag).is_none()).then(|| self.keep_effect(cell))?;
        }
        if let Some(section) = save.section(Section::Ring) {
            self.read_ring(section)?;
        }
        if self.uses_gauge() {
            self.read_gauges(save.section(Section::Gauges)?)?;
            self.rebuild_timeline();
        }
        let (stage, mark) = match save.section(Section::Play) {
            Some(section) => self.read_play(section)?,
            None => (Stage::Up, None),
        };
        let running = self.head().is_running();
        self.restore_play(if running { stage } else { Stage::Idle }, mark);
        Some(())
    }

    fn read_place(
        &mut self,
        body: &mut Reader<'_>,
        section: Option<&mut Reader<'_>>,
        own_places: &mut SlotSet,
    ) -> Option<()> {
        let (entry, lender, key) = (body.u16()?, body.u16()?, body.key()?);
        let (owner, is_away) = (entry & !AWAY, entry >= AWAY);
        let cell = self.roster().get(usize::from(owner))?;
        let details = section.map_or(Some(Details::implied(cell, is_away, key)), Details::read)?;
        let is_lent = details.role.nth().is_none() && lender < self.head().fighters;
        (is_lent || lender == owner).then_some(())?;
        let has_a_cell = match details.role.is_own() {
            true => own_places.insert(owner),
            false => details.holds != Holding::Nothing,
        };
        let suits_schedule = !self.uses_gauge() || !details.role.is_own();
        (has_a_cell && suits_schedule).then_some(())?;
        let turn = match details.holds {
            Holding::Nothing => None,
            Holding::FirstTurn if cell.turn.link.place().is_some() => return None,
            Holding::FirstTurn => Some(TurnId::first_of(owner)),
            Holding::Extra(kind) => {
                let mut record = TurnRecord::new(owner, kind);
                (record.progress, record.put_off) = (details.progress, details.put_off);
                let has_room = match record.is_granted() {
                    true => self.has_room_for_turns(1),
                    false => cell.allowance.further() < cell.allowance.reserved(),
                };
                Some(has_room.then(|| self.new_extra_turn(record, details.nth))?)
            }
        };
        let pass = details.pass;
        self.insert_place(turn, Measure { key, pass, lender }, details.role, None);
        Some(())
    }
}

#[derive(Clone, Copy)]
pub(super) struct Reader<'a>(pub(super) &'a [u8]);

impl Reader<'_> {
    fn take<const N: usize>(&mut self) -> Option<[u8; N]> {
        let (bytes, rest) = self.0.split_first_chunk()?;
        self.0 = rest;
        Some(*bytes)
    }

    pub(super) fn u16(&mut self) -> Option<u16> {
        self.take().map(u16::from_le_bytes)
    }

    pub(super) fn u32(&mut self) -> Option<u32> {
        self.take().map(u32::from_le_bytes)
    }

    pub(super) fn i32(&mut self) -> Option<i32> {
        self.take().map(i32::from_le_bytes)
    }

    pub(super) fn u64(&mut self) -> Option<u64> {
        self.take().map(u64::from_le_bytes)
    }

    pub(super) fn bytes(&mut self, size: u32) -> Option<Self> {
        let (bytes, rest) = self.0.split_at_checked(size as usize)?;
        self.0 = rest;
        Some(Self(bytes))
    }

    pub(super) fn key(&mut self) -> Option<Key> {
        let (lead, tiebreak) = (self.i32()?, self.i32()?);
        Some(Key { lead, tiebreak })
    }

    fn cards(&mut self) -> Option<CardSet> {
        CardSet::from_bits(self.u64()?)
    }

    pub(super) fn coded<T: Coded>(&mut self) -> Option<T> {
        self.take().and_then(|[code]| T::from_code(code))
    }

    pub(super) fn flags<const N: usize>(&mut self) -> Option<[bool; N]> {
        self.take().and_then(|[byte]| unpack(byte))
    }

    fn rules(&mut self, section: Option<Self>) -> Option<Rules> {
        let mut rules = Rules {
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
            ..Rules::default()
        };
        section.map_or(Some(()), |section| rules.read_settings(section))?;
        rules.check().is_ok().then_some(rules)
    }

    fn header(&mut self, settings: Option<Self>) -> Option<Header> {
        let mut head = Header::new(self.rules(settings)?);
        (head.phase, head.ended) = (self.coded()?, self.coded()?);
        [head.joker_drawn, head.fresh_deck_opened] = self.flags()?;
        head.next_seniority = self.u16()?;
        (head.round, head.winner) = (self.u32()?, self.u32()?);
        (head.pile, head.discards) = (self.cards()?, self.cards()?);
        head.generator = Generator(self.take()?);
        Some(head)
    }

    fn fighter(&mut self) -> Option<FighterCell> {
        let mut cell = FighterCell::new(self.u64()?, self.u32()?, self.u32()?);
        cell.initiative = self.initiative()?;
        (cell.life, cell.turn.progress) = (self.coded()?, self.coded()?);
        let ([holding, surprised], [put_off, away, apart]) = (self.flags()?, self.flags()?);
        cell.turn.put_off = put_off;
        cell.set_holding(holding);
        cell.set_surprised(surprised);
        cell.set_away(away);
        cell.set_apart(apart);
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
        let [tiebreak_given, pinned, stands] = self.flags()?;
        of.set_tiebreak_given(tiebreak_given);
        of.set_pinned(pinned);
        of.set_stands(stands);
        of.base_speed = of.speed;
        Some(of)
    }

    fn effect(&mut self) -> Option<EffectCell> {
        let (tag, bearer, timer) = (self.u64()?, self.u16()?, self.u16()?);
        let mut cell = EffectCell::new(tag, bearer, timer, self.u32()?, self.coded()?);
        cell.set_pulse(self.coded()?);
        cell.saving_throw = match self.take()? {
            [0, 0] => None,
            [1, target] => Some(SavingThrow::Against(target)),
            [2, 0] => Some(SavingThrow::Ask),
            _ => return None,
        };
        Some(cell)
    }
}
