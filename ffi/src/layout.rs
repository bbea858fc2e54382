//! One fight's state as a run of bytes, which the core sees as its storage.

use crate::api::Failure;
use core::{ptr, slice};
use turnwise_core::storage::{EffectCell, FighterCell, Header, OrderCell, Storage, TurnCell};
use turnwise_core::{FightIn, MAX_CAPACITY, MIN_CAPACITY, RulesError};

pub(crate) const ALIGN: usize = 8;

/// Tells this build's bytes from those of another release or platform, and from noise.
pub(crate) const BUILD: u32 = {
    let version = env!("CARGO_PKG_VERSION").as_bytes();
    let sizes = [
        size_of::<Header>(),
        size_of::<FighterCell>(),
        size_of::<EffectCell>(),
        size_of::<TurnCell>(),
        size_of::<OrderCell>(),
        size_of::<usize>(),
    ];
    let (mut hash, mut at) = (0x811c_9dc5_u32, 0);
    while at < version.len() + sizes.len() {
        let word = match at.checked_sub(sizes.len()) {
            Some(index) => version[index] as u32,
            None => sizes[at] as u32,
        };
        hash = (hash ^ word).wrapping_mul(0x0100_0193);
        at += 1;
    }
    hash
};

/// The first bytes of a snapshot.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(C)]
pub(crate) struct Tag {
    pub(crate) build: u32,
    capacity: u16,
    effect_capacity: u16,
    turn_capacity: u32,
}

/// Where a state's parts lie, in bytes from its start.
#[derive(Clone, Copy)]
#[repr(C)]
pub(crate) struct Layout {
    effects_at: u32,
    turns_at: u32,
    orders_at: u32,
    pub(crate) size: u32,
    /// It comes last: a snapshot runs from here to the end of the state.
    pub(crate) tag: Tag,
}

/// The start of a state. The cells follow it: fighters, effects, turns and then orders.
#[repr(C, align(8))]
pub(crate) struct StateStart {
    /// Brings the tag right up to the header.
    padding: u32,
    layout: Layout,
    header: Header,
}

const FIGHTERS_AT: usize = size_of::<StateStart>();
const SNAPSHOT_AT: usize = core::mem::offset_of!(StateStart, layout.tag);

const _: () = {
    assert!(align_of::<StateStart>() == ALIGN && align_of::<FighterCell>() <= ALIGN);
    assert!(align_of::<EffectCell>() <= align_of::<FighterCell>());
    assert!(align_of::<TurnCell>() <= align_of::<EffectCell>());
    assert!(align_of::<OrderCell>() <= align_of::<TurnCell>());
    assert!(MAX_CAPACITY <= u16::MAX as usize);
};

impl Layout {
    pub(crate) fn new(
        capacity: u32,
        effect_capacity: u32,
        turn_capacity: u32,
    ) -> Result<Self, Failure> {
        let (fighters, effects) = (capacity as usize, effect_capacity as usize);
        if !(MIN_CAPACITY..=MAX_CAPACITY).contains(&fighters) {
            return Err(RulesError::BadCapacity.into());
        }
        if effects > MAX_CAPACITY {
            return Err(RulesError::BadEffectCapacity.into());
        }
        if turn_capacity as usize > MAX_CAPACITY {
            return Err(RulesError::BadTurnCapacity.into());
        }
        let effects_at = FIGHTERS_AT + fighters * size_of::<FighterCell>();
        let turns_at = effects_at + effects * size_of::<EffectCell>();
        let orders_at = turns_at + turn_capacity as usize * size_of::<TurnCell>();
        let end = orders_at + fighters * size_of::<OrderCell>();
        Ok(Self {
            effects_at: effects_at as u32,
            turns_at: turns_at as u32,
            orders_at: orders_at as u32,
            size: end.next_multiple_of(ALIGN) as u32,
            tag: Tag {
                build: BUILD,
                capacity: capacity as u16,
                effect_capacity: effect_capacity as u16,
                turn_capacity,
            },
        })
    }

    #[inline(always)]
    pub(crate) fn capacity(&self) -> usize {
        self.tag.capacity.into()
    }

    #[inline(always)]
    pub(crate) fn effect_capacity(&self) -> usize {
        self.tag.effect_capacity.into()
    }

    #[inline(always)]
    pub(crate) fn turn_capacity(&self) -> usize {
        self.tag.turn_capacity as usize
    }

    /// One of the core's bounds, for these capacities.
    pub(crate) fn measure(&self, bound: fn(usize, usize, usize) -> usize) -> u32 {
        bound(
            self.capacity(),
            self.effect_capacity(),
            self.turn_capacity(),
        ) as u32
    }

    pub(crate) fn snapshot_size(&self) -> u32 {
        self.size - SNAPSHOT_AT as u32
    }
}

/// Points to a state whose every cell is valid, and which nothing else changes meanwhile.
pub(crate) struct State(*mut StateStart);

impl State {
    /// Fills `layout.size` aligned, writable bytes with empty cells.
    pub(crate) unsafe fn create(start: *mut StateStart, layout: Layout) -> Self {
        let state = Self(start);
        // SAFETY: the layout keeps every part aligned, and within the bytes that the caller gave.
        unsafe {
            start.write(StateStart {
                padding: 0,
                layout,
                header: Header::default(),
            });
            fill::<FighterCell>(state.part(FIGHTERS_AT as u32), layout.capacity());
            fill::<EffectCell>(state.part(layout.effects_at), layout.effect_capacity());
            fill::<TurnCell>(state.part(layout.turns_at), layout.turn_capacity());
            fill::<OrderCell>(state.part(layout.orders_at), layout.capacity());
        }
        state
    }

    /// Takes up a state that [`create`](Self::create) made, or a copy of one.
    #[inline(always)]
    pub(crate) unsafe fn attach(start: *mut StateStart) -> Self {
        Self(start)
    }

    #[inline(always)]
    pub(crate) fn layout(&self) -> &Layout {
        // SAFETY: the state is valid, and its layout never changes.
        unsafe { &(*self.0).layout }
    }

    /// The start of the `snapshot_size` bytes that are the whole fight.
    pub(crate) fn snapshot(&self) -> *mut u8 {
        self.part(SNAPSHOT_AT as u32)
    }

    /// Overwrites the state with `snapshot`, which must come from a state with the same tag.
    pub(crate) unsafe fn restore(&mut self, snapshot: *const u8) {
        let size = self.layout().snapshot_size() as usize;
        // SAFETY: equal tags mean equal sizes. `copy` lets a fight be copied onto itself.
        unsafe { ptr::copy(snapshot, self.snapshot(), size) }
    }

    #[inline(always)]
    fn part<T>(&self, offset: u32) -> *mut T {
        // SAFETY: every offset comes from the layout, and so lies within the state.
        unsafe { self.0.byte_add(offset as usize).cast() }
    }
}

unsafe fn fill<T: Default>(cells: *mut T, count: usize) {
    for index in 0..count {
        // SAFETY: the caller gives room for `count` cells.
        unsafe { cells.add(index).write(T::default()) }
    }
}

macro_rules! cells {
    ($get:ident, $get_mut:ident: [$cell:ty; $count:ident] at $offset:expr) => {
        #[inline(always)]
        fn $get(&self) -> &[$cell] {
            let layout = self.layout();
            // SAFETY: the layout gives the place and number of these cells, which are valid.
            unsafe { slice::from_raw_parts(self.part($offset(layout)), layout.$count()) }
        }

        #[inline(always)]
        fn $get_mut(&mut self) -> &mut [$cell] {
            let layout = self.layout();
            // SAFETY: as above, and `&mut self` keeps every other borrow away.
            unsafe { slice::from_raw_parts_mut(self.part($offset(layout)), layout.$count()) }
        }
    };
}

impl Storage for State {
    type Whole = Self;

    #[inline(always)]
    fn whole(fight: &mut FightIn<Self>) -> &mut FightIn<Self> {
        fight
    }

    #[inline(always)]
    fn header(&self) -> &Header {
        // SAFETY: the state is valid.
        unsafe { &(*self.0).header }
    }

    #[inline(always)]
    fn header_mut(&mut self) -> &mut Header {
        // SAFETY: the state is valid, and `&mut self` keeps every other borrow away.
        unsafe { &mut (*self.0).header }
    }

    #[inline(always)]
    fn fighters_and_orders(&mut self) -> (&mut [FighterCell], &mut [OrderCell]) {
        let fighters = ptr::from_mut(self.fighters_mut());
        // SAFETY: the two parts do not overlap, and both borrow `self`.
        (unsafe { &mut *fighters }, self.orders_mut())
    }

    cells!(fighters, fighters_mut: [FighterCell; capacity] at |_| FIGHTERS_AT as u32);
    cells!(orders, orders_mut: [OrderCell; capacity] at |it: &Layout| it.orders_at);
    cells!(effects, effects_mut: [EffectCell; effect_capacity] at |it: &Layout| it.effects_at);
    cells!(turns, turns_mut: [TurnCell; turn_capacity] at |it: &Layout| it.turns_at);
}
