# shellcheck shell=bash
# Installs what a CI step needs. A tool that is already on PATH is used as it is.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

tools=${TURNWISE_TOOLS:-$HOME/.cache/turnwise-tools}

# need_apt PACKAGE...
need_apt() {
    local missing=() package sudo=()
    for package in "$@"; do
        dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    [ "$(id -u)" = 0 ] || sudo=(sudo)
    "${sudo[@]}" apt-get update -qq
    "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -qq -y --no-install-recommends "${missing[@]}" >/dev/null
}

# need_conda NAME PACKAGE...: installs from conda-forge into $tools/NAME.
need_conda() {
    local prefix=$tools/$1
    shift
    [ "$(cat "$prefix/.packages" 2>/dev/null)" != "$*" ] || return 0
    command -v micromamba >/dev/null || {
        echo "CI needs $* on PATH, or micromamba to install it." >&2
        return 1
    }
    rm -rf "$prefix"
    micromamba create -q -y -p "$prefix" -c conda-forge "$@"
    echo "$*" >"$prefix/.packages"
}

# need_pip NAME REQUIREMENTS_FILE: installs from PyPI into $tools/NAME, and puts that on PATH.
need_pip() {
    local venv=$tools/$1
    if ! cmp -s "$2" "$venv/requirements.txt"; then
        python3 -c 'import ensurepip' 2>/dev/null || need_apt python3-venv
        python3 -m venv --clear "$venv"
        "$venv/bin/pip" install -q --disable-pip-version-check -r "$2"
        cp "$2" "$venv/requirements.txt"
    fi
    PATH=$venv/bin:$PATH
}

# need_cross_rust [TARGET...]: puts a Rust on PATH that has the standard library's source,
# WebAssembly and those targets.
# shellcheck disable=SC2120
need_cross_rust() {
    local version=1.94.0 target sysroot complete=yes packages=() builds=() build
    local prefix=$tools/rust-$version
    sysroot=$(rustc --print sysroot)
    for target in src wasm32-unknown-unknown "$@"; do
        [ -d "$sysroot/lib/rustlib/$target" ] || complete=no
    done
    [ $complete = no ] || return 0
    for target in wasm32-unknown-unknown aarch64-unknown-linux-gnu aarch64-apple-ios \
        {aarch64,x86_64}-apple-darwin x86_64-pc-windows-msvc; do
        packages+=("rust-std-$target=$version")
    done
    need_conda "rust-$version" "rust=$version" "rust-src=$version" "${packages[@]}"
    # Only these, so that the package's own C compiler does not shadow the system's.
    mkdir -p "$prefix/only-rust"
    ln -sf "$prefix"/bin/{cargo,rustc,rustdoc} "$prefix/only-rust"
    PATH=$prefix/only-rust:$PATH
    for target in "$@"; do
        [ -d "$prefix/lib/rustlib/$target" ] || { build_rust_target "$prefix" "$target" & builds+=($!); }
    done
    for build in "${builds[@]}"; do
        wait "$build"
    done
}

# build_rust_target SYSROOT TARGET: does as `rustup target add`, for one that conda-forge lacks.
build_rust_target() {
    local crate=$1/building-$2 crates=core
    # Only the Godot add-on uses more than `core`.
    [[ $2 != *-windows-* ]] || crates=std
    rm -rf "$crate"
    mkdir -p "$crate"/{src,built/lib}
    printf '%s\n' '[package]' 'name = "empty"' 'edition = "2024"' '[workspace]' >"$crate/Cargo.toml"
    echo '#![no_std]' >"$crate/src/lib.rs"
    # As in Rust's own build, each intrinsic gets an object, or linking one would drag in unwinding.
    RUSTC_BOOTSTRAP=1 RUSTFLAGS=-Cembed-bitcode=yes cargo build --quiet --release -Zbuild-std=$crates \
        --config profile.release.package.compiler_builtins.codegen-units=10000 \
        --manifest-path "$crate/Cargo.toml" --target "$2" --target-dir "$crate/target"
    rm "$crate/target/$2"/release/deps/libempty-*
    mv "$crate/target/$2"/release/deps/*.{rlib,rmeta} "$crate/built/lib"
    mv "$crate/built" "$1/lib/rustlib/$2"
    rm -r "$crate"
}

need_dotnet() {
    if ! dotnet --list-sdks 2>/dev/null | grep -q '^8\.'; then
        need_conda dotnet dotnet-sdk=8
        export DOTNET_ROOT=$tools/dotnet/lib/dotnet
        PATH=$DOTNET_ROOT:$PATH
    fi
}

# Puts Godot 4 on PATH, with its release template as godot-template-release. Only Debian unstable
# packs them, so they are unpacked with every library that they need, and patched to load those.
need_godot() {
    ! command -v godot >/dev/null || return 0
    local prefix=$tools/godot
    [ -d "$prefix/bin" ] || unpack_godot "$prefix"
    PATH=$prefix/bin:$PATH
}

unpack_godot() {
    local prefix=$1 mirror package program libraries
    need_apt patchelf
    # shellcheck disable=SC2016 # The format is apt's own.
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' 'Label: Debian' | sed -n 1p)
    [ -n "$mirror" ] || {
        echo "CI needs godot on PATH, or a Debian mirror among apt's sources to install it." >&2
        return 1
    }
    rm -rf "$prefix"
    mkdir -p "$prefix"/{apt/{lists,archives}/partial,root,patched}
    echo "deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg target=Packages] $mirror sid main" \
        >"$prefix/apt/sources.list"
    cat >"$prefix/apt/apt.conf" <<CONF
Dir::State "$prefix/apt";
Dir::State::status "/dev/null";
Dir::Cache "$prefix/apt";
Dir::Etc::SourceList "$prefix/apt/sources.list";
Dir::Etc::SourceParts "/dev/null";
#clear APT::Update;
CONF
    apt-get -c "$prefix/apt/apt.conf" -qq update
    apt-get -c "$prefix/apt/apt.conf" -qq install --download-only --no-install-recommends \
        godot godot-template-release
    for package in "$prefix"/apt/archives/*.deb; do
        dpkg-deb -x "$package" "$prefix/root"
    done
    libraries=$prefix/root/usr/lib/$(uname -m)-linux-gnu
    # Its own search path names the system's folder, and would hide the programs' path.
    patchelf --remove-rpath "$libraries/libpulse.so.0"
    for program in godot godot-template-release; do
        patchelf --set-interpreter "$libraries"/ld-linux-*.so.? --force-rpath \
            --set-rpath "$libraries:$libraries/pulseaudio" \
            --output "$prefix/patched/$program" "$prefix/root/usr/bin/$program"
    done
    rm -r "$prefix/apt"
    mv "$prefix/patched" "$prefix/bin"
}
