//! Jobs: what they are, how they fill threads, and how they are dealt into shards.

use super::figure::{Figure, Panel, number};
use crate::draw::{Board, PHONE, Svg};
use crate::edition::Edition;
use anyhow::Result;
use queens::bitmask::Masks;
use queens::parallel::{self, Job};

pub const FIGURES: &[Figure] = &[("jobs", jobs), ("shards", shards), ("threads", threads)];

const ACROSS: usize = 6;
const PITCH: f64 = PHONE / ACROSS as f64;

/// `jobs N`: every opening, with its share of the solutions.
fn jobs(edition: &Edition, arguments: &[&str]) -> Result<Vec<Panel>> {
    let jobs = parallel::jobs(number(arguments, 0)?);
    Ok(vec![grid(
        edition,
        &jobs.iter().zip(1..).collect::<Vec<_>>(),
    )])
}

/// `shards N K`: the same jobs, dealt out.
fn shards(edition: &Edition, arguments: &[&str]) -> Result<Vec<Panel>> {
    let (jobs, parts) = (parallel::jobs(number(arguments, 0)?), number(arguments, 1)?);
    let panel = |part| {
        let hand = parallel::shard(jobs.iter().zip(1..).collect(), part, parts);
        let total: u64 = hand.iter().map(|(job, _)| job.count()).sum();
        grid(edition, &hand).label(say!(
            edition,
            "parallel-figure.shard",
            part = part,
            parts = parts,
            total = total
        ))
    };
    Ok((1..=parts).map(panel).collect())
}

fn grid(edition: &Edition, jobs: &[(&Job, usize)]) -> Panel {
    const DOWN: f64 = PITCH + 32.0;
    let mut svg = Svg::new(PHONE, jobs.len().div_ceil(ACROSS) as f64 * DOWN - 4.0);
    let mut description = String::new();
    for (at, &(job, number)) in jobs.iter().enumerate() {
        let (x, y) = ((at % ACROSS) as f64 * PITCH, (at / ACROSS) as f64 * DOWN);
        let (count, side) = (job.count(), PITCH - 6.0);
        let (tone, class) = if count > 0 {
            ("safe", "bold safe")
        } else {
            ("", "small")
        };
        // At this size a dot is clearer than a crown.
        let cell = side / job.n as f64;
        let board = Board::new(job.n, cell);
        let mut drawing = board.draw();
        for (row, &col) in job.opening.iter().enumerate() {
            drawing.circle(
                &format!("solid {tone}"),
                board.centre((row, col)),
                0.42 * cell,
            );
        }
        svg.text(
            "small faint",
            (x + PITCH / 2.0, y + 7.0),
            format!("#{number}"),
        );
        svg.place((x + 3.0, y + 15.0), &drawing);
        svg.text(class, (x + PITCH / 2.0, y + side + 25.0), count);
        let opening = format!("{:?}", job.opening);
        description += &say!(
            edition,
            "parallel-figure.job",
            number = number,
            opening = opening,
            count = count
        );
    }
    Panel::new(svg, description).zoom(1.5)
}

/// `threads N T`: who is busy when, with a job for each first queen, and with the real jobs.
fn threads(edition: &Edition, arguments: &[&str]) -> Result<Vec<Panel>> {
    let (n, threads) = (number(arguments, 0)?, number(arguments, 1)?);
    let coarse: Vec<u64> = (0..n.div_ceil(2))
        .map(|col| calls(Masks::of(n, &[col])))
        .collect();
    let fine: Vec<u64> = parallel::jobs(n)
        .iter()
        .map(|job| calls(Masks::of(n, &job.opening)))
        .collect();
    let schedules = [coarse, fine].map(|jobs| schedule(&jobs, threads));
    let end = |lanes: &[Vec<u64>]| lanes.iter().map(|lane| lane.iter().sum()).fold(1, u64::max);
    let (left, pitch) = (58.0, 24.0);
    let unit = (PHONE - left - 2.0) / end(&schedules[0]) as f64;

    let panel = |lanes: &Vec<Vec<u64>>| {
        let mut svg = Svg::new(PHONE, threads as f64 * pitch + 4.0);
        for (thread, lane) in lanes.iter().enumerate() {
            let (mut x, y) = (left, thread as f64 * pitch + 5.0);
            svg.text(
                "small end",
                (left - 6.0, y + 9.0),
                say!(edition, "parallel-figure.thread", number = thread + 1),
            );
            for &calls in lane {
                svg.rect(
                    "solid try",
                    (x, y),
                    ((calls as f64 * unit - 0.8).max(0.3), 18.0),
                );
                x += calls as f64 * unit;
            }
        }
        let finish = left + end(lanes) as f64 * unit;
        svg.line("thin dashed", &[(finish, 0.0), (finish, svg.height)]);
        let all: u64 = lanes.iter().flatten().sum();
        let gain = format!("{:.1}", all as f64 / end(lanes) as f64);
        let jobs = lanes.iter().flatten().count();
        let label = say!(edition, "parallel-figure.gain", jobs = jobs, gain = gain);
        Panel::new(svg, label.clone()).label(label)
    };
    Ok(schedules.iter().map(panel).collect())
}

/// Each job in turn goes to the thread that is free first.
fn schedule(jobs: &[u64], threads: usize) -> Vec<Vec<u64>> {
    let mut lanes = vec![Vec::new(); threads];
    for &job in jobs {
        if let Some(lane) = lanes.iter_mut().min_by_key(|lane| lane.iter().sum::<u64>()) {
            lane.push(job);
        }
    }
    lanes
}

/// The size of a subtree, which stands in for its time.
fn calls(masks: Masks) -> u64 {
    let queens = (0..masks.all.count_ones()).map(|col| 1 << col);
    let below = queens.filter(|queen| masks.free() & queen != 0);
    1 + below
        .map(|queen| calls(masks.with_queen(queen)))
        .sum::<u64>()
}
