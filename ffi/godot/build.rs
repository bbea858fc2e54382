//! Linker settings of the add-on's library.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    // The library would otherwise be named for the folder that it was built in.
    if std::env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "macos") {
        println!("cargo::rustc-link-arg-cdylib=-Wl,-install_name,@rpath/turnwise.macos.dylib");
    }
}
