//! The README shows what the demo really prints.

#[test]
fn the_readme_shows_the_demo() {
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_turnwise"));
    let demo = String::from_utf8(command.arg("demo").output().unwrap().stdout).unwrap();
    let readme = include_str!(concat!("../", env!("CARGO_PKG_README")));
    assert!(readme.contains(&format!("```text\n{demo}```")), "{demo}");
}
