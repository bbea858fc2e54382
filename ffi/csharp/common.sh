# shellcheck shell=bash
# What the scripts of the C# binding share.

set -euo pipefail

csharp=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
root=$(cd "$csharp/../.." && pwd)

# Absolute, since MSBuild reads it too, from each project's own folder.
mkdir -p "${CARGO_TARGET_DIR:=$root/target}"
CARGO_TARGET_DIR=$(cd "$CARGO_TARGET_DIR" && pwd)
export CARGO_TARGET_DIR

# Nothing is reported, and no build server outlives the script.
export DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_NOLOGO=1 DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=1
export DOTNET_GENERATE_ASPNET_CERTIFICATE=false
export DOTNET_CLI_USE_MSBUILD_SERVER=0 MSBUILDDISABLENODEREUSE=1 UseSharedCompilation=false

fail() {
    echo "$0: $*" >&2
    exit 1
}

# need PROGRAM...
need() {
    local program
    for program in "$@"; do
        command -v "$program" >/dev/null || fail "$program is not on PATH; docs/csharp.md lists what is needed"
    done
}

# build PROJECT_OR_SOLUTION
build() {
    dotnet build "$csharp/$1" --configuration Release --verbosity quiet -consoleLoggerParameters:NoSummary >&2
}

build_native() {
    cargo build --quiet --release --manifest-path "$root/Cargo.toml" --package turnwise-ffi
}

# run_on dotnet|mono LIB_DIR ASSEMBLY ARGUMENT...: runs a program on the native library in LIB_DIR.
run_on() {
    local launcher=(mono --debug) library=$2
    [ "$1" = mono ] || launcher=(dotnet exec --runtimeconfig "$csharp/net8.runtimeconfig.json")
    shift 2
    LD_LIBRARY_PATH=$library${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH} DYLD_LIBRARY_PATH=$library "${launcher[@]}" "$@"
}

# built PROJECT: the path of a program that `build` made.
built() {
    echo "$CARGO_TARGET_DIR/csharp/bin/$1/release/$1.dll"
}
