//! Where a fight's data lies, for hosts that pick capacities at run time.
//!
//! [`Fight`](crate::Fight) keeps its cells in arrays. Any collection that is a slice will do:
//!
//! ```
//! use turnwise_core::storage::{Cells, EffectCell, FighterCell, OrderCell};
//! use turnwise_core::{FightIn, Rules};
//!
//! type HeapFight = FightIn<Cells<Vec<FighterCell>, Vec<OrderCell>, Vec<EffectCell>>>;
//!
//! let fight = HeapFight::with_capacity(Rules::default(), 500, 100)?;
//! assert_eq!(fight.capacity(), 500);
//! # Ok::<(), turnwise_core::RulesError>(())
//! ```
//!
//! Such a fight needs little stack at any capacity, even in a debug build.
//!
//! For extra turns, add a `Vec<TurnCell>` and use
//! [`with_capacities`](crate::FightIn::with_capacities).

use crate::FightIn;
pub use crate::effects::EffectCell;
#[doc(hidden)]
pub use crate::state::Header;
pub use crate::state::{FighterCell, TurnCell};

/// One fighter's share of the ranking. Use it by this name only: what it stands for may change in
/// any release.
pub type OrderCell = [u16; 2];

/// The memory of a fight. Use it as a bound; only [`Cells`] and the C library implement it, and
/// its methods may change in any release.
pub trait Storage {
    #[doc(hidden)]
    type Whole: Storage
    where
        Self: Sized;
    #[doc(hidden)]
    fn whole(fight: &mut FightIn<Self>) -> &mut FightIn<Self::Whole>
    where
        Self: Sized;
    #[doc(hidden)]
    #[inline(always)]
    fn known(&self) -> u8 {
        0
    }
    #[doc(hidden)]
    fn header(&self) -> &Header;
    #[doc(hidden)]
    fn header_mut(&mut self) -> &mut Header;
    #[doc(hidden)]
    fn fighters(&self) -> &[FighterCell];
    #[doc(hidden)]
    fn fighters_mut(&mut self) -> &mut [FighterCell];
    /// As many as there are fighter cells.
    #[doc(hidden)]
    fn orders(&self) -> &[OrderCell];
    #[doc(hidden)]
    fn orders_mut(&mut self) -> &mut [OrderCell];
    #[doc(hidden)]
    fn fighters_and_orders(&mut self) -> (&mut [FighterCell], &mut [OrderCell]);
    #[doc(hidden)]
    fn effects(&self) -> &[EffectCell];
    #[doc(hidden)]
    fn effects_mut(&mut self) -> &mut [EffectCell];
    #[doc(hidden)]
    fn turns(&self) -> &[TurnCell];
    #[doc(hidden)]
    fn turns_mut(&mut self) -> &mut [TurnCell];
}

/// Storage in collections of [`FighterCell`], [`OrderCell`], [`EffectCell`] and [`TurnCell`].
#[derive(Clone, Copy, Debug)]
// With the fighters first, what a turn reads of one seldom spans two cache lines.
#[repr(C)]
pub struct Cells<F, O, E, T = [TurnCell; 0]> {
    pub(crate) fighters: F,
    pub(crate) effects: E,
    pub(crate) header: Header,
    pub(crate) turns: T,
    pub(crate) orders: O,
}

impl<F, O, E, T> Storage for Cells<F, O, E, T>
where
    F: AsRef<[FighterCell]> + AsMut<[FighterCell]>,
    O: AsRef<[OrderCell]> + AsMut<[OrderCell]>,
    E: AsRef<[EffectCell]> + AsMut<[EffectCell]>,
    T: AsRef<[TurnCell]> + AsMut<[TurnCell]>,
{
    type Whole = Self;

    fn whole(fight: &mut FightIn<Self>) -> &mut FightIn<Self> {
        fight
    }
    fn header(&self) -> &Header {
        &self.header
    }
    fn header_mut(&mut self) -> &mut Header {
        &mut self.header
    }
    fn fighters(&self) -> &[FighterCell] {
        self.fighters.as_ref()
    }
    fn fighters_mut(&mut self) -> &mut [FighterCell] {
        self.fighters.as_mut()
    }
    fn orders(&self) -> &[OrderCell] {
        self.orders.as_ref()
    }
    fn orders_mut(&mut self) -> &mut [OrderCell] {
        self.orders.as_mut()
    }
    fn fighters_and_orders(&mut self) -> (&mut [FighterCell], &mut [OrderCell]) {
        (self.fighters.as_mut(), self.orders.as_mut())
    }
    fn effects(&self) -> &[EffectCell] {
        self.effects.as_ref()
    }
    fn effects_mut(&mut self) -> &mut [EffectCell] {
        self.effects.as_mut()
    }
    fn turns(&self) -> &[TurnCell] {
        self.turns.as_ref()
    }
    fn turns_mut(&mut self) -> &mut [TurnCell] {
        self.turns.as_mut()
    }
}
