//! A script's value, before anything is known about it.

use crate::Failure;
use std::fmt;

/// As much of a Godot `Variant` as the add-on reads.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Nil,
    Bool(bool),
    Int(i64),
    Float(f64),
    Text(String),
    List(Vec<Value>),
    Table(Vec<(Value, Value)>),
    /// Anything else, by the name of its type.
    Other(String),
}

/// Up to here, a float holds every integer exactly.
const EXACT_FLOATS: f64 = (1_u64 << f64::MANTISSA_DIGITS) as f64;

impl Value {
    pub(crate) fn is_not(&self, what: &str, wanted: &str) -> Failure {
        Failure::bad_argument(format!("{what} must be {wanted}, not {self}"))
    }

    pub(crate) fn flag(&self, what: &str) -> Result<bool, Failure> {
        match *self {
            Self::Bool(flag) => Ok(flag),
            _ => Err(self.is_not(what, "true or false")),
        }
    }

    pub(crate) fn number(&self, what: &str) -> Result<f64, Failure> {
        match *self {
            Self::Int(int) => Ok(int as f64),
            Self::Float(float) => Ok(float),
            _ => Err(self.is_not(what, "a number")),
        }
    }

    /// Whole floats count, because Godot reads every number in JSON as a float.
    pub(crate) fn int(&self, what: &str) -> Result<i64, Failure> {
        match *self {
            Self::Int(int) => Ok(int),
            Self::Float(float) if float.fract() == 0.0 && float.abs() < EXACT_FLOATS => {
                Ok(float as i64)
            }
            _ => Err(self.is_not(what, "an int")),
        }
    }

    pub(crate) fn int_within<T>(&self, what: &str, low: T, high: T) -> Result<T, Failure>
    where
        T: TryFrom<i64> + PartialOrd + fmt::Display,
    {
        let int = T::try_from(self.int(what)?).ok();
        int.filter(|int| (&low..=&high).contains(&int))
            .ok_or_else(|| self.is_not(what, &format!("{low} to {high}")))
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Nil => f.write_str("null"),
            Self::Bool(flag) => flag.fmt(f),
            Self::Int(int) => int.fmt(f),
            Self::Float(float) => write!(f, "{float:?}"),
            Self::Text(text) => write!(f, "{text:?}"),
            Self::List(_) => f.write_str("an Array"),
            Self::Table(_) => f.write_str("a Dictionary"),
            Self::Other(name) => write!(f, "a value of type {name}"),
        }
    }
}
