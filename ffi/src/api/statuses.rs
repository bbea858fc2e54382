//! Statuses

use super::*;
use core::ffi::c_char;

/// What a call came to. On anything but `TW_OK`, it changed nothing and wrote no output.
///
/// 1 to 9 are empty answers, 10 to 99 mistakes in the call, 100 to 199 commands that the rules
/// refuse, 200 to 299 bad settings, and 300 to 399 bad saves. Later releases may add to each range.
/// 90 to 99 are kept for the bindings of other languages.
pub type TwStatus = u32;

/// A status in English. The text is never null, and lasts as long as the library is loaded.
#[unsafe(no_mangle)]
pub extern "C" fn tw_status_message(status: TwStatus) -> *const c_char {
    let unknown = c"this status is not known to this version of the library";
    crate::messages::find(status).unwrap_or(unknown.as_ptr())
}

/// Any status but `TW_OK`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Failure(pub(crate) TwStatus);

#[inline(always)]
pub(crate) fn status(call: impl FnOnce() -> Result<(), Failure>) -> TwStatus {
    match call() {
        Ok(()) => TW_OK,
        Err(Failure(status)) => status,
    }
}
