//! Reading a dictionary of options.

use crate::{Failure, Value};

/// A key is taken for a misspelling if it is this like a known one, on a scale of 0 to 1.
const LIKENESS: f64 = 0.6;

/// Options whose keys are all known. One that is null counts as left out.
pub(crate) struct Options<'a>(Vec<(&'a str, &'a Value)>);

impl<'a> Options<'a> {
    pub(crate) fn new(options: &'a Value, known: &[&str]) -> Result<Self, Failure> {
        let Value::Table(entries) = options else {
            return Err(options.is_not("the options", "a Dictionary"));
        };
        let mut given = Vec::new();
        for (key, value) in entries {
            match key {
                Value::Text(key) if !known.contains(&key.as_str()) => {
                    return Err(unknown(key, known));
                }
                Value::Text(_) if *value == Value::Nil => {}
                Value::Text(key) => given.push((key.as_str(), value)),
                _ => return Err(key.is_not("an option's name", "a String")),
            }
        }
        Ok(Self(given))
    }

    /// Reads an option, if it is given. `read` is passed its value and its name.
    pub(crate) fn get<T>(
        &self,
        key: &str,
        read: impl FnOnce(&Value, &str) -> Result<T, Failure>,
    ) -> Result<Option<T>, Failure> {
        let entry = self.0.iter().find(|entry| entry.0 == key);
        entry.map(|entry| read(entry.1, key)).transpose()
    }

    pub(crate) fn is_on(&self, key: &str) -> Result<bool, Failure> {
        Ok(self.get(key, Value::flag)? == Some(true))
    }

    /// Fails if `key` is given where it would mean nothing.
    pub(crate) fn only_with(&self, key: &str, met: bool, condition: &str) -> Result<(), Failure> {
        let is_set = |entry: &(&str, &Value)| entry.0 == key && *entry.1 != Value::Bool(false);
        if !met && self.0.iter().any(is_set) {
            return Err(Failure::bad_argument(format!("{key} needs {condition}")));
        }
        Ok(())
    }
}

fn unknown(key: &str, known: &[&str]) -> Failure {
    // No option is long, and comparing is quadratic.
    let start: String = key.chars().take(40).collect();
    let likeness = |name: &str| strsim::normalized_damerau_levenshtein(&start.to_lowercase(), name);
    let nearest = known
        .iter()
        .max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
    let advice = match nearest.filter(|name| likeness(name) >= LIKENESS) {
        Some(name) => format!("did you mean {name:?}?"),
        None => format!("the options are {}", known.join(", ")),
    };
    Failure::bad_argument(format!("there is no option {start:?}; {advice}"))
}
