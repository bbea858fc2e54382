//! The unread events, kept in the block in their C layout.

use crate::api::*;
use crate::layout::Layout;
use core::ptr;
use turnwise_core::{Event, Host, max_events_with_turns};

const EVENT: u32 = size_of::<TwEvent>() as u32;

/// Every field counts bytes from the start of the block, which the methods are given as `base`.
/// Unread events lie in one run from `read` to `write`.
#[derive(Clone, Copy)]
#[repr(C)]
pub(crate) struct Queue {
    read: u32,
    write: u32,
    start: u32,
    /// A command that starts writing here or earlier has room for all that it can report.
    middle: u32,
    /// The end of the queue, or 0 while events are switched off.
    limit: u32,
}

impl Queue {
    pub(crate) fn size(layout: &Layout) -> u32 {
        2 * layout.measure(max_events_with_turns) * EVENT
    }

    /// With a `size` of 0, events are off for good.
    pub(crate) fn new(start: u32, size: u32) -> Self {
        Self {
            read: start,
            write: start,
            start,
            middle: start + size / 2,
            limit: if size == 0 { 0 } else { start + size },
        }
    }

    pub(crate) fn len(&self) -> u32 {
        (self.write - self.read) / EVENT
    }

    #[inline(always)]
    pub(crate) fn clear(&mut self) {
        (self.read, self.write) = (self.start, self.start);
    }

    #[inline(always)]
    pub(crate) fn is_enabled(&self) -> bool {
        self.limit != 0
    }

    pub(crate) fn set_enabled(&mut self, enabled: bool) -> Result<(), Failure> {
        self.limit = match enabled {
            true if self.middle == self.start => return Err(Failure(TW_ERROR_NO_EVENT_QUEUE)),
            true => 2 * self.middle - self.start,
            false => 0,
        };
        Ok(())
    }

    #[inline(always)]
    pub(crate) fn check_room(&self) -> Result<(), Failure> {
        match self.is_enabled() && self.write - self.read > self.middle - self.start {
            true => Err(Failure(TW_ERROR_EVENTS_FULL)),
            false => Ok(()),
        }
    }

    /// Whether a command's events fit as things are.
    #[inline(always)]
    fn has_room(&self) -> bool {
        self.write <= self.middle
    }

    /// Makes room for one command's events.
    pub(crate) unsafe fn make_room(&mut self, base: *mut TwEvent) -> Result<(), Failure> {
        self.check_room()?;
        if !self.has_room() && self.read != self.start {
            // SAFETY: both runs lie within the queue.
            unsafe {
                ptr::copy(
                    at(base, self.read),
                    at(base, self.start),
                    self.len() as usize,
                )
            };
            (self.read, self.write) = (self.start, self.start + self.write - self.read);
        }
        Ok(())
    }

    /// A host for one command's events, if they fit as things are. Events must be on.
    #[inline(always)]
    pub(crate) unsafe fn writer(&mut self, base: *mut TwEvent) -> Option<Writer<'_>> {
        self.has_room().then_some(Writer {
            next: self.write,
            write: &mut self.write,
            base,
        })
    }

    /// Events must be on.
    #[inline(always)]
    pub(crate) unsafe fn push(&mut self, base: *mut TwEvent, event: TwEvent) {
        assert!(self.write < self.limit, "a command passed `max_events`");
        // SAFETY: a whole event fits before the limit.
        unsafe { copy_event(&event, at(base, self.write)) }
        self.write += EVENT;
    }

    /// Moves up to `capacity` of the oldest events to `events`, and gives their number.
    #[inline(always)]
    pub(crate) unsafe fn pop(
        &mut self,
        base: *mut TwEvent,
        events: *mut TwEvent,
        capacity: u32,
    ) -> u32 {
        let (mut read, write, mut count) = (self.read, self.write, 0);
        while read != write {
            if count == capacity {
                self.read = read;
                return count;
            }
            // SAFETY: this event was written, and the caller gives room for `capacity`.
            unsafe { copy_event(at(base, read), events.add(count as usize)) }
            (read, count) = (read + EVENT, count + 1);
        }
        // Starting over keeps a host that reads as it goes within a few cache lines.
        self.clear();
        count
    }
}

/// Appends events to a queue that has room for them.
pub(crate) struct Writer<'a> {
    /// A copy of `write`, which can stay in a register.
    next: u32,
    write: &'a mut u32,
    base: *mut TwEvent,
}

impl Host for Writer<'_> {
    #[inline(always)]
    fn event(&mut self, event: Event) {
        // SAFETY: by the promise that made the writer.
        unsafe { copy_event(&TwEvent::new(event), at(self.base, self.next)) };
        self.next += EVENT;
        *self.write = self.next;
    }
}

/// A [`Writer`], or nothing while events are off.
pub(crate) struct WriterIfAny<'a>(pub(crate) Option<Writer<'a>>);

impl Host for WriterIfAny<'_> {
    #[inline(always)]
    fn event(&mut self, event: Event) {
        if let Some(writer) = &mut self.0 {
            writer.event(event);
        }
    }
}

/// Copies an event in the same pieces as it is written and read: two words, and then the rest. A
/// load that spans two recent stores stalls the processor, and `volatile` keeps the compiler from
/// making one.
#[inline(always)]
unsafe fn copy_event(from: *const TwEvent, to: *mut TwEvent) {
    let (from, to) = (from.cast::<u64>(), to.cast::<u64>());
    // SAFETY: the caller gives two separate events, which are whole words without padding.
    unsafe {
        to.write_volatile(from.read());
        to.add(1).write_volatile(from.add(1).read());
        ptr::copy_nonoverlapping(from.add(2), to.add(2), EVENT as usize / 8 - 2);
    }
}

#[inline(always)]
fn at(base: *mut TwEvent, offset: u32) -> *mut TwEvent {
    base.wrapping_byte_add(offset as usize)
}
