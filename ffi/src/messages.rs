//! The statuses' messages, packed as the library is compiled. A `match` would take a kilobyte of
//! code, and a table of pointers a relocation for each.

use crate::api::{MESSAGES, TwStatus};
use core::ffi::c_char;

const TEXT_SIZE: usize = {
    let (mut size, mut nth) = (0, 0);
    while nth < MESSAGES.len() {
        size += MESSAGES[nth].1.to_bytes_with_nul().len();
        nth += 1;
    }
    assert!(size <= u16::MAX as usize);
    size
};

struct Packed {
    /// Each status, and where its message starts.
    starts: [(u16, u16); MESSAGES.len()],
    text: [u8; TEXT_SIZE],
}

static PACKED: Packed = {
    let (mut starts, mut text) = ([(0, 0); MESSAGES.len()], [0; TEXT_SIZE]);
    let (mut start, mut nth) = (0, 0);
    while nth < MESSAGES.len() {
        let (status, message) = (MESSAGES[nth].0, MESSAGES[nth].1.to_bytes_with_nul());
        starts[nth] = (status as u16, start as u16);
        let (place, _) = text.split_at_mut(start).1.split_at_mut(message.len());
        place.copy_from_slice(message);
        (start, nth) = (start + message.len(), nth + 1);
    }
    Packed { starts, text }
};

pub(crate) fn find(status: TwStatus) -> Option<*const c_char> {
    let mut starts = PACKED.starts.iter();
    let &(_, start) = starts.find(|it| TwStatus::from(it.0) == status)?;
    Some(PACKED.text.get(start.into()..)?.as_ptr().cast())
}
