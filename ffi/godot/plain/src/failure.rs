//! Why a call failed.

use crate::constants::*;
use std::borrow::Cow;
use turnwise_core::{LoadError, Refusal, RulesError};

/// A status for the script, and a message for the editor's debugger.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Failure {
    pub status: i64,
    pub message: Cow<'static, str>,
}

impl Failure {
    pub(crate) fn new(status: i64, message: String) -> Self {
        Self {
            status,
            message: message.into(),
        }
    }

    pub fn of(status: i64) -> Self {
        Self {
            status,
            message: status_message(status).into(),
        }
    }

    pub(crate) fn bad_argument(message: String) -> Self {
        Self::new(ERROR_BAD_ARGUMENT, message)
    }

    pub(crate) fn bad_enum<'a>(
        what: &str,
        code: i64,
        names: impl IntoIterator<Item = &'a str>,
    ) -> Self {
        let names = Vec::from_iter(names).join(", ");
        Self::new(
            ERROR_BAD_ENUM,
            format!("{what} must be one of {names}, not {code}"),
        )
    }

    /// Whether the call was sound and the rules said no.
    pub fn is_refusal(&self) -> bool {
        decode::<Refusal>(self.status).is_some()
    }
}

macro_rules! failure_from {
    ($($type:ty),*) => {$(
        impl From<$type> for Failure {
            fn from(reason: $type) -> Self {
                Self { status: reason.code(), message: reason.message().into() }
            }
        }
    )*};
}

failure_from!(Refusal, RulesError, LoadError);

fn decode<T: Coded>(status: i64) -> Option<T> {
    T::CODES
        .iter()
        .find(|entry| entry.1 == status)
        .map(|entry| entry.0)
}

pub fn status_message(status: i64) -> &'static str {
    match status {
        OK => "success",
        ERROR_IN_HOOK => "a fight cannot be used from inside one of its hooks",
        ERROR_BAD_ENUM => "a value is none of the constants of its type",
        ERROR_BAD_CARD => "that is no card: cards are written like AS, 10H, 2C, JR or JB",
        ERROR_NOT_A_SNAPSHOT => "the snapshot is null",
        ERROR_UNKNOWN => "the add-on has no status for this failure, which is a bug in it",
        ERROR_BAD_ARGUMENT => "an argument or an option has the wrong name, type or range",
        _ => decode(status)
            .map(Refusal::message)
            .or_else(|| decode(status).map(RulesError::message))
            .or_else(|| decode(status).map(LoadError::message))
            .unwrap_or("this status is not known to this version of the add-on"),
    }
}
