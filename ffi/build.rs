//! Linker settings of the shared library.

use std::env;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rerun-if-env-changed=TURNWISE_SONAME");
    let target = |key| env::var(format!("CARGO_CFG_TARGET_{key}")).unwrap_or_default();
    let link = |argument: &str| println!("cargo::rustc-link-arg-cdylib={argument}");
    // The loader looks for a file of this name, so it defaults to the name that Cargo gives the
    // file. CMake, which makes the versioned links, asks for the versioned name.
    let soname = |default: &str| env::var("TURNWISE_SONAME").unwrap_or(default.into());

    if target("ARCH") == "wasm32" {
        if target("OS") == "unknown" {
            // JavaScript installs a hook by adding a function to the table.
            link("--export-table");
            link("--growable-table");
        }
    } else if target("VENDOR") == "apple" {
        link(&format!(
            "-Wl,-install_name,@rpath/{}",
            soname("libturnwise.dylib")
        ));
    } else if target("FAMILY") == "unix" {
        link(&format!("-Wl,-soname,{}", soname("libturnwise.so")));
    }
    if target("OS") == "android" {
        link("-Wl,-z,max-page-size=16384");
    }
}
