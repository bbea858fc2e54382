//! The host's block: a control part, the fight's state, a scratch state, and the event queue.
//!
//! It holds offsets and never its own address, so the host may move or copy it whole.

use crate::api::*;
use crate::host::Hooks;
use crate::layout::{BUILD, Layout, State, StateStart};
use crate::pointers::check;
use crate::queue::{Queue, WriterIfAny};
use turnwise_core::{FightIn, Rules};

pub(crate) type Fight = FightIn<State>;

const READY: u64 = (BUILD as u64) << 32 | u32::from_be_bytes(*b"TWok") as u64;
/// Stands in for `READY` while a hook runs, so that one comparison checks both.
const IN_HOOK: u64 = READY + 1;

#[repr(C)]
struct Control {
    magic: u64,
    queue: Queue,
    hooks: Hooks,
    state: StateStart,
}

const STATE_AT: u32 = core::mem::offset_of!(Control, state) as u32;

/// Points to a block that has been initialised.
#[derive(Clone, Copy)]
pub(crate) struct Block(*mut Control);

impl Block {
    pub(crate) fn size(layout: &Layout) -> u32 {
        Self::queue_at(layout) + Queue::size(layout)
    }

    /// The size of a block that has no queue.
    pub(crate) fn queue_at(layout: &Layout) -> u32 {
        STATE_AT + 2 * layout.size
    }

    /// Makes an empty fight in `size` writable bytes, which are untouched on an error.
    pub(crate) unsafe fn create(
        fight: *mut TwFight,
        size: u32,
        layout: Layout,
        has_queue: bool,
        rules: Rules,
    ) -> Result<(), Failure> {
        let control = check(fight.cast::<Control>())?.cast_mut();
        let queue_at = Self::queue_at(&layout);
        let queue_size = if has_queue { Queue::size(&layout) } else { 0 };
        if size < queue_at + queue_size {
            return Err(Failure(TW_ERROR_BUFFER_TOO_SMALL));
        }
        rules.check()?;
        // SAFETY: the block is aligned, and big enough for all of its parts.
        unsafe {
            Fight::new_in(State::create(&raw mut (*control).state, layout), rules)?;
            (&raw mut (*control).queue).write(Queue::new(queue_at, queue_size));
            (&raw mut (*control).hooks).write(Hooks::default());
            (&raw mut (*control).magic).write(READY);
        }
        Ok(())
    }

    /// Checks a fight that came from C. If aligned and not null, it must have 8 readable bytes.
    #[inline(always)]
    pub(crate) unsafe fn open(fight: *const TwFight) -> Result<Self, Failure> {
        let control = check(fight.cast::<Control>())?.cast_mut();
        // SAFETY: by the caller's promise.
        match unsafe { control.cast::<u64>().read() } {
            READY => Ok(Self(control)),
            other => Err(not_ready(other)),
        }
    }

    #[inline(always)]
    pub(crate) fn state(self) -> State {
        // SAFETY: `create` made this state.
        unsafe { State::attach(&raw mut (*self.0).state) }
    }

    #[inline(always)]
    pub(crate) fn fight(self) -> Fight {
        Fight::attach(self.state())
    }

    /// Ends the usual turn with no check of the queue for each event, and says whether it did.
    #[inline(always)]
    pub(crate) fn end_usual_turn(self, id: TwFighterId) -> bool {
        if !self.queue_state().is_enabled() {
            return self.fight().end_usual_turn(id, &mut ());
        }
        // SAFETY: nothing else holds the queue, as the usual turn calls no hook.
        let (queue, base) = unsafe { self.queue() };
        // SAFETY: `base` is the queue's own, and the usual turn reports less than any command may.
        let Some(mut writer) = (unsafe { queue.writer(base) }) else {
            return false;
        };
        self.fight().end_usual_turn(id, &mut writer)
    }

    /// [`end_usual_turn`](Self::end_usual_turn), for the last of a round. One copy of it serves
    /// with events on and off.
    #[inline(always)]
    pub(crate) fn end_usual_round(self, id: TwFighterId) -> bool {
        // SAFETY: nothing else holds the queue, as the usual round calls no hook.
        let (queue, base) = unsafe { self.queue() };
        let is_enabled = queue.is_enabled();
        // SAFETY: `base` is the queue's own, and the usual round reports less than any command may.
        let writer = is_enabled.then(|| unsafe { queue.writer(base) }).flatten();
        is_enabled == writer.is_some() && self.fight().end_usual_round(id, &mut WriterIfAny(writer))
    }

    /// A copy of the state to play or load into, which lasts until the next such copy.
    pub(crate) fn copy_to_scratch(self) -> State {
        // SAFETY: the block has room for a second state right after the first.
        unsafe {
            let state = &raw mut (*self.0).state;
            let size = self.state().layout().size as usize;
            let scratch = state.byte_add(size);
            scratch
                .cast::<u8>()
                .copy_from_nonoverlapping(state.cast(), size);
            State::attach(scratch)
        }
    }

    /// Makes the scratch state the fight.
    pub(crate) fn adopt_scratch(self) {
        let mut state = self.state();
        let scratch = state.snapshot().wrapping_add(state.layout().size as usize);
        // SAFETY: `copy_to_scratch` gave the scratch state the same tag.
        unsafe { state.restore(scratch) }
    }

    /// The queue, and the address that its offsets count from. Keep neither across a hook.
    #[inline(always)]
    pub(crate) unsafe fn queue<'a>(self) -> (&'a mut Queue, *mut TwEvent) {
        // SAFETY: the caller holds the only reference.
        (unsafe { &mut (*self.0).queue }, self.0.cast())
    }

    /// Uses the queue, for a call that has the fight to itself.
    #[inline(always)]
    pub(crate) fn change_queue<T>(self, change: impl FnOnce(&mut Queue) -> T) -> T {
        // SAFETY: the control part is valid, and no other reference to the queue is held.
        change(unsafe { self.queue() }.0)
    }

    /// Moves up to `capacity` of the oldest events to `events`, which must have room for them.
    #[inline(always)]
    pub(crate) unsafe fn poll(self, events: *mut TwEvent, capacity: u32) -> u32 {
        // SAFETY: by the caller's promise, and nothing else holds the queue.
        unsafe {
            let (queue, base) = self.queue();
            queue.pop(base, events, capacity)
        }
    }

    /// The queue, for a call that was given a `const` fight.
    #[inline(always)]
    pub(crate) fn queue_state(self) -> Queue {
        // SAFETY: the control part is valid.
        unsafe { (*self.0).queue }
    }

    pub(crate) fn hooks(self) -> Hooks {
        // SAFETY: the control part is valid.
        unsafe { (*self.0).hooks }
    }

    pub(crate) fn set_hooks(self, hooks: Hooks) {
        // SAFETY: the control part is valid, and no reference to it is held.
        unsafe { (*self.0).hooks = hooks }
    }

    /// Runs a hook, and meanwhile turns away every call on this fight, which is half changed.
    pub(crate) fn in_hook<T>(self, hook: impl FnOnce() -> T) -> T {
        // SAFETY: the control part is valid, and no reference to it is held.
        let mark = |magic| unsafe { (*self.0).magic = magic };
        mark(IN_HOOK);
        let answer = hook();
        mark(READY);
        answer
    }
}

#[cold]
fn not_ready(magic: u64) -> Failure {
    Failure(match magic {
        IN_HOOK => TW_ERROR_IN_HOOK,
        _ => TW_ERROR_NOT_INITIALISED,
    })
}
