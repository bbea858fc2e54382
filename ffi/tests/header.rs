//! Generates `include/turnwise.h`, and fails if the committed one is stale.
//!
//! cbindgen sorts declarations by kind. The header is also the manual, so they are put back in the
//! order of the source, under each module's documentation as a heading.

#[allow(dead_code, reason = "only the messages are used")]
#[path = "../src/api/statuses.rs"]
mod statuses;

use std::{collections::BTreeMap, env, fs, path::PathBuf};

const OPENING: &str = r#"
#ifndef TURNWISE_H
#define TURNWISE_H

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif
"#;

const CLOSING: &str = r#"
#ifdef __cplusplus
} // extern "C"
#endif

#endif // TURNWISE_H
"#;

fn path(name: &str) -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join(name)
}

fn read(name: &str) -> String {
    fs::read_to_string(path(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_ascii_alphanumeric() && c != '_')
}

fn first_name(code: &str) -> Option<&str> {
    words(code).find(|word| {
        ["tw_", "Tw", "TW_"]
            .iter()
            .any(|start| word.starts_with(start))
    })
}

/// The names that a module exports, in order.
fn exports(source: &str) -> impl Iterator<Item = &str> {
    source
        .lines()
        .filter(|line| line.starts_with("pub "))
        .filter_map(first_name)
}

/// The name in `#define NAME`, `type name(...);`, `typedef type (*Name)(...);` or `... Name;`.
fn declared_name(declaration: &str) -> &str {
    let code = declaration
        .lines()
        .find(|line| !line.starts_with("//"))
        .unwrap();
    let name = if code.starts_with("#define") {
        first_name(code)
    } else if let Some((_, pointer)) = code.split_once("(*") {
        first_name(pointer)
    } else {
        words(code.split('(').next().unwrap())
            .filter_map(first_name)
            .last()
    };
    name.unwrap_or_else(|| panic!("no name in {declaration}"))
}

fn run_cbindgen(sources: &[String]) -> String {
    let mut config = cbindgen::Config::from_file(path("cbindgen.toml")).unwrap();
    let names = sources.iter().flat_map(|source| exports(source));
    // Types that only name a family of constants appear in no function.
    config.export.include = names
        .filter(|name| name.starts_with("Tw"))
        .map(String::from)
        .collect();
    let builder = cbindgen::Builder::new()
        .with_config(config)
        .with_src(path("src/api/mod.rs"));
    let mut output = Vec::new();
    builder.generate().unwrap().write(&mut output);
    String::from_utf8(output).unwrap()
}

/// Gives a status its message as a comment.
fn with_message(declaration: &str) -> String {
    let number = declaration.rsplit(' ').next().unwrap().parse().unwrap();
    let message = statuses::message(number).to_str().unwrap();
    format!(
        "/// {}{}.\n{declaration}",
        message[..1].to_uppercase(),
        &message[1..]
    )
}

fn heading(source: &str) -> String {
    let rule = format!("// {}\n", "-".repeat(97));
    let lines = source.lines().map_while(|line| line.strip_prefix("//!"));
    let text: String = lines.map(|line| format!("//{line}\n")).collect();
    format!("\n{rule}{text}{rule}")
}

fn generate() -> String {
    let sources: Vec<String> = read("src/api/mod.rs")
        .lines()
        .filter_map(|line| line.strip_prefix("mod ")?.strip_suffix(';'))
        .map(|module| read(&format!("src/api/{module}.rs")))
        .collect();
    let generated = run_cbindgen(&sources);
    let mut declarations: BTreeMap<_, _> = generated
        .split("\n\n")
        .map(str::trim)
        .filter(|declaration| !declaration.is_empty())
        .map(|declaration| (declared_name(declaration), declaration))
        .collect();

    let mut header = read("src/header_intro.h") + OPENING;
    for source in &sources {
        header += &heading(source);
        let mut previous = "";
        for name in exports(source) {
            let declaration = declarations
                .remove(name)
                .unwrap_or_else(|| panic!("cbindgen left out {name}"));
            let in_family = name.starts_with("TW_") && source.contains(&format!("{name}: Tw"));
            if !in_family || previous.starts_with("tw_") {
                header += "\n";
            }
            header += &match source.contains(&format!("{name}: TwStatus")) {
                true => with_message(declaration),
                false => declaration.into(),
            };
            header += "\n";
            previous = name;
        }
    }
    assert!(declarations.is_empty(), "in no section: {declarations:?}");
    header + CLOSING
}

#[test]
fn the_committed_header_is_current() {
    let (name, header) = ("../include/turnwise.h", generate());
    if env::var_os("UPDATE_HEADER").is_some() {
        fs::write(path(name), &header).unwrap();
    }
    assert!(
        read(name) == header,
        "include/turnwise.h is stale: run UPDATE_HEADER=1 cargo test -p turnwise-ffi --test header"
    );
}
