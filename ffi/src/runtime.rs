//! The little that a library without `std` must bring along.

// `std` would have named the C library, which has `memcpy` and `abort`.
#[cfg(not(any(target_os = "none", target_arch = "wasm32")))]
#[cfg_attr(unix, link(name = "c"))]
#[cfg_attr(
    all(target_env = "msvc", target_feature = "crt-static"),
    link(name = "libcmt")
)]
#[cfg_attr(
    all(target_env = "msvc", not(target_feature = "crt-static")),
    link(name = "msvcrt")
)]
unsafe extern "C" {
    safe fn abort() -> !;
}

#[cfg(target_arch = "wasm32")]
use core::arch::wasm32::unreachable as abort;

#[cfg(target_os = "none")]
fn abort() -> ! {
    loop {
        core::hint::spin_loop();
    }
}

/// No argument leads here, but a block that the host has overwritten can.
#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    abort()
}
