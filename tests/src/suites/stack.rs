//! How much stack a fight needs. A thread that overflows ends the whole run.

use super::soldier;
use crate::HeapFight;
use crate::checks::save;
use turnwise_core::{Fight, MAX_CAPACITY, Rules};

fn with_stack(bytes: usize, work: fn()) {
    let thread = std::thread::Builder::new().stack_size(bytes);
    thread.spawn(work).unwrap().join().unwrap();
}

#[test]
fn the_largest_fight_on_the_heap_needs_little_stack() {
    with_stack(32 * 1024, || {
        let room = MAX_CAPACITY;
        let mut fight = HeapFight::with_capacities(Rules::default(), room, room, room).unwrap();
        (0..4).for_each(|id| fight.join(soldier(id), &mut ()).unwrap());
        fight.leave(3, &mut ()).unwrap();
        fight.begin(&mut ()).unwrap();
        fight.load(&save(&fight)).unwrap();
        assert_eq!(fight.forecast().take(9).count(), 9);
    });
}

#[test]
fn a_fight_of_2048_in_arrays_fits_a_spawned_thread() {
    with_stack(2 * 1024 * 1024, || {
        let mut fight = Fight::<2048, 2048>::new(Rules::default()).unwrap();
        (0..3).for_each(|id| fight.join(soldier(id), &mut ()).unwrap());
        let mut buffer = [0; 512];
        let size = fight.save(&mut buffer).unwrap().len();
        fight.load(&buffer[..size]).unwrap();
        assert_eq!(fight.forecast().nth(8).unwrap().round, 3);
    });
}
