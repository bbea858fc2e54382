use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};
use turnwise_core::{Fight, Fighter, MAX_ROUNDS, Rules, Scoring};

/// A fighter as every contender is given it.
#[derive(Clone, Copy)]
pub struct Entrant {
    /// Scattered, since consecutive ids would flatter a hash table. It fits a JavaScript integer.
    pub id: u64,
    /// 0 or 1.
    pub team: u32,
    /// 1 to 20.
    pub speed: u32,
    /// 0 to 6.
    pub roll: u32,
}

impl Entrant {
    /// The fighter, with its roll left to the engine.
    pub fn unrolled(&self) -> Fighter {
        Fighter::new(self.id).team(self.team).speed(self.speed)
    }

    /// The fighter, with its roll.
    pub fn rolled(&self) -> Fighter {
        self.unrolled().roll(f64::from(self.roll))
    }
}

/// The same fighters on every run, in joining order.
pub fn roster(fighters: usize) -> Vec<Entrant> {
    let mut generator = SplitMix64::seed_from_u64(1);
    let entrant = |index: usize| Entrant {
        id: generator.next_u64() >> 34,
        team: index as u32 % 2,
        speed: generator.next_u32() % 20 + 1,
        roll: generator.next_u32() % 7,
    };
    (0..fighters).map(entrant).collect()
}

/// A fight of these entrants, at its first turn, with the highest round limit.
pub fn begun<const FIGHTERS: usize, const EFFECTS: usize>(
    rules: Rules,
    entrants: &[Entrant],
) -> Box<Fight<FIGHTERS, EFFECTS>> {
    let mut fight = Box::new(Fight::new(rules.with_max_rounds(MAX_ROUNDS)).unwrap());
    for entrant in entrants {
        let fighter = match rules.scoring() {
            Scoring::Cards => entrant.unrolled(),
            _ => entrant.rolled(),
        };
        fight.join(fighter, &mut ()).unwrap();
    }
    fight.begin(&mut ()).unwrap();
    fight
}
