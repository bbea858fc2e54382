//! The guarantees, and the breaches of them that one step showed.

/// One of the promises in `docs/rules.md`.
#[allow(missing_docs, reason = "clap would put a variant's doc in the help")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "check", derive(clap::ValueEnum))]
pub enum Guarantee {
    NoDoubleTurn,
    NoSkippedFighter,
    Termination,
    Order,
    Phases,
    Outcome,
    Refusals,
    Clocks,
    Cards,
    Forecast,
    Saves,
    Pauses,
}

impl Guarantee {
    /// Each of them, in the order of the manual.
    pub const ALL: [Self; 12] = [
        Self::NoDoubleTurn,
        Self::NoSkippedFighter,
        Self::Termination,
        Self::Order,
        Self::Phases,
        Self::Outcome,
        Self::Refusals,
        Self::Clocks,
        Self::Cards,
        Self::Forecast,
        Self::Saves,
        Self::Pauses,
    ];

    /// Its name in the manual.
    pub const fn name(self) -> &'static str {
        match self {
            Self::NoDoubleTurn => "no double turn",
            Self::NoSkippedFighter => "no skipped fighter",
            Self::Termination => "termination",
            Self::Order => "order",
            Self::Phases => "phases",
            Self::Outcome => "outcome",
            Self::Refusals => "refusals",
            Self::Clocks => "clocks",
            Self::Cards => "cards",
            Self::Forecast => "forecast",
            Self::Saves => "saves",
            Self::Pauses => "pauses",
        }
    }
}

/// A guarantee that did not hold.
#[derive(Clone, Debug, PartialEq)]
pub struct Breach {
    /// Which.
    pub guarantee: Guarantee,
    /// What went wrong, in words.
    pub detail: String,
}

/// The breaches found so far.
#[derive(Debug, Default)]
pub struct Breaches(pub Vec<Breach>);

impl Breaches {
    #[cold]
    pub(super) fn add(&mut self, guarantee: Guarantee, detail: String) {
        self.0.push(Breach { guarantee, detail });
    }
}

/// Adds a breach of a guarantee unless the condition holds.
macro_rules! require {
    ($breaches:expr, $guarantee:ident: $condition:expr, $($detail:tt)+) => {{
        let holds: bool = $condition;
        if !holds {
            let detail = format!($($detail)+);
            $breaches.add($crate::monitor::Guarantee::$guarantee, detail);
        }
    }};
}

pub(super) use require;
