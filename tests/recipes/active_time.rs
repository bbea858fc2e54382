use turnwise_core::{Advance, Fight, Fighter, Rules, Strictness};

pub fn main() -> Result<(), Box<dyn std::error::Error>> {
    let (hero, monster) = (0, 1);
    let rules = Rules::gauge_preset().with_advance(Advance::Host);
    let mut fight = Fight::<2>::new(rules.with_strictness(Strictness::Free))?;
    // Time is in seconds, so the hero's gauge of 100 fills in two.
    fight.join(Fighter::new(hero).team(0).speed(50), &mut ())?;
    fight.join(Fighter::new(monster).team(1).speed(80), &mut ())?;
    fight.begin(&mut ())?;

    let mut actions = Vec::new();
    for frame in 1..=360 {
        // The game's clock is cut to whole ticks, and the fight catches up with it. Nothing drifts.
        let milliseconds = frame * 1000 / 60;
        let behind = milliseconds - fight.time().thousandths();
        fight.elapse(behind as f64 / 1000.0, &mut ())?;

        // The monster acts as soon as it may. The player dithers in the menu until frame 250.
        for (id, has_chosen) in [(monster, true), (hero, frame == 250)] {
            if has_chosen && fight.may_act(id).is_ok() {
                fight.end_turn(id, &mut ())?;
                actions.push(id);
            }
        }
    }
    assert_eq!(actions, [monster, monster, monster, hero, monster]);
    Ok(())
}
