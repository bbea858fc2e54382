//! The data of a fight. The rules that change it are in `engine`, `schedule` and `commands`.

mod allowance;
mod equality;
mod fighter;
mod flags;
mod header;
mod initiative;
mod renumbering;
mod tally;
mod turn;
mod view;

pub(crate) use allowance::Allowance;
pub use fighter::FighterCell;
pub(crate) use fighter::Life;
pub(crate) use flags::flags;
pub use header::Header;
pub(crate) use initiative::{Initiative, Key, Side, Source};
pub(crate) use renumbering::Renumbering;
pub(crate) use tally::Tally;
pub use turn::TurnCell;
pub(crate) use turn::{Progress, TurnId, TurnRecord};
pub(crate) use view::Known;

use crate::storage::Storage;
use crate::{Event, EventKind, FightIn, FighterId, Host, Rules, TurnKind};
use core::num::NonZeroU16;

/// A fighter's position on the roster, which is kept in joining order.
pub(crate) type Slot = u16;

/// The end of a chain of slots or effects.
pub(crate) const NIL: u16 = u16::MAX;

/// The number of a cell. An `Option` of it is no larger, and so is passed in a register.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Index(NonZeroU16);

impl Index {
    /// Set in every index, and above the number of any cell.
    const MARK: NonZeroU16 = NonZeroU16::new(0x8000).unwrap();

    #[inline(always)]
    pub(crate) fn new(index: usize) -> Self {
        Self(Self::MARK | index as u16)
    }

    #[inline(always)]
    pub(crate) fn get(self) -> usize {
        usize::from(self.0.get() & !Self::MARK.get())
    }

    /// An index or none, as a number to keep in a column.
    #[inline(always)]
    pub(crate) fn encode(index: Option<Self>) -> u16 {
        index.map_or(0, |index| index.0.get())
    }

    #[inline(always)]
    pub(crate) fn decode(number: u16) -> Option<Self> {
        NonZeroU16::new(number).map(Self)
    }
}

/// Where an id or a tag belongs in an index of this many buckets.
#[inline(always)]
pub(crate) fn bucket_of(name: u64, buckets: usize) -> u16 {
    let hash = name.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32;
    ((hash * buckets as u64) >> 32) as u16
}

/// What indexing gives. Its failure names no numbers, which makes the C library a tenth smaller.
#[inline(always)]
pub(crate) fn within_bounds<T>(found: Option<T>) -> T {
    #[cold]
    #[inline(never)]
    fn out_of_bounds() -> ! {
        unreachable!("a fight names a cell that it does not have")
    }
    match found {
        Some(found) => found,
        None => out_of_bounds(),
    }
}

/// No team, or no group.
pub(crate) const NO_ID: u32 = u32::MAX;

pub(crate) fn optional_id(id: u32) -> Option<u32> {
    (id != NO_ID).then_some(id)
}

impl<S: Storage> FightIn<S> {
    #[inline(always)]
    pub(crate) fn head(&self) -> &Header {
        self.storage.header()
    }

    #[inline(always)]
    pub(crate) fn head_mut(&mut self) -> &mut Header {
        self.storage.header_mut()
    }

    #[inline(always)]
    pub(crate) fn settings(&self) -> &Rules {
        &self.head().rules
    }

    #[inline(always)]
    pub(crate) fn cell(&self, slot: Slot) -> &FighterCell {
        within_bounds(self.storage.fighters().get(usize::from(slot)))
    }

    #[inline(always)]
    pub(crate) fn cell_mut(&mut self, slot: Slot) -> &mut FighterCell {
        within_bounds(self.storage.fighters_mut().get_mut(usize::from(slot)))
    }

    #[inline(always)]
    pub(crate) fn id(&self, slot: Slot) -> FighterId {
        self.cell(slot).id
    }

    #[inline]
    pub(crate) fn roster(&self) -> &[FighterCell] {
        within_bounds(
            self.storage
                .fighters()
                .get(..usize::from(self.head().fighters)),
        )
    }

    #[inline]
    pub(crate) fn roster_mut(&mut self) -> &mut [FighterCell] {
        let len = usize::from(self.head().fighters);
        within_bounds(self.storage.fighters_mut().get_mut(..len))
    }

    #[inline]
    pub(crate) fn report(&self, kind: EventKind, host: &mut impl Host) {
        self.report_turn(kind, TurnKind::Ordinary, host);
    }

    #[inline(always)]
    pub(crate) fn report_turn(&self, kind: EventKind, turn_kind: TurnKind, host: &mut impl Host) {
        let round = self.head().round;
        host.event(Event {
            round,
            kind,
            turn_kind,
        });
    }

    pub(crate) fn below(&mut self, n: u32, host: &mut impl Host) -> u32 {
        self.head_mut().generator.below(n, host)
    }
}
