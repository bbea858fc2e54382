//! Encoding. `read` has the same fields in the same order.

use super::codes::{Coded, pack};
use super::{AWAY, Checksum, MAGIC};
use crate::effects::EffectCell;
use crate::state::{FighterCell, Header};
use crate::storage::Storage;
use crate::{FightIn, Rules, SavingThrow};

pub(super) struct Writer<'a> {
    checksum: Checksum,
    out: &'a mut dyn FnMut(&[u8]),
}

/// Writes each number in little-endian order, at the width of its type.
macro_rules! numbers {
    ($writer:expr, $($number:expr),*) => {
        $($writer.put(&$number.to_le_bytes());)*
    };
}
pub(super) use numbers;

impl<S: Storage> FightIn<S> {
    /// Sends `out` all of a save but its checksum, and gives that.
    pub(super) fn encode(&self, out: &mut dyn FnMut(&[u8])) -> u64 {
        let checksum = Checksum::new();
        let mut writer = Writer { checksum, out };
        let (head, effects) = (self.head(), self.effect_count());
        let (size, entries) = (self.save_size() as u32, self.places().count() as u16);
        let version: u16 = if self.sections().next().is_some() {
            2
        } else {
            1
        };
        writer.put(&MAGIC);
        numbers!(writer, version, size, head.fighters, entries, effects);
        writer.rules(&head.rules);
        writer.header(head);
        for cell in self.roster() {
            writer.fighter(cell);
        }
        // A gauge keeps no ranking.
        for at in 0..head.fighters {
            numbers!(
                writer,
                self.lasting_ranking().get(usize::from(at)).unwrap_or(&at)
            );
        }
        for id in self.places() {
            let (place, owner) = (self.place(id), self.owner_at(id));
            let (key, away) = (
                place.measure.key,
                if place.role.is_own() { 0 } else { AWAY },
            );
            numbers!(
                writer,
                owner + away,
                place.measure.lender,
                key.lead,
                key.tiebreak
            );
        }
        for cell in self.effect_cells() {
            writer.effect(cell);
        }
        for section in self.sections() {
            let size = section.size(head.fighters.into(), entries.into(), effects.into());
            numbers!(writer, section as u16, size as u32);
            self.write_section(section, &mut writer);
        }
        writer.checksum.0
    }
}

impl Writer<'_> {
    // Inlined at every field, this would add kilobytes to the C library.
    #[inline(never)]
    pub(super) fn put(&mut self, bytes: &[u8]) {
        self.checksum.update(bytes);
        (self.out)(bytes);
    }

    fn rules(&mut self, rules: &Rules) {
        numbers!(
            self,
            rules.seed,
            rules.deck.0,
            rules.roll_min,
            rules.roll_range
        );
        numbers!(self, rules.max_rounds, rules.score_min, rules.score_max);
        self.put(&[
            rules.reroll.code(),
            rules.scoring.code(),
            rules.first.code(),
            rules.ties.code(),
            rules.strictness.code(),
            rules.start.code(),
            rules.ending.code(),
        ]);
    }

    fn header(&mut self, head: &Header) {
        let flags = pack([head.joker_drawn, head.fresh_deck_opened]);
        self.put(&[head.phase.code(), head.ended.code(), flags]);
        numbers!(self, head.next_seniority, head.round, head.winner);
        numbers!(self, head.pile.0, head.discards.0);
        self.put(&head.generator.0);
    }

    fn fighter(&mut self, cell: &FighterCell) {
        let of = &cell.initiative;
        numbers!(self, cell.id, cell.team, cell.group, of.speed, of.value);
        numbers!(self, of.tiebreak, of.redraw, of.seniority, of.tie, of.draws);
        self.put(&[
            of.source.code(),
            of.side.code(),
            pack([of.tiebreak_given(), of.pinned(), of.stands()]),
            cell.life.code(),
            cell.turn.progress.code(),
            pack([cell.holding(), cell.surprised()]),
            pack([cell.turn.put_off, cell.away(), cell.apart()]),
        ]);
    }

    fn effect(&mut self, cell: &EffectCell) {
        numbers!(self, cell.tag, cell.bearer, cell.timer, cell.count);
        self.put(&[cell.clock.code(), cell.pulse().code()]);
        self.put(&match cell.saving_throw {
            None => [0, 0],
            Some(SavingThrow::Against(target)) => [1, target],
            Some(SavingThrow::Ask) => [2, 0],
        });
    }
}
