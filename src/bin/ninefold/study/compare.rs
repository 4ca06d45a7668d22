//! `--compare`: rules against orders, on the same puzzles.

use std::time::Duration;

use anyhow::Result;
use ninefold::jobs::{Rules, StudyRequest};
use ninefold::textbook::{CellOrder, ValueOrder};
use ninefold::{Record, Status};

use super::args::Args;
use super::sample::{SECONDS_PER_TICK, Sample};
use super::setting::{Setting, Trial};
use crate::printer::Collector;
use crate::run::{Manner, Task};
use crate::section::{Section, Style};
use crate::totals::Totals;
use crate::words::{self, plural};

/// The rows of the table unless others are given.
const LADDER: [&str; 6] =
    ["none", "naked-single", "singles", "singles,locked", "singles,locked,pairs", "singles,locked,pairs,triples"];

/// Weak settings stall on most hard puzzles, and there are many settings.
const TIMEOUT: Duration = Duration::from_millis(100);

pub struct Comparison {
    /// Row by row.
    settings: Vec<Setting>,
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
        let row = |rules: Rules| orders.iter().map(move |&orders| Setting::new(rules.clone(), orders, seed, timeout));
        Self { settings: rows.into_iter().flat_map(row).collect(), columns: orders.len() }
    }

    pub fn table(&self) -> Table<'_> {
        Table { comparison: self, entries: vec![Entry::default(); self.settings.len()] }
    }
}

impl Task<Vec<Trial>> for Comparison {
    fn manner(&self) -> Manner {
        Manner::USUAL
    }

    fn write(&self, records: &[Record], out: &mut Section<Vec<Trial>>) {
        out.each(records, |record, out| {
            let trials: Vec<Trial> = self.settings.iter().map(|setting| setting.run(record, out.index, None)).collect();
            // That weak settings give up is the point of the table. A puzzle counts as given up only if all did.
            let status = trials.iter().map(|trial| trial.reply.status).find(|&status| status != Status::GaveUp);
            out.part.findings.push(trials);
            status.unwrap_or(Status::GaveUp)
        });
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
            entry.guesses.add(trial.reply.answer.effort.guesses);
            entry.gave_up += u64::from(trial.reply.status == Status::GaveUp);
        }
    }

    fn finish(&self, style: Style, _: &Totals) -> Result<String> {
        let Comparison { settings, columns } = self.comparison;
        let puzzles = self.entries[0].times.count();
        if puzzles == 0 {
            return Ok(String::new());
        }
        if style == Style::Json {
            return Ok(settings
                .iter()
                .zip(&self.entries)
                .map(|(setting, entry)| format!("{}\n", entry.json(&setting.request)))
                .collect());
        }

        let line = |label: &dyn ToString, cells: Vec<String>| [vec![label.to_string()], cells].concat();
        let first_row = || settings[..*columns].iter().map(|setting| &setting.request);
        let mut table = vec![
            line(&"cell order", first_row().map(|request| request.cell_order.to_string()).collect()),
            line(&"value order", first_row().map(|request| request.value_order.to_string()).collect()),
        ];
        for (settings, entries) in settings.chunks(*columns).zip(self.entries.chunks(*columns)) {
            let figures = |figure: fn(&Entry) -> String| entries.iter().map(figure).collect();
            table.push(Vec::new());
            table.push(line(
                &settings[0].request.rules,
                figures(|entry| words::rounded(entry.guesses.statistics(1.0).mean)),
            ));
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
        let (limit, seed) =
            (words::seconds(settings[0].timeout.unwrap_or(TIMEOUT).as_secs_f64()), settings[0].request.seed);
        let puzzles = plural(puzzles, "puzzle");
        Ok(format!(
            "Mean guesses and time over {puzzles}, allowing each {limit} (seed {seed}).\n\n{}",
            words::table(&table)
        ))
    }
}

impl Entry {
    fn json(&self, request: &StudyRequest) -> serde_json::Value {
        serde_json::json!({
            "rules": request.rules.to_string(),
            "cell_order": request.cell_order.to_string(),
            "value_order": request.value_order.to_string(),
            "puzzles": self.times.count(),
            "gave_up": self.gave_up,
            "guesses": self.guesses.statistics(1.0),
            "seconds": self.times.statistics(SECONDS_PER_TICK),
        })
    }
}
