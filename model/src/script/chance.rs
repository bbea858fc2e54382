//! The host that gives a command the answers of a `chance` line.

use super::Mistake;
use turnwise_core::{Event, Host};

pub(super) struct ScriptedHost<'a> {
    answers: std::slice::Iter<'a, u32>,
    /// The first answer that was too large, and the count of outcomes that it had to pick from.
    out_of_range: Option<(u32, u32)>,
    pub(super) events: Vec<Event>,
}

impl<'a> ScriptedHost<'a> {
    pub(super) fn new(answers: &'a [u32]) -> Self {
        Self {
            answers: answers.iter(),
            out_of_range: None,
            events: Vec::new(),
        }
    }

    /// Whether the answers fitted the command that has run.
    pub(super) fn check(&self) -> Result<(), Mistake> {
        match self.out_of_range {
            Some((answer, outcomes)) => Err(Mistake::new(format_args!(
                "the chance answer `{answer}` is out of range: this draw takes 0 to {}",
                outcomes - 1
            ))),
            None => none_left(self.answers.as_slice()),
        }
    }
}

pub(super) fn none_left(answers: &[u32]) -> Result<(), Mistake> {
    let message = match answers {
        [] => return Ok(()),
        [answer] => format!("the chance answer `{answer}` is left over"),
        [first, ..] => format!(
            "{} chance answers are left over, from `{first}` on",
            answers.len()
        ),
    };
    Err(Mistake::new(message).help("`chance` answers the draws of the next command only"))
}

impl Host for ScriptedHost<'_> {
    fn event(&mut self, event: Event) {
        self.events.push(event);
    }

    fn below(&mut self, n: u32) -> Option<u32> {
        let answer = *self.answers.next()?;
        if answer >= n {
            self.out_of_range.get_or_insert((answer, n));
        }
        Some(answer)
    }
}
