//! Flags that share a byte. Snapshots are copied often, so a cell is kept small.

/// Gives a struct that has a `flags: u8` a getter and a setter for each of its bits.
macro_rules! flags {
    ($cell:ty { $($(#[$doc:meta])* $get:ident, $set:ident = $bit:literal;)* }) => {
        impl $cell {$(
            $(#[$doc])*
            #[inline(always)]
            pub(crate) fn $get(&self) -> bool {
                self.flags & 1 << $bit != 0
            }

            #[inline(always)]
            pub(crate) fn $set(&mut self, value: bool) {
                self.flags = self.flags & !(1 << $bit) | u8::from(value) << $bit;
            }
        )*}
    };
}
pub(crate) use flags;
