//! The code in `docs/c.md` and `docs/cpp.md` builds, and prints what the pages say.

use crate::toolchain::{TARGET, build_and_run, c, cpp, read, root, run, scratch};
use std::{fs, process::Command};

fn blocks(page: &str, language: &str) -> Vec<String> {
    let text = read(page);
    let fence = format!("```{language}\n");
    let code = |rest: &str| rest.split("```").next().unwrap().into();
    text.split(&fence).skip(1).map(code).collect()
}

fn block(page: &str, language: &str) -> String {
    blocks(page, language).remove(0)
}

/// Everyone's health, the moment at which conditions pulse, and the last lines that the loop prints.
const ENDINGS: [(&str, &str, &str); 4] = [
    // The winning blow comes before the winner's own lethal poison.
    ("6, 3, 3", "End", "Knight hits Orc\nOrc falls\nVictory\n"),
    // Poison ends the fight as the round's last turn ends.
    ("9, 2, 1", "End", "Orc hits Knight\nOrc falls\nVictory\n"),
    // Two pulses kill the Goblin as its turn starts, so it never strikes. Then one kills the Orc.
    (
        "9, 3, 1",
        "Start",
        "Knight hits Goblin\nGoblin falls\nOrc falls\nVictory\n",
    ),
    // Nobody is left.
    ("0, 0, 0", "End", "Orc falls\nA draw\n"),
];

fn check_page(language: &str, compiler: fn() -> Command) {
    let page = format!("docs/{language}.md");
    let play = |code: &str| {
        let source = scratch(&format!("manual.{language}"));
        fs::write(&source, code).unwrap();
        build_and_run(compiler().arg(source), &format!("manual-{language}"))
    };
    let code = block(&page, language);
    assert_eq!(play(&code), block(&page, "text"));
    for (health, moment, ending) in ENDINGS {
        let code = code
            .replace("{12, 3, 6}", &format!("{{{health}}}"))
            .replace("Moment::End", &format!("Moment::{moment}"))
            .replace("MOMENT_END", &format!("MOMENT_{}", moment.to_uppercase()));
        let output = play(&code);
        assert!(output.ends_with(ending), "with health {health}:\n{output}");
    }
}

#[test]
fn the_c_page() {
    check_page("c", c);
}

#[test]
fn the_cpp_page() {
    check_page("cpp", cpp);
}

#[cfg(unix)]
#[test]
fn the_link_lines_work_as_written() {
    for (page, examples) in [("docs/c.md", "ffi/examples"), ("docs/cpp.md", "ffi/cpp")] {
        // It stands for both a checkout and an unpacked archive.
        let folder = scratch("checkout");
        let _ = fs::remove_dir_all(&folder);
        fs::create_dir(&folder).unwrap();
        for (name, real) in [
            ("include", root().join("include")),
            ("ffi", root().join("ffi")),
            ("target", TARGET.clone()),
            ("examples", root().join(examples)),
            ("lib", TARGET.join("release")),
        ] {
            std::os::unix::fs::symlink(real, folder.join(name)).unwrap();
        }
        for script in &blocks(page, "sh")[..2] {
            let script = script.replace("cargo build --release", "true");
            let output = run(Command::new("sh")
                .args(["-ec", &script])
                .current_dir(&folder));
            assert!(output.ends_with("The heroes win.\n"), "{output}");
        }
    }
}
