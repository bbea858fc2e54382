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

/// An output that has been checked, so that nothing can fail once a call starts writing.
pub(crate) struct Out<T>(*mut T);

impl<T> Out<T> {
    #[inline]
    pub(crate) unsafe fn new(pointer: *mut T) -> Result<Self, Failure> {
        check(pointer).map(|_| Self(pointer))
    }

    /// It never fails; the `Result` lets it end a call.
    #[inline]
    pub(crate) fn put(self, value: T) -> Result<(), Failure> {
        // SAFETY: `new` checked the pointer.
        unsafe { self.0.write(value) };
        Ok(())
    }
}

/// Writes as much of `list` as `capacity` takes, and gives how many that was. The list is `dyn` so
/// that its code is in the library once.
#[inline(never)]
pub(crate) unsafe fn write_items<T>(
    items: *mut T,
    capacity: u32,
    list: &mut dyn Iterator<Item = T>,
) -> u32 {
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

/// Writes a whole list of at most `most` items, or only counts it if there is no array.
#[inline]
pub(crate) unsafe fn write_list<T, I: Iterator<Item = T>>(
    list: impl Fn() -> I,
    most: usize,
    (items, capacity, count): (*mut T, u32, *mut u32),
) -> Result<(), Failure> {
    // SAFETY: by the contract.
    let count = unsafe { Out::new(count) }?;
    // An array that takes any list is spared the counting.
    let needed = match capacity as usize >= most {
        true => most,
        false => count_items(&mut list()),
    };
    if items.is_null() && capacity == 0 {
        return count.put(needed as u32);
    }
    let items = check_buffer(items, capacity, needed)?;
    // SAFETY: `items` is checked.
    count.put(unsafe { write_items(items, capacity, &mut list()) })
}

/// A struct that the host fills in, and that later releases may lengthen.
///
/// # Safety
///
/// It must be `repr(C)`, start with its size as a `u32`, and be valid whatever its bytes are.
pub(crate) unsafe trait Growable: Copy {
    /// Its size in the first release.
    const FIRST_SIZE: usize;

    fn check_size(size: u32) -> Result<usize, Failure> {
        match (Self::FIRST_SIZE..=size_of::<Self>()).contains(&(size as usize)) {
            true => Ok(size as usize),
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
        const FIRST_SIZE: usize = 8;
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
