//! The class reference that the library gives to the editor, which is all of the add-on that can be
//! reached without an engine.

use turnwise_godot_plain::{constants, input};

fn class_docs() -> String {
    let classes = godot::docs::__gather_xml_docs();
    classes
        .map(|xml| xml[xml.find("<class ").unwrap()..].to_owned())
        .collect()
}

/// CI names a file, and `checks/project.py` checks the demo against what is written there.
#[test]
fn every_constant_is_registered() {
    let docs = class_docs();
    for (name, value) in constants::ALL {
        assert!(
            docs.contains(&format!(r#"<constant name="{name}" value="{value}">"#)),
            "{name}"
        );
    }
    if let Some(path) = std::env::var_os("TURNWISE_CLASS_DOCS") {
        std::fs::write(path, format!("<classes>{docs}</classes>")).unwrap();
    }
}

#[test]
fn every_option_is_described() {
    let docs = class_docs();
    let methods = [
        ("join", input::JOIN_OPTIONS),
        ("assign", input::ASSIGN_OPTIONS),
        ("add_effect", input::EFFECT_OPTIONS),
    ];
    for (method, options) in methods {
        let (_, rest) = docs
            .split_once(&format!(r#"<method name="{method}">"#))
            .unwrap();
        let (description, _) = rest.split_once("</method>").unwrap();
        for option in options {
            assert!(
                description.contains(&format!("[code]{option}[/code]")),
                "{method}: {option}"
            );
        }
    }
}
