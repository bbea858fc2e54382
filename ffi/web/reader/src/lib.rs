//! Plays a fight script with the player of `turnwise play`, and tells the console what it did.
//!
//! The caller makes an instance for each script, fills [`room`] with its bytes, calls [`read`], and
//! finds that many bytes of JSON at [`answer`]. `console/reader.js` describes the JSON.

mod ops;
mod reading;

use serde_json::json;
use std::cell::RefCell;

thread_local! {
    /// The script, and then the answer.
    static BYTES: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// Where to put a script of `size` bytes.
#[unsafe(no_mangle)]
pub extern "C" fn room(size: usize) -> *mut u8 {
    BYTES.set(vec![0; size]);
    BYTES.with_borrow_mut(|bytes| bytes.as_mut_ptr())
}

/// Plays the script within the console's limits, and gives the size of the answer.
#[unsafe(no_mangle)]
pub extern "C" fn read(capacity: usize, max_ops: usize) -> usize {
    let limits = reading::Limits { capacity, max_ops };
    let reading = reading::read(&BYTES.take(), limits);
    let json = reading.unwrap_or_else(|mistake| json!({ "mistake": mistake.to_string() }));
    BYTES.set(json.to_string().into_bytes());
    BYTES.with_borrow(Vec::len)
}

/// Where the answer is.
#[unsafe(no_mangle)]
pub extern "C" fn answer() -> *const u8 {
    BYTES.with_borrow(|bytes| bytes.as_ptr())
}
