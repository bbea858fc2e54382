//! Checks on the pointers that come from C.
//!
//! The unsafe functions here share one contract: a pointer that is aligned and not null really
//! points to as many values as the caller says.

use crate::api::*;
use core::{ptr, slice};

#[inline(always)]
pub(crate) fn is_usable<T>(pointer: *const T) -> bool {
    !pointer.is_null() && pointer.is_aligned()
}

#[inline(always)]
pub(crate) fn check<T>(pointer: *const T) -> Result<*const T, Failure> {
    match is_usable(pointer) {
        true => Ok(pointer),
        false => Err(bad_pointer(pointer.is_null())),
    }
}

#[cold]
fn bad_pointer(is_null: bool) -> Failure {
    Failure(if is_null {
        TW_ERROR_NULL_POINTER
    } else {
        TW_ERROR_MISALIGNED
    })
}

/// Checks an array, which may be null if it is empty.
#[inline]
pub(crate) fn check_array<T>(items: *const T, count: u32) -> Result<*const T, Failure> {
    match check(items) {
        Err(_) if items.is_null() && count == 0 => Ok(ptr::dangling()),
        checked => checked,
    }
}

#[inline]
pub(crate) unsafe fn array<'a, T>(items: *const T, count: u32) -> Result<&'a [T], Failure> {
    let items = check_array(items, count)?;
    // SAFETY: by the contract.
    Ok(unsafe { slice::from_raw_parts(items, count as usize) })
}

/// Checks an output array that must take `needed` items.
pub(crate) fn check_buffer<T>(
    items: *mut T,
    capacity: u32,
    needed: usize,
) -> Result<*mut T, Failure> {
    let items = check_array(items, capacity)?.cast_mut();
    match capacity as usize >= needed {
        true => Ok(items),
        false => Err(Failure(TW_ERROR_BUFFER_TOO_SMALL)),
    }
}

/// Where an answer goes.
pub(crate) struct Out<T>(*mut T);

/// The [`Out`] of an exported function's argument, which the header's contract vouches for.
macro_rules! out {
    ($pointer:ident) => {
        unsafe { $crate::pointers::Out::new($pointer) }
    };
}
pub(crate) use out;

impl<T> Out<T> {
    #[inline(always)]
    pub(crate) unsafe fn new(pointer: *mut T) -> Self {
        Self(pointer)
    }

    /// Checks the pointer first, so that nothing can fail once `answer` has done its work.
    #[inline(always)]
    pub(crate) fn fill(self, answer: impl FnOnce() -> Result<T, Failure>) -> Result<(), Failure> {
        check(self.0)?;
        let answer = answer()?;
        // SAFETY: by the contract, as the pointer is checked.
        unsafe { self.0.write(answer) };
        Ok(())
    }

    #[inline]
    pub(crate) fn put(self, answer: T) -> Result<(), Failure> {
        self.fill(|| Ok(answer))
    }
}

/// Writes as much of `list` as `capacity` takes, and gives how many that was. The list is `dyn` so
/// that its code is in the library once.
#[inline(never)]
unsafe fn write_items<T>(items: *mut T, capacity: u32, list: &mut dyn Iterator<Item = T>) -> u32 {
    let mut count = 0;
    for item in list.take(capacity as usize) {
        // SAFETY: by the contract, once the caller has checked `items`.
        unsafe { items.add(count as usize).write(item) };
        count += 1;
    }
    count
}

#[inline(never)]
fn count_items<T>(list: &mut dyn Iterator<Item = T>) -> usize {
    list.count()
}

/// Where a list and its length go.
pub(crate) struct List<T> {
    items: *mut T,
    capacity: u32,
    count: Out<u32>,
}

/// The [`List`] of an exported function's arguments, which the header's contract vouches for.
macro_rules! list {
    ($items:ident, $capacity:ident, $count:ident) => {
        unsafe { $crate::pointers::List::new($items, $capacity, $count) }
    };
}
pub(crate) use list;

impl<T> List<T> {
    #[inline(always)]
    pub(crate) unsafe fn new(items: *mut T, capacity: u32, count: *mut u32) -> Self {
        let count = Out(count);
        Self {
            items,
            capacity,
            count,
        }
    }

    /// Writes a whole list of at most `most` items, or only counts it if there is no array.
    #[inline]
    pub(crate) fn put_all<I: Iterator<Item = T>>(
        self,
        list: impl Fn() -> I,
        most: usize,
    ) -> Result<(), Failure> {
        self.count.fill(|| {
            // An array that takes any list is spared the counting.
            let needed = match self.capacity as usize >= most {
                true => most,
                false => count_items(&mut list()),
            };
            if self.items.is_null() && self.capacity == 0 {
                return Ok(needed as u32);
            }
            let items = check_buffer(self.items, self.capacity, needed)?;
            // SAFETY: by the contract, as `items` is checked.
            Ok(unsafe { write_items(items, self.capacity, &mut list()) })
        })
    }

    /// Writes as much of a list as fits.
    #[inline]
    pub(crate) fn put_some<I: Iterator<Item = T>>(
        self,
        list: impl FnOnce() -> I,
    ) -> Result<(), Failure> {
        let items = check_array(self.items, self.capacity)?.cast_mut();
        // SAFETY: by the contract, as `items` is checked.
        self.count
            .fill(|| Ok(unsafe { write_items(items, self.capacity, &mut list()) }))
    }
}

/// A struct that the host fills in, and that later releases may lengthen.
///
/// # Safety
///
/// It must be `repr(C)`, start with its size as a `u32`, and be valid whatever its bytes are.
pub(crate) unsafe trait Growable: Copy {
    /// The sizes that it had in earlier releases.
    const OLD_SIZES: &[usize];

    fn check_size(size: u32) -> Result<usize, Failure> {
        let size = size as usize;
        match size == size_of::<Self>() || Self::OLD_SIZES.contains(&size) {
            true => Ok(size),
            false => Err(Failure(TW_ERROR_BAD_STRUCT_SIZE)),
        }
    }

    /// Reads the host's struct. Fields that its header did not have keep the values of `self`.
    unsafe fn overlaid_with(mut self, given: *const Self) -> Result<Self, Failure> {
        let given = check(given)?;
        // SAFETY: by the contract, the struct is as long as it says.
        unsafe {
            let size = Self::check_size(given.cast::<u32>().read())?;
            ptr::copy_nonoverlapping(given.cast::<u8>(), (&raw mut self).cast(), size);
        }
        Ok(self)
    }

    /// Writes the fields that a struct of `size` bytes has.
    unsafe fn write_to(self, size: u32, out: *mut Self) -> Result<(), Failure> {
        let (out, bytes) = (check(out)?.cast_mut(), Self::check_size(size)?);
        // SAFETY: by the contract, the struct has `size` bytes.
        unsafe {
            ptr::copy_nonoverlapping((&raw const self).cast::<u8>(), out.cast(), bytes);
            out.cast::<u32>().write(size);
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A struct as a later release would have it: the first had only `size` and `old`.
    #[derive(Clone, Copy, Debug, PartialEq)]
    #[repr(C)]
    struct Grown {
        size: u32,
        old: u32,
        new: u32,
    }

    // SAFETY: it is plain numbers, led by its size.
    unsafe impl Growable for Grown {
        const OLD_SIZES: &[usize] = &[8];
    }

    const DEFAULTS: Grown = Grown {
        size: 12,
        old: 1,
        new: 2,
    };

    #[test]
    fn an_older_struct_takes_defaults_for_what_it_lacks() {
        let older = [8_u32, 5, 999];
        // SAFETY: the array is longer than it claims.
        let read = unsafe { DEFAULTS.overlaid_with(older.as_ptr().cast()) };
        assert_eq!(
            read,
            Ok(Grown {
                size: 8,
                old: 5,
                new: 2
            })
        );
    }

    #[test]
    fn defaults_stop_at_the_end_of_an_older_struct() {
        let mut older = [0_u32, 0, 999];
        // SAFETY: the array is longer than 8 bytes.
        let written = unsafe { DEFAULTS.write_to(8, older.as_mut_ptr().cast()) };
        assert_eq!((written, older), (Ok(()), [8, 1, 999]));
    }
}
