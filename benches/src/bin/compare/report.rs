//! The tables, as Markdown that also reads well in a terminal.

use crate::external::{C_ABI, ROT_JS};
use crate::figures::{Figures, Row};
use crate::peers::FLOOR;
use crate::targets::{PEERS, Target};
use std::{fs, io, path::Path};
use turnwise_benches::SIZES;
use turnwise_benches::operations::TURN;

const BEGIN: &str = "<!-- begin: written by benches/compare --write -->\n";
const END: &str = "<!-- end: written by benches/compare --write -->\n";

/// Everyone whose turn is compared, with its label.
pub fn contenders(figures: &Figures) -> impl Iterator<Item = (&'static str, Row)> {
    let ours = [("Turnwise", TURN), ("Turnwise from C", C_ABI)];
    let others = PEERS.into_iter().chain([FLOOR]).map(|name| (name, name));
    let all = ours.into_iter().chain(others);
    all.filter_map(|(label, name)| Some((label, figures.row(name)?)))
}

pub fn render(figures: &Figures, targets: &[Target], machine: &str) -> String {
    let mut text = format!(
        "Measured by `benches/compare` on {machine}. Each time is the 5th percentile of {} samples.\n",
        figures.samples
    );
    if figures.row(ROT_JS).is_none() {
        text += "\nrot-js was NOT run: it needs Node, and `npm ci` in `benches/`.\n";
    }
    text +=
        "\n### A turn\n\nIn nanoseconds. In brackets is Turnwise's time divided by that one.\n\n";
    text += &turn_table(figures);
    text += "\n### Every operation\n\nIn nanoseconds.\n\n";
    text += &operation_table(figures);
    text += "\n### Targets\n\n";
    text + &target_table(targets)
}

/// Replaces the generated part of a page.
pub fn rewrite(page: &Path, report: &str) -> io::Result<()> {
    let old = fs::read_to_string(page)?;
    let parts = old.split_once(BEGIN).zip(old.split_once(END));
    let missing = || io::Error::other(format!("{} lacks its markers", page.display()));
    let ((before, _), (_, after)) = parts.ok_or_else(missing)?;
    fs::write(page, format!("{before}{BEGIN}\n{report}\n{END}{after}"))
}

fn turn_table(figures: &Figures) -> String {
    let rows = contenders(figures).map(|(label, row)| {
        let cells = SIZES.iter().zip(row).map(|(&size, time)| {
            let ratio = figures.at(TURN, size) / time;
            match PEERS.contains(&label) || label == FLOOR {
                true => format!("{} ({ratio:.3})", nanoseconds(time)),
                false => nanoseconds(time),
            }
        });
        line(label, cells)
    });
    table(size_heading(), rows)
}

fn operation_table(figures: &Figures) -> String {
    let is_ours = |name| !PEERS.contains(&name) && ![FLOOR, C_ABI, TURN].contains(&name);
    let ours = figures.rows.iter().filter(|row| is_ours(row.0));
    let rows = ours.map(|(name, row)| line(name, row.map(nanoseconds)));
    table(size_heading(), rows)
}

fn target_table(targets: &[Target]) -> String {
    let rows = targets.iter().map(|target| {
        let digits = if target.is_timed { 2 } else { 0 };
        let verdict = if target.is_met() { "met" } else { "**missed**" };
        let found = format!("{:.digits$}", target.found);
        let cells = [found, target.at_most.to_string(), verdict.into()];
        line(&target.measure, cells)
    });
    let heading = ["Found", "At most", "Verdict"].map(String::from);
    table(line("Measure", heading), rows)
}

fn nanoseconds(time: f64) -> String {
    let digits = usize::from(time < 100.0);
    format!("{time:.digits$}")
}

fn size_heading() -> Vec<String> {
    line("Fighters", SIZES.map(|size| size.to_string()))
}

fn line(label: &str, cells: impl IntoIterator<Item = String>) -> Vec<String> {
    [label.into()].into_iter().chain(cells).collect()
}

/// The first column is aligned left, and the others right.
fn table(heading: Vec<String>, rows: impl Iterator<Item = Vec<String>>) -> String {
    let mut lines: Vec<_> = [heading].into_iter().chain(rows).collect();
    let width = |column: usize| lines.iter().map(|line| line[column].len()).max();
    let widths: Vec<_> = (0..lines[0].len()).filter_map(width).collect();
    let rules = widths[1..].iter().map(|width| "-".repeat(width - 1) + ":");
    lines.insert(1, line(&"-".repeat(widths[0]), rules));
    let mut text = String::new();
    for line in lines {
        text += &format!("| {:1$} |", line[0], widths[0]);
        for (cell, width) in line.iter().zip(&widths).skip(1) {
            text += &format!(" {cell:>width$} |");
        }
        text.push('\n');
    }
    text
}
