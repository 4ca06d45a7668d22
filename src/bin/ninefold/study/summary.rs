//! One report on a whole set: statistics, slow puzzles, growth, a histogram and a plot.

use std::fmt::Write;
use std::time::{Duration, Instant};

use anyhow::Result;
use indicatif::HumanCount;
use ninefold::{Random, Record, Solver, Status};
use serde::Serialize;

use super::args::Experiment;
use super::plot;
use super::sample::{SECONDS_PER_TICK, Sample, Statistics};
use super::setting::Setting;
use crate::output::Output;
use crate::printer::Collector;
use crate::run::{Manner, Task};
use crate::section::{Section, Style};
use crate::totals::Totals;
use crate::words::{self, plural};

/// Solves and measures. The slow puzzles are written at once, and the rest is left to the [`Summary`].
pub struct Measure<'a> {
    pub setting: &'a Setting,
    pub experiment: &'a Experiment,
}

pub struct Measurement {
    time: Duration,
    guesses: u64,
    depth: usize,
    main_engine: Option<Duration>,
}

impl Task<Measurement> for Measure<'_> {
    fn manner(&self) -> Manner {
        Manner::USUAL
    }

    fn write(&self, records: &[Record], out: &mut Section<Measurement>) {
        out.each(records, |record, out| self.measure(record, out));
    }
}

impl Measure<'_> {
    fn measure(&self, record: &Record, out: &mut Section<Measurement>) -> Status {
        let mut trial = self.setting.run(record, out.index, None);
        trial.time = confirmed(trial.time, || self.setting.run(record, out.index, None).time);
        let (time, status, effort) = (trial.time, trial.reply.status, &trial.reply.answer.effort);
        if self.experiment.slower_than.is_some_and(|threshold| time > threshold) {
            let (puzzle, time) = (record.symbols.line(record.puzzle.clues()), words::seconds(time.as_secs_f64()));
            match out.style {
                Style::Json => out.json(record, &trial),
                _ => out.line(format_args!(
                    "{puzzle}  {time}, {} guesses, {}",
                    HumanCount(effort.guesses),
                    words::verdict(status)
                )),
            }
        }
        let main_engine = self.experiment.plot.is_some().then(|| {
            let solver = Solver::new().first(true).budget(self.setting.budget());
            let run = || {
                let started = Instant::now();
                solver.solve(record);
                started.elapsed()
            };
            confirmed(run(), run)
        });
        out.part.findings.push(Measurement { time, guesses: effort.guesses, depth: effort.depth, main_engine });
        status
    }
}

/// A time of a few milliseconds may be the scheduler's doing and would look like a tail, so it is taken again.
fn confirmed(time: Duration, again: impl Fn() -> Duration) -> Duration {
    if (Duration::from_micros(500)..Duration::from_millis(30)).contains(&time) { time.min(again()) } else { time }
}

pub struct Summary<'a> {
    setting: &'a Setting,
    experiment: &'a Experiment,
    uses_chance: bool,
    times: Sample,
    guesses: Sample,
    depths: Sample,
    main_engine: Sample,
    /// The times of the first 10, 100, 1,000 and so on.
    milestones: Vec<(u64, Statistics)>,
}

/// A row of the essay's closing table.
#[derive(Serialize)]
struct Growth {
    puzzles: u64,
    seconds: Statistics,
    normal: Statistics,
}

impl<'a> Summary<'a> {
    pub fn new(setting: &'a Setting, experiment: &'a Experiment, uses_chance: bool) -> Self {
        let [times, guesses, depths, main_engine] = std::array::from_fn(|_| Sample::default());
        Self { setting, experiment, uses_chance, times, guesses, depths, main_engine, milestones: Vec::new() }
    }

    /// Each milestone beside as many draws from a normal distribution with the mean and deviation of the whole set.
    fn growth(&self) -> Vec<Growth> {
        // A sample holds whole numbers, so a draw is kept in thousandths of a deviation, from ten below the mean.
        const STEPS: f64 = 1000.0;
        const FLOOR: f64 = 10.0;
        let all = self.times.statistics(SECONDS_PER_TICK);
        let mut milestones = self.milestones.clone();
        milestones.push((self.times.count(), all));
        milestones.dedup_by_key(|(puzzles, _)| *puzzles);

        let (mut random, mut draws) = (Random::new(self.setting.request.seed), Sample::default());
        let row = |(puzzles, seconds)| {
            while draws.count() < puzzles {
                draws.add(((standard_normal(&mut random) + FLOOR) * STEPS).round() as u64);
            }
            let normal = draws.statistics(all.deviation / STEPS).shifted(all.mean - FLOOR * all.deviation);
            Growth { puzzles, seconds, normal }
        };
        milestones.into_iter().map(row).collect()
    }

    /// How many times fall in each half of a power of ten, by its lower end in seconds.
    fn histogram(&self) -> Vec<(f64, u64)> {
        let half_decade = |ticks: u64| (2.0 * (ticks.max(1) as f64).log10()) as usize;
        let mut counts = vec![0; half_decade(u64::MAX) + 1];
        self.times.values().for_each(|(ticks, count)| counts[half_decade(ticks)] += count);
        let last = counts.iter().rposition(|&count| count > 0).unwrap_or(0);
        let bars = counts.into_iter().take(last + 1).enumerate().skip_while(|&(_, count)| count == 0);
        bars.map(|(index, count)| (10_f64.powf(index as f64 / 2.0) * SECONDS_PER_TICK, count)).collect()
    }

    fn json(&self, totals: &Totals) -> String {
        let seconds = self.times.statistics(SECONDS_PER_TICK);
        let mut report = serde_json::json!({
            "puzzles": self.times.count(),
            "solved": totals[Status::Solved],
            "no_solution": totals[Status::None],
            "gave_up": totals[Status::GaveUp],
            "rate": 1.0 / seconds.mean,
            "seconds": seconds,
            "guesses": self.guesses.statistics(1.0),
            "depth": self.depths.statistics(1.0),
            "seed": self.setting.request.seed,
        });
        if self.experiment.growth {
            report["growth"] = serde_json::json!(self.growth());
        }
        if self.experiment.repeat.is_some() {
            let bar = |(from, count)| serde_json::json!({ "from_seconds": from, "count": count });
            report["histogram"] = self.histogram().into_iter().map(bar).collect();
        }
        format!("{report}\n")
    }

    fn text(&self, totals: &Totals) -> Result<String> {
        let (times, mut text) = (self.times.statistics(SECONDS_PER_TICK), String::new());
        let seed = if self.uses_chance { format!(", seed {}", self.setting.request.seed) } else { String::new() };
        writeln!(text, "With {}{seed}:", self.setting)?;
        let runs = plural(self.times.count(), if self.experiment.repeat.is_some() { "run" } else { "puzzle" });
        write!(
            text,
            "solved {} of {runs}, {} a second on each thread",
            HumanCount(totals[Status::Solved]),
            words::rounded(1.0 / times.mean)
        )?;
        if totals[Status::None] > 0 {
            write!(text, "; {} with no solution", HumanCount(totals[Status::None]))?;
        }
        if let Some(timeout) = self.setting.timeout.filter(|_| totals[Status::GaveUp] > 0) {
            let (count, limit) = (HumanCount(totals[Status::GaveUp]), words::seconds(timeout.as_secs_f64()));
            write!(text, "; gave up on {count} at {limit}, counted as far as that")?;
        }
        let headings = |first: &str| std::iter::once(first).chain(Statistics::HEADINGS).map(str::to_owned).collect();
        let table = [
            headings(""),
            times.row("time", words::seconds),
            self.guesses.statistics(1.0).row("guesses", words::rounded),
            self.depths.statistics(1.0).row("depth", words::rounded),
        ];
        write!(text, ".\n\n{}", words::table(&table))?;

        if self.experiment.growth {
            let growth = self.growth();
            let mut table = vec![Vec::new(), headings("first puzzles")];
            table.extend(growth.iter().map(|row| row.seconds.row(HumanCount(row.puzzles), words::seconds)));
            table.extend([Vec::new(), headings("normal draws")]);
            table.extend(growth.iter().map(|row| row.normal.row(HumanCount(row.puzzles), words::seconds)));
            text += &words::table(&table);
        }
        if self.experiment.repeat.is_some() {
            let histogram = self.histogram();
            let tallest = histogram.iter().map(|&(_, count)| count).max().unwrap_or(1);
            text.push('\n');
            for (from, count) in histogram {
                let (range, bar) = (format!("from {}", words::seconds(from)), words::bar(count, tallest));
                writeln!(text, "{}", format!("{range:12} {:>7} {bar}", HumanCount(count).to_string()).trim_end())?;
            }
        }
        Ok(text)
    }
}

/// A draw from the normal distribution with mean 0 and deviation 1, by the Box-Muller method.
fn standard_normal(random: &mut Random) -> f64 {
    const FINENESS: usize = 1 << 31;
    let mut uniform = || (random.below(FINENESS) + 1) as f64 / FINENESS as f64;
    (-2.0 * uniform().ln()).sqrt() * (std::f64::consts::TAU * uniform()).cos()
}

impl Collector<Measurement> for Summary<'_> {
    fn take(&mut self, measured: Measurement, _: &mut Vec<u8>) {
        self.times.add(measured.time.as_nanos() as u64);
        self.guesses.add(measured.guesses);
        self.depths.add(measured.depth as u64);
        if let Some(time) = measured.main_engine {
            self.main_engine.add(time.as_nanos() as u64);
        }
        if self.times.count() == 10 * self.milestones.last().map_or(1, |&(puzzles, _)| puzzles) {
            self.milestones.push((self.times.count(), self.times.statistics(SECONDS_PER_TICK)));
        }
    }

    fn finish(&self, style: Style, totals: &Totals) -> Result<String> {
        if self.times.count() == 0 {
            return Ok(String::new());
        }
        if let Some(path) = &self.experiment.plot {
            let curves = [("textbook solver", &self.times), ("main engine", &self.main_engine)];
            let mut file = Output::open(Some(path), &["svg"])?;
            file.write(plot::tail(&curves, &self.setting.to_string(), totals[Status::GaveUp])?.as_bytes())?;
            file.keep()?;
        }
        if style == Style::Json { Ok(self.json(totals)) } else { self.text(totals) }
    }
}
