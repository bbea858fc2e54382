//! Puts all the mutants of a file into it at once.
//!
//! A mutant's *site* is the smallest expression or block around it. Each site becomes a `match` on
//! which mutant is awake, with an arm for the original and one for each mutant.

use crate::list::Mutant;
use anyhow::Result;
use proc_macro2::LineColumn;
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::Range;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};

#[derive(Default)]
pub struct Woven {
    pub text: String,
    /// The bytes of each mutant's arm, and of each site, with the mutants that they are there for.
    pub regions: Vec<(Range<usize>, Vec<u32>)>,
}

struct Site<'a> {
    bytes: Range<usize>,
    /// Parentheses would not do for a function's body, or a statement with no semicolon.
    is_braced: bool,
    mutants: Vec<(&'a Mutant, Range<usize>)>,
}

/// Every expression and block of a file, and whether it ends in a brace.
#[derive(Default)]
struct Nodes(Vec<(Range<usize>, bool)>);

impl Visit<'_> for Nodes {
    fn visit_block(&mut self, block: &syn::Block) {
        self.0.push((block.span().byte_range(), true));
        visit::visit_block(self, block);
    }

    fn visit_expr(&mut self, expr: &syn::Expr) {
        use syn::Expr::{Block, ForLoop, If, Loop, Match, While};
        let is_braced = matches!(
            expr,
            Block(_) | ForLoop(_) | If(_) | Loop(_) | Match(_) | While(_)
        );
        self.0.push((expr.span().byte_range(), is_braced));
        visit::visit_expr(self, expr);
    }
}

fn offset(source: &str, at: LineColumn) -> usize {
    let lines = source.split_inclusive('\n').take(at.line - 1);
    let line_start: usize = lines.map(str::len).sum();
    let before = source[line_start..].chars().take(at.column);
    line_start + before.map(char::len_utf8).sum::<usize>()
}

/// The sites, each ahead of those within it.
fn sites<'a>(source: &str, mutants: &[&'a Mutant]) -> Result<Vec<Site<'a>>> {
    let mut nodes = Nodes::default();
    nodes.visit_file(&syn::parse_file(source)?);
    let mut sites = BTreeMap::new();
    for &mutant in mutants {
        let [start, end] = [mutant.span.start, mutant.span.end].map(|it| offset(source, it.into()));
        let around = nodes.0.iter();
        let around = around.filter(|(it, _)| it.start <= start && end <= it.end);
        let Some((bytes, is_braced)) = around.min_by_key(|(it, _)| it.len()).cloned() else {
            anyhow::bail!("no expression holds {}", mutant.name);
        };
        let site = sites.entry((bytes.start, Reverse(bytes.end)));
        let site = site.or_insert(Site {
            bytes,
            is_braced,
            mutants: Vec::new(),
        });
        site.mutants.push((mutant, start..end));
    }
    Ok(sites.into_values().collect())
}

pub fn weave(source: &str, mutants: &[&Mutant]) -> Result<Woven> {
    let mut woven = Woven::default();
    woven.copy(source, 0..source.len(), &sites(source, mutants)?);
    Ok(woven)
}

impl Woven {
    /// Copies these bytes, in which these sites lie.
    fn copy(&mut self, source: &str, mut bytes: Range<usize>, mut sites: &[Site]) {
        while let [site, rest @ ..] = sites {
            let within = rest.partition_point(|it| it.bytes.start < site.bytes.end);
            self.text += &source[bytes.start..site.bytes.start];
            self.switch(source, site, &rest[..within]);
            (bytes.start, sites) = (site.bytes.end, &rest[within..]);
        }
        self.text += &source[bytes];
    }

    /// The original comes first, so that the compiler blames a mutant whose type differs.
    fn switch(&mut self, source: &str, site: &Site, within: &[Site]) {
        let numbers = Vec::from_iter(site.mutants.iter().map(|(it, _)| it.number));
        let [open, close] = if site.is_braced {
            ["{", "}"]
        } else {
            ["(", ")"]
        };
        let start = self.text.len();
        self.text += &format!("{open}match crate::awake_among(&{numbers:?}) {{ 0 => ");
        self.copy(source, site.bytes.clone(), within);
        for (mutant, replaced) in &site.mutants {
            self.text += &format!(", {} => ", mutant.number);
            let arm = self.text.len();
            self.text += &source[site.bytes.start..replaced.start];
            self.text += &mutant.replacement;
            self.text += &source[replaced.end..site.bytes.end];
            self.regions
                .push((arm..self.text.len(), vec![mutant.number]));
        }
        self.text += &format!(", _ => unreachable!() }}{close}");
        self.regions.push((start..self.text.len(), numbers));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::list::{Position, Span};

    fn mutant(number: u32, column: usize, replacement: &str) -> Mutant {
        let [start, end] = [column, column + 1].map(|column| Position { line: 2, column });
        Mutant {
            number,
            name: String::new(),
            file: String::new(),
            span: Span { start, end },
            replacement: replacement.into(),
        }
    }

    #[test]
    fn a_mutants_arm_has_its_one_change_and_the_original_has_the_sites_within() {
        let source = "fn f() -> u8 {\né + b * c }";
        let mutants = [mutant(1, 3, "-"), mutant(2, 7, "/"), mutant(3, 3, "*")];
        let woven = weave(source, &mutants.each_ref()).unwrap();
        let expected = "fn f() -> u8 {\n(match crate::awake_among(&[1, 3]) { 0 => é + \
            (match crate::awake_among(&[2]) { 0 => b * c, 2 => b / c, _ => unreachable!() }), \
            1 => é - b * c, 3 => é * b * c, _ => unreachable!() }) }";
        assert_eq!(woven.text, expected);
        let (arm, _) = woven.regions.iter().find(|it| it.1 == [3]).unwrap();
        assert_eq!(&woven.text[arm.clone()], "é * b * c");
    }
}
