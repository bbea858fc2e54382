//! The add-on's constants against the C header's, and against the core's enums.

use std::collections::BTreeMap;
use turnwise_core::{LoadError, Refusal, RulesError};
use turnwise_godot_plain::constants::{self, Coded};
use turnwise_godot_plain::{Failure, status_message};

const ONLY_IN_GODOT: &[&str] = &["ERROR_BAD_ARGUMENT", "MAX_FORECAST"];

/// By prefix. GDScript has no pointers or polling, and has strings and nulls for cards and rolls.
const ONLY_IN_C: &[&str] = &[
    "ABI_VERSION",
    "BLACK_JOKER",
    "ERROR_BAD_SCORE",
    "ERROR_BAD_STRUCT_SIZE",
    "ERROR_BUFFER_TOO_SMALL",
    "ERROR_EVENTS_FULL",
    "ERROR_MISALIGNED",
    "ERROR_NOT_INITIALISED",
    "ERROR_NULL_POINTER",
    "ERROR_OTHER_CAPACITY",
    "FULL_DECK",
    "KEEP_",
    "LABEL_SIZE",
    "NO_CARD",
    "NO_EVENT",
    "NO_OUTCOME",
    "RED_JOKER",
    "ROLL_KIND_",
    "SCORE_KIND_",
];

fn header() -> BTreeMap<&'static str, i64> {
    let lines = include_str!("../../../../../include/turnwise.h").lines();
    let defines = lines.filter_map(|line| line.strip_prefix("#define TW_")?.split_once(' '));
    let number = |text: &str| {
        text.trim()
            .trim_end_matches(char::is_alphabetic)
            .parse()
            .expect(text)
    };
    defines.map(|(name, value)| (name, number(value))).collect()
}

#[test]
fn constants_have_the_names_and_values_of_the_header() {
    let mut theirs = header();
    theirs.retain(|name, _| !ONLY_IN_C.iter().any(|prefix| name.starts_with(prefix)));
    let mut ours = BTreeMap::from_iter(constants::ALL.iter().copied());
    ours.retain(|name, _| !ONLY_IN_GODOT.contains(name));
    assert_eq!(ours, theirs);
}

#[test]
fn the_header_does_not_use_the_add_ons_own_status() {
    assert!(
        !header()
            .into_values()
            .any(|value| value == constants::ERROR_BAD_ARGUMENT)
    );
}

#[test]
fn each_constant_stands_for_the_variant_of_its_name() {
    fn check<T: Coded + std::fmt::Debug>() {
        for &(variant, code, name) in T::CODES {
            let words = format!("{variant:?}").to_uppercase();
            assert!(name.replace('_', "").ends_with(&words), "{name}");
            assert_eq!(
                (variant.code(), T::from_code("it", code)),
                (code, Ok(variant))
            );
        }
    }
    macro_rules! check_all {
        (numbers $_numbers:tt enums { $($_doc:tt $type:ident $_constants:tt)* }) => {
            $(check::<turnwise_core::$type>();)*
        };
    }
    turnwise_godot_plain::with_constants!(check_all);
}

#[test]
fn every_failure_of_the_core_has_a_status_with_its_message() {
    let refusals = Refusal::ALL
        .iter()
        .map(|&reason| (Failure::from(reason), true));
    let rules = RulesError::ALL.iter().map(|&reason| (reason.into(), false));
    let saves = LoadError::ALL.iter().map(|&reason| (reason.into(), false));
    for (failure, is_refusal) in refusals.chain(rules).chain(saves) {
        assert_eq!(status_message(failure.status), failure.message);
        assert_eq!(failure.is_refusal(), is_refusal);
    }
}

#[test]
fn every_error_has_a_message() {
    let unknown = status_message(-1);
    assert!(unknown.contains("not known"));
    for &(name, status) in constants::ALL
        .iter()
        .filter(|entry| entry.0.starts_with("ERROR_"))
    {
        assert_ne!(status_message(status), unknown, "{name}");
    }
}
