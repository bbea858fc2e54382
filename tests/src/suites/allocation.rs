//! A fight is one small value, and never touches the heap.

use super::random_fight;
use crate::table::Table;
use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::hint::black_box;
use turnwise_core::{Fight, max_save_size};

thread_local! {
    static ALLOCATIONS: Cell<usize> = const { Cell::new(0) };
}

struct Counting;

// SAFETY: every call goes to the system's allocator unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        // SAFETY: the caller keeps the same contract.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: `alloc` got the block from `System`.
        unsafe { System.dealloc(block, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

fn allocations_in(work: impl FnOnce()) -> usize {
    let before = ALLOCATIONS.get();
    work();
    ALLOCATIONS.get() - before
}

#[test]
fn no_command_query_snapshot_or_save_allocates() {
    assert_eq!(allocations_in(|| drop(black_box(Box::new(1)))), 1);
    for seed in 0..8 {
        let (rules, commands) = random_fight(seed, 60);
        let mut table = Table::default();
        table.log.reserve(10_000);
        table.events.reserve(10_000);
        table.draws.reserve(10_000);
        let play = || {
            let mut fight = Fight::<8, 8>::new(rules).unwrap();
            let mut buffer = [0; max_save_size(8, 8)];
            for command in &commands {
                let _ = black_box(fight.may_apply(command));
                let _ = fight.apply(command, &mut table);
                let ids = fight.up().chain(fight.order()).chain(fight.ranking());
                black_box(ids.map(|id| fight.fighter(id)).last());
                black_box((fight.effects().last(), fight.forecast().take(9).last()));
                let snapshot = fight;
                fight.load(snapshot.save(&mut buffer).unwrap()).unwrap();
            }
        };
        assert_eq!(allocations_in(play), 0);
    }
}

#[test]
fn eight_fighters_and_eight_effects_fit_in_a_kibibyte_and_a_half() {
    assert!(size_of::<Fight<8, 8>>() <= 1536);
}
