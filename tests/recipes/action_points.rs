use turnwise_core::{Event, EventKind, Fight, Fighter, Host, Rules};

struct ActionPoints([u32; 2]);

impl Host for ActionPoints {
    fn event(&mut self, event: Event) {
        match event.kind {
            EventKind::TurnStarted(fighter) => self.0[fighter as usize] = 3,
            EventKind::TurnEnded { fighter, .. } => self.0[fighter as usize] = 0,
            _ => {}
        }
    }
}

pub fn main() -> Result<(), Box<dyn std::error::Error>> {
    let (scout, brute) = (0, 1);
    let mut points = ActionPoints([0; 2]);
    let mut fight = Fight::<2>::new(Rules::default())?;
    fight.join(Fighter::new(scout).team(0).score(9), &mut points)?;
    fight.join(Fighter::new(brute).team(1).score(4), &mut points)?;
    fight.begin(&mut points)?;

    points.0[scout as usize] -= 1; // The scout moves, and then waits.
    fight.wait(scout, &mut points)?;
    fight.end_turn(brute, &mut points)?;
    assert!(fight.up().eq([scout]));
    assert_eq!(points.0, [2, 0]);

    fight.end_turn(scout, &mut points)?;
    assert_eq!((fight.round(), points.0), (2, [3, 0]));
    Ok(())
}
