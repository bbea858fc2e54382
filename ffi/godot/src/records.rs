//! The read-only classes that queries and events give.

use godot::prelude::*;
use turnwise_godot_plain::{HeapFight, records, with_records};

type Text = GString;

macro_rules! classes {
    ($(
        $(#[$($class_doc:tt)*])*
        $record:ident => $class:ident { $($(#[$($doc:tt)*])* $field:ident: $type:ident,)* }
    )*) => {$(
        $(#[$($class_doc)*])*
        #[derive(GodotClass)]
        #[class(no_init, tool, base = RefCounted)]
        pub struct $class {
            $($(#[$($doc)*])* #[var(no_set)] $field: $type,)*
            base: Base<RefCounted>,
        }

        impl $class {
            pub fn wrap(record: impl Into<records::$record>) -> Gd<Self> {
                let record = record.into();
                Gd::from_init_fn(|base| Self { $($field: record.$field.to_godot(),)* base })
            }
        }
    )*};
}

with_records!(classes);

/// A fight at one moment, from [method TurnwiseFight.snapshot].
///
/// It never changes, and may be restored any number of times, to any fight. It lives in memory
/// only; for a file or a network, use [method TurnwiseFight.save].
#[derive(GodotClass)]
#[class(no_init, tool, base = RefCounted)]
pub struct TurnwiseSnapshot {
    pub fight: HeapFight,
    base: Base<RefCounted>,
}

impl TurnwiseSnapshot {
    pub fn wrap(fight: HeapFight) -> Gd<Self> {
        Gd::from_init_fn(|base| Self { fight, base })
    }
}
