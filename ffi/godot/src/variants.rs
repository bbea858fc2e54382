//! Between `Variant`s and plain values.

use godot::builtin::{AnyArray, AnyDictionary};
use godot::meta::GodotImmutable;
use godot::meta::conv::ByValue;
use godot::meta::shape::GodotShape;
use godot::prelude::*;
use turnwise_godot_plain::Value;

/// Reads a value and, if it is a collection, its items. It goes no deeper, so an array that
/// contains itself does no harm.
pub fn value(variant: &Variant) -> Value {
    match variant.get_type() {
        VariantType::ARRAY | VariantType::PACKED_INT32_ARRAY | VariantType::PACKED_INT64_ARRAY => {
            match variant.try_to_relaxed::<AnyArray>() {
                Ok(items) => Value::List(items.iter_shared().map(|item| scalar(&item)).collect()),
                Err(_) => scalar(variant),
            }
        }
        VariantType::DICTIONARY => table(&variant.to()),
        _ => scalar(variant),
    }
}

fn table(dictionary: &AnyDictionary) -> Value {
    let entries = dictionary.iter_shared();
    Value::Table(
        entries
            .map(|(key, item)| (scalar(&key), scalar(&item)))
            .collect(),
    )
}

fn scalar(variant: &Variant) -> Value {
    match variant.get_type() {
        VariantType::NIL => Value::Nil,
        VariantType::BOOL => Value::Bool(variant.to()),
        VariantType::INT => Value::Int(variant.to()),
        VariantType::FLOAT => Value::Float(variant.to()),
        VariantType::STRING | VariantType::STRING_NAME => {
            Value::Text(variant.stringify().to_string())
        }
        other => Value::Other(godot::global::type_string(other.ord().into()).to_string()),
    }
}

pub fn strings(items: impl IntoIterator<Item = impl ToString>) -> PackedStringArray {
    items
        .into_iter()
        .map(|item| GString::from(&item.to_string()))
        .collect()
}

/// Declares a parameter type that can have a default. godot-rust allows none for a type that a
/// method could change, so each is wrapped in one that can only be read.
macro_rules! defaultable {
    ($name:ident($inner:ty) = $default:expr, $read:ident) => {
        #[derive(Clone)]
        pub struct $name($inner);

        impl $name {
            pub fn left_out() -> Self {
                Self($default)
            }

            pub fn value(&self) -> Value {
                $read(&self.0)
            }
        }

        // SAFETY: the only value that Godot keeps is `left_out`, which cannot be changed.
        unsafe impl GodotImmutable for $name {}

        impl GodotConvert for $name {
            type Via = $inner;

            fn godot_shape() -> GodotShape {
                <$inner>::godot_shape()
            }
        }

        impl ToGodot for $name {
            type Pass = ByValue;

            fn to_godot(&self) -> $inner {
                self.0.clone()
            }
        }

        impl FromGodot for $name {
            fn try_from_godot(via: $inner) -> Result<Self, ConvertError> {
                Ok(Self(via))
            }
        }

        impl std::fmt::Debug for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                self.0.fmt(f)
            }
        }
    };
}

defaultable!(
    Options(AnyDictionary) = VarDictionary::new()
        .into_read_only()
        .upcast_any_dictionary(),
    table
);
defaultable!(OptionalVariant(Variant) = Variant::nil(), value);
