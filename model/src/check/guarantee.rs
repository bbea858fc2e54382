//! The guarantees, and the breaches of them that one step showed.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, clap::ValueEnum)]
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
}

impl Guarantee {
    pub const ALL: [Self; 11] = [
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
    ];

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
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Breach {
    pub guarantee: Guarantee,
    pub detail: String,
}

#[derive(Debug, Default)]
pub struct Breaches(pub Vec<Breach>);

impl Breaches {
    #[cold]
    pub fn add(&mut self, guarantee: Guarantee, detail: fmt::Arguments<'_>) {
        let detail = detail.to_string();
        self.0.push(Breach { guarantee, detail });
    }
}

/// Records a breach of a guarantee unless the condition holds.
macro_rules! require {
    ($breaches:expr, $guarantee:ident, $condition:expr, $($detail:tt)+) => {
        let holds: bool = $condition;
        if !holds {
            let guarantee = $crate::check::guarantee::Guarantee::$guarantee;
            $breaches.add(guarantee, format_args!($($detail)+));
        }
    };
}

pub(crate) use require;
