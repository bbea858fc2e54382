use turnwise_core::{Event, EventKind, Host};

/// A host that folds each event's kind and fighter into one number, so that the optimiser can drop
/// no event.
#[derive(Default)]
pub struct Digest(u64);

impl Digest {
    /// Folds in a value.
    #[inline]
    pub fn add(&mut self, value: u64) {
        self.0 = self.0.wrapping_add(value);
    }
}

impl Host for Digest {
    #[inline]
    fn event(&mut self, event: Event) {
        let (kind, subject) = match event.kind {
            EventKind::RoundStarted => (1, event.round.into()),
            EventKind::RoundEnded => (2, event.round.into()),
            EventKind::Joined { fighter, .. } => (3, fighter),
            EventKind::Scored { fighter, .. } => (4, fighter),
            EventKind::CameUp(fighter) => (5, fighter),
            EventKind::Skipped(fighter) => (6, fighter),
            EventKind::Fell(fighter) => (7, fighter),
            EventKind::Revived(fighter) => (8, fighter),
            EventKind::TurnStarted(fighter) => (9, fighter),
            EventKind::TurnPutOff { fighter, .. } => (10, fighter),
            EventKind::TurnResumed(fighter) => (11, fighter),
            EventKind::TurnEnded { fighter, .. } => (12, fighter),
            EventKind::EffectPulsed { bearer, .. } => (13, bearer),
            EventKind::EffectExpired { bearer, .. } => (14, bearer),
            _ => (15, event.round.into()),
        };
        self.add(kind ^ subject);
    }
}
