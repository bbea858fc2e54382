# shellcheck shell=bash disable=SC2154 # the variables come from ffi/package and build.sh
# Packs the libraries of every platform.

# libraries FILE...: puts them in the C archive that is being made.
libraries() {
    mkdir -p "$stage/c/lib"
    cp "$@" "$stage/c/lib"
}

# versioned FILE SONAME
versioned() {
    mv "$stage/c/lib/$1" "$stage/c/lib/$2"
    ln -s "$2" "$stage/c/lib/$1"
}

package_c_everywhere() {
    local name
    configure
    for name in "$linux_x64" "$linux_arm64"; do
        libraries "$(built "$name")"/libturnwise.{a,so}
        versioned libturnwise.so libturnwise.so.1
        archive "$name" portable
    done

    libraries "$(built "$windows")"/libturnwise.{a,dll.a} "$(built "$msvc")"/turnwise.{lib,dll.lib}
    install -D -t "$stage/c/bin" "$(built "$windows")/turnwise.dll"
    archive x86_64-pc-windows portable

    libraries "$(built "$macos")"/libturnwise.{a,dylib}
    versioned libturnwise.dylib libturnwise.1.dylib
    archive universal-apple-darwin portable

    libraries "$(built "$android")"/libturnwise.{a,so}
    archive "$android" portable

    libraries "$(built "$ios")/libturnwise.a"
    archive "$ios" portable
}

package_csharp_everywhere() {
    ffi/csharp/package "$stage/packages" \
        "linux-x64=$(built "$linux_x64")/libturnwise.so" \
        "linux-arm64=$(built "$linux_arm64")/libturnwise.so" \
        "win-x64=$(built "$windows")/turnwise.dll" \
        "osx=$(built "$macos")/libturnwise.dylib" \
        "android-arm64=$(built "$android")/libturnwise.so" \
        "ios-arm64=$(built "$ios")/libturnwise.a"
}

package_godot_everywhere() {
    ffi/godot/package "$stage/packages" \
        "linux.x86_64=$(built "$linux_x64" godot)/libturnwise_godot.so" \
        "linux.arm64=$(built "$linux_arm64" godot)/libturnwise_godot.so" \
        "windows.x86_64=$(built "$windows" godot)/turnwise_godot.dll" \
        "macos=$(built "$macos" godot)/libturnwise_godot.dylib"
}
