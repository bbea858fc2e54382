//! The kinds of call on a fight. Only making the `Handle` is unsafe, so what a call then does with
//! the fight is checked by the compiler.

use crate::api::*;
use crate::block::{Block, Fight};
use crate::host::BlockHost;
use crate::pointers::Out;

/// A fight that came from C. If it is aligned and not null, it has 8 readable bytes.
#[derive(Clone, Copy)]
pub(crate) struct Handle(*const TwFight);

/// The [`Handle`] of an exported function's argument, which the header's contract vouches for.
macro_rules! handle {
    ($fight:ident) => {
        unsafe { $crate::calls::Handle::new($fight) }
    };
}
pub(crate) use handle;

impl Handle {
    #[inline(always)]
    pub(crate) unsafe fn new(fight: *const TwFight) -> Self {
        Self(fight)
    }

    #[inline(always)]
    pub(crate) fn open(self) -> Result<Block, Failure> {
        // SAFETY: by the promise that made the handle.
        unsafe { Block::open(self.0) }
    }

    /// This is kept out of line, like the next two, so that each export stays small.
    #[inline(never)]
    fn open_to_read(self) -> Result<Block, Failure> {
        self.open()
    }

    #[inline(never)]
    fn open_to_ask(self) -> Result<Block, Failure> {
        let block = self.open()?;
        block.queue_state().check_room().map(|()| block)
    }

    #[inline(never)]
    fn open_to_command(self) -> Result<Block, Failure> {
        let block = self.open()?;
        // SAFETY: nothing else holds the queue, and `base` is its own.
        unsafe {
            let (queue, base) = block.queue();
            queue.make_room(base).map(|()| block)
        }
    }
}

/// Runs a call on a checked block.
#[inline(always)]
pub(crate) fn with_block(
    fight: Handle,
    call: impl FnOnce(Block) -> Result<(), Failure>,
) -> TwStatus {
    status(|| call(fight.open_to_read()?))
}

/// Runs a command, once there is room for all that it could report.
#[inline(always)]
pub(crate) fn command(
    fight: Handle,
    run: impl FnOnce(&mut Fight, &mut BlockHost) -> Result<(), Failure>,
) -> TwStatus {
    status(|| {
        let block = fight.open_to_command()?;
        run(&mut block.fight(), &mut BlockHost(block))
    })
}

/// Runs a command's checks, in the same order as [`command`].
#[inline(always)]
pub(crate) fn may(fight: Handle, ask: impl FnOnce(&Fight) -> Result<(), Failure>) -> TwStatus {
    status(|| ask(&fight.open_to_ask()?.fight()))
}

/// Runs a query that has one answer.
#[inline(always)]
pub(crate) fn query<T>(
    fight: Handle,
    out: Out<T>,
    ask: impl FnOnce(&Fight) -> Result<T, Failure>,
) -> TwStatus {
    with_block(fight, |block| out.fill(|| ask(&block.fight())))
}
