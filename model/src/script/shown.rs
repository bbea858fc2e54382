//! Users' text, made safe for a terminal.

use std::fmt::{self, Write};

/// Displays text with its control and direction characters escaped, and cut to a length.
///
/// The cut keeps the output linear in the script: a short `end` may concern a very long name.
#[derive(Clone, Copy, Debug)]
pub struct Shown<'a> {
    text: &'a str,
    most_chars: usize,
    quoted: bool,
}

impl<'a> Shown<'a> {
    const WORD: usize = 64;

    /// A word as it was written.
    pub fn word(text: &'a str) -> Self {
        Self::cut(text, Self::WORD)
    }

    /// A name, in quotes if a script would need them.
    pub fn name(text: &'a str) -> Self {
        let mut visible = text.chars().take(Self::WORD);
        Self {
            quoted: visible.any(|c| c.is_whitespace() || "#=\"".contains(c)),
            ..Self::word(text)
        }
    }

    /// A file's name, or a line of a script.
    pub fn line(text: &'a str) -> Self {
        Self::cut(text, 300)
    }

    fn cut(text: &'a str, most_chars: usize) -> Self {
        Self {
            text,
            most_chars,
            quoted: false,
        }
    }
}

/// Whether a character could steer the terminal, reorder the text, or hide in it. The joiners that
/// emoji and Persian need are left alone.
fn is_unsafe(c: char) -> bool {
    c.is_control()
        || matches!(
            c,
            '\u{a0}' | '\u{ad}' | '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}'
        )
        || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{206f}')
}

impl fmt::Display for Shown<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let quote = if self.quoted { "\"" } else { "" };
        f.write_str(quote)?;
        let mut chars = self.text.chars();
        for c in chars.by_ref().take(self.most_chars) {
            match c {
                '"' if self.quoted => f.write_str("\"\"")?,
                c if is_unsafe(c) => write!(f, "{}", c.escape_unicode())?,
                c => f.write_char(c)?,
            }
        }
        if chars.next().is_some() {
            f.write_str("...")?;
        }
        f.write_str(quote)
    }
}
