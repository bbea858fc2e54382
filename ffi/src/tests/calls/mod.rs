//! Plays any bytes as a sequence of C calls, and panics if the library breaks a promise.
//!
//! Two fights get the same commands. The twin's events are read at once, so they are what the
//! other's queue must give, however late it is read and whatever is done to its block meanwhile.

#![allow(
    unsafe_op_in_unsafe_fn,
    reason = "every pointer here is to a live value or a vector of the stated length"
)]

mod command;
mod input;

use crate::*;
use input::Input;
use std::{collections::VecDeque, ffi::c_void, ptr};

/// Gives every status that a command gave.
pub fn play(bytes: &[u8]) -> Vec<TwStatus> {
    let input = &mut Input(bytes);
    let mut statuses = Vec::new();
    // SAFETY: see above.
    unsafe {
        let Some(mut pair) = Pair::new(input) else {
            return statuses;
        };
        while !input.0.is_empty() {
            match input.byte() {
                0..=207 => statuses.push(pair.command(input)),
                208..=215 => pair.poll(input.below(12)),
                216..=231 => check_queries(pair.fight(), input.below(12)),
                232..=239 => pair.reload(input),
                _ => pair.disturb(input),
            }
        }
        pair.poll(pair.unread.len() as u32 + 1);
    }
    statuses
}

struct Pair {
    block: Vec<u64>,
    twin: Vec<u64>,
    unread: VecDeque<TwEvent>,
    reports: bool,
    hooked: bool,
    max_events: usize,
    snapshot: Vec<u8>,
}

unsafe fn get<T: Default>(query: impl FnOnce(*mut T) -> TwStatus) -> T {
    let mut answer = T::default();
    assert_eq!(query(&mut answer), TW_OK);
    answer
}

unsafe fn checksum(fight: *const TwFight) -> u64 {
    get(|out| tw_checksum(fight, out))
}

impl Pair {
    unsafe fn new(input: &mut Input) -> Option<Self> {
        let (capacity, effects, rules) = (2 + input.below(7), input.below(5), input.rules());
        let turns = input.below(6);
        let size = get(|out| tw_fight_size_with_turns(capacity, effects, turns, out));
        let mut block = vec![u64::MAX; size as usize / 8];
        let status = tw_init_with_turns(
            block.as_mut_ptr().cast(),
            size,
            capacity,
            effects,
            turns,
            &rules,
        );
        assert_eq!(status, tw_rules_check(&rules));
        assert!(status == TW_OK || block.iter().all(|&word| word == u64::MAX));
        (status == TW_OK).then(|| Self {
            twin: block.clone(),
            block,
            unread: VecDeque::new(),
            reports: true,
            hooked: input.flag() != 0,
            max_events: get(|out| tw_max_events_with_turns(capacity, effects, turns, out)) as usize,
            snapshot: Vec::new(),
        })
    }

    fn fight(&mut self) -> *mut TwFight {
        self.block.as_mut_ptr().cast()
    }

    fn twin(&mut self) -> *mut TwFight {
        self.twin.as_mut_ptr().cast()
    }

    unsafe fn command(&mut self, input: &mut Input) -> TwStatus {
        let (fight, twin) = (self.fight(), self.twin());
        for fight in [fight, twin] {
            tw_set_scorer(fight, self.hooked.then_some(scorer), fight.cast());
            tw_set_chance(fight, self.hooked.then_some(chance), fight.cast());
        }
        let mut up = [0; 8];
        let is_anyone_up = get(|count| tw_up(fight, up.as_mut_ptr(), 8, count)) != 0;
        let is_paused = get(|out| tw_paused_at(fight, out)) != TW_BOUNDARY_NONE;
        let is_running =
            [TW_PHASE_FIRST, TW_PHASE_LATER].contains(&get(|out| tw_phase(fight, out)));
        assert_eq!(
            u8::from(is_anyone_up) + u8::from(is_paused),
            is_running.into()
        );
        let (command, before) = (command::next(input, up[0], is_paused), checksum(fight));
        let foretold = command.ask.map(|ask| ask(fight));
        let status = (command.send)(fight);
        assert_eq!(status, foretold.unwrap_or(status));
        assert_ne!(status, TW_ERROR_UNKNOWN);

        let is_full = self.reports && self.unread.len() > self.max_events;
        assert_eq!(status == TW_ERROR_EVENTS_FULL, is_full);
        assert!(is_full || status == (command.send)(twin));
        let mut event = TwEvent::default();
        while tw_poll_event(twin, &mut event) == TW_OK {
            assert!(status == TW_OK && event.kind != 0);
            self.unread.extend(self.reports.then_some(event));
        }
        assert_eq!(
            get(|out| tw_event_count(fight, out)),
            self.unread.len() as u32
        );
        assert_eq!(
            checksum(fight),
            if status == TW_OK {
                checksum(twin)
            } else {
                before
            }
        );
        status
    }

    unsafe fn poll(&mut self, capacity: u32) {
        let mut events = vec![TwEvent::default(); capacity as usize];
        let count = get(|out| tw_poll_events(self.fight(), events.as_mut_ptr(), capacity, out));
        let expected = self.unread.drain(..self.unread.len().min(events.len()));
        assert!(expected.eq(events[..count as usize].iter().copied()));
    }

    /// Saves, perhaps spoils the save, and loads it. Either way the fight must be as it was.
    unsafe fn reload(&mut self, input: &mut Input) {
        let fight = self.fight();
        let size = get(|out| tw_save_size(fight, out));
        let mut save = vec![0_u8; size as usize];
        assert_eq!(
            get(|out| tw_save(fight, save.as_mut_ptr().cast(), size, out)),
            size
        );
        let (at, flip) = (input.below(size) as usize, input.flag());
        save[at] ^= flip;
        let status = tw_load(fight, save.as_ptr().cast(), size);
        assert_eq!(status == TW_OK, flip == 0, "loading gave {status}");
        assert_eq!(checksum(fight), checksum(self.twin()));
    }

    unsafe fn disturb(&mut self, input: &mut Input) {
        let (fight, twin) = (self.fight(), self.twin());
        let size = get(|out| tw_snapshot_size(fight, out));
        match input.below(6) {
            0 => self.block = self.block.clone(),
            1 => {
                self.snapshot = vec![0; size as usize];
                assert_eq!(
                    tw_snapshot(fight, self.snapshot.as_mut_ptr().cast(), size),
                    TW_OK
                );
            }
            2 => {
                let size = self.snapshot.len() as u32;
                let status = tw_restore(fight, self.snapshot.as_ptr().cast(), size);
                assert_eq!((status == TW_OK, tw_copy(twin, fight)), (size != 0, TW_OK));
            }
            3 => {
                self.reports = input.flag() == 0;
                assert_eq!(tw_set_events_enabled(fight, self.reports.into()), TW_OK);
            }
            4 => {
                assert_eq!(tw_discard_events(fight), TW_OK);
                self.unread.clear();
            }
            _ => self.hooked = !self.hooked,
        }
    }
}

type List<T> = unsafe extern "C" fn(*const TwFight, *mut T, u32, *mut u32) -> TwStatus;

/// Lists into an array of exactly `capacity`, and gives what was listed.
unsafe fn listed<T: Clone + Default + PartialEq>(
    list: List<T>,
    fight: *const TwFight,
    capacity: u32,
) -> Vec<T> {
    let length = get(|count| list(fight, ptr::null_mut(), 0, count));
    let (mut items, mut count) = (vec![T::default(); capacity as usize], 0);
    match list(fight, items.as_mut_ptr(), capacity, &mut count) {
        TW_OK => assert_eq!(count, length),
        TW_ERROR_BUFFER_TOO_SMALL => {
            assert!(length > capacity && items.iter().all(|item| *item == T::default()));
        }
        status => panic!("listing gave {status}"),
    }
    items.truncate(count as usize);
    items
}

unsafe fn check_queries(fight: *mut TwFight, capacity: u32) {
    let before = checksum(fight);
    for list in [tw_up, tw_order, tw_ranking] {
        for id in listed(list, fight, capacity) {
            assert_eq!(get(|out| tw_fighter(fight, id, out)).id, id);
        }
    }
    for fighter in listed(tw_fighters, fight, capacity) {
        let mut label = [0; TW_LABEL_SIZE as usize];
        assert_eq!(
            tw_score_label(&fighter.score, label.as_mut_ptr(), TW_LABEL_SIZE),
            TW_OK
        );
        assert!(fighter.standing <= TW_STANDING_FILLING && fighter.turn <= TW_TURN_STATE_ENDED);
    }
    for effect in listed(tw_effects, fight, capacity) {
        assert_eq!(get(|out| tw_effect(fight, effect.tag, out)), effect);
    }
    let mut turns = vec![TwTurn::default(); capacity as usize];
    let count = get(|out| tw_forecast(fight, turns.as_mut_ptr(), capacity, out));
    assert!(turns[..count as usize].is_sorted_by_key(|turn| (turn.round, turn.time)));
    assert_eq!(checksum(fight), before);
}

unsafe extern "C" fn scorer(
    fight: *mut c_void,
    request: *const TwScoreRequest,
    answer: *mut TwScoreAnswer,
) -> TwBool {
    assert_eq!(tw_begin(fight.cast()), TW_ERROR_IN_HOOK);
    let request = request.read();
    (*answer).score = request.previous_score * 1000.0 + request.speed;
    (*answer).has_tiebreak = (request.round % 2) as TwBool;
    (request.fighter % 3) as TwBool
}

unsafe extern "C" fn chance(fight: *mut c_void, n: u32, answer: *mut u32) -> TwBool {
    assert_eq!(tw_discard_events(fight.cast()), TW_ERROR_IN_HOOK);
    answer.write(n.wrapping_mul(2_654_435_761) >> 28);
    (n % 3) as TwBool
}
