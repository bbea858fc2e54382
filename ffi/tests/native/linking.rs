//! What the libraries export, need and link beside. It reads them with binutils.

use crate::coverage::functions;
use crate::toolchain::{build_and_run, c, library, read, run, scratch};
use std::{collections::BTreeSet, fs, path::Path, process::Command};

fn symbols(file: &Path, options: &[&str]) -> BTreeSet<String> {
    let listing = run(Command::new("nm")
        .arg("--portability")
        .args(options)
        .arg(file));
    let strong = listing.lines().filter(|line| !line.contains(" w"));
    strong
        .filter_map(|line| line.split([' ', '@']).next())
        .map(String::from)
        .collect()
}

#[test]
fn the_shared_library_exports_the_header_and_nothing_else() {
    let header = read("include/turnwise.h");
    let declared = functions(&header).map(|(name, _)| name.into()).collect();
    let exported = symbols(&library("libturnwise.so"), &["--dynamic", "--defined-only"]);
    assert_eq!(exported, declared);
}

#[test]
fn the_library_has_no_way_to_allocate() {
    let needed = symbols(
        &library("libturnwise.so"),
        &["--dynamic", "--undefined-only"],
    );
    let allowed = ["abort", "bcmp", "memcmp", "memcpy", "memmove", "memset"];
    assert!(needed.contains("abort"), "{needed:?}");
    assert!(
        needed.iter().all(|name| allowed.contains(&name.as_str())),
        "{needed:?}"
    );
}

#[test]
fn the_shared_library_has_a_soname_and_loads_by_it() {
    let (library, program) = (library("libturnwise.so"), scratch("shared"));
    let entries = run(Command::new("readelf").arg("--dynamic").arg(&library));
    assert!(
        entries
            .lines()
            .any(|line| line.contains("SONAME") && line.contains("[libturnwise.so]"))
    );
    run(c()
        .arg("ffi/examples/fight.c")
        .arg(&library)
        .arg("-o")
        .arg(&program));
    let output = run(Command::new(program).env("LD_LIBRARY_PATH", library.parent().unwrap()));
    assert!(output.ends_with("The heroes win.\n"));
}

#[test]
fn the_static_library_links_beside_other_rust_libraries() {
    let neighbours: [(_, _, &[_]); 2] = [
        (
            "with_std",
            "#[no_mangle] extern \"C\" fn with_std() -> u32 { std::panic::catch_unwind(|| panic!()).map_or(1, |()| 0) }",
            &[],
        ),
        (
            "without_std",
            "#![no_std] #[panic_handler] fn stop(_: &core::panic::PanicInfo) -> ! { loop {} }
             #[no_mangle] extern \"C\" fn without_std(n: u32) -> u32 { 4 / n }",
            &["-Cpanic=abort", "-Clto"],
        ),
    ];
    let archives = neighbours.map(|(name, code, options)| {
        let (source, archive) = (
            scratch(&format!("{name}.rs")),
            scratch(&format!("lib{name}.a")),
        );
        fs::write(&source, code).unwrap();
        run(Command::new("rustc")
            .args(["-O", "--edition=2021", "--crate-type=staticlib"])
            .args(options)
            .arg(source)
            .arg("-o")
            .arg(&archive));
        archive
    });
    let (main, ours) = ("ffi/tests/c/neighbours.c", library("libturnwise.a"));
    let system = ["-lpthread", "-ldl"];
    build_and_run(c().arg(main).args(&archives).args(system), "ours-last");
    build_and_run(
        c().arg(main).arg(ours).args(&archives).args(system),
        "ours-first",
    );
}
