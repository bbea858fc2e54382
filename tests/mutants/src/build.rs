//! Builds the woven core, and the tests that judge it.

use crate::judge::Test;
use crate::list::Mutant;
use crate::weave::{Woven, weave};
use anyhow::{Context, Result, bail, ensure};
use serde::Deserialize;
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// The options of each run against the specification.
const QUICK_RUNS: &[&str] = &["--only few --fights 100"];
const FURTHER_RUNS: &[&str] = &[
    "--only few --fights 500 --seed 100",
    "--only dozens --fights 1",
];

/// One line of what Cargo prints as JSON.
#[derive(Deserialize)]
struct Report {
    message: Option<Diagnostic>,
    executable: Option<PathBuf>,
}

#[derive(Deserialize)]
struct Diagnostic {
    level: String,
    rendered: String,
    spans: Vec<Blame>,
}

#[derive(Deserialize)]
struct Blame {
    file_name: String,
    byte_start: usize,
    is_primary: bool,
    expansion: Option<Box<Expansion>>,
}

#[derive(Deserialize)]
struct Expansion {
    span: Blame,
}

/// The programs that were built, or else the compiler's errors.
fn cargo(work: &Path, arguments: &str) -> Result<Result<Vec<PathBuf>, Vec<Diagnostic>>> {
    // The core has no assertions, as in a release. Two unstable features are needed: an intrinsic
    // for the switch, and checksums, which keep the build of a new copy that is like the last.
    let output = Command::new("cargo")
        .args(arguments.split(' '))
        .args(["--quiet", "--message-format=json"])
        .current_dir(work.join("tree"))
        .env("CARGO_TARGET_DIR", work.join("target"))
        .env("CARGO_PROFILE_DEV_OPT_LEVEL", "2")
        .env("CARGO_PROFILE_DEV_DEBUG", "false")
        .env("CARGO_PROFILE_DEV_DEBUG_ASSERTIONS", "false")
        .env("CARGO_PROFILE_DEV_OVERFLOW_CHECKS", "true")
        .env("CARGO_INCREMENTAL", "0")
        .env("CARGO_UNSTABLE_CHECKSUM_FRESHNESS", "true")
        .env("RUSTC_BOOTSTRAP", "1")
        .env("RUSTFLAGS", "--cap-lints=allow")
        .output()?;
    let (mut programs, mut errors) = (Vec::new(), Vec::new());
    for report in serde_json::Deserializer::from_slice(&output.stdout).into_iter::<Report>() {
        let report = report?;
        programs.extend(report.executable);
        errors.extend((report.message).filter(|it| it.level == "error" && !it.spans.is_empty()));
    }
    match output.status.success() {
        true => Ok(Ok(programs)),
        false if errors.is_empty() => bail!("{}", String::from_utf8_lossy(&output.stderr)),
        false => Ok(Err(errors)),
    }
}

/// Rewrites the copy of the core, and leaves out the mutants that the compiler blames until it has
/// no complaint. It gives those that are left.
pub fn weave_what_compiles(work: &Path, mutants: &[Mutant]) -> Result<Vec<Mutant>> {
    const ROOT: &str = "core/src/lib.rs";
    let tree = work.join("tree");
    let root = fs::read_to_string(tree.join(ROOT))?;
    let features = "#![feature(const_eval_select, core_intrinsics)]";
    let switch = include_str!("../switch.rs");
    fs::write(tree.join(ROOT), format!("{features}{root}{switch}"))?;

    let mut sources = BTreeMap::new();
    for mutant in mutants {
        ensure!(mutant.file != ROOT, "{ROOT} is kept for the switch");
        sources.insert(&*mutant.file, fs::read_to_string(tree.join(&mutant.file))?);
    }
    let mut left = mutants.to_vec();
    loop {
        let mut files = BTreeMap::new();
        for (&file, source) in &sources {
            let its_own = Vec::from_iter(left.iter().filter(|it| it.file == file));
            let woven = weave(source, &its_own).context(file.to_owned())?;
            fs::write(tree.join(file), &woven.text)?;
            files.insert(file, woven);
        }
        let Err(errors) = cargo(work, "check -p turnwise-core")? else {
            return Ok(left);
        };
        let blamed = errors.iter().flat_map(|error| blamed(error, &files));
        let blamed = BTreeSet::from_iter(blamed);
        ensure!(
            !blamed.is_empty(),
            "no mutant causes\n{}",
            errors[0].rendered
        );
        left.retain(|it| !blamed.contains(&it.number));
    }
}

/// The mutants of the smallest region at which an error points, by its main span if it can.
fn blamed<'a>(error: &Diagnostic, files: &'a BTreeMap<&str, Woven>) -> &'a [u32] {
    let regions = error.spans.iter().flat_map(|span| {
        let mut written = span;
        while let Some(expansion) = &written.expansion {
            written = &expansion.span;
        }
        let regions = files.get(&*written.file_name).into_iter();
        let regions = regions.flat_map(|it| &it.regions);
        let around = regions.filter(|(bytes, _)| bytes.contains(&written.byte_start));
        around.map(|(bytes, mutants)| ((!span.is_primary, bytes.len()), mutants))
    });
    regions.min().map_or(&[], |(_, mutants)| mutants)
}

/// The core's suites, the scenarios, and seeded fights against the specification.
pub fn tests(work: &Path, driver: &Path, is_thorough: bool) -> Result<Vec<Test>> {
    let build = |name: &str, arguments| match cargo(work, arguments)? {
        Ok(programs) => (programs.into_iter())
            .find(|it| {
                it.file_name()
                    .is_some_and(|it| it.to_string_lossy().starts_with(name))
            })
            .with_context(|| format!("Cargo made no program called {name}")),
        Err(errors) => bail!("{}", errors[0].rendered),
    };
    let suites = build("turnwise_tests", "test --no-run -p turnwise-tests --lib")?;
    let scripts = build(
        "scripts",
        "test --no-run -p turnwise-model --no-default-features --test scripts",
    )?;
    let against_spec = build("turnwise-spec-test", "build -p turnwise-spec-test")?;

    let mut tests = listed(&suites, "suites::")?;
    tests.extend(listed(&scripts, "scenarios::")?);
    tests.retain(|test| is_thorough || !test.arguments[1].contains("::slow_"));
    for options in [QUICK_RUNS, if is_thorough { FURTHER_RUNS } else { &[] }].concat() {
        let mut arguments = Vec::from_iter(options.split(' ').map(String::from));
        arguments.extend([
            "--threads=1".into(),
            format!("--driver={}", driver.display()),
        ]);
        let program = against_spec.clone();
        tests.push(Test { program, arguments });
    }
    Ok(tests)
}

fn listed(program: &Path, module: &str) -> Result<Vec<Test>> {
    let listing = Command::new(program)
        .args(["--list", "--format=terse", module])
        .stderr(Stdio::inherit())
        .output()?;
    let listing = String::from_utf8(listing.stdout)?;
    let names = listing.lines().filter_map(|it| it.strip_suffix(": test"));
    let tests = Vec::from_iter(names.map(|name| Test {
        program: program.into(),
        arguments: vec!["--exact".into(), name.into()],
    }));
    ensure!(!tests.is_empty(), "{program:?} has no test in {module}");
    Ok(tests)
}
