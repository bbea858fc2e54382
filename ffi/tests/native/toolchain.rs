//! Builds the release library, and C and C++ programs against it.
//!
//! `CC` and `CXX` pick the compilers, and `CFLAGS` adds to both, for a sanitizer say.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use std::{env, fs};

pub const WARNINGS: [&str; 6] = [
    "-Wall",
    "-Wextra",
    "-Wpedantic",
    "-Wconversion",
    "-Wshadow",
    "-Werror",
];

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

pub fn read(name: &str) -> String {
    fs::read_to_string(root().join(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
}

pub fn scratch(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(name)
}

/// Runs a command that must succeed, and gives what it printed.
pub fn run(command: &mut Command) -> String {
    let output = command
        .output()
        .unwrap_or_else(|error| panic!("cannot run {command:?}: {error}"));
    let [stdout, stderr] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
    assert!(
        output.status.success(),
        "{command:?} failed, {}:\n{stdout}{stderr}",
        output.status
    );
    stdout
}

/// Cargo's target directory, once it holds the library that users get. Tests themselves unwind, so
/// their own build of it would have `std` in it.
pub static TARGET: LazyLock<PathBuf> = LazyLock::new(|| {
    let target = Path::new(env!("CARGO_TARGET_TMPDIR")).parent().unwrap();
    run(Command::new(env!("CARGO"))
        .current_dir(root())
        .args([
            "build",
            "--release",
            "--package",
            "turnwise-ffi",
            "--target-dir",
        ])
        .arg(target));
    target.into()
});

pub fn library(name: &str) -> PathBuf {
    TARGET.join("release").join(name)
}

fn compiler(variable: &str, default: &str, standard: &str) -> Command {
    let mut command = Command::new(env::var(variable).unwrap_or(default.into()));
    command
        .current_dir(root())
        .args([standard, "-Iinclude"])
        .args(WARNINGS);
    command.args(env::var("CFLAGS").unwrap_or_default().split_whitespace());
    command
}

pub fn c() -> Command {
    compiler("CC", "cc", "-std=c99")
}

pub fn cpp() -> Command {
    compiler("CXX", "c++", "-std=c++17")
}

/// Links what `compiler` has been given with the static library, runs it, and gives its output.
pub fn build_and_run(compiler: &mut Command, name: &str) -> String {
    let program = scratch(name);
    run(compiler
        .arg(library("libturnwise.a"))
        .arg("-o")
        .arg(&program));
    run(&mut Command::new(program))
}
