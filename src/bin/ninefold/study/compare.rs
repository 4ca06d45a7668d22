//! `--compare`: rules against orders, on the same puzzles.

use std::time::Duration;

use anyhow::Result;
use ninefold::Record;
use ninefold::textbook::{CellOrder, ValueOrder};

use super::Args;
use super::sample::Sample;
use super::setup::{Rules, Setup, Trial};
use super::summary::SECONDS_PER_TICK;
use crate::page::{Page, Style};
use crate::printer::Collector;
use crate::run::Task;
use crate::totals::{Status, Totals};
use crate::words::{self, plural};

/// The rows of the table unless others are given.
const LADDER: [&str; 6] =
    ["none", "naked-single", "singles", "singles,locked", "singles,locked,pairs", "singles,locked,pairs,triples"];

/// Weak settings stall on most hard puzzles, and there are many settings.
const TIMEOUT: Duration = Duration::from_millis(100);

pub struct Comparison {
    /// Row by row.
    setups: Vec<Setup>,
    columns: usize,
}

impl Comparison {
    pub fn new(args: &Args, seed: u64) -> Self {
        let ladder = || LADDER.iter().map(|list| list.parse().expect("the ladder names known rules")).collect();
        let rows: Vec<Rules> = if args.rules.is_empty() { ladder() } else { args.rules.clone() };
        let (usual_cell, usual_value) = (CellOrder::default(), ValueOrder::default());
        let orders: Vec<(CellOrder, ValueOrder)> = match (&args.cell_order[..], &args.value_order[..]) {
            // Each order by itself, with the other as usual.
            ([], []) => (CellOrder::ALL.iter().map(|&cell| (cell, usual_value)))
                .chain(ValueOrder::ALL[1..].iter().map(|&value| (usual_cell, value)))
                .collect(),
            (cells, []) => cells.iter().map(|&cell| (cell, usual_value)).collect(),
            ([], values) => values.iter().map(|&value| (usual_cell, value)).collect(),
            (cells, values) => cells.iter().flat_map(|&cell| values.iter().map(move |&value| (cell, value))).collect(),
        };
        let timeout = Some(args.run.timeout.unwrap_or(TIMEOUT));
        let row = |rules: Rules| {
            orders.iter().map(move |&(cell_order, value_order)| Setup {
                rules: rules.clone(),
                cell_order,
                value_order,
                timeout,
                seed,
            })
        };
        Self { setups: rows.into_iter().flat_map(row).collect(), columns: orders.len() }
    }

    pub fn table(&self) -> Table<'_> {
        Table { comparison: self, entries: vec![Entry::default(); self.setups.len()] }
    }
}

impl Task for Comparison {
    type Answer = ();
    type Finding = Vec<Trial>;

    fn answer(&self, records: &[&Record]) -> Vec<()> {
        vec![(); records.len()]
    }

    fn write(&self, record: &Record, (): (), page: &mut Page<Vec<Trial>>) -> Status {
        let run = |setup: &Setup| Trial::run(&setup.textbook(page.index), &record.puzzle, &mut ());
        let trials: Vec<Trial> = self.setups.iter().map(run).collect();
        // That weak settings give up is the point of the table. A puzzle counts as given up only if all did.
        let status = trials.iter().map(Trial::status).find(|&status| status != Status::GaveUp);
        page.part.findings.push(trials);
        status.unwrap_or(Status::GaveUp)
    }
}

#[derive(Clone, Default)]
struct Entry {
    times: Sample,
    guesses: Sample,
    gave_up: u64,
}

pub struct Table<'a> {
    comparison: &'a Comparison,
    entries: Vec<Entry>,
}

impl Collector<Vec<Trial>> for Table<'_> {
    fn take(&mut self, trials: Vec<Trial>, _: &mut Vec<u8>) {
        for (entry, trial) in self.entries.iter_mut().zip(trials) {
            entry.times.add(trial.time.as_nanos() as u64);
            entry.guesses.add(trial.effort.guesses);
            entry.gave_up += u64::from(trial.status() == Status::GaveUp);
        }
    }

    fn finish(self, style: Style, _: &Totals) -> Result<String> {
        let Comparison { setups, columns } = self.comparison;
        let puzzles = self.entries[0].times.count();
        if puzzles == 0 {
            return Ok(String::new());
        }
        if style == Style::Json {
            return Ok(setups
                .iter()
                .zip(&self.entries)
                .map(|(setup, entry)| format!("{}\n", entry.json(setup)))
                .collect());
        }

        let line = |label: &dyn ToString, cells: Vec<String>| [vec![label.to_string()], cells].concat();
        let first_row = || setups[..*columns].iter();
        let mut table = vec![
            line(&"cell order", first_row().map(|setup| setup.cell_order.to_string()).collect()),
            line(&"value order", first_row().map(|setup| setup.value_order.to_string()).collect()),
        ];
        for (setups, entries) in setups.chunks(*columns).zip(self.entries.chunks(*columns)) {
            let figures = |figure: fn(&Entry) -> String| entries.iter().map(figure).collect();
            table.push(Vec::new());
            table.push(line(&setups[0].rules, figures(|entry| words::rounded(entry.guesses.statistics(1.0).mean))));
            table.push(line(&"", figures(|entry| words::seconds(entry.times.statistics(SECONDS_PER_TICK).mean))));
            if entries.iter().any(|entry| entry.gave_up > 0) {
                table.push(line(
                    &"",
                    figures(
                        |entry| if entry.gave_up == 0 { String::new() } else { format!("{} gave up", entry.gave_up) },
                    ),
                ));
            }
        }
        let (limit, seed) = (words::seconds(setups[0].timeout.unwrap_or(TIMEOUT).as_secs_f64()), setups[0].seed);
        let puzzles = plural(puzzles, "puzzle");
        Ok(format!(
            "Mean guesses and time over {puzzles}, allowing each {limit} (seed {seed}).\n\n{}",
            words::table(&table)
        ))
    }
}

impl Entry {
    fn json(&self, setup: &Setup) -> serde_json::Value {
        serde_json::json!({
            "rules": setup.rules.to_string(),
            "cell_order": setup.cell_order.to_string(),
            "value_order": setup.value_order.to_string(),
            "puzzles": self.times.count(),
            "gave_up": self.gave_up,
            "guesses": self.guesses.statistics(1.0),
            "seconds": self.times.statistics(SECONDS_PER_TICK),
        })
    }
}
