//! The tables, as Markdown that also reads well in a terminal.

use crate::figures::Figures;
use crate::races::{GAUGE, JS_GAUGE, PLAIN, ROT_SPEED};
use crate::targets::Target;
use std::{fs, io, path::Path};
use turnwise_benches::SIZES;

const BEGIN: &str = "<!-- begin: written by benches/compare --write -->\n";
const END: &str = "<!-- end: written by benches/compare --write -->\n";

pub fn render(
    figures: &Figures,
    (jobs, job_sizes): (&Figures, [usize; 2]),
    targets: &[Target],
    machine: &str,
) -> String {
    let mut text = format!(
        "Measured by `benches/compare` on {machine}. Each time is the 5th percentile of {} samples, or of {} or more for a whole job.\n",
        figures.samples, jobs.samples
    );
    if figures.row(ROT_SPEED).is_none() {
        text += "\nrot.js was NOT run: it needs Node, and `npm ci` in `benches/`.\n";
    }
    if figures.row(JS_GAUGE).is_none() {
        text += "\nThe JavaScript binding was NOT run: it needs Node, and `ffi/web/build`.\n";
    }
    let is_raced = |name: &&str| PLAIN.contains(name) || GAUGE.contains(name);
    let others: Vec<_> = figures.names().filter(|name| !is_raced(name)).collect();
    let (by_size, single): (Vec<_>, _) = targets.iter().partition(|it| it.found.len() > 1);
    let sections = [
        ("A plain turn, in nanoseconds", time_table(figures, &PLAIN)),
        ("A gauge turn, in nanoseconds", time_table(figures, &GAUGE)),
        (
            "Other operations, in nanoseconds",
            time_table(figures, &others),
        ),
        ("Whole jobs, in milliseconds", job_table(jobs, job_sizes)),
        ("Targets at each size", ratio_table(&by_size)),
        ("Other targets", target_table(&single)),
    ];
    for (heading, table) in sections {
        text += &format!("\n### {heading}\n\n{table}");
    }
    text
}

/// Replaces the generated part of a page.
pub fn rewrite(page: &Path, report: &str) -> io::Result<()> {
    let old = fs::read_to_string(page)?;
    let parts = old.split_once(BEGIN).zip(old.split_once(END));
    let missing = || io::Error::other(format!("{} lacks its markers", page.display()));
    let ((before, _), (_, after)) = parts.ok_or_else(missing)?;
    fs::write(page, format!("{before}{BEGIN}\n{report}\n{END}{after}"))
}

fn time_table(figures: &Figures, names: &[&str]) -> String {
    let row = |name: &&str| Some(line(name, figures.row(name)?.map(rounded)));
    table(size_heading(&SIZES), names.iter().filter_map(row))
}

fn job_table(jobs: &Figures, sizes: [usize; 2]) -> String {
    let row = |name| {
        line(
            name,
            sizes.map(|size| format!("{:.3}", jobs.at(name, size) / 1e6)),
        )
    };
    table(size_heading(&sizes), jobs.names().map(row))
}

fn ratio_table(targets: &[&Target]) -> String {
    let cell = |(&found, &at_most): (&f64, &f64)| match found <= at_most {
        _ if at_most.is_infinite() => format!("{found:.2}"),
        true => format!("{found:.2} of {at_most}"),
        false => format!("**{found:.2}** of {at_most}"),
    };
    let row = |it: &&Target| line(&it.measure, it.found.iter().zip(&it.at_most).map(cell));
    let table = table(size_heading(&SIZES), targets.iter().map(row));
    format!(
        "Each is a ratio of two times, and the most that it may be. A miss is in bold.\n\n{table}"
    )
}

fn target_table(targets: &[&Target]) -> String {
    let rows = targets.iter().map(|target| {
        let verdict = if target.is_met() { "met" } else { "**missed**" };
        let (found, at_most) = (rounded(target.found[0]), target.at_most[0].to_string());
        line(&target.measure, [found, at_most, verdict.into()])
    });
    let heading = ["Found", "At most", "Verdict"].map(String::from);
    table(line("Measure", heading), rows)
}

/// To about three digits.
fn rounded(figure: f64) -> String {
    let digits = usize::from(figure < 100.0) + usize::from(figure < 2.0);
    format!("{figure:.*}", if figure == 0.0 { 0 } else { digits })
}

fn size_heading(sizes: &[usize]) -> Vec<String> {
    line("Fighters", sizes.iter().map(usize::to_string))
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
