
// `tests/mutants/run` appends this to its copy of the core.
extern crate std;

/// Which of these mutants is awake, or 0. While a constant is worked out, none is.
#[inline(always)]
const fn awake_among(mutants: &'static [u32]) -> u32 {
    const fn none(_: &'static [u32]) -> u32 {
        0
    }
    core::intrinsics::const_eval_select((mutants,), none, switch::awake_among)
}

mod switch {
    use std::io::Write;
    use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};
    use std::sync::LazyLock;
    use std::{env, fs::File};

    /// Stands until the first call, and for good while reach is logged.
    const UNKNOWN: u32 = u32::MAX;
    static AWAKE: AtomicU32 = AtomicU32::new(UNKNOWN);

    #[inline(always)]
    pub fn awake_among(mutants: &'static [u32]) -> u32 {
        let awake = AWAKE.load(Relaxed);
        match awake == UNKNOWN || mutants.contains(&awake) {
            true => look_up(mutants),
            false => 0,
        }
    }

    #[cold]
    #[inline(never)]
    fn look_up(mutants: &[u32]) -> u32 {
        static NAMED: LazyLock<Option<u32>> =
            LazyLock::new(|| env::var("TURNWISE_MUTANT").ok()?.parse().ok());
        let Some(awake) = *NAMED else {
            log_reach(mutants);
            return 0;
        };
        if AWAKE.load(Relaxed) == UNKNOWN {
            AWAKE.store(awake, Relaxed);
        }
        if mutants.contains(&awake) { awake } else { 0 }
    }

    fn log_reach(mutants: &[u32]) {
        static IS_LOGGED: [AtomicBool; 1 << 16] = [const { AtomicBool::new(false) }; 1 << 16];
        static LOG: LazyLock<File> = LazyLock::new(|| {
            let path = env::var("TURNWISE_REACH").unwrap();
            File::options().append(true).open(path).unwrap()
        });
        let is_logged = &IS_LOGGED[mutants[0] as usize];
        if !is_logged.load(Relaxed) {
            is_logged.store(true, Relaxed);
            for mutant in mutants {
                (&*LOG).write_all(&mutant.to_le_bytes()).unwrap();
            }
        }
    }
}
