use super::{FighterCell, optional_id};
use crate::{Ending, Outcome, OutcomeReason};

/// Counts the living, so that "is only one team left?" takes constant time and no table of teams.
///
/// `n` points all coincide exactly when `n × Σ|p|² = |Σp|²`: their variance is zero. A team id is
/// split into two 16-bit coordinates, which keeps every sum exact in 64 bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[repr(Rust, packed(4))]
pub(crate) struct Tally {
    squares: i64,
    high: i32,
    low: i32,
    /// Those who hold the field: they have a team, and are not down.
    with_team: i16,
    living: i16,
}

impl Tally {
    pub(crate) fn add(&mut self, cell: &FighterCell) {
        self.count(cell, 1);
    }

    pub(crate) fn remove(&mut self, cell: &FighterCell) {
        self.count(cell, -1);
    }

    fn count(&mut self, cell: &FighterCell, step: i16) {
        if !cell.is_living() {
            return;
        }
        self.living += step;
        if let Some(team) = optional_id(cell.team).filter(|_| !cell.down()) {
            let (high, low) = ((team >> 16) as i32, (team & 0xffff) as i32);
            self.with_team += step;
            self.high += i32::from(step) * high;
            self.low += i32::from(step) * low;
            self.squares += i64::from(step) * length_squared(high, low);
        }
    }

    /// Rules 4.5 to 4.7: the outcome, if who is living settles it.
    pub(crate) fn verdict(self, ending: Ending) -> Option<Outcome> {
        let contenders = match ending {
            Ending::Auto => self.with_team,
            Ending::Host => self.living,
        };
        if contenders == 0 {
            return Some(Outcome {
                winner: None,
                reason: OutcomeReason::NobodyLeft,
            });
        }
        let n = i32::from(self.with_team);
        let one_team = i64::from(n) * self.squares == length_squared(self.high, self.low);
        (ending == Ending::Auto && one_team).then(|| Outcome {
            winner: Some((((self.high / n) as u32) << 16) + (self.low / n) as u32),
            reason: OutcomeReason::LastTeam,
        })
    }
}

fn length_squared(x: i32, y: i32) -> i64 {
    i64::from(x).pow(2) + i64::from(y).pow(2)
}
