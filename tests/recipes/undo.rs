use turnwise_core::{Fight, Fighter, Rules};

#[derive(Clone, Copy)]
struct Game {
    fight: Fight<8>,
    hit_points: [i32; 2],
}

pub fn main() -> Result<(), Box<dyn std::error::Error>> {
    let (knight, goblin) = (0, 1);
    let fight = Fight::new(Rules::default().with_reroll(true))?;
    let hit_points = [10, 4];
    let mut game = Game { fight, hit_points };
    let hero = Fighter::new(knight).team(0).speed(20);
    game.fight.join(hero, &mut ())?;
    game.fight.join(Fighter::new(goblin).team(1), &mut ())?;
    game.fight.begin(&mut ())?;

    let snapshot = game;
    game.hit_points[goblin as usize] = 0;
    game.fight.fall(&[goblin], &mut ())?;
    assert!(game.fight.outcome().is_some());

    game = snapshot;
    assert!(game.fight.up().eq([knight]));
    assert_eq!(game.hit_points, [10, 4]);
    Ok(())
}
