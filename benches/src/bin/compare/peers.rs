//! The Rust peers and the floor. Each only says who is next.

use gametools::ordering::DescendingOrder;
use priority_queue::PriorityQueue;
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use turnwise_benches::operations::turns_per_batch;
use turnwise_benches::{Case, Entrant, roster};

pub const BINARY_HEAP: &str = "BinaryHeap";
pub const PRIORITY_QUEUE: &str = "priority-queue";
pub const GAMETOOLS: &str = "gametools";
pub const FLOOR: &str = "the floor";

/// A contender's first turns, and the case that times its later ones.
pub struct Contender {
    pub order: Vec<u64>,
    pub case: Case,
}

pub fn all(fighters: usize, turns_to_check: usize) -> [Contender; 4] {
    let ranked = ranked(&roster(fighters));
    let sizes = (fighters, turns_to_check);
    [
        contender(BINARY_HEAP, sizes, binary_heap(&ranked)),
        contender(PRIORITY_QUEUE, sizes, priority_queue(&ranked)),
        contender(GAMETOOLS, sizes, gametools(ranked.clone())),
        contender(FLOOR, sizes, floor(ranked)),
    ]
}

pub fn contender(
    name: &'static str,
    (fighters, turns_to_check): (usize, usize),
    mut turn: impl FnMut() -> u64 + 'static,
) -> Contender {
    Contender {
        order: (0..turns_to_check).map(|_| turn()).collect(),
        case: Case::repeated(name, fighters, turns_per_batch(fighters), move |digest| {
            digest.add(own_call(&mut turn));
        }),
    }
}

#[inline(never)]
fn own_call(turn: &mut impl FnMut() -> u64) -> u64 {
    turn()
}

/// An id and its priority. Round, score, speed and joining order are packed into one integer,
/// which is the cheapest key that a peer can compare.
type Ranked = (u64, u64);

/// Taking this from a priority moves it to the next round.
const ROUND: u64 = 1 << 26;

fn ranked(entrants: &[Entrant]) -> Vec<Ranked> {
    let rank = |(entrant, seniority): (&Entrant, u16)| {
        let (score, speed) = (entrant.speed + entrant.roll, entrant.speed);
        let place = score << 21 | speed << 16 | u32::from(seniority);
        (entrant.id, !(ROUND - 1) | u64::from(place))
    };
    let seniorities = (0..=u16::MAX).rev();
    entrants.iter().zip(seniorities).map(rank).collect()
}

fn binary_heap(ranked: &[Ranked]) -> impl FnMut() -> u64 + use<> {
    let mut heap: BinaryHeap<_> = ranked.iter().map(|&(id, rank)| (rank, id)).collect();
    move || {
        let (priority, id) = heap.pop().unwrap();
        heap.push((priority - ROUND, id));
        id
    }
}

fn priority_queue(ranked: &[Ranked]) -> impl FnMut() -> u64 + use<> {
    let mut queue: PriorityQueue<u64, u64> = ranked.iter().copied().collect();
    move || {
        let (&id, &priority) = queue.peek().unwrap();
        queue.change_priority(&id, priority - ROUND);
        id
    }
}

fn gametools(ranked: Vec<Ranked>) -> impl FnMut() -> u64 {
    let mut order = DescendingOrder::new();
    move || {
        if order.is_empty() {
            for &(id, priority) in &ranked {
                order.push(id, priority);
            }
        }
        order.pop().unwrap().0
    }
}

fn floor(mut ranked: Vec<Ranked>) -> impl FnMut() -> u64 {
    ranked.sort_by_key(|&(_, priority)| Reverse(priority));
    let mut cursor = 0;
    move || {
        let id = ranked[cursor].0;
        cursor += 1;
        if cursor == ranked.len() {
            cursor = 0;
        }
        id
    }
}
