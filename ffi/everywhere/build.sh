# shellcheck shell=bash disable=SC2154 # `target` comes from ffi/package
# Builds the libraries of every platform, on Linux and with no SDK. Zig links for macOS and an old
# glibc, MinGW for Windows, and LLD for Android.

linux_x64=x86_64-unknown-linux-gnu
linux_arm64=aarch64-unknown-linux-gnu
windows=x86_64-pc-windows-gnu
msvc=x86_64-pc-windows-msvc
macos=universal2-apple-darwin
android=aarch64-linux-android
ios=aarch64-apple-ios

oldest_glibc=2.17
oldest_macos=11.0
oldest_android=21

# Apart from other builds, whose shared libraries have other sonames.
cross=$target/everywhere
linux_and_windows=(--target "$linux_x64.$oldest_glibc" --target "$linux_arm64.$oldest_glibc" --target "$windows")

# built TARGET [godot]: the folder that holds its C libraries, or the add-on's.
built() {
    echo "$cross/${2:-c}/$1/release"
}

need_rust_targets() {
    local name missing=() sysroot
    sysroot=$(rustc --print sysroot)
    while read -r name; do
        [ -d "$sysroot/lib/rustlib/$name" ] || missing+=("$name")
    done <ffi/everywhere/rust-targets.txt
    ((${#missing[@]} == 0)) || fail "Rust lacks targets. Run: rustup target add ${missing[*]}"
}

# Zig could link for Windows too, but compiles a C runtime first, and exports parts of it.
# It also leaves no room for the header of the signature that `codesign` adds on x86-64.
zigbuild() {
    MACOSX_DEPLOYMENT_TARGET=$oldest_macos cargo zigbuild --locked --release "$@" \
        --config "target.$windows.linker='x86_64-w64-mingw32-gcc'" \
        --config "target.x86_64-apple-darwin.rustflags=['-Clink-arg=-Wl,-headerpad_max_install_names']"
}

# A stub with all that the library asks of Android's C library stands in for the NDK.
build_for_android() {
    local options=("--target=$android$oldest_android" -fuse-ld=lld -nostdlib "-L$cross")
    printf 'void %s(void) {}\n' abort memcmp memcpy memmove memset |
        clang "${options[@]}" -fno-builtin -shared -Wl,-soname,libc.so -x c - -o "$cross/libc.so"
    cargo rustc --locked --release --package turnwise-ffi --lib --target $android -- \
        -Clinker=clang "${options[@]/#/-Clink-arg=}" -Clink-arg=-Wl,-z,defs
}

# MSVC's programs use the DLL that MinGW linked, through an import library in their own format.
write_msvc_import_library() {
    {
        printf '%s\n' 'LIBRARY turnwise.dll' EXPORTS
        grep -oE '\btw_[a-z0-9_]+\(' include/turnwise.h | tr -d '(' | sort -u
    } >"$cross/turnwise.def"
    lld-link -machine:x64 "-def:$cross/turnwise.def" "-out:$(built $msvc)/turnwise.dll.lib"
}

build_c_libraries() {
    local name
    export CARGO_TARGET_DIR=$cross/c
    TURNWISE_SONAME=libturnwise.so.1 zigbuild --package turnwise-ffi \
        "${linux_and_windows[@]}"
    TURNWISE_SONAME=libturnwise.1.dylib zigbuild --package turnwise-ffi --target $macos
    build_for_android
    for name in $ios $msvc; do
        cargo rustc --locked --release --package turnwise-ffi --lib --crate-type staticlib --target "$name"
    done
    write_msvc_import_library
}

# One run of Cargo, so that the targets build side by side and share godot-rust's generator.
build_godot_libraries() {
    export CARGO_TARGET_DIR=$cross/godot
    zigbuild --manifest-path ffi/godot/Cargo.toml --package turnwise-godot \
        "${linux_and_windows[@]}" --target $macos
}

# build_everywhere PART...: the two kinds of library build at once, as each leaves cores idle.
build_everywhere() {
    local builds=() build failed=
    need_rust_targets
    mkdir -p "$cross"
    if [[ " $* " = *" c "* || " $* " = *" csharp "* ]]; then
        build_c_libraries &
        builds+=($!)
    fi
    if [[ " $* " = *" godot "* ]]; then
        build_godot_libraries &
        builds+=($!)
    fi
    for build in "${builds[@]}"; do
        wait "$build" || failed=yes
    done
    [ ! "$failed" ] || fail "A library did not build, so no package was written."
}
