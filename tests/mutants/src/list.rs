//! The mutants that `cargo-mutants` would make.

use anyhow::{Result, ensure};
use proc_macro2::LineColumn;
use serde::Deserialize;
use std::path::Path;
use std::process::{Command, Stdio};

#[derive(Clone, Debug, Deserialize)]
pub struct Mutant {
    /// From 1.
    #[serde(skip)]
    pub number: u32,
    pub name: String,
    pub file: String,
    pub span: Span,
    pub replacement: String,
}

#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Span {
    pub start: Position,
    pub end: Position,
}

/// Both count from 1, and the column counts characters.
#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Position {
    pub line: usize,
    pub column: usize,
}

impl From<Position> for LineColumn {
    fn from(Position { line, column }: Position) -> Self {
        let column = column - 1;
        Self { line, column }
    }
}

pub fn mutants(tree: &Path) -> Result<Vec<Mutant>> {
    let listing = Command::new("cargo")
        .args(["mutants", "--package", "turnwise-core", "--list", "--json"])
        .current_dir(tree)
        .stderr(Stdio::inherit())
        .output()?;
    ensure!(listing.status.success(), "cargo-mutants listed nothing");
    let mutants: Vec<Mutant> = serde_json::from_slice(&listing.stdout)?;
    let numbered = (1..).zip(mutants);
    Ok(numbered
        .map(|(number, it)| Mutant { number, ..it })
        .collect())
}
