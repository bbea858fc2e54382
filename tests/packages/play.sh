# shellcheck shell=bash disable=SC2154 # `work` comes from common.sh
# Replays Rust's recording on each packed library that x86-64 Linux can run.

# compile_replayer PACKAGE COMPILER: once, for all of that package's libraries.
compile_replayer() {
    quietly "$2" -std=c99 -O1 -Wall -Wextra -Werror -I"$work/$1/include" tests/engines/c/*.c \
        -r -nostdlib -o "$work/replay.o"
}

# play_on_linux NAME PACKAGE COMPILER [EMULATOR...]
play_on_linux() {
    local lib=$work/$2/lib
    compile_replayer "$2" "$3"
    quietly "$3" "$work/replay.o" "$lib/libturnwise.a" -o "$work/replay"
    replays "$1, static" "${@:4}" "$work/replay"
    quietly "$3" "$work/replay.o" "$lib/libturnwise.so" "-Wl,-rpath,$lib" -o "$work/replay"
    replays "$1, shared" "${@:4}" "$work/replay"
}

check_linux() {
    [ -f "$work/commands.txt" ] || record
    play_on_linux "x86-64 Linux" linux-x64 cc
    play_on_linux "ARM64 Linux (qemu)" linux-arm64 aarch64-linux-gnu-gcc qemu-aarch64 -L /usr/aarch64-linux-gnu
}

# play_on_windows NAME LIBRARY FOLDER LINKER...: only in `bin` can the program find the DLL.
play_on_windows() {
    local program=$work/windows/$3/replay.exe
    quietly "${@:4}" "$work/replay.o" "$work/windows/lib/$2" -o "$program"
    replays "Windows (Wine), $1" wine "$program"
}

# The package's CMake files were written on Linux, and must name the libraries of Windows.
cmake_game_on_windows() {
    local game=$work/game
    mkdir "$game"
    cat >"$game/CMakeLists.txt" <<CMAKE
cmake_minimum_required(VERSION 3.20)
project(game LANGUAGES C)
find_package(turnwise REQUIRED)
foreach(linkage static shared)
  add_executable(\${linkage} "$work/windows/examples/fight.c")
  target_link_libraries(\${linkage} PRIVATE turnwise::\${linkage})
endforeach()
file(COPY "$work/windows/bin/turnwise.dll" DESTINATION .)
CMAKE
    quietly cmake -S "$game" -B "$game/build" -DCMAKE_PREFIX_PATH="$work/windows" \
        -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_C_COMPILER=x86_64-w64-mingw32-gcc
    quietly cmake --build "$game/build"
    quietly wine "$game/build/static.exe"
    quietly wine "$game/build/shared.exe"
    echo "ok  Windows (Wine), a MinGW game by find_package"
}

check_windows() (
    local mingw=x86_64-w64-mingw32-gcc lld
    [ -f "$work/commands.txt" ] || record
    export WINEPREFIX=$work/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml='
    # It would otherwise outlive this script.
    trap 'wineserver --kill || true; wineserver --wait' EXIT
    quietly wine wineboot --init
    compile_replayer windows $mingw
    play_on_windows "the DLL" libturnwise.dll.a bin $mingw
    play_on_windows "MinGW's static library" libturnwise.a . $mingw
    # LLD reads MSVC's libraries, and MinGW's C runtime stands in for Microsoft's but for two names.
    printf '%s\n' '.globl __chkstk, _fltused' '__chkstk: jmp ___chkstk_ms' '.data' '_fltused: .long 0' >"$work/msvc.s"
    lld=(clang --target=x86_64-w64-mingw32 -fuse-ld=lld "$work/msvc.s"
        "-L$(dirname "$($mingw -print-libgcc-file-name)")")
    play_on_windows "the DLL by MSVC's import library" turnwise.dll.lib bin "${lld[@]}"
    play_on_windows "MSVC's static library" turnwise.lib . "${lld[@]}"
    cmake_game_on_windows
)
