//! The `Host` of every command, so that the core is compiled into the library once.

use crate::api::*;
use crate::block::Block;
use core::{ffi::c_void, ptr};
use turnwise_core::{Event, Host, ScoreAnswer, ScoreRequest};

#[derive(Clone, Copy)]
#[repr(C)]
pub(crate) struct Hooks {
    pub(crate) scorer: TwScorer,
    pub(crate) scorer_user: *mut c_void,
    pub(crate) chance: TwChance,
    pub(crate) chance_user: *mut c_void,
}

impl Default for Hooks {
    fn default() -> Self {
        Self {
            scorer: None,
            scorer_user: ptr::null_mut(),
            chance: None,
            chance_user: ptr::null_mut(),
        }
    }
}

/// Queues events in a block, and asks its hooks.
pub(crate) struct BlockHost(pub(crate) Block);

impl BlockHost {
    #[inline(never)]
    fn queue(&mut self, event: Event) {
        // SAFETY: nothing else holds the queue during a command.
        unsafe {
            let (queue, base) = self.0.queue();
            queue.push(base, TwEvent::new(event));
        }
    }
}

impl Host for BlockHost {
    #[inline(always)]
    fn event(&mut self, event: Event) {
        if self.0.queue_state().is_enabled() {
            self.queue(event);
        }
    }

    fn below(&mut self, n: u32) -> Option<u32> {
        let hooks = self.0.hooks();
        let (chance, mut answer) = (hooks.chance?, 0);
        // SAFETY: the host vouched for its hook when it set it.
        let hook = || unsafe { chance(hooks.chance_user, n, &mut answer) };
        (self.0.in_hook(hook) != 0).then_some(answer)
    }

    fn score(&mut self, request: &ScoreRequest) -> Option<ScoreAnswer> {
        let hooks = self.0.hooks();
        let (scorer, mut answer) = (hooks.scorer?, TwScoreAnswer::default());
        let request = TwScoreRequest::new(request);
        // SAFETY: the host vouched for its hook when it set it.
        let hook = || unsafe { scorer(hooks.scorer_user, &request, &mut answer) };
        (self.0.in_hook(hook) != 0).then(|| answer.to_core())
    }
}
