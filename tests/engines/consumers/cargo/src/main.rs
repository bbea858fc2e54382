use turnwise_core::{Fight, Fighter, Rules};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut fight = Fight::<8>::new(Rules::default())?;
    fight.join(Fighter::new(1).team(0).speed(3), &mut ())?;
    fight.join(Fighter::new(2).team(1).speed(12), &mut ())?;
    fight.begin(&mut ())?;
    println!("{:?}", fight.order().collect::<Vec<_>>());
    Ok(())
}
