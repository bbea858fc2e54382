# shellcheck shell=bash disable=SC2154 # `work`, `dist` and `version` come from the caller
# Reads each packed library's format, processors, exports and needs, without running it.

x64=elf64-x86-64 arm64=elf64-littleaarch64 coff=COFF-x86-64
apple_arm64="Mach-O arm64" universal="Mach-O 64-bit x86-64,Mach-O arm64"

# same WHAT EXPECTED: the lines of standard input, sorted and joined by commas, must be that.
same() {
    local found
    found=$(LC_ALL=C sort -u | paste -sd ,)
    [ "$found" = "$2" ] || fail "$1: expected '$2', and found '$found'."
}

has_format() {
    llvm-readobj --file-headers "$1" | sed -n 's/^Format: //p' | same "the format of $1" "$2"
}

# defines FILE NAMES: standard input has the names in that file once for each processor, and no others.
defines() {
    local processors
    processors=$(llvm-readobj --file-headers "$1" | grep '^Arch: ' | sort -u | wc -l)
    sort | uniq -c | sed "s/^ *$processors //" | diff "$2" - >&2 || fail "$1 defines other names than it should."
}

# static FILE FORMAT. An old llvm-nm complains of the bitcode in Rust's own objects, and goes on.
static() {
    has_format "$1" "$2"
    { llvm-nm --defined-only --extern-only --arch=all "$1" 2>/dev/null || true; } |
        sed -n 's/.* T _\?tw_/tw_/p' | defines "$1" "$work/functions"
}

# shared FILE FORMAT EXPORTS_FILE NEEDS. A Mach-O library lists its own name among its needs.
shared() {
    has_format "$1" "$2"
    llvm-readobj --needed-libs "$1" | sed -n 's/^  *//p' | same "what $1 needs" "$4"
    case $1 in
    *.dll) llvm-readobj --coff-exports "$1" | sed -n 's/^ *Name: //p' ;;
    # Zig exports a few internal names too. They cannot clash, as macOS binds a name to one library.
    *.dylib) llvm-objdump --macho --exports-trie --arch=all "$1" |
        sed -n '/ __\| _rust_eh_personality$/d; s/^0x[0-9A-F]* *_//p' ;;
    *) llvm-nm --defined-only --dynamic --just-symbol-name "$1" ;;
    esac | defines "$1" "$3"
}

suits_old_glibc() {
    local newest
    newest=$(llvm-readobj --version-info "$1" | grep -o 'GLIBC_[0-9.]*' | sort -V | tail -n 1)
    printf '%s\n' "$newest" GLIBC_2.17 | sort -CV || fail "$1 needs $newest."
}

suits_macos() {
    llvm-objdump --macho --private-headers --arch=all "$1" >"$work/headers"
    awk '$1 == "minos" { print $2 }' "$work/headers" | same "the oldest macOS for $1" 11.0
    # Apple silicon loads only signed code, and signing the other half adds 16 bytes to its header.
    awk '$1 == "MH_MAGIC_64" { processor = $2; end = 32 + $7; first = 1 }
        $1 == "offset" && first { first = 0; if (processor == "X86_64" && $2 - end >= 16) print "X86_64 has room" }
        $2 == "LC_CODE_SIGNATURE" { print processor " is signed" }' "$work/headers" |
        same "the signing of $1" "ARM64 is signed,X86_64 has room"
}

inspect_c_archives() {
    local functions=$work/functions
    static linux-x64/lib/libturnwise.a $x64
    static linux-arm64/lib/libturnwise.a $arm64
    static windows/lib/libturnwise.a $coff
    static windows/lib/turnwise.lib $coff
    static macos/lib/libturnwise.a "$universal"
    static android/lib/libturnwise.a $arm64
    static ios/lib/libturnwise.a "$apple_arm64"
    llvm-objdump --macho --private-headers ios/lib/libturnwise.a |
        awk '$2 ~ /^LC_VERSION_MIN_/ || $1 == "platform" { print $2 }' |
        same "the system of the iOS library" LC_VERSION_MIN_IPHONEOS

    shared linux-x64/lib/libturnwise.so $x64 "$functions" libc.so.6
    shared linux-arm64/lib/libturnwise.so $arm64 "$functions" libc.so.6
    shared windows/bin/turnwise.dll $coff "$functions" KERNEL32.dll,msvcrt.dll
    shared macos/lib/libturnwise.dylib "$universal" "$functions" /usr/lib/libSystem.B.dylib,@rpath/libturnwise.1.dylib
    shared android/lib/libturnwise.so $arm64 "$functions" libc.so
    suits_old_glibc linux-x64/lib/libturnwise.so
    suits_old_glibc linux-arm64/lib/libturnwise.so
    suits_macos macos/lib/libturnwise.dylib
    llvm-objdump --private-headers android/lib/libturnwise.so | awk '$1 == "LOAD" { print $NF }' |
        same "Android's page size" '2**14'
    echo "ok  the C archives: each library's format, processors, exports and needs"
}

# holds FOLDER [PLATFORM FILE]...: there, each platform has that library of the C archives.
holds() {
    local folder=$1
    while shift && (($#)); do
        quietly cmp "${folder/PLATFORM/$1}/${2##*/}" "$2"
        shift
    done
}

inspect_csharp_packages() {
    local both=(linux-x64 linux-x64/lib/libturnwise.so win-x64 windows/bin/turnwise.dll
        osx macos/lib/libturnwise.dylib android-arm64 android/lib/libturnwise.so)
    quietly unzip "$dist/Turnwise.$version.nupkg" 'runtimes/*'
    quietly tar -xzf "$dist/com.turnwise.turnwise-$version.tgz" package/Plugins
    holds runtimes/PLATFORM/native "${both[@]}" linux-arm64 linux-arm64/lib/libturnwise.so
    holds package/Plugins/PLATFORM "${both[@]}" ios-arm64 ios/lib/libturnwise.a
    echo "ok  the NuGet and Unity packages hold the same libraries"
}

inspect_godot_addon() {
    local bin=addons/turnwise/bin/turnwise glibc=libc.so.6,libdl.so.2,libpthread.so.0
    quietly unzip "$dist/turnwise-godot-$version.zip"
    sed -n 's/^entry_symbol = "\(.*\)"/\1/p' addons/turnwise/turnwise.gdextension >entry
    # godot-rust brings the second, so that an editor on Linux can unload a library.
    echo __cxa_thread_atexit_impl | sort - entry >linux-entry
    shared $bin.linux.x86_64.so $x64 linux-entry ld-linux-x86-64.so.2,$glibc
    shared $bin.linux.arm64.so $arm64 linux-entry $glibc
    shared $bin.windows.x86_64.dll $coff entry \
        KERNEL32.dll,api-ms-win-core-synch-l1-2-0.dll,bcryptprimitives.dll,msvcrt.dll,ntdll.dll
    shared $bin.macos.dylib "$universal" entry /usr/lib/libSystem.B.dylib,@rpath/turnwise.macos.dylib
    suits_old_glibc $bin.linux.x86_64.so
    suits_old_glibc $bin.linux.arm64.so
    suits_macos $bin.macos.dylib
    # The classes register themselves from this section, to which nothing refers.
    [ "$(llvm-objdump --macho --section-headers --arch=all $bin.macos.dylib | grep -c __mod_init_func)" = 2 ] ||
        fail "the linker dropped the constructors of the add-on for macOS."
    echo "ok  the Godot add-on: each library's format, processors, exports and needs"
}

check_libraries() (
    header_functions >"$work/functions"
    cd "$work" || exit
    inspect_c_archives
    inspect_csharp_packages
    inspect_godot_addon
)
