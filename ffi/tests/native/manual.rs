//! The code in `docs/c.md` and `docs/cpp.md` builds, and prints what the pages say.

use crate::toolchain::{TARGET, build_and_run, c, cpp, read, root, run, scratch};
use std::{fs, process::Command};

fn block(page: &str, language: &str) -> String {
    let text = read(page);
    let (_, rest) = text.split_once(&format!("```{language}\n")).unwrap();
    rest.split("```").next().unwrap().into()
}

fn check_page(language: &str, mut compiler: Command) {
    let (page, source) = (
        format!("docs/{language}.md"),
        scratch(&format!("manual.{language}")),
    );
    fs::write(&source, block(&page, language)).unwrap();
    let output = build_and_run(compiler.arg(source), &format!("manual-{language}"));
    assert_eq!(output, block(&page, "text"));
}

#[test]
fn the_c_page() {
    check_page("c", c());
}

#[test]
fn the_cpp_page() {
    check_page("cpp", cpp());
}

#[cfg(unix)]
#[test]
fn the_link_lines_work_as_written() {
    let checkout = scratch("checkout");
    let _ = fs::remove_dir_all(&checkout);
    fs::create_dir(&checkout).unwrap();
    for (name, real) in [
        ("include", root().join("include")),
        ("ffi", root().join("ffi")),
        ("target", TARGET.clone()),
    ] {
        std::os::unix::fs::symlink(real, checkout.join(name)).unwrap();
    }
    for page in ["docs/c.md", "docs/cpp.md"] {
        let script = block(page, "sh").replace("cargo build --release", "true");
        let output = run(Command::new("sh")
            .args(["-ec", &script])
            .current_dir(&checkout));
        assert!(output.ends_with("The heroes win.\n"), "{output}");
    }
}
