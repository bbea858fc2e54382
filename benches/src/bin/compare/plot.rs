//! The plot of cost against fighters.

use crate::figures::{Figures, Row};
use crate::peers::{BINARY_HEAP, GAMETOOLS};
use crate::races::{C_EVENTS, GAUGE_HEAP, STD_PRIORITY_QUEUE};
use plotters::coord::Shift;
use plotters::prelude::*;
use std::{error::Error, path::Path};
use turnwise_benches::SIZES;
use turnwise_benches::operations::{
    FALL, FILL, GAUGE_TURN, QUERY, REROLL_ROUND, SNAPSHOT, TURN, WAIT,
};

/// The Okabe-Ito palette, which colour-blind readers can tell apart.
const COLOURS: [RGBColor; 7] = [
    RGBColor(0, 114, 178),
    RGBColor(86, 180, 233),
    RGBColor(213, 94, 0),
    RGBColor(230, 159, 0),
    RGBColor(0, 158, 115),
    RGBColor(204, 121, 167),
    RGBColor(0, 0, 0),
];

const FONT: &str = "sans-serif";

pub fn draw(figures: &Figures, path: &Path) -> Result<(), Box<dyn Error>> {
    let canvas = SVGBackend::new(path, (1000, 540)).into_drawing_area();
    canvas.fill(&WHITE)?;
    let (left, right) = canvas.split_horizontally(500);
    let rows = |names: &[&'static str]| {
        let row = |&name| Some((name, figures.row(name)?));
        names.iter().filter_map(row).collect()
    };
    let turns = [
        TURN,
        C_EVENTS,
        BINARY_HEAP,
        GAMETOOLS,
        STD_PRIORITY_QUEUE,
        GAUGE_TURN,
        GAUGE_HEAP,
    ];
    panel(&left, "A turn", rows(&turns))?;
    let others = [WAIT, FALL, QUERY, SNAPSHOT, FILL, REROLL_ROUND];
    panel(&right, "Other operations", rows(&others))?;
    Ok(canvas.present()?)
}

fn panel(
    area: &DrawingArea<SVGBackend, Shift>,
    title: &str,
    rows: Vec<(&str, Row)>,
) -> Result<(), Box<dyn Error>> {
    let times = || rows.iter().flat_map(|row| row.1);
    let (low, high) = (times().fold(1.0, f64::min), times().fold(1.0, f64::max));
    let sizes = SIZES.map(|size| size as f64);
    let fighters = (6.0..5500.0).log_scale().with_key_points(sizes.into());
    let (area, legend) = area.split_vertically(450);
    let mut chart = ChartBuilder::on(&area)
        .caption(title, (FONT, 22))
        .margin(12)
        .x_label_area_size(45)
        .y_label_area_size(85)
        .build_cartesian_2d(fighters, (low * 0.7..high * 1.5).log_scale())?;
    chart
        .configure_mesh()
        .label_style((FONT, 16))
        .light_line_style(TRANSPARENT)
        .x_desc("fighters")
        .y_desc("nanoseconds")
        .x_label_formatter(&|x| format!("{x:.0}"))
        .y_label_formatter(&|y| format!("{y:.0}"))
        .draw()?;
    for (index, ((label, row), colour)) in (0..).zip(rows.iter().zip(COLOURS)) {
        let points = sizes.into_iter().zip(*row);
        let stroke = colour.filled().stroke_width(2);
        chart.draw_series(LineSeries::new(points, stroke).point_size(3))?;
        let (x, y) = (60 + index / 4 * 230, 8 + index % 4 * 20);
        legend.draw(&PathElement::new([(x, y), (x + 20, y)], stroke))?;
        legend.draw(&Text::new(*label, (x + 28, y - 6), (FONT, 16)))?;
    }
    Ok(())
}
