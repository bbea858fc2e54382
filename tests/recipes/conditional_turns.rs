use turnwise_core::{Fight, Fighter, FighterId, Refusal, Rules};

/// What one rank of an action costs. The usual action is of rank 3, so that is a full gauge.
const RANK: f64 = 1000.0;

/// The turn bar to show while the cursor rests on an action of this rank.
fn preview(mut copy: Fight<4>, actor: FighterId, rank: u8) -> Result<Vec<FighterId>, Refusal> {
    copy.end_turn_at_cost(actor, RANK * f64::from(rank), &mut ())?;
    Ok(copy.forecast().take(4).map(|turn| turn.fighter).collect())
}

pub fn main() -> Result<(), Box<dyn std::error::Error>> {
    let (striker, guardian, fiend) = (0, 1, 2);
    let mut fight = Fight::<4>::new(Rules::gauge_preset().with_gauge(3.0 * RANK))?;
    for (id, team, ticks_a_rank) in [(striker, 0, 8.0), (guardian, 0, 10.0), (fiend, 1, 12.0)] {
        let fighter = Fighter::new(id).team(team).speed(RANK / ticks_a_rank);
        fight.join(fighter, &mut ())?;
    }
    fight.begin(&mut ())?;

    let bar = |rank| preview(fight, striker, rank);
    assert_eq!(bar(1)?, [guardian, striker, fiend, striker]);
    assert_eq!(bar(3)?, [guardian, fiend, striker, guardian]);
    assert_eq!(bar(5)?, [guardian, fiend, guardian, striker]);
    assert!(fight.up().eq([striker]));
    Ok(())
}
