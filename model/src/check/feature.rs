//! The families of commands that a search can send.

use clap::ValueEnum;
use turnwise_core::{Advance, Pick, Rules, Schedule, Scoring, Sides};

/// A family of commands. Joining before the fight, `begin`, `start`, `end` and, where play pauses,
/// `advance` are always sent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Feature {
    /// Joining mid-fight
    Joins,
    /// Any fighters falling at once, and reviving
    Falls,
    /// Leaving
    Leaves,
    /// Waiting to the end of the round
    Waits,
    /// Waiting behind another
    WaitsBehind,
    /// Holding, cutting in, carrying a hold over, and joining with one
    Holds,
    /// Joining a group, and ending its turn
    Groups,
    /// Joining surprised
    Surprise,
    /// Joining with no team
    Teamless,
    /// Speeds of 0 and 1, on joining and later
    Speeds,
    /// Supplied rolls, wild ones too, or named cards, on joining and later
    Rolls,
    /// Assigned and pinned scores, on joining and later
    Scores,
    /// Assigned tie-breakers, on joining and later
    Tiebreaks,
    /// Moving ahead of or behind another
    Moves,
    /// Changes of score that apply in this round
    Now,
    /// Best of two, worst of two, and drawing again
    Draws,
    /// A scorer hook in place of the dice
    Scorer,
    /// Changing the strictness
    Leniency,
    /// Stopping the fight
    Stops,
    /// Effects that pulse and are saved against
    Pulses,
    /// Effects timed by turns and rounds
    Durations,
    /// Granted turns: next, now and last
    Grants,
    /// Quiet turns: next and now
    Quiet,
    /// Two turns a round, in passes or by a step, on joining and later
    Turns,
    /// Effects that skip turns
    Skips,
    /// Effects that change speed
    Hastes,
    /// Changing team
    Teams,
    /// Going down, and reviving
    Downs,
    /// Ending a turn at a cost
    Costs,
    /// Adding to a gauge and taking from it
    Shifts,
    /// Letting time pass
    Elapses,
    /// Going on from a loaded save
    Reloads,
    /// Unknown names, broken numbers and the like
    Mistakes,
}

impl Feature {
    /// Why it cannot be used under these rules, if so.
    pub fn misfit(self, rules: &Rules) -> Option<&'static str> {
        use Feature::*;
        let (gauge, pauses) = (
            rules.schedule() == Schedule::Gauge,
            rules.advance() == Advance::Host,
        );
        let by_team = rules.sides() != Sides::Off || rules.pick() != Pick::Off;
        match self {
            Waits | WaitsBehind | Holds | Groups | Surprise | Moves | Scorer | Turns if gauge => {
                Some("cannot go with schedule=gauge")
            }
            Costs | Shifts | Elapses if !gauge => Some("needs schedule=gauge"),
            Skips | Elapses if !pauses => Some("needs advance=host"),
            Leniency if by_team => Some("cannot go with sides or pick"),
            Scorer if rules.scoring() == Scoring::Cards => {
                Some("stands in for dice, so it cannot go with cards")
            }
            _ => None,
        }
    }

    pub fn adds_effects(self) -> bool {
        matches!(
            self,
            Self::Pulses | Self::Durations | Self::Skips | Self::Hastes
        )
    }

    pub fn adds_turns(self) -> bool {
        matches!(self, Self::Grants | Self::Quiet | Self::Turns)
    }

    pub fn name(self) -> String {
        let value = self.to_possible_value();
        value.map_or_else(String::new, |value| value.get_name().to_owned())
    }
}
