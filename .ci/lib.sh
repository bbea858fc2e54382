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

# Puts a Rust on PATH that has the standard library's source and the targets that the suites build.
need_cross_rust() {
    local version=1.93.1 target sysroot complete=yes packages=()
    local targets=(wasm32-unknown-unknown aarch64-unknown-linux-gnu aarch64-linux-android
        aarch64-apple-ios aarch64-apple-darwin)
    sysroot=$(rustc --print sysroot)
    for target in src "${targets[@]}"; do
        [ -d "$sysroot/lib/rustlib/$target" ] || complete=no
    done
    [ $complete = no ] || return 0
    for target in "${targets[@]}"; do
        packages+=("rust-std-$target=$version")
    done
    need_conda rust "rust=$version" "rust-src=$version" "${packages[@]}"
    # Only these, so that the package's own C compiler does not shadow the system's.
    mkdir -p "$tools/rust-bin"
    ln -sf "$tools"/rust/bin/{cargo,rustc,rustdoc} "$tools/rust-bin"
    PATH=$tools/rust-bin:$PATH
}

need_dotnet() {
    if ! dotnet --list-sdks 2>/dev/null | grep -q '^8\.'; then
        need_conda dotnet dotnet-sdk=8
        export DOTNET_ROOT=$tools/dotnet/lib/dotnet
        PATH=$DOTNET_ROOT:$PATH
    fi
}
