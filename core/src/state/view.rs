//! The same fight, with something known of it at compile time.
//!
//! Most turns need little of the hand-over's generality. A view runs the very same code, but the
//! few questions that it knows the answer to are constants, and the compiler drops the rest.

use crate::FightIn;
use crate::storage::{EffectCell, FighterCell, Header, OrderCell, Storage, TurnCell};

/// What holds of all that a piece of code will touch. Each implies those before it.
#[derive(Clone, Copy)]
pub(crate) enum Known {
    /// Each place is in its owner's cell and holds its first turn. Nobody has a group or an extra
    /// turn.
    Lone = 1,
    /// The rules are plain, no clock runs, and a turn that ends is up. A round that ends is not the
    /// last, and is reused.
    Plain,
}

pub(crate) struct View<'a, S, const KNOWN: u8>(&'a mut FightIn<S>);

impl<S: Storage> FightIn<S> {
    #[inline(always)]
    pub(crate) fn as_lone(&mut self) -> FightIn<View<'_, S, { Known::Lone as u8 }>> {
        FightIn::attach(View(self))
    }

    #[inline(always)]
    pub(crate) fn as_plain(&mut self) -> FightIn<View<'_, S, { Known::Plain as u8 }>> {
        FightIn::attach(View(self))
    }

    #[inline(always)]
    pub(crate) fn knows(&self, fact: Known) -> bool {
        self.storage.known() >= fact as u8
    }

    /// The fight with nothing known of it: for work that may make a fact untrue, or that is too
    /// rare to be worth compiling again.
    #[inline(always)]
    pub(crate) fn whole(&mut self) -> &mut FightIn<S::Whole> {
        S::whole(self)
    }

    #[inline(always)]
    pub(crate) fn uses_gauge(&self) -> bool {
        !self.knows(Known::Plain) && self.settings().uses_gauge()
    }
}

macro_rules! forward {
    ($($get:ident, $get_mut:ident: $part:ty;)*) => {$(
        #[inline(always)]
        fn $get(&self) -> &$part {
            self.0.storage.$get()
        }

        #[inline(always)]
        fn $get_mut(&mut self) -> &mut $part {
            self.0.storage.$get_mut()
        }
    )*};
}

impl<S: Storage, const KNOWN: u8> Storage for View<'_, S, KNOWN> {
    type Whole = S;

    #[inline(always)]
    fn whole(fight: &mut FightIn<Self>) -> &mut FightIn<S> {
        fight.storage.0
    }

    #[inline(always)]
    fn known(&self) -> u8 {
        KNOWN
    }

    #[inline(always)]
    fn fighters_and_orders(&mut self) -> (&mut [FighterCell], &mut [OrderCell]) {
        self.0.storage.fighters_and_orders()
    }

    forward! {
        header, header_mut: Header;
        fighters, fighters_mut: [FighterCell];
        orders, orders_mut: [OrderCell];
        effects, effects_mut: [EffectCell];
        turns, turns_mut: [TurnCell];
    }
}
